"""The INI file of the settings. Both functions fail with an OSError."""

import errno
import os
import re
import zlib
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QSettings

from coin_games_gui.storage.trouble import try_writing

# Qt reports damage only to the first in a process to read the file.
_WHOLE_LINE = re.compile(rb"\s*(\[.*\]|;.*|.*=.*)?\s*")


def read(path: Path) -> dict[str, str]:
    """Leaves out whatever is not text."""
    if not _contents(path):
        return {}
    file = QSettings(str(path), QSettings.Format.IniFormat)
    return {key: text for key in file.allKeys() if (text := _text(file, key))}


def write(path: Path, key: str, text: str) -> None:
    """The other keys stay as the file has them. Qt drops lines that it cannot read, so such a file is copied first."""
    path.parent.mkdir(parents=True, exist_ok=True)
    data = _contents(path)
    if not all(map(_WHOLE_LINE.fullmatch, data.splitlines())):
        path.with_name(f"{path.name}.damaged-{zlib.crc32(data):08x}").write_bytes(data)
        # The first error is the only one that Qt keeps, so this reader takes the one about damage.
        read(path)
    file = QSettings(str(path), QSettings.Format.IniFormat)
    # Qt would rewrite the file even for the same value.
    if _text(file, key) != text:
        with path.open("ab"):
            try_writing(path.parent, data + text.encode())
        file.setValue(key, text)
        file.sync()
    if file.status() == QSettings.Status.AccessError:
        raise OSError(os.strerror(errno.EIO))


def _contents(path: Path) -> bytes:
    with suppress(FileNotFoundError, NotADirectoryError):
        return path.read_bytes()
    return b""


def _text(file: QSettings, key: str) -> str:
    try:
        value = file.value(key)
    except (RuntimeError, EOFError):  # a damaged value that Qt takes for one of its own types
        return ""
    return value if isinstance(value, str) else ""
