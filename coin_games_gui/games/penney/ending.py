"""Remarks for the result screen of Penney's game. Each is empty where it does not apply."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from coin_games_gui.games.penney.choices import PatternChoice
from coin_games_gui.rules.coin import FAIR
from coin_games_gui.ui.words import coin_letters, percent, tr

_GAIN_WORTH_SAYING = Fraction(1, 10)


def share(chance: Fraction) -> str:
    return percent(chance, decimals=0 if (chance * 100).denominator == 1 else 1)


def better_reply(choices: Sequence[PatternChoice]) -> str:
    """Finds the game in which the player chose second and had the worst odds, and names a better reply."""
    weakest = min((each for each in choices if each.opened is False), key=lambda each: each.chance, default=None)
    if weakest is None or (found := weakest.with_best_reply()).missed < _GAIN_WORTH_SAYING:
        return ""
    return tr(
        "Against {rival}, your {pattern} had a {chance} chance, and {best} would have had {better}.",
        **facts_of(found),
    )


def facts_of(choice: PatternChoice) -> dict[str, str]:
    patterns = {name: coin_letters(getattr(choice, name)) for name in ("pattern", "rival", "best")}
    return {**patterns, "chance": share(choice.chance), "better": share(choice.best_chance)}


def bad_luck(games_at_chance: Mapping[Fraction, int]) -> str:
    """Call it only for a match that the player lost."""
    if games_at_chance and min(games_at_chance) > FAIR:
        return tr("You had the better odds in every game, and lost only to luck.")
    return ""
