"""How to play: a few illustrated lines."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.match.spec import GameSpec
from coin_games_gui.ui.controls.basic import Text
from coin_games_gui.ui.drawing.art import Art, draw_art, upright
from coin_games_gui.ui.drawing.canvas import Canvas
from coin_games_gui.ui.drawing.painting import square
from coin_games_gui.ui.layouts import STRETCH, card, column, row
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.theme import SPACE_L, SPACE_M
from coin_games_gui.ui.words import tr


class Pictures(Canvas):
    def __init__(self, pictures: Sequence[Art]) -> None:
        super().__init__(height_ems=4.5, grows=True)
        self._pictures = pictures

    def draw(self, painter: QPainter, area: QRectF) -> None:
        count = len(self._pictures)
        pitch = min(area.width() / count, area.height(), self.em * 9)
        for place, picture in enumerate(self._pictures):
            center = area.center() + QPointF((place - (count - 1) / 2) * pitch, 0)
            draw_art(painter, picture, upright(picture, square(center, pitch * 0.92)))


class RulesPage(Page):
    def __init__(self, spec: GameSpec) -> None:
        super().__init__(tr("How to play {game}", game=spec.title()))
        cards = row(spacing=SPACE_M)
        for rule in spec.rules():
            words = Text(rule.text, "lead", centered=True)
            rule_card = card(Pictures(rule.pictures), words, margin=SPACE_L)
            cards.addWidget(rule_card, 1)
        body = column(STRETCH, cards, Text(spec.keys(), "muted", centered=True), STRETCH, spacing=SPACE_L)
        body.setStretch(1, 5)
        self.fill(body)
