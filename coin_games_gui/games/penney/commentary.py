"""The state of Penney's game in words."""

from fractions import Fraction

from coin_games_gui.games.penney.model import PenneyModel, Phase
from coin_games_gui.rules.coin import FAIR, SIDE_NAMES
from coin_games_gui.rules.wording import count_of, percent

_LONG_GAME_MINUTES = 2


def commentary(model: PenneyModel) -> tuple[str, str]:
    """A headline and a line of detail."""
    if model.winner is not None:
        tosses = count_of(len(model.tosses), "toss", "tosses")
        headline = f"{_does(model, model.winner, 'win')} with {model.sequences[model.winner]}."
        return headline, f"It came up first, after {tosses}."
    return _choosing(model) if model.phase is Phase.CHOOSING else _racing(model)


def chance_in_words(chance: Fraction) -> str:
    if chance.denominator > 1000:
        return f"{percent(chance, 1)} (exactly {chance})"
    return f"{chance.numerator:,} in {chance.denominator:,} ({percent(chance, 1)})"


def _does(model: PenneyModel, seat: int, verb: str) -> str:
    if seat == 0 and not model.two_players:
        return f"You {verb}"
    return f"{f'Player {seat + 1}' if model.two_players else 'The computer'} {verb}{'es' if verb == 'go' else 's'}"


def _choosing(model: PenneyModel) -> tuple[str, str]:
    seat, opened = model.chooser, model.chooser != model.opener
    headline = f"{_does(model, model.opener, 'go')} first" + (
        f", with {model.sequences[model.opener]}." if opened else "."
    )
    build = f"Player {seat + 1}, build" if model.two_players else "Build"
    left = count_of(model.length - len(model.sequences[seat]), "letter")
    return headline, model.refusal or f"{build} your sequence with Heads and Tails: {left} to go."


def _racing(model: PenneyModel) -> tuple[str, str]:
    (first, second), answerer = model.sequences, 1 - model.opener
    if model.tosses:
        headline = f"Toss {len(model.tosses):,}: {SIDE_NAMES[model.tosses[-1]]}."
    elif model.arranged:
        headline = f"{first} against {second} is set up."
    else:
        headline = f"{_does(model, answerer, 'answer')} {model.sequences[answerer]}."
    paused = "Paused. " if model.phase is Phase.PAUSED else ""
    minutes = model.expected_tosses * model.options.toss_interval_ms / 60_000
    if minutes >= _LONG_GAME_MINUTES:
        time = f"{round(minutes)} minutes" if minutes < 120 else f"{round(minutes / 60)} hours"
        return headline, f"{paused}This should take about {time}: “Finish now” skips ahead."
    if answerer == 1 and not (model.two_players or model.arranged) and model.chance_after(0) >= FAIR:
        return headline, f"{paused}No reply has the edge against {first}."
    return headline, f"{paused}{first} races {second}."
