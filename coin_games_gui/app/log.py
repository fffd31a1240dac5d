"""The log file, which is all that someone who double-clicked can send with a report."""

import faulthandler
import logging
import sys
from contextlib import suppress
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path

_LARGEST_BYTES = 500_000


class LogFile(RotatingFileHandler):
    """A log that cannot be kept must not stop a game: `failed` says whether the last record was lost."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, "a", _LARGEST_BYTES, 1, "utf-8", delay=True, errors="backslashreplace")
        self.namer = lambda _: str(path.with_suffix(".old.log"))
        self.path = path
        self.failed = False
        self._records_crashes = False
        self.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))

    def record_crashes(self) -> None:
        """Have a crash inside Qt or Python leave its stack here, for which the file must be open beforehand."""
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

    def doRollover(self) -> None:
        # Windows refuses while another copy has the file open, and the record is worth more than the limit.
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
