"""The long run: MONKEY_STEPS=20000 TEST_PLATFORM=xcb python3 tasks.py test -k monkey"""

import os
from random import Random

from PySide6.QtWidgets import QFileDialog

from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.ui import saving
from tests.app.monkey import Monkey


class RecordedRandomness(Randomness):
    """Repeatable, and yet saved to the history like ordinary play."""

    def __init__(self, rng):
        super().__init__()
        self.rng = rng

    def fresh(self, purpose):
        return Random(self.rng.random())


def test_random_input_breaks_nothing(open_window, monkeypatch, tmp_path):
    monkeypatch.setattr(saving, "ask_where_to_save", lambda _, name: tmp_path / name)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "pairings.csv"), ""))
    seed = int(os.environ.get("MONKEY_SEED", "1"))
    randomness = RecordedRandomness(Random(seed))
    monkey = Monkey(lambda: open_window(randomness=randomness), seed)
    monkey.run(int(os.environ.get("MONKEY_STEPS", "600")))
    assert monkey.window.context.sitting.store.read(lambda history: history.games()) is not None
