"""The two patterns, whose coins can be turned over, and their odds."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from coin_games_gui.games.penney.drawing import coin_box, draw_pattern, draw_split_bar, narrow_share, pattern_box
from coin_games_gui.games.penney.sandbox.model import SandboxModel
from coin_games_gui.games.penney.sandbox.view import pairing_sentence
from coin_games_gui.rules.penney.game import LONGEST
from coin_games_gui.ui.controls.basic import announce
from coin_games_gui.ui.controls.buttons import Hotspot
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import LEFT, RIGHT, draw_paragraph, draw_text, inset
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, side_name, tr

_HEIGHT, _LEAST_WIDTH, _LEAST_BAR, _LEAST_BAR_WITH_TIP = 50, 420, 130, 230


class PairingBar(Board):
    def __init__(self, model: SandboxModel) -> None:
        super().__init__(_LEAST_WIDTH, _HEIGHT)
        self.height_ems, self._model = 3.5, model
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.coins = {
            (seat, place): Hotspot("", partial(self._turn_over, seat, place))
            for seat in (0, 1)
            for place in range(LONGEST)
        }
        model.changed.connect(self._refresh)
        self._refresh()

    @property
    def _pitch(self) -> float:
        return min(38, (self.units.width() - _LEAST_BAR) / 2 / (self._model.options.length + 0.5))

    def _plate(self, seat: int) -> QRectF:
        box = pattern_box(QPointF(0, _HEIGHT / 2), self._model.options.length, self._pitch)
        box.moveLeft(self.units.width() - box.width() - 2 if seat else 2)
        return box

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.units.setWidth(max(_LEAST_WIDTH, _HEIGHT * self.width() / max(1, self.height())))
        self._refresh()

    def _turn_over(self, seat: int, place: int) -> None:
        self._model.turn_over(seat, place)
        announce(self, self.accessibleName())

    def _refresh(self) -> None:
        for (seat, place), coin in self.coins.items():
            pattern, box = self._model.pair[seat], None
            if place < len(pattern):
                facts = {"number": place + 1, "pattern": coin_letters(pattern), "side": side_name(pattern[place])}
                coin.set_name(tr("Coin {number} of {pattern} is {side}: turn it over", **facts))
                box = inset(coin_box(self._plate(seat).center(), len(pattern), self._pitch, place), -2)
            self.place(coin, box)
        self.describe(pairing_sentence(self._model))

    def draw_board(self, painter: QPainter) -> None:
        chance = self._model.chance
        bar = QRectF(QPointF(self._plate(0).right() + 10, 32), QPointF(self._plate(1).left() - 10, 44))
        draw_split_bar(painter, bar, chance)
        if bar.width() > _LEAST_BAR_WITH_TIP:
            tip = QRectF(bar.left() + 76, 6, bar.width() - 152, 24)
            draw_paragraph(painter, tip, tr("Click a coin to turn it over"), 12, colors().muted)
        for seat, pattern in enumerate(self._model.pair):
            draw_pattern(painter, self._plate(seat).center(), pattern, self._pitch, seat)
            share = narrow_share(1 - chance if seat and chance is not None else chance)
            box = QRectF(bar.center().x() + 3 if seat else bar.left(), 2, bar.width() / 2 - 3, 28)
            draw_text(painter, box, share, 24, colors().of_seat(seat), RIGHT if seat else LEFT, bold=True)
