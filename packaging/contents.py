"""Decides what goes into the package. PyInstaller's defaults would make it nearly twice the size."""

import re
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import font_manrope

# PyInstaller's form: the name inside the package, the file it comes from, and its kind.
Item = tuple[str, str, str]

ROOT = Path(__file__).resolve().parent.parent
UNUSED_MODULES = [
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtOpenGL"),
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "readline", "pyexpat"),
    *("tkinter", "unittest", "pydoc", "numpy", "cffi", "multiprocessing", "asyncio", "tarfile"),
    # PyInstaller loads it at every start if it is there, and only Windows needs it.
    *(() if sys.platform == "win32" else ("ctypes", "_ctypes")),
]
_WANTED_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|wayland-generic|windows|cocoa|offscreen)\."
    r"|imageformats/(lib)?qsvg\.|platforminputcontexts/lib(compose|ibus)|platformthemes/libqxdgdesktopportal"
    r"|wayland-shell-integration/libxdg-shell|wayland-decoration-client/|styles/libqmacstyle"
)
_UNWANTED = re.compile(r"opengl32sw|libQt6OpenGL|Qt6?(Network|Pdf|Qml|Quick|VirtualKeyboard|EglFS|EglFs|WlShell)")
# Many desktops lack these. Everything else must be the desktop's own, to match its drivers and fonts.
_CARRIED_SYSTEM_LIBRARIES = re.compile(r"lib(xcb-(cursor|icccm|keysyms|image|render-util|util)|sqlite3|ffi|python3)")
# A package's licence is in resources/licences under its own name, but for these.
_LICENCE_NAMES = {"PySide6_Essentials": "Qt-LGPL-3.0", "shiboken6": "Qt-LGPL-3.0", "font-manrope": "Manrope-OFL"}
_CLASS_TYPE = "app.coin-games.class"


def app_resources() -> list[tuple[str, str]]:
    files = (path for path in (ROOT / "resources").rglob("*.*") if path.suffix not in (".py", ".pyc", ".ts"))
    return [(str(path), str("coin_games_gui" / path.parent.relative_to(ROOT))) for path in files]


def typeface() -> list[tuple[str, str]]:
    folder = Path(font_manrope.font_directory)
    return [(str(folder / f"Manrope-{weight}.ttf"), "font_manrope/files") for weight in ("Regular", "Medium", "Bold")]


def bundle_details() -> dict[str, object]:
    """For macOS, whose own dialogs speak only the languages that a bundle declares."""
    tags = metadata.distribution("PySide6-Essentials").read_text("WHEEL") or ""
    oldest = re.search(r"macosx_(\d+)_(\d+)", tags)
    return {
        "NSHighResolutionCapable": True,
        "LSApplicationCategoryType": "public.app-category.games",
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": sorted(path.stem for path in ROOT.glob("resources/translations/*.qm")),
        "LSMinimumSystemVersion": ".".join(oldest.groups()) if oldest else "14.0",
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": _CLASS_TYPE,
                "UTTypeDescription": "Coin Games class",
                "UTTypeConformsTo": ["public.data"],
                "UTTypeTagSpecification": {"public.filename-extension": ["coinclass"]},
            }
        ],
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "Coin Games class",
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [_CLASS_TYPE],
            }
        ],
    }


def _is_system_library(item: Item) -> bool:
    return (
        sys.platform == "linux"
        and item[2] == "BINARY"
        and item[1].startswith(("/lib", "/usr/lib"))
        and "-packages/" not in item[1]
    )


def _is_wanted(item: Item) -> bool:
    name = item[0].replace("\\", "/")
    if name.startswith("PySide6/") and "/translations/" in name:
        return Path(name).name in (f"qtbase_{path.name}" for path in ROOT.glob("resources/translations/*.qm"))
    if _UNWANTED.search(name):
        return False
    if "/plugins/" in name:
        return bool(_WANTED_PLUGINS.search(name))
    return not _is_system_library(item) or bool(_CARRIED_SYSTEM_LIBRARIES.match(name))


def trimmed(items: list[Item]) -> list[Item]:
    return list(filter(_is_wanted, items))


def _forget_search_path(library: Path) -> None:
    """A library may name a folder of the builder's, and would load whatever a user's computer has in that place."""
    headers = subprocess.check_output(["objdump", "--private-headers", library], text=True)
    for folder in re.findall(r"^ +R(?:UN)?PATH +(/.{6,})$", headers, re.MULTILINE):
        old = folder.encode() + b"\0"
        library.write_bytes(library.read_bytes().replace(old, b"$ORIGIN".ljust(len(old), b"\0"), 1))


def stripped(items: list[Item], folder: Path) -> list[Item]:
    """Drop debug symbols and the builder's search path. Qt's stay, since `strip` damages its patched libraries."""
    if sys.platform != "linux":
        return items
    result = []
    for name, source, kind in items:
        if kind in ("BINARY", "EXTENSION") and not name.startswith(("PySide6/", "shiboken6/")):
            (copy := folder / name).parent.mkdir(parents=True, exist_ok=True)
            subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
            _forget_search_path(copy)
            source = str(copy)
        result.append((name, source, kind))
    return result


def system_licences(items: list[Item]) -> list[Item]:
    """The notices of the system libraries that are carried, where the system keeps them as Debian does."""
    notices = set()
    for item in filter(_is_system_library, items) if shutil.which("dpkg") else ():
        owner = subprocess.run(["dpkg", "-S", f"*/{item[0]}"], capture_output=True, text=True, check=False)
        package = owner.stdout.split(":")[0]
        if (notice := Path("/usr/share/doc", package, "copyright")).is_file():
            notices.add((f"coin_games_gui/resources/licences/{package}.txt", str(notice), "DATA"))
    return sorted(notices)


def require_licences(items: list[Item]) -> None:
    """Stop the build if it carries a file of a Python package whose licence it lacks."""
    carried = {Path(source).resolve() for _, source, _ in items if source}
    texts = {path.stem.lower() for path in ROOT.glob("resources/licences/*.txt")}
    for package in metadata.distributions():
        known = _LICENCE_NAMES.get(package.name, package.name).lower() in texts
        if not known and any(Path(file.locate()).resolve() in carried for file in package.files or ()):
            sys.exit(f"The package would carry {package.name}: add resources/licences/{package.name}.txt")
