"""Finds the art, help text and weights from a checkout, a wheel or the frozen app."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def resource_path(name: str) -> Path:
    # A wheel and the frozen app hold the folder inside the package; a checkout holds it alongside.
    inside = _PACKAGE / "resources"
    return (inside if inside.is_dir() else _PACKAGE.parent / "resources") / name
