"""A picture whose clickable parts come and go."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QScrollBar

from coin_games_gui.ui.controls.buttons import Hotspot
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import draw_box, draw_text, faded, square
from coin_games_gui.ui.focus import rescuing_focus, set_tab_order
from coin_games_gui.ui.theme import colors


class Control(NamedTuple):
    name: str
    box: QRectF
    action: Callable[[], object]
    key: str = ""
    on_right_click: Callable[[], object] = lambda: None


class ControlBoard(Board):
    """A control keeps its button, and so the keyboard's focus, for as long as it keeps its key in `controls`."""

    def __init__(self, area: QRectF) -> None:
        super().__init__(area.width(), area.height())
        self.controls: Mapping[Hashable, Control] = {}
        self.spots: dict[Hashable, Hotspot] = {}

    def set_controls(self, controls: Mapping[Hashable, Control]) -> None:
        self.controls = controls
        for identity, control in controls.items():
            if identity not in self.spots:
                self.spots[identity] = spot = Hotspot("", partial(self._use, identity))
                spot.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
                spot.customContextMenuRequested.connect(partial(self._use_with_right_click, identity))
            spot = self.spots[identity]
            spot.set_label(control.name)
            spot.keys = [control.key]
            spot.setAccessibleDescription(control.key)
            self.place(spot, control.box)
            spot.raise_()
        with rescuing_focus(self.parentWidget() or self):
            for identity in self.spots.keys() - controls.keys():
                self.spots[identity].hide()
        set_tab_order(*(self.spots[identity] for identity in controls))

    def _use(self, identity: Hashable) -> None:
        self.controls[identity].action()

    def _use_with_right_click(self, identity: Hashable, _point: object) -> None:
        self.controls[identity].on_right_click()


def scroller(orientation: Qt.Orientation, name: str, moved: Callable[[], object]) -> QScrollBar:
    """A scroll bar for evidence, which must not be overlooked."""
    bar = QScrollBar(orientation)
    bar.setProperty("role", "bold")
    bar.setAccessibleName(name)
    bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    bar.valueChanged.connect(lambda: moved())
    return bar


def draw_key(painter: QPainter, center: QPointF, key: str) -> None:
    cap = square(center, 17)
    draw_box(painter, cap, 5, None, faded(colors().muted, 0.6), 1)
    draw_text(painter, cap, key, 12, colors().muted, bold=True)
