"""The quiet mark in the header while the day's puzzle is unsolved."""

from collections.abc import Callable

from PySide6.QtCore import QDate, QDateTime, QPointF, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QPainter

from coin_games_gui.app.header import IconButton
from coin_games_gui.ui.drawing.characters import Character, Mood, draw_character
from coin_games_gui.ui.drawing.painting import draw_oval, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr


class DailyMark(IconButton):
    """It looks again at midnight, and whenever the player comes back, as the clock may have been changed."""

    def __init__(self, host: Character, is_waiting: Callable[[], bool], action: Callable[[], object]) -> None:
        def draw(painter: QPainter, ink: str) -> None:
            draw_character(painter, square(QPointF(), 31), host, Mood.WAITING)
            draw_oval(painter, square(QPointF(11, -11), 7), colors().prize)

        super().__init__(tr("Today’s machine"), action, draw)
        self._is_waiting = is_waiting
        self.midnight = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self.midnight.timeout.connect(self.refresh)
        if isinstance(application := QGuiApplication.instance(), QGuiApplication):
            application.applicationStateChanged.connect(self.refresh)

    def refresh(self) -> None:
        self.setVisible(self._is_waiting())
        self.midnight.start(QDateTime.currentDateTime().msecsTo(QDate.currentDate().addDays(1).startOfDay()) + 1)
