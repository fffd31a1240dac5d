"""The player's marks in the notebook."""

from collections.abc import Collection, Iterator, Mapping
from enum import StrEnum
from itertools import product
from types import MappingProxyType
from typing import NamedTuple

from coin_games_gui.machines.engine.rule import THROWS, Case, MachineRule, Piece, Question, Quirk
from coin_games_gui.machines.engine.toolbox import Toolbox, simplest


class Mark(StrEnum):
    PENCILLED = "in"
    CROSSED = "out"


class Guesses(NamedTuple):
    """`question` is the selected one, and marks under the others are kept. A line is an answer to the question.

    Parts of `quirk` may be empty, and `other_quirks` are the exceptions that the player suspects besides it.
    `lies` has the places of the rounds that the player takes for lies.
    """

    toolbox: Toolbox
    question: Question
    marks: Mapping[tuple[Question, int, Piece], Mark] = MappingProxyType({})
    quirk: Quirk = Quirk("", "", "")
    other_quirks: frozenset[Quirk] = frozenset()
    lies: frozenset[int] = frozenset()
    crossed_questions: frozenset[Question] = frozenset()

    @property
    def quirks(self) -> frozenset[Quirk]:
        return self.other_quirks | ({self.quirk} if all(self.quirk) else set())

    def with_quirk_toggled(self, quirk: Quirk) -> "Guesses":
        left = self.quirks ^ {quirk}
        foremost = quirk if quirk in left else min(left, default=Quirk("", "", ""))
        return self._replace(quirk=foremost, other_quirks=left - {foremost})

    @classmethod
    def of_rule(cls, toolbox: Toolbox, rule: MachineRule) -> "Guesses":
        return cls(toolbox, rule.question).with_rule(rule)

    def mark(self, line: int, piece: Piece) -> Mark | None:
        return self.marks.get((self.question, line, piece))

    def pieces(self, line: int) -> list[Piece]:
        """What the player allows on this line: the pencilled pieces, or else those not crossed out. Empty if blank."""
        offered = self.toolbox.offered(self.question, line)
        pencilled = [each for each in offered if self.mark(line, each) is Mark.PENCILLED]
        left = [each for each in offered if self.mark(line, each) is None]
        return pencilled or (left if left != offered else [])

    def with_mark(self, line: int, piece: Piece, mark: Mark | None) -> "Guesses":
        marks = {**self.marks, (self.question, line, simplest(self.question, line, piece)): mark}
        return self._replace(marks={key: each for key, each in marks.items() if each})

    def with_pieces(self, line: int, pieces: Collection[Piece]) -> "Guesses":
        """With just these pieces pencilled on the line. The crosses on other pieces stay."""
        guesses = self
        for each in self.toolbox.offered(self.question, line):
            if self.mark(line, each) is Mark.PENCILLED:
                guesses = guesses.with_mark(line, each, None)
        for each in pieces:
            guesses = guesses.with_mark(line, each, Mark.PENCILLED)
        return guesses

    def with_rule(self, rule: MachineRule) -> "Guesses":
        guesses = self._replace(question=rule.question, quirk=rule.quirk or self.quirk, other_quirks=frozenset())
        for line, piece in enumerate(rule.actions):
            guesses = guesses.with_pieces(line, [piece])
        return guesses

    def expects(self, case: Case) -> str:
        """The throws that the marks allow in this case, under any question that is live. Empty if its line is blank."""
        allowed = {each.throw for each in self.quirks if each.applies(case)}
        if not allowed or len(self.quirks) > 1:
            allowed |= {each.throw(case) for live in self._live() for each in live.pieces(live.question.answer(case))}
        return "".join(throw for throw in THROWS if throw in allowed)

    def _live(self) -> list["Guesses"]:
        """The marks under the selected question, and under each other that is fully marked and not crossed out."""
        others = (self._replace(question=each) for each in self.toolbox.questions if each is not self.question)
        marked = (each for each in others if all(map(each.pieces, range(each.question.answers))))
        return [self, *(each for each in marked if each.question not in self.crossed_questions)]

    def distance_to(self, rule: MachineRule) -> tuple[bool, int]:
        """Whether the rule asks another question, and in how many parts it departs from the marks."""
        if rule.question is not self.question:
            return True, 0
        lines = sum(piece not in self.pieces(line) for line, piece in enumerate(rule.actions))
        return False, lines + (rule.quirk not in self.quirks)

    def unsettled_line(self) -> int | None:
        return next((line for line in range(self.question.answers) if len(self.pieces(line)) != 1), None)

    def live_rules(self) -> Iterator[MachineRule]:
        return (rule for live in self._live() for rule in live.rules())

    def rules(self) -> Iterator[MachineRule]:
        """Every combination of the marks under the selected question. There is none while a part is blank."""
        lines = product(*map(self.pieces, range(self.question.answers)))
        quirks = sorted(self.quirks) if self.toolbox.has_quirk else [None]
        return (MachineRule(self.question, actions, quirk) for actions in lines for quirk in quirks)
