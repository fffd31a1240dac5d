"""Gathers the app's sentences into resources/translations/CODE.ts, and compiles each to CODE.qm."""

import argparse
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"


def _qt_tool(name: str, *arguments: str | Path) -> None:
    subprocess.run([Path(sys.executable).with_name(f"pyside6-{name}"), "-silent", *arguments], check=True)


def gather(catalogue: Path) -> None:
    """Keeps the translations that it has, adds new sentences as unfinished, and drops those no longer used."""
    source = ("-extensions", "py", ROOT / "coin_games_gui")
    options = ("-no-obsolete", "-locations", "none", "-source-language", "en", "-target-language", catalogue.stem)
    # The source is in English, so its catalogue needs only the singular of each plural.
    only_plurals = ["-pluralonly"] if catalogue.stem == "en" else []
    _qt_tool("lupdate", *source, *options, *only_plurals, "-ts", catalogue)


def main() -> None:
    parser = argparse.ArgumentParser(prog="tasks.py translations", description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="a language to update or begin, such as fr")
    for catalogue in [FOLDER / f"{code}.ts" for code in parser.parse_args().codes] or sorted(FOLDER.glob("*.ts")):
        gather(catalogue)
        _qt_tool("lrelease", "-nounfinished", catalogue)


if __name__ == "__main__":
    main()
