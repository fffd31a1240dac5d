"""From a file's bytes to text."""

import codecs
from pathlib import Path

from coin_games_gui.storage.sheets.reading import MOST_TOSSES, SheetError

# A million tosses fit in this even as quoted words in UTF-16.
_LARGEST_BYTES = 24 * MOST_TOSSES
_NOT_TEXT = "is not a text file. In a spreadsheet, save as CSV, or copy the cells and paste them here."


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_BYTES + 1)
    except OSError as error:
        raise SheetError(f"{path.name} could not be read: {error.strerror}.") from None
    if len(data) > _LARGEST_BYTES:
        raise SheetError(f"{path.name} is too large: the limit is {MOST_TOSSES:,} tosses.")
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text and not data.startswith((b"PK\3\4", b"%PDF", b"{\\rtf")):
            return text
    raise SheetError(f"{path.name} {_NOT_TEXT}")


def _likely_encodings(data: bytes) -> list[str]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ["utf-16"]
    even, odd = data[::2].count(0), data[1::2].count(0)
    # In UTF-16, every H and T has a zero byte on the same side.
    if abs(even - odd) > len(data) / 8:
        return ["utf-16-be" if even > odd else "utf-16-le"]
    return ["utf-8-sig", "cp1252"]
