"""Somebody who takes a lesson with the keyboard alone."""

import re
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from coin_games_gui.match.places import Place
from coin_games_gui.path.pages import LessonPage
from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.saving.store import Store
from coin_games_gui.slides.lesson_model import LessonModel
from coin_games_gui.ui.pages import Destination
from tests.helpers import press
from tests.models import SPECS

_MOST_KEYS = 600


def sentences(text):
    return len(re.findall(r"[.!?…]+(?:\s|$)", text))


class Learner:
    """Plays a lesson's model, with no widget."""

    def __init__(self, game, seed=0):
        self.cues = []
        self.context = PlayContext(Randomness(seed), Store(None))
        self.model = LessonModel(game, SPECS[game].lesson.steps, self.context)

    @property
    def slide(self):
        return self.model.slide

    @property
    def says(self):
        return self.slide.says

    @property
    def keys(self):
        return [choice.key for choice in self.slide.choices if choice.key]

    def key(self, name):
        if name == "Left" or (name == "Enter" and self.slide.done):
            self.model.turn(1 if name == "Enter" else -1)
        else:
            self.model.choose(next(choice.action for choice in self.slide.choices if choice.key == name))
            self.cues.append(self.slide.cue)

    def type(self, keys):
        for key in keys:
            self.key(key)

    def finish_step(self, rng, watch=lambda: None):
        """Press the keys on offer at random, often the same one again, and return how many it took."""
        key = None
        for count in range(_MOST_KEYS):
            watch()
            if self.slide.done:
                return count
            if key not in self.keys or rng.random() < 0.6:
                key = rng.choice(self.keys)
            self.key(key)
        raise AssertionError(f"stuck at: {self.says}")

    def reach(self, step):
        rng = Random(0)
        while self.model.steps[self.model.step] is not step:
            self.finish_step(rng)
            self.key("Enter")


class WindowLearner(Learner):
    """Takes the lesson in a window."""

    def __init__(self, window, game):
        self.window = window
        window.context.settings.set_animations(False)
        window.open_tab("path")
        window.tab.home.show_map()
        for _ in range(40):
            if window.tab.home.spots[Destination(Place.LESSON, game)].hasFocus():
                break
            self.key("Tab")
        self.key("Enter")
        assert isinstance(self.page, LessonPage)

    @property
    def page(self):
        return self.window.tab.top

    @property
    def model(self):
        return self.page.model

    @property
    def says(self):
        return self.page.board.says

    def key(self, name):
        press(self.window, getattr(Qt.Key, f"Key_{name}"))
        QApplication.processEvents()

    def reach(self, step):
        """Unseen, which is far quicker."""
        self.page.setUpdatesEnabled(False)
        super().reach(step)
        self.page.setUpdatesEnabled(True)
