"""The log file. An app started by double-click has no console, so errors are recorded only here."""

import faulthandler
import logging
import sys
from contextlib import suppress
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path

_LARGEST_BYTES = 500_000


class LogFile(RotatingFileHandler):
    """Ignores write errors, so that they never stop a game. `failed` says whether the last record was lost."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, "a", _LARGEST_BYTES, 1, "utf-8", delay=True, errors="backslashreplace")
        self.namer = lambda _: str(path.with_suffix(".old.log"))
        self.path = path
        self.failed = False
        self._records_crashes = False
        self.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))

    def record_crashes(self) -> None:
        """Make a hard crash write its stack trace to the log. The file is opened now, as it cannot be then."""
        # On Windows it would also log every harmless COM error of the file dialog, as a "fatal exception".
        if sys.platform == "win32":
            return
        self._records_crashes = True
        with suppress(OSError):
            self.stream = self.stream or self._open()
            faulthandler.enable(self.stream)

    def emit(self, record: logging.LogRecord) -> None:
        self.failed = False
        super().emit(record)

    def handleError(self, record: logging.LogRecord) -> None:
        self.failed = True

    def shouldRollover(self, record: logging.LogRecord) -> bool:
        # The library measures the file that it has open, which another copy of the app may already have rolled over.
        return self.path.exists() and self.path.stat().st_size >= self.maxBytes

    def doRollover(self) -> None:
        # Windows cannot rename the file while another copy of the app has it open. In that case let it grow.
        with suppress(OSError):
            super().doRollover()
        if self._records_crashes:
            self.record_crashes()

    def _open(self) -> TextIOWrapper:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        return super()._open()


def start_log(path: Path) -> LogFile:
    log = LogFile(path)
    logging.getLogger().addHandler(log)
    return log
