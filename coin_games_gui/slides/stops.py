"""How a stop is written.

A stop is a few problems on one idea. A problem is a step, as in `slide.py`, with notes and chance of its own. Its
slide is `done` once it is settled, and then gives the `points` that the player's choices earned:

    def reply(notes: Notes) -> Slide:
        mix = notes.chance("mix").choice(LOPSIDED)
        if "throw" not in notes:
            return Slide(tr("Beat this mix."), picture_of(mix), throw_choices(lambda throw: notes.set(throw=throw)))
        right = notes["throw"] == best_reply(mix)
        return Slide(..., done=True, points=right, **reaction(right))

    STOP = Stop("best-reply", title, idea, HOST, [reply] * 6, needed=(4, 5, 6), goal=lambda count: tr(...))

It goes in the `stops` of its game's spec, and its emblem in resources/art/stops/KEY.svg. Points are for what could
be known, never for how a coin fell, and every problem must end whatever is pressed. The stars benchmark needs an
able player for it, in tests/path/able/.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.play.context import PlayContext
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.pictures import draw_panel
from coin_games_gui.slides.slide import Picture, Slide, Step
from coin_games_gui.slides.stop_model import StopModel, note_points, points_in, stars_for
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.characters import Character, Mood
from coin_games_gui.ui.drawing.painting import LEFT, draw_paragraph, draw_tick, square
from coin_games_gui.ui.drawing.stars import draw_stars, stars_in_words
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

_STARS_MS = 1100


class Stop(NamedTuple):
    """The host opens with `idea`, and `moral` is what it taught. `goal` words the points `needed` for each star."""

    key: str
    title: Callable[[], str]
    idea: Callable[[], str]
    moral: Callable[[], str]
    host: Character
    problems: Sequence[Step]
    needed: tuple[int, int, int]
    goal: Callable[[int], str]


def emblem_of(stop: Stop) -> str:
    return f"stops/{stop.key}"


def stop_model(game: str, stop: Stop, context: PlayContext, is_boss: bool = False) -> StopModel[Slide]:
    problems = [partial(_problem, number, pose) for number, pose in enumerate(stop.problems)]
    steps: list[Step] = [partial(_opening, stop), *problems, partial(_ending, stop, is_boss)]
    return StopModel(f"{game}/{stop.key}", steps, stop.needed, context)


def _opening(stop: Stop, notes: Notes) -> Slide:
    return Slide(stop.idea(), _goals(stop, None), done=True)


def _problem(number: int, pose: Step, notes: Notes) -> Slide:
    slide = pose(notes.part(number))
    if slide.done:
        note_points(notes, number, slide.points)
    return slide


def _ending(stop: Stop, is_boss: bool, notes: Notes) -> Slide:
    points = sum(points_in(notes))
    stars = stars_for(points, stop.needed)
    says, mood, cue = (
        (tr("No star this time. Every try has fresh problems, so have another go!"), Mood.SMUG, Cue.TIE),
        (tr("One star: you’re on to it. There are two more to be had."), Mood.WAITING, Cue.POINT_YOU),
        (tr("Two stars. So close to all three!"), Mood.RATTLED, Cue.POINT_YOU),
        (tr("Three stars, and luck had nothing to do with it."), Mood.BEATEN, Cue.WIN),
    )[stars]
    if is_boss and stars:
        says, mood, cue = tr("Beaten at my own game, and by thinking! I bow to you."), Mood.BEATEN, Cue.WIN
    return Slide(says, _goals(stop, points), mood=mood, cue=cue, suspense_ms=_STARS_MS * stars // 3, done=True)


def _goals(stop: Stop, points: int | None) -> Picture:
    """What each star takes, beside the stop's emblem or, at the end, the stars that were earned."""
    goals: Sequence[str] = [stop.goal(count) for count in stop.needed]
    earned = stars_for(points or 0, stop.needed)

    def draw(painter: QPainter, time: float) -> None:
        palette = colors()
        draw_art(
            painter,
            emblem_of(stop),
            square(QPointF(112, 140 if points is None else 96), 190 if points is None else 150),
        )
        if points is not None:
            draw_stars(painter, QPointF(112, 222), 68, earned, time)
        for place, goal in enumerate(goals):
            line, met = QRectF(240, 22 + place * 82, 426, 72), place < earned and time >= (place + 1) / earned
            draw_panel(painter, line, palette.prize if met else None)
            for star in range(place + 1):
                draw_art(
                    painter, "star", square(QPointF(line.left() + 54 + (star - place / 2) * 27, line.center().y()), 28)
                )
            draw_paragraph(painter, line.adjusted(104, 4, -48, -4), goal, 18, palette.text, LEFT, True)
            if met:
                draw_tick(painter, QPointF(line.right() - 26, line.center().y()), 24, palette.you)

    lines = [f"{stars_in_words(place)}: {goal}" for place, goal in enumerate(goals, 1)]
    return Picture(draw, " ".join(lines) if points is None else stars_in_words(earned))
