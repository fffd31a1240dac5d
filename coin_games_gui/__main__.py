"""Reads the flags, then builds the store, the models and the window."""

import gc
import os
import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from coin_games_gui.app import reporting
from coin_games_gui.app.diagnosis import explain_import_error
from coin_games_gui.app.flags import FlagError, find_data_dir, parse_flags
from coin_games_gui.app.folders import Files, locate_files
from coin_games_gui.app.log import start_log
from coin_games_gui.rules.randomness import Randomness

if TYPE_CHECKING:
    from coin_games_gui.app.main_window import MainWindow
    from coin_games_gui.ui.game_tab import GameTab


class Game(NamedTuple):
    """Classes are named, not imported, so that a game loads only when its tab is first opened."""

    title: str
    module: str
    class_prefix: str


GAMES = {
    "penney": Game("Penney’s game", "penney", "Penney"),
    "mind-reader": Game("Mind Reader", "mind_reader", "MindReader"),
    "rps": Game("Rock-paper-scissors", "rps", "Rps"),
}


def build_window(files: Files, randomness: Randomness, first_game: str | None = None) -> "MainWindow":
    from coin_games_gui.app.main_window import MainWindow, Page
    from coin_games_gui.play.settings import Settings
    from coin_games_gui.play.store import Store

    settings = Settings(files.settings)
    store = Store(files.history if randomness.seed is None else None)

    def build_tab(game: Game) -> "GameTab":
        model = getattr(import_module(f"coin_games_gui.games.{game.module}.model"), f"{game.class_prefix}Model")
        view = getattr(import_module(f"coin_games_gui.games.{game.module}.tab"), f"{game.class_prefix}Tab")
        tab: GameTab = view(model(randomness, store), settings)
        return tab

    pages = [Page(key, game.title, partial(build_tab, game)) for key, game in GAMES.items()]
    return MainWindow(pages, settings, store, first_game, randomness.seed)


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    files = locate_files(find_data_dir(arguments))
    log = start_log(files.log)
    # Start-up makes many objects and no garbage. Frozen, they are not scanned during play either.
    gc.disable()
    try:
        flags = parse_flags(arguments, GAMES)
        log.record_crashes()
        from PySide6.QtWidgets import QApplication

        reporting.route_qt_messages()
        if sys.platform == "linux":
            # Without a locale Qt switches to this one anyway, with a warning.
            os.environ.setdefault("LANG", "C.UTF-8")
        application = QApplication(["coin-games", "-style", "fusion"])
        application.setDesktopFileName("coin-games")
        window = build_window(files, Randomness(flags.seed), flags.game)
    except FlagError as error:
        reporting.report_failed_start(f"Bad flag: {error}")
        return 2
    except ImportError as error:
        reporting.report_failed_start(explain_import_error(error))
        return 1
    except Exception as error:
        reporting.report_error_at_start(log, error)
        return 1
    finally:
        gc.enable()
    reporting.route_exceptions(log, window.notify)
    if sys.stderr is not None and sys.stderr.isatty():
        import signal

        # Python's own handler cannot run while Qt waits for events, so Ctrl+C would do nothing.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.present()
    gc.freeze()
    return application.exec()


if __name__ == "__main__":
    sys.exit(main())
