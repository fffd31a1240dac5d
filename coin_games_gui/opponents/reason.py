"""Why an opponent played as it did, as facts. `games/duel/reasons.py` puts them into words."""

from enum import StrEnum
from typing import NamedTuple

from coin_games_gui.rules.score import Outcome

OUTCOME_LETTERS = {Outcome.WIN: "W", Outcome.LOSS: "L", Outcome.TIE: "T"}


class Kind(StrEnum):
    """The values are stored in the history. Each comment names the fields of `Reason` that the kind fills."""

    ALWAYS_RANDOM = "random"
    OPENING = "opening"
    TOO_EARLY = "early"
    NOTHING_CLEAR = "unclear"
    NEW_PATTERN = "new"  # pattern
    EVEN_COUNTS = "even"  # pattern, times, cases
    UNSETTLED_SITUATION = "unsettled"  # outcomes, earlier_step
    PEOPLE_IN_GENERAL = "people"
    EARLIER_MATCHES = "remembered"
    TACTIC = "tactic"
    FAVOURITE_MOVE = "favourite"  # move, times, cases
    MOVE_AFTER_PATTERN = "pattern"  # pattern, move, times, cases
    STEP = "step"  # step, times, cases
    STEP_AFTER_OUTCOME = "outcome"  # outcomes, step, times, cases
    STEP_FROM_EARLIER = "earlier"  # Only in histories from earlier versions.
    STEP_IN_SITUATION = "situation"  # outcomes, earlier_step, step, times, cases
    CYCLE = "cycle"  # pattern, rounds
    REPEATED_LINE = "line"  # rounds


class Reason(NamedTuple):
    """The person did something in `times` of `cases`, earlier in this match. Both are 0 if the kind has no count.

    `step` is a `Duel.step` between their moves, so 0 is staying. `outcomes` holds their results as OUTCOME_LETTERS,
    oldest first. With two outcomes, `earlier_step` is the step that they took between those two rounds.
    """

    kind: Kind
    times: int = 0
    cases: int = 0
    move: str = ""
    pattern: str = ""
    step: int = 0
    rounds: int = 0
    outcomes: str = ""
    earlier_step: int = 0
