"""What the window hands to every tab and page."""

from dataclasses import dataclass

from coin_games_gui.play.context import PlayContext
from coin_games_gui.play.settings import Settings
from coin_games_gui.ui.audio.sound import Sound


@dataclass(frozen=True, kw_only=True)
class Context(PlayContext):
    """All that a model needs, and the settings and sound that only views use."""

    settings: Settings
    sound: Sound
