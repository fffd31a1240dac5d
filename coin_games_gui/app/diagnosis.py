"""Explains why Qt failed to load, and what to install."""

import re

# A library's Debian package name can be derived from its file name, except for these.
_IRREGULAR_PACKAGES = {"libglib-2.0.so.0": "libglib2.0-0", "libgthread-2.0.so.0": "libglib2.0-0"}


def missing_library(error: str) -> str | None:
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
    return missing_library(str(error)) or (
        f"Qt could not be loaded ({error}). Unpack or install Coin Games again; "
        "from Python, run: pip install PySide6-Essentials"
    )
