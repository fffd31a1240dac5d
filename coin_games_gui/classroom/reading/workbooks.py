"""From a workbook to its sheets."""

import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum
from xlsxwriter.utility import xl_rowcol_to_cell

from coin_games_gui.classroom.reading.archives import ZIP, contents, opened
from coin_games_gui.classroom.reading.extent import FilledCell, ods_cells, without_declared_size, xls_cells, xlsx_cells
from coin_games_gui.classroom.reading.facts import MOST_CELLS, Failure, SheetError
from coin_games_gui.classroom.reading.lines import SheetLine, tidy_lines

OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_MOST_UNPACKED_BYTES = 300_000_000
# The library takes up to 70 bytes for every cell between the corners of a sheet, empty or not.
_LARGEST_AREA = 3_000_000


def check_workbooks(books: Iterable[bytes]) -> None:
    """Refuses what would take too much memory to load. The workbooks in one zip share the limits."""
    unpacked = filled = area = 0
    for data in books:
        if data.startswith(ZIP):
            size, parts = _sheet_parts(data, _MOST_UNPACKED_BYTES - unpacked)
            unpacked += size
            filled += sum(xml.count(b"</c>") + xml.count(b"</table:table-cell>") for xml in parts)
            cells: Iterable[FilledCell] = chain.from_iterable(map(_cells_in, range(len(parts)), parts))
        elif "WordDocument".encode("utf-16-le") in data:
            raise SheetError(Failure.WORD_FILE)
        else:
            cells = xls_cells(data)
        if filled > MOST_CELLS:
            raise SheetError(Failure.WORKBOOK_TOO_LARGE)
        area += _area_of(cells, _LARGEST_AREA - area)


def _sheet_parts(data: bytes, most_bytes: int) -> tuple[int, list[bytes]]:
    """The workbook's unpacked size, and the XML of its sheets."""
    with opened(data, Failure.BROKEN_WORKBOOK) as archive:
        names, members = archive.namelist(), archive.infolist()
        if "word/document.xml" in names or b"opendocument.text" in data[:100]:
            raise SheetError(Failure.WORD_FILE)
        if "xl/workbook.bin" in map(str.lower, names):
            # Its cells cannot be found before it is loaded, so a far one could take all the memory.
            raise SheetError(Failure.BINARY_WORKBOOK)
        if (size := sum(member.file_size for member in members)) > most_bytes:
            raise SheetError(Failure.WORKBOOK_TOO_LARGE)
        sheets = [each for each in members if "worksheets/" in each.filename or each.filename == "content.xml"]
        return size, [contents(archive, each) for each in sheets]


def _cells_in(sheet: int, xml: bytes) -> Iterator[FilledCell]:
    return ods_cells(xml) if b"<table:table" in xml else xlsx_cells(sheet, xml)


def _area_of(cells: Iterable[FilledCell], most: int) -> int:
    corners: dict[int, tuple[int, int]] = {}
    farthest = FilledCell(0, 0, 0)
    for cell in cells:
        rows, columns = corners.get(cell.sheet, (0, 0))
        corners[cell.sheet] = max(rows, cell.row), max(columns, cell.column)
        if cell.row * cell.column > farthest.row * farthest.column:
            farthest = cell
    if (area := sum(rows * columns for rows, columns in corners.values())) > most:
        raise SheetError(Failure.FAR_CELL, xl_rowcol_to_cell(farthest.row - 1, farthest.column - 1))
    return area


def read_workbook(data: bytes) -> dict[str, list[SheetLine]]:
    """The sheets that are visible and not empty. `check_workbooks` must have passed it."""
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data if data.startswith(ZIP) else without_declared_size(data)))
        return {
            sheet.name: tidy_lines(_lines(sheet))
            for each in book.sheets_metadata
            if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible
            if (sheet := book.get_sheet_by_name(each.name, load_merged_cells=False)).height
        }
    except CalamineError:
        raise SheetError(Failure.BROKEN_WORKBOOK) from None


def _lines(sheet: CalamineSheet) -> list[SheetLine]:
    lines: list[SheetLine] = []
    # Otherwise an error such as #DIV/0! comes as an empty cell, and its toss goes missing unnoticed.
    rows: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
    try:
        for number, values in enumerate(rows, 1):
            lines.append(SheetLine(number, list(map(_as_text, values))))
    except BaseException as error:
        # The library's panic is no Exception, and its class cannot be imported.
        if isinstance(error, OverflowError | ValueError) or type(error).__name__ == "PanicException":
            raise SheetError(Failure.IMPOSSIBLE_DATE, str(len(lines) + 1)) from None
        raise
    return lines


def _as_text(value: object) -> str:
    if isinstance(value, CellError):
        return value.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        # Beyond 15 digits a spreadsheet has lost some, which the exponent gives away.
        return f"{value:.15G}"
    return str(value).strip()
