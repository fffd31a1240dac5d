"""The state of Penney's game in words."""

from coin_games_gui.models.penney import PenneyModel, Phase
from coin_games_gui.rules.coin import SIDE_NAMES
from coin_games_gui.rules.wording import count_of


def commentary(model: PenneyModel) -> tuple[str, str]:
    """A headline and a line of detail."""
    yours, theirs = model.sequences
    if model.winner is not None:
        who = "The computer wins" if model.winner else "You win"
        tosses = count_of(len(model.tosses), "toss", "tosses")
        return f"{who} with {model.sequences[model.winner]}.", f"It came up first, after {tosses}."
    if model.phase is Phase.CHOOSING:
        headline = f"The computer goes first, with {theirs}." if model.opener else "You go first."
        left = count_of(model.length - len(yours), "letter")
        return headline, model.refusal or f"Build your sequence with Heads and Tails: {left} to go."
    if model.tosses:
        headline = f"Toss {len(model.tosses):,}: {SIDE_NAMES[model.tosses[-1]]}."
    else:
        headline = f"You answer {yours}." if model.opener else f"The computer answers {theirs}."
    return headline, "Paused." if model.phase is Phase.PAUSED else f"{yours} races {theirs}."
