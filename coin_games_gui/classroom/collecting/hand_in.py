"""One pupil's work as one line. docs/stored-data.md gives the format."""

import json
import re
import unicodedata
from base64 import b32decode, b32encode
from binascii import crc32
from collections.abc import Iterator
from typing import NamedTuple

from coin_games_gui.classroom.classes.entries import Work
from coin_games_gui.classroom.reading.entries import LONGEST_NAME

# Base 32 has no 1, so this cannot turn up inside a code.
_MARK = "CGWORK1"
_LENGTH_DIGITS, _CHECK_BYTES = 4, 4
# A time outside these could not be shown as a date on every system.
_TIMES = range(2**34)
_CODE = re.compile(f"{_MARK}([0-9]{{{_LENGTH_DIGITS}}})?")
# Detects a code whose start was cut off: a long base-32 word with too many different letters to be tosses.
_FRAGMENT, _FEWEST_KINDS = re.compile("[A-Z2-7]{60,}"), 18


class HandIn(NamedTuple):
    """`made_at` is in seconds since 1970, and tells which of a pupil's two is the later."""

    lesson: str
    name: str
    work: Work
    made_at: int


def to_line(hand_in: HandIn) -> str:
    data = json.dumps(hand_in, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    code = b32encode(data + crc32(data).to_bytes(_CHECK_BYTES, "big")).decode().rstrip("=")
    return f"{hand_in.name}: {_MARK}{len(code):0{_LENGTH_DIGITS}}{code}"


def _decode(code: str) -> HandIn | None:
    try:
        whole = b32decode(code + "=" * (-len(code) % 8))
        data, check = whole[:-_CHECK_BYTES], whole[-_CHECK_BYTES:]
        stored = json.loads(data) if crc32(data) == int.from_bytes(check, "big") else None
    except (ValueError, RecursionError):
        return None
    match stored:
        case [str(lesson), str(name), dict(work), int(made_at)] if 0 < len(name.strip()) <= LONGEST_NAME:
            return HandIn(lesson, name, work, made_at) if made_at in _TIMES else None
    return None


def find_hand_ins(text: str) -> Iterator[tuple[str, HandIn | None]]:
    """Yields the line on which each hand-in starts, and the hand-in, or None if it is damaged.

    Only letters and digits count, in either case, since chats and email wrap, quote and decorate a line.
    """
    lines = text.splitlines()
    plain = [unicodedata.normalize("NFKC", line).upper() for line in lines]
    kept = [re.sub("[^A-Z0-9]", "", line) for line in plain]
    joined, start, read_to = "".join(kept), 0, 0
    codes = _CODE.finditer(joined)
    code = next(codes, None)
    for line, upper, letters in zip(lines, plain, kept, strict=True):
        end = start + len(letters)
        while code and code.start() < end:
            read_to = code.end() + int(code[1] or 0)
            yield line, _decode(joined[code.end() : read_to])
            code = next(codes, None)
        if read_to <= start and any(len(set(word)) >= _FEWEST_KINDS for word in _FRAGMENT.findall(upper)):
            yield line, None
        start = end
