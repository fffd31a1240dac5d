"""From a file or pasted text to its sheets."""

import io
import re
import zipfile
import zlib
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from coin_games_gui.classroom.sheets.facts import Failure, SheetError, Steps, part_of
from coin_games_gui.classroom.sheets.table import SheetLine, add_line, refuse_if_plainly_too_long, split_text
from coin_games_gui.storage.threads import in_thread

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

# A million tosses fit in this even one to a row, each with a name and a date.
MOST_MEGABYTES = 50
# A million tosses, and room for their names, headers and figures.
MOST_CELLS = 1_100_000
# A few names are little to go on, so the guess is made among the encodings that spreadsheets commonly save.
# Central European is left to be picked by hand: it shares so many bytes with Western that it garbled Western names.
_GUESSED_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "cp1252", "cp1251", "cp1253", "cp932", "gb18030")
_MOST_UNPACKED_BYTES = 300_000_000
# The library holds every cell between the corners of a sheet in memory, empty or not.
_LARGEST_AREA = 20_000_000
_ZIP, _OLD_EXCEL = b"PK\3\4", b"\xd0\xcf\x11\xe0"


class Book(NamedTuple):
    """Text is one sheet without a name. Only a text file has an encoding."""

    sheets: dict[str, list[SheetLine]]
    encoding: str | None = None


def open_book(source: Path | str, encoding: str | None) -> Steps[Book]:
    if isinstance(source, str):
        return Book({"": (yield from _split(source))})
    try:
        with source.open("rb") as file:
            data = file.read(MOST_MEGABYTES * 10**6 + 1)
    except OSError as error:
        raise SheetError(Failure.UNREADABLE, error.strerror or "") from None
    if len(data) > MOST_MEGABYTES * 10**6:
        raise SheetError(Failure.FILE_TOO_LARGE)
    if data.startswith((_ZIP, _OLD_EXCEL)):
        return Book((yield from _workbook(data)))
    encoding = encoding or _encoding_of(data)
    text = data.decode(encoding, "replace")
    if text.startswith(("%PDF", "{\\rtf")) or text[:1000].count("\0") > 10:
        raise SheetError(Failure.NOT_A_TABLE)
    return Book({"": (yield from _split(text))}, encoding)


def _encoding_of(data: bytes) -> str:
    import chardet

    candidates = (*_GUESSED_ENCODINGS, "ascii", "utf-8-sig", "utf-16", "utf-32")
    found = chardet.detect(data, max_bytes=len(data) + 1, compat_names=False, include_encodings=candidates)
    return "utf-8" if found["encoding"] in (None, "ascii", "utf-8-sig") else str(found["encoding"])


def _split(text: str) -> Steps[list[SheetLine]]:
    yield from part_of(refuse_if_plainly_too_long(text), 0, 0.2)
    return (yield from part_of(split_text(text), 0.2, 1))


def _refuse_if_too_many_cells(data: bytes) -> Steps[None]:
    """Counting the ends of cells takes a tenth of the time that loading them would."""
    cells = 0
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > _MOST_UNPACKED_BYTES:
            raise SheetError(Failure.WORKBOOK_TOO_LARGE)
        for name in (name for name in archive.namelist() if "worksheets/" in name or name == "content.xml"):
            with archive.open(name) as member:
                while chunk := member.read(1 << 20):
                    cells += chunk.count(b"</table:table-cell>" if name == "content.xml" else b"</c>")
                    if cells > MOST_CELLS or _declared_area(chunk[:2000]) > _LARGEST_AREA:
                        raise SheetError(Failure.WORKBOOK_TOO_LARGE)
                    yield 0


def _declared_area(start: bytes) -> int:
    found = re.search(rb'<dimension ref="\w+:([A-Z]+)(\d+)"', start)
    width = sum((letter - 64) * 26**place for place, letter in enumerate(found[1][::-1])) if found else 0
    return width * int(found[2]) if found else 0


def _load(data: bytes) -> "list[CalamineSheet]":
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        tables = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
        return [book.get_sheet_by_name(each.name) for each in tables if each.visible == SheetVisibleEnum.Visible]
    except CalamineError:
        raise SheetError(Failure.BROKEN_WORKBOOK) from None


def _workbook(data: bytes) -> Steps[dict[str, list[SheetLine]]]:
    try:
        yield from _refuse_if_too_many_cells(data) if data.startswith(_ZIP) else ()
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise SheetError(Failure.BROKEN_WORKBOOK) from None
    # The library cannot work in slices, but lets other threads run.
    loaded = yield from in_thread(lambda: _load(data), 0.1)
    sheets: dict[str, list[SheetLine]] = {}
    for sheet in (each for each in loaded if each.height):
        lines, blank = sheets.setdefault(sheet.name, []), False
        for number, values in enumerate(sheet.iter_rows(), 1):
            blank = add_line(lines, number, list(map(_as_text, values)), blank)
            yield 0.3 + 0.7 * number / (sheet.total_height + 1)
    return sheets


def _as_text(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        # Beyond 15 digits a spreadsheet has lost some, which the exponent gives away.
        return f"{value:.15G}"
    return str(value)
