"""The state of Penney's game in words."""

from collections.abc import Mapping
from fractions import Fraction

from coin_games_gui.games.penney.position import PenneyPosition, Phase, Refusal, Taken
from coin_games_gui.rules.coin import FAIR, HEADS
from coin_games_gui.rules.luck import expected_wins, range_of_wins
from coin_games_gui.rules.penney.options import MOST_TOSSES_IN_A_GAME, PenneyOptions
from coin_games_gui.ui.words import coin_letters, number, percent, tr

_LONG_GAME_MINUTES = 2
Names = tuple[str, str]


def commentary(position: PenneyPosition, names: Names) -> tuple[str, str]:
    """A headline and a line of detail."""
    if position.phase is Phase.OVER:
        return _over(position, names)
    headline, detail = _racing(position, names) if position.racing else _choosing(position, names)
    return headline, refusal_text(position.refusal) if position.refusal else detail


def chance_in_words(chance: Fraction) -> str:
    facts = {"part": chance.numerator, "whole": chance.denominator, "share": percent(chance, 1)}
    if chance.denominator > 1000:
        return tr("{share} (exactly {part}/{whole})", **facts)
    return tr("{part} in {whole} ({share})", **facts)


def refusal_text(refusal: Refusal) -> str:
    if isinstance(refusal, Taken):
        return tr("{pattern} is taken. Choose a different pattern.", pattern=coin_letters(refusal.pattern))
    return tr(
        "That race would take about {tosses} tosses, and the limit is {limit}. Try another pattern.",
        tosses=refusal.expected_tosses,
        limit=MOST_TOSSES_IN_A_GAME,
    )


def coin_name(heads_percent: int) -> str:
    return tr("Fair coin") if heads_percent == 50 else tr("{share} heads", share=percent(heads_percent / 100))


def options_line(options: PenneyOptions) -> str:
    return tr("{coin}, patterns of {length} ›", coin=coin_name(options.heads_percent), length=options.length)


def _over(position: PenneyPosition, names: Names) -> tuple[str, str]:
    if position.winner is None:
        return "", ""
    facts = {"pattern": coin_letters(position.patterns[position.winner]), "name": names[position.winner]}
    if position.winner or position.two_players:
        headline = tr("{pattern} came first. {name} takes the game.", **facts)
    else:
        headline = tr("{pattern} came first. You take the game!", **facts)
    return headline, tr("That took {n} tosses.", "", len(position.tosses))


def _choosing(position: PenneyPosition, names: Names) -> tuple[str, str]:
    if position.phase is Phase.READY:
        return tr("Whose pattern will come up first?"), tr("Click a coin in your pattern to change it.")
    seat = position.chooser or 0
    facts = {"length": position.length, "name": names[seat], "opener": names[position.opener]}
    if position.two_players:
        headline = tr("{name}, pick a pattern of {length} tosses.", **facts)
    elif position.opener:
        headline = tr("{opener} has chosen. Now pick your pattern.", **facts)
    else:
        headline = tr("You choose first. Pick a pattern of {length} tosses.", **facts)
    return headline, tr("One coin is tossed again and again. The pattern that comes up first wins.")


def _racing(position: PenneyPosition, names: Names) -> tuple[str, str]:
    headline = _who_leads(position, names)
    minutes = position.odds.duration(*position.patterns) * position.options.toss_interval_ms / 60_000
    if position.phase is Phase.PAUSED:
        return headline, tr("Paused.")
    if minutes >= _LONG_GAME_MINUTES:
        return headline, tr("This could take {minutes} minutes. Skip jumps to the end.", minutes=round(minutes))
    if position.opener == 0 and not position.two_players and position.chance_after(0) >= FAIR:
        return headline, tr("No pattern has the edge against yours.")
    return headline, ""


def _who_leads(position: PenneyPosition, names: Names) -> str:
    progress = position.progress(0), position.progress(1)
    one_toss_away = max(progress) == position.length - 1
    if progress[0] == progress[1]:
        return tr("The next toss settles it!") if one_toss_away else tr("Neck and neck.")
    leader = progress.index(max(progress))
    is_you, name = leader == 0 and not position.two_players, names[leader]
    if not one_toss_away:
        return tr("You are closer.") if is_you else tr("{name} is closer.", name=name)
    if position.patterns[leader][-1] == HEADS:
        return tr("Heads next, and you win!") if is_you else tr("Heads next, and {name} wins.", name=name)
    return tr("Tails next, and you win!") if is_you else tr("Tails next, and {name} wins.", name=name)


def luck_or_edge(games_at_chance: Mapping[Fraction, int], wins: int, name: str | None) -> str:
    """Compares the wins with the odds of the patterns that were played. Without a `name`, it speaks to "you"."""
    low, high = range_of_wins(games_at_chance)
    games = sum(games_at_chance.values())
    facts = {"expected": number(expected_wins(games_at_chance), 1), "games": games, "name": name, "wins": wins}
    if name is None:
        expectation = tr(
            "With those patterns you could expect to win {expected} of {games}, and you won {wins}.", **facts
        )
    else:
        expectation = tr(
            "With those patterns {name} could expect to win {expected} of {games}, and won {wins}.", **facts
        )
    return expectation if low <= wins <= high else " ".join([expectation, tr("Luck rarely gives that.")])
