"""Tells the player about failures, with or without a console or a window."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from types import TracebackType

from coin_games_gui.app.diagnosis import explain_platform_failure
from coin_games_gui.app.log import Log


def report_failed_start(log: Log, cause: str) -> None:
    message = f"Coin Games could not start. {cause}"
    log.write(message)
    if sys.stderr is not None:
        print(message, file=sys.stderr, flush=True)
    if sys.stderr is None or not sys.stderr.isatty():
        _show_without_qt(message)


def _show_without_qt(message: str) -> None:
    if sys.platform == "win32":
        import ctypes

        if sys.stderr is None:
            ctypes.windll.user32.MessageBoxW(None, message, "Coin Games", 0x10)
    elif os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        import shutil
        import subprocess

        # The frozen app's own libraries would break the desktop's programs.
        environment = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
        for program, *flags in (
            ("zenity", "--error", "--no-markup", "--text"),
            ("notify-send", "Coin Games"),
        ):
            if shutil.which(program):
                quiet = subprocess.DEVNULL
                subprocess.Popen([program, *flags, message], stdout=quiet, stderr=quiet, env=environment)
                return


def route_qt_messages(log: Log) -> None:
    """Log Qt's warnings, and leave with an explanation where Qt would abort."""
    from PySide6.QtCore import QLibraryInfo, QtMsgType, qInstallMessageHandler

    def handle(kind: QtMsgType, _context: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            if "platform plugin" in message:
                plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)) / "platforms"
                report_failed_start(log, explain_platform_failure(plugins, message))
            else:
                log.write(f"Qt stopped the app: {message}")
            os._exit(1)
        if kind in (QtMsgType.QtWarningMsg, QtMsgType.QtCriticalMsg):
            log.write(f"Qt warning: {message}")

    qInstallMessageHandler(handle)


def route_exceptions(log: Log, show: Callable[[str], None]) -> None:
    """Qt would print an exception from a slot, to a console that may not exist, and carry on."""

    def handle(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        logged = log_exception(log, error)
        show(f"Something went wrong, and the last action may not have worked. {logged}")

    sys.excepthook = handle


def log_exception(log: Log, error: BaseException) -> str:
    """Return a sentence that says where the details are."""
    import traceback

    if log.write("Unexpected error\n" + "".join(traceback.format_exception(error))):
        return f"The details are in {log.path}"
    return f"The log could not be written; the error was {type(error).__name__}: {error}"
