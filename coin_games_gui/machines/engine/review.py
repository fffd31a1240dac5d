"""What each of a player's throws did to the standing rules, and where another throw would have been quicker."""

from enum import Enum, auto
from typing import NamedTuple

from coin_games_gui.machines.engine.attempt import Attempt
from coin_games_gui.machines.engine.machine import case_after
from coin_games_gui.machines.engine.rule import THROWS, Case, MachineRule
from coin_games_gui.machines.engine.solver import is_proved, suspects_after
from coin_games_gui.machines.engine.standing import HANDFUL, misfits_of, standing_rules
from coin_games_gui.machines.engine.steering import careful_throws, shortest_route, throws_needed

# A quicker way is looked for only this many throws ahead.
_HORIZON = 8


class Worth(Enum):
    NARROWED = auto()
    MAYBE_LIE = auto()  # the rules disagreed, but those that missed can put it down to a lie
    STEERED = auto()  # no rule fell, but the throw was on a shortest way to a test
    WAITED = auto()  # no rule fell, and no throw led to a test sooner than another
    NOTHING = auto()
    SPARE = auto()  # the rule was proved already


class Shortcut(NamedTuple):
    """These throws, and then any one, prove the rule by round `proved_by`. `test` is the first that they make."""

    throws: str
    test: Case
    proved_by: int


class ThrowReview:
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

    def lies_needed(self, rule: MachineRule, played: int) -> list[int]:
        """The places of the rounds so far that must be lies if this rule is the true one."""
        return [each.place for each in misfits_of(rule, self._machine.toolbox, self.attempt.rounds[:played])]

    def worth(self, place: int) -> Worth:
        suspects = self._before[place]
        if is_proved(self._machine, suspects):
            return Worth.SPARE
        if self._before[place + 1].rules != suspects.rules:
            return Worth.NARROWED
        if place < self._machine.toolbox.warm_up:
            return Worth.WAITED
        if len(suspects.expect(self.case(place))) > 1:
            return Worth.MAYBE_LIE
        if self.chose_well(place):
            return Worth.STEERED
        return Worth.WAITED if self._careful(place) == THROWS else Worth.NOTHING

    def chose_well(self, place: int) -> bool:
        """Whether the throw headed for the nearest test, where some other throw did not."""
        return self.attempt.rounds[place].move in self._careful(place) != THROWS

    def shortcut(self, place: int) -> Shortcut | None:
        """Careful throws from this round on, if they give an earlier proof than the player's throw did.

        A careful throw is never faulted, since only luck or hindsight could have done better.
        """
        if self.attempt.rounds[place].move in self._careful(place) or self.proved_after == place + 1:
            return None
        way = self.careful_way(place)
        return way if way and way.proved_by < (self.proved_after or way.proved_by + 1) else None

    def test_further_on(self, place: int) -> Case | None:
        """The test for which a careful throw was heading, if it takes more throws than that one to reach."""
        route = self.worth(place) is Worth.STEERED and shortest_route(self._before[place + 1], self.case(place + 1))
        return route.test if route and route.throws else None

    def careful_way(self, played: int) -> Shortcut | None:
        """How a careful player goes on after this many rounds. None if that takes long, or the rule is proved."""
        suspects, case, throws, test = self._before[played], self.case(played), "", None
        if is_proved(self._machine, suspects):
            return None
        for place in range(played, played + _HORIZON):
            its, careful = self._machine.throw_in(case, place), careful_throws(suspects, case)
            if throws and test is None and len(suspects.expect(case)) > 1:
                test = case
            if is_proved(self._machine, suspects := suspects.after(case, its)):
                return Shortcut(throws, test or case, place + 1)
            needs = {
                each: throws_needed(self._machine, suspects, case.after(each, its), place + 1, _HORIZON)
                for each in careful
            }
            yours = min(careful, key=needs.__getitem__)
            throws, case = throws + yours, case.after(yours, its)
        return None

    def _careful(self, place: int) -> str:
        return careful_throws(self._before[place], self.case(place))
