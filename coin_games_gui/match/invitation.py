"""An invitation as a card, on the Path and on Your page."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.match.spec import GameSpec, Invitation
from coin_games_gui.play.context import PlayContext
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_paragraph, draw_text, inset, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr


def open_challenge(games: Sequence[GameSpec], context: PlayContext) -> Invitation:
    return next(spec.challenge(context) for spec in games if spec.challenge)


def tells_broken(games: Sequence[GameSpec], context: PlayContext) -> int:
    return sum(spec.watcher.broken(context) for spec in games if spec.watcher)


def tell_or_challenge(games: Sequence[GameSpec], context: PlayContext) -> Invitation:
    """One tell at a time: the one that has stood longest."""
    tells = [(tell, spec) for spec in games if spec.watcher and (tell := spec.watcher.standing(context))]
    if not tells:
        card, broken = open_challenge(games, context), tells_broken(games, context)
        return card._replace(kicker=tr("{n} tells broken", "", broken)) if broken else card
    tell, spec = min(tells, key=lambda each: each[0].since)
    return tell.card._replace(kicker=f"{tell.card.kicker} · {spec.title()}")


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
