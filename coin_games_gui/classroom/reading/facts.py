"""What is asked of the reader, and what it says of its work."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from coin_games_gui.classroom.reading.entries import LONGEST_NAME, MOST_PUPILS, MOST_SEQUENCES, MOST_TOSSES

MOST_FILES = 1000
# A million tosses fit in this even one to a row, each with a name and a date.
MOST_MEGABYTES = 50
# A million tosses, and room for their names, headers and figures.
MOST_CELLS = 1_100_000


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
    """Why nothing could be read. The values are the English of `read_sequences`, after the name of the file."""

    UNREADABLE = "could not be read: {detail}"
    NOT_A_TABLE = "is neither text nor a workbook; save it as CSV"
    BROKEN_WORKBOOK = "is not a workbook, or is damaged or locked with a password; save it as CSV"
    BROKEN_ZIP = "is a damaged or locked zip or workbook; unpack it, or save it as CSV"
    FILE_TOO_LARGE = f"is too large: the limit is {MOST_MEGABYTES} MB, unpacked, and {MOST_TOSSES:,} tosses"
    TOO_MANY_FILES = f"holds more than {MOST_FILES:,} files, which is the limit"
    WORKBOOK_TOO_LARGE = f"is too large: the limit is {MOST_TOSSES:,} tosses in {MOST_CELLS:,} cells"
    TOO_MANY_TOSSES = f"has more than {MOST_TOSSES:,} tosses, which is the limit"
    TOO_MANY_SEQUENCES = f"has more than {MOST_SEQUENCES:,} sequences, which is the limit"
    TOO_MANY_PUPILS = f"has more than {MOST_PUPILS} pupils, which is the limit"
    LONG_NAME = f"has a name of more than {LONGEST_NAME} letters on line {{detail}}"
    EMPTY = "is empty"
    NO_TOSSES = "has no tosses; write them as H and T, heads and tails, or 1 and 0"
    ONLY_TOTALS = "holds no sequences, only totals or other numbers; each toss is needed, in order"
    NO_NAMES = "has no names; put them in a column titled Name"
    UNEVEN_SPACES = "has too few tosses on line {detail}, and spaces do not show whose is missing; use commas"
    WORD_FILE = "is a Word file or another text document; copy the table in it and paste it"
    FAR_CELL = "has a stray cell far from the rest, at {detail}; delete it, or copy the table and paste it"
    IMPOSSIBLE_DATE = "has a date or duration out of range in row {detail}; delete that cell, or save it as CSV"
    LOST_ZEROS = "has lost leading zeros, as a spreadsheet took the tosses for numbers; write them as H and T"
    BINARY_WORKBOOK = "is a binary workbook (.xlsb); save it as .xlsx or CSV"
    UNTITLED_TALLY = "has a tally whose titles do not say which side is which; title them Heads and Tails"
    # These are questions, which a correction answers.
    WHICH_IS_HEADS = "has a key that leaves unclear whether 0 or 1 is heads; write it as '0 = heads, 1 = tails'"
    WHICH_LAYOUT = "has an unclear layout: rows, columns or grids could be its sequences; give each a name"
    STRAY_TOSSES = "has tosses on line {detail} that stand apart from the others; move or delete them"


class Problem(Enum):
    """Why one sequence was left out."""

    DAMAGED = "{text!r} is a spreadsheet's damage: it took the tosses for a number and lost some"
    MISTYPED = "{text!r} has {letter!r} at place {place}, which is not a toss"
    NOT_A_TOSS = "{text!r} is not a toss; use H and T, heads and tails, or 1 and 0"
    MIXED = "{text!r} mixes two ways of writing tosses"
    MAY_BE_A_TOTAL = "{text!r} is unlike the tosses beside it, and may be a total"
    LONG_NAME = f"{{text!r}} is a name of more than {LONGEST_NAME} letters"
    ON_ANOTHER_SHEET = "a sequence on the sheet {text!r} is unclear"
    NO_TOSSES = "{text!r} has no tosses"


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
    EMPTY_SHEET = auto()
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
