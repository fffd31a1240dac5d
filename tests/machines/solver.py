"""Somebody who plays machines in the real window, by keyboard."""

from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication

from coin_games_gui.machines import diary
from coin_games_gui.machines.engine.guesses import Mark
from coin_games_gui.machines.record import FIRST
from coin_games_gui.machines.screens.builder import BuilderPage
from coin_games_gui.machines.screens.launch import DealingPage
from coin_games_gui.machines.screens.page import PuzzlePage
from coin_games_gui.machines.screens.palette import PIECE_KEYS
from tests.helpers import paste, press, type_keys
from tests.machines.cracking import proof

MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY = WEEK = [date(2027, 1, day) for day in range(4, 11)]
Key = Qt.Key


def dealt(window):
    """The page in view, once any machine that is on its way has arrived."""
    if isinstance(window.tab.top, DealingPage):
        window.tab.top.job.finish()
    return window.tab.top


class Solver:
    """It is `today`, which the test sets."""

    def __init__(self, open_window, monkeypatch):
        self.today = TUESDAY
        monkeypatch.setattr(diary, "today", lambda: self.today)
        self.window = open_window("rps")

    @property
    def page(self):
        return dealt(self.window)

    @property
    def attempt(self):
        return self.page.model.position.attempt

    @property
    def diary(self):
        return diary.Diary(self.window.context)

    def land(self):
        if isinstance(self.page, PuzzlePage):
            self.page.board.beat.skip()
            self.page.card.turning.skip()
        elif isinstance(self.page, BuilderPage):
            self.page.checking.finish()
        QApplication.processEvents()

    def type(self, keys):
        type_keys(self.window, keys)
        self.land()

    def press(self, key, *modifier):
        press(self.window, key, *modifier)
        self.land()

    def tab_to(self, wanted):
        for _ in range(80):
            if QApplication.focusWidget() is wanted:
                return
            self.press(Key.Key_Tab)
        pytest.fail(f"Tab never reaches {wanted}")

    def use(self, label):
        self.land()
        shown = [each for each in self.window.findChildren(QAbstractButton) if each.isVisible()]
        self.tab_to(next(each for each in shown if label in f"{each.text()} {each.accessibleName()}"))
        self.press(Key.Key_Space)

    def open_today(self):
        self.press(Key.Key_D, Qt.KeyboardModifier.ControlModifier)

    def begin(self, day):
        self.today = day
        self.open_today()
        if self.page.model.entry.name == FIRST:
            self.crack()
            self.open_today()
        return self.page

    def pencil(self, rule):
        notebook = self.page.notebook
        for _ in range(3):
            if notebook.sheet.guesses.question is not rule.question:
                self.type("Q")
        for line, wanted in enumerate(rule.actions):
            for piece in notebook.sheet.guesses.toolbox.offered(rule.question, line):
                while (notebook.sheet.guesses.mark(line, piece) is Mark.PENCILLED) != (piece == wanted):
                    while notebook.line != line or notebook.rivalry:
                        self.press(Key.Key_Right)
                    self.type(PIECE_KEYS[piece])
        for part, (key, throw) in enumerate(zip("XYZ", rule.quirk or (), strict=False)):
            while notebook.sheet.guesses.quirk[part] != throw:
                self.type(key)

    def crack(self):
        self.type(proof(self.attempt))
        self.pencil(self.page.model.puzzle.machine.rule)
        self.type("C")

    def enter_code(self, text):
        self.tab_to(self.page.code)
        self.page.code.selectAll()
        paste(self.page.code, text)
        self.press(Key.Key_Return)
