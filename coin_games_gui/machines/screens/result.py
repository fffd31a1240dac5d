"""The ending: the seal opens on the rule, beside the stars and the player's month."""

from math import cos, pi

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.machines.diary import Diary
from coin_games_gui.machines.engine.attempt import Attempt, PuzzleEnding
from coin_games_gui.machines.engine.grades import Grade
from coin_games_gui.machines.screens.month import draw_progress, progress_in_words
from coin_games_gui.machines.screens.notebook import NOTEBOOK
from coin_games_gui.machines.screens.tiles import draw_rule
from coin_games_gui.machines.screens.wording import result_line, rule_sentences
from coin_games_gui.play.settings import Settings
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import draw_box, draw_paragraph, draw_text, inset, moved
from coin_games_gui.ui.drawing.stars import draw_stars, stars_in_words
from coin_games_gui.ui.motion import Motion, between, mix, smooth
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

TURNING_MS, TURNED = 1700, 0.4
_STARS, _RULE, _PROGRESS = QRectF(10, 84, 290, 140), QRectF(312, 20, 326, 318), QRectF(664, 18, 252, 316)


def _headline(attempt: Attempt) -> str:
    return tr("Cracked!") if attempt.ending is PuzzleEnding.CRACKED else tr("Its rule")


def _verdict(attempt: Attempt) -> str:
    if attempt.puzzle.grade is Grade.FIRST:
        return tr(
            "That is the game: find the rules that fit, then test them until one is left. "
            "Par is how many throws that takes with care. Keep within it for three stars."
        )
    if attempt.ending is PuzzleEnding.CRACKED and not attempt.stars:
        return tr("The hints gave it away, so it earns no star.")
    failed = tr("{n} calls failed.", "", len(attempt.failed_calls)) if attempt.failed_calls else ""
    hints = tr("You took {n} hints.", "", attempt.hints) if attempt.hints else ""
    return "\n".join(filter(None, (result_line(attempt), failed, hints)))


class ResultCard(Board):
    def __init__(self, attempt: Attempt, diary: Diary, settings: Settings) -> None:
        super().__init__(NOTEBOOK.width(), NOTEBOOK.height())
        self.attempt, self._diary = attempt, diary
        self.turning = Motion(settings, self)
        self.turning.advanced.connect(self._advance)
        self._is_face_up = False

    def _advance(self) -> None:
        """Once the card is face up only its stars move, so repaint only those."""
        self.update_part(_STARS if self._is_face_up and self.turning.time >= TURNED else inset(NOTEBOOK, -2))
        self._is_face_up = self.turning.time >= TURNED

    def show_attempt(self, attempt: Attempt, diary: Diary) -> None:
        self.attempt, self._diary = attempt, diary
        words = [_headline(attempt), _verdict(attempt), *rule_sentences(attempt.rule)]
        if attempt.puzzle.grade is not Grade.FIRST:
            words += [stars_in_words(attempt.stars), progress_in_words(diary)]
        self.describe(" ".join(words))

    def draw_board(self, painter: QPainter) -> None:
        time = self.turning.time
        turned = -cos(between(time, 0.2, TURNED) * pi)
        if turned <= 0:
            travel = smooth(between(time, 0, 0.2))
            middle = QPointF(mix(880, NOTEBOOK.center().x(), travel), mix(50, NOTEBOOK.center().y(), travel))
            card = QRectF(-120, -160, 240, 320).translated(middle)
            draw_art(painter, "card-back", card, -turned * mix(0.3, 1, travel), mix(0.3, 1, travel))
            return
        with moved(painter, NOTEBOOK.center(), turned):
            painter.translate(-NOTEBOOK.center())
            self._draw_face(painter, between(time, TURNED, 1))

    def _draw_face(self, painter: QPainter, time: float) -> None:
        palette, attempt, cracked = colors(), self.attempt, self.attempt.ending is PuzzleEnding.CRACKED
        draw_box(painter, inset(NOTEBOOK, 2), 16, palette.surface, palette.heads if cracked else palette.line, 4)
        draw_text(painter, QRectF(20, 34, 270, 56), _headline(attempt), 46, palette.text, bold=True)
        draw_stars(painter, _STARS.center(), 76, attempt.stars, time)
        draw_rule(painter, _RULE, attempt.rule)
        if attempt.puzzle.grade is Grade.FIRST:
            draw_paragraph(painter, _PROGRESS, _verdict(attempt), 20, palette.text)
        else:
            draw_paragraph(painter, QRectF(22, 212, 268, 110), _verdict(attempt), 19, palette.text)
            draw_progress(painter, _PROGRESS, self._diary)
