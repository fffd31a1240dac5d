"""The habits of Pip and Tock, each of which makes a throw from an earlier one, and the pictures of their matches."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.machines.engine.rule import Case, Piece, Source
from coin_games_gui.machines.screens.tiles import draw_example
from coin_games_gui.machines.screens.wording import round_sentence
from coin_games_gui.match.throws import THROW_ART
from coin_games_gui.rules.duel import Round
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.marks import round_tint
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    draw_box,
    draw_cross,
    draw_line,
    draw_paragraph,
    draw_text,
    draw_tick,
    faded,
    inset,
    moved,
    square,
)
from coin_games_gui.ui.motion import hop
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, tr

FROM_YOURS, FROM_ITS, FROM_EARLIER = (
    tuple(Piece(source, step) for step in range(3)) for source in (Source.YOURS, Source.ITS, Source.EARLIER)
)
HABITS = FROM_YOURS + FROM_ITS
SHAKE_MS = 320
SLOTS, _LABELS, _PITCH, _LANES = 12, 46, 52, (46, 92)


def throw_by(habit: Piece, rounds: Sequence[Round]) -> str:
    """The throw that follows these rounds, or nothing if there are too few to go by."""
    if len(rounds) < (2 if habit.source is Source.EARLIER else 1):
        return ""
    return habit.throw(Case(rounds[-1].move, rounds[-1].reply, rounds[-2:][0].move, 0))


def own_words(habit: Piece) -> str:
    return (
        tr("I copy your last throw"),
        tr("I beat your last throw"),
        tr("I lose to your last throw"),
        tr("I repeat my last throw"),
        tr("I beat my last throw"),
        tr("I lose to my last throw"),
        tr("I copy your throw before last"),
        tr("I beat your throw before last"),
        tr("I lose to your throw before last"),
    )[(*HABITS, *FROM_EARLIER).index(habit)]


def draw_habit(painter: QPainter, card: QRectF, habit: Piece) -> None:
    with moved(painter, QPointF(card.left() + 7, card.center().y()), 1.15, 1.15):
        draw_example(painter, QPointF(), habit)
    draw_paragraph(painter, card.adjusted(90, 1, -24, -1), own_words(habit), 16, colors().text, LEFT, True)


def rounds_in_words(rounds: Sequence[Round]) -> str:
    return " ".join(f"{number(place)}: {round_sentence(each.move, each.reply)}" for place, each in enumerate(rounds, 1))


def draw_rounds(
    painter: QPainter,
    rounds: Sequence[Round],
    name: str,
    slots: int,
    marks: Mapping[int, bool],
    time: float,
    is_over: bool,
    link: Piece | None = None,
) -> None:
    """The latest rounds, with a tick or a cross on those in `marks`. `link` shows where the last reply came from."""
    palette, first = colors(), max(0, len(rounds) + (not is_over) - SLOTS) if slots > SLOTS else 0

    def tile(place: int, seat: int) -> QRectF:
        return square(QPointF(_LABELS + (place - first + 0.5) * _PITCH, _LANES[seat]), 44)

    for seat, label in enumerate((tr("You"), name)):
        draw_text(painter, QRectF(0, _LANES[seat] - 12, _LABELS - 3, 24), label, 16, palette.of_seat(seat), LEFT, True)
    for place in range(first, first + min(slots, SLOTS)):
        column = QRectF(tile(place, 0).left() - 2, 1, 48, 116)
        is_shown, tint = place < len(rounds) - (time < 1), faded(palette.muted, 0.07)
        if is_shown:
            # A loss that was ordered is a success, so a mark outranks the result.
            tint = (
                faded(palette.of_seat(not marks[place]), 0.2) if place in marks else round_tint(rounds[place].outcome)
            )
        draw_box(painter, column, 10, tint)
        is_marked = is_shown and place in marks
        draw_text(painter, QRectF(column.left(), 2, 28 if is_marked else 48, 22), number(place + 1), 14, palette.muted)
        if is_marked and marks[place]:
            draw_tick(painter, QPointF(column.right() - 13, 13), 15, palette.you)
        elif is_marked:
            draw_cross(painter, QPointF(column.right() - 13, 13), 5, palette.opponent, 3)
        if place < len(rounds) + (time == 1 and not is_over):
            arts = [THROW_ART[throw] for throw in rounds[place][:2]] if is_shown else ["fist", "fist-opponent"]
            for seat, art in enumerate(arts):
                draw_art(painter, art, tile(place, seat).translated(0, 0 if is_shown else -8 * hop(time * 2 % 1)))
    if link and time == 1:
        reply, back = tile(len(rounds) - 1, 1), 3 if link.source is Source.EARLIER else 2
        source = tile(len(rounds) - back, link.source is Source.ITS)
        for box in (source, reply):
            draw_box(painter, inset(box, -1), 10, None, palette.prize, 3)
        draw_line(painter, source.center() + QPointF(23, 0), reply.center() - QPointF(23, 0), palette.prize, 3)
