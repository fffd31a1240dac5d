"""The pieces that a kind of machine is built from, and every rule that they make."""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from math import lcm

from coin_games_gui.machines.engine.rule import PIECES, QUIRKS, THROWS, Case, MachineRule, Piece, Question, Source

# A liar tells the truth at least this many times between two lies.
TRUTHS_BETWEEN_LIES = 4


@dataclass(frozen=True, eq=False)
class Toolbox:
    """The questions and pieces that one grade of machine may use.

    Its rules are numbered, so that a set of them is one integer with a bit for each. `everything` is the full set.
    """

    questions: tuple[Question, ...]
    pieces: tuple[Piece, ...]
    has_quirk: bool = False
    lies: bool = False

    @cached_property
    def warm_up(self) -> int:
        """How many first rounds the machine throws from its seed, since a rule has too little to look back at."""
        looks_far = Question.REPEATED in self.questions or any(each.source is Source.EARLIER for each in self.pieces)
        return 2 if looks_far else 1

    @cached_property
    def period(self) -> int:
        return lcm(*(question.period for question in self.questions))

    @cached_property
    def size(self) -> int:
        return self._size_without_quirks * (len(QUIRKS) if self.has_quirk else 1)

    @cached_property
    def everything(self) -> int:
        return (1 << self.size) - 1

    def rule(self, number: int) -> MachineRule:
        quirk, number = divmod(number, self._size_without_quirks)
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
        return (QUIRKS.index(rule.quirk) if rule.quirk else 0) * self._size_without_quirks + before + within

    def seen(self, case: Case) -> Case:
        """The case with the parts that these rules ignore blanked out, so that equivalent cases compare equal."""
        return Case(case.yours, case.its, case.earlier if self.warm_up > 1 else "", case.phase % self.period)

    def onward(self, case: Case, its: str) -> tuple[Case, ...]:
        """The next case, as these rules see it, for each throw of the player's."""
        return _onward(self, case, its)

    def offered(self, question: Question, answer: int) -> list[Piece]:
        """The pieces that differ on this line. After a tie, for one, to copy your throw is to repeat its own."""
        return [each for each in self.pieces if simplest(question, answer, each) == each]

    def throwing(self, case: Case) -> dict[str, int]:
        """For each throw, the bit set of the rules that make it in this case."""
        return _throwing(self, case)

    @cached_property
    def _size_without_quirks(self) -> int:
        return sum(map(self._size_of, self.questions))

    def _size_of(self, question: Question) -> int:
        return int(len(self.pieces) ** question.answers)


@cache
def simplest(question: Question, answer: int, piece: Piece) -> Piece:
    """The first of PIECES that always throws as this one does on this line of a rule."""
    cases = [Case(*each) for each in product(THROWS, THROWS, THROWS, range(question.period))]
    line = [case for case in cases if question.answer(case) == answer]
    return next(each for each in PIECES if all(each.throw(case) == piece.throw(case) for case in line))


@cache
def _onward(toolbox: Toolbox, case: Case, its: str) -> tuple[Case, ...]:
    return tuple(toolbox.seen(case.after(yours, its)) for yours in THROWS)


def _repeated(pattern: int, width: int, times: int) -> int:
    """The bit pattern, `width` bits wide, repeated `times` times."""
    return pattern * ((1 << width * times) - 1) // ((1 << width) - 1)


@cache
def _throwing(toolbox: Toolbox, case: Case) -> dict[str, int]:
    if case != toolbox.seen(case):
        return _throwing(toolbox, toolbox.seen(case))
    count, plain, start = len(toolbox.pieces), dict.fromkeys(THROWS, 0), 0
    made = [piece.throw(case) for piece in toolbox.pieces]
    for question in toolbox.questions:
        # In base `count`, a rule's number within its question has one digit for each answer: the piece to use.
        # So the rules that use a given piece for this answer form evenly spaced blocks of `run` bits.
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
            ((whole if quirk.throw == throw else 0) if quirk.applies(case) else plain[throw]) << start * place
            for place, quirk in enumerate(QUIRKS)
        )
        for throw in THROWS
    }
