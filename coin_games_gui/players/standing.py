"""What a player has achieved, gathered a little at a time so that the window never waits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from coin_games_gui.match.spec import GameSpec
from coin_games_gui.play.game import FRIEND
from coin_games_gui.rules.duel import Duel
from coin_games_gui.saving.store import Store
from coin_games_gui.storage.history import History
from coin_games_gui.storage.records import MatchRow, Record, RoundRow

MOST_STRETCHES = 30
FEWEST_MOVES = 10
# This opponent does not try to guess, so its matches say nothing of how readable a player is.
_RANDOM_OPPONENT = "random"
# A long match is cut into stretches of at least this many moves.
_STRETCH = 50
_MATCHES_SEARCHED, _MATCHES_AT_A_TIME = 200, 5000


class Stretch(NamedTuple):
    """Of `counted` consecutive moves of the player's, the computer `guessed` this many: it won those rounds."""

    guessed: int
    counted: int
    played_at: float


@dataclass
class Standing:
    """`records` is by game and opponent, `friends` by the other player, and `stretches` by game, oldest first."""

    records: dict[tuple[str, str], Record] = field(default_factory=dict)
    friends: dict[str | None, Record] = field(default_factory=dict)
    stretches: dict[str, list[Stretch]] = field(default_factory=dict)

    def gather_records(self, store: Store, specs: Sequence[GameSpec], player: str) -> Iterator[None]:
        """Raises HistoryError."""
        for numbers in store.read_or_raise(lambda history: history.number_ranges(_MATCHES_AT_A_TIME)):
            for key, record in store.read_or_raise(partial(History.records, player=player, numbers=numbers)).items():
                self.records[key] = record.plus(self.records.get(key, Record()))
            yield
        for spec in specs:
            if FRIEND in spec.cast:
                friends = store.read_or_raise(partial(History.head_to_head, player=player, game=spec.key))
                for other, record in friends.items():
                    self.friends[other] = record.plus(self.friends.get(other, Record()))
                yield

    def gather_stretches(self, store: Store, specs: Sequence[GameSpec], player: str) -> Iterator[None]:
        """Raises HistoryError."""
        for spec in specs:
            if spec.duel is None:
                continue
            found = self.stretches[spec.key] = []
            latest = partial(History.matches_in, player=player, game=spec.key, limit=_MATCHES_SEARCHED)
            for match in store.read_or_raise(latest):
                if match.opponent != _RANDOM_OPPONENT and len(found) < MOST_STRETCHES:
                    rounds = store.read_or_raise(partial(_latest_rounds, match))
                    found[:] = [*_stretches(spec.duel, rounds), *found][-MOST_STRETCHES:]
                    yield


def _latest_rounds(match: MatchRow, history: History) -> list[RoundRow]:
    return [
        each for game in history.games_of(match.id, 1) for each in history.rounds(game.id, MOST_STRETCHES * _STRETCH)
    ]


def _stretches(duel: Duel, rounds: list[RoundRow]) -> Iterator[Stretch]:
    valid = [each for each in rounds if {each.move, each.reply} <= set(duel.moves)]
    parts = max(1, len(valid) // _STRETCH) if len(valid) >= FEWEST_MOVES else 0
    for part in range(parts):
        piece = valid[part * len(valid) // parts : (part + 1) * len(valid) // parts]
        yield Stretch(sum(each.reply == duel.counter(each.move) for each in piece), len(piece), piece[-1].played_at)
