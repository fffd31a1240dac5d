"""A player's attempt at a puzzle. Its whole state can be rebuilt from the opening and the list of their actions."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, reduce
from itertools import takewhile

from coin_games_gui.machines.engine.dealing import Puzzle
from coin_games_gui.machines.engine.guesses import Guesses
from coin_games_gui.machines.engine.machine import case_after
from coin_games_gui.machines.engine.openings import Opening
from coin_games_gui.machines.engine.rule import THROWS, Case, MachineRule, Question
from coin_games_gui.machines.engine.solver import Suspects, suspects_after
from coin_games_gui.machines.engine.standing import HANDFUL, FailedCall, objection_to, standing_rules
from coin_games_gui.rules.duel import RPS, Round

HINT, GIVE_UP = "hint", "give-up"
MOST_HINTS = 3
# An attempt with no opening was begun in version 1, and keeps its scoring: a slip counts as this many throws.
_THROWS_PER_SLIP = 5


def line_hint(question: Question, line: int) -> str:
    return f"{HINT} {question}/{line}"


class PuzzleEnding(Enum):
    CRACKED = auto()
    GIVEN_UP = auto()


@dataclass(frozen=True)
class Attempt:
    """`actions` are throws, "prove NUMBER" (the call of a rule), "hint WHAT" and GIVE_UP.

    "guessed" is a right call from version 1, which asked for no proof. `proved` is the call that succeeded.
    """

    puzzle: Puzzle
    opening: Opening
    rounds: tuple[Round, ...]
    actions: tuple[str, ...] = ()
    failed_calls: tuple[FailedCall, ...] = ()
    proved: MachineRule | None = None
    ending: PuzzleEnding | None = None

    @classmethod
    def begun(cls, puzzle: Puzzle, opening: Opening) -> "Attempt":
        return cls(puzzle, opening, tuple(puzzle.machine.play(opening.throws)))

    @property
    def throws(self) -> int:
        """How many the player has made, which leaves out the opening."""
        return len(self.rounds) - len(self.opening.throws)

    @property
    def hints(self) -> int:
        return sum(each.startswith(HINT) for each in self.actions)

    @property
    def since_last_throw(self) -> list[str]:
        """The latest actions, back to the last throw."""
        return list(takewhile(lambda action: action not in tuple(THROWS), reversed(self.actions)))

    @cached_property
    def suspects(self) -> Suspects:
        return suspects_after(self.rounds, self.puzzle.machine.toolbox)

    @property
    def rules_at_start(self) -> int | None:
        """How many rules fitted the opening. None if it was more than a handful."""
        rounds = self.rounds[: len(self.opening.throws)]
        count = len(standing_rules(suspects_after(rounds, self.puzzle.machine.toolbox), rounds))
        return count if count <= HANDFUL else None

    @property
    def rule(self) -> MachineRule:
        """The machine's rule, in the player's own wording once they have proved it."""
        return self.proved or self.puzzle.machine.rule

    @property
    def solution(self) -> Guesses:
        """The notebook's marks for the rule, and for the lies."""
        lies = frozenset(filter(self.puzzle.machine.lies_at, range(len(self.rounds))))
        return Guesses.of_rule(self.puzzle.machine.toolbox, self.rule)._replace(lies=lies)

    @property
    def coming_case(self) -> Case | None:
        """What the rule will look at in the next round. None if too few have been played, or none follows."""
        warmed_up = len(self.rounds) >= self.puzzle.machine.toolbox.warm_up
        return case_after(self.rounds, len(self.rounds)) if warmed_up and not self.ending else None

    @property
    def was_given_away(self) -> bool:
        """A hint can settle a whole line, so a rule with only two lines is given away sooner."""
        told = (all(line_hint(each, line) in self.actions for line in range(each.answers)) for each in Question)
        return self.hints >= MOST_HINTS or any(told)

    @property
    def stars_in_reach(self) -> int:
        par, slips = self.opening.par, len(self.failed_calls) + self.hints
        if not self.opening.throws:
            over = self.throws + _THROWS_PER_SLIP * slips - par
            return 3 if over <= 0 and not slips else 2 if over <= _THROWS_PER_SLIP else 1
        return 0 if self.was_given_away else max(1, 3 - slips - (self.throws > par) - (self.throws > 2 * par))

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
            case ["prove", number]:
                called = machine.toolbox.rule(int(number))
                if failure := objection_to(called, machine.toolbox, self.rounds):
                    return replace(done, failed_calls=(*self.failed_calls, failure))
                return replace(done, proved=called, ending=PuzzleEnding.CRACKED)
            case ["guessed"]:
                return replace(done, ending=PuzzleEnding.CRACKED)
            case [word, *_] if word == HINT:
                return done
            case [word] if word == GIVE_UP:
                return replace(done, ending=PuzzleEnding.GIVEN_UP)
        raise ValueError(f"Not an action: {action!r}")

    def after_all(self, actions: Iterable[str]) -> "Attempt":
        return reduce(Attempt.after, actions, self)
