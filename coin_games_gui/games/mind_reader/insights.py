"""The pictures behind "How does it know?": Classic's table and Shannon's relays."""

from collections.abc import Mapping
from itertools import product

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.duel.insights import last_reason
from coin_games_gui.games.duel.kit import DuelKit, Insight
from coin_games_gui.games.duel.model import DuelModel, DuelPosition
from coin_games_gui.opponents.classic import PATTERN_LENGTH, Classic, Counts
from coin_games_gui.opponents.shannon import LastTwoRounds, Recollection, Shannon
from coin_games_gui.rules.coin import SIDES
from coin_games_gui.rules.penney.game import all_sequences
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.drawing.marks import draw_mark
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_chip, draw_text, faded, inset, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, number, tr

_COLUMNS = 4
_NOTE_HEIGHT = 20
_SITUATIONS = [LastTwoRounds(*each) for each in product((True, False), (False, True), (True, False))]


def _cell(area: QRectF, place: int, count: int) -> QRectF:
    (line, column), width = divmod(place, _COLUMNS), area.width() / _COLUMNS
    height = (area.height() - _NOTE_HEIGHT) / (count / _COLUMNS)
    return inset(QRectF(area.left() + column * width, area.top() + line * height, width, height), 2)


def _draw_cell(painter: QPainter, cell: QRectF, radius: float, marked: bool) -> None:
    if marked:
        draw_box(painter, cell, radius, colors().opponent_soft, colors().opponent, 2)
    else:
        draw_box(painter, cell, radius, None, colors().line, 1)


def _draw_note(painter: QPainter, area: QRectF, note: str) -> None:
    draw_text(
        painter, QRectF(area.left(), area.bottom() - 14, area.width(), _NOTE_HEIGHT), note, 14, colors().muted, LEFT
    )


def draw_tally(painter: QPainter, area: QRectF, table: Mapping[str, Counts], marked: str) -> None:
    """A cell for each sequence of four choices, with how often heads and tails came next."""
    palette, patterns = colors(), all_sequences(PATTERN_LENGTH)
    for place, pattern in enumerate(patterns):
        cell, counts = _cell(area, place, len(patterns)), table.get(pattern, Counts())
        _draw_cell(painter, cell, 8, pattern == marked)
        label = QRectF(cell.left() + 6, cell.top(), 46, cell.height())
        draw_text(painter, label, coin_letters(pattern), 14, palette.text if any(counts) else palette.muted, LEFT, True)
        for column, (side, count) in enumerate(zip(SIDES, counts, strict=True)):
            if count:
                left = cell.left() + 53 + column * 39
                draw_chip(painter, square(QPointF(left + 8, cell.center().y()), 17), side)
                count_box = QRectF(left + 19, cell.top(), 16, cell.height())
                draw_text(painter, count_box, number(count), 15, palette.text, LEFT, True)


def tally(kit: DuelKit, model: DuelModel, position: DuelPosition) -> Insight:
    table = dict(model.opponent.table) if isinstance(model.opponent, Classic) else {}
    marked = "".join(played.move for played in position.rounds[-PATTERN_LENGTH - 1 : -1])

    def draw(painter: QPainter, area: QRectF) -> None:
        draw_tally(painter, area, table, marked)
        _draw_note(painter, area, tr("Each box counts what you chose next. The lit box made its last guess."))

    before_any = tr("It counts what you choose after each four choices, and guesses the bigger count.")
    return Insight(last_reason(kit, position, before_any), draw)


def _draw_situation(painter: QPainter, box: QRectF, situation: LastTwoRounds) -> None:
    """The win or loss marks of two rounds, and between them whether the player switched or stayed."""
    for x, won in ((box.left() + 13, situation.won_before), (box.right() - 13, situation.won_last)):
        draw_mark(painter, QPointF(x, box.center().y()), Outcome.WIN if won else Outcome.LOSS)
    step = tr("switched") if situation.changed else tr("stayed")
    draw_text(painter, box.adjusted(24, 0, -24, 0), step, 14, colors().text)


def _draw_relay(
    painter: QPainter, cell: QRectF, situation: LastTwoRounds, memory: Recollection | None, marked: bool
) -> None:
    palette, lit = colors(), memory is not None and memory.same_as_before
    _draw_cell(painter, cell, 10, marked)
    name = QRectF(cell.left() + 4, cell.top() + 3, cell.width() - 8, 38)
    _draw_situation(painter, name, situation)
    lamp = square(QPointF(cell.left() + 24, cell.bottom() - 20), 20)
    if lit:
        draw_box(painter, inset(lamp, -6), 16, faded(palette.heads, 0.3))
    draw_box(painter, lamp, 10, palette.heads if lit else None, palette.prize if lit else palette.muted)
    habit = (tr("You switch") if memory and memory.changed else tr("You stay")) if lit else tr("Not sure")
    words = QRectF(lamp.right() + 9, lamp.top(), cell.right() - lamp.right() - 13, 20)
    draw_text(painter, words, habit, 14, palette.prize if lit else palette.muted, LEFT, lit)


def relays(kit: DuelKit, model: DuelModel, position: DuelPosition) -> Insight:
    memory = dict(model.opponent.memory) if isinstance(model.opponent, Shannon) else {}
    marked = None
    if len(position.rounds) > 2:
        before, last = position.rounds[-3:-1]
        marked = LastTwoRounds(before.outcome is Outcome.WIN, before.move != last.move, last.outcome is Outcome.WIN)

    def draw(painter: QPainter, area: QRectF) -> None:
        for place, situation in enumerate(_SITUATIONS):
            cell = _cell(area, place, len(_SITUATIONS))
            _draw_relay(painter, cell, situation, memory.get(situation), situation == marked)
        _draw_note(painter, area, tr("A box is two rounds. If you follow them the same way twice, its lamp lights."))

    before_any = tr("It has a relay for each way that two rounds can go, and remembers what you did next.")
    return Insight(last_reason(kit, position, before_any), draw)
