import os
import sys
from datetime import date

import pytest
from hypothesis import HealthCheck, settings

# The tests, and the programs that they start, see nothing of the desktop's language, scale or style.
for variable in [name for name in os.environ if name.startswith(("QT_", "LC_", "LANG"))]:
    del os.environ[variable]
os.environ["LANG"] = "C.UTF-8"
os.environ["QT_QPA_PLATFORM"] = os.environ.get("TEST_PLATFORM", "offscreen")
if sys.platform == "win32":
    # The offscreen platform does not know where Windows keeps its fonts, and warns.
    os.environ["QT_QPA_FONTDIR"] = os.environ["WINDIR"] + r"\Fonts"

pytest.register_assert_rewrite("tests.storage.mishaps")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def plain_desktop(monkeypatch, qapp):
    """English, motion and ordinary contrast, which Windows and macOS keep outside the environment, and a fixed day."""
    from PySide6.QtCore import QLocale

    from coin_games_gui.app.language import use_language

    monkeypatch.setattr(QLocale, "system", QLocale.c)
    use_language("en")
    monkeypatch.setattr("coin_games_gui.app.accessibility.desktop_animates", lambda: True)
    monkeypatch.setattr("coin_games_gui.ui.style.wants_high_contrast", lambda: False)
    monkeypatch.setattr("coin_games_gui.machines.diary.today", lambda: date(2027, 1, 6))


@pytest.fixture
def files(tmp_path):
    from coin_games_gui.app.folders import locate_files

    return locate_files(tmp_path / "data")


@pytest.fixture
def cues(monkeypatch):
    """The sounds that the app asks for, with their streaks. None reaches a loudspeaker."""
    from coin_games_gui.ui.audio.sound import Sound

    asked = []
    monkeypatch.setattr(Sound, "play", lambda _, cue, streak=0: asked.append((cue, streak)))
    return asked


@pytest.fixture
def open_window(qtbot, files, cues):
    """Builds the real window, as the command does, and makes it active so that keys reach it."""
    from coin_games_gui.app.desktop import build_window
    from coin_games_gui.rules.randomness import Randomness

    def opened(game=None, randomness=None, **others):
        window = build_window(files, randomness or Randomness(), game, **others)
        qtbot.addWidget(window, before_close_func=lambda each: each.quitting.quit_unasked())
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    return opened


@pytest.fixture
def play(open_window, monkeypatch):
    """Opens a game, and returns its driver. The pauses around a result end only when the driver ends them."""
    from tests.drivers import DRIVERS, DuelDriver

    for pause in ("game_tab.LAST_ROUND_MS", "result_screen.SETTLING_MS", "result_screen._LONGEST_SETTLING_MS"):
        monkeypatch.setattr(f"coin_games_gui.match.{pause}", 3_600_000)

    return lambda game, *arguments, **others: DRIVERS.get(game, DuelDriver)(open_window(game, *arguments, **others))


@pytest.fixture
def save(monkeypatch, tmp_path):
    """Clicks a Save button, answers the file dialog, and returns the file."""
    from coin_games_gui.play.export import running_exports
    from coin_games_gui.ui.controls import saving_files
    from tests.helpers import click

    def saved(button, folder=tmp_path):
        chosen = []

        def choose(_, name):
            chosen.append(folder / f"saved.{name.rpartition('.')[2]}")
            return chosen[0]

        monkeypatch.setattr(saving_files, "ask_where_to_save", choose)
        click(button)
        for export in running_exports():
            export.finish()
        return chosen[0]

    return saved


@pytest.fixture
def start(qapp, files):
    """Starts a copy of the app's store, with `notices` added; every copy is closed afterwards."""
    from coin_games_gui.saving.store import Store

    stores = []

    def started():
        store = Store(files.history)
        store.notices = []
        store.notice.connect(store.notices.append)
        store.open()
        stores.append(store)
        return store

    yield started
    for store in stores:
        store.close()
