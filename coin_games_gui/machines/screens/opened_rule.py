"""The sealed card, opened: the rule, the stars and the score."""

from math import cos, pi

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.machines.engine.attempt import Attempt
from coin_games_gui.machines.engine.grades import Grade
from coin_games_gui.machines.screens.notebook import NOTEBOOK
from coin_games_gui.machines.screens.wording import result_line, rule_sentences
from coin_games_gui.play.settings import Settings
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_line, draw_paragraph, draw_text, faded, inset, moved
from coin_games_gui.ui.drawing.stars import draw_stars, stars_in_words
from coin_games_gui.ui.motion import Motion, between, mix, smooth
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

OPENING_MS, TURNED = 1700, 0.4
_STARS = QRectF(10, 62, 290, 140)


def _verdict(attempt: Attempt) -> str:
    if attempt.puzzle.grade is Grade.FIRST:
        return tr("From now on, rounds are counted. Three stars are for par, with no hint and no wrong call.")
    if attempt.penalty and attempt.score <= attempt.puzzle.par:
        return " ".join((result_line(attempt), tr("The third star needs no hint and no wrong call.")))
    return result_line(attempt)


class OpenedRule(Board):
    def __init__(self, attempt: Attempt, settings: Settings) -> None:
        super().__init__(NOTEBOOK.width(), NOTEBOOK.height())
        self.attempt = attempt
        self.opening = Motion(settings, self)
        self.opening.advanced.connect(self._advance)
        self._is_face_up = False

    def _advance(self) -> None:
        """Once the card is face up only its stars move, so repaint only those."""
        self.update_part(_STARS if self._is_face_up and self.opening.time >= TURNED else inset(NOTEBOOK, -2))
        self._is_face_up = self.opening.time >= TURNED

    def show_attempt(self, attempt: Attempt) -> None:
        self.attempt = attempt
        stars = [] if attempt.puzzle.grade is Grade.FIRST else [stars_in_words(attempt.stars)]
        self.describe(
            " ".join([tr("Cracked!"), *stars, _verdict(attempt), *rule_sentences(attempt.puzzle.machine.rule)])
        )

    def draw_board(self, painter: QPainter) -> None:
        time = self.opening.time
        turned = -cos(between(time, 0.2, TURNED) * pi)
        if turned <= 0:
            travel = smooth(between(time, 0, 0.2))
            card = QRectF(-98, -130, 196, 260).translated(
                mix(660, NOTEBOOK.center().x(), travel), NOTEBOOK.center().y()
            )
            draw_art(painter, "card-back", card, -turned * mix(0.3, 1, travel), mix(0.3, 1, travel))
            return
        with moved(painter, NOTEBOOK.center(), turned):
            painter.translate(-NOTEBOOK.center())
            self._draw_face(painter, between(time, TURNED, 1))

    def _draw_face(self, painter: QPainter, time: float) -> None:
        palette, attempt = colors(), self.attempt
        draw_box(painter, inset(NOTEBOOK, 2), 16, palette.paper, palette.heads, 4)
        teaching = attempt.puzzle.grade is Grade.FIRST
        draw_text(painter, QRectF(20, 24, 270, 56), tr("Cracked!"), 44, palette.ink, bold=True)
        if not teaching:
            draw_stars(painter, _STARS.center(), 72, attempt.stars, time)
        verdict = QRectF(26, 96, 258, 150) if teaching else QRectF(22, 176, 268, 84)
        draw_paragraph(painter, verdict, _verdict(attempt), 18, palette.ink)
        draw_line(painter, QPointF(308, 28), QPointF(308, 244), faded(palette.ink, 0.2), 1.5)
        sentences = rule_sentences(attempt.puzzle.machine.rule)
        for place, sentence in enumerate(sentences):
            top = NOTEBOOK.center().y() + (place - len(sentences) / 2) * 58
            draw_paragraph(painter, QRectF(332, top, 348, 56), sentence, 19, palette.ink, LEFT, True)
