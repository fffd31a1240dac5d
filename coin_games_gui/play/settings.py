"""The preferences that are kept between runs."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QObject, QSize, Signal

from coin_games_gui.play import settings_file
from coin_games_gui.saving.unsaved import DataKind, Unsaved

THEMES = ("system", "light", "dark")


class Settings(QObject):
    """Every value is stored as text and checked on reading, so damage falls back to the default.

    It outlives the window. Only changed keys are written, so another copy of the app keeps its own changes.

    Signals:
        changed: the theme, the animation switch or the sound switch differs.
    """

    changed = Signal()

    def __init__(self, path: Path, unsaved: Unsaved) -> None:
        super().__init__()
        self.path, self._unsaved = path, unsaved
        self._values: dict[str, str] = {}
        self.desktop_animates = True
        # Reading goes through `unsaved` as well, so that an unreadable file is tried again until it can be read.
        unsaved.save(self, DataKind.INCIDENTAL, self._read)

    def text(self, key: str) -> str:
        return self._values.get(key, "")

    def set_text(self, key: str, text: str) -> None:
        """Store a choice that the player made. Quitting asks first if it could not be saved."""
        self._save(key, text, DataKind.SETTINGS)

    def note(self, key: str, text: str) -> None:
        """Store something that the app notes by itself, such as the open tab. Quitting never asks about it."""
        if text != self.text(key):
            self._save(key, text, DataKind.INCIDENTAL)

    def _set_and_signal(self, key: str, text: str) -> None:
        self.set_text(key, text)
        self.changed.emit()

    def _save(self, key: str, text: str, kind: DataKind) -> None:
        self._values[key] = text
        self._unsaved.save((self, key), kind, lambda: settings_file.write(self.path, key, text))

    def _read(self) -> None:
        self._values = settings_file.read(self.path) | self._values
        self.changed.emit()

    @property
    def theme(self) -> str:
        return theme if (theme := self.text("theme")) in THEMES else THEMES[0]

    def set_theme(self, theme: str) -> None:
        self._set_and_signal("theme", theme)

    @property
    def animations(self) -> bool:
        """Follows the desktop's own setting, until the player chooses."""
        return {"on": True, "off": False}.get(self.text("animations"), self.desktop_animates)

    def set_animations(self, wanted: bool) -> None:
        self._set_and_signal("animations", "on" if wanted else "off")

    @property
    def sound(self) -> bool:
        return self.text("sound") != "off"

    def set_sound(self, wanted: bool) -> None:
        self._set_and_signal("sound", "on" if wanted else "off")

    @property
    def language(self) -> str:
        """A language's code, or nothing to follow the system."""
        return self.text("language")

    @property
    def last_tab(self) -> str:
        return self.text("game")

    def set_last_tab(self, key: str) -> None:
        self.note("game", key)

    @property
    def geometry(self) -> QByteArray:
        """As `QWidget.saveGeometry` gave it."""
        return QByteArray.fromHex(self.text("geometry").encode("ascii", "ignore"))

    def set_geometry(self, geometry: QByteArray) -> None:
        self.note("geometry", bytes(geometry.data()).hex())

    @property
    def size_of_first_release(self) -> tuple[QSize | None, bool]:
        """The size, and whether maximized, as release 1.0 stored them in place of the geometry."""
        width, _, height = self.text("window").partition("x")
        valid = all(side.isdecimal() and len(side) < 6 for side in (width, height))
        return QSize(int(width), int(height)) if valid else None, self.text("maximized") == "yes"
