"""The pieces that a kind of machine is built from, and every rule that they make."""

from dataclasses import dataclass
from functools import cache, cached_property
from math import lcm

from coin_games_gui.machines.engine.rule import QUIRKS, THROWS, Case, MachineRule, Piece, Question, Source

# A liar tells the truth at least this many times between two lies.
TRUTHS_BETWEEN_LIES = 4


@dataclass(frozen=True, eq=False)
class Toolbox:
    """Its rules are numbered, so that any set of them is one integer with a bit for each."""

    questions: tuple[Question, ...]
    pieces: tuple[Piece, ...]
    has_quirk: bool = False
    lies: bool = False

    @cached_property
    def warm_up(self) -> int:
        """The first rounds, in which a rule has nothing to look back at and the machine throws as it likes."""
        looks_far = Question.REPEATED in self.questions or any(each.source is Source.EARLIER for each in self.pieces)
        return 1 + looks_far

    @cached_property
    def period(self) -> int:
        return lcm(*(question.period for question in self.questions))

    @cached_property
    def size(self) -> int:
        return self._plain_size * (len(QUIRKS) if self.has_quirk else 1)

    @cached_property
    def everything(self) -> int:
        return (1 << self.size) - 1

    def rule(self, number: int) -> MachineRule:
        quirk, number = divmod(number, self._plain_size)
        for question in self.questions:
            if number < self._size_of(question):
                break
            number -= self._size_of(question)
        count = len(self.pieces)
        actions = tuple(self.pieces[number // count**answer % count] for answer in range(question.answers))
        return MachineRule(question, actions, QUIRKS[quirk] if self.has_quirk else None)

    def number(self, rule: MachineRule) -> int:
        """Raises ValueError for a rule that these pieces do not make."""
        if len(rule.actions) != rule.question.answers or (rule.quirk is not None) != self.has_quirk:
            raise ValueError(f"Not a whole rule of this kind: {rule}")
        before = sum(map(self._size_of, self.questions[: self.questions.index(rule.question)]))
        within = sum(self.pieces.index(each) * len(self.pieces) ** place for place, each in enumerate(rule.actions))
        return (QUIRKS.index(rule.quirk) if rule.quirk else 0) * self._plain_size + before + within

    def seen(self, case: Case) -> Case:
        """The case without what none of these rules looks at."""
        return Case(case.yours, case.its, case.earlier if self.warm_up > 1 else "", case.phase % self.period)

    def throwing(self, case: Case) -> dict[str, int]:
        """For each throw, the rules that make it in this case."""
        return _throwing(self, case)

    @cached_property
    def _plain_size(self) -> int:
        return sum(map(self._size_of, self.questions))

    def _size_of(self, question: Question) -> int:
        return int(len(self.pieces) ** question.answers)


def _repeated(pattern: int, width: int, times: int) -> int:
    return pattern * ((1 << width * times) - 1) // ((1 << width) - 1)


@cache
def _throwing(toolbox: Toolbox, case: Case) -> dict[str, int]:
    if case != toolbox.seen(case):
        return _throwing(toolbox, toolbox.seen(case))
    count, plain, start = len(toolbox.pieces), dict.fromkeys(THROWS, 0), 0
    made = [piece.throw(case) for piece in toolbox.pieces]
    for question in toolbox.questions:
        # The action for this answer is one digit of the rule's number.
        run, size = count ** question.answer(case), count**question.answers
        for throw in THROWS:
            digits = sum(((1 << run) - 1) << run * place for place, each in enumerate(made) if each == throw)
            plain[throw] |= _repeated(digits, run * count, size // (run * count)) << start
        start += size
    if not toolbox.has_quirk:
        return plain
    whole = (1 << start) - 1
    return {
        throw: sum(
            (whole * (quirk.throw == throw) if quirk.applies(case) else plain[throw]) << start * place
            for place, quirk in enumerate(QUIRKS)
        )
        for throw in THROWS
    }
