"""The pictures of "You can't be random"."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.duel.pip import PIP
from coin_games_gui.games.duel.strip import draw_mark
from coin_games_gui.games.mind_reader.insights import draw_tally
from coin_games_gui.learn.pictures import draw_panel
from coin_games_gui.learn.steps import PICTURE, Picture
from coin_games_gui.opponents.classic import PATTERN_LENGTH, Classic, Counts
from coin_games_gui.rules.coin import SIDES
from coin_games_gui.rules.duel import MIND_READER
from coin_games_gui.rules.randomness import seeded
from coin_games_gui.rules.runs import longest_run, run_lengths
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.art import COIN_ART, draw_art
from coin_games_gui.ui.characters import Mood, draw_character
from coin_games_gui.ui.motion import smooth
from coin_games_gui.ui.painting import LEFT, RIGHT, draw_box, draw_chip, draw_text, faded, inset, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, number, side_name, tr

TOSSES, LONG_RUN = 50, 5
RUNS_CHARTED = range(2, 11)
ROW_BOXES = (QRectF(0, 4, 670, 130), QRectF(0, 146, 670, 130))
_PER_LINE, _PITCH = 25, 25.6


class Row(NamedTuple):
    """A `falling` row appears toss by toss. A `stamp` is the verdict on it."""

    title: str
    tosses: str
    falling: bool = False
    stamp: str = ""


def _draw_slot(painter: QPainter, box: QRectF, next_up: bool = False) -> None:
    ink = colors().you if next_up else faded(colors().muted, 0.5)
    draw_box(painter, inset(box, 1), box.height() / 2, None, ink, 2.5 if next_up else 1.2, dashed=not next_up)


def making_up(tosses: str) -> Picture:
    def draw(painter: QPainter, time: float) -> None:
        for place in range(TOSSES):
            box = square(QPointF(83 + place % 10 * 56, 30 + place // 10 * 55), 48)
            if place < len(tosses):
                draw_chip(painter, box, tosses[place])
            else:
                _draw_slot(painter, box, place == len(tosses))

    return Picture(draw, tr("{count} of {total} made up", count=len(tosses), total=TOSSES))


def _runs_in(tosses: str) -> str:
    return tr(
        "{n} run, longest {longest}|{n} runs, longest {longest}",
        "",
        len(run_lengths(tosses)),
        longest=longest_run(tosses),
    )


def _draw_runs(painter: QPainter, boxes: Sequence[QRectF], tosses: str, share: float) -> None:
    """A bar under each run, and a band around the longest."""
    start, longest = 0, longest_run(tosses)
    for length in run_lengths(tosses):
        run = boxes[start : min(start + length, round(share * TOSSES))]
        for top in {box.top() for box in run}:
            line = [box for box in run if box.top() == top]
            band, stands_out = line[0].united(line[-1]), length == longest > 1
            if stands_out:
                draw_box(painter, band.adjusted(-1, -4, 1, 4), 14, faded(colors().prize, 0.3), colors().prize, 2)
            else:
                draw_box(painter, QRectF(band.left() + 3, band.bottom() + 4, band.width() - 6, 4), 2, colors().muted)
        start += length


def rows(shown: Sequence[Row], runs: bool = False) -> Picture:
    def draw(painter: QPainter, time: float) -> None:
        palette = colors()
        for row, panel in zip(shown, ROW_BOXES, strict=True):
            stamped = bool(row.stamp) and time == 1
            draw_panel(painter, panel, palette.opponent if stamped else None)
            heading = QRectF(18, panel.top() + 8, 634, 28)
            draw_text(painter, heading.adjusted(0, 0, -440, 0), row.title, 19, palette.text, LEFT, True)
            if stamped:
                tag = QRectF(heading.center().x() - 110, heading.top() + 1, 170, 26)
                draw_box(painter, tag, 13, palette.opponent)
                draw_text(painter, inset(tag, 4), row.stamp, 16, palette.on_seat, bold=True)
            corner = QPointF(panel.left() + 28, panel.top() + 58)
            places = (divmod(place, _PER_LINE) for place in range(TOSSES))
            boxes = [square(corner + QPointF(across * _PITCH, line * 42), 24) for line, across in places]
            if runs:
                _draw_runs(painter, boxes, row.tosses, time)
            if runs and time == 1:
                draw_text(painter, heading.adjusted(400, 0, 0, 0), _runs_in(row.tosses), 18, palette.prize, RIGHT, True)
            fallen = len(row.tosses) * (time if row.falling else 1)
            for place, box in enumerate(boxes):
                if place < fallen:
                    draw_chip(painter, box, row.tosses[place])
                else:
                    _draw_slot(painter, box)

    def spoken(row: Row) -> str:
        detail = _runs_in(row.tosses) if runs else " ".join(coin_letters(row.tosses))
        return ", ".join(filter(None, (row.title, row.stamp, detail)))

    return Picture(draw, "; ".join(map(spoken, shown)))


def longest_runs(counts: Sequence[int], bet: int | None) -> Picture:
    """`counts` says how many rows had each of RUNS_CHARTED as their longest run."""
    last = RUNS_CHARTED[-1]
    labels = [number(length) for length in RUNS_CHARTED[:-1]] + [tr("{length}+", length=last)]

    def draw(painter: QPainter, time: float) -> None:
        palette = colors()
        draw_panel(painter, inset(PICTURE, 2))
        for place, (length, label) in enumerate(zip(RUNS_CHARTED, labels, strict=True)):
            left, count = 30 + place * 68, counts[place] * smooth(time) if counts else 0
            height = max(3, 150 * count / max(counts, default=1))
            bar = QRectF(left + 7, 190 - height, 54, height)
            draw_box(painter, bar, 5, palette.heads if length >= LONG_RUN and counts else faded(palette.muted, 0.55))
            if counts:
                draw_text(painter, QRectF(left, bar.top() - 25, 68, 22), number(count), 16, palette.muted)
            else:
                draw_text(painter, QRectF(left, 110, 68, 60), "?", 34, faded(palette.muted, 0.6), bold=True)
            ink = palette.you if length == bet else palette.text
            draw_text(painter, QRectF(left, 194, 68, 26), label, 21, ink, bold=True)
            if length == bet:
                draw_text(painter, QRectF(left - 25, 219, 118, 22), tr("Your bet"), 16, ink, bold=True)
        draw_text(painter, QRectF(20, 246, 630, 24), tr("The longest run in a row of 50 tosses"), 17, palette.muted)

    told = [
        tr("{length}: {count} rows", length=label, count=count) for label, count in zip(labels, counts, strict=False)
    ]
    return Picture(draw, ", ".join([tr("The longest run in a row of 50 tosses"), *told]))


def table_of(choices: str) -> Mapping[str, Counts]:
    """What Classic would have written down."""
    classic = Classic(MIND_READER, seeded(0), None)
    for choice in choices:
        classic.observe(choice, classic.move())
    return classic.table


def notebook(choices: str, guesses: str = "", filling: bool = False) -> Picture:
    """The latest choices above Classic's table of them all. `guesses` were made of the last few."""
    whole, latest = table_of(choices), choices[-PATTERN_LENGTH:]

    def draw(painter: QPainter, time: float) -> None:
        palette, seen = colors(), choices[: round(len(choices) * time)] if filling else choices
        draw_character(painter, QRectF(0, -4, 72, 72), PIP, Mood.WAITING)
        if len(seen) >= PATTERN_LENGTH:
            draw_box(painter, QRectF(444, 1, 164, 46), 23, palette.opponent_soft, palette.opponent, 2)
        for back, side in enumerate(seen[:-14:-1]):
            center = QPointF(586 - back * 40, 24)
            draw_chip(painter, square(center, 34), side)
            if back < len(guesses):
                right = guesses[-1 - back] == side
                draw_mark(painter, center + QPointF(0, 33), Outcome.WIN if right else Outcome.LOSS)
        _draw_slot(painter, square(QPointF(638, 24), 42), next_up=True)
        draw_text(painter, square(QPointF(638, 24), 42), "?", 24, palette.you, bold=True)
        draw_panel(painter, QRectF(0, 70, 670, 208))
        painter.translate(10, 78)
        painter.scale(1.16, 1.16)
        table = whole if seen == choices else table_of(seen)
        draw_tally(painter, QRectF(0, 0, 560, 186), table, seen[-PATTERN_LENGTH:])

    heads, tails = whole.get(latest, Counts())
    told = tr("After {pattern}: heads {heads}, tails {tails}", pattern=coin_letters(latest), heads=heads, tails=tails)
    return Picture(draw, told if choices else tr("An empty table"))


def what_follows(run: str, followers: Sequence[int] = ()) -> Picture:
    """`followers` counts the heads and the tails that came next."""

    def draw(painter: QPainter, time: float) -> None:
        palette, y = colors(), 62 if followers else 136
        for place, side in enumerate(run):
            draw_art(painter, COIN_ART[side], square(QPointF(95 + place * 120, y), 108))
        slot = square(QPointF(95 + len(run) * 120, y), 104)
        _draw_slot(painter, slot, next_up=True)
        draw_text(painter, slot, "?", 56, palette.you, bold=True)
        for line, (side, count) in enumerate(zip(SIDES, followers, strict=False)):
            bar = QRectF(96, 150 + line * 60, 860 * smooth(time) * count / sum(followers), 42)
            draw_chip(painter, square(QPointF(62, bar.center().y()), 42), side)
            draw_box(painter, bar, 9, palette.tails if line else palette.heads)
            label = QRectF(bar.right() + 12, bar.top(), 70, 42)
            draw_text(painter, label, number(count * smooth(time)), 26, palette.text, LEFT, True)

    counted = [f"{side_name(side)} {number(count)}" for side, count in zip(SIDES, followers, strict=False)]
    return Picture(draw, ", ".join([" ".join(coin_letters(run)), *counted]))
