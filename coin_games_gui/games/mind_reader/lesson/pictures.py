"""The pictures of "You can't be random"."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.duel.pip import PIP
from coin_games_gui.games.mind_reader.insights import draw_tally
from coin_games_gui.opponents.classic import PATTERN_LENGTH, Classic, Counts
from coin_games_gui.rules.coin import HEADS, SIDES
from coin_games_gui.rules.duel import MIND_READER
from coin_games_gui.rules.randomness import seeded
from coin_games_gui.rules.runs import longest_run, run_lengths
from coin_games_gui.rules.score import Outcome
from coin_games_gui.slides.pictures import draw_panel, draw_slot
from coin_games_gui.slides.slide import PICTURE, Picture
from coin_games_gui.ui.drawing.art import COIN_ART, draw_art
from coin_games_gui.ui.drawing.characters import Mood, draw_character
from coin_games_gui.ui.drawing.marks import draw_mark
from coin_games_gui.ui.drawing.painting import LEFT, RIGHT, draw_box, draw_chip, draw_text, faded, inset, square
from coin_games_gui.ui.motion import smooth
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, number, side_name, tr

TOSSES, LONG_RUN = 50, 5
RUNS_CHARTED = range(2, 11)
ROW_BOXES = (QRectF(0, 4, 670, 130), QRectF(0, 146, 670, 130))
_PITCH = 13


class Row(NamedTuple):
    """A `falling` row appears toss by toss. A `stamp` is a label over it, such as "The fake"."""

    title: str
    tosses: str
    falling: bool = False
    stamp: str = ""


def making_up(tosses: str) -> Picture:
    def draw(painter: QPainter, time: float) -> None:
        for place in range(TOSSES):
            box = square(QPointF(83 + place % 10 * 56, 30 + place // 10 * 55), 48)
            if place < len(tosses):
                draw_chip(painter, box, tosses[place])
            else:
                draw_slot(painter, box, place == len(tosses))

    return Picture(draw, tr("{count} of {total} made up", count=len(tosses), total=TOSSES))


def runs_in(tosses: str) -> str:
    return tr("{n} runs, longest {longest}", "", len(run_lengths(tosses)), longest=longest_run(tosses))


def _toss_box(panel: QRectF, place: int, side: str) -> QRectF:
    """Heads stand higher than tails, so that a run is a level stretch even where the letters are small."""
    return QRectF(panel.left() + 10 + place * _PITCH, panel.top() + (48 if side == HEADS else 66), _PITCH, 36)


def _draw_toss(painter: QPainter, box: QRectF, side: str) -> None:
    draw_box(painter, inset(box, 0.5), 4, colors().heads if side == HEADS else colors().tails)
    draw_text(painter, box, coin_letters(side), 14, colors().ink, bold=True)


def _draw_runs(painter: QPainter, panel: QRectF, tosses: str, share: float) -> None:
    """A bar under each run, and a band around the longest."""
    start, longest = 0, longest_run(tosses)
    for length in run_lengths(tosses):
        if start + length <= share * TOSSES:
            band = _toss_box(panel, start, tosses[start]).adjusted(0, 0, (length - 1) * _PITCH, 0)
            stands_out = length == longest > 1
            if stands_out:
                draw_box(painter, band.adjusted(-1, -5, 1, 5), 6, faded(colors().prize, 0.3), colors().prize, 2)
            bar = QRectF(band.left() + 2, panel.top() + 113, band.width() - 4, 5)
            draw_box(painter, bar, 2, colors().prize if stands_out else colors().muted)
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
            if runs:
                _draw_runs(painter, panel, row.tosses, time)
            if runs and time == 1:
                draw_text(painter, heading.adjusted(400, 0, 0, 0), runs_in(row.tosses), 18, palette.prize, RIGHT, True)
            fallen = len(row.tosses) * (time if row.falling else 1)
            for place in range(TOSSES):
                if place < fallen:
                    _draw_toss(painter, _toss_box(panel, place, row.tosses[place]), row.tosses[place])
                else:
                    slot = inset(_toss_box(panel, place, HEADS), 1).translated(0, 9)
                    draw_box(painter, slot, 4, faded(palette.muted, 0.2))

    def spoken(row: Row) -> str:
        detail = runs_in(row.tosses) if runs else " ".join(coin_letters(row.tosses))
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
    """Classic's table of counts after it has seen these choices."""
    classic = Classic(MIND_READER, seeded(0), None)
    for choice in choices:
        classic.observe(choice, classic.move())
    return classic.table


def lit_counts(choices: str) -> Counts:
    return table_of(choices).get(choices[-PATTERN_LENGTH:], Counts())


def _draw_lit_box(painter: QPainter, latest: str, counts: Counts) -> None:
    palette = colors()
    draw_box(painter, QRectF(60, 84, 550, 180), 16, palette.opponent_soft, palette.opponent, 3)
    draw_text(painter, QRectF(80, 84, 190, 180), coin_letters(latest), 52, palette.text, bold=True)
    for line, (side, count) in enumerate(zip(SIDES, counts, strict=True)):
        bar = QRectF(360, 116 + line * 76, max(4, 160 * count / max(1, *counts)), 40)
        draw_chip(painter, square(QPointF(320, bar.center().y()), 56), side)
        draw_box(painter, bar, 8, palette.tails if line else palette.heads, palette.muted, 1)
        draw_text(painter, QRectF(bar.right() + 12, bar.top(), 64, 40), number(count), 36, palette.text, LEFT, True)


def _draw_latest(painter: QPainter, choices: str, marks: Sequence[bool], pick: str, escaped: bool) -> None:
    """The latest choices, with `marks` (True for a tick) under the last few. Then the player's `pick`, or "?"."""
    for back, side in enumerate(choices[:-14:-1]):
        center = QPointF(586 - back * 40, 24)
        draw_chip(painter, square(center, 34), side)
        if back < len(marks):
            draw_mark(painter, center + QPointF(0, 33), Outcome.WIN if marks[-1 - back] else Outcome.LOSS)
    slot = square(QPointF(638, 24), 42)
    if pick:
        draw_chip(painter, slot, pick)
        draw_mark(painter, slot.center() + QPointF(0, 33), Outcome.WIN if escaped else Outcome.LOSS)
    else:
        draw_slot(painter, slot, next_up=True)
        draw_text(painter, slot, "?", 24, colors().you, bold=True)


def spelled(choices: str) -> str:
    return tr("Choices: {choices}", choices=" ".join(coin_letters(choices)))


def classic_table(
    choices: str,
    marks: Sequence[bool] = (),
    filling: bool = False,
    close_up: bool = False,
    lit: bool = True,
    pick: str = "",
    escaped: bool = True,
) -> Picture:
    """The latest choices above Classic's table, or a `close_up` of its lit box."""
    whole, latest = table_of(choices), choices[-PATTERN_LENGTH:]

    def draw(painter: QPainter, time: float) -> None:
        palette, seen = colors(), choices[: round(len(choices) * time)] if filling else choices
        draw_character(painter, QRectF(0, -4, 72, 72), PIP, Mood.WAITING)
        if len(seen) >= PATTERN_LENGTH:
            draw_box(painter, QRectF(444, 1, 164, 46), 23, palette.opponent_soft, palette.opponent, 2)
        _draw_latest(painter, seen, marks, pick, escaped)
        if close_up:
            _draw_lit_box(painter, latest, whole.get(latest, Counts()))
            return
        draw_panel(painter, QRectF(0, 70, 670, 208))
        painter.translate(10, 78)
        painter.scale(1.16, 1.16)
        table = whole if seen == choices else table_of(seen)
        draw_tally(painter, QRectF(0, 0, 560, 186), table, seen[-PATTERN_LENGTH:] if lit else "")

    def told(pattern: str) -> str:
        heads, tails = whole.get(pattern, Counts())
        return tr(
            "After {pattern}: heads {heads}, tails {tails}", pattern=coin_letters(pattern), heads=heads, tails=tails
        )

    if not choices:
        return Picture(draw, tr("An empty table"))
    return Picture(draw, told(latest) if lit else "; ".join([spelled(latest), *map(told, sorted(whole))]))


def what_follows(run: str, followers: Sequence[int] = ()) -> Picture:
    """`followers` counts the heads and the tails that came next."""

    def draw(painter: QPainter, time: float) -> None:
        palette, y = colors(), 62 if followers else 136
        for place, side in enumerate(run):
            draw_art(painter, COIN_ART[side], square(QPointF(95 + place * 120, y), 108))
        slot = square(QPointF(95 + len(run) * 120, y), 104)
        draw_slot(painter, slot, next_up=True)
        draw_text(painter, slot, "?", 56, palette.you, bold=True)
        for line, (side, count) in enumerate(zip(SIDES, followers, strict=False)):
            bar = QRectF(96, 150 + line * 60, 860 * smooth(time) * count / sum(followers), 42)
            draw_chip(painter, square(QPointF(62, bar.center().y()), 42), side)
            draw_box(painter, bar, 9, palette.tails if line else palette.heads)
            label = QRectF(bar.right() + 12, bar.top(), 70, 42)
            draw_text(painter, label, number(count * smooth(time)), 26, palette.text, LEFT, True)

    counted = [f"{side_name(side)} {number(count)}" for side, count in zip(SIDES, followers, strict=False)]
    return Picture(draw, ", ".join([" ".join(coin_letters(run)), *counted]))
