"""The table as it was found, with a role over each column."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QItemSelectionModel, QPoint, Qt
from PySide6.QtGui import QActionGroup, QContextMenuEvent, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QMenu, QTableView

from coin_games_gui.classroom.importing.cells import Cells
from coin_games_gui.classroom.importing.grid_parts import CellPainter, RoleHeader
from coin_games_gui.classroom.importing.wording import role_names
from coin_games_gui.classroom.reading.facts import Area, Role
from coin_games_gui.classroom.reading.sheets import Reading
from coin_games_gui.ui.drawing.painting import text_width
from coin_games_gui.ui.theme import text_px
from coin_games_gui.ui.words import tr

_MEASURED_ROWS = 16
# No border or background: the table lies on a card, and the current cell shows the focus.
_FLAT = """QTableView, QTableView::corner, QHeaderView::section, QTableCornerButton::section {
    border: none; background: transparent;
}"""
_MENU_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F4)


class ImportGrid(QTableView):
    def __init__(
        self,
        set_role: Callable[[list[int], Role], object],
        set_cell: Callable[[int, int, str], object],
        complain: Callable[[str], object],
    ) -> None:
        super().__init__()
        self.cells = Cells(Reading(), hidden=True)
        self.menu = QMenu(self)
        self._set_role, self._set_cell = set_role, set_cell
        self.setEditTriggers(QTableView.EditTrigger.DoubleClicked | QTableView.EditTrigger.EditKeyPressed)
        self._roles = RoleHeader(self, self.offer_roles)
        self.setHorizontalHeader(self._roles)
        self.setItemDelegate(CellPainter(self, complain))
        self.setAccessibleName(tr("The table"))
        self.setAccessibleDescription(tr("Press Space to say what the selected columns hold."))
        self.setShowGrid(False)
        self.setStyleSheet(_FLAT)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setMinimumSectionSize(1)
        self.horizontalScrollBar().valueChanged.connect(self._roles.update_all)

    def show_reading(self, reading: Reading, hidden: bool) -> None:
        current, across, down = (
            self.currentIndex(),
            self.horizontalScrollBar().value(),
            self.verticalScrollBar().value(),
        )
        row, column, cells = current.row(), current.column(), Cells(reading, hidden)
        cells.edited.connect(self._set_cell)
        self.setModel(cells)
        self.cells = cells
        self._fit()
        self.selectionModel().setCurrentIndex(cells.index(row, column), QItemSelectionModel.SelectionFlag.NoUpdate)
        self.updateGeometries()
        self.horizontalScrollBar().setValue(across)
        self.verticalScrollBar().setValue(down)

    def go_to(self, line: int, place: int) -> None:
        row = bisect_left(self.cells.lines, line, key=lambda each: each.number)
        self.setCurrentIndex(self.cells.index(row, place))
        self.setFocus()

    def selected_areas(self) -> list[Area]:
        lines = self.cells.lines
        return [
            Area(range(lines[each.top()].number, lines[each.bottom()].number + 1), range(each.left(), each.right() + 1))
            for each in sorted(self.selectionModel().selection().toList(), key=lambda each: (each.top(), each.left()))
        ]

    def offer_roles(self, column: int) -> None:
        """Open the menu of roles for this column, or for all the columns that are selected with it."""
        ranges = [range(each.left(), each.right() + 1) for each in self.selectionModel().selection().toList()]
        columns = next((each for each in ranges if column in each), range(column, column + 1))
        if len(columns) == 1:
            self.setCurrentIndex(self.cells.index(max(self.rowAt(0), self.currentIndex().row()), column))
        self.menu.clear()
        group = QActionGroup(self.menu)
        for role, name in role_names().items():
            action = group.addAction(self.menu.addAction(name))
            action.setCheckable(True)
            action.setChecked(role is self.cells.roles[column])
            action.triggered.connect(partial(self._choose, list(columns), role))
        corner = QPoint(max(0, self.columnViewportPosition(column)), 0)
        self.menu.popup(self.viewport().mapToGlobal(corner))
        self.menu.setActiveAction(group.checkedAction())

    def _choose(self, places: list[int], role: Role, _checked: bool = False) -> None:
        self._set_role(places, role)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.state() == QTableView.State.EditingState:
            # The Enter that ends an edit must neither open the menu nor add the class.
            event.accept()
        elif event.key() in _MENU_KEYS and self.cells.roles:
            self.offer_roles(max(0, self.currentIndex().column()))
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.currentIndex().isValid():
            self.offer_roles(self.currentIndex().column())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange):
            self._fit()

    def _fit(self) -> None:
        cells, size, names = self.cells, text_px(self), role_names()
        self.verticalHeader().setDefaultSectionSize(round(size * 2))
        self.clearSpans()
        rows = range(min(len(cells.lines), _MEASURED_ROWS))
        titles = [
            row for row in rows if len(cells.lines[row].cells) == 1 < len(cells.roles) and not cells.role_at(row, 0)
        ]
        for row in titles:
            self.setSpan(row, 0, 1, len(cells.roles))
        for column, role in enumerate(cells.roles):
            longest = max((cells.text(row, column)[:40] for row in rows if row not in titles), key=len, default="")
            shares_its_label = role is Role.TOSSES and cells.roles[max(0, column - 2) : column + 3].count(role) > 2
            least = size * 1.9 if shares_its_label else text_width(names[role], size, True) + size * 2.7
            most = size * (16 if role is Role.TOSSES else 7 if role is Role.OTHER else 11)
            self.setColumnWidth(column, round(max(least, min(most, text_width(longest, size, True) + size * 1.2))))
        self._roles.setStretchLastSection(cells.roles[-2:] != [Role.TOSSES] * 2)
