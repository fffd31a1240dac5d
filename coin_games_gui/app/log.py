"""The log file, which is all that someone who double-clicked can send with a report."""

import time
from pathlib import Path

_LARGEST_BYTES = 500_000


class Log:
    def __init__(self, path: Path) -> None:
        self.path = path

    def write(self, message: str) -> bool:
        """Return whether it was written. A log that cannot be kept must not stop a game."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self.path.exists() and self.path.stat().st_size > _LARGEST_BYTES:
                self.path.replace(self.path.with_suffix(".old.log"))
            with self.path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {message.rstrip()}\n")
        except OSError:
            return False
        return True
