"""Reads the tosses in a stretch of cells, and refuses what is unclear."""

import re
from collections.abc import Iterable, Iterator

from coin_games_gui.classroom.reading.facts import Doubt, Problem, SheetNote, SheetNotes
from coin_games_gui.classroom.reading.spelling import (
    LONG,
    SHORT,
    WHOLE,
    WORD,
    Alphabet,
    Spelling,
    damage_in,
    is_missing,
)
from coin_games_gui.classroom.reading.vocabulary import answer_in

_ROUNDED = re.compile("1[01]{14}0{3,}")
_WORDS_A_SLICE = 500


class Gathered:
    """One sequence so far. After a `problem` it takes no more, and is left out."""

    def __init__(self, name: str, real: bool | None, spelling: Spelling, notes: SheetNotes) -> None:
        self.name, self.real = name, real
        self.count = 0
        self.problem: SheetNote | None = None
        self._spelling, self._notes = spelling, notes
        self._sides: list[str] = []
        self._alphabet: Alphabet | None = None
        self._gap: SheetNote | None = None
        self._answer: SheetNote | None = None
        self._longer: list[SheetNote] = []
        self._longer_count = 0
        self._long_cells = 0
        self._last_cell: tuple[int, SheetNote] | None = None

    def take(self, cells: Iterable[tuple[int, str]], line: int) -> Iterator[None]:
        """Each cell comes with its column. Yields now and then, as one line may hold a million tosses."""
        for column, cell in cells:
            if self.problem:
                return
            if is_missing(cell):
                self._gap = self._gap or SheetNote(Doubt.GAP, line, column=column)
                continue
            before = self.count
            if len(cell) > SHORT and (damage := damage_in(cell)):
                self.problem = SheetNote(Problem.DAMAGED, line, damage, column)
                return
            for word in (cell,) if cell.isalnum() else (found[0] for found in WORD.finditer(cell)):
                self._take_word(word, line, column)
                if self.problem:
                    return
                if len(self._sides) % _WORDS_A_SLICE == 0:
                    yield
            self._long_cells += self.count - before > LONG
            if self._long_cells == 1 and self.count > before:
                self._last_cell = self.count - before, SheetNote(Problem.MAY_BE_A_TOTAL, line, cell, column)

    def _take_word(self, word: str, line: int, column: int) -> None:
        tosses = self._spelling.word(word)
        if tosses is None:
            if is_missing(word):
                self._gap = self._gap or SheetNote(Doubt.GAP, line, column=column)
            elif self._sides and not self._answer and answer_in(word) is not None:
                self._answer = SheetNote(Problem.NOT_A_TOSS, line, word, column)
            else:
                self.problem = self._spelling.fault_in(word, line, column)
            return
        if self._answer or self._alphabet not in (None, tosses.alphabet):
            self.problem = self._answer or SheetNote(Problem.MIXED, line, word, column)
            return
        if self._gap:
            self._notes.add(self._gap)
        self._gap, self._alphabet = None, tosses.alphabet
        self._sides.append(tosses.sides)
        self.count += len(tosses.sides)
        if len(tosses.sides) > 1:
            self._longer_count += 1
            if len(self._longer) < 2:
                self._longer.append(SheetNote(Problem.MAY_BE_A_TOTAL, line, word, column))
            if _ROUNDED.fullmatch(word):
                self._notes.add(SheetNote(Doubt.ROUNDED, line, word, column))

    def end(self, one_line: bool) -> str:
        """The tosses; or none, with a `problem` if there were any."""
        if self._answer and self.real is None:
            self.real = answer_in(self._answer.text)
        if one_line:
            stands_out = self._longer_count == 1 and len(self._sides) > LONG
        else:
            stands_out = 0 < self._longer_count * 2 < len(self._sides)
        if not self.problem and stands_out:
            self.problem = self._longer[0]
        if not self.problem and one_line and self._long_cells == 1 and self._last_cell and self._last_cell[0] <= SHORT:
            self.problem = self._last_cell[1]
        if one_line and len(self._sides) == 2 and min(map(len, self._sides)) >= WHOLE:
            self._notes.add(self._longer[1]._replace(cause=Doubt.JOINED))
        return "" if self.problem else "".join(self._sides)
