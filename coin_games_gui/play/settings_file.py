"""The INI file of the settings. Both functions fail with an OSError."""

import errno
import os
import re
import zlib
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QSettings

from coin_games_gui.storage.trouble import try_writing

# Matches an undamaged INI line. We check for ourselves, as Qt reports damage only to a process's first reader.
_WHOLE_LINE = re.compile(rb"\s*(\[.*\]|;.*|.*=.*)?\s*")


def read(path: Path) -> dict[str, str]:
    """Leaves out whatever is not text."""
    if not _contents(path):
        return {}
    file = QSettings(str(path), QSettings.Format.IniFormat)
    return {key: text for key in file.allKeys() if (text := _text(file, key))}


def write(path: Path, key: str, text: str) -> None:
    """Set one key and keep the others. A damaged file is backed up first, as Qt drops the lines it cannot read."""
    path.parent.mkdir(parents=True, exist_ok=True)
    data = _contents(path)
    if not all(map(_WHOLE_LINE.fullmatch, data.splitlines())):
        path.with_name(f"{path.name}.damaged-{zlib.crc32(data):08x}").write_bytes(data)
        # A QSettings keeps only its first error. Let this reader get the format error, so that `file` below can still
        # report a failed write.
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
