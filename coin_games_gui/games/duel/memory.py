"""Carries what an opponent knows of a player from match to match."""

from collections.abc import Iterator
from typing import NamedTuple

from coin_games_gui.opponents.base import Opponent
from coin_games_gui.play.store import Store
from coin_games_gui.storage.memories import Bookmark, Moves, Pairing, StoredMemory


class Recall(NamedTuple):
    """The matches that an opponent has yet to go through, and what it will know after them."""

    matches: list[Moves]
    bookmark: Bookmark
    rounds: int


class Memory:
    """A state is only ever saved together with the bookmark of the rounds in it, so none is learned twice.

    Saving may fail, for a lock or because another copy saved first. The rounds are then beyond the stored
    bookmark, and the next `recall` finds them.
    """

    def __init__(self, store: Store, pairing: Pairing) -> None:
        self._store, self._pairing = store, pairing
        self._stored = self._known = StoredMemory()

    def recall(self, opponent: Opponent) -> Recall:
        """Give a new opponent the saved state. `catch_up` does the slow part."""
        stored = self._store.read(lambda history: history.memories.stored(self._pairing))
        if stored is not None and stored != self._stored:
            self._stored = self._known = stored
        known = self._known
        bookmark = known.learned if known.state and opponent.restore(known.state) else known.forgotten
        most = opponent.ROUNDS_TO_RELEARN
        found = self._store.read(lambda history: history.memories.unlearned(self._pairing, bookmark, most))
        matches, bookmark = found or ([], bookmark)
        moves = set(opponent.duel.moves)
        matches = [[played for played in match if set(played) <= moves] for match in matches]
        return Recall(matches, bookmark, opponent.remembered_rounds + sum(map(len, matches)))

    def catch_up(self, opponent: Opponent, recall: Recall) -> Iterator[None]:
        goal = opponent.goal
        for match in recall.matches:
            opponent.begin_match(None)
            for move, reply in match:
                opponent.observe(move, reply)
                yield
        if recall.matches:
            opponent.begin_match(goal)
            self._save(opponent, recall.bookmark)

    def keep(self, opponent: Opponent, recall: Recall, match_id: str, rounds: int) -> None:
        """The opponent has caught up, and has also taken in this many rounds of its own match."""
        self._save(opponent, recall.bookmark._replace(partly={**recall.bookmark.partly, match_id: rounds}))

    def _save(self, opponent: Opponent, learned: Bookmark) -> None:
        self._known = self._known._replace(state=opponent.memory_state(), learned=learned)
        if self._store.read(lambda history: history.memories.replace(self._pairing, self._stored, self._known)):
            self._stored = self._known
