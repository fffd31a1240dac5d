"""The preferences that outlive a run."""

from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Signal

THEMES = ("system", "light", "dark")
_LARGEST_SIDE = 20_000


class Settings(QObject):
    """Every value is stored as text and checked on reading, so damage falls back to the default.

    Signals:
        changed: the theme or the animation switch differs.
    """

    changed = Signal()

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._file = QSettings(str(path), QSettings.Format.IniFormat, self)

    def _text(self, key: str) -> str:
        try:
            value = self._file.value(key)
        except (RuntimeError, EOFError):  # a damaged value that Qt takes for one of its own types
            return ""
        return value if isinstance(value, str) else ""

    @property
    def theme(self) -> str:
        return theme if (theme := self._text("theme")) in THEMES else THEMES[0]

    def set_theme(self, theme: str) -> None:
        self._file.setValue("theme", theme)
        self.changed.emit()

    @property
    def animations(self) -> bool:
        return self._text("animations") != "off"

    def set_animations(self, wanted: bool) -> None:
        self._file.setValue("animations", "on" if wanted else "off")
        self.changed.emit()

    @property
    def last_game(self) -> str:
        return self._text("game")

    def set_last_game(self, key: str) -> None:
        # Qt would rewrite the file at every start, even for the same value.
        if key != self.last_game:
            self._file.setValue("game", key)

    @property
    def window_size(self) -> tuple[int, int] | None:
        try:
            width, height = map(int, self._text("window").split("x"))
        except ValueError:
            return None
        return (width, height) if 0 < width < _LARGEST_SIDE and 0 < height < _LARGEST_SIDE else None

    @property
    def maximized(self) -> bool:
        return self._text("maximized") == "yes"

    def set_window(self, width: int, height: int, maximized: bool) -> None:
        self._file.setValue("window", f"{width}x{height}")
        self._file.setValue("maximized", "yes" if maximized else "no")
        self._file.sync()
