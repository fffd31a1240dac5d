"""The pictures behind "How does it know?", for the opponents that can play any duel."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from coin_games_gui.games.duel.kit import DuelKit, Insight
from coin_games_gui.games.duel.model import DuelModel, DuelPosition
from coin_games_gui.games.duel.reasons import explain
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.painting import LEFT, RIGHT, draw_box, draw_line, draw_text, inset, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import percent, tr

_ROUNDS_SHOWN = 40


def last_reason(kit: DuelKit, position: DuelPosition, before_any: str) -> str:
    plan = position.plans[-1] if position.plans else None
    return explain(kit.duel, plan.reason) if plan else before_any


def confidence(kit: DuelKit, model: DuelModel, position: DuelPosition) -> Insight:
    """A bar for each round, whose height is how sure the opponent was of the player's move."""
    rounds, plans = position.rounds[-_ROUNDS_SHOWN:], position.plans[-_ROUNDS_SHOWN:]
    by_chance = 1 / len(kit.duel.moves)
    caption = last_reason(kit, position, tr("It starts from how people in general play, and then learns you."))
    if plans and (plan := plans[-1]) and plan.expected and plan.confidence:
        sure = {"move": kit.names()[plan.expected], "share": percent(plan.confidence), "reason": caption}
        caption = tr("It was {share} sure that you would pick {move}. {reason}", **sure)

    def draw(painter: QPainter, area: QRectF) -> None:
        palette, frame = colors(), area.adjusted(44, 8, 0, -28)
        painter.save()
        # Every edge here is horizontal or vertical, so antialiasing would only slow the drawing down.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for share in (by_chance, 1):
            y = frame.bottom() - share * frame.height()
            draw_line(painter, QPointF(frame.left(), y), QPointF(frame.right(), y), palette.line, 1, share < 1)
            draw_text(painter, QRectF(area.left(), y - 10, 38, 20), percent(share), 14, palette.muted, RIGHT)
        pitch = frame.width() / max(20, len(rounds))
        for place, (played, plan) in enumerate(zip(rounds, plans, strict=True)):
            height = frame.height() * ((plan and plan.confidence) or by_chance)
            bar = QRectF(frame.left() + place * pitch + 1.5, frame.bottom() - height, pitch - 3, height)
            _draw_bar(painter, bar, right=plan is not None and plan.expected == played.move)
        # A hollow bar can still be its point, when it had no hunch and guessed right by luck.
        for place, label in enumerate((tr("Right hunch"), tr("Wrong, or none"))):
            left = frame.left() + place * 130
            _draw_bar(painter, QRectF(left, area.bottom() - 17, 14, 14), right=not place)
            draw_text(painter, QRectF(left + 20, area.bottom() - 20, 106, 20), label, 14, palette.muted, LEFT)
        note = QRectF(frame.left() + 264, area.bottom() - 20, frame.width() - 264, 20)
        draw_text(painter, note, tr("How sure it was, round by round"), 14, palette.muted, RIGHT)
        painter.restore()

    return Insight(caption, draw)


def _draw_bar(painter: QPainter, box: QRectF, right: bool) -> None:
    """Drawn with plain rectangles, since forty rounded outlines would take a third of a frame."""
    palette = colors()
    painter.fillRect(box, QColor(palette.opponent if right else palette.you))
    if not right:
        painter.fillRect(inset(box, 1.5), QColor(palette.surface))


def pure_chance(kit: DuelKit, model: DuelModel, position: DuelPosition) -> Insight:
    """How often it has made each move, and how the rounds have gone."""
    replies, points = [played.reply for played in position.rounds], position.match.points

    def draw(painter: QPainter, area: QRectF) -> None:
        palette, pitch = colors(), (area.height() - 30) / len(kit.duel.moves)
        most = max(5, *map(replies.count, kit.duel.moves))
        for place, move in enumerate(kit.duel.moves):
            middle, count = area.top() + (place + 0.5) * pitch, replies.count(move)
            draw_art(painter, kit.art[move], square(QPointF(area.left() + 26, middle), min(48, pitch)))
            bar = QRectF(area.left() + 62, middle - 11, 4 + (area.width() - 180) * count / most, 22)
            draw_box(painter, bar, 5, palette.opponent)
            label = QRectF(bar.right() + 8, bar.top(), 104, 22)
            draw_text(painter, label, tr("{n} times", "", count), 15, palette.text, LEFT, bold=True)
        tally = tr("You have won {wins}, lost {losses} and tied {ties}.", **points._asdict())
        draw_text(painter, QRectF(area.left(), area.bottom() - 22, area.width(), 22), tally, 15, palette.muted, LEFT)

    return Insight(
        tr("These are its throws so far. It picks by pure chance, so no plan beats it and no habit hurts you."), draw
    )
