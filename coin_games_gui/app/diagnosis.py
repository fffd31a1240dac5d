"""Turns Qt's reasons for not starting into a cause and a cure."""

import os
import re
import sys
from pathlib import Path

# Debian's package names follow from the file names, but for these.
_IRREGULAR_PACKAGES = {"libglib-2.0.so.0": "libglib2.0-0", "libgthread-2.0.so.0": "libglib2.0-0"}


def _missing_library(error: str) -> str | None:
    found = re.search(r"(lib[\w.+-]+?)\.so\.(\d+): cannot open shared object", error)
    if not found:
        return None
    stem, version = found.groups()
    library = f"{stem}.so.{version}"
    package = _IRREGULAR_PACKAGES.get(library, f"{stem.lower()}{'-' if stem[-1].isdigit() else ''}{version}")
    return (
        f"The system library {library} is missing. Install it with your package manager; "
        f"on Debian or Ubuntu: sudo apt install {package}"
    )


def explain_import_error(error: ImportError) -> str:
    return _missing_library(str(error)) or (
        f"Qt could not be loaded ({error}). Unpack or install Coin Games again; "
        "from Python, run: pip install PySide6-Essentials"
    )


def _loading_error(plugin: Path) -> str:
    from PySide6.QtCore import QLibrary

    library = QLibrary(str(plugin))
    return "" if library.load() else library.errorString()


def explain_platform_failure(plugins: Path, qt_message: str) -> str:
    """Qt blames libxcb-cursor0 for every failure on X11, so find out for ourselves."""
    chosen = os.environ.get("QT_QPA_PLATFORM", "")
    if chosen and not chosen.startswith(("xcb", "wayland")):
        return f"Qt cannot use the display type {chosen!r}. Unset QT_QPA_PLATFORM and start again."
    if not sys.platform.startswith("linux"):
        return f"Qt could not open a window. Unpack or install Coin Games again. Qt said: {qt_message}"
    displays = {name: os.environ[name] for name in ("DISPLAY", "WAYLAND_DISPLAY") if os.environ.get(name)}
    if not displays:
        return (
            "There is no display to draw on: neither DISPLAY nor WAYLAND_DISPLAY is set. "
            "Start it from a graphical desktop, or connect with ssh -X."
        )
    for plugin in sorted(plugins.glob("libqxcb.so" if "DISPLAY" in displays else "libqwayland*.so")):
        if cause := _missing_library(_loading_error(plugin)):
            return cause
    tried = " and ".join(f"{name}={value}" for name, value in displays.items())
    return (
        f"The display did not answer ({tried}). "
        "Start it from a graphical desktop, or set the variable to a display that is running."
    )
