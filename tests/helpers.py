"""Scripted chance, and input as a player gives it."""

import csv
import os
import subprocess
import sys
from itertools import product
from pathlib import Path
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QTableView

from coin_games_gui.rules.randomness import Randomness

ROOT = Path(__file__).parent.parent


class Script(Random):
    def __init__(self, values):
        super().__init__()
        self.values = iter(values)

    def randrange(self, *_):
        return next(self.values)

    def choice(self, _):
        return next(self.values)


class PenneyScript(Randomness):
    """The computer opens if it is given an opening, and the fair coin lands as written."""

    def __init__(self, tosses, opening=None):
        super().__init__()
        self.scripts = {
            "penney/coin": [int(side == "T") for side in tosses],
            "penney/opener": [int(opening is not None)],
            "penney/computer": [opening],
        }

    def fresh(self, purpose):
        return Script(self.scripts[purpose]) if purpose in self.scripts else super().fresh(purpose)


class FixedDraw(Randomness):
    """Whenever a duel's opponent picks by chance, it picks this move."""

    def __init__(self, move, seed=0):
        super().__init__(seed)
        self.draw = {"H": 0.1, "T": 0.9, "R": 0.1, "P": 0.5, "S": 0.9}[move]

    def fresh(self, purpose):
        rng = super().fresh(purpose)
        rng.random = lambda: self.draw
        return rng


class RecordedRandomness(Randomness):
    """Repeatable, and yet saved to the history like ordinary play."""

    def __init__(self, rng):
        super().__init__()
        self.rng = rng

    def fresh(self, purpose):
        return Random(self.rng.random())


def click(widget):
    QApplication.processEvents()
    assert widget.isVisible() and widget.isEnabled()
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def double_click(widget, point=None):
    """Through the window, so that the second click lands on whatever is there by then."""
    QApplication.processEvents()
    window, place = widget.window(), widget.mapTo(widget.window(), point or widget.rect().center())
    QTest.mouseDClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)


def press(window, key, modifier=Qt.KeyboardModifier.NoModifier):
    QTest.keyClick(window.windowHandle(), key, modifier)


def press_shortcut(window, keys):
    """`keys` may be a standard key, which each system spells in its own way."""
    QTest.keySequence(window.windowHandle(), QKeySequence(keys))


def run_out(timer):
    """End the wait of a single-shot timer, if it is running."""
    if timer.isActive():
        timer.stop()
        timer.timeout.emit()
    QApplication.processEvents()


def type_keys(window, letters):
    for letter in letters:
        press(window, Qt.Key(ord(letter.upper())))


def paste(field, text):
    QApplication.clipboard().setText(text)
    field.setFocus()
    press_shortcut(field.window(), QKeySequence.StandardKey.Paste)


def pick(picker, label):
    index = picker.findText(label)
    assert index >= 0, label
    picker.setCurrentIndex(index)
    picker.activated.emit(index)


def visible_text(widget):
    QApplication.processEvents()
    labels = [label for label in widget.findChildren(QLabel) if label.isVisible()]
    return "\n".join(label.text() or label.accessibleName() for label in labels)


def all_text(widget):
    """Labels, buttons and the cells of tables."""
    words = [visible_text(widget)]
    for each in widget.findChildren(QAbstractButton):
        words += [each.text(), each.accessibleName(), each.accessibleDescription()] * each.isVisible()
    for model in (view.model() for view in widget.findChildren(QTableView) if view.isVisible()):
        cells = product(range(model.rowCount()), range(model.columnCount()))
        words += [str(model.index(*cell).data()) for cell in cells]
    return "\n".join(words)


def run_python(*arguments, **environment):
    """Run a second Python with no display; a variable set to None is removed."""
    variables = {**os.environ, "DISPLAY": None, "WAYLAND_DISPLAY": None, **environment}
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        env={name: value for name, value in variables.items() if value is not None},
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=60,
    )


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))
