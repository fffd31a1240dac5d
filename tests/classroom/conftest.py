import pytest

from coin_games_gui.classroom.classes.class_folder import ClassFolder
from coin_games_gui.classroom.lessons.lesson_home import LessonHome
from coin_games_gui.saving.unsaved import Unsaved
from tests.classroom.teaching import new_room
from tests.drivers import Driver


class LessonDriver(Driver):
    """Its `tab` is the lesson's home page."""

    @property
    def tab(self):
        return self.window.tab.findChildren(LessonHome)[-1]


@pytest.fixture
def room(play):
    """Opens Fake or real? without animation, with these sequences added to its class."""

    def opened(*sequences):
        driver = LessonDriver(play("classroom").window)
        driver.window.context.settings.set_animations(False)
        driver.click("Fake or real?")
        if sequences:
            driver.tab.take_table(sequences)
        return driver

    return opened


@pytest.fixture
def open_class(qapp, tmp_path):
    """An empty class with no window."""
    return new_room(ClassFolder(tmp_path, Unsaved()))
