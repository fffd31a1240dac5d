"""Random clicks, keys, tab changes and resizes over every window."""

from random import Random

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QDialog, QPlainTextEdit, QTabBar, QWidget

from coin_games_gui.games.duel.model import DuelModel
from coin_games_gui.games.penney.model import PenneyModel, Phase
from coin_games_gui.ui.game_tab import GameTab
from tests.helpers import pick

Key = Qt.Key
KEYS = [Key(ord(letter)) for letter in "HTHTHTHTRPSRPSFN123789"]
KEYS += [Key.Key_Backspace, Key.Key_Tab, Key.Key_Backtab, Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down]
KEYS += [Key.Key_Return, Key.Key_Escape, Key.Key_Space]
PASTED = ["Ann HTTHHTHTTTHHTHTHHTTH\n", "1,0,1\n", "<b>,1.01E+49\n", "H\tT\n" * 25]


class Monkey:
    def __init__(self, open_window, seed):
        self.open_window, self.rng = open_window, Random(seed)
        self.window = open_window()
        # Offscreen, Qt warns that it cannot grab the keyboard for a list that drops down.
        self.avoids_popups = QGuiApplication.platformName() == "offscreen"

    def run(self, steps):
        actions = {self.click_control: 30, self.click_anywhere: 12, self.press: 42, self.play_on: 2, self.pick: 5}
        actions |= {self.change_tab: 4, self.use_menu: 3, self.resize: 2, self.paste: 1}
        for _ in range(steps):
            self.rng.choices(list(actions), list(actions.values()))[0](self.some_window())
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self.check_scores()
            if not self.window.isVisible():
                self.window = self.open_window()

    def some_window(self):
        dialogs = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
        window = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        if window is None:
            window = self.rng.choice([self.window, self.rng.choice(dialogs or [self.window])])
            window.activateWindow()
            QApplication.processEvents()
        return window

    def some(self, window, kind):
        found = [each for each in window.findChildren(kind) if each.isVisible() and each.window() is window]
        return self.rng.choice(found) if found else None

    def click(self, window, point):
        target = window.childAt(point)
        if not QRect(QPoint(), window.windowHandle().size()).contains(point):
            return
        if not (self.avoids_popups and (isinstance(target, QComboBox) or target is self.window.menu_button)):
            how = self.rng.choice([QTest.mouseClick] * 5 + [QTest.mouseDClick] * (not self.avoids_popups))
            how(window.windowHandle(), Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, point)

    def click_control(self, window):
        if button := self.some(window, QAbstractButton):
            self.click(window, button.mapTo(window, button.rect().center()))

    def click_anywhere(self, window):
        self.click(window, QPoint(self.rng.randrange(1, window.width()), self.rng.randrange(1, window.height())))

    def press(self, window):
        key = self.rng.choice(KEYS)
        if not (
            self.avoids_popups
            and key in (Key.Key_Space, Key.Key_Return, Key.Key_Up, Key.Key_Down)
            and (isinstance(window.focusWidget(), QComboBox) or self.window.menu_button.hasFocus())
        ):
            QTest.keyClick(window.windowHandle(), key)

    def play_on(self, window):
        """Single keys would seldom reach the end of a match."""
        for _ in range(30 * (window is self.window)):
            QTest.keyClick(window.windowHandle(), self.rng.choice([Key.Key_H, Key.Key_T, Key.Key_R]))

    def pick(self, window):
        if picker := self.some(window, QComboBox):
            pick(picker, picker.itemText(self.rng.randrange(picker.count())))

    def change_tab(self, window):
        if bar := self.some(window, QTabBar):
            bar.setCurrentIndex(self.rng.randrange(bar.count()))

    def use_menu(self, window):
        if window is self.window:
            actions = window.menu.findChildren(QAction)
            self.rng.choice([each for each in actions if each.text() and not each.menu()]).trigger()

    def resize(self, window: QWidget):
        if window is not QApplication.activePopupWidget() and not window.isFullScreen():
            window.resize(self.rng.randrange(800, 1921), self.rng.randrange(560, 1081))

    def paste(self, window):
        if (editor := self.some(window, QPlainTextEdit)) and not editor.isReadOnly():
            editor.insertPlainText(self.rng.choice(PASTED))

    def check_scores(self):
        assert self.window.banner.isHidden(), self.window.banner.text.text()
        for model in (tab.model for tab in self.window.findChildren(GameTab)):
            goal, points, _ = model.match
            assert min(points) >= 0 and (goal is None or max(points[:2]) <= goal > min(points[:2]))
            if isinstance(model, PenneyModel):
                assert points.played == model.games_at_chance.total() and not points.ties
                assert model.timer.isActive() == (model.phase is Phase.TOSSING)
            elif isinstance(model, DuelModel):
                assert len(model.rounds) == min(1000, points.played)
