"""Saving a picture as PNG, or numbers as CSV."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QPoint, QStandardPaths, Qt
from PySide6.QtGui import QColor, QImage, QRegion
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget
from shiboken6 import isValid

from coin_games_gui.play.export import Ending, Export, running_exports
from coin_games_gui.storage.spreadsheet import Rows, csv_lines
from coin_games_gui.ui.controls import Button, Text, announce
from coin_games_gui.ui.layouts import row
from coin_games_gui.ui.theme import SPACE_M, colors
from coin_games_gui.ui.words import tr

_PICTURE_SCALE = 2


def ask_where_to_save(parent: QWidget, name: str) -> Path | None:
    kind = Path(name).suffix[1:]
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    shown = tr("{kind} files (*.{ending})", kind=kind.upper(), ending=kind)
    dialog = QFileDialog(parent, tr("Save"), str(Path(folder) / name), shown)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(kind)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen


def finish_saving() -> None:
    """The main window calls this as it closes, and before it closes the store, which an export may be reading."""
    for export in running_exports():
        # The window is about to go, so a line in it would never be read.
        export.ended.disconnect()
        export.finish()
        _warn_if_failed(export)


def _ending_text(export: Export) -> str:
    match export.ending:
        case Ending.SAVED:
            return tr("Saved {name}.", name=export.path.name)
        case Ending.UNWRITABLE:
            return tr("Could not save {path}: {cause}.", path=export.path, cause=export.cause)
        case Ending.UNREADABLE:
            return tr("Could not save {path}: not all of it could be read. Nothing was written.", path=export.path)
    return tr("Cancelled; nothing was saved.")


def _warn_if_failed(export: Export) -> None:
    if export.ending in (Ending.UNWRITABLE, Ending.UNREADABLE):
        box = QMessageBox(QMessageBox.Icon.Warning, tr("Not saved"), _ending_text(export))
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()


def _png(widget: QWidget) -> bytes:
    size = (widget.rect().adjusted(-SPACE_M, -SPACE_M, SPACE_M, SPACE_M)).size()
    image = QImage(size * _PICTURE_SCALE, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_PICTURE_SCALE)
    image.fill(QColor(colors().surface))
    widget.render(image, QPoint(SPACE_M, SPACE_M), QRegion(), QWidget.RenderFlag.DrawChildren)
    encoded = QBuffer()
    image.save(encoded, "PNG")  # type: ignore[call-overload]
    return bytes(encoded.data().data())


class SaveBar(QWidget):
    """The buttons, and a line that says how saving went. Saving goes on if the bar is closed."""

    def __init__(self, name: str, numbers: Callable[[], Rows], picture: QWidget | None = None) -> None:
        super().__init__()
        self.status = Text(role="note")
        self._exports: list[Export] = []
        self.png = Button(tr("Save PNG"), lambda: self._save(f"{name}.png", lambda: [_png(picture or self)]), "quiet")
        self.csv = Button(tr("Save CSV"), lambda: self._save(f"{name}.csv", lambda: csv_lines(numbers())), "quiet")
        self.cancel = Button(tr("Cancel"), self._cancel, "quiet")
        layout = row(self.png, self.csv, self.cancel, self.status)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self.png.setVisible(picture is not None)
        self.cancel.hide()
        self.status.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)

    def show_ending(self, export: Export) -> None:
        self._exports.remove(export)
        self.cancel.setVisible(bool(self._exports))
        self.status.setText(_ending_text(export))
        announce(self, self.status.text())

    def _save(self, name: str, pieces: Callable[[], Iterable[bytes]]) -> None:
        if path := ask_where_to_save(self, name):
            export = Export(path, pieces())
            self._exports.append(export)
            export.advanced.connect(self._show_progress)
            export.ended.connect(partial(_report, export, self))

    def _show_progress(self, rows: int) -> None:
        self.cancel.show()
        self.status.setText(tr("Saving: {n} row so far.|Saving: {n} rows so far.", "", rows))

    def _cancel(self) -> None:
        for export in list(self._exports):
            export.cancel()


def _report(export: Export, bar: SaveBar) -> None:
    if isValid(bar):
        bar.show_ending(export)
    if not (isValid(bar) and bar.isVisible()):
        _warn_if_failed(export)
