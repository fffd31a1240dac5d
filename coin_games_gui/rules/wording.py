"""Numbers and players in plain words."""

from fractions import Fraction


def count_of(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def percent(share: Fraction | float, decimals: int = 0) -> str:
    """Never rounds something that can happen to 0%, nor something that can fail to 100%."""
    smallest = 10.0**-decimals
    value = float(share) * 100
    if share > 0 and value < smallest / 2:
        return f"under {smallest:g}%"
    if share < 1 and value >= 100 - smallest / 2:
        return f"over {100 - smallest:g}%"
    return f"{value:.{decimals}f}%"


def out_of(part: int, whole: int) -> str:
    return f"{part:,} of {whole:,}" + (f" ({percent(part / whole)})" if whole else "")


def seat_names(two_players: bool) -> tuple[str, str]:
    return ("Player 1", "Player 2") if two_players else ("You", "Computer")
