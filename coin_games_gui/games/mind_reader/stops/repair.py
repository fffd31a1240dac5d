"""Repair a fake: turning over a lone coin joins three runs into one."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.mind_reader.cast import CLASSIC
from coin_games_gui.games.mind_reader.lesson.pictures import LONG_RUN, runs_in, spelled
from coin_games_gui.games.mind_reader.stops.habits import other
from coin_games_gui.games.mind_reader.stops.pictures import ACROSS, PITCH
from coin_games_gui.match.spec import Stop
from coin_games_gui.opponents.habitual import made_up_tosses
from coin_games_gui.path.notes import Notes
from coin_games_gui.path.pictures import draw_panel
from coin_games_gui.path.steps import Choice, Picture, Slide, reaction
from coin_games_gui.rules.coin import HEADS
from coin_games_gui.rules.runs import longest_run, run_lengths
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.painting import LEFT, RIGHT, draw_box, draw_chip, draw_text, inset, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

FLIPS, MOST_RUNS = (1, 2, 2, 3, 3), 10
# Without the letters that stand for a side in some language.
_KEYS = "ABDEFGIJKLMNOPQRSUVY"
_ALONE = 70


def _flipped(row: str, places: Sequence[int]) -> str:
    return "".join(other(side) if place in places else side for place, side in enumerate(row))


def _passes(row: str) -> bool:
    return len(run_lengths(row)) <= MOST_RUNS and longest_run(row) >= LONG_RUN


@lru_cache(maxsize=8)
def _deal(seed: float, flips: int) -> tuple[str, Sequence[int]]:
    """A row that needs every flip, and one way to repair it."""
    rng = Random(seed)
    while True:
        row = made_up_tosses(rng, ACROSS)
        if len(run_lengths(row)) == MOST_RUNS + 2 * flips and longest_run(row) < LONG_RUN:
            lone = [place for place in range(1, ACROSS - 1) if row[place - 1] != row[place] != row[place + 1]]
            for places in combinations(lone, flips):
                if _passes(_flipped(row, places)):
                    return row, places


def _column(place: int, top: float) -> QRectF:
    return QRectF(15 + place * PITCH, top + 38, PITCH, 92)


def _picture(row: str, attempts: dict[str, Sequence[int]], keyed: bool = False) -> Picture:
    """The row after each attempt's flips, under that attempt's title. Heads stand higher, so a run is level."""
    rows = {title: _flipped(row, places) for title, places in attempts.items()}

    def draw(painter: QPainter, time: float) -> None:
        palette = colors()
        for top, (title, tosses) in zip((2, 144) if len(rows) > 1 else (_ALONE,), rows.items(), strict=True):
            draw_panel(painter, QRectF(1, top, 668, 134), palette.you if _passes(tosses) else None)
            draw_text(painter, QRectF(18, top + 8, 320, 28), title, 19, palette.text, LEFT, True)
            draw_text(painter, QRectF(340, top + 8, 312, 28), runs_in(tosses), 19, palette.prize, RIGHT, True)
            start = 0
            for length in run_lengths(tosses):
                bar = QRectF(19 + start * PITCH, top + 101, length * PITCH - 8, 5)
                draw_box(painter, bar, 2, palette.prize if length >= LONG_RUN else palette.muted)
                start += length
            for place, side in enumerate(tosses):
                x = _column(place, top).center().x()
                coin = square(QPointF(x, top + (58 if side == HEADS else 80)), 28)
                draw_chip(painter, coin, side)
                if place in attempts[title]:
                    draw_box(painter, inset(coin, -2), 16, None, palette.you, 3)
                elif keyed:
                    draw_text(painter, square(QPointF(x, top + 119), 20), _KEYS[place], 14, palette.muted)

    return Picture(draw, "; ".join(f"{title}, {runs_in(tosses)}, {spelled(tosses)}" for title, tosses in rows.items()))


def repair(notes: Notes) -> Slide:
    flips, mine = FLIPS[notes.number], notes.get("flipped", [])
    row, way = _deal(notes.chance("row").random(), flips)
    if left := flips - len(mine):
        choices = [
            Choice(
                tr("Flip coin {number}", number=place + 1),
                key,
                notes.setter(flipped=[*mine, place]),
                cue=Cue.FLIP,
                spot=_column(place, _ALONE),
            )
            for place, key in enumerate(_KEYS)
            if place not in mine
        ]
        says = tr("I pass a row with 10 runs or fewer, if one of them is at least 5 long. Click a coin to flip it!")
        return Slide(says, _picture(row, {tr("{n} flip left|{n} flips left", "", left): mine}, keyed=True), choices)
    attempts = {tr("Yours"): mine}
    if passed := _passes(_flipped(row, mine)):
        says = tr("Passed! I would take that for a real coin.")
    else:
        attempts[tr("This would pass")] = way
        says = (
            tr("Still too many runs. Flip a lone coin between two runs, and three runs become one.")
            if len(run_lengths(_flipped(row, mine))) > MOST_RUNS
            else tr("Few enough runs, but none is 5 long. Join up the longer ones.")
        )
    return Slide(says, _picture(row, attempts), done=True, points=passed, **reaction(passed))


STOP = Stop(
    "repair-a-fake",
    lambda: tr("Repair a fake"),
    lambda: tr("Pip made up these rows, and he switches too often. Flip a few coins to get them past me."),
    lambda: tr("A real coin makes fewer runs than people do, and longer ones."),
    CLASSIC,
    [repair] * len(FLIPS),
    (3, 4, 5),
    lambda count: tr("Repair {count} of the 5 rows", count=count),
)
