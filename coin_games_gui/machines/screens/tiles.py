"""The small pictures that evidence and rules are drawn with."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.machines.engine.rule import THROWS, Case, MachineRule, Piece, Quirk, Source
from coin_games_gui.machines.screens.wording import answer_names, piece_name, quirk_sentence
from coin_games_gui.match.throws import THROW_ART
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    draw_box,
    draw_oval,
    draw_paragraph,
    draw_polygon,
    draw_stroke,
    draw_text,
    faded,
    inset,
    moved,
    square,
)
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, tr

# The width of a piece's diagram.
DIAGRAM = 66


def draw_tile(painter: QPainter, box: QRectF, whose: Source, throw: str, opacity: float = 1) -> None:
    """Your last throw is on a blue disc, the one before in a blue ring, and its throw on an orange square."""
    palette = colors()
    ink, radius = (palette.opponent, box.width() / 6) if whose is Source.ITS else (palette.you, box.width() / 2)
    fill = faded(ink, 0.3 * opacity) if throw and whose is not Source.EARLIER else None
    draw_box(painter, inset(box, 1), radius, fill, faded(ink, opacity), 1.6, dashed=not throw)
    if throw:
        draw_art(painter, THROW_ART[throw], inset(box, box.width() / 20), opacity=opacity)
    else:
        draw_text(painter, box, "?", box.height() * 0.6, ink, bold=True)


def case_tiles(case: Case) -> list[tuple[Source, str]]:
    """For a case as its toolbox sees it, where the throw before last may be blank."""
    tiles = (Source.EARLIER, case.earlier), (Source.YOURS, case.yours), (Source.ITS, case.its)
    return [(whose, throw) for whose, throw in tiles if throw]


def draw_then_arrow(painter: QPainter, start: QPointF, length: float) -> None:
    """With a shaft and a solid head, since a bare chevron reads as "beats"."""
    tip, head, ink = start + QPointF(length, 0), min(12, length * 0.48), colors().muted
    draw_stroke(painter, [start, tip - QPointF(head, 0)], ink, head * 0.38)
    draw_polygon(painter, [tip, tip - QPointF(head, head * 0.7), tip - QPointF(head, -head * 0.7)], ink)


def draw_example(painter: QPainter, left: QPointF, piece: Piece) -> None:
    """A piece's diagram shows what it does by an example, in which the throw that it looks at is rock."""
    if piece.source is Source.NOTHING:
        draw_tile(painter, square(left + QPointF(DIAGRAM / 2, 0), 28), Source.ITS, THROWS[piece.step])
    else:
        draw_tile(painter, square(left + QPointF(13, 0), 28), piece.source, THROWS[0])
        draw_then_arrow(painter, left + QPointF(28, 0), 10)
        draw_tile(painter, square(left + QPointF(53, 0), 28), Source.ITS, THROWS[piece.step])
    if piece.source is Source.EARLIER:
        # A diagram has no heading to say that this throw was two rounds back.
        badge = square(left + QPointF(24, 9), 13)
        draw_oval(painter, badge, colors().you)
        draw_text(painter, badge, number(2), 11, colors().on_seat, bold=True)


def draw_quirk(painter: QPainter, left: QPointF, quirk: Quirk) -> None:
    """An exception's diagram, as wide as a piece's."""
    draw_tile(painter, square(left + QPointF(13, -12), 24), Source.YOURS, quirk.yours)
    draw_tile(painter, square(left + QPointF(13, 12), 24), Source.ITS, quirk.its)
    draw_then_arrow(painter, left + QPointF(28, 0), 10)
    draw_tile(painter, square(left + QPointF(53, 0), 28), Source.ITS, quirk.throw)


def draw_piece(painter: QPainter, box: QRectF, piece: Piece, words: str = "") -> None:
    """Its diagram, and beside that its name or other words."""
    zoom = min(1.15, box.height() / 30, box.width() / DIAGRAM / 3)
    with moved(painter, QPointF(box.left(), box.center().y()), zoom, zoom):
        draw_example(painter, QPointF(), piece)
    room = box.adjusted(DIAGRAM * zoom + 7, 0, 0, 0)
    draw_paragraph(painter, room, words or piece_name(piece), 15, colors().text, LEFT, True)


def draw_candidates(painter: QPainter, box: QRectF, pieces: Sequence[Piece]) -> None:
    """Up to four diagrams, two to a row."""
    rows = [pieces[:2], pieces[2:]] if len(pieces) > 2 else [pieces]
    zoom = min(1.15, (box.width() / 2 - 17) / DIAGRAM, (box.height() - 6) / len(rows) / 29)
    for down, row in enumerate(rows):
        middle = QPointF(box.center().x(), box.top() + 3 + (down + 0.5) * (box.height() - 6) / len(rows))
        for across, piece in enumerate(row):
            with moved(painter, middle + QPointF((across - (len(row) - 1) / 2) * (box.width() / 2 + 3), 0), zoom, zoom):
                draw_example(painter, QPointF(-DIAGRAM / 2, 0), piece)
        if len(row) > 1:
            draw_text(painter, square(middle, 18), tr("or"), 14, colors().prize, bold=True)


def draw_rule(painter: QPainter, area: QRectF, rule: MachineRule, lit: Collection[int] = ()) -> None:
    """A box for each line and the exception. The lines in `lit` are framed; the exception comes after the last."""
    palette, count = colors(), len(rule.actions) + bool(rule.quirk)
    pitch = min(106, area.height() / count)
    for line in range(count):
        box = QRectF(area.left(), area.top() + line * pitch, area.width(), pitch - 5)
        draw_box(painter, box, 11, faded(palette.muted, 0.1), palette.prize if line in lit else None, 2.5)
        inside = box.adjusted(10, 3, -6, -3)
        if line < len(rule.actions):
            title = answer_names(rule.question)[line]
            draw_text(painter, inside.adjusted(0, 0, 0, 20 - inside.height()), title, 15, palette.muted, LEFT, True)
            draw_piece(painter, inside.adjusted(0, 20, 0, 0), rule.actions[line])
        elif rule.quirk:
            draw_quirk(painter, QPointF(inside.left(), inside.center().y()), rule.quirk)
            words = inside.adjusted(DIAGRAM + 16, 0, 0, 0)
            draw_paragraph(painter, words, quirk_sentence(rule.quirk), 15, palette.text, LEFT, True)
