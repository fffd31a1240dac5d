"""The puzzle's frame: its title, the stars in reach, and the machine with what it says."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.machines.engine.attempt import PuzzleEnding
from coin_games_gui.machines.engine.grades import Grade
from coin_games_gui.machines.model import PuzzlePosition
from coin_games_gui.machines.screens.cast import CRACKED_FACE, TOCK
from coin_games_gui.machines.screens.lines import Speech
from coin_games_gui.machines.screens.wording import grade_summary
from coin_games_gui.play.settings import Settings
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.characters import draw_character, draw_speech
from coin_games_gui.ui.drawing.painting import LEFT, RIGHT, draw_paragraph, draw_text, text_width
from coin_games_gui.ui.drawing.stars import draw_stars, stars_in_words
from coin_games_gui.ui.motion import LANDING, Reveal, between, hop
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

BOARD = QRectF(0, 0, 960, 560)
_MACHINE, _SPEECH = QRectF(854, 38, 108, 108), QRectF(638, 38, 216, 104)


class PuzzleBoard(Board):
    """Draws `position`. After a throw that is still the old position, until the `beat` animation reveals it."""

    def __init__(self, position: PuzzlePosition, settings: Settings) -> None:
        super().__init__(BOARD.width(), BOARD.height())
        self.title, self.position = "", position
        self.speech = Speech("")
        self.beat: Reveal[PuzzlePosition] = Reveal(settings, self)
        self.beat.advanced.connect(lambda: self.update_part(_MACHINE.adjusted(0, -10, 8, 0)))

    def refresh(self) -> None:
        attempt, score = self.position.attempt, self._score_line()
        stars = stars_in_words(attempt.stars_in_reach) if score else ""
        self.describe(" ".join((self.title, grade_summary(attempt.puzzle.grade), score, stars, self.speech.says)))

    def _score_line(self) -> str:
        attempt = self.position.attempt
        if attempt.puzzle.grade is Grade.FIRST or attempt.ending:
            return ""
        return tr("{n} throws · par {par}", "", attempt.throws, par=attempt.opening.par)

    def draw_board(self, painter: QPainter) -> None:
        if self.needs_drawing(QRectF(0, 0, BOARD.width(), 34)):
            self._draw_heading(painter)
        if self.needs_drawing(_MACHINE.united(_SPEECH)):
            self._draw_machine(painter)

    def _draw_heading(self, painter: QPainter) -> None:
        palette, attempt = colors(), self.position.attempt
        width = min(230, text_width(self.title, 21, True))
        draw_text(painter, QRectF(96, 2, width, 32), self.title, 21, palette.text, LEFT, True)
        summary = QRectF(110 + width, 0, 600 - width, 36)
        draw_paragraph(painter, summary, grade_summary(attempt.puzzle.grade), 15, palette.muted, LEFT)
        if score := self._score_line():
            draw_text(painter, QRectF(714, 2, 156, 32), score, 17, palette.text, RIGHT, True)
            draw_stars(painter, QPointF(914, 17), 23, attempt.stars_in_reach)

    def _draw_machine(self, painter: QPainter) -> None:
        time, throwing = self.beat.time, self.beat.coming is not None
        if self.position.attempt.ending is PuzzleEnding.CRACKED:
            draw_art(painter, CRACKED_FACE, _MACHINE)
        else:
            rattle = 3 * hop(between(time, 0, LANDING) * 3 % 1) if throwing else 0
            reaction = 1 if throwing else between(time, LANDING, 1)
            draw_character(painter, _MACHINE.translated(0, -rattle), TOCK, self.speech.mood, reaction)
        if self.speech.says:
            draw_speech(painter, _SPEECH, self.speech.says, _MACHINE.center().x(), 15)
