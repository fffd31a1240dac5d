"""`read_sequences` and `read_roster`."""

from os import PathLike
from pathlib import Path

from coin_games_gui.classroom.reading.facts import Corrections, Problem, SheetError, StandIns
from coin_games_gui.classroom.reading.reader import Reader
from coin_games_gui.classroom.reading.register import read_register

ENGLISH = StandIns("Line {number}", "Column {number}", "All lines")


def read_sequences(path: str | PathLike[str]) -> list[tuple[str, str]]:
    file = _file_at(path)
    reading = Reader(file, ENGLISH).read(Corrections())
    if reading.error:
        raise _refusal(file, reading.error)
    if not reading.entries:
        note = reading.notes.problems[0]
        assert isinstance(note.cause, Problem)
        raise ValueError(f"{file.name}, line {note.line}: {note.cause.value.format(**note._asdict())}")
    return [(entry.name, entry.tosses) for entry in reading.entries]


def read_roster(path: str | PathLike[str]) -> list[str]:
    file = _file_at(path)
    try:
        return read_register(file).lists[0].pupils
    except SheetError as error:
        raise _refusal(file, error) from None


def _file_at(path: str | PathLike[str]) -> Path:
    if not isinstance(path, str | PathLike):
        raise ValueError(f"path must be the path of a file, not {type(path).__name__}")
    return Path(path)


def _refusal(file: Path, error: SheetError) -> ValueError:
    return ValueError(f"{file.name} {error.failure.value.format(detail=error.detail)}")
