"""A read-only table that sizes its rows and columns by its text."""

from PySide6.QtCore import QAbstractItemModel, QEvent, QSize, QSortFilterProxyModel, Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from coin_games_gui.play.rows import SORT_ROLE


class Table(QTableView):
    def __init__(
        self, name: str, model: QAbstractItemModel, even_columns: bool = False, sortable: bool = False
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._sorter = QSortFilterProxyModel(self) if sortable else None
        if self._sorter is not None:
            self._sorter.setSortRole(SORT_ROLE)
            self._sorter.setSourceModel(model)
        self.setModel(self._sorter or model)
        self.setSortingEnabled(sortable)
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
        if even_columns:
            self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        mode = QHeaderView.ResizeMode
        header.setSectionResizeMode(mode.Stretch if even_columns else mode.ResizeToContents)

    @property
    def current_row(self) -> int:
        """The model's own number for the current row, or else for the top one, however the table is sorted."""
        index = self.model().index(max(0, self.currentIndex().row()), 0)
        return (self._sorter.mapToSource(index) if self._sorter else index).row()

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() * 6)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange):
            self.verticalHeader().setMinimumSectionSize(1)
            self.verticalHeader().setDefaultSectionSize(round(self.fontMetrics().height() * 1.4))
