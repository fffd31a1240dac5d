"""The notebook's small pictures: a round, and the throw that followed it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.rps.throws import THROW_ART
from coin_games_gui.opponents.machines.machine import Evidence
from coin_games_gui.opponents.machines.rule import Case, Question
from coin_games_gui.opponents.machines.toolbox import Toolbox
from coin_games_gui.ui.art import draw_art
from coin_games_gui.ui.painting import draw_box, draw_stroke, draw_text, faded, moved, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number

_HEIGHT, _WIDTH, _EARLIER, _GAP = 56, 74, 24, 5
_LEAST_ZOOM, _MOST_ZOOM = 0.6, 1.15


class Sighting(NamedTuple):
    """A case, and the machine's throw in it; none yet if it is still to come."""

    case: Case
    throw: str = ""
    times: int = 1
    ringed: bool = False


def sightings(
    toolbox: Toolbox,
    question: Question,
    evidence: Sequence[Evidence],
    coming: Case | None = None,
    ringed: Sighting | None = None,
) -> list[list[Sighting]]:
    """For each answer, in the order first seen. The coming case stands last, and so does a ringed one not yet seen."""

    def heap(case: Case) -> Case:
        return toolbox.seen(case)._replace(phase=case.phase % question.period)

    counts = Counter((heap(each.case), each.throw) for each in evidence)
    ring = ringed and (heap(ringed.case), ringed.throw)
    for extra in (ring, coming and (heap(coming), "")):
        if extra:
            counts[extra] = counts[extra] or 1
    found = [Sighting(case, throw, times, (case, throw) == ring) for (case, throw), times in counts.items()]
    return [[each for each in found if question.answer(each.case) == answer] for answer in range(question.answers)]


def draw_sightings(painter: QPainter, area: QRectF, seen: Sequence[Sighting]) -> None:
    """As large as they fit, in one line or two. If even that is too small, the latest."""
    if not seen:
        return
    pitch = _WIDTH + _GAP + _EARLIER * bool(seen[0].case.earlier)

    def zoom_in(lines: int) -> float:
        return min(_MOST_ZOOM, area.height() / lines / (_HEIGHT + 2), area.width() / pitch / -(-len(seen) // lines))

    lines = 2 if zoom_in(2) > max(zoom_in(1), _LEAST_ZOOM) else 1
    zoom = max(_LEAST_ZOOM, zoom_in(lines))
    across = int(area.width() / pitch / zoom + 1e-6)
    for place, each in enumerate(seen[-across * lines :]):
        line, column = divmod(place, across)
        corner = QPointF(area.left() + column * pitch * zoom, area.top() + area.height() * (line + 0.5) / lines)
        with moved(painter, corner, zoom, zoom):
            _draw_sighting(painter, QRectF(0, -_HEIGHT / 2, pitch - _GAP, _HEIGHT), each)


def _draw_sighting(painter: QPainter, box: QRectF, seen: Sighting) -> None:
    palette, x = colors(), box.right() - _WIDTH + 16
    edge = palette.prize if seen.ringed else None if seen.throw else palette.muted
    fill = faded(palette.muted, 0.13) if seen.throw else None
    draw_box(painter, box, 9, fill, edge, 3 if seen.ringed else 1.3, dashed=not (seen.throw or seen.ringed))
    yours = QRectF(3, -25, x + 10, 25)
    draw_box(painter, yours, 7, faded(palette.you, 0.26))
    draw_box(painter, QRectF(x - 13, 1, 26, 25), 7, faded(palette.opponent, 0.26))
    if seen.case.earlier:
        draw_art(painter, THROW_ART[seen.case.earlier], square(QPointF(x - _EARLIER, -12.5), 25))
    draw_art(painter, THROW_ART[seen.case.yours], square(QPointF(x, -12.5), 27))
    draw_art(painter, THROW_ART[seen.case.its], square(QPointF(x, 13.5), 27))
    draw_stroke(painter, [QPointF(x + 16, -4), QPointF(x + 20, 0), QPointF(x + 16, 4)], palette.muted, 1.8)
    after = square(QPointF(x + 39, 0), 36)
    if seen.throw:
        draw_art(painter, THROW_ART[seen.throw], after)
    else:
        draw_text(painter, after, "?", 24, palette.muted, bold=True)
    if seen.times > 1:
        draw_text(painter, QRectF(x + 26, 14, 28, 14), f"×{number(seen.times)}", 13, palette.text, bold=True)
