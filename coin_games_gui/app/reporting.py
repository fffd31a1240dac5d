"""Tells the player about a failed start, with or without a console. It must load without Qt."""

import logging
import os
import shutil
import subprocess
import sys

from coin_games_gui.app.log import LogFile

if sys.platform == "win32":
    import ctypes

_logger = logging.getLogger(__name__)
_ERROR_ICON, _INFORMATION_ICON = 0x10, 0x40
_LINUX_ALERTS = [("zenity", "--error", "--no-markup", "--text"), ("notify-send", "Coin Games")]
# The message is an argument, so that nothing in it is run as a script.
_MAC_ALERT = ("osascript", "-e", "on run argv", "-e", "display alert (item 1 of argv) as critical", "-e", "end run")


def show_answer(text: str) -> None:
    """A windowed program on Windows has no standard output, unless that is sent to a file or a pipe."""
    if sys.stdout is None:
        _show_on_windows(text, _INFORMATION_ICON)
    else:
        print(text)


def report_failed_start(cause: str) -> None:
    """The message is not translated, because Qt may not have loaded."""
    message = f"Coin Games could not start. {cause}"
    _logger.error(message)
    if sys.stderr is not None:
        print(message, file=sys.stderr, flush=True)
    if sys.stderr is None or not sys.stderr.isatty():
        _show_without_qt(message)


def _show_on_windows(message: str, icon: int) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, "Coin Games", icon)


def _show_without_qt(message: str) -> None:
    if sys.platform == "win32":
        if sys.stderr is None:
            _show_on_windows(message, _ERROR_ICON)
        return
    # The packaged app points LD_LIBRARY_PATH at its own libraries, which would break the desktop's programs.
    environment = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
    on_a_desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    for program, *flags in [_MAC_ALERT] if sys.platform == "darwin" else _LINUX_ALERTS if on_a_desktop else []:
        if shutil.which(program):
            quiet = subprocess.DEVNULL
            subprocess.Popen([program, *flags, message], stdout=quiet, stderr=quiet, env=environment)
            return


def report_error_at_start(log: LogFile, error: Exception) -> None:
    _logger.error("Unexpected error", exc_info=error)
    details = f"The error was {error!r}" if log.failed else f"The details are in {log.path}"
    report_failed_start(f"Something went wrong. {details}")
