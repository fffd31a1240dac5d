"""Short ways to put widgets together."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from coin_games_gui.ui.theme import BASE_TEXT_PX, SMALLEST_WINDOW, SPACE_M, SPACE_S, SPACE_XS, text_px

_GROWING = (QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
# The name of the layouts that `scale_spacing` scales. A search by name saves PySide6 from wrapping every object.
_SCALED = "scaled"
STRETCH = None
Part = QWidget | QLayout | None


def fill(layout: QBoxLayout, parts: tuple[Part, ...], margin: int = 0, spacing: int = SPACE_S) -> QBoxLayout:
    layout.setObjectName(_SCALED)
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for part in parts:
        if part is STRETCH:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            grows = part.sizePolicy().verticalPolicy() in _GROWING
            layout.addWidget(part, 1 if grows and isinstance(layout, QVBoxLayout) else 0)
    return layout


def row(*parts: Part, margin: int = 0, spacing: int = SPACE_S) -> QBoxLayout:
    return fill(QHBoxLayout(), parts, margin, spacing)


def column(*parts: Part, margin: int = 0, spacing: int = SPACE_S) -> QBoxLayout:
    return fill(QVBoxLayout(), parts, margin, spacing)


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setProperty("role", "clear")
    widget.setLayout(layout)
    return widget


def card(*parts: Part, margin: int = SPACE_M, spacing: int = SPACE_S) -> QFrame:
    frame = QFrame()
    frame.setProperty("role", "card")
    frame.setLayout(column(*parts, margin=margin, spacing=spacing))
    return frame


def scrolling(content: QWidget, name: str = "") -> QScrollArea:
    """Scrolls only if a small window or a large font leaves no other way. A name makes it a tab stop."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setWidget(content)
    area.setAccessibleName(name)
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus if name else Qt.FocusPolicy.NoFocus)
    return area


class Flow(QLayout):
    """A row that continues on the next line when it runs out of width."""

    def __init__(self, *widgets: QWidget) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self.setObjectName(_SCALED)
        self.setContentsMargins(0, 0, 0, 0)
        self.setSpacing(SPACE_S)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        # One line is kept even while empty, or the stage would jump when its buttons appear.
        return max(1, len(self._lines(width))) * (self._line_height() + SPACE_XS) - SPACE_XS

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def minimumSize(self) -> QSize:
        return QSize(max((item.sizeHint().width() for item in self._items), default=0), self._line_height())

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        height, gap = self._line_height(), self.spacing()
        for number, line in enumerate(self._lines(area.width())):
            left = area.left()
            for item in line:
                width = item.sizeHint().width()
                item.setGeometry(QRect(left, area.top() + number * (height + SPACE_XS), width, height))
                left += width + gap

    def _line_height(self) -> int:
        return max((widget.sizeHint().height() for item in self._items if (widget := item.widget())), default=0)

    def _lines(self, width: int) -> list[list[QLayoutItem]]:
        lines: list[list[QLayoutItem]] = []
        used = width
        for item in self._items:
            if item.isEmpty():
                continue
            needed = item.sizeHint().width()
            if used + needed > width or not lines:
                lines.append([])
                used = 0
            lines[-1].append(item)
            used += needed + self.spacing()
        return lines


def scale_spacing(root: QWidget) -> None:
    """Grow the margins and gaps under `root` in step with its text."""
    root.ensurePolished()
    zoom = max(1.0, min(text_px(root) / BASE_TEXT_PX, root.window().height() / SMALLEST_WINDOW[1]))
    for layout in root.findChildren(QLayout, _SCALED):
        if layout.property("unscaled") is None:
            edge = layout.contentsMargins()
            sizes = [layout.spacing(), edge.left(), edge.top(), edge.right(), edge.bottom()]
            layout.setProperty("unscaled", sizes)
        spacing, *margins = (round(size * zoom) for size in layout.property("unscaled"))
        layout.setSpacing(spacing)
        layout.setContentsMargins(*margins)


def keep_place(widget: QWidget) -> None:
    """Reserve the widget's room while it is hidden, so that its neighbours do not move under the pointer."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)
