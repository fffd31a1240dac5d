"""The log file, which is all that someone who double-clicked can send with a report."""

import faulthandler
import logging
import sys
from contextlib import suppress
from io import TextIOWrapper
from pathlib import Path

_LARGEST_BYTES = 500_000


class LogFile(logging.FileHandler):
    """A log that cannot be kept must not stop a game: `failed` says whether the last record was lost.

    It does its own rotating, since `logging.handlers` would load sockets and pickles at every start.
    """

    def __init__(self, path: Path) -> None:
        super().__init__(path, encoding="utf-8", errors="backslashreplace", delay=True)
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
        # Windows refuses while another copy has the file open, and the record is worth more than the limit.
        with suppress(OSError):
            if self.path.stat().st_size >= _LARGEST_BYTES:
                self._begin_anew()
        try:
            super().emit(record)
        except OSError:
            self.failed = True

    def handleError(self, record: logging.LogRecord) -> None:
        self.failed = True

    def _begin_anew(self) -> None:
        if self._records_crashes:
            faulthandler.disable()
        if stream := self.setStream(None):  # type: ignore[arg-type]
            stream.close()
        try:
            self.path.replace(self.path.with_suffix(".old.log"))
        finally:
            if self._records_crashes:
                self.record_crashes()

    def _open(self) -> TextIOWrapper:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        return super()._open()


def start_log(path: Path) -> LogFile:
    log = LogFile(path)
    logging.getLogger().addHandler(log)
    return log
