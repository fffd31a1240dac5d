"""Finds a workbook's filled cells before it is loaded, as the library takes memory for all that lies between them."""

import re
import struct
from collections.abc import Iterator
from typing import NamedTuple

_XLSX_CELL = re.compile(rb'[<:]c\s[^>]*?\br=["\']([A-Z]{1,3})(\d{1,9})["\'][^>]*(?<!/)>\s*<(?!/)')
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])([^>]*)>")
_ODS_REPEATS = re.compile(rb'number-(?:rows|columns)-repeated=["\'](\d{1,12})')
# Records of the old format begin with their type and length, and those of cells go on with the row and the column.
_XLS_RECORD = re.compile(
    rb"(?P<sheet>\x09\x08[\x08\x10]\x00\x00[\x05\x06]\x10\x00)"
    rb"|(?:\xfd\x00\x0a|\x03\x02\x0e|\x7e\x02\x0a|\x05\x02\x08)\x00...\x00"
    rb"|(?P<formula>\x06\x00.\x00...\x00)(?=.{16}(?P<size>.)\x00)"
    rb"|(?P<numbers>\xbd\x00.[\x00-\x06]...\x00)",
    re.DOTALL,
)
_XLS_DIMENSIONS = re.compile(rb"\x00\x02\x0e\x00..\x00\x00..[\x00\x01]\x00.\x00.[\x00\x01]\x00\x00", re.DOTALL)


class FilledCell(NamedTuple):
    """Rows and columns count from 1."""

    sheet: int
    row: int
    column: int


def xlsx_cells(sheet: int, xml: bytes) -> Iterator[FilledCell]:
    for found in _XLSX_CELL.finditer(xml):
        column = 0
        for letter in found[1]:
            column = column * 26 + letter - 64
        yield FilledCell(sheet, int(found[2]), column)


def ods_cells(xml: bytes) -> Iterator[FilledCell]:
    """Of a cell that is repeated, the last."""
    sheet = row = column = 0
    for found in _ODS_TAG.finditer(xml):
        times = int(repeats[1]) if (repeats := _ODS_REPEATS.search(found[2])) else 1
        if found[1] == b"table":
            sheet, row = sheet + 1, 0
        elif found[1] == b"table-row":
            row, column = row + times, 0
        else:
            column += times
            if b"value" in found[2] or b"formula" in found[2]:
                yield FilledCell(sheet, row, column)


def xls_cells(data: bytes) -> Iterator[FilledCell]:
    sheet = -1
    for found in _XLS_RECORD.finditer(data):
        length, row, column = struct.unpack_from("<3H", found[0], 2)
        end = found.start() + 4 + length
        if found["sheet"]:
            sheet += 1
        elif found["numbers"]:
            last = int.from_bytes(data[end - 2 : end], "little")
            if length == 6 * (last - column + 2):
                yield FilledCell(sheet, row + 1, last + 1)
        elif not found["formula"] or found["size"][0] + 22 == length:
            yield FilledCell(sheet, row + 1, column + 1)


def without_declared_size(xls: bytes) -> bytes:
    """The library would set memory aside for it, though it takes in cells that are only formatted."""
    return _XLS_DIMENSIONS.sub(lambda found: found[0][:4] + bytes(14), xls)
