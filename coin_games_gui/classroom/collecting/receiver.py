"""Takes whatever is dropped or pasted on a screen."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt
from PySide6.QtGui import QDropEvent, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from coin_games_gui.classroom.collecting.inbox import Source
from coin_games_gui.ui.words import tr


class Receiver(QObject):
    def __init__(self, screen: QWidget, receive: Callable[[Source], object], complain: Callable[[str], object]) -> None:
        super().__init__(screen)
        self._receive, self._complain = receive, complain
        screen.setAcceptDrops(True)
        screen.installEventFilter(self)
        QShortcut(
            QKeySequence.StandardKey.Paste, screen, self.paste, context=Qt.ShortcutContext.WidgetWithChildrenShortcut
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QDropEvent) and (event.mimeData().hasUrls() or event.mimeData().hasText())):
            return False
        # Accepting a move would have a spreadsheet delete the cells that were dragged.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            self.take(event.mimeData())
        return True

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData() or QMimeData())

    def take(self, data: QMimeData) -> None:
        paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if paths or data.text().strip():
            self._receive(paths or data.text())
        else:
            self._complain(tr("There is nothing to paste. Copy the pupils’ work first."))
