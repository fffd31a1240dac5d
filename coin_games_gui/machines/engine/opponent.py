"""A machine behind the interface of the other opponents, as `create_puzzle` returns it."""

from coin_games_gui.machines.engine.dealing import Puzzle
from coin_games_gui.machines.engine.openings import opening_of
from coin_games_gui.machines.engine.solver import is_proved, suspects_after
from coin_games_gui.rules.duel import RPS, Round


class PuzzleOpponent:
    def __init__(self, puzzle: Puzzle) -> None:
        self.code, self._machine = puzzle.code, puzzle.machine
        self._rounds: list[Round] = []

    @property
    def opening(self) -> str:
        """The throws that a player finds already made. A program starts at round 1, and may observe them itself."""
        return opening_of(self._machine).throws

    @property
    def par(self) -> int:
        """In rounds, those of the opening among them."""
        return len(self.opening) + opening_of(self._machine).par

    @property
    def proved(self) -> bool:
        """Whether the rounds observed so far leave only rules that behave as the machine's does."""
        return is_proved(self._machine, suspects_after(self._rounds, self._machine.toolbox))

    def move(self) -> str:
        return self._machine.throw(self._rounds)

    def observe(self, human: str, shown: str) -> None:
        self._rounds.append(RPS.judge(RPS.checked(human), RPS.checked(shown)))
