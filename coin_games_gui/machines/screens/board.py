"""The puzzle's picture, around the notebook: the score, the rounds, the machine and its sealed rule."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.machines.engine.attempt import PuzzleEnding
from coin_games_gui.machines.engine.grades import Grade
from coin_games_gui.machines.model import PuzzlePosition
from coin_games_gui.machines.screens.cast import TOCK
from coin_games_gui.machines.screens.lines import Speech
from coin_games_gui.machines.screens.strip import draw_rounds
from coin_games_gui.machines.screens.wording import grade_summary
from coin_games_gui.match.throws import THROW_ART
from coin_games_gui.play.settings import Settings
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.characters import draw_character, draw_speech
from coin_games_gui.ui.drawing.painting import CENTER, LEFT, RIGHT, draw_paragraph, draw_text, square, text_width
from coin_games_gui.ui.drawing.stars import draw_stars
from coin_games_gui.ui.motion import LANDING, Reveal, between, hop
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

BOARD = QRectF(0, 0, 900, 470)
STRIP = QRectF(16, 40, 696, 96)
MACHINE, SEAL = QRectF(726, 176, 164, 164), QRectF(730, 346, 45, 60)
SIDE = QRectF(714, 36, 186, 376)
_SPEECH = QRectF(720, 42, 174, 124)


class PuzzleBoard(Board):
    """Draws `position`. After a throw that is still the old position, until the `beat` animation reveals it."""

    def __init__(self, title: str, position: PuzzlePosition, settings: Settings) -> None:
        super().__init__(BOARD.width(), BOARD.height())
        self.title, self.position = title, position
        self.speech = Speech("")
        self._coming_column = STRIP
        self.beat: Reveal[PuzzlePosition] = Reveal(settings, self)
        self.beat.advanced.connect(self._advance)

    @property
    def throwing(self) -> str:
        """The player's throw while its round is being animated, and otherwise empty."""
        return self.beat.coming.rounds[-1].move if self.beat.coming else ""

    def score_line(self) -> str:
        attempt = self.position.attempt
        if attempt.puzzle.grade is Grade.FIRST:
            return ""
        return tr("Score {score} · par {par}", score=attempt.score, par=attempt.puzzle.par)

    def draw_board(self, painter: QPainter) -> None:
        if self.needs_drawing(QRectF(0, 0, BOARD.width(), 34)):
            self._draw_heading(painter)
        if self.needs_drawing(STRIP):
            self._draw_strip(painter)
        if self.needs_drawing(SIDE):
            self._draw_machine(painter)
            self._draw_seal(painter)

    def _advance(self) -> None:
        self.update_part(MACHINE.adjusted(-8, -30, 8, 0))
        if self.throwing:
            self.update_part(self._coming_column)

    def _draw_heading(self, painter: QPainter) -> None:
        palette, attempt = colors(), self.position.attempt
        width = min(230, text_width(self.title, 21, True))
        draw_text(painter, QRectF(96, 2, width, 32), self.title, 21, palette.text, LEFT, True)
        summary = QRectF(110 + width, 0, 556 - width, 36)
        draw_paragraph(painter, summary, grade_summary(attempt.puzzle.grade), 14, palette.muted, LEFT)
        if score := self.score_line():
            draw_text(painter, QRectF(668, 2, 146, 32), score, 17, palette.text, RIGHT, True)
            draw_stars(painter, QPointF(856, 17), 23, attempt.stars if attempt.ending else attempt.stars_in_reach)

    def _draw_strip(self, painter: QPainter) -> None:
        hands = draw_rounds(painter, STRIP, self.position, self.needs_drawing)
        self._coming_column = QRectF(hands[0].x() - 26, STRIP.top(), 52, STRIP.height()) if hands else STRIP
        if self.throwing and hands:
            swing = hop(between(self.beat.time, 0, LANDING) * 2 % 1)
            draw_art(painter, THROW_ART[self.throwing], square(hands[0], 34))
            draw_art(painter, "fist-opponent", square(hands[1] - QPointF(0, 5 * swing), 34), -1, 1, 14 * swing)

    def _draw_machine(self, painter: QPainter) -> None:
        time = self.beat.time
        rattle = 3 * hop(between(time, 0, LANDING) * 3 % 1) if self.throwing else 0
        after = 1 if self.throwing else between(time, LANDING, 1)
        if self.position.attempt.ending is not PuzzleEnding.CRACKED:
            draw_character(painter, MACHINE.translated(0, -rattle), TOCK, self.speech.mood, after)
        else:
            draw_art(painter, f"characters/machine/apart-{self.position.lap_wins}", MACHINE.translated(rattle, 0))
            for way in (-1, -0.4, 0.6) if after < 1 else ():
                flown = MACHINE.center() + QPointF(way * 70 * after, -90 * hop(after * 0.8))
                draw_art(painter, "cog", square(flown, 26), degrees=way * 400 * after, opacity=1 - after**3)
        if self.speech.says:
            draw_speech(painter, _SPEECH, self.speech.says, MACHINE.center().x())

    def _draw_seal(self, painter: QPainter) -> None:
        palette, attempt = colors(), self.position.attempt
        if attempt.ending:
            label, align = tr("Its code"), CENTER
            words = QRectF(MACHINE.left(), SEAL.top() + 8, MACHINE.width(), 22)
        else:
            label, align = tr("Its rule, sealed"), LEFT
            words = QRectF(SEAL.right() + 9, SEAL.top() + 8, 108, 22)
            draw_art(painter, "card-back", SEAL)
        draw_text(painter, words, label, 14, palette.muted, align)
        draw_text(painter, words.translated(0, 21), attempt.puzzle.code, 16, palette.text, align, True)
