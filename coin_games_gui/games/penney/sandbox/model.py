"""What the sandbox is looking at, what it keeps hidden, and a class's own tallies."""

import json
from contextlib import suppress
from fractions import Fraction
from typing import Any

from PySide6.QtCore import QObject, Signal

from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules.coin import HEADS, SIDES, TAILS
from coin_games_gui.rules.penney.game import checked_pair
from coin_games_gui.rules.penney.odds import Odds, odds_for
from coin_games_gui.rules.penney.options import PenneyOptions
from coin_games_gui.rules.penney.race import Pair
from coin_games_gui.saving.progress import MALFORMED

MOST_TALLIED = 1_000_000
_PROGRESS_KEY = "penney/sandbox"
# A pairing, in either order, or the name of a view and the pattern that it starts from.
Question = frozenset[str]


def _first_pair(length: int) -> Pair:
    """The same under every coin, so that it gives no answer away."""
    return TAILS + HEADS * (length - 1), HEADS * (length - 1) + TAILS


def _parsed(text: str) -> dict[str, Any]:
    kept = json.loads(text or "{}")
    return {**kept, "wins": {key: max(0, int(count)) for key, count in kept.get("wins", {}).items()}}


class SandboxModel(QObject):
    """The pairing, the tallies, and whether answers are hidden, are kept for the player.

    Signals:
        changed: anything that a view draws may differ.
    """

    changed = Signal()

    def __init__(self, context: PlayContext, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._context = context
        self.options = PenneyOptions()
        self.pair = _first_pair(self.options.length)
        self._revealed: set[Question] = set()
        self._wins: dict[str, int] = {}
        kept = self._read()
        self.hiding = bool(kept.get("hiding"))
        with suppress(*MALFORMED):
            pair, options = checked_pair(*kept["pair"]), PenneyOptions(**kept["options"])
            if options.allowed and options.length == len(pair[0]):
                self.pair, self.options = pair, options
        context.store.progress.changed.connect(self._follow_progress)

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
        self._keep(hiding=hiding)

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
        return self._wins.get(self._tally_key(0), 0), self._wins.get(self._tally_key(1), 0)

    def set_tally(self, seat: int, wins: int) -> bool:
        if not 0 <= wins <= MOST_TALLIED:
            return False
        # Kept as a difference, which leaves whole what another copy has counted, or what could not be read.
        key, more = self._tally_key(seat), wins - self.tally[seat]

        def counted(text: str) -> str:
            kept = _parsed(text)
            if (total := min(kept["wins"].pop(key, 0) + more, MOST_TALLIED)) > 0:
                kept["wins"][key] = total
            return json.dumps(kept)

        self._wins[key] = wins
        self._context.store.progress.change(self._context.player, _PROGRESS_KEY, counted)
        return True

    def _tally_key(self, seat: int) -> str:
        return f"{self.pair[seat]} {self.pair[1 - seat]} {self.options.heads_percent}"

    def _keep_pairing(self) -> None:
        self._keep(pair=self.pair, options=self.options._asdict())

    def _keep(self, **parts: object) -> None:
        progress = self._context.store.progress
        progress.change(self._context.player, _PROGRESS_KEY, lambda text: json.dumps(_parsed(text) | parts))

    def _read(self) -> dict[str, Any]:
        """Takes over the tallies, if they can be read."""
        with suppress(*MALFORMED):
            if (text := self._context.store.progress.read(self._context.player, _PROGRESS_KEY)) is not None:
                kept = _parsed(text)
                self._wins = kept["wins"]
                return kept
        return {}

    def _follow_progress(self) -> None:
        self._read()
        self.changed.emit()
