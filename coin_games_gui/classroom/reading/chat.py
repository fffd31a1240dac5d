"""Finds who sent which tosses in a pasted chat."""

import re

from coin_games_gui.classroom.reading.blocks import Block
from coin_games_gui.classroom.reading.facts import Doubt, SheetNote, SheetNotes, Steps
from coin_games_gui.classroom.reading.spelling import LONG, WHOLE, WORD, Spelling
from coin_games_gui.classroom.reading.table import SheetLine
from coin_games_gui.classroom.reading.typed_line import TypedLine
from coin_games_gui.classroom.reading.vocabulary import answer_in, is_stamp

_TIME = r"\d\d?(?:[:.h]\d\d){1,2}(?:\.\d{3})?(?!:?\d)z?(?:\s?(?:[ap]\.?\s?m\b\.?|uhr|h\b))?"
_DAY = (
    r"\d{1,4}[-/.]\d\d?(?:[-/.]\d{0,4})?|today|yesterday|hoy|ayer|heute|gestern"
    r"|(?:[^\W\d]+, )?(?:\d\d?\.? (?:de )?[^\W\d]{3,}\.?|[^\W\d]{3,} \d\d?),? (?:de )?\d{4}"
    r"|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?"
    r"|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec) \d\d?"
)
_AGO = r"(?:\d\d?|an?) ?(?:sec|min|hour|hr|day|week)\w* ago|(?:vor|hace) \d\d? (?:se[kg]|min|st|hora|tag|día)\w*\.?"
_WHEN = rf"(?:(?:{_DAY})(?:[,;]?\s+|[,;T])(?:(?:at|um|a las) )?)?{_TIME}(?:,\s?(?:{_TIME}|{_DAY}))?"
_STAMP = rf"[\[(]?(?:{_WHEN}|{_AGO})[\])]?"
_NAME = r"(?P<name>(?:[^:,;|\t]|, ){1,80}?)"
_SAID = r"\s*:\s*(?P<said>.*)"
_HEADERS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_STAMP}|\d\d? min",
        rf"{_STAMP} +(?:[-–—] +)?<?(?P<name>[^\W\d][^:,;|\t]{{1,80}}?)>? +(?P<said>[ht]{{20,}})",
        rf"{_STAMP}\s+(?:[-–—]\s+)?{_NAME}(?:{_SAID})?",
        rf"{_NAME}(?:,?\s+|(?<=[^\W\d]))(?:[-–—•·]\s+)?{_STAMP}(?:{_SAID})?",
    )
]
_ADDRESSED = re.compile(
    r"(?:from|von|de)\s+(.+?)\s+(?:to|an|a|para|à)\s+.+|(?:from|by)\s+(.+)"
    r"|(.+?)\s+(?:to everyone|an alle|(?:a|para) todos)",
    re.IGNORECASE,
)
_ANY_TIME = re.compile(rf"\d[:.h]\d\d|\d min\b|{_AGO}", re.IGNORECASE)
_QUOTED_FIELDS = re.compile(r'"[^"]*"(?:[,;\t ] ?"[^"]*")*')
_MOST_LINES = 20_000


def chat_blocks(text: str, spelling: Spelling, notes: SheetNotes) -> Steps[list[Block]]:
    """A block for each message with tosses; none unless all tosses have a sender, who is given with a time."""
    lines = text.splitlines() if _ANY_TIME.search(text[:5000]) and text.count("\n") < _MOST_LINES else []
    blocks: list[Block] = []
    chatter: list[SheetNote] = []
    sender, before, goes_on, stamp_alone = "", "", False, False
    for number, line in enumerate(map(_unquoted, lines), 1):
        yield 0
        header = next(filter(None, (each.fullmatch(line) for each in _HEADERS)), None)
        parts = header.groupdict("") if header else {}
        if header and not _holds_tosses(parts.get("name", ""), spelling):
            # A time alone on its line has the sender above it, or else before the message below it.
            sender, line = _bare(parts.get("name", before or sender)), parts.get("said", "")
            chatter = chatter[:-1] if before and not parts else chatter
            before, goes_on, stamp_alone = "", False, not (parts or before)
        elif _ANY_TIME.search(line[:40]) and _holds_tosses(line, spelling):
            return []
        if not line:
            continue
        if not _holds_tosses(line, spelling) and not (goes_on and spelling.cell(line)):
            if goes_on and answer_in(line) is not None:
                blocks[-1] = blocks[-1]._replace(answer=line)
            else:
                chatter.append(SheetNote(Doubt.NO_TOSSES_SAID, number, line))
                before = "" if header or (stamp_alone and ":" in line) else line
            continue
        typed = TypedLine(SheetLine(number, [line]), spelling)
        typed.keep_slips_among_the_tosses()
        label, tosses = typed.split()
        if stamp_alone and typed.marked and answer_in(label[0]) is None and not goes_on:
            sender = label[0]
        if not sender:
            return []
        answer = next((word for word in WORD.findall(" ".join(label)) if answer_in(word) is not None), "")
        if not goes_on or answer or min(spelling.count(line), spelling.count(blocks[-1].lines[0].cell(0))) > 2 * WHOLE:
            blocks.append(Block(sender, answer, []))
        blocks[-1].lines.append(SheetLine(number, tosses))
        before, goes_on = "", True
    senders = [block.name for block in blocks]
    again = [each for place, each in enumerate(blocks) if not each.answer and each.name in senders[:place]]
    for note in (*chatter, *(SheetNote(Doubt.SENT_AGAIN, each.lines[0].number, each.name) for each in again)):
        if blocks:
            notes.add(note)
    return blocks


def _unquoted(line: str) -> str:
    """An export may quote a message, or its parts. One that has a column for the sender is left as a table."""
    line = line.strip()
    if not _QUOTED_FIELDS.fullmatch(line):
        return line
    fields = line.split('"')[1::2]
    names_its_sender = ": " in fields[-1] and all(map(is_stamp, fields[:-1]))
    return " ".join(fields) if len(fields) == 1 or names_its_sender or '" "' in line else line


def _bare(sender: str) -> str:
    found = _ADDRESSED.fullmatch(sender)
    return (next(filter(None, found.groups())) if found else sender).strip(" ~\u202f")


def _holds_tosses(text: str, spelling: Spelling) -> bool:
    words = WORD.findall(text[:2000])
    return (
        sum(len(word) if len(word) > LONG and spelling.is_spoiled(word) else spelling.count(word) for word in words)
        > LONG
    )
