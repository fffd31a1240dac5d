"""What players are called on screen."""

import unicodedata

from coin_games_gui.play.game import FRIEND
from coin_games_gui.storage.records import FIRST_PLAYER, Player, Seats
from coin_games_gui.ui.drawing.characters import Cast
from coin_games_gui.ui.words import tr

_DIRECTION_CHANGING = ("R", "AL", "RLE", "RLO", "RLI", "LRO")


def player_name(player: Player | None) -> str:
    """The name to show. None stands for the guest, a second player who is not in the roster."""
    if player is None:
        return tr("Guest")
    if any(unicodedata.bidirectional(each) in _DIRECTION_CHANGING for each in player.name):
        # A right-to-left name is isolated, or it would reorder the sentence and the score around it.
        return f"\N{FIRST STRONG ISOLATE}{player.name}\N{POP DIRECTIONAL ISOLATE}"
    return player.name or (tr("You") if player.id == FIRST_PLAYER else tr("Player"))


def names_at_the_table(seats: Seats) -> tuple[str, str]:
    """The names in a two-player match. Unnamed players become "Player 1" or "Player 2", to avoid "You wins"."""
    first, second = seats
    second_is_known = bool(second.name if second else first.name)
    return player_name(first) if first.name else tr("Player 1"), (
        player_name(second) if second_is_known else tr("Player 2")
    )


def seat_names(cast: Cast, opponent: str, seats: Seats) -> tuple[str, str]:
    return names_at_the_table(seats) if opponent == FRIEND else (tr("You"), cast[opponent].name())
