"""Builds the application, the store and the window."""

import os
import signal
import sys
from collections.abc import Sequence

from PySide6.QtWidgets import QApplication

from coin_games_gui.app.folders import Files
from coin_games_gui.app.games import GAMES
from coin_games_gui.app.main_window import MainWindow
from coin_games_gui.app.reporting import route_qt_messages
from coin_games_gui.play.game import Sitting
from coin_games_gui.play.settings import Settings
from coin_games_gui.play.store import Store
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.ui.sound import Sound
from coin_games_gui.ui.spec import Context, GameSpec

GAME_KEYS = [spec.key for spec in GAMES]


def build_window(
    files: Files, randomness: Randomness, first_tab: str | None = None, games: Sequence[GameSpec] = GAMES
) -> MainWindow:
    settings = Settings(files.settings)
    store = Store(files.history if randomness.seed is None else None)
    context = Context(Sitting(randomness, store), settings, Sound(lambda: settings.sound))
    return MainWindow(games, context, first_tab)


def start(files: Files, seed: int | None, first_tab: str | None) -> tuple[QApplication, MainWindow]:
    route_qt_messages()
    if sys.platform == "linux":
        # Without a locale Qt switches to this one anyway, with a warning.
        os.environ.setdefault("LANG", "C.UTF-8")
    if sys.stderr is not None and sys.stderr.isatty():
        # Python's own handler cannot run while Qt waits for events, so Ctrl+C would do nothing.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = QApplication(["coin-games", "-style", "fusion"])
    application.setDesktopFileName("coin-games")
    window = build_window(files, Randomness(seed), first_tab)
    window.show()
    return application, window
