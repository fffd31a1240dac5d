"""`read_sequences` and `read_roster`, and the English of their errors."""

from os import PathLike
from pathlib import Path

from coin_games_gui.classroom.reading.archives import MOST_FILES, MOST_MEGABYTES
from coin_games_gui.classroom.reading.entries import LONGEST_NAME, MOST_PUPILS, MOST_SEQUENCES, MOST_TOSSES
from coin_games_gui.classroom.reading.facts import Corrections, Failure, Problem, SheetError, StandIns
from coin_games_gui.classroom.reading.reader import Reader
from coin_games_gui.classroom.reading.register import read_register
from coin_games_gui.classroom.reading.workbooks import MOST_CELLS

ENGLISH = StandIns("Line {number}", "Column {number}", "All lines")
_FAILURES = {
    Failure.UNREADABLE: "could not be read: {detail}",
    Failure.NOT_A_TABLE: "is neither text nor a workbook; save it as CSV",
    Failure.BROKEN_WORKBOOK: "is not a workbook, or is damaged or locked with a password; save it as CSV",
    Failure.BROKEN_ZIP: "is a damaged or locked zip or workbook; unpack it, or save it as CSV",
    Failure.TOO_MANY_FILES: f"holds more than {MOST_FILES:,} files, which is the limit",
    Failure.FILE_TOO_LARGE: f"is too large: the limit is {MOST_MEGABYTES} MB, unpacked, and {MOST_TOSSES:,} tosses",
    Failure.WORKBOOK_TOO_LARGE: f"is too large: the limit is {MOST_TOSSES:,} tosses in {MOST_CELLS:,} cells",
    Failure.TOO_MANY_TOSSES: f"has more than {MOST_TOSSES:,} tosses, which is the limit",
    Failure.TOO_MANY_SEQUENCES: f"has more than {MOST_SEQUENCES:,} sequences, which is the limit",
    Failure.TOO_MANY_PUPILS: f"has more than {MOST_PUPILS} pupils, which is the limit",
    Failure.LONG_NAME: f"has a name of more than {LONGEST_NAME} letters on line {{detail}}",
    Failure.NO_NAMES: "has no names; put them in a column titled Name",
    Failure.ONLY_TOTALS: "holds no sequences, only totals or other numbers; each toss is needed, in order",
    Failure.EMPTY: "is empty",
    Failure.NO_TOSSES: "has no tosses; write them as H and T, heads and tails, or 1 and 0",
    Failure.UNEVEN_SPACES: "has too few tosses on line {detail}, and spaces do not show whose is missing; use commas",
    Failure.WORD_FILE: "is a Word file or another text document; copy the table in it and paste it",
    Failure.FAR_CELL: "has a stray cell far from the rest, at {detail}; delete it, or copy the table and paste it",
    Failure.IMPOSSIBLE_DATE: "has a date or duration out of range in row {detail}; delete that cell, or save it as CSV",
    Failure.LOST_ZEROS: "has lost leading zeros, as a spreadsheet took the tosses for numbers; write them as H and T",
    Failure.BINARY_WORKBOOK: "is a binary workbook (.xlsb); save it as .xlsx or CSV",
    Failure.UNTITLED_TALLY: "has a tally whose titles do not say which side is which; title them Heads and Tails",
    Failure.WHICH_IS_HEADS: "has a key that leaves unclear whether 0 or 1 is heads; write it as '0 = heads, 1 = tails'",
    Failure.WHICH_LAYOUT: "has an unclear layout: rows, columns or grids could be its sequences; give each a name",
    Failure.STRAY_TOSSES: "has tosses on line {detail} that stand apart from the others; move or delete them",
}
_PROBLEMS = {
    Problem.DAMAGED: "{text!r} is a spreadsheet's damage: it took the tosses for a number and lost some",
    Problem.MISTYPED: "{text!r} has {letter!r} at place {place}, which is not a toss",
    Problem.NOT_A_TOSS: "{text!r} is not a toss; use H and T, heads and tails, or 1 and 0",
    Problem.MIXED: "{text!r} mixes two ways of writing tosses",
    Problem.MAY_BE_A_TOTAL: "{text!r} is unlike the tosses beside it, and may be a total",
    Problem.LONG_NAME: f"{{text!r}} is a name of more than {LONGEST_NAME} letters",
    Problem.ON_ANOTHER_SHEET: "a sequence on the sheet {text!r} is unclear",
    Problem.NO_TOSSES: "{text!r} has no tosses",
}


def read_sequences(path: str | PathLike[str]) -> list[tuple[str, str]]:
    file = _file_at(path)
    reading = Reader(file, ENGLISH).read(Corrections())
    if reading.error:
        raise _refusal(file, reading.error)
    if not reading.entries:
        note = reading.notes.problems[0]
        assert isinstance(note.cause, Problem)
        raise ValueError(f"{file.name}, line {note.line}: {_PROBLEMS[note.cause].format(**note._asdict())}")
    return [(entry.name, entry.tosses) for entry in reading.entries]


def read_roster(path: str | PathLike[str]) -> list[str]:
    file = _file_at(path)
    try:
        return [each.name for each in read_register(file).lists[0].names if each.is_pupil]
    except SheetError as error:
        raise _refusal(file, error) from None


def _file_at(path: str | PathLike[str]) -> Path:
    if not isinstance(path, str | PathLike):
        raise ValueError(f"path must be the path of a file, not {type(path).__name__}")
    return Path(path)


def _refusal(file: Path, error: SheetError) -> ValueError:
    return ValueError(f"{file.name} {_FAILURES[error.failure].format(detail=error.detail)}")
