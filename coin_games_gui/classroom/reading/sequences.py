"""Follows a plan through its table. Nothing is guessed here."""

import re
import unicodedata
from collections.abc import Iterator

from coin_games_gui.classroom.reading.cells import Gathered
from coin_games_gui.classroom.reading.entries import LONGEST_NAME, MOST_SEQUENCES, MOST_TOSSES, TossSequence
from coin_games_gui.classroom.reading.facts import (
    Direction,
    Doubt,
    Failure,
    Problem,
    Role,
    SheetError,
    SheetNote,
    SheetNotes,
    StandIns,
    Steps,
    Why,
)
from coin_games_gui.classroom.reading.plan import SheetLayout
from coin_games_gui.classroom.reading.spelling import LONG, is_missing, is_numbered, number_in
from coin_games_gui.classroom.reading.table import SheetLine
from coin_games_gui.classroom.reading.vocabulary import answer_in, kind_named_by, meaning_of_yes, plain, yes_or_no

_MOST_REORDERED = 2000
# A name, an answer, and how often the count of tosses has started again.
_Owner = tuple[str, bool | None, int]


class Collector:
    def __init__(self, plan: SheetLayout, stand_ins: StandIns, notes: SheetNotes) -> None:
        self._plan, self._stand_ins, self._notes = plan, stand_ins, notes
        self._body = plan.lines[plan.top : plan.bottom]
        self._names, self._answers, self._tosses = map(plan.columns, (Role.NAME, Role.ANSWER, Role.TOSSES))
        self._entries: list[TossSequence] = []
        self._column_answers: dict[int, bool] = {}
        self._count = 0

    def collect(self) -> Steps[list[TossSequence]]:
        plan = self._plan
        in_columns = plan.down or plan.direction is Direction.SEVERAL_IN_A_ROW
        for line in (*plan.lines[: plan.top], *plan.lines[plan.bottom :]):
            self._column_answers |= self._answers_in(line) if in_columns else {}
            if line is not plan.header and not (in_columns and self._answers_in(line)):
                self._notes.add(SheetNote(Doubt.SKIPPED, line.number, " ".join(line.cells[:20])))
        if self._tosses:
            yield from self._down() if plan.down else self._across()
        if plan.direction is not Direction.SINGLE or not self._entries:
            return self._entries
        # Joining across a line that was left out would invent a sequence that nobody wrote.
        if any(isinstance(note.cause, Problem) for note in self._notes):
            return []
        return [TossSequence(self._stand_ins.everything, "".join(each.tosses for each in self._entries))]

    def _name_in(self, line: SheetLine) -> str:
        return " ".join(filter(None, map(line.cell, self._names)))

    def _answer_in(self, line: SheetLine) -> bool | None:
        for column in self._answers:
            if is_missing(cell := line.cell(column)):
                continue
            if self._plan.real_phrase:
                return cell == self._plan.real_phrase
            said, ticked, yes = answer_in(cell), yes_or_no(cell), meaning_of_yes(self._plan.title(column))
            if ticked is not None and (said is None or yes is not None):
                if yes is None:
                    self._notes.add(SheetNote(Doubt.YES_MEANS_REAL, line.number, cell, column))
                return ticked == (yes is not False)
            if said is None:
                self._notes.add(SheetNote(Doubt.UNKNOWN_ANSWER, line.number, cell, column))
            return said
        return None

    def _begin(self, name: str, real: bool | None) -> Gathered:
        return Gathered(name, real, self._plan.spelling, self._notes)

    def _end(self, sequence: Gathered, line: int, stand_in: str, one_line: bool, expected: bool = True) -> None:
        tosses, name = sequence.end(one_line), re.sub(r"[\n\t]", " ", unicodedata.normalize("NFC", sequence.name))
        if not tosses:
            if sequence.problem or (name and expected):
                self._notes.add(
                    sequence.problem._replace(owner=name[:LONGEST_NAME])
                    if sequence.problem
                    else SheetNote(Problem.NO_TOSSES, line, name)
                )
            return
        if len(name) > LONGEST_NAME:
            self._notes.add(SheetNote(Doubt.LONG_NAME, line, name))
        if "\ufffd" in name:
            self._notes.add(SheetNote(Doubt.GARBLED, line, name))
        self._entries.append(TossSequence(name[:LONGEST_NAME] or stand_in, tosses, sequence.real))
        self._count += len(tosses)
        if self._count > MOST_TOSSES:
            raise SheetError(Failure.TOO_MANY_TOSSES)
        if len(self._entries) > MOST_SEQUENCES and self._plan.direction is not Direction.SINGLE:
            raise SheetError(Failure.TOO_MANY_SEQUENCES)

    def _in_order(self, columns: list[int]) -> list[int]:
        """Sorting by title puts Toss 10 before Toss 2."""
        titles = [self._plan.title(column) for column in columns[:_MOST_REORDERED]]
        numbers = {
            number: column for column, title in zip(columns, titles, strict=False) if (number := number_in(title))
        }
        if len(numbers) < len(columns) or len(set(map(plain, titles))) > 1 or list(numbers) == sorted(numbers):
            return columns
        if not is_numbered(titles):
            return columns
        self._notes.add(SheetNote(Doubt.REORDERED, self._plan.header.number if self._plan.header else 1))
        return [numbers[number] for number in sorted(numbers)]

    def _parts_of_a_row(self) -> list[tuple[str, list[int]]]:
        """The title and the columns of each sequence."""
        plan = self._plan
        if plan.direction is not Direction.SEVERAL_IN_A_ROW:
            return [("", self._in_order(self._tosses))]
        if len(plan.series) > 1:
            kept = set(self._tosses)
            return [(title, [each for each in columns if each in kept]) for title, columns in plan.series.items()]
        return [(plan.title(column) or str(place), [column]) for place, column in enumerate(self._tosses, 1)]

    def _groups_of_lines(self) -> Iterator[list[SheetLine]]:
        """One line at a time; or, if wrapped, up to the next name, or the next blank line where there are no names."""
        group: list[SheetLine] = []
        for line in self._body:
            if group and self._plan.direction is Direction.WRAPPED:
                name, above = self._name_in(line), self._name_in(group[0])
                begins_a_block = line.after_blank and self._plan.why in (Why.BLOCKS, Why.CHAT)
                if (name == above or not name) and not begins_a_block:
                    just_named = len(group) == 1 and above and not name
                    if not line.after_blank or just_named or (above and not name):
                        group.append(line)
                        continue
            if group:
                yield group
            group = [line]
        if group:
            yield group

    def _across(self) -> Steps[None]:
        parts, done = self._parts_of_a_row(), 0
        for lines in self._groups_of_lines():
            first = lines[0]
            name, real = self._name_in(first), self._answer_in(first)
            stand_in = self._stand_ins.line.format(number=first.number)
            for title, columns in parts:
                whose = name or (stand_in if title and (len(self._body) > 1 or not self._plan.titles) else "")
                named = self._column_answers.get(columns[0], kind_named_by(title)) if title and columns else None
                sequence = self._begin(f"{whose} {title}".strip(), real if named is None else named)
                for line in lines:
                    cells, width = line.cells, len(line.cells)
                    for _ in sequence.take(((each, cells[each]) for each in columns if each < width), line.number):
                        yield done / len(self._body)
                    yield done / len(self._body)
                self._end(sequence, first.number, stand_in, len(lines) == 1, expected=bool(name))
            done += len(lines)

    def _answers_in(self, line: SheetLine) -> dict[int, bool]:
        """A line of answers may stand above or below columns of tosses."""
        cells = {column: cell for column in self._tosses if (cell := line.cell(column))}
        found = {column: real for column, cell in cells.items() if (real := answer_in(cell)) is not None}
        return found if len(found) == len(cells) else {}

    def _lines_by_owner(self) -> Steps[dict[_Owner, list[SheetLine]]]:
        owners: dict[_Owner, list[SheetLine]] = {}
        spellings: dict[str, str] = {}
        counter = None if self._names else self._plan.counter
        typed, name, real, restarts = "", "", None, 0
        for place, line in enumerate(self._body):
            # A name written once stands for the rows below it.
            written, said = self._name_in(line), self._answer_in(line)
            if written not in ("", typed):
                typed, real = written, None
                name = spellings.setdefault(unicodedata.normalize("NFKC", written).casefold().strip(" ."), written)
            real = real if said is None else said
            if counter is not None and place > LONG:
                restarts += all(self._numbers_alike(counter, place + step, step) for step in (0, 1))
            owners.setdefault((name, real, restarts), []).append(line)
            yield place / len(self._body) / 4
        return owners

    def _numbers_alike(self, column: int, place: int, other: int) -> bool:
        return place < len(self._body) and self._body[place].cell(column) == self._body[other].cell(column)

    def _down(self) -> Steps[None]:
        plan, owners = self._plan, (yield from self._lines_by_owner())
        restarted = any(restarts for _, _, restarts in owners)
        done, total = 0, len(self._body) * len(self._tosses)
        for (name, real, restarts), lines in owners.items():
            for column in self._tosses:
                title = plan.title(column) if not name or len(self._tosses) > 1 else ""
                known = self._column_answers.get(column, kind_named_by(title))
                label = f"{title} {restarts + 1}" if restarted else f"{name} {title}"
                sequence = self._begin(label.strip(), real if known is None else known)
                for place, line in enumerate(lines):
                    for _ in sequence.take([(column, line.cell(column))], line.number):
                        yield 0.25 + 0.75 * (done + place) / total
                    if sequence.problem:
                        break
                done += len(lines)
                self._end(sequence, lines[0].number, self._stand_ins.column.format(number=column + 1), one_line=False)
                yield 0.25 + 0.75 * done / total
