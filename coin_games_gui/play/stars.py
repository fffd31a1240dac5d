"""The most stars that a player has earned at each stop."""

from coin_games_gui.play.game import Sitting

_PREFIX, _POSSIBLE = "stars/", ("0", "1", "2", "3")


def earned_stars(sitting: Sitting) -> dict[str, int]:
    """By "game/stop"."""
    stored = sitting.store.progress.under(sitting.player, _PREFIX) or {}
    return {key.removeprefix(_PREFIX): int(text) for key, text in stored.items() if text in _POSSIBLE}


def award_stars(sitting: Sitting, stop: str, stars: int) -> None:
    """A worse try takes none away."""
    sitting.store.progress.change(
        sitting.player, _PREFIX + stop, lambda text: str(max(stars, _POSSIBLE.index(text or "0")))
    )
