"""Writes a workbook, whose cells keep their types in a spreadsheet of any language."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError, FileSizeError

from coin_games_gui.storage.long_call import LongCall, long_call
from coin_games_gui.storage.spreadsheet import Cell, CellTooLongError, Rows

ROWS_IN_A_SHEET, LONGEST_CELL = 1_048_576, 32_767
# A spreadsheet keeps 15 digits of a number.
_LARGEST_EXACT = 10**15 - 1


class SummarySheet(NamedTuple):
    """A last sheet, with sentences above a PNG picture."""

    title: str
    lines: Sequence[str]
    picture: bytes


def workbook_pieces(rows: Rows, summary: SummarySheet | None = None) -> Iterator[bytes | LongCall]:
    """An empty piece for each row, the call that packs it, and then the file. Full sheets go on in new ones."""
    with ExitStack() as tidying:
        folder = tidying.enter_context(TemporaryDirectory(prefix="coin-games-", ignore_cleanup_errors=True))
        path = Path(folder, "export.xlsx")
        book = Workbook(path, {"constant_memory": True, "tmpdir": folder})
        tidying.callback(_close_sheets, book)
        yield from _fill(book, iter(rows))
        if summary:
            sheet = book.add_worksheet(summary.title)
            sheet.set_column(0, 0, 125)
            for line, text in enumerate(summary.lines):
                _write(sheet, line, 0, text, book.add_format({"text_wrap": True, "bold": not line}))
            sheet.insert_image(len(summary.lines) + 1, 0, "plot.png", {"image_data": BytesIO(summary.picture)})
        # Packing takes many seconds for a large history. It tidies up itself, as the export may be cancelled meanwhile.
        packed = yield from long_call(partial(_pack, book, path, tidying.pop_all()))
    yield packed


def _fill(book: Any, rows: Iterator[Sequence[Cell]]) -> Iterator[bytes]:
    header = next(rows, ())
    bold, text = book.add_format({"bold": True}), book.add_format({"num_format": "@"})

    def new_sheet() -> Any:
        sheet = book.add_worksheet()
        sheet.freeze_panes(1, 0)
        for place, title in enumerate(header):
            sheet.set_column(place, place, max(18, len(str(title)) + 2))
            _write(sheet, 0, place, title, bold)
        return sheet

    sheet, line = new_sheet(), 1
    for row in rows:
        if line == ROWS_IN_A_SHEET:
            sheet, line = new_sheet(), 1
        for place, cell in enumerate(row):
            _write(sheet, line, place, cell, text)
        line += 1
        yield b""


def _write(sheet: Any, line: int, place: int, cell: Cell, text_format: Any) -> None:
    if isinstance(cell, float) or (isinstance(cell, int) and abs(cell) <= _LARGEST_EXACT):
        sheet.write_number(line, place, cell)
    elif len(text := str(cell)) > LONGEST_CELL:
        raise CellTooLongError
    elif text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter would take this for its own markup.
        sheet.write_rich_string(line, place, text[0], text[1], text[2:], text_format)
    elif text:
        # Excel shows a long cell that is formatted as text as a row of hashes.
        sheet.write_string(line, place, text, text_format if len(text) < 256 else None)


def _pack(book: Any, path: Path, tidying: ExitStack) -> bytes:
    with tidying:
        try:
            book.close()
        except (FileCreateError, FileSizeError) as error:
            raise OSError(str(error)) from error
        return path.read_bytes()


def _close_sheets(book: Any) -> None:
    for sheet in book.worksheets():
        with suppress(OSError):
            sheet.row_data_fh.close()
