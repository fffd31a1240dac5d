"""A machine at play."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from coin_games_gui.machines.engine.rule import PHASES, THROWS, Case, MachineRule
from coin_games_gui.machines.engine.toolbox import TRUTHS_BETWEEN_LIES, Toolbox
from coin_games_gui.rules.duel import RPS, Round

_SPREAD_OF_LIES = 3


def hashed(*subject: object) -> int:
    """A pseudo-random number that is the same in every process and Python version, which `random` does not promise."""
    return int.from_bytes(hashlib.sha256("/".join(map(str, subject)).encode()).digest()[:8])


def case_after(rounds: Sequence[Round], played: int) -> Case:
    """The case after the first `played` rounds. `played` must be at least 1."""
    last = rounds[played - 1]
    return Case(last.move, last.reply, rounds[max(0, played - 2)].move, played % PHASES)


class Observation(NamedTuple):
    """In the round at `place`, from 0, the machine met this case and threw `throw`."""

    place: int
    case: Case
    throw: str


def evidence_in(rounds: Sequence[Round], toolbox: Toolbox) -> list[Observation]:
    places = range(toolbox.warm_up, len(rounds))
    return [Observation(place, case_after(rounds, place), rounds[place].reply) for place in places]


@dataclass(frozen=True)
class Machine:
    """`seed` fixes the throws of the warm-up, and a liar's lies."""

    toolbox: Toolbox
    rule: MachineRule
    seed: str

    def throw(self, rounds: Sequence[Round]) -> str:
        played = len(rounds)
        if played < self.toolbox.warm_up:
            return THROWS[hashed(self.seed, "warm-up", played) % 3]
        return self.throw_in(case_after(rounds, played), played)

    def throw_in(self, case: Case, played: int) -> str:
        """Its throw after the warm-up, when `played` rounds have led to this case."""
        true = self.rule.throw(case)
        return RPS.shifted(true, 1 + hashed(self.seed, "lie", played) % 2) if self.lies_at(played) else true

    def lies_at(self, place: int) -> bool:
        return self.toolbox.lies and next(each for each in self._lies() if each >= place) == place

    def play(self, throws: str) -> list[Round]:
        rounds: list[Round] = []
        for throw in throws:
            rounds.append(RPS.judge(throw, self.throw(rounds)))
        return rounds

    def _lies(self) -> Iterator[int]:
        place = self.toolbox.warm_up + 1
        for told in count():
            place += hashed(self.seed, "gap", told) % _SPREAD_OF_LIES
            yield place
            place += TRUTHS_BETWEEN_LIES + 1
