"""Writes CSV that a spreadsheet opens without changing or running anything."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from pathlib import Path

Cell = str | int | float
Rows = Iterable[Sequence[Cell]]


def fraction_header(name: str) -> list[Cell]:
    return [f"{name}_numerator", f"{name}_denominator", f"{name}_decimal"]


def fraction_cells(value: Fraction) -> list[Cell]:
    """Three cells, because a spreadsheet would turn 3/4 into a date."""
    return [value.numerator, value.denominator, float(value)]


def _harmless(cell: Cell) -> Cell:
    """An apostrophe keeps text from being run as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@")) else cell


def write_csv(path: Path, rows: Rows) -> Iterator[None]:
    """Yields after each row. An existing file is replaced only once the new one is whole."""
    partial = path.with_name(f".{path.name}.part")
    try:
        # The byte-order mark is how Excel recognises UTF-8.
        with partial.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
            writer = csv.writer(file)
            for row in rows:
                writer.writerow([_harmless(cell) for cell in row])
                yield
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
