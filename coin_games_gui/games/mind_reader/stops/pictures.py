"""A row of choices in which the latest few are traced back."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.duel.strip import draw_mark
from coin_games_gui.games.mind_reader.lesson.pictures import draw_slot, spelled
from coin_games_gui.games.mind_reader.stops.habits import followers, places_after
from coin_games_gui.path.pictures import draw_panel
from coin_games_gui.path.steps import PICTURE, Picture
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.painting import draw_box, draw_chip, draw_polygon, draw_text, inset, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, tr

ACROSS, PITCH = 20, 32


def traced(choices: str, depth: int, marked: bool = True, pick: str = "", right: bool = False) -> Picture:
    """If `marked`, arrows point at what followed the last `depth` choices before. `pick` fills the next place."""
    cue, end = choices[-depth:], len(choices)
    top = 70 if end >= ACROSS else 110
    summary = tr(
        "After {pattern} came: {choices}",
        pattern=coin_letters(cue),
        choices=" ".join(coin_letters(followers(cue, choices))),
    )

    def box(place: int) -> QRectF:
        line, column = divmod(place, ACROSS)
        return square(QPointF(31 + column * PITCH, top + line * 92), 28)

    def draw(painter: QPainter, time: float) -> None:
        palette = colors()
        draw_panel(painter, inset(PICTURE, 1))
        for place in [*places_after(cue, choices) * marked, end]:
            for before in range(place - depth, place):
                draw_box(painter, box(before).adjusted(-2, -8, 2, 8), 6, palette.opponent_soft, palette.opponent, 1.2)
            if place < end:
                tip = box(place).center() - QPointF(0, 25)
                draw_polygon(painter, [tip, tip + QPointF(-9, -14), tip + QPointF(9, -14)], palette.opponent)
        for place, side in enumerate(choices + pick):
            draw_chip(painter, box(place), side)
        if pick:
            draw_mark(painter, box(end).center() + QPointF(0, 28), Outcome.WIN if right else Outcome.LOSS)
        else:
            draw_slot(painter, box(end), next_up=True)
            draw_text(painter, box(end), "?", 18, palette.you, bold=True)
        if pick:
            draw_text(painter, QRectF(20, 216, 630, 44), summary, 24, palette.text, bold=True)

    return Picture(draw, f"{spelled(choices + pick)}; {summary}" if marked else spelled(choices))
