"""The throws as they are drawn, named and typed."""

from coin_games_gui.ui.words import tr

THROW_ART = {"R": "rock", "P": "paper", "S": "scissors"}


def throw_names() -> dict[str, str]:
    return {"R": tr("Rock"), "P": tr("Paper"), "S": tr("Scissors")}


def throw_keys() -> dict[str, str]:
    return {"R": tr("R", "the key for rock"), "P": tr("P", "the key for paper"), "S": tr("S", "the key for scissors")}
