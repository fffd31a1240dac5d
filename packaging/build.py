"""Packages the app into dist/: the folder, an archive of it and, on request, a single file."""

import argparse
import platform
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
DIST = ROOT / "dist"
MOST_UNPACKED_MB, MOST_PACKED_MB = 120, 35


def add_extras(folder: Path, version: str) -> None:
    """What someone who opens the folder should find beside the program."""
    shutil.copytree(folder / "_internal/coin_games_gui/resources/licences", folder / "licences")
    about = Template((ROOT / "resources/help/about.md").read_text(encoding="utf-8"))
    notice = about.substitute(version=version, qt_version=metadata.version("PySide6-Essentials"))
    (folder / "licences/NOTICE.md").write_text(notice, encoding="utf-8")
    if sys.platform == "linux":
        shutil.copy(HERE / "desktop-entry.sh", folder)


def archive(version: str) -> Path:
    name = DIST / f"coin-games-{version}-{platform.system()}-{platform.machine()}".lower()
    if sys.platform == "darwin":
        # The licences go beside the app, since a file added to it would break its signature.
        with TemporaryDirectory() as scratch:
            folder = Path(scratch, "Coin Games")
            shutil.copytree(DIST / "coin-games/licences", folder / "licences")
            # Python's copier and zip writer would break the links inside Qt's frameworks.
            subprocess.run(["ditto", DIST / "Coin Games.app", folder / "Coin Games.app"], check=True)
            subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, f"{name}.zip"], check=True)
        return Path(f"{name}.zip")
    return Path(shutil.make_archive(str(name), "zip" if sys.platform == "win32" else "xztar", DIST, "coin-games"))


def main() -> None:
    parser = argparse.ArgumentParser(prog="tasks.py build", description=__doc__)
    parser.add_argument("--single-file", action="store_true", help="also build one file, which starts more slowly")
    parser.add_argument("--check-size", action="store_true", help="fail if the package is larger than the limits")
    flags = parser.parse_args()
    if sys.platform == "linux" and not (shutil.which("objdump") and shutil.which("strip")):
        sys.exit("Building needs objdump and strip. On Debian or Ubuntu: sudo apt install binutils")
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level", "WARN"]
    command += [str(HERE / "coin-games.spec"), *["--", "--single-file"] * flags.single_file]
    subprocess.run(command, cwd=ROOT, check=True)
    sys.path.insert(0, str(ROOT))
    from coin_games_gui import __version__

    folder = DIST / "coin-games"
    add_extras(folder, __version__)
    unpacked = sum(path.lstat().st_size for path in folder.rglob("*")) / 1e6
    handed_out = archive(__version__)
    packed = handed_out.stat().st_size / 1e6
    print(f"Built {folder} ({unpacked:.1f} MB) and {handed_out.name} ({packed:.1f} MB).")
    if flags.check_size and (unpacked > MOST_UNPACKED_MB or packed > MOST_PACKED_MB):
        sys.exit(f"The limits are {MOST_UNPACKED_MB} MB unpacked and {MOST_PACKED_MB} MB as an archive.")


if __name__ == "__main__":
    main()
