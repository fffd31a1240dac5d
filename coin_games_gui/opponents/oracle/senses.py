"""What the models are told each round. Training and play both take their inputs from here."""

from math import sqrt

from coin_games_gui.opponents.oracle.clues import FAST, SLOW, Clues, Evidence, tables

_ABOUT_THE_PERSON = [
    *tables("", ",m1,r1,m1 r1,m1 m2,r1 r2,m1 m2 m3,m1 r1 m2 r2"),
    *tables("m1", ",o1,s1,s1 o1,s1 s2,o1 o2,o1 s1 o2,s1 s2 s3"),
    *tables("m1", "s1 s2 s3 s4,s1 s2 s3 s4 s5,o1 s1 o2 s2 o3", [SLOW]),
    *tables("r1", ""),
    *tables("r2", "", [SLOW]),
    *(table for ago in range(2, 9) for table in tables(f"m{ago}", "", [0.9])),
]
# The same tables turned round: what someone who is studying the computer would expect of it.
_ABOUT_THE_COMPUTER = [
    *tables("", ",m1", [SLOW, FAST]),
    *tables("", "r1,m1 r1,m1 m2", [SLOW]),
    *tables("m1", ",o1", [SLOW]),
]
_RECORD_DECAYS = (0.85, 0.98)


class Senses:
    """`evidence` is indexed by the step from the person's last move, so that no move is special.

    `records` says how well each clue has been doing, lately and over a longer time, and `news` describes
    the round just played: first how each clue did in it, and then the round itself.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self.person = Clues(size, _ABOUT_THE_PERSON)
        self.computer = Clues(size, _ABOUT_THE_COMPUTER)
        self.last_move = self._rounds = 0
        self.last_step: int | None = None
        self._gather()
        nothing = [0.0] * len(self.evidence)
        self.records = [nothing for _ in _RECORD_DECAYS]
        self.news = self._describe(nothing, (-1, -1, -1))

    def observe(self, move: int, reply: int) -> None:
        size = self._size
        step = (move - self.last_move) % size
        hits = [evidence[step] for evidence in self.evidence]
        self.records = [
            [old * decay + hit * weight for old, hit in zip(record, hits, strict=True)]
            for record, decay in zip(self.records, _RECORD_DECAYS, strict=True)
            for weight in [sqrt(1 - decay) / 2]
        ]
        facts = (step if self._rounds else -1, (reply - move) % size, move)
        self._rounds += 1
        self.news = self._describe(hits, facts)
        self.person.observe(move, reply)
        self.computer.observe(reply, move)
        self.last_move, self.last_step = move, step
        self._gather()

    def _describe(self, hits: list[float], facts: tuple[int, ...]) -> list[float]:
        marks = [float(fact == value) for fact in facts for value in range(self._size)]
        return [*hits, *marks, 1 / sqrt(1 + self._rounds)]

    def _gather(self) -> None:
        last = self.last_move
        # Someone who expects a throw answers with the next one round.
        answered = (last - 1) % self._size
        self.evidence: list[Evidence] = [each[last:] + each[:last] for each in self.person.evidence]
        self.evidence += [each[answered:] + each[:answered] for each in self.computer.evidence]
