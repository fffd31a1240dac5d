"""Saving a picture as PNG, or numbers as CSV."""

from collections.abc import Callable, Iterator
from pathlib import Path

from PySide6.QtCore import QBuffer, QPoint, QStandardPaths, Qt
from PySide6.QtGui import QColor, QImage, QRegion
from PySide6.QtWidgets import QFileDialog, QWidget

from coin_games_gui.play.job import Job
from coin_games_gui.storage.spreadsheet import Rows, write_csv
from coin_games_gui.ui.controls import Button, Text, announce
from coin_games_gui.ui.layouts import row
from coin_games_gui.ui.theme import SPACE_M, colors

_PICTURE_SCALE = 2


def ask_where_to_save(parent: QWidget, name: str) -> Path | None:
    kind = Path(name).suffix[1:]
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, "Save", str(Path(folder) / name), f"{kind.upper()} files (*.{kind})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(kind)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen


def _write_png(path: Path, widget: QWidget) -> Iterator[None]:
    size = (widget.rect().adjusted(-SPACE_M, -SPACE_M, SPACE_M, SPACE_M)).size()
    image = QImage(size * _PICTURE_SCALE, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_PICTURE_SCALE)
    image.fill(QColor(colors().surface))
    widget.render(image, QPoint(SPACE_M, SPACE_M), QRegion(), QWidget.RenderFlag.DrawChildren)
    # Written by Python, whose errors name their cause.
    encoded = QBuffer()
    image.save(encoded, "PNG")  # type: ignore[call-overload]
    path.write_bytes(encoded.data().data())
    yield


class SaveBar(QWidget):
    """The buttons, and a line that says how saving went."""

    def __init__(self, name: str, numbers: Callable[[], Rows], picture: QWidget | None = None) -> None:
        super().__init__()
        self.status = Text(role="note")
        self.job = Job(self)
        self.png = Button(
            "Save PNG",
            lambda: self._save(f"{name}.png", lambda path: _write_png(path, picture or self)),
            "quiet",
        )
        self.csv = Button(
            "Save CSV", lambda: self._save(f"{name}.csv", lambda path: write_csv(path, numbers())), "quiet"
        )
        self.cancel = Button("Cancel", self._cancel, "quiet")
        layout = row(self.png, self.csv, self.cancel, self.status)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self.png.setVisible(picture is not None)
        self.cancel.hide()
        self.status.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.job.advanced.connect(lambda: self.cancel.setVisible(self.job.running))

    def _save(self, name: str, write: Callable[[Path], Iterator[None]]) -> None:
        if path := ask_where_to_save(self, name):
            self.job.start(self._reporting(path, write(path)))

    def _reporting(self, path: Path, steps: Iterator[None]) -> Iterator[None]:
        try:
            for done, _ in enumerate(steps):
                if done % 1000 == 999:
                    self.status.setText(f"Saving: {done + 1:,} rows so far.")
                yield
        except OSError as error:
            self.status.setText(f"Could not save {path}: {error.strerror or error}.")
        else:
            self.status.setText(f"Saved {path.name}.")
        announce(self, self.status.text())

    def _cancel(self) -> None:
        self.job.cancel()
        self.status.setText("Cancelled; nothing was saved.")
