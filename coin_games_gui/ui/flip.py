"""The one animation: something turning over to show its face."""

import math

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QRectF, QVariantAnimation
from PySide6.QtWidgets import QWidget

from coin_games_gui.play.settings import Settings


class Flip(QVariantAnimation):
    """Only ever changes how a finished state is drawn, so it cannot delay or drop input."""

    def __init__(self, widget: QWidget, settings: Settings, half_turns: float) -> None:
        super().__init__(widget)
        self._settings = settings
        self.setStartValue(float(half_turns))
        self.setEndValue(0.0)
        self.setEasingCurve(QEasingCurve.Type.OutQuad)
        self.valueChanged.connect(lambda _: widget.update())

    def play(self, milliseconds: int) -> None:
        self.stop()
        if self._settings.animations:
            self.setDuration(milliseconds)
            self.start()

    @property
    def turns_left(self) -> float:
        return float(self.currentValue()) if self.state() == QAbstractAnimation.State.Running else 0.0

    @property
    def shows_back(self) -> bool:
        return round(self.turns_left) % 2 == 1

    def narrowed(self, box: QRectF) -> QRectF:
        margin = box.width() * (1 - max(0.04, abs(math.cos(self.turns_left * math.pi)))) / 2
        return box.adjusted(margin, 0, -margin, 0)
