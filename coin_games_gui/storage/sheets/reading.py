"""What is asked of the reader, and what it gives back."""

from dataclasses import dataclass, field
from typing import NamedTuple

MOST_SEQUENCES = 1000
MOST_TOSSES = 1_000_000
ROWS, COLUMNS, SINGLE = "rows", "columns", "single"


class SheetError(Exception):
    """The input cannot be read at all; the message says why."""


class Unclear(Exception):
    """One student's tosses cannot be read; the message says why."""


def too_many_tosses() -> SheetError:
    return SheetError(f"That is more than {MOST_TOSSES:,} tosses, which is the limit.")


def check_sequence_count(count: int) -> None:
    if count > MOST_SEQUENCES:
        raise SheetError(f"That is more than {MOST_SEQUENCES:,} sequences, which is the limit.")


class Layout(NamedTuple):
    """None leaves a question to the reader. `names` is whether each line begins with a name or number."""

    direction: str | None = None
    header: bool | None = None
    names: bool | None = None


class Student(NamedTuple):
    name: str
    tosses: str


class Remark(NamedTuple):
    line: int
    text: str
    left_out: bool = False

    def __str__(self) -> str:
        return f"Line {self.line}{', left out' if self.left_out else ''}: {self.text}"


@dataclass
class Reading:
    layout: Layout = field(default_factory=Layout)
    students: list[Student] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    tosses: int = 0

    def add(self, name: str, tosses: str) -> None:
        self.students.append(Student(name, tosses))
        self.tosses += len(tosses)
        if self.layout.direction != SINGLE:
            check_sequence_count(len(self.students))
        if self.tosses > MOST_TOSSES:
            raise too_many_tosses()
