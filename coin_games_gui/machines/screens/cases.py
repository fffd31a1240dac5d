"""The notebook's small pictures: a round, and the throw that followed it."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.machines.engine.guesses import Guesses
from coin_games_gui.machines.engine.machine import Observation
from coin_games_gui.machines.engine.rule import THROWS, Case, Piece, Source
from coin_games_gui.machines.engine.toolbox import Toolbox
from coin_games_gui.match.throws import THROW_ART
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.painting import draw_box, draw_polygon, draw_stroke, draw_text, faded, moved, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number

_HEIGHT, _WIDTH, _EARLIER, _GAP, _MORE = 56, 74, 24, 5, 26
_LEAST_ZOOM, _MOST_ZOOM, _MOST_NUMBERS = 0.6, 1.15, 3


class CaseCard(NamedTuple):
    """A case and the machine's `throw` in it. For a case not yet played, `expected` is what the guesses give."""

    case: Case
    throw: str = ""
    note: str = ""
    ringed: bool = False
    expected: str = ""


def cards_by_answer(
    toolbox: Toolbox,
    guesses: Guesses,
    evidence: Sequence[Observation],
    coming: Case | None = None,
    ringed: CaseCard | None = None,
) -> list[list[CaseCard]]:
    """The cards for each line of the notebook, in the order first seen. Cases not yet played come last."""
    question = guesses.question

    def card_case(case: Case) -> Case:
        return toolbox.seen(case)._replace(phase=case.phase % question.period)

    def note(places: list[int]) -> str:
        # A liar's cards list their rounds, since the player finds the lies by how far apart they are.
        if toolbox.lies:
            return ",".join(number(place + 1) for place in places[-_MOST_NUMBERS:] if place)
        return f"×{number(len(places))}" if len(places) > 1 else ""

    rounds: dict[tuple[Case, str], list[int]] = {}
    for each in evidence:
        rounds.setdefault((card_case(each.case), each.throw), []).append(each.place)
    ring = ringed and (card_case(ringed.case), ringed.throw)
    for extra in filter(None, (ring, coming and (card_case(coming), ""))):
        rounds.setdefault(extra, [])
    found = [
        CaseCard(case, throw, note(places), (case, throw) == ring, "" if throw else guesses.expects(case))
        for (case, throw), places in rounds.items()
    ]
    return [[each for each in found if question.answer(each.case) == answer] for answer in range(question.answers)]


def draw_example(painter: QPainter, left: QPointF, piece: Piece) -> None:
    """Show what a piece does by an example: the throw that it looks at is rock."""
    palette = colors()
    if piece.source is not Source.NOTHING:
        source = square(left + QPointF(13, 0), 26)
        if piece.source is Source.EARLIER:
            draw_box(painter, source, 7, None, palette.you, 1.3)
        else:
            draw_box(painter, source, 7, faded(palette.opponent if piece.source is Source.ITS else palette.you, 0.26))
        draw_art(painter, THROW_ART[THROWS[0]], source)
        draw_then_arrow(painter, left + QPointF(27, 0), 11)
    draw_art(painter, THROW_ART[THROWS[piece.step]], square(left + QPointF(52, 0), 28))


def draw_then_arrow(painter: QPainter, start: QPointF, length: float) -> None:
    """With a shaft and a solid head, since a bare chevron reads as "beats"."""
    tip, head, ink = start + QPointF(length, 0), min(12, length * 0.48), colors().muted
    draw_stroke(painter, [start, tip - QPointF(head, 0)], ink, head * 0.38)
    draw_polygon(painter, [tip, tip - QPointF(head, head * 0.7), tip - QPointF(head, -head * 0.7)], ink)


def draw_cards(painter: QPainter, area: QRectF, seen: Sequence[CaseCard]) -> None:
    """Draw the cards as large as fits, in one row or two. If they would be too small, draw only the latest."""
    if not seen:
        return
    pitch = _WIDTH + _GAP + (_EARLIER if seen[0].case.earlier else 0)

    def zoom_in(lines: int) -> float:
        return min(_MOST_ZOOM, area.height() / lines / (_HEIGHT + 2), area.width() / pitch / -(-len(seen) // lines))

    lines = 2 if zoom_in(2) > max(zoom_in(1), _LEAST_ZOOM) else 1
    zoom = max(_LEAST_ZOOM, zoom_in(lines))
    across = int(area.width() / pitch / zoom + 1e-6)
    if len(seen) > across * lines:
        area = area.adjusted(_MORE, 0, 0, 0)
        across = int(area.width() / pitch / zoom)
        more = QRectF(area.left() - _MORE, area.top(), _MORE - 2, area.height())
        draw_text(painter, more, f"+{number(len(seen) - across * lines)}", 14, colors().muted, bold=True)
    for place, each in enumerate(seen[-across * lines :]):
        line, column = divmod(place, across)
        corner = QPointF(area.left() + column * pitch * zoom, area.top() + area.height() * (line + 0.5) / lines)
        with moved(painter, corner, zoom, zoom):
            _draw_card(painter, QRectF(0, -_HEIGHT / 2, pitch - _GAP, _HEIGHT), each)


def _draw_card(painter: QPainter, box: QRectF, seen: CaseCard) -> None:
    palette, x = colors(), box.right() - _WIDTH + 16
    edge = palette.prize if seen.ringed else None if seen.throw else palette.muted
    fill = faded(palette.muted, 0.13) if seen.throw else None
    draw_box(painter, box, 9, fill, edge, 3 if seen.ringed else 1.3, dashed=not (seen.throw or seen.ringed))
    draw_box(painter, QRectF(x - 13, -25, 26, 25), 7, faded(palette.you, 0.26))
    draw_box(painter, QRectF(x - 13, 1, 26, 25), 7, faded(palette.opponent, 0.26))
    if seen.case.earlier:
        draw_box(painter, square(QPointF(x - _EARLIER - 1, -12.5), 23), 7, None, palette.you, 1.3)
        draw_art(painter, THROW_ART[seen.case.earlier], square(QPointF(x - _EARLIER - 1, -12.5), 24))
    draw_art(painter, THROW_ART[seen.case.yours], square(QPointF(x, -12.5), 27))
    draw_art(painter, THROW_ART[seen.case.its], square(QPointF(x, 13.5), 27))
    draw_then_arrow(painter, QPointF(x + 14, 0), 11)
    after = square(QPointF(x + 41, -5 if seen.note or seen.expected else 0), 33)
    if seen.throw or seen.expected:
        draw_art(painter, THROW_ART[seen.throw or seen.expected], after, opacity=1 if seen.throw else 0.5)
    else:
        draw_text(painter, after, "?", 24, palette.muted, bold=True)
    foot = QRectF(x + 15, 13, 42, 14)
    if seen.expected:
        draw_text(painter, foot, "?", 13, palette.prize, bold=True)
    else:
        draw_text(painter, foot, seen.note, 13, palette.text, bold=True)
