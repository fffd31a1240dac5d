"""The base of the windows beside the main one."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from coin_games_gui.ui.controls.basic import Button
from coin_games_gui.ui.layouts import STRETCH, Part, column, row, scale_spacing
from coin_games_gui.ui.style import Styler
from coin_games_gui.ui.theme import BASE_TEXT_PX, SMALLEST_WINDOW, SPACE_M, text_px
from coin_games_gui.ui.words import tr


class Dialog(QDialog):
    """Never blocks the game, closes on Escape, and is deleted when closed."""

    def __init__(self, parent: QWidget, title: str, width_ems: int, height_ems: int) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(f"{title} – Coin Games")
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.close_button = Button(tr("Close"), self.close)
        em, screen = text_px(parent), self.screen().availableSize()
        self.resize(min(width_ems * em, screen.width()), min(height_ems * em, screen.height() - 2 * em))
        self.setMinimumSize(self.size().boundedTo(QSize(*SMALLEST_WINDOW)) * 0.9)
        Styler(self, (width_ems * BASE_TEXT_PX, height_ems * BASE_TEXT_PX))

    def fill(self, *parts: Part, buttons: tuple[QWidget, ...] = (), status: QWidget | None = STRETCH) -> None:
        footer = row(*buttons, status, self.close_button)
        footer.setStretch(len(buttons), 1)
        layout = column(*parts, footer, margin=SPACE_M)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        scale_spacing(self)

    def present(self) -> None:
        """Show in front, in place of any earlier window of the same kind."""
        parent = self.parentWidget()
        assert parent is not None
        for other in parent.findChildren(type(self)):
            if other is not self:
                other.close()
        self.show()
        self.activateWindow()
