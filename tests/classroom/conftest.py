import pytest

from coin_games_gui.classroom.lessons.fake_or_real import analysis


@pytest.fixture
def room(play, monkeypatch):
    """Opens the Classroom without animation, with these entries added to its class."""
    monkeypatch.setattr(analysis, "MOST_COINS", analysis.FEWEST_COINS)

    def opened(*entries):
        driver = play("classroom")
        driver.window.context.settings.set_animations(False)
        if entries:
            driver.tab.classroom.add(entries)
        return driver

    return opened
