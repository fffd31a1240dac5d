"""The two groups' dots, the shuffled gaps, and the pocket rule at work."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, floor
from statistics import fmean

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.lessons.dot_plot import DotPlot, DotRow
from coin_games_gui.classroom.lessons.minds.answers import group_names
from coin_games_gui.classroom.lessons.minds.experiment import Groups
from coin_games_gui.classroom.lessons.spec import STAGE
from coin_games_gui.slides.slide import Picture
from coin_games_gui.ui.drawing.painting import LEFT, draw_chip, draw_paragraph, draw_tick, square
from coin_games_gui.ui.motion import smooth
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, tr

AXIS, _COLUMNS = range(16, 37), 30


def axis_title() -> str:
    return tr("Right guesses, out of 49")


def with_mean(row: DotRow) -> DotRow:
    if not row.dots:
        return row
    return row._replace(note=tr("Mean: {mean}", mean=number(round(fmean(row.dots), 2), 2)), marker=fmean(row.dots))


def group_rows(groups: Groups) -> list[DotRow]:
    """A dot was chosen freely, and a ring was made by a coin."""
    free, coin = group_names().values()
    return [DotRow(free, groups.free), DotRow(coin, rings=groups.coin)]


def shuffle_picture(groups: Groups, order: Sequence[int]) -> Picture:
    """The dots travel to the groups that this order deals them into, and keep their looks."""
    scores, size = groups.free + groups.coin, len(groups.free)
    # Within a row, dots come before rings.
    dealt = [sorted(order[:size]), sorted(order[size:])]
    rows = [
        DotRow(name, [scores[at] for at in own if at < size], [scores[at] for at in own if at >= size])
        for name, own in zip(group_names().values(), dealt, strict=True)
    ]
    tallest = max(5, *Counter(scores).values())
    before, after = (
        DotPlot(STAGE, each, AXIS, axis_title(), least_stack=tallest) for each in (group_rows(groups), rows)
    )
    landed = DotPlot(STAGE, list(map(with_mean, rows)), AXIS, axis_title(), least_stack=tallest)
    starts, ends = ([dot for own in plot.places for dot in own] for plot in (before, after))

    def draw(painter: QPainter, time: float) -> None:
        if time == 1:
            landed.draw(painter)
            return
        after.draw_axes(painter, colors())
        for pupil, end in zip(dealt[0] + dealt[1], ends, strict=True):
            box = square(starts[pupil] + (end - starts[pupil]) * smooth(time), after.side)
            after.draw_dot(painter, box, scores[pupil], pupil >= size, colors())

    return Picture(draw, landed.description)


def gap_plot(box: QRectF, groups: Groups, leads: Sequence[int], shown: int) -> DotPlot:
    """A dot for each of the first `shown` shuffles. Column 0 begins exactly at the real gap."""
    # What the gap gains as one right guess passes from the coin group to the free group.
    gain = 1 / len(groups.free) + 1 / len(groups.coin)
    reach = max(3, *(abs(groups.gap + lead * gain) for lead in (0, min(leads), max(leads))))
    leads_in_column = ceil(2 * reach / gain / _COLUMNS)

    def column_of(gap: float) -> float:
        return ((gap - groups.gap) / gain + 0.5) / leads_in_column - 0.5

    gaps = (gap for gap in range(-floor(reach), floor(reach) + 1) if gap % ceil(reach / 7) == 0)
    return DotPlot(
        box,
        [DotRow("", [lead // leads_in_column for lead in leads[:shown]])],
        range(floor(column_of(-reach)), ceil(column_of(reach)) + 1),
        tr("Gap after a shuffle: free mean minus coin mean"),
        lambda column: column >= 0,
        {column_of(gap): number(gap) for gap in gaps},
    )


def draw_scoring(painter: QPainter, choices: str) -> None:
    """Each choice with the pocket rule's guess under it, ticked where that is right."""
    palette = colors()
    for line, name in enumerate((tr("Choices"), tr("The Oracle guesses"))):
        draw_paragraph(painter, QRectF(0, 52 + line * 90, 180, 68), name, 24, palette.text, LEFT, True)
    for place, side in enumerate(choices):
        x = 220 + place * 69
        draw_chip(painter, square(QPointF(x, 86), 58), side)
        if place:
            guess = "T" if choices[place - 1] == "H" else "H"
            draw_chip(painter, square(QPointF(x, 176), 46), guess)
            if guess == side:
                draw_tick(painter, QPointF(x, 240), 38, palette.you)
