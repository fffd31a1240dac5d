"""What is asked of the reader, and what it says of its work."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from coin_games_gui.storage.long_call import LongCall

_Result = TypeVar("_Result")
# Long work yields the share that is done, so that it can run in slices.
Steps = Generator[float | LongCall, None, _Result]


class Direction(Enum):
    ROWS = auto()
    SEVERAL_IN_A_ROW = auto()
    COLUMNS = auto()
    WRAPPED = auto()
    SINGLE = auto()


class Role(Enum):
    NAME = auto()
    TOSSES = auto()
    ANSWER = auto()
    IGNORE = auto()


class Why(Enum):
    """What decided the direction."""

    CHOSEN = auto()
    ROWS_HOLD_SEQUENCES = auto()
    NAMES_BESIDE = auto()
    NAMES_ABOVE = auto()
    TOSSES_NUMBERED_ACROSS = auto()
    TOSSES_NUMBERED_DOWN = auto()
    ONE_TOSS_TO_A_ROW = auto()
    SEQUENCES_SIDE_BY_SIDE = auto()
    LINES_FOLLOW_NAMES = auto()
    LINES_IN_GROUPS = auto()
    BLOCKS = auto()
    CHAT = auto()
    PADDING = auto()
    SHAPE = auto()


class Failure(Enum):
    """Why nothing could be read."""

    UNREADABLE = auto()
    NOT_A_TABLE = auto()
    BROKEN_WORKBOOK = auto()
    FILE_TOO_LARGE = auto()
    WORKBOOK_TOO_LARGE = auto()
    TOO_MANY_TOSSES = auto()
    TOO_MANY_SEQUENCES = auto()
    EMPTY = auto()
    NO_TOSSES = auto()
    UNEVEN_SPACES = auto()
    WORD_FILE = auto()
    FAR_CELL = auto()
    IMPOSSIBLE_DATE = auto()
    LOST_ZEROS = auto()
    BINARY_WORKBOOK = auto()
    UNTITLED_TALLY = auto()
    # These are questions, which a correction answers.
    WHICH_IS_HEADS = auto()
    WHICH_COLUMN = auto()
    WHICH_DIRECTION = auto()
    NAMES_OR_TOSSES = auto()


class Problem(Enum):
    """Why one sequence was left out."""

    DAMAGED = auto()
    MISTYPED = auto()
    NOT_A_TOSS = auto()
    MIXED = auto()
    MAY_BE_A_TOTAL = auto()
    ON_ANOTHER_SHEET = auto()
    NO_TOSSES = auto()


class Doubt(Enum):
    """Something that was read, but deserves a look."""

    GARBLED = auto()
    ROUNDED = auto()
    JOINED = auto()
    GAP = auto()
    INITIAL_OR_TOSS = auto()
    TOSS_OR_NAME = auto()
    NAMELESS = auto()
    LONG_NAME = auto()
    UNKNOWN_ANSWER = auto()
    YES_MEANS_REAL = auto()
    REORDERED = auto()
    SKIPPED = auto()
    OTHER_SHEETS = auto()
    KEY = auto()
    SENT_AGAIN = auto()
    NO_TOSSES_SAID = auto()


class SheetError(Exception):
    def __init__(self, failure: Failure, detail: str = "") -> None:
        super().__init__(failure, detail)
        self.failure = failure
        self.detail = detail


class SheetNote(NamedTuple):
    """`text` is what stands in the file. For a mistyped word, `place` counts to its wrong `letter`."""

    cause: Problem | Doubt
    line: int
    text: str = ""
    column: int = 0
    letter: str = ""
    place: int = 0
    owner: str = ""


class SheetNotes:
    """The first note of each cause, with every line that shares it."""

    def __init__(self) -> None:
        self.first: dict[Problem | Doubt, SheetNote] = {}
        self.lines: dict[Problem | Doubt, list[int]] = {}

    def add(self, note: SheetNote) -> None:
        text = " ".join(note.text[:50].split())
        self.first.setdefault(note.cause, note._replace(text=text if len(text) <= 24 else text[:21] + "…"))
        self.lines.setdefault(note.cause, []).append(note.line)

    def __iter__(self) -> Generator[SheetNote, None, None]:
        """The gravest first."""
        return (self.first[cause] for cause in (*Problem, *Doubt) if cause in self.first)


@dataclass(frozen=True)
class Corrections:
    """A person's corrections. What is left open is guessed.

    `cells` maps a line's number, a column and the text found there to the text that replaces it. `heads` is the
    digit that stands for heads. `elsewhere` keeps the corrections to the sheets that are not shown.
    """

    encoding: str | None = None
    sheet: str | None = None
    direction: Direction | None = None
    header: bool | None = None
    roles: Mapping[int, Role] = field(default_factory=dict)
    cells: Mapping[tuple[int, int, str], str] = field(default_factory=dict)
    real_phrase: str | None = None
    heads: str | None = None
    all_sheets: bool | None = None
    elsewhere: Mapping[str, "Corrections"] = field(default_factory=dict)


class StandIns(NamedTuple):
    """Names for sequences that have none. {number} is the line or the column."""

    line: str
    column: str
    everything: str


def part_of(steps: Steps[_Result], start: float, end: float) -> Steps[_Result]:
    """The same work, as a stretch of a longer one."""
    while True:
        try:
            step = next(steps)
            yield step if callable(step) else start + step * (end - start)
        except StopIteration as stop:
            result: _Result = stop.value
            return result


def finish(steps: Steps[_Result]) -> _Result:
    while True:
        try:
            if callable(step := next(steps)):
                step()
        except StopIteration as stop:
            result: _Result = stop.value
            return result
