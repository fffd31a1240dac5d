"""Somebody who takes a lesson with the keyboard alone."""

import re
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from coin_games_gui.path.runner import LessonPage
from tests.helpers import press

_MOST_KEYS = 600


def sentences(text):
    return len(re.findall(r"[.!?…]+(?:\s|$)", text))


class Learner:
    def __init__(self, window, game):
        self.window = window
        window.context.settings.set_animations(False)
        window.open_tab("learn")
        for _ in range(30):
            if window.tab.home.lessons[game].hasFocus():
                break
            self.key("Tab")
        self.key("Enter")
        assert isinstance(self.page, LessonPage)

    @property
    def page(self):
        return self.window.tab.top

    @property
    def says(self):
        return self.page.board.says

    @property
    def keys(self):
        return [choice.key for choice in self.page.slide.choices if choice.key]

    def key(self, name):
        press(self.window, getattr(Qt.Key, f"Key_{name}"))
        QApplication.processEvents()

    def type(self, keys):
        for key in keys:
            self.key(key)

    def finish_step(self, rng, watch=lambda: None):
        """Press the keys on offer at random, often the same one again, and return how many it took."""
        key = None
        for count in range(_MOST_KEYS):
            watch()
            if self.page.slide.done:
                return count
            if key not in self.keys or rng.random() < 0.6:
                key = rng.choice(self.keys)
            self.key(key)
        raise AssertionError(f"stuck at: {self.says}")

    def reach(self, step):
        rng = Random(0)
        while self.page.steps[self.page.progress.step] is not step:
            self.finish_step(rng)
            self.key("Enter")


class QuickLearner(Learner):
    """Gives its keys straight to a page that is never drawn."""

    def __init__(self, spec, context):
        context.settings.set_animations(False)
        self._page = LessonPage(spec, spec.lesson(), context)

    @property
    def page(self):
        return self._page

    def key(self, name):
        assert self.page.press(name)
