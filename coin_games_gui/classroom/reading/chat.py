"""Finds who sent which tosses in a pasted chat."""

import re
from dataclasses import dataclass, field

from coin_games_gui.classroom.reading.facts import Doubt, SheetNote
from coin_games_gui.classroom.reading.lines import SheetLine
from coin_games_gui.classroom.reading.spelling import LONG, WHOLE, WORD, Spelling
from coin_games_gui.classroom.reading.typed import split_label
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
# Marks that part the cells of a table stand in a name only within brackets.
_NAME = r"(?P<name>(?:[^:,;|\t(]|, |\([^()]{0,40}\)){1,80}?)"
_SAID = r"\s*:\s*(?P<said>.*)"
_HEADERS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_STAMP}|\d\d? min",
        rf"{_STAMP} +(?:[-–—] +)?<?(?P<name>[^\W\d][^:,;|\t]{{1,80}}?)>? +(?P<said>[ht]{{20,}})",
        rf"{_STAMP}\s+(?:[-–—]\s+)?{_NAME}(?:{_SAID})?",
        rf"{_STAMP}\s+(?P<name>(?:from|von|de)\s.{{1,160}}):(?P<said>.*)",
        rf"{_NAME}(?:,?\s+|(?<=[^\W\d]))(?:[-–—•·]\s+)?{_STAMP}(?:{_SAID})?",
        rf"{_STAMP}\s+(?P<name>.{{1,160}}):",
    )
]
# Zoom's "to" is in lower case where it can be, and a name may hold a "To" or an "An" of its own.
_ADDRESSED = [
    re.compile(pattern)
    for pattern in (
        r"(?i:from\s+(.+)\s+to\s+everyone)",
        r"[Ff]rom\s+(.+?)\s+to\s+.+",
        r"[Vv]on\s+(.+?)\s+an\s+.+",
        r"[Dd]e\s+(.+?)\s+(?:a|para|à)\s+.+",
        r"(?i:(?:from|von|de)\s+(.+)\s+(?:to|an|a|para|à)\s+.+)",
        r"(?i:(?:from|by)\s+(.+))",
        r"(?i:(.+?)\s+(?:to everyone|an alle|(?:a|para) todos))",
    )
]
# The mark of an edited message, and the start of another that a reply or a reaction quotes.
_ADDED = re.compile(r"""(?:<[^<>]{1,60}>|\((?:edited|editado|bearbeitet)\))$|["“][^"”]{1,80}(?:\.\.\.|…)["”]""", re.I)
# Plain words after a string of tosses, such as "done". Each has a vowel, unlike a mistyped group of tosses.
_REMARK = re.compile(r"(?<=[ht01]{9})(?:[ ,.!]+(?![ht]{2}|heads?\b|tails?\b)[^\W\daeiou]*[aeiou][^\W\d]*+)+\W*$", re.I)
_ANY_TIME = re.compile(rf"\d[:.h]\d\d|\d min\b|{_AGO}", re.IGNORECASE)
_QUOTED_FIELDS = re.compile(r'"[^"]*"(?:[,;\t ] ?"[^"]*")*')
_MOST_LINES = 20_000


@dataclass
class _Message:
    """`said` has the number and the text of each line."""

    sender: str
    said: list[tuple[int, str]] = field(default_factory=list)


def read_chat(text: str, spelling: Spelling) -> tuple[list[SheetLine], list[SheetNote]]:
    """A line of sender and tosses for each sequence; none unless all tosses have a sender, who is given with a time."""
    if not _ANY_TIME.search(text[:5000]) or text.count("\n") > _MOST_LINES:
        return [], []
    lines: list[SheetLine] = []
    notes: list[SheetNote] = []
    senders = set()
    for message in _messages(text, spelling):
        for number, said, answer in _sequences_in(message, spelling, notes):
            if not message.sender or _ANY_TIME.search(said[:40]):
                return [], []
            if message.sender in senders and not answer:
                notes.append(SheetNote(Doubt.SENT_AGAIN, number, message.sender))
            senders.add(message.sender)
            lines.append(SheetLine(number, (message.sender, f"{said} {answer}".strip())))
    return lines, notes


def _messages(text: str, spelling: Spelling) -> list[_Message]:
    messages = [_Message("")]
    for number, line in enumerate(map(_unquoted, text.split("\n")), 1):
        parts = next((found.groupdict("") for each in _HEADERS if (found := each.fullmatch(line))), None)
        if parts is None or _holds_tosses(parts.get("name", ""), spelling):
            said = line
        else:
            messages.append(_Message(_bare(parts["name"]) if parts else _take_sender(messages[-1], spelling)))
            said = parts.get("said", "")
        if said := _ADDED.sub("", said).strip():
            messages[-1].said.append((number, said))
    for message in messages[1:]:
        if not message.sender and message.said and ": " in message.said[0][1]:
            # Google Meet's log gives the time alone, and the sender before the message.
            sender, _, said = message.said[0][1].partition(": ")
            message.sender, message.said[0] = sender, (message.said[0][0], said)
    return messages


def _take_sender(previous: _Message, spelling: Spelling) -> str:
    """A time alone on its line has the sender above it. Teams puts a preview, "… by Ann", above that."""
    if not previous.said or ": " in previous.said[-1][1] or _holds_tosses(previous.said[-1][1], spelling):
        return "" if not previous.sender or any(": " in said for _, said in previous.said[:1]) else previous.sender
    sender = previous.said.pop()[1]
    if previous.said and re.search(rf" (?:by|von|de|por) {re.escape(sender)}$", previous.said[-1][1]):
        previous.said.pop()
    return _bare(sender)


def _sequences_in(message: _Message, spelling: Spelling, notes: list[SheetNote]) -> list[tuple[int, str, str]]:
    """The first line, the tosses and the answer of each. Lines run on, unless each is long enough to stand alone."""
    found: list[tuple[int, list[str], list[str]]] = []
    follows_tosses = False
    for number, line in message.said:
        if is_tosses := _holds_tosses(line, spelling) or (follows_tosses and bool(spelling.cell(line))):
            label, tosses = ("", line) if _ANY_TIME.search(line[:40]) else split_label(line, spelling)
            answers = [word for word in WORD.findall(label) if answer_in(word) is not None]
            if not found or answers or min(spelling.count(tosses), spelling.count(found[-1][1][0])) > 2 * WHOLE:
                found.append((number, [], answers))
            found[-1][1].append(_without_remark(tosses))
        elif found and answer_in(line) is not None:
            found[-1][2].append("real" if answer_in(line) else "fake")
        else:
            notes.append(SheetNote(Doubt.NO_TOSSES_SAID, number, line))
        follows_tosses = is_tosses
    return [(number, "\n".join(parts), "".join(answers[:1])) for number, parts, answers in found]


def _without_remark(tosses: str) -> str:
    found = _REMARK.search(tosses[-200:])
    return tosses.removesuffix(found[0]) if found and answer_in(found[0]) is None else tosses


def _unquoted(line: str) -> str:
    """An export may quote a message, or its parts. One that has a column for the sender is left as a table."""
    line = line.strip().rstrip(",;\t")
    if not _QUOTED_FIELDS.fullmatch(line):
        return line
    fields = line.split('"')[1::2]
    names_its_sender = ": " in fields[-1] and all(map(is_stamp, fields[:-1]))
    return " ".join(fields) if len(fields) == 1 or names_its_sender or '" "' in line else line


def _bare(sender: str) -> str:
    return next((found[1] for each in _ADDRESSED if (found := each.fullmatch(sender))), sender).strip(" ~\u202f")


def _holds_tosses(text: str, spelling: Spelling) -> bool:
    words = WORD.findall(text[:2000])
    return any(map(spelling.is_sequence, words)) or sum(map(spelling.count, words)) > LONG
