"""Exact odds for Penney's game, by Conway's leading numbers, for any coin."""

from fractions import Fraction
from functools import lru_cache

from coin_games_gui.rules.coin import FAIR, HEADS, checked_chance
from coin_games_gui.rules.penney.game import all_sequences, checked_pair, checked_sequence


class Odds:
    """The odds among sequences of one length under one coin. Its arguments are not checked."""

    def __init__(self, length: int, p_heads: Fraction) -> None:
        self.length = length
        heads, whole = p_heads.as_integer_ratio()
        tails = whole - heads
        # Each `worth` is stored as a whole multiple of 1/scale: integers are ten times as fast as fractions.
        self._scale: int = (heads * tails) ** length
        self._worth = {"": self._scale}
        for size in range(1, length + 1):
            for run in all_sequences(size):
                self._worth[run] = self._worth[run[:-1]] * whole // (heads if run[-1] == HEADS else tails)

    def overlaps(self, ending: str, beginning: str) -> list[str]:
        """The runs that both end one sequence and begin the other, longest first."""
        return [beginning[:size] for size in range(self.length, 0, -1) if ending.endswith(beginning[:size])]

    def worth(self, run: str) -> Fraction:
        """One over the chance of tossing this run."""
        return Fraction(self._worth[run], self._scale)

    def leading_number(self, ending: str, beginning: str) -> Fraction:
        return Fraction(self._scaled_lead(ending, beginning), self._scale)

    def _scaled_lead(self, ending: str, beginning: str) -> int:
        """The leading number times `_scale`."""
        return sum(self._worth[run] for run in self.overlaps(ending, beginning))

    def chance(self, sequence: str, rival: str, tosses: str = "") -> Fraction:
        """The chance that `sequence` comes first, given the tosses so far."""
        in_favour = self._scaled_lead(rival, rival) - self._scaled_lead(rival, sequence)
        against = self._scaled_lead(sequence, sequence) - self._scaled_lead(sequence, rival)
        head_start = self._scaled_lead(tosses, sequence) - self._scaled_lead(tosses, rival) if tosses else 0
        return Fraction(in_favour + head_start, in_favour + against)

    def duration(self, sequence: str, rival: str) -> Fraction:
        chance = self.chance(sequence, rival)
        return chance * self.leading_number(sequence, sequence) + (1 - chance) * self.leading_number(rival, sequence)

    def replies(self, sequence: str) -> dict[str, Fraction]:
        """Every other sequence with its chance against this one, in alphabetical order."""
        return {reply: self.chance(reply, sequence) for reply in all_sequences(self.length) if reply != sequence}

    def best_reply(self, sequence: str) -> str:
        replies = self.replies(sequence)
        return max(replies, key=replies.__getitem__)


@lru_cache(maxsize=8)
def odds_for(length: int, p_heads: Fraction) -> Odds:
    return Odds(length, p_heads)


def best_response(sequence: str, p_heads: Fraction | float = FAIR) -> str:
    """The sequence most likely to appear before this one; ties go alphabetically."""
    sequence = checked_sequence(sequence)
    return odds_for(len(sequence), checked_chance(p_heads)).best_reply(sequence)


def win_probability(sequence: str, rival: str, p_heads: Fraction | float = FAIR) -> Fraction:
    """The exact chance that `sequence` appears before `rival`."""
    sequence, rival = checked_pair(sequence, rival)
    return odds_for(len(sequence), checked_chance(p_heads)).chance(sequence, rival)


def expected_tosses(sequence: str, rival: str | None = None, p_heads: Fraction | float = FAIR) -> Fraction:
    """The mean number of tosses until `sequence` appears, or until either does if there is a rival."""
    sequence = checked_sequence(sequence)
    odds = odds_for(len(sequence), checked_chance(p_heads))
    if rival is None:
        return odds.leading_number(sequence, sequence)
    return odds.duration(*checked_pair(sequence, rival))
