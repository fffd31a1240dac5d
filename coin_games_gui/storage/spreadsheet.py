"""Writes CSV that a spreadsheet opens without changing or running anything."""

import codecs
import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

Cell = str | int | float
Rows = Iterable[Sequence[Cell]]


class CellTooLongError(Exception):
    """A spreadsheet would cut the text short."""


def fraction_header(name: str) -> list[Cell]:
    return [f"{name}_numerator", f"{name}_denominator", f"{name}_decimal"]


def fraction_cells(value: Fraction) -> list[Cell]:
    """Three cells, because a spreadsheet would turn 3/4 into a date."""
    return [value.numerator, value.denominator, float(value)]


def _harmless(cell: Cell) -> Cell:
    """An apostrophe keeps text from being run as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@")) else cell


def clipboard_text(rows: Rows) -> str:
    """Cells as a spreadsheet pastes them."""
    text = io.StringIO(newline="")
    csv.writer(text, "excel-tab", lineterminator="\n").writerows(map(_harmless, row) for row in rows)
    return text.getvalue()


def csv_lines(rows: Rows) -> Iterator[bytes]:
    # The byte-order mark, which this writes once, is how Excel recognises UTF-8.
    encoder, line = codecs.getincrementalencoder("utf-8-sig")("replace"), io.StringIO(newline="")
    writer = csv.writer(line)
    for row in rows:
        line.seek(0)
        line.truncate()
        writer.writerow([_harmless(cell) for cell in row])
        yield encoder.encode(line.getvalue())
