"""What each of a player's throws did to the standing rules, and where another throw would have been quicker."""

from enum import Enum, auto
from typing import NamedTuple

from coin_games_gui.machines.engine.attempt import Attempt
from coin_games_gui.machines.engine.machine import case_after
from coin_games_gui.machines.engine.rule import THROWS, Case, MachineRule
from coin_games_gui.machines.engine.solver import Suspects, is_proved, suspects_after
from coin_games_gui.machines.engine.standing import HANDFUL, standing_rules
from coin_games_gui.machines.engine.steering import careful_throws, shortest_route, throws_needed

# A quicker way is looked for only this many throws ahead.
_HORIZON = 7


class Worth(Enum):
    NARROWED = auto()
    MAYBE_LIE = auto()  # the rules disagreed, but those that missed can put it down to a lie
    STEERED = auto()  # no rule fell, but the throw was on a shortest way to a test
    WAITED = auto()  # no rule fell, and no throw led to a test sooner than another
    NOTHING = auto()
    SPARE = auto()  # the rule was proved already


class Shortcut(NamedTuple):
    """These throws lead to `test`, unless the machine lies. Careful play then proves the rule by round `proved_by`."""

    throws: str
    test: Case
    proved_by: int


class Review:
    """`rules` are those that stood before round `first`, from 0: after the opening, or once only a handful did.

    A `place` is a round's, from 0. `rules` is empty if more than a handful stood to the end.
    """

    def __init__(self, attempt: Attempt) -> None:
        self.attempt, self._machine = attempt, attempt.puzzle.machine
        toolbox, rounds = self._machine.toolbox, attempt.rounds
        self._before = [suspects_after([], toolbox)]
        for place, played in enumerate(rounds):
            last = self._before[-1]
            self._before.append(last.after(self.case(place), played.reply) if place >= toolbox.warm_up else last)
        self.first, self.rules = len(rounds), dict[MachineRule, int]()
        for place in range(max(len(attempt.opening.throws), toolbox.warm_up), len(rounds) + 1):
            if len(rules := standing_rules(self._before[place], rounds[:place], attempt.solution)) <= HANDFUL:
                self.first, self.rules = place, rules
                break
        proofs = (played for played, each in enumerate(self._before) if is_proved(self._machine, each))
        self.proved_after = next(proofs, None)

    @property
    def places(self) -> range:
        """The rounds to step through. If play ended short of a proof, the round that was to come is the last."""
        played = len(self.attempt.rounds)
        return range(self.first, played + (self.proved_after is None or self.first == played))

    def case(self, place: int) -> Case:
        return case_after(self.attempt.rounds, place)

    def standing(self, played: int) -> list[MachineRule]:
        """Those of `rules` that still stood after this many rounds."""
        return [rule for rule, alike in self.rules.items() if self._before[played].rules & alike]

    def narrowed(self, place: int) -> bool:
        return self._before[place + 1].rules != self._before[place].rules

    def worth(self, place: int) -> Worth:
        suspects, case = self._before[place], self.case(place)
        if is_proved(self._machine, suspects):
            return Worth.SPARE
        if self.narrowed(place):
            return Worth.NARROWED
        if len(suspects.expect(case)) > 1:
            return Worth.MAYBE_LIE
        if (careful := careful_throws(suspects, case)) == THROWS:
            return Worth.WAITED
        return Worth.STEERED if self.attempt.rounds[place].move in careful else Worth.NOTHING

    def shortcut(self, place: int) -> Shortcut | None:
        """A throw in this round that leads to a test sooner than the player's did, and so to an earlier proof.

        A careful throw is never faulted, since only luck or hindsight could have done better.
        """
        left, played = self._before[place + 1], self.attempt.rounds[place]
        if is_proved(self._machine, left) or played.move in careful_throws(self._before[place], self.case(place)):
            return None
        ways = {
            yours: self._way(yours, left, self.case(place).after(yours, played.reply), place + 1) for yours in THROWS
        }
        own = ways[played.move]
        to_beat = min(own.proved_by, self.proved_after or own.proved_by)
        quicker = [each for each in ways.values() if len(each.throws) < len(own.throws) and each.proved_by < to_beat]
        return min(quicker, key=lambda each: each.proved_by, default=None)

    def test_further_on(self, place: int) -> Case | None:
        """The test for which a careful throw was heading, if it takes more throws than that one to reach."""
        route = self.worth(place) is Worth.STEERED and shortest_route(self._before[place + 1], self.case(place + 1))
        return route.test if route and route.throws else None

    def way_from_end(self) -> Shortcut | None:
        """How play could have gone on, if it ended short of a proof. It has no throws if the next round was a test."""
        played = len(self.attempt.rounds)
        if self.proved_after:
            return None
        way = self._way("", self._before[played], self.case(played), played)
        return way if way.proved_by <= played + _HORIZON else None

    def _way(self, first: str, left: Suspects, case: Case, played: int) -> Shortcut:
        """The way on from `case`, to which the throw `first` led."""
        route = shortest_route(left, case)
        assert route is not None
        return Shortcut(
            first + route.throws, route.test, played + throws_needed(self._machine, left, case, played, _HORIZON)
        )
