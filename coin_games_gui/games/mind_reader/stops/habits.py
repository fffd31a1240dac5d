"""Finds what followed a pattern (the cue) in a row of choices, and what Classic guesses from that."""

from coin_games_gui.opponents.classic import PATTERN_LENGTH
from coin_games_gui.rules.coin import HEADS, TAILS


def other(side: str) -> str:
    return TAILS if side == HEADS else HEADS


def places_after(cue: str, choices: str) -> list[int]:
    return [place for place in range(len(cue), len(choices)) if choices.endswith(cue, 0, place)]


def followers(cue: str, choices: str) -> str:
    return "".join(choices[place] for place in places_after(cue, choices))


def guess_after(choices: str) -> str:
    """Classic's guess, or nothing where its counts are level."""
    heads, tails = map(followers(choices[-PATTERN_LENGTH:], choices).count, (HEADS, TAILS))
    return "" if heads == tails else HEADS if heads > tails else TAILS
