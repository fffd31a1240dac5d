"""A read-only table that sizes its rows and columns by its text, and copies whole rows."""

from PySide6.QtCore import QAbstractItemModel, QEvent, QItemSelection, QItemSelectionModel, QSize, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from coin_games_gui.play.rows import ROOT
from coin_games_gui.storage.spreadsheet import clipboard_text


class Table(QTableView):
    def __init__(self, name: str, model: QAbstractItemModel) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setModel(model)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setStretchLastSection(True)
        header.setResizeContentsPrecision(50)
        header.setMinimumSectionSize(1)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.SelectAll):
            self._select_every_row()
        elif event.matches(QKeySequence.StandardKey.Copy):
            self._copy()
        else:
            super().keyPressEvent(event)
            # Enter may have opened a page, and Qt would then pass the same key press on to that page.
            if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentIndex().isValid():
                event.accept()

    def _select_every_row(self) -> None:
        """Only Select All selects more than one row, so a page's buttons always have one row to act on."""
        model = self.model()
        while model.canFetchMore(ROOT):
            model.fetchMore(ROOT)
        everything = QItemSelection(model.index(0, 0), model.index(model.rowCount() - 1, model.columnCount() - 1))
        self.selectionModel().select(everything, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def _copy(self) -> None:
        model, selection = self.model(), self.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        lines = sorted({line for span in spans for line in range(span.top(), span.bottom() + 1)})
        places = [place for place in range(model.columnCount()) if not self.isColumnHidden(place)]
        rows = [[model.index(line, place).data() or "" for place in places] for line in lines]
        if len(lines) == model.rowCount():
            rows.insert(0, [model.headerData(place, Qt.Orientation.Horizontal) or "" for place in places])
        if rows:
            QGuiApplication.clipboard().setText(clipboard_text(rows))

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() * 6)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange):
            self.verticalHeader().setMinimumSectionSize(1)
            self.verticalHeader().setDefaultSectionSize(round(self.fontMetrics().height() * 1.4))
