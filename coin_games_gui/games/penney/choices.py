"""The pattern that a player chose in a stored game, and the best one that they could have chosen."""

import json
from collections.abc import Generator
from fractions import Fraction
from typing import NamedTuple

from coin_games_gui.rules.penney.game import checked_pair
from coin_games_gui.rules.penney.odds import Odds, odds_for
from coin_games_gui.rules.penney.options import HEADS_PERCENTS
from coin_games_gui.rules.penney.strategy import search_openings
from coin_games_gui.saving.store import Store
from coin_games_gui.storage.records import GameRow

_GAMES_READ = 50


class PatternChoice(NamedTuple):
    """One seat's choice in one game.

    `opened` says whether it chose first, or is None if that was not stored. `won` is None for an unfinished game.
    `best` is the best reply to `rival` or, for whoever opened, the pattern that does best against its best reply.
    """

    pattern: str
    rival: str
    chance: Fraction
    best: str
    best_chance: Fraction
    opened: bool | None
    won: bool | None
    odds: Odds

    @property
    def missed(self) -> Fraction:
        return max(Fraction(0), self.best_chance - self.chance)

    def with_best_reply(self) -> "PatternChoice":
        reply = self.odds.best_reply(self.rival)
        return self._replace(best=reply, best_chance=self.odds.chance(reply, self.rival))


def choice_in(game: GameRow, seat: int) -> PatternChoice | None:
    """None if the setup cannot be read. `best` is just the chosen pattern until `with_best` fills it in."""
    try:
        setup = json.loads(game.setup)
        patterns, heads, opener = checked_pair(*setup["sequences"]), setup["heads_percent"], setup.get("opener")
    except (ValueError, TypeError, KeyError):
        return None
    if heads not in HEADS_PERCENTS:
        return None
    pattern, rival = patterns[seat], patterns[1 - seat]
    odds, opened = odds_for(len(pattern), Fraction(int(heads), 100)), None if opener is None else opener == seat
    chance, won = odds.chance(pattern, rival), bool(game.points[seat]) if game.wins or game.losses else None
    return PatternChoice(pattern, rival, chance, pattern, chance, opened, won, odds)


def choices_in(match_id: str, seat: int, store: Store) -> list[PatternChoice]:
    """The seat's choices in the latest games of a stored match."""
    games = store.read(lambda history: history.latest_games(match_id, _GAMES_READ))
    return [choice for game in games or () if (choice := choice_in(game, seat))]


def with_best(
    choice: PatternChoice, openings: dict[Odds, tuple[str, Fraction]]
) -> Generator[None, None, PatternChoice]:
    """Fills in `best`. Yields as it works, since long patterns are slow. `openings` caches the searches."""
    odds = choice.odds
    if not choice.opened:
        return choice.with_best_reply()
    search = search_openings(odds)
    while odds not in openings:
        if found := next(search):
            openings[odds] = found
        yield
    return choice._replace(best=openings[odds][0], best_chance=openings[odds][1])
