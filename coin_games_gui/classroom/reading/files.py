"""From a file or pasted text to its sheets."""

import codecs
import re
from collections import Counter
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import chardet

from coin_games_gui.classroom.reading.archives import ZIP, is_zip_of_files, unpack
from coin_games_gui.classroom.reading.entries import MOST_TOSSES
from coin_games_gui.classroom.reading.facts import MOST_MEGABYTES, Failure, SheetError
from coin_games_gui.classroom.reading.lines import SheetLine, split_text
from coin_games_gui.classroom.reading.workbooks import OLD_OFFICE, check_workbooks, read_workbook

_INVISIBLE = re.compile("[\0\ufeff\u200b\u200e\u200f\x1a]")
_MOODLE_ENDING = re.compile(r"_\d+_assignsubmission.*")
_LINE_END = re.compile("\r\n?|[\u2028\u2029]")
# Whole words only, so that names add nothing; and digits only in long runs, so that numbering and dates add nothing.
_SURE_WORDS = re.compile(r"(?<![\w.'’@-])(?:heads|tails|cara|cruz|kopf|zahl)(?![\w.@])")
_SURE_LETTERS = re.compile(r"(?<![\w.'’@-])(?:[ht]+|[kz]+)(?![\w.@])|(?<!\d)[01](?:[ ,;\t\"]{0,3}[01]){19,}")
# Initials could add this many to the quick count.
_QUICK_COUNT_MARGIN = 10_000
_CHUNK = 100_000


class RawSheet(NamedTuple):
    """Only a sheet that came from text has a `text`, and only one from a text file an `encoding`."""

    lines: list[SheetLine]
    text: str = ""
    encoding: str | None = None


def _read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_MEGABYTES * 10**6 + 1)
    except OSError as error:
        raise SheetError(Failure.UNREADABLE, error.strerror or "") from None
    if len(data) > MOST_MEGABYTES * 10**6:
        raise SheetError(Failure.FILE_TOO_LARGE)
    return data


def open_sheets(source: Path | str, encoding: str | None) -> dict[str, RawSheet]:
    """Those that are not empty. Text is one sheet without a name."""
    sheets = {"": _from_text(source, None)} if isinstance(source, str) else _sheets_in(_read_file(source), encoding)
    if not any(sheet.lines for sheet in sheets.values()):
        raise SheetError(Failure.EMPTY)
    return {name: sheet for name, sheet in sheets.items() if sheet.lines}


def _sheets_in(data: bytes, encoding: str | None) -> dict[str, RawSheet]:
    """In a zip, each file is a sheet, and pictures and the like are passed over."""
    files = unpack(data) if is_zip_of_files(data) else {"": data}
    books = {path: each for path, each in files.items() if each.startswith((ZIP, OLD_OFFICE))}
    check_workbooks(books.values())
    sheets: dict[str, RawSheet] = {}
    stems = Counter(PurePosixPath(path).stem for path in files)
    for path, each in files.items():
        found = _from_workbook(each) if path in books else _from_bytes(each, encoding)
        for name, sheet in found.items():
            title = f"{_name_in_zip(PurePosixPath(path), stems)} {name if len(found) > 1 or not path else ''}".strip()
            sheets[f"{path} {name}".strip() if title in sheets else title] = sheet
    if not sheets and not books:
        raise SheetError(Failure.NOT_A_TABLE)
    return sheets


def _name_in_zip(path: PurePosixPath, stems: Counter[str]) -> str:
    """The file's name, which is often the pupil's; or its folder's, where every pupil's file has the same name."""
    return _MOODLE_ENDING.sub("", path.parent.name or path.name) if stems[path.stem] > 1 else path.stem


def _from_workbook(data: bytes) -> dict[str, RawSheet]:
    return {name: RawSheet(lines) for name, lines in read_workbook(data).items()}


def _from_bytes(data: bytes, encoding: str | None) -> dict[str, RawSheet]:
    """Nothing, if they are not text."""
    encoding = encoding or chardet.detect(data, max_bytes=len(data) + 1)["encoding"]
    if data.startswith(b"{\\rtf"):
        raise SheetError(Failure.WORD_FILE)
    if encoding is None:
        return {}
    return {"": _from_text(data.decode(encoding, "replace"), _plain_name(encoding))}


def _plain_name(encoding: str) -> str:
    name = codecs.lookup(encoding).name
    return "utf-8" if name in ("ascii", "utf-8-sig") else name


def _from_text(text: str, encoding: str | None) -> RawSheet:
    if len(text) > MOST_TOSSES:
        _refuse_if_plainly_too_long(text)
    text = _LINE_END.sub("\n", _INVISIBLE.sub("", text))
    return RawSheet(split_text(text), text, encoding)


def _refuse_if_plainly_too_long(text: str) -> None:
    """By counting alone, so that the answer comes at once; the exact count follows as it is read."""
    count = 0
    for start in range(0, len(text), _CHUNK):
        chunk = text[start : start + _CHUNK].lower()
        count += sum(map("".join(_SURE_LETTERS.findall(chunk)).count, "htkz01")) + len(_SURE_WORDS.findall(chunk))
        if count > MOST_TOSSES + _QUICK_COUNT_MARGIN:
            raise SheetError(Failure.TOO_MANY_TOSSES)
