"""The tabs, with the header that they share with the player picker and two switches."""

from collections.abc import Sequence

from PySide6.QtCore import QSizeF, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from coin_games_gui.ui.controls.fitted import FittedText, Link
from coin_games_gui.ui.layouts import holder, row
from coin_games_gui.ui.theme import SPACE_S, text_px
from coin_games_gui.ui.words import tr

_MARGINS, _LEAST_PICKER_EMS = 32, 3.6
_STATUS_EMS = QSizeF(6.3, 2.4)
_CLOSE_TABS = "#tabs::tab { margin-left: 4px; margin-right: 4px; }"
_SMALLEST_TITLE_PX = 10


class Tabs(QTabWidget):
    """Signals:
    reason_wanted: "Not saved yet" was pressed.
    """

    reason_wanted = Signal()

    def __init__(self) -> None:
        super().__init__(usesScrollButtons=False, elideMode=Qt.TextElideMode.ElideRight)
        self._picker: QWidget = self
        self._switches: Sequence[QWidget] = ()
        self.status = FittedText("", "note", lines=2)
        self.not_saved = Link(tr("Not saved yet"), self.reason_wanted.emit)
        self.tabBar().setAccessibleName(tr("Games"))
        self.tabBar().setObjectName("tabs")
        self.tabBar().setCursor(Qt.CursorShape.PointingHandCursor)

    def set_corner(self, picker: QWidget, *switches: QWidget) -> None:
        self._picker, self._switches = picker, switches
        corner = holder(row(self.status, self.not_saved, picker, *switches, spacing=2))
        corner.setObjectName("corner")
        corner.setContentsMargins(0, 0, SPACE_S, 0)
        self.setCornerWidget(corner)
        for note in (self.status, self.not_saved):
            note.hide()

    def show_header(self, shown: bool) -> None:
        if shown == self.tabBar().isHidden():
            self.tabBar().setVisible(shown)
            self.cornerWidget().setVisible(shown)

    def show_status(self, text: str) -> None:
        self.status.show_if_any(text)
        self._fit()

    def show_not_saved(self, shown: bool) -> None:
        if shown == self.not_saved.isHidden():
            self.not_saved.setVisible(shown)
            self._fit()

    def room_for_picker(self) -> int:
        taken = sum(each.sizeHint().width() for each in (self.tabBar(), *self._switches))
        taken += sum(note.width() for note in (self.status, self.not_saved) if not note.isHidden())
        return self.width() - _MARGINS - taken

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size() != event.oldSize():
            self._fit()
        super().resizeEvent(event)

    def _fit(self) -> None:
        """In a narrow window, move the tab titles closer together and then shrink them, rather than cut them off."""
        em = text_px(self._picker)
        for note in (self.status, self.not_saved):
            note.setFixedSize((_STATUS_EMS * em).toSize())
        smaller = (
            f"{_CLOSE_TABS} #tabs {{ font-size: {size}px; }}" for size in range(em - 1, _SMALLEST_TITLE_PX - 1, -1)
        )
        for style in ("", _CLOSE_TABS, *smaller):
            if self.tabBar().styleSheet() != style:
                self.tabBar().setStyleSheet(style)
            if self.room_for_picker() >= _LEAST_PICKER_EMS * em:
                break
        self._picker.updateGeometry()
