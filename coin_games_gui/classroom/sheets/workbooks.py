"""From a workbook to its sheets."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable
from itertools import chain
from typing import TYPE_CHECKING

from coin_games_gui.classroom.sheets.extent import FilledCell, ods_cells, without_declared_size, xls_cells, xlsx_cells
from coin_games_gui.classroom.sheets.facts import Failure, SheetError, Steps
from coin_games_gui.classroom.sheets.table import SheetLine, add_line
from coin_games_gui.storage.threads import in_thread

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

# A million tosses, and room for their names, headers and figures.
MOST_CELLS = 1_100_000
ZIP, OLD_OFFICE = b"PK\3\4", b"\xd0\xcf\x11\xe0"
_MOST_UNPACKED_BYTES = 300_000_000
# The library takes up to 70 bytes for every cell between the corners of a sheet, empty or not.
_LARGEST_AREA = 3_000_000
_CELLS_A_SLICE = 2000
# The library gives an error such as #DIV/0! as an empty cell, unless it is relabelled as text.
_XLSX_ERROR = re.compile(rb' t="e"(?=[^<>]*>)')
_ODS_ERROR = re.compile(rb' office:value-type="\w+"[^<>]*calcext:value-type="error"')


def read_workbook(data: bytes) -> Steps[dict[str, list[SheetLine]]]:
    errors: list[FilledCell] = []
    if data.startswith(ZIP):
        try:
            data = yield from _checked_archive(data)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
            raise SheetError(Failure.BROKEN_WORKBOOK) from None
    elif "WordDocument".encode("utf-16-le") in data:
        raise SheetError(Failure.WORD_FILE)
    else:
        errors, data = (yield from _check_extent(xls_cells(data))), without_declared_size(data)
    # The library cannot work in slices, but lets other threads run.
    loaded = yield from in_thread(lambda: _load(data), 0.1)
    sheets = {}
    for place, sheet in loaded.items():
        sheets[sheet.name] = yield from _lines(sheet, [each for each in errors if each.sheet == place])
    return sheets


def _checked_archive(data: bytes) -> Steps[bytes]:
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
        parts = yield from in_thread(lambda: {name: archive.read(name) for name in tables}, 0.0)
        if sum(xml.count(b"</c>") + xml.count(b"</table:table-cell>") for xml in parts.values()) > MOST_CELLS:
            raise SheetError(Failure.WORKBOOK_TOO_LARGE)
        cells = (
            ods_cells(xml) if name == "content.xml" else xlsx_cells(tables.index(name), xml)
            for name, xml in parts.items()
        )
        yield from _check_extent(chain.from_iterable(cells))
        if not any(b' t="e"' in xml or b'value-type="error"' in xml for xml in parts.values()):
            return data
        relabelled = io.BytesIO()
        with zipfile.ZipFile(relabelled, "w") as copy:
            for name in dict.fromkeys(names):
                xml = parts.get(name)
                copy.writestr(name, _errors_as_text(xml) if xml else archive.read(name))
                yield 0
        return relabelled.getvalue()


def _errors_as_text(xml: bytes) -> bytes:
    return _ODS_ERROR.sub(b' office:value-type="string"', _XLSX_ERROR.sub(b' t="str"', xml))


def _check_extent(cells: Iterable[FilledCell]) -> Steps[list[FilledCell]]:
    """Returns the cells that hold errors."""
    corners: dict[int, tuple[int, int]] = {}
    errors, farthest = [], FilledCell(0, 0, 0)
    for count, cell in enumerate(cells):
        rows, columns = corners.get(cell.sheet, (0, 0))
        corners[cell.sheet] = max(rows, cell.row), max(columns, cell.column)
        if cell.row * cell.column > farthest.row * farthest.column:
            farthest = cell
        if cell.is_error:
            errors.append(cell)
        if count % _CELLS_A_SLICE == 0:
            yield 0.05
    if sum(rows * columns for rows, columns in corners.values()) > _LARGEST_AREA:
        from xlsxwriter.utility import xl_rowcol_to_cell

        raise SheetError(Failure.FAR_CELL, xl_rowcol_to_cell(farthest.row - 1, farthest.column - 1))
    return errors


def _load(data: bytes) -> "dict[int, CalamineSheet]":
    """The sheets that are visible and not empty, by their place among all."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        tables = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
        return {
            place: sheet
            for place, each in enumerate(tables)
            if each.visible == SheetVisibleEnum.Visible and (sheet := book.get_sheet_by_name(each.name)).height
        }
    except CalamineError:
        raise SheetError(Failure.BROKEN_WORKBOOK) from None


def _lines(sheet: "CalamineSheet", errors: list[FilledCell]) -> Steps[list[SheetLine]]:
    lines: list[SheetLine] = []
    rows, blank, number = sheet.iter_rows(), False, 0
    first_column = sheet.start[1] + 1 if sheet.start else 1
    wrong = {(each.row, each.column) for each in errors}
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
        cells = ["#ERROR" if (number, at) in wrong else _as_text(each) for at, each in enumerate(values, first_column)]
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
