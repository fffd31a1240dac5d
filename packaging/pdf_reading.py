"""Reads a PDF with poppler. On Windows, Qt draws letters as outlines, so there is no font or text to ask for."""

import re
import subprocess
from itertools import dropwhile, takewhile
from pathlib import Path

# The part of the page that holds the heading, and nothing beside it.
_WIDTH, _HEIGHT = 420, 200


def title(pdf: Path) -> str:
    return "".join(re.findall(r"^Title: *(.*)", subprocess.check_output(["pdfinfo", pdf], encoding="utf-8"), re.M))


def first_line_width(pdf: Path) -> int:
    """In pixels, at 96 to the inch."""
    command = ["pdftoppm", "-gray", "-singlefile", "-r", "96", "-W", str(_WIDTH), "-H", str(_HEIGHT), pdf]
    shades = subprocess.check_output(command)[-_WIDTH * _HEIGHT :]
    rows = ([x for x in range(_WIDTH) if shades[y * _WIDTH + x] < 128] for y in range(_HEIGHT))
    inked = [x for row in takewhile(bool, dropwhile(lambda row: not row, rows)) for x in row]
    return max(inked, default=0) - min(inked, default=0)
