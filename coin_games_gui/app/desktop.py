"""Builds the application, the store and the window."""

import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QSocketNotifier, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from coin_games_gui.app.folders import Files
from coin_games_gui.app.games import GAMES
from coin_games_gui.app.language import use_language
from coin_games_gui.app.log import LogFile
from coin_games_gui.app.qt_failures import route_exceptions, route_qt_messages
from coin_games_gui.app.window.main_window import MainWindow
from coin_games_gui.classroom.classes.class_folder import ClassFolder
from coin_games_gui.play.settings import Settings
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.saving.store import Store
from coin_games_gui.slides.taught_game import TaughtGame
from coin_games_gui.ui.audio.sound import Sound
from coin_games_gui.ui.context import Context

GAME_KEYS = [spec.key for spec in GAMES]


def build_context(files: Files, randomness: Randomness) -> Context:
    store = Store(files.history if randomness.seed is None else None)
    settings = Settings(files.settings, store.unsaved)
    return Context(randomness, store, settings=settings, sound=Sound(lambda: settings.sound))


def _class_folder(files: Files, context: Context) -> ClassFolder:
    return ClassFolder(files.history.with_name("classes"), context.store.unsaved)


def build_window(
    files: Files, randomness: Randomness, first_tab: str | None = None, games: Sequence[TaughtGame] = GAMES
) -> MainWindow:
    context = build_context(files, randomness)
    return MainWindow(games, context, first_tab, _class_folder(files, context))


def _paths_in_command() -> set[Path]:
    return {Path(each).resolve() for each in sys.argv}


class Application(QApplication):
    """Signals:
    file_opened(Path): a file was double-clicked on macOS, which sends an event where others pass an argument.
    """

    file_opened = Signal(object)

    def event(self, event: QEvent) -> bool:
        # macOS sends the command's own arguments this way too, the script's name among them.
        if isinstance(event, QFileOpenEvent) and Path(event.file()).resolve() not in _paths_in_command():
            self.file_opened.emit(Path(event.file()))
        return super().event(event)


class Desktop:
    """Holds the main window, and replaces it when another language is chosen. The store and settings are kept."""

    def __init__(self, files: Files, seed: int | None, first_tab: str | None) -> None:
        context = build_context(files, Randomness(seed))
        self._classes = _class_folder(files, context)
        self.window = self._open_window(context, first_tab)

    def report_exceptions(self, log: LogFile) -> None:
        route_exceptions(log, lambda message: self.window.notify(message))

    def _open_window(self, context: Context, first_tab: str | None) -> MainWindow:
        use_language(context.settings.language)
        window = MainWindow(GAMES, context, first_tab, self._classes)
        # Deferred, because the signal comes from a menu of the window that will be deleted.
        window.language_chosen.connect(lambda: QTimer.singleShot(0, self._replace_window))
        window.show()
        return window

    def _replace_window(self) -> None:
        ways_back = self.window.ways_back()
        self.window.hand_over()
        self.window = self._open_window(self.window.context, None)
        self.window.retrace(ways_back)


def _quit_on_signals(application: QApplication) -> None:
    """End the app in good order when the system tells it to stop, as it does when it shuts down."""
    if sys.platform == "win32":
        # Windows ends an app through its window. This only lets Ctrl+C in a console work.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        return
    # Python's handlers cannot run while Qt waits for events, so each signal wakes Qt through a pipe.
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    signal.set_wakeup_fd(writing)
    for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda *_: None)

    def stop() -> None:
        os.read(reading, 1)
        # Unlike `quit`, this asks no window, since nobody is there to answer.
        application.exit()

    QSocketNotifier(reading, QSocketNotifier.Type.Read, application).activated.connect(stop)


def start(files: Files, seed: int | None, first_tab: str | None) -> tuple[QApplication, Desktop]:
    route_qt_messages()
    if sys.platform == "linux":
        # With LANG unset, Qt would switch to this locale anyway and log a warning.
        os.environ.setdefault("LANG", "C.UTF-8")
        # The portal theme reports whether the desktop is dark. Use it in place of any theme that PySide6 lacks.
        if os.environ.get("QT_QPA_PLATFORMTHEME") not in ("generic", "gnome", "gtk3", "kde"):
            os.environ["QT_QPA_PLATFORMTHEME"] = "xdgdesktopportal"
    application = Application(["coin-games", "-style", "fusion"])
    application.setDesktopFileName("coin-games")
    desktop = Desktop(files, seed, first_tab)
    application.file_opened.connect(lambda path: desktop.window.open_class(path))
    _quit_on_signals(application)
    application.commitDataRequest.connect(lambda session: desktop.window.quitting.prepare_for_logout(session))
    # After a signal or a logout the window is never asked to close.
    application.aboutToQuit.connect(lambda: desktop.window.quitting.quit_unasked())
    return application, desktop
