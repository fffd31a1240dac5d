"""Makes a .deb of the built folder, from the templates in debian/."""

import gzip
import hashlib
import os
import re
import shutil
import subprocess
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

import icons

HERE = Path(__file__).resolve().parent
# Debian requires an address. The project has none, and mail to .invalid goes nowhere.
MAINTAINER = "Coin Games <nobody@coin-games.invalid>"
_ICON_SIDES = (16, 24, 32, 48, 64, 128, 256)
_PLACES = {
    "coin-games.desktop": "applications/coin-games.desktop",
    "metainfo.xml": "metainfo/app.coin_games.desktop_app.metainfo.xml",
    "mime.xml": "mime/packages/coin-games.xml",
    "coin-games.1": "man/man1/coin-games.1.gz",
    "changelog": "doc/coin-games/changelog.gz",
    "copyright": "doc/coin-games/copyright",
    "lintian-overrides": "lintian/overrides/coin-games",
}


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(content, mtime=0) if path.suffix == ".gz" else content)


def _filled(template: str, **values: object) -> bytes:
    return Template((HERE / "debian" / template).read_text(encoding="utf-8")).substitute(values).encode()


def _depends(folder: Path) -> str:
    """The C library must be as new as the newest of its functions that anything in the folder calls."""
    binaries = [folder / "coin-games", *folder.rglob("*.so"), *folder.rglob("*.so.*")]
    headers = subprocess.check_output(["objdump", "--private-headers", *binaries], text=True)
    newest = max(map(int, re.findall(r" GLIBC_2\.(\d+)", headers)))
    return ", ".join([f"libc6 (>= 2.{newest})", *(HERE / "linux-libraries.txt").read_text(encoding="utf-8").split()])


def _add_program(folder: Path, usr: Path) -> None:
    # The folder's `licences` repeats what the program holds, so a link takes its place.
    shutil.copytree(folder / "_internal", usr / "lib/coin-games/_internal", symlinks=True)
    shutil.copy(folder / "coin-games", usr / "lib/coin-games")
    for link, target in (
        ("bin/coin-games", "../lib/coin-games/coin-games"),
        ("share/doc/coin-games/licences", "../../../lib/coin-games/_internal/coin_games_gui/resources/licences"),
    ):
        (usr / link).parent.mkdir(parents=True)
        (usr / link).symlink_to(target)


def _add_descriptions(folder: Path, share: Path, version: str) -> None:
    now = datetime.now(UTC)
    values = {"version": version, "maintainer": MAINTAINER, "date": now.date(), "mail_date": format_datetime(now)}
    values["notice"] = (folder / "licences/NOTICE.md").read_text(encoding="utf-8")
    # The project's only address is that of its repository, which the workflow knows.
    repository = os.environ.get("GITHUB_REPOSITORY")
    values["homepage"] = f'<url type="homepage">https://github.com/{repository}</url>' if repository else ""
    for template, place in _PLACES.items():
        _write(share / place, _filled(template, **values))
    _write(share / "doc/coin-games/NEWS.gz", (HERE.parent / "docs/changelog.md").read_bytes())
    _write(share / "icons/hicolor/scalable/apps/coin-games.svg", icons.DRAWING.read_bytes())
    for side in _ICON_SIDES:
        _write(share / f"icons/hicolor/{side}x{side}/apps/coin-games.png", icons.png(side))


def _add_control(root: Path, folder: Path, version: str, architecture: str) -> None:
    paths = sorted(root.rglob("*"))
    files = [path for path in paths if path.is_file() and not path.is_symlink()]
    # Counted as Debian's policy says: each file rounded up, and 1 for anything else.
    kibibytes = sum(-(-path.stat().st_size // 1024) for path in files) + len(paths) - len(files)
    values = {"maintainer": MAINTAINER, "kibibytes": kibibytes, "depends": _depends(folder)}
    _write(root / "DEBIAN/control", _filled("control", version=version, architecture=architecture, **values))
    sums = (f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(root)}\n" for path in files)
    _write(root / "DEBIAN/md5sums", "".join(sums).encode())


def make(folder: Path, version: str) -> Path:
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    package = folder.with_name(f"coin-games_{version}_{architecture}.deb")
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        _add_program(folder, root / "usr")
        _add_descriptions(folder, root / "usr/share", version)
        _add_control(root, folder, version, architecture)
        # Whatever the builder's umask, everyone may read everything, and only the program is executable.
        for path in (root, *root.rglob("*")):
            if not path.is_symlink():
                path.chmod(0o755 if path.is_dir() else 0o644)
        (root / "usr/lib/coin-games/coin-games").chmod(0o755)
        subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package], check=True)
    return package
