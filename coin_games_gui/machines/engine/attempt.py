"""A player's attempt at a puzzle. Its whole state can be rebuilt from the list of their actions."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import reduce

from coin_games_gui.machines.engine.dealing import Puzzle
from coin_games_gui.machines.engine.guesses import Guesses
from coin_games_gui.machines.engine.rule import THROWS, MachineRule
from coin_games_gui.machines.engine.solver import Refutation, all_cases, refute
from coin_games_gui.rules.duel import RPS, Round

# Rounds added to the score for a wrong call or a hint. Testing a case costs less, so guessing never pays.
PENALTY = 5
GIVE_UP = "give-up"
# A hint reveals one part of the rule: the question, the quirk, or (from 0 up) the action for that answer.
QUESTION_HINT, QUIRK_HINT = -1, -2


class PuzzleEnding(Enum):
    CRACKED = auto()
    GIVEN_UP = auto()


@dataclass(frozen=True)
class Attempt:
    """`actions` are throws, "call NUMBER" (naming a rule), "hint PART" and GIVE_UP.

    `refutation` shows why the latest wrong call was wrong.
    """

    puzzle: Puzzle
    actions: tuple[str, ...] = ()
    rounds: tuple[Round, ...] = ()
    wrong_calls: tuple[MachineRule, ...] = ()
    hints: tuple[int, ...] = ()
    refutation: Refutation | None = None
    right_call: MachineRule | None = None
    ending: PuzzleEnding | None = None

    @property
    def penalty(self) -> int:
        return PENALTY * (len(self.wrong_calls) + len(self.hints))

    @property
    def score(self) -> int:
        return len(self.rounds) + self.penalty

    @property
    def stars_in_reach(self) -> int:
        over = self.score - self.puzzle.par
        return 3 if over <= 0 and not self.penalty else 2 if over <= PENALTY else 1

    @property
    def stars(self) -> int:
        return self.stars_in_reach if self.ending is PuzzleEnding.CRACKED else 0

    def after(self, action: str) -> "Attempt":
        """Raises ValueError or LookupError for an invalid action."""
        if self.ending:
            return self
        machine, done = self.puzzle.machine, replace(self, actions=(*self.actions, action))
        match action.split():
            case [throw] if throw in tuple(THROWS):
                return replace(done, rounds=(*self.rounds, RPS.judge(throw, machine.throw(self.rounds))))
            case ["call", number]:
                called = machine.toolbox.rule(int(number))
                if refutation := refute(machine, called, self.rounds):
                    return replace(done, wrong_calls=(*self.wrong_calls, called), refutation=refutation)
                return replace(done, refutation=None, right_call=called, ending=PuzzleEnding.CRACKED)
            case ["hint", part] if int(part) in self._parts():
                return replace(done, hints=(*self.hints, int(part)))
            case [word] if word == GIVE_UP:
                return replace(done, refutation=None, ending=PuzzleEnding.GIVEN_UP)
        raise ValueError(f"Not an action: {action!r}")

    def after_all(self, actions: Iterable[str]) -> "Attempt":
        return reduce(Attempt.after, actions, self)

    def next_hint(self, guesses: Guesses) -> int | None:
        """The part to reveal next: the question if they have it wrong, else preferably one they lack or have wrong."""
        rule, cases = self.puzzle.machine.rule, all_cases(self.puzzle.machine)
        if guesses.question is not rule.question and not self.hints:
            return QUESTION_HINT

        def known(part: int) -> bool:
            if part == QUIRK_HINT:
                return guesses.quirk == rule.quirk
            guess, own = guesses.action(rule.question, part), (c for c in cases if rule.question.answer(c) == part)
            return guess is not None and all(guess.throw(case) == rule.actions[part].throw(case) for case in own)

        left = [part for part in self._parts() if part != QUESTION_HINT and part not in self.hints]
        return min(left, key=known, default=None)

    def with_hints(self, guesses: Guesses) -> Guesses:
        """The guesses, overwritten by the parts that hints revealed, or by the whole rule once the attempt is over."""
        rule = self.puzzle.machine.rule
        for part in self.told:
            if part == QUIRK_HINT and rule.quirk:
                guesses = guesses._replace(quirk=rule.quirk)
            elif part >= 0:
                guesses = guesses.with_action(rule.question, part, rule.actions[part])
        return guesses._replace(question=rule.question) if self.told else guesses

    @property
    def told(self) -> tuple[int, ...]:
        return self._parts() if self.ending else self.hints

    def _parts(self) -> tuple[int, ...]:
        rule = self.puzzle.machine.rule
        return QUESTION_HINT, *range(len(rule.actions)), *([QUIRK_HINT] if rule.quirk else [])
