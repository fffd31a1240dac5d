"""The notebook's right side: the pieces for the selected line, to pencil in or cross out, or else a rival rule."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.machines.engine.guesses import Guesses, Mark
from coin_games_gui.machines.engine.rule import PIECES, MachineRule, Piece, Source
from coin_games_gui.machines.screens.controls import Control, draw_key
from coin_games_gui.machines.screens.tiles import DIAGRAM, draw_example, draw_rule
from coin_games_gui.machines.screens.wording import answer_names, brief_name, piece_name
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_line, draw_paragraph, draw_text, faded, moved
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

PALETTE = QRectF(636, 6, 292, 340)
CLOSE_RIVAL = QRectF(PALETTE.right() - 106, PALETTE.top() + 5, 100, 26)
_TITLE, _HEADING, _FOOT, _TALLEST = 32, 22, 20, 108
PIECE_KEYS = dict(zip(PIECES, "123456789JKL", strict=True))
_NEXT_MARK = {None: Mark.PENCILLED, Mark.PENCILLED: Mark.CROSSED, Mark.CROSSED: None}


def _boxes(guesses: Guesses, line: int) -> dict[Piece, QRectF]:
    """A row of pieces for each throw that they look at."""
    pieces = guesses.toolbox.offered(guesses.question, line)
    rows, width = -(-len(pieces) // 3), (PALETTE.width() - 12) / 3
    pitch = min(_TALLEST + _HEADING, (PALETTE.height() - _TITLE - _FOOT) / rows)
    first = QRectF(PALETTE.left() + 8, PALETTE.top() + _TITLE + _HEADING, width - 4, pitch - _HEADING - 3)
    return {piece: first.translated(place % 3 * width, place // 3 * pitch) for place, piece in enumerate(pieces)}


def piece_controls(guesses: Guesses, line: int, write: Callable[[Guesses], object]) -> dict[Hashable, Control]:
    controls: dict[Hashable, Control] = {}
    for piece, box in _boxes(guesses, line).items():
        key, mark = PIECE_KEYS[piece], guesses.mark(line, piece)
        states = {Mark.PENCILLED: tr("pencilled in"), Mark.CROSSED: tr("crossed out")}
        name = f"{piece_name(piece)}: {states[mark]}" if mark else piece_name(piece)
        turned = guesses.with_mark(line, piece, _NEXT_MARK[mark])
        crossed = guesses.with_mark(line, piece, None if mark is Mark.CROSSED else Mark.CROSSED)
        controls["piece", key] = Control(name, box, partial(write, turned), key, partial(write, crossed))
    return controls


def draw_pieces(painter: QPainter, guesses: Guesses, line: int, advice: str) -> None:
    palette = colors()
    _draw_panel(painter, f"{answer_names(guesses.question)[line].rstrip('…')}…", PALETTE.width() - 20, palette.you)
    headings = {
        Source.NOTHING: tr("it always throws"),
        Source.YOURS: tr("from your last throw, it picks"),
        Source.ITS: tr("from its own last throw, it picks"),
        Source.EARLIER: tr("from your throw before last, it picks"),
    }
    for piece, box in _boxes(guesses, line).items():
        if piece.step == 0:
            heading = QRectF(box.left() + 2, box.top() - _HEADING, PALETTE.width() - 20, _HEADING - 2)
            draw_text(painter, heading, headings[piece.source], 14, palette.text, LEFT)
        _draw_piece(painter, box, piece, guesses.mark(line, piece))
    foot = QRectF(PALETTE.left() + 6, PALETTE.bottom() - _FOOT - 2, PALETTE.width() - 12, _FOOT)
    draw_text(painter, foot, advice, 13, palette.muted)


def draw_rival(painter: QPainter, rival: MachineRule, called: MachineRule) -> None:
    """The lines in which it differs from the called rule are framed."""
    _draw_panel(painter, tr("The rival rule"), CLOSE_RIVAL.left() - PALETTE.left() - 14, colors().opponent)
    draw_box(painter, CLOSE_RIVAL, 13, faded(colors().muted, 0.2))
    draw_text(painter, CLOSE_RIVAL.adjusted(6, 0, -6, 0), tr("Close"), 14, colors().text, bold=True)
    theirs, ours = ((*each.actions, each.quirk) for each in (rival, called))
    differing = [at for at, part in enumerate(theirs) if rival.question is not called.question or part != ours[at]]
    draw_rule(painter, PALETTE.adjusted(8, _TITLE + 4, -8, -2), rival, differing)


def _draw_panel(painter: QPainter, title: str, width: float, edge: str) -> None:
    draw_box(painter, PALETTE, 12, faded(edge, 0.08), edge, 2)
    draw_text(painter, QRectF(PALETTE.left() + 10, PALETTE.top() + 4, width, 26), title, 18, colors().text, LEFT, True)


def _draw_piece(painter: QPainter, box: QRectF, piece: Piece, mark: Mark | None) -> None:
    palette, pencilled = colors(), mark is Mark.PENCILLED
    fill, edge = (palette.notice, palette.prize) if pencilled else (palette.raised, palette.line)
    draw_box(painter, box, 10, None if mark is Mark.CROSSED else fill, edge, 3 if pencilled else 1.2)
    # The diagram stands above the words. In a low box it is smaller, and moves aside for the key.
    zoom, shift = (1.2, QPointF(0, 44)) if box.height() >= _TALLEST - 4 else (0.95, QPointF(8, 19))
    middle = QPointF(box.center().x(), box.top()) + shift
    with moved(painter, middle, zoom, zoom, opacity=0.4 if mark is Mark.CROSSED else 1):
        draw_example(painter, QPointF(-DIAGRAM / 2, 0), piece)
    label = QRectF(box.left() + 3, middle.y() + 14 * zoom, box.width() - 6, box.bottom() - middle.y() - 14 * zoom)
    draw_paragraph(
        painter,
        label,
        brief_name(piece),
        14 if zoom > 1 else 13,
        palette.muted if mark is Mark.CROSSED else palette.text,
        bold=True,
    )
    draw_key(painter, box.topLeft() + QPointF(12, 12), PIECE_KEYS[piece])
    if mark is Mark.CROSSED:
        draw_line(painter, box.bottomLeft() + QPointF(8, -8), box.topRight() + QPointF(-8, 8), palette.muted, 2.5)
