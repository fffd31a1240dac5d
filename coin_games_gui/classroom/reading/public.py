"""`read_sequences`, and the English of its errors."""

from os import PathLike
from pathlib import Path

from coin_games_gui.classroom.reading.entries import MOST_SEQUENCES, MOST_TOSSES
from coin_games_gui.classroom.reading.facts import Corrections, Failure, Problem, StandIns, finish
from coin_games_gui.classroom.reading.files import MOST_MEGABYTES
from coin_games_gui.classroom.reading.reader import Reader
from coin_games_gui.classroom.reading.workbooks import MOST_CELLS

ENGLISH = StandIns("Line {number}", "Column {number}", "All lines")
_FAILURES = {
    Failure.UNREADABLE: "could not be read: {detail}",
    Failure.NOT_A_TABLE: "is neither text nor a workbook; save it as CSV",
    Failure.BROKEN_WORKBOOK: "is not a workbook, or is damaged or locked with a password; save it as CSV",
    Failure.FILE_TOO_LARGE: f"is too large: the limit is {MOST_MEGABYTES} MB and {MOST_TOSSES:,} tosses",
    Failure.WORKBOOK_TOO_LARGE: f"is too large: the limit is {MOST_TOSSES:,} tosses in {MOST_CELLS:,} cells",
    Failure.TOO_MANY_TOSSES: f"has more than {MOST_TOSSES:,} tosses, which is the limit",
    Failure.TOO_MANY_SEQUENCES: f"has more than {MOST_SEQUENCES:,} sequences, which is the limit",
    Failure.EMPTY: "is empty",
    Failure.NO_TOSSES: "has no tosses; write them as H and T, heads and tails, or 1 and 0",
    Failure.UNEVEN_SPACES: "has too few tosses on line {detail}, and spaces do not show whose is missing; use commas",
    Failure.WORD_FILE: "is a Word file or another text document; copy the table in it and paste it",
    Failure.FAR_CELL: "has a stray cell far from the rest, at {detail}; delete it, or copy the table and paste it",
    Failure.IMPOSSIBLE_DATE: "has a date or duration out of range in row {detail}; delete that cell, or save it as CSV",
    Failure.LOST_ZEROS: "has lost leading zeros, as a spreadsheet took the tosses for numbers; write them as H and T",
    Failure.BINARY_WORKBOOK: "is a binary workbook (.xlsb); save it as .xlsx or CSV",
    Failure.UNTITLED_TALLY: "has a tally whose titles do not say which side is which; title them Heads and Tails",
    Failure.NAMES_OR_TOSSES: "begins with an H and a T that could be names or tosses; give each sequence a longer name",
    Failure.WHICH_IS_HEADS: "has a key that leaves unclear whether 0 or 1 is heads; write it as '0 = heads, 1 = tails'",
    Failure.WHICH_COLUMN: "has two columns that are opposites, as in a tally; title them Heads and Tails",
    Failure.WHICH_DIRECTION: "has an unclear layout: rows, columns or grids could be its sequences; give each a name",
}
_PROBLEMS = {
    Problem.DAMAGED: "{text!r} is a spreadsheet's damage: it took the tosses for a number and lost some",
    Problem.MISTYPED: "{text!r} has {letter!r} at place {place}, which is not a toss",
    Problem.NOT_A_TOSS: "{text!r} is not a toss; use H and T, heads and tails, or 1 and 0",
    Problem.MIXED: "{text!r} mixes two ways of writing tosses",
    Problem.MAY_BE_A_TOTAL: "{text!r} is unlike the tosses beside it, and may be a total",
    Problem.ON_ANOTHER_SHEET: "a sequence on the sheet {text!r} is unclear",
    Problem.NO_TOSSES: "{text!r} has no tosses",
}


def read_sequences(path: str | PathLike[str]) -> list[tuple[str, str]]:
    if not isinstance(path, str | PathLike):
        raise ValueError(f"path must be the path of a file, not {type(path).__name__}")
    file = Path(path)
    reading = finish(Reader(file, ENGLISH).read(Corrections()))
    if reading.error:
        raise ValueError(f"{file.name} {_FAILURES[reading.error.failure].format(detail=reading.error.detail)}")
    if not reading.entries:
        note = next(iter(reading.notes))
        assert isinstance(note.cause, Problem)
        raise ValueError(f"{file.name}, line {note.line}: {_PROBLEMS[note.cause].format(**note._asdict())}")
    return [(entry.name, entry.tosses) for entry in reading.entries]
