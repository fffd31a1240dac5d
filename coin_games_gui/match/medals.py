"""The medal rule: one for each computer opponent, for beating it in a match with a goal."""

from coin_games_gui.play.game import FRIEND
from coin_games_gui.storage.history import History
from coin_games_gui.storage.records import WON, Record


def has_medal(opponent: str, record: Record | None) -> bool:
    """A record holds no endless match."""
    return opponent != FRIEND and record is not None and record.won > 0


def won_the_medal(history: History, match_id: str) -> bool:
    """Whether the player has the medal thanks to this match alone."""
    match = history.match(match_id)
    if match is None or match.status != WON:
        return False
    record = history.won_and_lost(match.player, match.game, match.opponent) or Record()
    return has_medal(match.opponent, record) and not has_medal(match.opponent, Record(record.won - 1))
