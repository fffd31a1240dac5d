"""The most stars that a player has earned at each stop."""

from coin_games_gui.play.context import PlayContext

_PREFIX, _POSSIBLE = "stars/", ("0", "1", "2", "3")


def earned_stars(context: PlayContext) -> dict[str, int]:
    """By "game/stop"."""
    stored = context.store.progress.under(context.player, _PREFIX) or {}
    return {key.removeprefix(_PREFIX): int(text) for key, text in stored.items() if text in _POSSIBLE}


def award_stars(context: PlayContext, stop: str, stars: int) -> None:
    """A worse try takes none away."""
    context.store.progress.change(
        context.player, _PREFIX + stop, lambda text: str(max(stars, _POSSIBLE.index(text or "0")))
    )
