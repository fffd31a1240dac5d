"""How the cells of the sheet that is being imported, and their roles, are drawn."""

from collections.abc import Callable
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from coin_games_gui.classroom.importing.cells import Cells
from coin_games_gui.classroom.importing.wording import role_names
from coin_games_gui.classroom.reading.facts import Role
from coin_games_gui.play.rows import Index
from coin_games_gui.ui.controls.field import Field
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_chevron, draw_text, faded, text_width
from coin_games_gui.ui.theme import colors, text_px

_SHOWN_AFTER_TYPO = 5


def _select(editor: QLineEdit, typo: range) -> None:
    """Select the typo, scrolled so that a few tosses after it are in sight too."""
    editor.setCursorPosition(0)
    editor.setCursorPosition(min(typo.stop + _SHOWN_AFTER_TYPO, len(editor.text())))
    # The text scrolls to the cursor when it is painted.
    editor.repaint()
    editor.setSelection(typo.start, len(typo))


class CellPainter(QStyledItemDelegate):
    def __init__(self, grid: QTableView, complain: Callable[[str], object]) -> None:
        super().__init__(grid)
        self._complain = complain

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = Field(self._complain)
        editor.setParent(parent)
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        super().setEditorData(editor, index)
        cells = index.model()
        assert isinstance(cells, Cells) and isinstance(editor, QLineEdit)
        if cells.role_at(index.row(), index.column()) is Role.TOSSES and (
            typo := cells.spelling.first_slip(editor.text())
        ):
            # The view selects all of the text once this returns.
            QTimer.singleShot(0, editor, lambda: _select(editor, typo))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cells, palette, size = index.model(), colors(), text_px(option.widget)
        assert isinstance(cells, Cells)
        line, box = cells.lines[index.row()], QRectF(option.rect)
        is_header, role = line.number in cells.headers, cells.role_at(index.row(), index.column())
        used = role in (Role.TOSSES, Role.NAME, Role.ANSWER)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, QColor(palette.you_soft))
        elif line.number in cells.faulty_lines:
            painter.fillRect(box, QColor(palette.opponent_soft))
        elif role is Role.TOSSES:
            painter.fillRect(box, QColor(faded(palette.heads, 0.16)))
        painter.fillRect(QRectF(box.left(), box.bottom() - 1, box.width(), 1), QColor(palette.window))
        if option.state & QStyle.StateFlag.State_HasFocus:
            draw_box(painter, box.adjusted(1, 1, -1, -1), 3, None, palette.you)
        box.adjust(size * 0.6, 0, -size * 0.2, 0)
        text = cells.text(index.row(), index.column())
        shown = option.fontMetrics.elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
        draw_text(painter, box, shown, size, palette.text if used else palette.muted, LEFT, bold=is_header)


class RoleHeader(QHeaderView):
    """Neighbouring columns of tosses share one label, so that they can be narrow."""

    def __init__(self, grid: QTableView, offer_roles: Callable[[int], object]) -> None:
        super().__init__(Qt.Orientation.Horizontal, grid)
        self._grid, self._offer_roles = grid, offer_roles
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumSectionSize(1)

    def sizeHint(self) -> QSize:
        return QSize(0, round(text_px(self._grid) * 2.8))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (column := self.logicalIndexAt(event.position().toPoint())) >= 0:
            self._offer_roles(column)

    def paintEvent(self, event: QPaintEvent) -> None:
        cells = self.model()
        palette, size, roles, names = (
            colors(),
            text_px(self._grid),
            cells.roles if isinstance(cells, Cells) else [],
            role_names(),
        )
        looks = {
            Role.NAME: (palette.text, palette.window),
            Role.TOSSES: (palette.heads, palette.on_coin),
            Role.ANSWER: (palette.tails, palette.on_coin),
            Role.OTHER: (None, palette.muted),
        }
        first, last = max(0, self.logicalIndexAt(0)), self.logicalIndexAt(self.width() - 1)
        visible = range(first, len(roles) if last < 0 else last + 1)

        def label_of(column: int) -> int:
            return -1 if roles[column] is Role.TOSSES and self.sectionSize(column) < size * 9 else column

        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for _, group in groupby(visible, label_of):
                columns = list(group)
                left = max(0, self.sectionViewportPosition(columns[0]))
                right = min(self.width(), self.sectionViewportPosition(columns[-1]) + self.sectionSize(columns[-1]))
                box = QRectF(left + 2, size * 0.45, right - left - 4, size * 1.9)
                fill, ink = looks[role := roles[columns[0]]]
                if right == self.width():
                    # A column that runs off the edge takes its label with it.
                    box.setWidth(max(box.width(), size * 2.2 + text_width(names[role], size, True)))
                if box.width() > size:
                    draw_box(painter, box, size * 0.55, fill, None if fill else palette.line)
                if box.width() > size * 2 + text_width(names[role], size, True):
                    draw_text(painter, box.adjusted(size * 0.5, 0, 0, 0), names[role], size, ink, LEFT, bold=True)
                    draw_chevron(painter, QPointF(box.right() - size * 0.85, box.center().y()), size * 0.6, ink)

    def update_all(self) -> None:
        self.viewport().update()
