"""Logs and explains what goes wrong once Qt has loaded."""

import logging
import os
import sys
from collections.abc import Callable
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QLibrary, QLibraryInfo, QtMsgType, qInstallMessageHandler

from coin_games_gui.app.diagnosis import missing_library
from coin_games_gui.app.log import LogFile
from coin_games_gui.app.notices import error_text
from coin_games_gui.app.reporting import report_failed_start

_logger = logging.getLogger(__name__)


def route_qt_messages() -> None:
    """Log Qt's warnings. On a fatal message, explain it and exit before Qt aborts."""

    def handle(kind: QtMsgType, _context: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            if "platform plugin" in message:
                plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)) / "platforms"
                report_failed_start(_explain_platform_failure(plugins, message))
            else:
                _logger.error("Qt stopped the app: %s", message)
            os._exit(1)
        # On a desktop without a portal Qt warns at every start, which is harmless.
        if kind in (QtMsgType.QtWarningMsg, QtMsgType.QtCriticalMsg) and "org.freedesktop.portal" not in message:
            _logger.warning("Qt warning: %s", message.rstrip())

    qInstallMessageHandler(handle)


def route_exceptions(log: LogFile, show: Callable[[str], None]) -> None:
    """Log and show exceptions from slots. By default they are only printed, to a console that may not exist."""

    def handle(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        _logger.error("Unexpected error", exc_info=error)
        show(error_text(error, None if log.failed else log.path))

    sys.excepthook = handle


def _explain_platform_failure(plugins: Path, qt_message: str) -> str:
    """Qt blames libxcb-cursor0 for every failure on X11, so find out for ourselves."""
    chosen = os.environ.get("QT_QPA_PLATFORM", "")
    if chosen and not chosen.startswith(("xcb", "wayland")):
        return f"Qt cannot use the display type {chosen!r}. Unset QT_QPA_PLATFORM and start again."
    if not sys.platform.startswith("linux"):
        return f"Qt could not open a window. Unpack or install Coin Games again. Qt said: {qt_message}"
    displays = {name: os.environ[name] for name in ("DISPLAY", "WAYLAND_DISPLAY") if os.environ.get(name)}
    if not displays:
        return (
            "There is no display to draw on: neither DISPLAY nor WAYLAND_DISPLAY is set. "
            "Start it from a graphical desktop, or connect with ssh -X."
        )
    for plugin in sorted(plugins.glob("libqxcb.so" if "DISPLAY" in displays else "libqwayland*.so")):
        library = QLibrary(str(plugin))
        if not library.load() and (cause := missing_library(library.errorString())):
            return cause
    tried = " and ".join(f"{name}={value}" for name, value in displays.items())
    return (
        f"The display did not answer ({tried}). "
        "Start it from a graphical desktop, or set the variable to a display that is running."
    )
