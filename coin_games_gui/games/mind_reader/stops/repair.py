"""The player flips a few coins in a made-up row of tosses, so that it passes checks for looking random."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.mind_reader.cast import CLASSIC
from coin_games_gui.games.mind_reader.lesson.pictures import LONG_RUN, runs_in, spelled
from coin_games_gui.games.mind_reader.stops.habits import other
from coin_games_gui.games.mind_reader.stops.pictures import ACROSS, PITCH
from coin_games_gui.opponents.habitual import made_up_tosses
from coin_games_gui.rules.coin import HEADS
from coin_games_gui.rules.runs import fair_tosses, longest_run, run_lengths
from coin_games_gui.rules.score import Outcome
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.pictures import draw_panel
from coin_games_gui.slides.slide import Choice, Picture, Slide, reaction
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.marks import draw_mark
from coin_games_gui.ui.drawing.painting import LEFT, RIGHT, draw_box, draw_chip, draw_text, inset, square
from coin_games_gui.ui.keys import BACKSPACE, ENTER
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, tr

UNDOS = 5
# A key for each coin. Letters that stand for heads or tails in some language are left out.
_KEYS = "ABDEFGIJKLMNOPQRSUVY"


class Demand(NamedTuple):
    words: Callable[[], str]
    measure: Callable[[str], int]
    allowed: range

    def met_by(self, row: str) -> bool:
        return self.measure(row) in self.allowed


class Fake(NamedTuple):
    """One problem: the row starts with `runs` runs, and at most `most_ways` sets of `flips` flips repair it."""

    says: Callable[[], str]
    runs: int
    flips: int
    most_ways: int
    demands: Sequence[Demand]


def _runs(row: str) -> int:
    return len(run_lengths(row))


_FEW = Demand(lambda: tr("Runs: 10 or fewer"), _runs, range(11))
_MANY = Demand(lambda: tr("Runs: 10 or more"), _runs, range(10, ACROSS + 1))
_LONG = Demand(lambda: tr("Longest run: 7 or more"), longest_run, range(7, ACROSS + 1))
_EVEN = Demand(lambda: tr("Heads: exactly 10"), lambda row: row.count(HEADS), range(10, 11))
FAKES = (
    Fake(lambda: tr("This row switches too often. Click a coin to flip it, then hand the row in."), 12, 1, 5, [_FEW]),
    Fake(lambda: tr("This one has no long run. Flipping lone coins will not be enough!"), 11, 2, 4, [_LONG]),
    Fake(
        lambda: tr("Here Pip overdid it: too few runs. Break some up, but keep a long one."), 6, 2, 18, [_MANY, _LONG]
    ),
    Fake(lambda: tr("Too many runs, and lopsided too. Mind which side you flip."), 14, 2, 10, [_FEW, _EVEN]),
    Fake(lambda: tr("The last row must pass three checks at once."), 12, 2, 6, [_FEW, _LONG, _EVEN]),
)


def _flipped(row: str, places: Sequence[int]) -> str:
    for place in places:
        row = row[:place] + other(row[place]) + row[place + 1 :]
    return row


def _passes(row: str, fake: Fake) -> bool:
    return all(demand.met_by(row) for demand in reversed(fake.demands))


@lru_cache(maxsize=8)
def _deal(seed: float, level: int) -> tuple[str, Sequence[int]]:
    """A row, and one way to repair it with all the flips."""
    rng, fake = Random(seed), FAKES[level]
    while True:
        row = (fair_tosses if _MANY in fake.demands else made_up_tosses)(rng, ACROSS)
        if _runs(row) != fake.runs or _EVEN.met_by(row) or (_MANY in fake.demands) != _LONG.met_by(row):
            continue
        if _EVEN in fake.demands and (row.count(HEADS) + fake.flips) % 2:
            continue
        ways = [way for way in combinations(range(ACROSS), fake.flips) if _passes(_flipped(row, way), fake)]
        lone = {
            place for place in range(ACROSS) if row[place] not in row[place - 1 : place] + row[place + 1 : place + 2]
        }
        if 0 < len(ways) <= fake.most_ways and not (fake.demands == [_LONG] and any(map(lone.intersection, ways))):
            return row, ways[0]


def _column(place: int, top: float) -> QRectF:
    return QRectF(15 + place * PITCH, top + 38, PITCH, 92)


def _picture(row: str, attempts: dict[str, Sequence[int]], demands: Sequence[Demand] = ()) -> Picture:
    """Draw the row after each attempt's flips, or one attempt above its checks. Heads are drawn higher than tails."""
    rows = {title: _flipped(row, places) for title, places in attempts.items()}
    checks = [(each.words(), each.measure(tosses), each.met_by(tosses)) for each in demands for tosses in rows.values()]

    def draw(painter: QPainter, time: float) -> None:
        palette = colors()
        for top, (title, tosses) in zip((2, 144), rows.items(), strict=False):
            draw_panel(painter, QRectF(1, top, 668, 134))
            draw_text(painter, QRectF(18, top + 8, 320, 28), title, 19, palette.text, LEFT, True)
            if not checks:
                draw_text(painter, QRectF(340, top + 8, 312, 28), runs_in(tosses), 19, palette.prize, RIGHT, True)
            start = 0
            for length in run_lengths(tosses):
                bar = QRectF(19 + start * PITCH, top + 113, length * PITCH - 8, 6)
                draw_box(painter, bar, 2, palette.prize if length >= LONG_RUN else palette.muted)
                start += length
            for place, side in enumerate(tosses):
                coin = square(QPointF(_column(place, top).center().x(), top + (60 if side == HEADS else 88)), 30)
                draw_chip(painter, coin, side)
                if place in attempts[title]:
                    draw_box(painter, inset(coin, -2), 17, None, palette.you, 3)
        for place, (words, value, met) in enumerate(checks):
            width = 676 / len(checks)
            card = QRectF(2 + place * width, 146, width - 10, 130)
            draw_panel(painter, card, palette.you if met else None)
            draw_text(painter, card.adjusted(8, 10, -8, -90), words, 17, palette.text, bold=True)
            ink = palette.you if met else palette.opponent
            draw_text(painter, card.adjusted(0, 42, 0, -14), number(value), 52, ink, bold=True)
            draw_mark(painter, card.center() + QPointF(58, 14), Outcome.WIN if met else Outcome.LOSS)

    told = [f"{title}, {runs_in(tosses)}, {spelled(tosses)}" for title, tosses in rows.items()]
    return Picture(draw, "; ".join([*told, *(f"{words} ({value})" for words, value, _ in checks)]))


def repair(notes: Notes) -> Slide:
    fake, mine, undone = FAKES[notes.number], notes.get("flipped", []), notes.get("undone", 0)
    row, way = _deal(notes.chance("row").random(), notes.number)
    if "handed_in" not in notes:
        left = fake.flips - len(mine)
        choices = [
            Choice(
                tr("Flip coin {number}", number=place + 1),
                key,
                notes.setter(flipped=[*mine, place]),
                cue=Cue.FLIP,
                spot=_column(place, 2),
            )
            for place, key in enumerate(_KEYS)
            if left and place not in mine
        ]
        if not left:
            choices.append(Choice(tr("Hand it in"), ENTER, notes.setter(handed_in=True)))
        if mine and undone < UNDOS:
            undo = notes.setter(flipped=mine[:-1], undone=undone + 1)
            choices.append(Choice(tr("Undo ({count} left)", count=UNDOS - undone), BACKSPACE, undo))
        title = tr("{n} flips left", "", left)
        return Slide(fake.says(), _picture(row, {title: mine}, fake.demands), choices)
    if failed := [demand for demand in fake.demands if not demand.met_by(_flipped(row, mine))]:
        says = tr("Your row fails the check “{check}”. Compare it with the one below.", check=failed[0].words())
        picture = _picture(row, {tr("Yours"): mine, tr("This would pass"): way})
        return Slide(says, picture, done=True, **reaction(False))
    says = tr("Passed! I would take that for a real coin.")
    return Slide(says, _picture(row, {tr("Yours"): mine}, fake.demands), done=True, points=1, **reaction(True))


STOP = Stop(
    "repair-a-fake",
    lambda: tr("Repair a fake"),
    lambda: tr("Pip made up these rows, and each is wrong in its own way. Flip a few coins to get them past me."),
    lambda: tr("A real coin makes fewer runs than people do, and longer ones."),
    CLASSIC,
    [repair] * len(FAKES),
    (3, 4, 5),
    lambda count: tr("Repair {count} of the 5 rows", count=count),
)
