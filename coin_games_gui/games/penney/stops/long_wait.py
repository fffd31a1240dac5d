"""The player builds patterns with a given average wait, and finds that one which overlaps itself is slow."""

from functools import partial
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.penney.stops.coach import COACH
from coin_games_gui.games.penney.stops.lanes import HEADING, LANES, TEST, TEST_MS, Flippable, last_tested, trial_choice
from coin_games_gui.games.penney.stops.quick_reply import quick_reply
from coin_games_gui.games.penney.stops.waiting import draw_wait, overlaps, wait_in_words, wait_of
from coin_games_gui.rules.coin import other_side
from coin_games_gui.rules.penney.game import all_sequences, matched
from coin_games_gui.slides.pictures import draw_panel
from coin_games_gui.slides.slide import Picture, Slide, reaction
from coin_games_gui.slides.stop_model import Solving
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.painting import LEFT, draw_text
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, tr

_QUICKEST, _SLOWEST = 16, 30
_KEYS = ("123", "456", "789")


class WaitLane(NamedTuple):
    pattern: Flippable
    goal: int


def _deal_lane(rng: Random, lane: int, length: int, goal: int) -> WaitLane:
    """Three coins can be flipped, and at least two must be."""
    patterns = all_sequences(length)
    answers = [each for each in patterns if wait_of(each) == goal]
    while True:
        dealt, free, keys = rng.choice(patterns), rng.sample(range(length), 3), iter(_KEYS[lane])
        changes = [{place for place in range(length) if each[place] != dealt[place]} for each in answers]
        if min((len(each) for each in changes if each <= set(free)), default=0) >= (1 if goal == _QUICKEST else 2):
            marked = "".join(next(keys) if place in free else " " for place in range(length))
            return WaitLane(Flippable(dealt, marked, QPointF(140, LANES[lane].top() + 45)), goal)


def _goal_in_words(goal: int) -> str:
    named = {
        _QUICKEST: tr("The quickest: {count} tosses", count=goal),
        _SLOWEST: tr("The slowest: {count} tosses", count=goal),
    }
    return named.get(goal, tr("Exactly {count} tosses", count=goal))


def _draw(lanes: list[WaitLane], moves: str, shown: list[str], painter: QPainter, time: float) -> None:
    draw_text(painter, HEADING, tr("How many tosses until it comes up, on average?"), 17, colors().muted, LEFT, True)
    for box, (pattern, goal), tested in zip(LANES, lanes, shown, strict=True):
        is_met = bool(tested) and time == 1 and wait_of(tested) == goal
        draw_panel(painter, box, colors().you if is_met else None)
        pattern.draw(painter, moves)
        draw_wait(painter, QRectF(290, box.top(), 366, box.height()), pattern, tested, goal, _goal_in_words(goal), time)


def _remark(pattern: str, goal: int) -> str:
    facts = {"pattern": coin_letters(pattern), "count": wait_of(pattern)}
    if wait_of(pattern) > goal:
        return tr(
            "{pattern} is too slow, at {count} tosses. It starts and ends with {ends}, and that overlap holds it up.",
            ends=coin_letters(overlaps(pattern)[0]),
            **facts,
        )
    return tr("{pattern} is too quick, at {count} tosses. Make more of its end match its start.", **facts)


def _praise(lanes: list[WaitLane], built: list[str]) -> str:
    if lanes[0].goal != _QUICKEST:
        return tr("Three flags, to the toss! You can tell a pattern’s wait just by looking at its two ends.")
    quick, slow = built[:2]
    return tr(
        "Here’s why: miss the last coin of {slow}, and you start from nothing. "
        "Miss the last of {quick}, and you still have {kept}.",
        slow=coin_letters(slow),
        quick=coin_letters(quick),
        kept=coin_letters(quick[: matched(quick, quick[:-1] + other_side(quick[-1]))]),
    )


def build_waits(solving: Solving) -> Slide:
    if solving.number == 1:
        return quick_reply(solving)
    rng, moves = Random(solving.seed), solving.moves
    length, goals = (6, rng.sample((66, 68, 70, 72, 74, 84), 3)) if solving.number else (4, [_QUICKEST, _SLOWEST, 20])
    lanes = [_deal_lane(rng, lane, length, goal) for lane, goal in enumerate(goals)]
    built, tested = [lane.pattern.after(moves) for lane in lanes], last_tested(moves)
    # A lane keeps its result until one of its coins is flipped.
    shown = [
        now if tested is not None and lane.pattern.after(tested) == now else ""
        for lane, now in zip(lanes, built, strict=True)
    ]
    spoken = [
        f"{lane.pattern.words(moves)} {_goal_in_words(lane.goal)}. {wait_in_words(now) if now else ''}"
        for lane, now in zip(lanes, shown, strict=True)
    ]
    picture = Picture(partial(_draw, lanes, moves, shown), " ".join(spoken))
    choices = [
        *(each for lane in lanes for each in lane.pattern.choices(solving)),
        trial_choice(solving, tr("Time them")),
    ]
    if not moves.endswith(TEST):
        says = (
            tr(
                "Six coins take 64 tosses, and each overlap adds more: 2 for one coin, 4 for two, 8 for three. "
                "Hit all three flags!"
            )
            if solving.number
            else tr(
                "I’m Penny, and some patterns keep me waiting! "
                "Flip the numbered coins and time them, until each one hits its flag."
            )
        )
        return Slide(says, picture, choices)
    for pattern, lane in zip(built, lanes, strict=True):
        if wait_of(pattern) != lane.goal:
            return Slide(_remark(pattern, lane.goal), picture, choices, cue=Cue.LAND, suspense_ms=TEST_MS)
    return Slide(_praise(lanes, built), picture, suspense_ms=TEST_MS, done=True, **reaction(True))


STOP = Stop(
    "long-wait",
    lambda: tr("The long wait"),
    lambda: tr("A pattern that overlaps itself keeps you waiting longer."),
    COACH,
    build_waits,
)
