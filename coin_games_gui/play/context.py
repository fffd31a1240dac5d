"""What every model is given."""

from dataclasses import dataclass

from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.saving.store import Store
from coin_games_gui.storage.records import FIRST_PLAYER


@dataclass(frozen=True)
class PlayContext:
    """Where chance comes from, where play is saved, and who is playing."""

    randomness: Randomness
    store: Store
    player: str = FIRST_PLAYER
