"""Text that is 40% longer than the English still fits the smallest window."""

import os
import shutil
from random import Random

import pytest
from PySide6.QtWidgets import QApplication, QDialog

from coin_games_gui.app.games import GAMES
from coin_games_gui.classroom.lessons.offered import LESSONS
from coin_games_gui.classroom.printing.print_page import PrintPage
from coin_games_gui.classroom.reading.entries import TossSequence
from coin_games_gui.players.your_page import Section
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.ui.controls.basic import Button, Text
from coin_games_gui.ui.theme import SMALLEST_WINDOW
from tests.app.monkey import Monkey
from tests.classroom.teaching import list_pupils
from tests.clipping import LongerLanguage, clipped_texts
from tests.helpers import ROOT, RecordedRandomness
from tests.path.learner import WindowLearner


@pytest.fixture
def open_small(qapp, open_window):
    def opened(*arguments, **others):
        window = open_window(*arguments, **others)
        window.resize(*SMALLEST_WINDOW)
        return window

    language = LongerLanguage()
    qapp.installTranslator(language)
    yield opened
    qapp.removeTranslator(language)


def clipped_on_screen(window):
    for _ in range(4):
        QApplication.processEvents()
    screen = QApplication.activeModalWidget() or window.tab.top
    return {(type(screen).__name__, text) for text in clipped_texts(window)}


class Inspector(Monkey):
    def __init__(self, open_window, seed):
        super().__init__(open_window, seed)
        self.clipped, self.screens = set(), set()

    def resize(self, window):
        pass

    def check(self):
        if self.window.isFullScreen():
            self.window.toggle_full_screen()
            self.window.resize(*SMALLEST_WINDOW)
        # The print page's picture of the worksheet is a thumbnail, and not for reading.
        elif self.window.isVisible() and not isinstance(self.window.tab.top, PrintPage):
            self.screens.add(type(self.window.tab.top))
            self.clipped |= clipped_on_screen(self.window)
        for dialog in self.window.findChildren(QDialog):
            if not dialog.isModal():
                dialog.close()


def test_text_that_lacks_room_is_noticed(open_small):
    window = open_small("rps")
    button = Button("A label that is far too long", print)
    button.setParent(window)
    button.setFixedWidth(30)
    button.show()
    label = Text("A note that is too long", wraps=False)
    label.setParent(window)
    label.setFixedWidth(30)
    label.show()
    assert all(each.text() in " ".join(clipped_texts(window)) for each in (button, label))


@pytest.mark.qt_log_ignore("This plugin does not support", extend=True)
def test_nothing_is_clipped_on_a_random_walk(open_small, no_waiting_dialogs):
    seed = int(os.environ.get("MONKEY_SEED", "2"))
    randomness = RecordedRandomness(Random(seed))
    inspector = Inspector(lambda: open_small(randomness=randomness), seed)
    inspector.run(int(os.environ.get("MONKEY_STEPS", "700")))
    while popup := QApplication.activePopupWidget():
        popup.close()
    assert not inspector.clipped, "\n".join(map(str, sorted(inspector.clipped)))
    assert len(inspector.screens) >= 8


@pytest.mark.parametrize("game", [spec.key for spec in GAMES if spec.lesson])
def test_nothing_is_clipped_in_a_lesson(open_small, game):
    window, rng, clipped = open_small("path", Randomness(1)), Random(1), set()
    learner = WindowLearner(window, game)
    for _ in learner.model.steps:
        learner.finish_step(rng, lambda: clipped.update(clipped_on_screen(window)))
        learner.key("Enter")
    assert not clipped, "\n".join(map(str, sorted(clipped)))


def test_nothing_is_clipped_on_your_page(open_small, files):
    files.history.parent.mkdir()
    shutil.copy(ROOT / "tests/storage/format-2.sqlite3", files.history)
    window = open_small("rps")
    window.show_your_page()
    window.tab.top.loading.finish()
    for section in Section:
        window.tab.top.show_section(section)
        assert not clipped_on_screen(window)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
@pytest.mark.parametrize("sample", [False, True])
def test_a_class_lessons_title_has_room_beside_undo_and_the_class(open_small, lesson, sample):
    window = open_small("classroom")
    window.tab.home.room.rename("Mathematics, Year 9, second set")
    home = window.tab.home.open_lesson(lesson)
    if sample:
        home.open_sample()
    assert not clipped_on_screen(window)
    home.begin()
    assert not clipped_on_screen(window)


def test_nothing_is_clipped_while_names_are_sorted_out(open_small):
    window, tosses = open_small("classroom"), "HTTH" * 5
    list_pupils(window.tab.home.room, [f"Maximilian {each}" for each in ("Featherstonehaugh", "Brown", "Smith", "Li")])
    home = window.tab.home.open_lesson(LESSONS[0])
    home.take_table([TossSequence("Maximilian F", tosses)])
    home.take_table([TossSequence("Maximilian", tosses + each) for each in "HT"])
    for _ in range(2):
        assert not clipped_on_screen(window) and window.size().toTuple() == SMALLEST_WINDOW
        window.tab.top.press("Enter")
    assert window.tab.top.minimumSizeHint().height() <= window.tab.height() and window.tab.top.further.isVisible()
