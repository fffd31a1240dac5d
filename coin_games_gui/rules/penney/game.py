"""Penney's game: two sequences race to appear in a run of tosses."""

from itertools import product

from coin_games_gui.rules.coin import SIDES

SHORTEST = 2
LONGEST = 10


def all_sequences(length: int) -> list[str]:
    """In alphabetical order."""
    return ["".join(letters) for letters in product(SIDES, repeat=length)]


def matched(sequence: str, tosses: str) -> int:
    """The length of the longest start of `sequence` that the tosses end with."""
    return next(size for size in range(len(sequence), -1, -1) if tosses.endswith(sequence[:size]))


def checked_sequence(sequence: object) -> str:
    if not isinstance(sequence, str):
        raise ValueError(f"A sequence must be text such as 'HHT', not {sequence!r}.")
    if not sequence:
        raise ValueError(f"The sequence is empty; it needs {SHORTEST} to {LONGEST} letters.")
    if not SHORTEST <= len(sequence) <= LONGEST:
        fault = "short" if len(sequence) < SHORTEST else "long"
        raise ValueError(
            f"The sequence is too {fault}: its length is {len(sequence)}, and it needs {SHORTEST} to {LONGEST} letters."
        )
    for letter in sequence:
        if letter not in "HTht":
            raise ValueError(f"A sequence may hold only the letters H and T, but {sequence!r} has {letter!r}.")
    return sequence.upper()


def checked_pair(sequence: object, rival: object) -> tuple[str, str]:
    first, second = checked_sequence(sequence), checked_sequence(rival)
    if len(first) != len(second):
        raise ValueError(
            f"The sequences must be the same length, but {first} has {len(first)} letters "
            f"and {second} has {len(second)}."
        )
    if first == second:
        raise ValueError(f"The sequences must be different, but both are the same: {first}.")
    return first, second
