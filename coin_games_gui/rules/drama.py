"""What is worth remarking on in a match, judged from its results alone."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import accumulate, takewhile

from coin_games_gui.rules.match import Match
from coin_games_gui.rules.score import Outcome

STREAK = 3
_COMEBACK_DEFICIT = 3


class Moment(Enum):
    """As the opponent would put it: "I" is the opponent and "you" the person."""

    GREETING = auto()
    RETURN = auto()
    MY_POINT = auto()
    YOUR_POINT = auto()
    MY_STREAK = auto()
    YOUR_STREAK = auto()
    MY_COMEBACK = auto()
    YOUR_COMEBACK = auto()
    MY_MATCH_POINT = auto()
    YOUR_MATCH_POINT = auto()
    I_WON = auto()
    YOU_WON = auto()


def streak(outcomes: Sequence[Outcome]) -> int:
    """How many rounds in a row have gone the way of the last one."""
    return sum(1 for _ in takewhile(lambda outcome: outcome is outcomes[-1], reversed(outcomes)))


def _is_comeback(match: Match, outcomes: Sequence[Outcome]) -> bool:
    """Whether the last point levelled the score, after its winner had fallen _COMEBACK_DEFICIT or more behind."""
    if match.points.wins != match.points.losses:
        return False
    deficits = accumulate(outcome.value * outcomes[-1].value for outcome in reversed(outcomes))
    return max(takewhile(bool, deficits), default=0) >= _COMEBACK_DEFICIT


def moment_after(match: Match, outcomes: Sequence[Outcome]) -> Moment | None:
    """The most striking thing about the round that has just been played."""
    if match.result is not None:
        return {Outcome.WIN: Moment.YOU_WON, Outcome.LOSS: Moment.I_WON}.get(match.result)
    if not outcomes or outcomes[-1] is Outcome.TIE:
        return None
    mine = outcomes[-1] is Outcome.LOSS
    if match.at_match_point(mine):
        return Moment.MY_MATCH_POINT if mine else Moment.YOUR_MATCH_POINT
    if _is_comeback(match, outcomes):
        return Moment.MY_COMEBACK if mine else Moment.YOUR_COMEBACK
    if streak(outcomes) >= STREAK:
        return Moment.MY_STREAK if mine else Moment.YOUR_STREAK
    return Moment.MY_POINT if mine else Moment.YOUR_POINT
