"""The sequences as they will be added, each with its first tosses as coins."""

from PySide6.QtCore import QAbstractListModel, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from coin_games_gui.classroom.importing.wording import details
from coin_games_gui.classroom.reading.entries import TossSequence
from coin_games_gui.play.rows import ROOT, Index
from coin_games_gui.ui.drawing.painting import LEFT, RIGHT, draw_box, draw_chip, draw_text, text_width
from coin_games_gui.ui.theme import colors, text_px
from coin_games_gui.ui.words import coin_letters, tr

_TOSSES_SPOKEN = 10


class _Entries(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.entries: list[TossSequence] = []

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        entry = self.entries[index.row()]
        start = " ".join(coin_letters(entry.tosses[:_TOSSES_SPOKEN]))
        return tr("{name}: {details}. It begins {start}", name=entry.name, details=details(entry), start=start)


class _EntryPainter(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, round(text_px(option.widget) * 3.7))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, palette, size = index.model(), colors(), text_px(option.widget)
        assert isinstance(model, _Entries)
        entry, box = model.entries[index.row()], QRectF(option.rect)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_HasFocus:
            draw_box(painter, box.adjusted(1, 1, -1, -1), size / 2, None, palette.you)
        top = QRectF(box.left() + size * 0.3, box.top() + size * 0.2, box.width() - size * 0.6, size * 1.5)
        room = top.width() - text_width(details(entry), size * 0.9) - size
        name = option.fontMetrics.elidedText(entry.name, Qt.TextElideMode.ElideRight, int(room * 0.93))
        draw_text(painter, top, name, size, palette.text, LEFT, bold=True)
        draw_text(painter, top, details(entry), size * 0.9, palette.muted, RIGHT)
        step = size * 1.42
        fitting = int(top.width() / step)
        shown = entry.tosses[: fitting - (len(entry.tosses) > fitting)]
        chip = QRectF(top.left(), top.bottom() + size * 0.15, size * 1.32, size * 1.32)
        for side in shown:
            draw_chip(painter, chip, side)
            chip.translate(step, 0)
        if len(shown) < len(entry.tosses):
            draw_text(painter, chip, "…", size, palette.muted)


class Preview(QListView):
    def __init__(self) -> None:
        super().__init__()
        self._entries = _Entries()
        self.setModel(self._entries)
        self.setItemDelegate(_EntryPainter(self))
        self.setAccessibleName(tr("What will be added"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setProperty("role", "clear")
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_entries(self, entries: list[TossSequence]) -> None:
        self._entries.beginResetModel()
        self._entries.entries = entries
        self._entries.endResetModel()
