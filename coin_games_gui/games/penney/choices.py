"""The choice that was made in a stored game of Penney's, and the best one that was there."""

import json
from fractions import Fraction
from typing import NamedTuple

from coin_games_gui.rules.penney import checked_pair
from coin_games_gui.rules.penney_odds import odds_for
from coin_games_gui.rules.penney_options import HEADS_PERCENTS
from coin_games_gui.rules.penney_strategy import best_opening
from coin_games_gui.storage.records import GameRow


class Choice(NamedTuple):
    """From one seat. `opened` is None where the order was not stored, and `won` where the game was not finished.

    `best` is the best reply to `rival` or, for whoever opened, the pattern that does best against its best reply.
    """

    pattern: str
    rival: str
    chance: Fraction
    best: str
    best_chance: Fraction
    opened: bool | None
    won: bool | None

    @property
    def missed(self) -> Fraction:
        return max(Fraction(0), self.best_chance - self.chance)


def choice_in(game: GameRow, seat: int) -> Choice | None:
    """None if the game's setup cannot be read."""
    try:
        setup = json.loads(game.setup)
        patterns, heads, opener = checked_pair(*setup["sequences"]), setup["heads_percent"], setup.get("opener")
    except (ValueError, TypeError, KeyError):
        return None
    if heads not in HEADS_PERCENTS:
        return None
    pattern, rival = patterns[seat], patterns[1 - seat]
    odds, opened = odds_for(len(pattern), Fraction(int(heads), 100)), None if opener is None else opener == seat
    if opened:
        best, best_chance = best_opening(odds)
    else:
        best = odds.best_reply(rival)
        best_chance = odds.chance(best, rival)
    won = bool(game.points[seat]) if game.wins or game.losses else None
    return Choice(pattern, rival, odds.chance(pattern, rival), best, best_chance, opened, won)
