"""What there is to say of one match, as facts."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from coin_games_gui.opponents.base import Plan
from coin_games_gui.opponents.reason import OUTCOME_LETTERS, Kind
from coin_games_gui.rules import binomial
from coin_games_gui.rules.duel import Duel, Round
from coin_games_gui.rules.score import Outcome
from coin_games_gui.rules.tells import (
    AFTER,
    FALSE_ALARM_RATE,
    FEWEST_CASES,
    Count,
    Evidence,
    Habit,
    Occasion,
    Response,
    count,
    fall_by_luck,
    habits_of,
    stands_out,
    steps_of,
)

FEWEST_ROUNDS = 6
# How often luck may give such a count: for a habit to stand out, and for one to be named when none does.
_CLEAR, _FAINT = 0.1, 0.25
# The same, for a verdict on a tip that rests on the new match alone.
_PLAIN = 0.02
_SUREST_ROUNDS = 10
_OCCASIONS = {"": Occasion.ANY} | {OUTCOME_LETTERS[outcome]: occasion for outcome, occasion in AFTER.items()}


class Replay(NamedTuple):
    """A match's rounds from one side. `lead` is its lead when the match stopped; `read` is false against chance."""

    duel: Duel
    rounds: Sequence[Round]
    plans: Sequence[Plan | None]
    lead: int
    read: bool = True
    first_number: int = 1

    def from_other_side(self) -> "Replay":
        return self._replace(rounds=[self.duel.judge(each.reply, each.move) for each in self.rounds], lead=-self.lead)

    def ending_in(self, outcome: Outcome, among: Sequence[int] | None = None) -> tuple[int, ...]:
        places = range(len(self.rounds)) if among is None else among
        return tuple(place for place in places if self.rounds[place].outcome is outcome)

    def net_loss(self, places: Sequence[int]) -> int:
        return -sum(self.rounds[place].outcome.value for place in places)


class Story(Enum):
    """Each comment says which rounds are lit."""

    TOO_SHORT = auto()  # none
    TELL = auto()  # those that kept to the habit
    UNPUNISHED = auto()  # the same, against an opponent that reads nobody
    FORESEEN = auto()  # lost, with the move expected
    OUTSCORED = auto()  # lost
    LUCK = auto()  # none
    BEAT_SUREST = auto()  # those where it was surest
    DODGED = auto()  # those where it expected a move
    STREAK = auto()  # the most won in a row
    HELD_ON = auto()  # won


PRAISE = (Story.BEAT_SUREST, Story.DODGED, Story.STREAK, Story.HELD_ON)


class Finding(NamedTuple):
    """The `lit` rounds are out of `cases`. `to_mend` is the habit that the advice is about."""

    story: Story
    lit: tuple[int, ...] = ()
    cases: int = 0
    to_mend: Count | None = None


class Firmness(Enum):
    COULD_BE_LUCK = auto()
    STRONG_HINT = auto()
    ESTABLISHED = auto()


class Progress(Enum):
    UNCLEAR = auto()
    UNTESTED = auto()
    WORKED = auto()
    OVERDONE = auto()
    BETTER = auto()
    NOT_YET = auto()


class FollowUp(NamedTuple):
    progress: Progress
    then: Count
    now: Count


def find(replay: Replay) -> Finding:
    if len(replay.rounds) < FEWEST_ROUNDS:
        return Finding(Story.TOO_SHORT, cases=len(replay.rounds))
    counts = [count(replay.duel, habit, replay.rounds) for habit in habits_of(replay.duel)]
    boasts = _boasts(replay)
    counts = [each for each in counts if each.cases >= FEWEST_CASES and not _denied(replay.duel, each.habit, boasts)]
    clearest = min((each for each in counts if each.by_luck <= _CLEAR), key=lambda each: each.by_luck, default=None)
    if replay.lead > 0:
        return _praise(replay)._replace(to_mend=clearest)
    if not replay.read:
        return Finding(Story.UNPUNISHED, clearest.places, clearest.cases, clearest) if clearest else Finding(Story.LUCK)
    # The cost of what may be luck is mostly luck too, so it never displaces a firmer finding.
    strong = [each for each in counts if stands_out(replay.duel, each)]
    for firm_enough in (strong, *([each for each in counts if each.by_luck <= limit] for limit in (_CLEAR, _FAINT))):
        if costly := [each for each in firm_enough if _cost(replay, each) > 0]:
            worst = max(costly, key=lambda each: (round(_cost(replay, each), 6), -each.by_luck))
            return Finding(Story.TELL, worst.places, worst.cases, worst)
    lost = replay.ending_in(Outcome.LOSS)
    foreseen = tuple(place for place in lost if (plan := replay.plans[place]) and _foresaw(plan, replay.rounds[place]))
    if 2 * len(foreseen) > len(lost):
        return Finding(Story.FORESEEN, foreseen, len(lost), clearest)
    return Finding(Story.OUTSCORED, lost, len(replay.rounds), clearest)


def firmness(duel: Duel, found: Count, evidence: Evidence | None) -> Firmness:
    if evidence and evidence.established:
        return Firmness.ESTABLISHED
    return Firmness.STRONG_HINT if stands_out(duel, found) else Firmness.COULD_BE_LUCK


def follow_up(then: Count, replay: Replay) -> FollowUp:
    """Whether the habit that the last review advised on has gone."""
    now = count(replay.duel, then.habit, replay.rounds)
    # A count that was picked for being high falls by itself, so only one that stood out can be said to have fallen.
    fell = stands_out(replay.duel, then) and fall_by_luck(then, now) <= FALSE_ALARM_RATE
    if now.cases < FEWEST_CASES:
        progress = Progress.UNTESTED
    elif not fell:
        progress = Progress.NOT_YET if now.by_luck <= _PLAIN else Progress.UNCLEAR
    elif binomial.at_most(now.times, now.cases, now.chance) <= _PLAIN:
        progress = Progress.OVERDONE
    else:
        progress = Progress.WORKED if now.excess <= then.excess / 4 and now.by_luck > _FAINT else Progress.BETTER
    return FollowUp(progress, then, now)


def _cost(replay: Replay, found: Count) -> float:
    """The points lost, less those won, in the share of its rounds that chance would not have given."""
    return replay.net_loss(found.places) * found.excess * found.cases / found.times


def _foresaw(plan: Plan, played: Round) -> bool:
    return plan.expected == played.move and played.outcome is Outcome.LOSS


def _boasts(replay: Replay) -> set[tuple[Occasion, int | str]]:
    """The steps and the favourite moves that the opponent may have named aloud."""
    said: set[tuple[Occasion, int | str]] = set()
    for plan, played in zip(replay.plans, replay.rounds, strict=True):
        if plan and _foresaw(plan, played):
            reason = plan.reason
            if reason.kind is Kind.FAVOURITE_MOVE:
                said.add((Occasion.ANY, reason.move))
            elif reason.kind in (Kind.STEP, Kind.STEP_AFTER_OUTCOME) and reason.outcomes in _OCCASIONS:
                said.add((_OCCASIONS[reason.outcomes], reason.step))
    return said


def _denied(duel: Duel, habit: Habit, boasts: set[tuple[Occasion, int | str]]) -> bool:
    """Whether the opponent said only that the person does something else on that occasion."""
    picks = habit.response is Response.PICK
    said = {what for occasion, what in boasts if occasion is habit.occasion and isinstance(what, str) == picks}
    return bool(said) and said.isdisjoint({habit.move} if picks else steps_of(duel, habit.response))


def _praise(replay: Replay) -> Finding:
    sure = {place: plan.confidence for place, plan in enumerate(replay.plans) if plan and plan.expected}
    rated = {place: confidence for place, confidence in sure.items() if confidence}
    surest = sorted(sorted(rated, key=rated.__getitem__)[-_SUREST_ROUNDS:]) if len(rated) > _SUREST_ROUNDS else []
    for story, tries in ((Story.BEAT_SUREST, surest), (Story.DODGED, list(sure))):
        won = replay.ending_in(Outcome.WIN, tries)
        if len(tries) >= FEWEST_CASES and 2 * len(won) > len(tries):
            return Finding(story, tuple(tries), len(tries))
    won = replay.ending_in(Outcome.WIN)
    streaks = [tuple(place for _, place in run) for _, run in groupby(enumerate(won), lambda each: each[1] - each[0])]
    longest = max(streaks, key=len, default=())
    return Finding(Story.STREAK, longest) if len(longest) > 2 else Finding(Story.HELD_ON, won, len(replay.rounds))
