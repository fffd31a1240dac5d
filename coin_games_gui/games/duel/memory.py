"""Carries what an opponent knows of a player from match to match."""

from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from typing import NamedTuple

from coin_games_gui.opponents.base import Opponent
from coin_games_gui.play.job import Job
from coin_games_gui.saving.store import Store
from coin_games_gui.storage.memories import Bookmark, Moves, Pairing, StoredMemory
from coin_games_gui.storage.trouble import HistoryError

# The most rounds replayed to replace an unusable saved state: about a hundred matches, or a few seconds' work.
_ROUNDS_TO_REBUILD = 5000


class Recall(NamedTuple):
    """The `matches` that an opponent has yet to learn, and its `bookmark` and count of `rounds` once it has.

    `stopgap` means that the saved state was unusable and `matches` holds only the latest rounds. What is learned
    from them is never saved, since `Memory._rebuild` replays more of the history in the background.
    """

    matches: list[Moves]
    bookmark: Bookmark
    rounds: int
    stopgap: bool = False


class Memory:
    """A state is only ever saved together with the bookmark of the rounds in it, so none is learned twice.

    Saving fails if the database is locked or another copy of the app saved first. Nothing is lost: the rounds are
    then past the stored bookmark, so the next `recall` finds them.
    """

    def __init__(self, store: Store, pairing: Pairing) -> None:
        self._store, self._pairing = store, pairing
        self._stored = self._known = StoredMemory()
        self._rebuilding: Job | None = None

    def recall(self, opponent: Opponent) -> Recall:
        """Give a new opponent the saved state. `catch_up` does the slow part."""
        stored = self._store.read(lambda history: history.memories.stored(self._pairing))
        if stored is not None and stored != self._stored:
            self._stored = self._known = stored
            if self._rebuilding:
                self._rebuilding.cancel()
        known, most = self._known, opponent.ROUNDS_TO_RELEARN
        if known.state and opponent.restore(known.state):
            return self._unlearned(opponent, known.learned, most)
        recall = self._unlearned(opponent, known.forgotten, most)
        return recall._replace(stopgap=bool(known.state) and recall.rounds == most)

    def catch_up(self, opponent: Opponent, recall: Recall) -> Iterator[None]:
        if recall.stopgap:
            self._rebuild(deepcopy(opponent))
        goal = opponent.goal
        for match in recall.matches:
            opponent.begin_match(None)
            for move, reply in match:
                opponent.observe(move, reply)
                yield
        if recall.matches:
            opponent.begin_match(goal)
            self._save(opponent, recall)

    def keep(self, opponent: Opponent, recall: Recall, match_id: str, rounds: int) -> None:
        """Save an opponent that has learned all of `recall`, and the first `rounds` rounds of the current match."""
        learned = recall.bookmark._replace(partly={**recall.bookmark.partly, match_id: rounds})
        self._save(opponent, recall._replace(bookmark=learned))

    def _unlearned(self, opponent: Opponent, bookmark: Bookmark, most: int) -> Recall:
        found = self._store.read(lambda history: history.memories.unlearned(self._pairing, bookmark, most))
        matches, bookmark = found or ([], bookmark)
        moves = set(opponent.duel.moves)
        matches = [[played for played in match if set(played) <= moves] for match in matches]
        return Recall(matches, bookmark, opponent.remembered_rounds + sum(map(len, matches)))

    def _rebuild(self, spare: Opponent) -> None:
        """Replays the history into a spare opponent in the background, and saves its state for the next match."""
        self._rebuilding = self._rebuilding or Job(self._store)
        if not self._rebuilding.running:
            recall = self._unlearned(spare, self._known.forgotten, _ROUNDS_TO_REBUILD)
            self._rebuilding.start(self.catch_up(spare, recall))

    def _save(self, opponent: Opponent, recall: Recall) -> None:
        if recall.stopgap:
            return
        self._known = self._known._replace(state=opponent.memory_state(), learned=recall.bookmark)
        with suppress(HistoryError):
            if self._store.file.write(
                lambda history: history.memories.replace(self._pairing, self._stored, self._known)
            ):
                self._stored = self._known
