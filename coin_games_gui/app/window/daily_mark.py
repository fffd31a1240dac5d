"""The header button that shows while today's machine puzzle is unsolved."""

from PySide6.QtCore import QDate, QDateTime, QPointF, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QPainter

from coin_games_gui.app.window.header import IconButton
from coin_games_gui.app.window.tabbed_window import TabbedWindow
from coin_games_gui.machines import diary, record
from coin_games_gui.machines.screens.cast import TOCK
from coin_games_gui.ui.drawing.characters import Mood, draw_character
from coin_games_gui.ui.drawing.painting import draw_oval, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr


class DailyMark(IconButton):
    """Refreshes at midnight, and whenever the app is activated, since the clock may have been changed.

    When it finds a new date, it tells the window.
    """

    def __init__(self, window: TabbedWindow) -> None:
        def draw(painter: QPainter, ink: str) -> None:
            draw_character(painter, square(QPointF(), 31), TOCK, Mood.WAITING)
            draw_oval(painter, square(QPointF(11, -11), 7), colors().prize)

        super().__init__(tr("Today’s machine"), window.open_daily, draw)
        self._window, self._today = window, diary.today()
        window.player_changed.connect(self.refresh)
        window.context.store.progress.changed.connect(self._follow_progress)
        self.midnight = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self.midnight.timeout.connect(self.refresh)
        if isinstance(application := QGuiApplication.instance(), QGuiApplication):
            application.applicationStateChanged.connect(self.refresh)

    def refresh(self) -> None:
        now = diary.Diary(self._window.context)
        self.setVisible(now.is_waiting)
        if now.today != self._today:
            self._today = now.today
            self._window.show_new_day()
        self.midnight.start(QDateTime.currentDateTime().msecsTo(QDate.currentDate().addDays(1).startOfDay()) + 1)

    def _follow_progress(self, key: str) -> None:
        if key.startswith(record.PREFIX):
            self.refresh()
