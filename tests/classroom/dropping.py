from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl, __version_info__
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

# A drag's place was in whole pixels in older Qt, and newer Qt warns of that form.
PLACE = QPointF() if __version_info__ >= (6, 12) else QPoint()


def drop(game, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(PLACE, Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(game.page, event)
