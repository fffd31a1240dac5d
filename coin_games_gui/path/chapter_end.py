"""The ending of a chapter: its trophy, and what its stops taught."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.match.places import Place
from coin_games_gui.path.map import ENDING
from coin_games_gui.players.chapters import Chapter
from coin_games_gui.slides.stops import emblem_of
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.basic import announce
from coin_games_gui.ui.controls.buttons import BigButton
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.characters import Mood, draw_character
from coin_games_gui.ui.drawing.confetti import Confetti
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    draw_box,
    draw_oval,
    draw_paragraph,
    faded,
    moved,
    square,
)
from coin_games_gui.ui.drawing.stars import draw_stars
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.layouts import STRETCH, row
from coin_games_gui.ui.motion import Motion, between, hop, smooth
from coin_games_gui.ui.pages import Destination, Page
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

_LENGTH_MS = 2400


def _stars_line(chapter: Chapter) -> str:
    return tr("{stars} of {most} stars", stars=chapter.stars, most=chapter.most_stars)


def _draw_trophy(painter: QPainter, foot: QPointF, side: float, time: float) -> None:
    draw_oval(painter, QRectF(foot.x() - side * 0.42, foot.y() - 10, side * 0.84, 16), faded(colors().heads, 0.3))
    grown = smooth(time) + 0.25 * hop(time)
    if time:
        draw_art(painter, "trophy", square(foot - QPointF(0, side / 2), side), grown, grown)


class FinaleBoard(Board):
    def __init__(self, chapter: Chapter, context: Context) -> None:
        super().__init__(900, 372)
        self.chapter = chapter
        self.motion = Motion(context.settings, self)
        self.motion.advanced.connect(self.update)

    def draw_board(self, painter: QPainter) -> None:
        palette, time, chapter = colors(), self.motion.time, self.chapter
        draw_character(painter, QRectF(0, 128, 180, 180), chapter.stations[-1].host, Mood.BEATEN)
        _draw_trophy(painter, QPointF(250, 304), 200, between(time, 0, 0.25))
        draw_paragraph(painter, QRectF(10, 10, 340, 84), tr("Chapter complete!"), 36, palette.text, bold=True)
        draw_paragraph(painter, QRectF(10, 320, 340, 48), _stars_line(chapter), 19, palette.prize, bold=True)
        stops = [(each.stop, each.stars) for each in chapter.stations if each.stop]
        pitch = min(90, 366 / len(stops))
        for place, (stop, stars) in enumerate(stops):
            come = between(time, 0.2 + 0.6 * place / len(stops), 0.4 + 0.6 * place / len(stops))
            line = QRectF(376, 186 + (place - len(stops) / 2) * pitch, 516, pitch - 6)
            with moved(painter, QPointF(40 * (1 - smooth(come)), 0), opacity=come):
                draw_box(painter, line, 14, palette.surface, palette.line, 1)
                draw_art(painter, emblem_of(stop), square(QPointF(line.left() + 32, line.center().y()), 46))
                draw_paragraph(painter, line.adjusted(66, 2, -84, -2), stop.moral(), 18, palette.text, LEFT)
                draw_stars(painter, QPointF(line.right() - 44, line.center().y()), 22, stars, come)


class FinalePage(Page):
    def __init__(self, game: str, chapters: Sequence[Chapter], context: Context) -> None:
        chapter = next(each for each in chapters if each.spec.key == game)
        super().__init__(chapter.spec.title())
        self.destination = Destination(Place.FINALE, game)
        self.board = FinaleBoard(chapter, context)
        whole = all(each.finished for each in chapters)
        go_on = partial(self.leave_for, ENDING) if whole else self.close_page
        self.onward = BigButton(tr("Next") if whole else tr("Back to the Path"), go_on, ENTER, primary=True)
        self.fill(self.board, row(STRETCH, self.onward))
        self.confetti = Confetti(context.settings, self)
        morals = [each.stop.moral() for each in chapter.stations if each.stop]
        self.board.describe(" ".join([tr("Chapter complete!"), *morals, _stars_line(chapter)]))
        announce(self.board, self.board.accessibleName())
        self.board.motion.run(_LENGTH_MS)
        self.confetti.burst()
        context.sound.play(Cue.WIN)

    def press(self, key: str) -> bool:
        if key == ENTER and self.board.motion.time < 1:
            self.board.motion.skip()
            return True
        return super().press(key)
