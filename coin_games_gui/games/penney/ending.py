"""The one thing worth saying of a finished match of Penney's game, if there is one."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from coin_games_gui.games.penney.choices import PatternChoice
from coin_games_gui.rules.coin import FAIR
from coin_games_gui.ui.words import coin_letters, percent, tr

_GAIN_WORTH_SAYING = Fraction(1, 10)


def share(chance: Fraction) -> str:
    return percent(chance, int((chance * 100).denominator > 1))


def better_reply(choices: Sequence[PatternChoice]) -> str:
    """To the weakest of the patterns that were chosen second."""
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
    """Of a match that was lost."""
    if games_at_chance and min(games_at_chance) > FAIR:
        return tr("You had the better odds in every game, and lost only to luck.")
    return ""
