"""Quitting in the middle of a lesson, in a process of its own, as only that shows what happens at shutdown."""

import pytest

from tests.helpers import run_python

QUIT_FROM_EVERY_STEP = """
import sys
from pathlib import Path
from random import Random
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from coin_games_gui.app.desktop import GAME_KEYS, build_window
from coin_games_gui.app.folders import locate_files
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.match.places import Place
from coin_games_gui.ui.pages import Destination

application, windows = QApplication([]), []
for game in GAME_KEYS:
    # A window for each table of the lesson, and one for a step with a picture.
    for stop_at in range(3):
        window = build_window(locate_files(Path(sys.argv[1])), Randomness(0), "path")
        windows.append(window)
        window.context.settings.set_sound(False)
        window.context.settings.set_animations(False)
        window.show()
        window.tab.home.open(Destination(Place.LESSON, game))
        page, rng, tables = window.tab.top, Random(0), []
        while len(tables) < stop_at and not page.model.at_last_step:
            keys = [choice.key for choice in page.slide.choices if choice.key]
            page.press("Enter" if page.slide.done else rng.choice(keys))
            if page.slide.table and page.model.step not in tables:
                tables.append(page.model.step)
        window.context.settings.set_animations(True)
        page.press(page.slide.choices[0].key)
print(sum(bool(window.tab.top.slide.table) for window in windows))
ways = {"close": application.closeAllWindows, "quit": application.quit, "exit": application.exit}
QTimer.singleShot(0, ways[sys.argv[2]])
sys.exit(application.exec())
"""


@pytest.mark.parametrize("way", ["close", "quit", "exit"])
def test_quitting_from_every_kind_of_step_is_clean(tmp_path, way):
    ended = run_python("-X", "faulthandler", "-c", QUIT_FROM_EVERY_STEP, tmp_path, way, QT_QPA_PLATFORM="offscreen")
    complaints = [line for line in ended.stderr.splitlines() if "propagateSizeHints" not in line]
    assert (ended.returncode, ended.stdout.strip(), complaints) == (0, "5", [])
