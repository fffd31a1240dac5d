"""What is asked of the reader, and what it says of its work."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple


class Layout(Enum):
    ROWS = auto()
    COLUMNS = auto()
    SEVERAL_IN_A_ROW = auto()
    ONE_SEQUENCE = auto()
    GRIDS = auto()


class Role(Enum):
    """What a column holds. Row numbers and running totals are `DERIVED`."""

    TOSSES = auto()
    NAME = auto()
    ANSWER = auto()
    DERIVED = auto()
    OTHER = auto()


class Failure(Enum):
    """Why nothing could be read."""

    UNREADABLE = auto()
    NOT_A_TABLE = auto()
    BROKEN_WORKBOOK = auto()
    BROKEN_ZIP = auto()
    FILE_TOO_LARGE = auto()
    TOO_MANY_FILES = auto()
    WORKBOOK_TOO_LARGE = auto()
    TOO_MANY_TOSSES = auto()
    TOO_MANY_SEQUENCES = auto()
    TOO_MANY_PUPILS = auto()
    LONG_NAME = auto()
    EMPTY = auto()
    NO_TOSSES = auto()
    ONLY_TOTALS = auto()
    NO_NAMES = auto()
    UNEVEN_SPACES = auto()
    WORD_FILE = auto()
    FAR_CELL = auto()
    IMPOSSIBLE_DATE = auto()
    LOST_ZEROS = auto()
    BINARY_WORKBOOK = auto()
    UNTITLED_TALLY = auto()
    # These are questions, which a correction answers.
    WHICH_IS_HEADS = auto()
    WHICH_LAYOUT = auto()
    STRAY_TOSSES = auto()


class Problem(Enum):
    """Why one sequence was left out."""

    DAMAGED = auto()
    MISTYPED = auto()
    NOT_A_TOSS = auto()
    MIXED = auto()
    MAY_BE_A_TOTAL = auto()
    LONG_NAME = auto()
    ON_ANOTHER_SHEET = auto()
    NO_TOSSES = auto()


class Doubt(Enum):
    """Something that was read, but deserves a look."""

    GARBLED = auto()
    ROUNDED = auto()
    JOINED = auto()
    GAP = auto()
    INITIAL_OR_TOSS = auto()
    UNKNOWN_ANSWER = auto()
    YES_MEANS_REAL = auto()
    COPY = auto()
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

    @property
    def problems(self) -> list[SheetNote]:
        return [note for note in self if isinstance(note.cause, Problem)]

    def __iter__(self) -> Iterator[SheetNote]:
        """The gravest first."""
        return (self.first[cause] for cause in (*Problem, *Doubt) if cause in self.first)


class Area(NamedTuple):
    """A rectangle of cells, by the numbers of its lines and the places of its columns."""

    lines: range
    columns: range


@dataclass(frozen=True)
class Corrections:
    """What the teacher has decided. The rest is worked out from the file.

    `areas` are the cells that hold the tosses. `cells` gives new text by line number and column. `heads` is the digit
    for heads. `compare` asks for every layout to choose from. `elsewhere` is for the sheets that are not shown.
    """

    encoding: str | None = None
    sheet: str | None = None
    layout: Layout | None = None
    compare: bool = False
    areas: tuple[Area, ...] = ()
    roles: Mapping[int, Role] = field(default_factory=dict)
    cells: Mapping[tuple[int, int], str] = field(default_factory=dict)
    real_phrase: str | None = None
    heads: str | None = None
    all_sheets: bool | None = None
    elsewhere: Mapping[str, "Corrections"] = field(default_factory=dict)


class StandIns(NamedTuple):
    """Names for sequences that have none. {number} is the line or the column."""

    line: str = ""
    column: str = ""
    everything: str = ""
