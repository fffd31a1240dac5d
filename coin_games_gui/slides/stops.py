"""How a stop is written.

A stop is three levels of puzzles on one idea. One function turns the moves made so far into the slide to show, so
undoing, trying again and saving need no code of the stop's own:

    def spell(solving: Solving) -> Slide:
        wanted = fair_tosses(Random(solving.seed), 8 + solving.number)
        if solving.moves == wanted:
            return Slide(tr("Well spelt."), picture, done=True, **reaction(True))
        if not wanted.startswith(solving.moves):
            return Slide(tr("Not that side."), picture, retry=Retry.SAME, **reaction(False))
        return Slide(tr("Spell my pattern."), picture, side_choices(solving.move))

    STOP = Stop("spelling", title, moral, HOST, spell)

It goes in the `stops` of its game's spec, and its emblem in resources/art/stops/KEY.svg. A level is cleared by
choices, never by how a coin fell, and its answer must be too rare to stumble on. The stars benchmark checks that,
and needs an able player for the stop in tests/path/able/.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from coin_games_gui.play.context import PlayContext
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Picture, Slide, Step
from coin_games_gui.slides.stop_model import Solving, StopModel
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.characters import Character, Mood
from coin_games_gui.ui.drawing.painting import square
from coin_games_gui.ui.drawing.stars import MOST_STARS, draw_stars, stars_in_words

_STARS_MS = 700


class Stop(NamedTuple):
    """`levels` has the number of puzzles in each. The host ends on the `moral`, except that a boss `concedes`.

    A stop with a secret is not `undoable`, since a move that is taken back would give the secret away for nothing.
    """

    key: str
    title: Callable[[], str]
    moral: Callable[[], str]
    host: Character
    puzzle: Callable[[Solving], Slide]
    levels: tuple[int, int, int] = (1, 1, 1)
    undoable: bool = True
    concedes: Callable[[], str] | None = None


def emblem_of(stop: Stop) -> str:
    return f"stops/{stop.key}"


def stop_model(game: str, stop: Stop, context: PlayContext) -> StopModel[Slide]:
    steps: list[Step] = [partial(_puzzle, stop, number) for number in range(sum(stop.levels))]
    return StopModel(f"{game}/{stop.key}", [*steps, partial(_ending, stop)], stop.levels, context)


def _puzzle(stop: Stop, number: int, notes: Notes) -> Slide:
    return stop.puzzle(Solving(notes, number))


def _ending(stop: Stop, notes: Notes) -> Slide:
    def draw(painter: QPainter, time: float) -> None:
        draw_art(painter, emblem_of(stop), square(QPointF(335, 92), 170))
        draw_stars(painter, QPointF(335, 230), 84, MOST_STARS, time)

    says, picture = (stop.concedes or stop.moral)(), Picture(draw, stars_in_words(MOST_STARS))
    return Slide(says, picture, mood=Mood.BEATEN, cue=Cue.WIN, suspense_ms=_STARS_MS, done=True)
