"""A second process that plays: python -m tests.storage.player FILE ROUNDS [full|read-only|denied|in-step].

It prints each round once the click has returned, and waits for a line of input after resuming and, if
in step, after each round.
"""

import os
import random
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

from PySide6.QtCore import QCoreApplication

from coin_games_gui.app.notices import waiting_text
from coin_games_gui.games.duel.model import DuelModel
from coin_games_gui.opponents import OPPONENTS
from coin_games_gui.play.context import PlayContext
from coin_games_gui.play.game import Offer
from coin_games_gui.rules.duel import RPS
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.saving.store import Store
from coin_games_gui.storage.notices import Trouble

NOBODY = 65534
# Not taken from the game's spec, which would load the widgets at each start.
ENDLESS = Offer(RPS.key, ("random",), (None,), None)

if __name__ == "__main__":
    application, store = QCoreApplication([]), Store(Path(sys.argv[1]))
    if "full" in sys.argv:
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (150_000, 150_000))
    if "denied" in sys.argv:
        # As on Windows, where a folder that denies new files still counts as writable.
        tempfile._os = SimpleNamespace(**vars(os) | {"name": "nt", "access": lambda *_: True})
        tempfile.TMP_MAX = 2**31 - 1
    if {"read-only", "denied"} & set(sys.argv) and os.geteuid() == 0:
        os.setuid(NOBODY)
    store.open()
    model = DuelModel(RPS, OPPONENTS[RPS.key], ENDLESS, PlayContext(Randomness(), store))
    model.start()
    print(model.match.points.played, flush=True)
    sys.stdin.readline()
    for _ in range(int(sys.argv[2])):
        model.choose(random.choice("RPS"))
        print(model.rounds[-1].move + model.rounds[-1].reply, flush=True)
        if "in-step" in sys.argv:
            sys.stdin.readline()
        application.processEvents()
    for waiting in store.unsaved.waiting:
        if waiting.trouble is not Trouble.LOCKED:
            print("notice", waiting_text(waiting, store.file.path), file=sys.stderr)
    store.close()
