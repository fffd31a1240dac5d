"""The aids drawn below the rounds: six cards of possible habits, or three boxes of examples sorted by who won."""

from collections.abc import Collection, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.rps.stops.habits import HABITS, group_of, own_words
from coin_games_gui.machines.engine.machine import Observation
from coin_games_gui.machines.engine.rule import Piece
from coin_games_gui.machines.screens.tiles import draw_example, draw_then_arrow
from coin_games_gui.machines.screens.wording import piece_name, throw_word
from coin_games_gui.match.throws import THROW_ART
from coin_games_gui.slides.pictures import draw_panel
from coin_games_gui.slides.slide import Picture
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    draw_box,
    draw_line,
    draw_paragraph,
    draw_text,
    faded,
    moved,
    square,
)
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

_TOP, _PITCH, _EXAMPLES = 141, 225, 2


def habit_cards(lit: Piece | None, struck: Collection[Piece] = (), own: bool = False) -> Picture:
    """A card for each habit. With `own`, the cards are worded in the first person, as the host's."""
    words = own_words if own else piece_name

    def draw(painter: QPainter, time: float) -> None:
        palette = colors()
        for place, habit in enumerate(HABITS):
            card = QRectF(place % 3 * _PITCH + 2, _TOP + place // 3 * 71, _PITCH - 8, 66)
            with moved(painter, QPointF(), opacity=0.45 if habit in struck else 1):
                draw_panel(painter, card, palette.prize if habit == lit else None)
                with moved(painter, QPointF(card.left() + 9, card.center().y()), 1.25, 1.25):
                    draw_example(painter, QPointF(), habit)
                draw_paragraph(painter, card.adjusted(96, 3, -5, -3), words(habit), 16, palette.text, LEFT, True)
            if habit in struck:
                draw_line(
                    painter, card.bottomLeft() + QPointF(12, -12), card.topLeft() + QPointF(86, 12), palette.muted, 3
                )

    left = [lit] if lit else [habit for habit in HABITS if habit not in struck]
    return Picture(draw, tr("Its habit could be: {habits}.", habits="; ".join(map(piece_name, left))))


def _draw_change(painter: QPainter, center: QPointF, seen: Observation, stale: bool) -> None:
    with moved(painter, center, opacity=0.25 if stale else 1):
        draw_box(painter, QRectF(-50, -26, 100, 52), 10, faded(colors().opponent, 0.18))
        for throw, x in ((seen.case.its, -29), (seen.throw, 29)):
            draw_art(painter, THROW_ART[throw], square(QPointF(x, 0), 42))
        draw_then_arrow(painter, QPointF(-8, 0), 16)
    if stale:
        draw_line(painter, center + QPointF(-44, 20), center + QPointF(44, -20), colors().muted, 2.5)


def example_boxes(seen: Sequence[Observation], told: Mapping[int, Piece], lit: int, blamed: int, since: int) -> Picture:
    """A box for each result, showing how the host's throw last changed after it.

    `told` has the habits to write out. Box `lit` is framed in blue and box `blamed` in gold; -1 means none. Examples
    from before round `since` are struck out.
    """
    names = (tr("After you win"), tr("After I win"), tr("After a tie"))
    examples = [[each for each in seen if group_of(each) == group][-_EXAMPLES:] for group in range(len(names))]

    def draw(painter: QPainter, time: float) -> None:
        palette = colors()
        for group, name in enumerate(names):
            panel = QRectF(group * _PITCH + 2, _TOP, _PITCH - 8, 137)
            draw_panel(painter, panel, palette.prize if group == blamed else palette.you if group == lit else None)
            draw_text(painter, panel.adjusted(8, 6, -8, -105), name, 17, palette.text, bold=True)
            for place, each in enumerate(examples[group]):
                shift = QPointF((place - (len(examples[group]) - 1) / 2) * 104, -2 if group in told else 8)
                _draw_change(painter, panel.center() + shift, each, each.place < since)
            if group in told:
                words = own_words(told[group])
                draw_paragraph(painter, panel.adjusted(8, 94, -8, -2), words, 16, palette.opponent, bold=True)

    def in_words(group: int) -> str:
        fresh = [f"{throw_word(e.case.its)} → {throw_word(e.throw)}" for e in examples[group] if e.place >= since]
        return ", ".join([*fresh, own_words(told[group])] if group in told else fresh) or "?"

    return Picture(draw, " ".join(f"{name}: {in_words(group)}." for group, name in enumerate(names)))
