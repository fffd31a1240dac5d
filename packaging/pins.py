"""Renews packaging/constraints.txt, and checks that it can be installed on each system that the app supports."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CONSTRAINTS = ROOT / "packaging" / "constraints.txt"
COMPILE = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--quiet", "--no-header", "--no-annotate"]
EXTRAS = ("--extra", "dev", "--extra", "build")
HEADER = """\
# The versions that tasks.py installs. Renew them with: python3 tasks.py pins
# Qt is a range, of which each system takes the newest that it can run: macOS 13 needs 6.11, and Debian 12 on ARM 6.8.
"""
QT = ("pyside6-essentials", "shiboken6")
OLDEST_QT = "6.8"
PYTHONS = ("3.11", "3.14")
SYSTEMS = {
    "Debian 12": "x86_64-manylinux_2_36",
    "Debian 12 on ARM": "aarch64-manylinux_2_36",
    "Windows": "x86_64-pc-windows-msvc",
    "Windows on ARM": "aarch64-pc-windows-msvc",
    "macOS 13": "aarch64-apple-darwin",
    "macOS 13 on Intel": "x86_64-apple-darwin",
}
# Debian 12 has Python 3.11, and the only Qt that it can run on ARM stops before 3.14.
IMPOSSIBLE = ("Debian 12 on ARM", "3.14")


def resolved(*options: str | Path) -> list[str]:
    environment = {**os.environ, "MACOSX_DEPLOYMENT_TARGET": "13.0"}
    output = subprocess.check_output([*COMPILE, *options], cwd=ROOT, env=environment, text=True)
    return output.splitlines()


def qt_version(pins: list[str]) -> str:
    return next(pin.split("==")[1] for pin in pins if pin.startswith(QT))


def main() -> None:
    pins = resolved(*EXTRAS, "--universal", "--python-version", PYTHONS[0])
    # Without the extras, since the Windows build holds Qt back.
    newest_qt = qt_version(resolved("--universal", "--python-version", PYTHONS[0]))
    ranges = [f"{name}>={OLDEST_QT},<={newest_qt}" for name in QT]
    lines = sorted([*ranges, *(pin for pin in pins if not pin.startswith(QT))])
    CONSTRAINTS.write_text(HEADER + "\n".join(lines) + "\n", encoding="utf-8", newline="\n")
    for system, platform in SYSTEMS.items():
        for python in (each for each in PYTHONS if (system, each) != IMPOSSIBLE):
            options = ("--python-platform", platform, "--python-version", python, "--only-binary", ":all:")
            installed = resolved(*EXTRAS, *options, "--constraints", CONSTRAINTS)
            print(f"{system}, Python {python}: builds with Qt {qt_version(installed)}")


if __name__ == "__main__":
    main()
