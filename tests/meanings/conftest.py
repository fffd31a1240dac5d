import pytest

from coin_games_gui.app.games import GAMES
from coin_games_gui.rules.randomness import Randomness
from tests.drivers import Driver
from tests.machines.solver import MONDAY, Solver
from tests.path.test_map import Walker, with_two_easy_stops


def still(driver):
    driver.window.context.settings.set_animations(False)
    return driver


@pytest.fixture
def heard(cues):
    """Gives the sounds that one action makes."""

    def listen(action, *arguments):
        cues.clear()
        action(*arguments)
        return [cue for cue, _ in cues]

    return listen


@pytest.fixture
def walker(open_window):
    return still(Walker(open_window("path", Randomness(0), games=[with_two_easy_stops(spec) for spec in GAMES])))


@pytest.fixture
def solver(open_window, monkeypatch):
    """At Monday's machine."""
    solver = still(Solver(open_window, monkeypatch))
    solver.today = MONDAY
    solver.open_today()
    solver.use("I know how")
    return solver


@pytest.fixture
def classroom(open_window):
    return still(Driver(open_window("classroom", Randomness(0))))
