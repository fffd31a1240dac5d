"""From a workbook to its sheets."""

import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum
from xlsxwriter.utility import xl_rowcol_to_cell

from coin_games_gui.classroom.reading.extent import FilledCell, ods_cells, without_declared_size, xls_cells, xlsx_cells
from coin_games_gui.classroom.reading.facts import Failure, SheetError, Steps
from coin_games_gui.classroom.reading.table import SheetLine, add_line
from coin_games_gui.storage.long_call import long_call

# A million tosses, and room for their names, headers and figures.
MOST_CELLS = 1_100_000
ZIP, OLD_OFFICE = b"PK\3\4", b"\xd0\xcf\x11\xe0"
_MOST_UNPACKED_BYTES = 300_000_000
# The library takes up to 70 bytes for every cell between the corners of a sheet, empty or not.
_LARGEST_AREA = 3_000_000
_CELLS_A_SLICE = 2000


def read_workbook(data: bytes) -> Steps[dict[str, list[SheetLine]]]:
    if data.startswith(ZIP):
        try:
            yield from _check_archive(data)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
            raise SheetError(Failure.BROKEN_WORKBOOK) from None
    elif "WordDocument".encode("utf-16-le") in data:
        raise SheetError(Failure.WORD_FILE)
    else:
        yield from _check_extent(xls_cells(data))
        data = without_declared_size(data)
    # The library cannot work in slices, but lets other threads run.
    loaded = yield from long_call(lambda: _load(data))
    sheets = {}
    for sheet in loaded:
        sheets[sheet.name] = yield from _lines(sheet)
    return sheets


def _check_archive(data: bytes) -> Steps[None]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        if "word/document.xml" in names or b"opendocument.text" in data[:100]:
            raise SheetError(Failure.WORD_FILE)
        if "xl/workbook.bin" in map(str.lower, names):
            # Its cells cannot be found before it is loaded, so a far one could take all the memory.
            raise SheetError(Failure.BINARY_WORKBOOK)
        if sum(member.file_size for member in archive.infolist()) > _MOST_UNPACKED_BYTES:
            raise SheetError(Failure.WORKBOOK_TOO_LARGE)
        tables = [name for name in names if "worksheets/" in name or name == "content.xml"]
        parts = yield from long_call(lambda: {name: archive.read(name) for name in tables})
        if sum(xml.count(b"</c>") + xml.count(b"</table:table-cell>") for xml in parts.values()) > MOST_CELLS:
            raise SheetError(Failure.WORKBOOK_TOO_LARGE)
        cells = (
            ods_cells(xml) if name == "content.xml" else xlsx_cells(tables.index(name), xml)
            for name, xml in parts.items()
        )
        yield from _check_extent(chain.from_iterable(cells))


def _check_extent(cells: Iterable[FilledCell]) -> Steps[None]:
    corners: dict[int, tuple[int, int]] = {}
    farthest = FilledCell(0, 0, 0)
    for count, cell in enumerate(cells):
        rows, columns = corners.get(cell.sheet, (0, 0))
        corners[cell.sheet] = max(rows, cell.row), max(columns, cell.column)
        if cell.row * cell.column > farthest.row * farthest.column:
            farthest = cell
        if count % _CELLS_A_SLICE == 0:
            yield 0.05
    if sum(rows * columns for rows, columns in corners.values()) > _LARGEST_AREA:
        raise SheetError(Failure.FAR_CELL, xl_rowcol_to_cell(farthest.row - 1, farthest.column - 1))


def _load(data: bytes) -> list[CalamineSheet]:
    """The sheets that are visible and not empty."""
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return [
            sheet
            for each in book.sheets_metadata
            if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible
            if (sheet := book.get_sheet_by_name(each.name, load_merged_cells=False)).height
        ]
    except CalamineError:
        raise SheetError(Failure.BROKEN_WORKBOOK) from None


def _lines(sheet: CalamineSheet) -> Steps[list[SheetLine]]:
    lines: list[SheetLine] = []
    # Otherwise an error such as #DIV/0! comes as an empty cell, and its toss goes missing unnoticed.
    rows: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
    blank, number = False, 0
    while True:
        number += 1
        try:
            values = next(rows, None)
        except BaseException as error:
            # The library's panic is no Exception, and its class cannot be imported.
            if isinstance(error, OverflowError | ValueError) or type(error).__name__ == "PanicException":
                raise SheetError(Failure.IMPOSSIBLE_DATE, str(number)) from None
            raise
        if values is None:
            return lines
        cells = [each.value if isinstance(each, CellError) else _as_text(each) for each in values]
        blank = add_line(lines, number, cells, blank)
        yield 0.3 + 0.7 * number / (sheet.total_height + 1)


def _as_text(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        # Beyond 15 digits a spreadsheet has lost some, which the exponent gives away.
        return f"{value:.15G}"
    return str(value)
