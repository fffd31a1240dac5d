"""What every model is given."""

from dataclasses import dataclass

from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.saving.record import ProgressRecord, Value
from coin_games_gui.saving.store import Store
from coin_games_gui.storage.records import FIRST_PLAYER


@dataclass(frozen=True)
class PlayContext:
    """Where chance comes from, where play is saved, and who is playing."""

    randomness: Randomness
    store: Store
    player: str = FIRST_PLAYER

    def read_progress(self, record: ProgressRecord[Value]) -> Value:
        """If the history is unreadable, returns a new player's value. Saving merges, so the stored one is safe."""
        value = self.store.progress.read(self.player, record)
        return record.decode("") if value is None else value

    def save_progress(self, record: ProgressRecord[Value], before: Value, after: Value) -> None:
        self.store.progress.save(self.player, record, before, after)
