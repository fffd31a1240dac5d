"""From a file or pasted text to its sheets."""

from pathlib import Path
from typing import NamedTuple

import chardet

from coin_games_gui.classroom.reading.facts import Failure, SheetError, Steps, part_of
from coin_games_gui.classroom.reading.table import INVISIBLE, SheetLine, refuse_if_plainly_too_long, split_text
from coin_games_gui.classroom.reading.workbooks import OLD_OFFICE, ZIP, read_workbook

# A million tosses fit in this even one to a row, each with a name and a date.
MOST_MEGABYTES = 50
# A few names are little to go on, so the guess is made among the encodings that spreadsheets commonly save.
# Central European is left to be picked by hand: it shares so many bytes with Western that it garbled Western names.
_GUESSED_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "cp1252", "mac-roman", "cp1251", "cp1253", "cp932", "gb18030")


class Book(NamedTuple):
    """Text is one sheet without a name. Only a text file has an encoding."""

    sheets: dict[str, list[SheetLine]]
    encoding: str | None = None
    text: str = ""


def open_book(source: Path | str, encoding: str | None) -> Steps[Book]:
    if isinstance(source, str):
        return (yield from _text_book(source, None))
    try:
        with source.open("rb") as file:
            data = file.read(MOST_MEGABYTES * 10**6 + 1)
    except OSError as error:
        raise SheetError(Failure.UNREADABLE, error.strerror or "") from None
    if len(data) > MOST_MEGABYTES * 10**6:
        raise SheetError(Failure.FILE_TOO_LARGE)
    if data.startswith((ZIP, OLD_OFFICE)):
        return Book((yield from read_workbook(data)))
    encoding = encoding or _encoding_of(data)
    text = data.decode(encoding, "replace")
    if text.startswith(("%PDF", "{\\rtf")) or text[:1000].count("\0") > 10:
        raise SheetError(Failure.NOT_A_TABLE)
    return (yield from _text_book(text, encoding))


def _encoding_of(data: bytes) -> str:
    candidates = (*_GUESSED_ENCODINGS, "ascii", "utf-8-sig", "utf-16", "utf-32")
    found = chardet.detect(data, max_bytes=len(data) + 1, compat_names=False, include_encodings=candidates)
    return "utf-8" if found["encoding"] in (None, "ascii", "utf-8-sig") else str(found["encoding"])


def _text_book(text: str, encoding: str | None) -> Steps[Book]:
    yield from part_of(refuse_if_plainly_too_long(text), 0, 0.2)
    text = INVISIBLE.sub("", text)
    return Book({"": (yield from part_of(split_text(text), 0.2, 1))}, encoding, text)
