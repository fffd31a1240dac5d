"""A card that suggests something to play next on the Path."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.ui.drawing.art import Art, draw_art
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_paragraph, draw_text, inset, square
from coin_games_gui.ui.pages import Destination
from coin_games_gui.ui.theme import colors


class Invitation(NamedTuple):
    """`kicker` is the small line above the title, and `action` the button's label.

    If `draw_detail` is given, it is drawn in place of `detail`, which only screen readers then get.
    """

    face: Art
    kicker: str
    title: str
    detail: str
    action: str
    destination: Destination
    primary: bool = False
    draw_detail: Callable[[QPainter, QRectF], None] | None = None


def draw_invitation(painter: QPainter, box: QRectF, invitation: Invitation) -> None:
    palette = colors()
    draw_box(painter, box, 16, palette.surface, palette.line, 1.2)
    draw_art(painter, invitation.face, square(QPointF(box.left() + 50, box.center().y()), 88))
    button = QRectF(box.right() - 112, box.center().y() - 20, 100, 40)
    fill, ink = (palette.text, palette.window) if invitation.primary else (palette.raised, palette.text)
    draw_box(painter, button, 12, fill, None if invitation.primary else palette.line, 1.2)
    draw_paragraph(painter, inset(button, 3), invitation.action, 16, ink, bold=True)
    words = QRectF(box.left() + 100, box.top() + 7, button.left() - box.left() - 106, 20)
    draw_text(painter, words, invitation.kicker, 14, palette.prize, LEFT, True)
    if invitation.draw_detail:
        draw_text(painter, words.adjusted(0, 20, 0, 28), invitation.title, 21, palette.text, LEFT, True)
        invitation.draw_detail(painter, words.adjusted(0, 54, 0, 60))
    else:
        draw_paragraph(painter, words.adjusted(0, 19, 0, 44), invitation.title, 18, palette.text, LEFT, True)
        draw_text(painter, words.translated(0, 63), invitation.detail, 14, palette.muted, LEFT)
