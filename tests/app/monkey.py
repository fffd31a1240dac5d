"""Random clicks, keys, text and resizes. It finds controls by their Qt classes, and prefers those it has used least."""

from collections import Counter
from functools import partial
from random import Random

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QDialog,
    QLineEdit,
    QPlainTextEdit,
    QTabBar,
    QTextEdit,
    QWidget,
)

from coin_games_gui.games.duel.model import DuelModel
from coin_games_gui.games.penney.model import PenneyModel
from coin_games_gui.games.penney.position import Phase
from coin_games_gui.match.game_tab import GameTab
from coin_games_gui.play.journal import ROUNDS_KEPT
from coin_games_gui.ui.drawing.canvas import Canvas
from tests.helpers import pick, run_out

Key = Qt.Key
KEYS = [Key(ord(letter)) for letter in "HTHTHTHTRPSRPSFN123789"]
KEYS += [Key.Key_Backspace, Key.Key_Tab, Key.Key_Backtab, Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down]
KEYS += [Key.Key_Return, Key.Key_Escape, Key.Key_Space]
TEXTS = ["Ann HTTHHTHTTTHHTHTHHTTH\n", "1,0,1\n", "<b>,1.01E+49\n", "H\tT\n" * 25, "Zoë & '{Bo}'", " ", "x" * 300]


class Monkey:
    """`used` counts the uses of each control, by the class of its screen and its name."""

    def __init__(self, open_window, seed):
        self.open_window, self.rng = open_window, Random(seed)
        self.window = open_window()
        self.used = Counter()

    def run(self, steps):
        actions = {self.use_control: 55, self.click_anywhere: 8, self.press: 25}
        actions |= {self.play_on: 2, self.wait: 8, self.resize: 2}
        for _ in range(steps):
            self.rng.choices(list(actions), list(actions.values()))[0](self.front_window())
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self.check()
            if not self.window.isVisible():
                self.window = self.open_window()

    def front_window(self):
        dialogs = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
        window = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        if window is None:
            window = self.rng.choice([self.window, self.rng.choice(dialogs or [self.window])])
            window.activateWindow()
            QApplication.processEvents()
        return window

    def controls(self, window):
        """Each thing that can be done in the window, with a name that is the same when it is next met."""
        screen = type(window.tab.top if window is self.window else window).__name__
        for each in window.findChildren(QWidget):
            if not (each.isVisible() and each.isEnabled() and each.window() is window):
                continue
            name = screen, each.accessibleName() or type(each).__name__
            if isinstance(each, QTabBar):
                for index in range(each.count()):
                    yield ("tab", each.tabText(index)), partial(each.setCurrentIndex, index)
            elif isinstance(each, QAbstractButton):
                yield (screen, each.text() or name[1]), partial(self.click, each, each.rect().center())
            elif isinstance(each, QComboBox) and each.count():
                yield name, partial(pick, each, each.itemText(self.rng.randrange(each.count())))
            elif isinstance(each, QLineEdit | QPlainTextEdit | QTextEdit):
                yield name, partial(self.paste, each)
            elif isinstance(each, QAbstractItemView | QAbstractSlider | Canvas):
                yield (screen, type(each).__name__), partial(self.click_anywhere, each)
        if window is self.window:
            # A person sees the players only as the picker lists them when it opens.
            window.players.picker.fill_menu()
            for action in window.findChildren(QAction):
                if action.text() and action.isVisible() and action.isEnabled() and not action.menu():
                    yield ("menu", action.text()), action.trigger

    def use_control(self, window):
        if controls := list(self.controls(window)):
            # What is on this screen comes before the menu, which would lead away from it.
            weights = [(0.1 if name[0] == "menu" else 1) / (1 + self.used[name]) ** 3 for name, _ in controls]
            name, use = self.rng.choices(controls, weights)[0]
            self.used[name] += 1
            use()

    def click(self, widget, point):
        window = widget.window()
        point = widget.mapTo(window, point)
        if window.rect().contains(point) and point.x() < window.windowHandle().width():
            how = self.rng.choice([QTest.mouseClick] * 5 + [QTest.mouseDClick] * (window is self.window))
            how(window.windowHandle(), Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, point)

    def click_anywhere(self, widget):
        self.click(widget, QPoint(self.rng.randint(0, widget.width()), self.rng.randint(0, widget.height())))

    def paste(self, field):
        field.setFocus()
        QGuiApplication.clipboard().setText(self.rng.choice(TEXTS))
        QTest.keySequence(field, QKeySequence(QKeySequence.StandardKey.Paste))
        if self.rng.random() < 0.5:
            QTest.keyClick(field, Key.Key_Return)

    def press(self, window):
        QTest.keyClick(window.windowHandle(), self.rng.choice(KEYS))

    def play_on(self, window):
        """Single keys would seldom reach the end of a match."""
        for _ in range(50 * (window is self.window)):
            QTest.keyClick(window.windowHandle(), Key(ord(self.rng.choice("HHHTRRFN"))))

    def wait(self, _):
        """Skips the pauses around a result, which it is too quick ever to outlast."""
        for tab in self.window.findChildren(GameTab):
            tab.stage.scene.beat.skip()
            run_out(tab.ending)
            if tab.result:
                run_out(tab.result.settling)

    def resize(self, window):
        if window is not QApplication.activePopupWidget() and not window.isFullScreen():
            window.resize(self.rng.randrange(760, 1921), self.rng.randrange(440, 1081))

    def check(self):
        assert self.window.banner.isHidden(), self.window.banner.text.text()
        for tab in self.window.findChildren(GameTab):
            model, scene = tab.model, tab.stage.scene
            goal, points, _ = model.match
            assert min(points) >= 0 and (goal is None or max(points[:2]) <= goal > min(points[:2]))
            assert scene.coming or scene.position == model.position()
            if isinstance(model, PenneyModel):
                assert points.played == model.games_at_chance.total() and not points.ties
                assert model.timer.isActive() == (model.phase is Phase.TOSSING)
            elif isinstance(model, DuelModel):
                assert len(model.rounds) == min(ROUNDS_KEPT, points.played)
