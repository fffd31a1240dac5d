"""Remarks for a duel's result screen. Each is empty unless the numbers support it."""

from collections.abc import Mapping, Sequence

from coin_games_gui.games.duel.tell.wording import count_words, habit_words
from coin_games_gui.rules import binomial
from coin_games_gui.rules.duel import Duel, Round
from coin_games_gui.rules.match import Match
from coin_games_gui.rules.tells import Habit, count
from coin_games_gui.ui.words import tr

_RARE, _WORTH_SAYING, _FEWEST_CASES = 0.01, 0.1, 4


def tell_in_match(duel: Duel, habit: Habit, rounds: Sequence[Round], names: Mapping[str, str]) -> str:
    found = count(duel, habit, rounds)
    if found.cases < _FEWEST_CASES or binomial.at_least(found.times, found.cases, found.chance) > _WORTH_SAYING:
        return ""
    return tr(
        "Your tell, “{habit}”, showed {count} in this match.",
        habit=habit_words(habit, names),
        count=count_words(found.times, found.cases),
    )


def no_luck(match: Match) -> str:
    """Says nothing of a match that was stopped early, since a player can stop just when one side is far ahead."""
    if match.stopped_by is not None or match.chance_of_lead() >= _RARE:
        return ""
    return tr("That was no luck: chance wins so clearly in fewer than 1 match out of 100.")
