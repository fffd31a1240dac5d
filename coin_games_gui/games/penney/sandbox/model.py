"""The sandbox's state: the two patterns, which answers are hidden, and a class's tallies of real games."""

from fractions import Fraction

from PySide6.QtCore import QObject, Signal

from coin_games_gui.games.penney.sandbox.record import MOST_TALLIED, SandboxRecord, SavedSandbox
from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules.coin import HEADS, SIDES, TAILS
from coin_games_gui.rules.penney.odds import Odds, odds_for
from coin_games_gui.rules.penney.options import PenneyOptions
from coin_games_gui.rules.penney.race import Pair

_RECORD = SandboxRecord()
# Identifies an answer that can be hidden: two patterns, or a view's name and the pattern that it is about.
Question = frozenset[str]


def _first_pair(length: int) -> Pair:
    """The default pair. It does not depend on the coin, so that it cannot hint at the best reply."""
    return TAILS + HEADS * (length - 1), HEADS * (length - 1) + TAILS


class SandboxModel(QObject):
    """The pair, the options, the tallies and `hiding` are saved as the player's progress.

    Signals:
        changed: anything that a view draws may differ.
    """

    changed = Signal()

    def __init__(self, context: PlayContext, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._context = context
        self._saved = saved = context.read_progress(_RECORD)
        self.options, self.hiding = saved.options, saved.hiding
        self.pair = saved.pair or _first_pair(saved.options.length)
        self._revealed: set[Question] = set()
        context.store.progress.outdated.connect(self._read_again)

    @property
    def odds(self) -> Odds:
        return odds_for(self.options.length, self.options.p_heads)

    @property
    def chance(self) -> Fraction | None:
        return self.chance_of(*self.pair)

    def chance_of(self, pattern: str, rival: str) -> Fraction | None:
        """None while it is hidden."""
        return None if self.hides(frozenset((pattern, rival))) else self.odds.chance(pattern, rival)

    def hides(self, question: Question) -> bool:
        return self.hiding and question not in self._revealed

    def set_hiding(self, hiding: bool) -> None:
        self.hiding, self._revealed = hiding, set()
        self._save(self._saved._replace(hiding=hiding))

    def reveal(self, question: Question) -> None:
        self._revealed.add(question)
        self.changed.emit()

    def select(self, pattern: str, rival: str) -> None:
        """Picking the other side's pattern swaps the two."""
        self.pair = (self.pair[1], self.pair[0]) if pattern == rival else (pattern, rival)
        self._keep_pairing()

    def turn_over(self, seat: int, place: int) -> None:
        patterns, old = list(self.pair), self.pair[seat]
        patterns[seat] = old[:place] + SIDES.replace(old[place], "") + old[place + 1 :]
        self.select(*patterns)

    def set_options(self, options: PenneyOptions, pair: Pair | None = None) -> None:
        """A `pair` that is not yet complete is ignored."""
        if options != self.options:
            self.options, self._revealed = options, set()
        choices = (pair, self.pair, _first_pair(options.length))
        self.pair = next(each for each in choices if each and set(map(len, each)) == {options.length})
        self._keep_pairing()

    @property
    def tally(self) -> tuple[int, int]:
        """The games that a class has seen each pattern of the pair win."""
        return self._saved.wins.get(self._tally_key(0), 0), self._saved.wins.get(self._tally_key(1), 0)

    def set_tally(self, seat: int, wins: int) -> bool:
        if not 0 <= wins <= MOST_TALLIED:
            return False
        self._save(self._saved._replace(wins={**self._saved.wins, self._tally_key(seat): wins}))
        return True

    def _tally_key(self, seat: int) -> str:
        return f"{self.pair[seat]} {self.pair[1 - seat]} {self.options.heads_percent}"

    def _keep_pairing(self) -> None:
        self._save(self._saved._replace(pair=self.pair, options=self.options))

    def _save(self, after: SavedSandbox) -> None:
        before, self._saved = self._saved, after
        self._context.save_progress(_RECORD, before, after)
        self.changed.emit()

    def _read_again(self, key: str) -> None:
        """Another copy of the app has saved. Take its tallies, but leave the pair on screen as it is."""
        if key == _RECORD.key:
            self._saved = self._saved._replace(wins=self._context.read_progress(_RECORD).wins)
            self.changed.emit()
