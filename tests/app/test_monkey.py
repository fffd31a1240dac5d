"""The long run: MONKEY_STEPS=100000 TEST_PLATFORM=xcb python3 tasks.py test -k monkey"""

import os
from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from tests.app.monkey import Monkey
from tests.helpers import RecordedRandomness


# Offscreen, Qt cannot grab the keyboard for a menu.
@pytest.mark.qt_log_ignore("This plugin does not support", extend=True)
def test_random_input_breaks_nothing(open_window, no_waiting_dialogs):
    seed = int(os.environ.get("MONKEY_SEED", "1"))
    randomness = RecordedRandomness(Random(seed))
    monkey = Monkey(lambda: open_window(randomness=randomness), seed)
    monkey.run(int(os.environ.get("MONKEY_STEPS", "600")))
    while popup := QApplication.activePopupWidget():
        popup.close()
    print(*sorted(monkey.used.items()), sep="\n")
    assert monkey.window.context.store.read(lambda history: history.games()) is not None
    assert all(monkey.used["tab", tab.title] for tab in monkey.window.offered)
