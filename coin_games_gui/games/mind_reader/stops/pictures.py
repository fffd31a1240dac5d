"""Draws a row of choices, and marks each earlier place where a pattern came."""

from itertools import groupby

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.mind_reader.lesson.pictures import draw_slot, spelled
from coin_games_gui.games.mind_reader.stops.habits import followers, places_after
from coin_games_gui.rules.score import Outcome
from coin_games_gui.slides.pictures import draw_panel
from coin_games_gui.slides.slide import PICTURE, Picture
from coin_games_gui.ui.drawing.marks import draw_mark
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_chip, draw_polygon, draw_text, inset, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, tr

# Coins in a row and the distance between them. A short history gets larger coins, so fewer in a row.
ACROSS, PITCH, _LARGE_ACROSS = 20, 32, 13


def marked_row(choices: str, cue: str, title: str, marked: bool = True, pick: str = "", right: bool = False) -> Picture:
    """If `marked`, a bar lies under each place where the pattern `cue` came, and an arrow points at what followed.

    `pick` is the player's guess at the next choice, with a tick if it was `right` and a cross if not.
    """
    end, places = len(choices), places_after(cue, choices) if marked else []
    across, pitch, size = (_LARGE_ACROSS, 49, 44) if end < 2 * _LARGE_ACROSS else (ACROSS, PITCH, 29)
    summary = tr(
        "After {pattern} came: {choices}",
        pattern=coin_letters(cue),
        choices=" ".join(coin_letters(followers(cue, choices))),
    )

    def box(place: int) -> QRectF:
        line, column = divmod(place, across)
        return square(QPointF(16 + (column + 0.5) * pitch, 84 + line * 94), size)

    def spans(place: int) -> list[QRectF]:
        """The cue before this place, in one piece for each line."""
        lines = [list(line) for _, line in groupby(range(place - len(cue), place), lambda at: at // across)]
        return [box(line[0]).united(box(line[-1])) for line in lines]

    def draw(painter: QPainter, time: float) -> None:
        palette = colors()
        draw_panel(painter, inset(PICTURE, 1))
        draw_text(painter, QRectF(18, 10, 634, 28), title, 19, palette.text, LEFT, True)
        for count, place in enumerate(places):
            # Bars take turns at different heights, so that those which overlap can be told apart.
            for span in spans(place):
                bar = QRectF(span.left() + 2, span.bottom() + 6 + count % len(cue) * 6, span.width() - 4, 4)
                draw_box(painter, bar, 2, palette.muted)
            tip = box(place).center() - QPointF(0, size / 2 + 5)
            draw_polygon(painter, [tip, tip + QPointF(-9, -14), tip + QPointF(9, -14)], palette.opponent)
        if choices.endswith(cue):
            for span in spans(end):
                draw_box(painter, span.adjusted(-2, -4, 2, 4), 12, palette.opponent_soft, palette.opponent, 2)
        for place, side in enumerate(choices + pick):
            draw_chip(painter, box(place), side)
        if pick:
            draw_mark(painter, box(end).center() + QPointF(0, size / 2 + 15), Outcome.WIN if right else Outcome.LOSS)
        else:
            draw_slot(painter, box(end), next_up=True)
            draw_text(painter, box(end), "?", 18, palette.you, bold=True)
        if marked:
            draw_text(painter, QRectF(20, 226, 630, 44), summary, 22, palette.text, bold=True)

    return Picture(draw, "; ".join(filter(None, (spelled(choices + pick), title, summary if marked else ""))))
