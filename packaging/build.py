"""Packages the app into dist/: the folder, an archive of it, an installer and, on request, a single file."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Callable
from importlib import metadata
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from typing import NamedTuple

import debian_package
import windows_setup

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
DIST = ROOT / "dist"
MOST_UNPACKED_MB, MOST_PACKED_MB = 120, 35


class Installer(NamedTuple):
    """`make` takes the built folder and the version. `advice` says how to get the `tool` that it runs."""

    tool: str
    advice: str
    make: Callable[[Path, str], Path]


def add_licences(folder: Path, version: str) -> None:
    """Someone who opens the folder should find them beside the program."""
    shutil.copytree(folder / "_internal/coin_games_gui/resources/licences", folder / "licences")
    about = Template((ROOT / "resources/help/about.md").read_text(encoding="utf-8"))
    notice = about.substitute(version=version, qt_version=metadata.version("PySide6-Essentials"))
    (folder / "licences/NOTICE.md").write_text(notice, encoding="utf-8")


def archive(folder: Path, version: str) -> Path:
    name = folder.with_name(f"coin-games-{version}-{platform.system()}-{platform.machine()}".lower())
    kind = "zip" if sys.platform == "win32" else "xztar"
    return Path(shutil.make_archive(str(name), kind, folder.parent, folder.name))


def disk_image(folder: Path, version: str) -> Path:
    processor = "apple-silicon" if platform.machine() == "arm64" else "intel"
    image = folder.with_name(f"coin-games-{version}-macos-{processor}.dmg")
    with TemporaryDirectory() as scratch:
        # The licences go beside the app, since a file added to it would break its signature.
        shutil.copytree(folder / "licences", Path(scratch, "licences"))
        # Python's copier would break the links inside Qt's frameworks.
        subprocess.run(["ditto", folder.with_name("Coin Games.app"), Path(scratch, "Coin Games.app")], check=True)
        Path(scratch, "Applications").symlink_to("/Applications")
        options = ["-volname", "Coin Games", "-fs", "HFS+", "-format", "ULMO", "-ov"]
        subprocess.run(["hdiutil", "create", *options, "-srcfolder", scratch, image], check=True)
    return image


INSTALLERS = {
    "linux": Installer("dpkg-deb", "Install the package dpkg.", debian_package.make),
    "win32": Installer("makensis", "Install NSIS: winget install NSIS.NSIS", windows_setup.make),
    "darwin": Installer("hdiutil", "It is part of macOS: put /usr/bin on the PATH.", disk_image),
}


def make_installer(folder: Path, version: str) -> list[Path]:
    """Nothing if its tool is missing, since the folder is of use without it."""
    installer = INSTALLERS[sys.platform]
    if shutil.which(installer.tool):
        return [installer.make(folder, version)]
    print(f"No installer was made, because {installer.tool} is missing. {installer.advice}")
    return []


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
    add_licences(folder, __version__)
    if sys.platform == "win32":
        # NSIS does not put itself on the PATH.
        os.environ["PATH"] += os.pathsep + os.path.expandvars(r"%ProgramFiles(x86)%\NSIS")
    # On macOS the disk image is the archive.
    packed = [] if sys.platform == "darwin" else [archive(folder, __version__)]
    packed += make_installer(folder, __version__)
    sizes = {folder: sum(path.lstat().st_size for path in folder.rglob("*")) / 1e6}
    sizes |= {path: path.stat().st_size / 1e6 for path in packed}
    for path, size in sizes.items():
        print(f"Built {path} ({size:.1f} MB).")
    if flags.check_size and (sizes[folder] > MOST_UNPACKED_MB or any(sizes[path] > MOST_PACKED_MB for path in packed)):
        sys.exit(f"The limits are {MOST_UNPACKED_MB} MB unpacked and {MOST_PACKED_MB} MB packed.")


if __name__ == "__main__":
    main()
