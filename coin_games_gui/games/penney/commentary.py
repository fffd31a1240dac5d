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
    """Says what the next toss could settle."""
    deciders = {seat: position.patterns[seat][-1] for seat in (0, 1) if position.progress(seat) == position.length - 1}
    if len(deciders) == 2:
        headline = tr("The next toss settles it!")
    elif not deciders:
        lead = position.progress(0) - position.progress(1)
        headline = (
            _leader(names[int(lead < 0)] if lead < 0 or position.two_players else None)
            if lead
            else tr("Neck and neck.")
        )
    else:
        ((seat, side),) = deciders.items()
        headline = _one_away(side, names[seat] if seat or position.two_players else None)
    minutes = position.odds.duration(*position.patterns) * position.options.toss_interval_ms / 60_000
    if position.phase is Phase.PAUSED:
        return headline, tr("Paused.")
    if minutes >= _LONG_GAME_MINUTES:
        return headline, tr("This could take {minutes} minutes. Skip jumps to the end.", minutes=round(minutes))
    if position.opener == 0 and not position.two_players and position.chance_after(0) >= FAIR:
        return headline, tr("No pattern has the edge against yours.")
    return headline, ""


def _leader(name: str | None) -> str:
    return tr("You are closer.") if name is None else tr("{name} is closer.", name=name)


def _one_away(side: str, name: str | None) -> str:
    if name is None:
        return tr("Heads next, and you win!") if side == HEADS else tr("Tails next, and you win!")
    return (
        tr("Heads next, and {name} wins.", name=name)
        if side == HEADS
        else tr("Tails next, and {name} wins.", name=name)
    )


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
