"""Patterns that are equally likely are not equally quick to come."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.penney.cast import PENNY
from coin_games_gui.games.penney.drawing import UNKNOWN, coin_box, draw_pattern
from coin_games_gui.match.spec import Stop
from coin_games_gui.path.notes import Notes
from coin_games_gui.path.pictures import draw_panel
from coin_games_gui.path.steps import Choice, Picture, Slide, reaction
from coin_games_gui.rules.penney.game import all_sequences, matched
from coin_games_gui.rules.penney.odds import expected_tosses
from coin_games_gui.ui.painting import LEFT, draw_box, draw_line, draw_text, faded, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, number, tr

_LENGTHS, _LANES, _PITCH = (3, 3, 4, 4, 5), 3, 38


def overlap(pattern: str) -> int:
    """How many coins at its end could begin it again."""
    return matched(pattern, pattern[1:])


def _rank(notes: Notes) -> Slide:
    length, rng = _LENGTHS[notes.number], notes.chance("lanes")
    sizes = rng.sample(range(length), _LANES)
    lanes = [rng.choice([each for each in all_sequences(length) if overlap(each) == size]) for size in sizes]
    order = notes.get("order", [])
    if len(order) < _LANES - 1:
        choices = [
            Choice(coin_letters(each), str(lane + 1), notes.setter(order=[*order, each]), spot=_lane(lane))
            for lane, each in enumerate(lanes)
            if each not in order
        ]
        first = tr("Each pattern gets a coin of its own. Pick the one that comes soonest, on average.")
        says = tr("And which of the other two comes sooner?") if order else first
        spoken = ", ".join(f"{lane} {coin_letters(each)}" for lane, each in enumerate(lanes, 1))
        return Slide(says, Picture(partial(_draw, lanes, order, False), spoken), choices)
    order = [*order, *(each for each in lanes if each not in order)]
    right, slowest = order == sorted(lanes, key=expected_tosses), coin_letters(max(lanes, key=expected_tosses))
    says = (
        tr("Just the right order! {pattern} overlaps itself most, so it takes longest.", pattern=slowest)
        if right
        else tr("Not that order. See how much of each ending is also its beginning: more means a longer wait.")
    )
    picture = Picture(partial(_draw, lanes, order, True), " ".join(map(_wait_in_words, order)))
    return Slide(says, picture, suspense_ms=1400, done=True, points=right, **reaction(right))


def _wait_in_words(pattern: str) -> str:
    wait = round(expected_tosses(pattern))
    return tr("{pattern} takes {wait} tosses on average.", pattern=coin_letters(pattern), wait=wait)


def _lane(lane: int) -> QRectF:
    return QRectF(2, 4 + lane * 92, 666, 84)


def _draw(lanes: list[str], order: list[str], timed: bool, painter: QPainter, time: float) -> None:
    palette, longest = colors(), float(max(map(expected_tosses, lanes)))
    for lane, pattern in enumerate(lanes):
        y, size = _lane(lane).center().y(), len(pattern)
        center, track, key = QPointF(152, y), QRectF(268, y + 2, 300, 24), square(QPointF(28, y), 24)
        draw_panel(painter, _lane(lane))
        draw_pattern(painter, center, pattern, _PITCH, 0 if pattern in order else None)
        if pattern in order:
            place = (tr("1st"), tr("2nd"), tr("3rd"))[order.index(pattern)]
            draw_text(painter, QRectF(590, y - 22, 70, 44), place, 30, palette.you, bold=True)
        else:
            draw_box(painter, key, 5, None, palette.line, 1)
            draw_text(painter, key, number(lane + 1), 15, palette.muted, bold=True)
        if not timed:
            draw_box(painter, track.translated(0, -14), 8, faded(palette.muted, 0.12))
            draw_text(painter, track.translated(0, -14), UNKNOWN, 18, palette.muted, bold=True)
            continue
        wait = float(expected_tosses(pattern))
        draw_box(painter, track, 8, faded(palette.muted, 0.12))
        track.setWidth(track.width() * min(time, wait / longest))
        draw_box(painter, track, 8, palette.prize)
        if time >= wait / longest:
            draw_text(painter, QRectF(268, y - 30, 330, 28), _wait_in_words(pattern), 17, palette.text, LEFT, True)
        if shared := overlap(pattern):
            for first, drop in ((0, -31), (size - shared, 31)):
                left, right = (coin_box(center, size, _PITCH, place) for place in (first, first + shared - 1))
                draw_line(painter, QPointF(left.left(), y + drop), QPointF(right.right(), y + drop), palette.prize, 4)


STOP = Stop(
    "long-wait",
    lambda: tr("The long wait"),
    lambda: tr("A pattern that ends the way it begins comes in bunches, with long gaps between. Can you spot it?"),
    lambda: tr("The more a pattern overlaps itself, the longer you wait for it."),
    PENNY,
    [_rank] * len(_LENGTHS),
    (3, 4, 5),
    lambda count: tr("Put {count} of {all} line-ups in the right order", count=count, all=len(_LENGTHS)),
)
