"""Asking where to save a file, saving a picture, and saying how saving went."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QCoreApplication, QPoint, QRectF, QSize, QStandardPaths, Qt
from PySide6.QtGui import QAction, QColor, QImage, QKeySequence, QPainter, QRegion
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from coin_games_gui.play.export import Ending, Export, running_exports
from coin_games_gui.ui.controls.basic import announce
from coin_games_gui.ui.controls.confirm import Confirmation
from coin_games_gui.ui.drawing.painting import LEFT, draw_paragraph, fit_paragraph
from coin_games_gui.ui.file_words import file_name
from coin_games_gui.ui.theme import SPACE_M, colors, text_px
from coin_games_gui.ui.words import tr

_PICTURE_SCALE = 2
_LAST_FOLDER = "last saved in"


def _starting_folder() -> Path:
    app = QCoreApplication.instance()
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (app and app.property(_LAST_FOLDER), documents)
    return next((Path(each) for each in folders if each and Path(each).is_dir()), Path.home())


def ask_where_to_save(parent: QWidget, name: str) -> Path | None:
    """Ask for a path, and add the suffix of `name` if it is missing. Replacing a file needs the user's consent."""
    suggested = _starting_folder() / name
    while typed := _choose_file(parent, suggested):
        has_ending = typed.suffix.lower() == suggested.suffix.lower()
        chosen = suggested = typed if has_ending else typed.with_name(typed.name + suggested.suffix)
        # The chooser confirmed replacing only for the name as typed, so ask again if a suffix was added.
        if has_ending or not os.path.lexists(chosen) or _may_replace(parent, chosen):
            if app := QCoreApplication.instance():
                app.setProperty(_LAST_FOLDER, str(chosen.parent))
            return chosen
    return None


def _choose_file(parent: QWidget, suggested: Path) -> Path | None:
    kind = suggested.suffix[1:].lower()
    shown = tr("{kind} files (*.{ending})", kind=kind.upper(), ending=kind)
    # No default suffix: Qt would add it after the desktop's chooser closes, and so replace a file without asking.
    dialog = QFileDialog(parent, tr("Save"), str(suggested), shown)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    typed = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return typed


def _may_replace(parent: QWidget, path: Path) -> bool:
    detail = tr("There is already a file called “{name}” in this folder.", name=path.name)
    question = Confirmation(
        parent, tr("Replace that file?"), detail, tr("Choose another name"), {tr("Replace"): lambda: None}
    )
    return bool(question.exec())


def finish_saving() -> None:
    """Finish all running exports. Call it on quitting, before closing the store, which an export may be reading."""
    for export in running_exports():
        # The window is closing, so report a failure in a message box and not in a status line.
        export.ended.disconnect()
        export.finish()
        warn_if_failed(export)


def ending_text(export: Export) -> str:
    match export.ending:
        case Ending.SAVED:
            return tr("Saved {name}.", name=export.path.name)
        case Ending.UNWRITABLE:
            return tr("Could not save {path}: {cause}.", path=export.path, cause=export.cause)
        case Ending.UNREADABLE:
            return tr("Could not save {path}: not all of it could be read. Nothing was written.", path=export.path)
        case Ending.CELL_TOO_LONG:
            return tr("Not saved: a cell of a workbook holds only 32,767 letters. Save it as CSV instead.")
    return tr("Cancelled; nothing was saved.")


def warn_if_failed(export: Export) -> None:
    if export.ending not in (Ending.SAVED, Ending.CANCELLED):
        box = QMessageBox(QMessageBox.Icon.Warning, tr("Not saved"), ending_text(export))
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()


def png_of(widget: QWidget, title: str) -> bytes:
    """A PNG of the widget with the title above it, so that the picture makes sense on its own."""
    size = text_px(widget) * 1.15
    heading = QRectF(SPACE_M, SPACE_M, widget.width(), size * 6)
    heading.setHeight(fit_paragraph(title, heading.width(), heading.height(), size, True)[1].height() + 1)
    corner = QPoint(SPACE_M, round(heading.bottom()) + SPACE_M)
    whole = widget.size() + QSize(2 * SPACE_M, corner.y() + SPACE_M)
    image = QImage(whole * _PICTURE_SCALE, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_PICTURE_SCALE)
    image.fill(QColor(colors().surface))
    image.setText("Title", title)
    with QPainter(image) as painter:
        draw_paragraph(painter, heading, title, size, colors().text, LEFT, bold=True)
    widget.render(image, corner, QRegion(), QWidget.RenderFlag.DrawChildren)
    return as_png(image)


def as_png(image: QImage) -> bytes:
    encoded = QBuffer()
    image.save(encoded, "PNG")  # type: ignore[call-overload]
    return bytes(encoded.data().data())


def offer_picture(chart: QWidget, title: Callable[[], str]) -> None:
    """For a chart with no room for a SaveBar: it saves by a right-click, or by Ctrl+S while it is in view."""

    def save() -> None:
        if path := ask_where_to_save(chart, file_name(title(), "png")):
            export = Export(path, [png_of(chart, title())])
            export.finish()
            announce(chart, ending_text(export))
            warn_if_failed(export)

    action = QAction(tr("Save picture"), chart)
    action.setShortcut(QKeySequence.StandardKey.Save)
    action.triggered.connect(save)
    chart.addAction(action)
    chart.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
