import pytest

from coin_games_gui.classroom.lessons.fake_or_real import analysis
from coin_games_gui.classroom.lessons.fake_or_real.home import FakeOrRealHome
from tests.drivers import Driver


class FakeOrRealDriver(Driver):
    """Its `tab` is the lesson's home page."""

    @property
    def tab(self):
        return self.window.tab.findChildren(FakeOrRealHome)[-1]


@pytest.fixture
def room(play, monkeypatch):
    """Opens fake-or-real without animation, with these entries added to its class."""
    monkeypatch.setattr(analysis, "MOST_COINS", analysis.FEWEST_COINS)

    def opened(*entries):
        driver = FakeOrRealDriver(play("classroom").window)
        driver.window.context.settings.set_animations(False)
        driver.click("Fake or real?")
        if entries:
            driver.tab.classroom.add(entries)
        return driver

    return opened
