"""Makes the setup program of a folder that was built for Windows. It also runs on Linux, with Debian's nsis."""

import argparse
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import icons

SCRIPT = Path(__file__).resolve().with_name("setup.nsi")


def make(folder: Path, version: str) -> Path:
    setup = folder.with_name(f"coin-games-{version}-windows-setup.exe")
    with TemporaryDirectory() as scratch:
        values = {
            "VERSION": version,
            "FOLDER": folder,
            "OUTPUT": setup,
            "ICON": icons.write_ico(Path(scratch, "icon.ico")),
            "BANNER": icons.write_banner(Path(scratch, "banner.bmp")),
            "KILOBYTES": sum(path.stat().st_size for path in folder.rglob("*")) // 1024,
        }
        definitions = [f"-D{name}={value}" for name, value in values.items()]
        subprocess.run(["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *definitions, SCRIPT], check=True)
    return setup


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the folder that holds coin-games.exe")
    parser.add_argument("version")
    flags = parser.parse_args()
    print(f"Built {make(flags.folder.resolve(), flags.version)}.")
