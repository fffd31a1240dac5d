"""What the models are told each round. Training and play both take their inputs from here."""

from math import sqrt
from typing import Any

from coin_games_gui.opponents.oracle.clues import FAST, SLOW, Clues, tables
from coin_games_gui.opponents.oracle.coin_signs import CoinSigns

_ABOUT_THE_PERSON = [
    *tables("", ",m1,r1,m1 r1,m1 m2,r1 r2,m1 m2 m3,m1 r1 m2 r2"),
    *tables("m1", ",o1,s1,s1 o1,s1 s2,o1 o2,o1 s1 o2,s1 s2 s3"),
    *tables("m1", "s1 s2 s3 s4,s1 s2 s3 s4 s5,o1 s1 o2 s2 o3", [SLOW]),
    *tables("r1", ""),
    *tables("r2", "", [SLOW]),
    *(table for ago in range(2, 9) for table in tables(f"m{ago}", "", [0.9])),
]
# Tables with the roles swapped: they predict the computer's move, as a person who studies it might.
_ABOUT_THE_COMPUTER = [
    *tables("", ",m1", [SLOW, FAST]),
    *tables("", "r1,m1 r1,m1 m2", [SLOW]),
    *tables("m1", ",o1", [SLOW]),
]
_RECORD_DECAYS = (0.85, 0.98, 0.995)
# Cap the round count at about the longest seen in training, so that the input stays in range.
_MOST_ROUNDS_IN_TRAINING = 300


class Inputs:
    """Moves are given as steps from the person's last move, so that no move is special.

    `evidence[step - 1][clue]` is how far a clue favours that step over staying. `records` says how well
    each clue has been doing over three spans of time, and `hits` how it did in the round just played.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self.person = Clues(size, _ABOUT_THE_PERSON)
        self.computer = Clues(size, _ABOUT_THE_COMPUTER)
        self._coin = CoinSigns() if size == 2 else None
        self.last_move = self.rounds = self.rounds_in_match = 0
        self._marks = [0.0] * (3 * size)
        self.evidence = self._collect_evidence()
        self.hits = [0.0] * len(self.evidence[0])
        self.records = [self.hits for _ in _RECORD_DECAYS]

    @property
    def last_round(self) -> list[float]:
        """The round just played, then two inputs that shrink with the rounds played: in all, and in this match."""
        newness = [1 / sqrt(1 + min(self.rounds, _MOST_ROUNDS_IN_TRAINING)), 1 / (1 + self.rounds_in_match)]
        return [*(self._coin.marks() if self._coin else self._marks), *newness]

    def step_to(self, move: int) -> int:
        return (move - self.last_move) % self._size

    def observe(self, move: int, reply: int) -> None:
        size, step = self._size, self.step_to(move)
        chosen = self.evidence[step - 1] if step else [0.0] * len(self.hits)
        totals = map(sum, zip(*self.evidence, strict=True))
        self.hits = [value - total / size for value, total in zip(chosen, totals, strict=True)]
        self.records = [
            [old * decay + hit * weight for old, hit in zip(record, self.hits, strict=True)]
            for record, decay in zip(self.records, _RECORD_DECAYS, strict=True)
            for weight in [sqrt(1 - decay) / 2]
        ]
        facts = (step if self.rounds else -1, (reply - move) % size, move)
        self._marks = [float(fact == value) for fact in facts for value in range(size)]
        self.person.observe(move, reply)
        self.computer.observe(reply, move)
        if self._coin:
            self._coin.observe(move, reply)
        self.last_move, self.rounds, self.rounds_in_match = move, self.rounds + 1, self.rounds_in_match + 1
        self.evidence = self._collect_evidence()

    def start_match(self) -> None:
        """Keep the counts. With a coin, forget the latest rounds, since people start each match afresh."""
        self.rounds_in_match = 0
        if self._coin:
            for part in (self._coin, self.person, self.computer):
                part.drop_context()
            self.last_move, self.hits = 0, [0.0] * len(self.hits)
            self.evidence = self._collect_evidence()

    def saved(self) -> list[Any]:
        parts = [self.person.saved(), self.computer.saved(), self._coin.tree.saved() if self._coin else None]
        return [*parts, self.last_move, self.rounds, self._marks, self.hits, self.records]

    def load(self, saved: list[Any]) -> None:
        person, computer, tree, self.last_move, self.rounds, self._marks, self.hits, self.records = saved
        self.person.load(person)
        self.computer.load(computer)
        if self._coin:
            self._coin.tree.load(tree)
        self.evidence = self._collect_evidence()

    def _collect_evidence(self) -> list[list[float]]:
        size, last = self._size, self.last_move
        # A person who expects the computer to play move m answers with m + 1, so its clues are shifted by one.
        sides = ((self.person.evidence, last), (self.computer.evidence, last - 1))
        evidence = [
            [each[(stay + step) % size] - each[stay] for clues, stay in sides for each in clues]
            for step in range(1, size)
        ]
        if self._coin:
            evidence[0] += self._coin.signs()
        return evidence
