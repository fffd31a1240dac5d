"""A coin, fair or not."""

from decimal import Decimal
from fractions import Fraction
from random import Random

HEADS = "H"
TAILS = "T"
SIDES = HEADS + TAILS
FAIR = Fraction(1, 2)


def toss(rng: Random, p_heads: Fraction = FAIR) -> str:
    return HEADS if rng.randrange(p_heads.denominator) < p_heads.numerator else TAILS


def other_side(side: str) -> str:
    return TAILS if side == HEADS else HEADS


def checked_chance(p_heads: object) -> Fraction:
    """Read a chance of heads. A float stands for its decimal digits, so 0.6 is 3/5."""
    impossible = ValueError(f"The chance of heads must be a number above 0 and below 1, not {p_heads!r}.")
    if not isinstance(p_heads, Fraction | float | Decimal):
        raise impossible
    try:
        chance = Fraction(str(p_heads) if isinstance(p_heads, float) else p_heads)
    except (ValueError, OverflowError):
        raise impossible from None
    if not 0 < chance < 1:
        raise impossible
    return chance
