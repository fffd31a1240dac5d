"""The player decides each toss, and must make all of their patterns within par, and neither rival's."""

from functools import lru_cache, partial
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.penney.cast import HUSTLER, PENNY
from coin_games_gui.games.penney.drawing import centered, coin_box, draw_plate, pattern_box
from coin_games_gui.rules.penney.game import all_sequences, matched
from coin_games_gui.rules.routes import shortest_routes
from coin_games_gui.rules.runs import fair_tosses
from coin_games_gui.slides.pictures import draw_coin_row
from coin_games_gui.slides.slide import Picture, Retry, Slide, reaction, side_choices
from coin_games_gui.slides.stop_model import Solving
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.characters import Mood, draw_character
from coin_games_gui.ui.drawing.painting import LEFT, draw_chip, draw_line, draw_text, draw_tick, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, tr

# For each puzzle: how many patterns the player has, how long all the patterns are, and par.
_PUZZLES = ((1, 4, 6), (2, 4, 8), (3, 4, 9), (3, 5, 11))
_OPENING = 3
_PITCH = 36
_State = tuple[str, frozenset[str]]


class Steering(NamedTuple):
    """The tosses begin with `opening`, and `route` is the only shortest way on from there."""

    yours: list[str]
    rivals: list[str]
    opening: str
    route: str


def _routes(yours: list[str], rivals: list[str], opening: str, most: int) -> list[str]:
    def after(state: _State, side: str) -> _State | None:
        latest = (state[0] + side)[-len(yours[0]) :]
        return None if latest in rivals else (latest, state[1] - {latest})

    return shortest_routes((opening, frozenset(yours)), after, lambda state: not state[1], most)


@lru_cache(maxsize=4)
def _deal(seed: str, count: int, length: int, par: int) -> Steering:
    """A puzzle that the rivals make longer."""
    rng, patterns = Random(seed), all_sequences(length)
    while True:
        dealt, opening = rng.sample(patterns, count + 2), fair_tosses(rng, _OPENING)
        yours, rivals = dealt[2:], dealt[:2]
        routes = _routes(yours, rivals, opening, par)
        if [len(route) for route in routes] == [par] and _routes(yours, [], opening, par - 1):
            return Steering(yours, rivals, opening, routes[0])


def _draw_progress(painter: QPainter, center: QPointF, pattern: str, tosses: str, seat: int) -> None:
    """The coins that the latest tosses have already made are underlined."""
    made = len(pattern) if pattern in tosses else matched(pattern, tosses)
    plate = pattern_box(center, len(pattern), _PITCH)
    draw_plate(painter, plate, seat)
    for place, side in enumerate(pattern):
        box = coin_box(center, len(pattern), _PITCH, place)
        draw_chip(painter, box, side)
        if place < made and pattern not in tosses:
            under = QPointF(box.center().x(), plate.bottom() + 7)
            draw_line(painter, under - QPointF(13, 0), under + QPointF(13, 0), colors().of_seat(seat), 5)
    if pattern in tosses and not seat:
        draw_tick(painter, QPointF(center.x(), plate.bottom() + 11), 20, colors().you)


def _draw(puzzle: Steering, tosses: str, budget: str, painter: QPainter, time: float) -> None:
    palette, places, length = colors(), _OPENING + len(puzzle.route), len(puzzle.yours[0])
    draw_text(painter, QRectF(0, 12, 66, 30), tr("Make"), 19, palette.you, LEFT, True)
    draw_text(painter, QRectF(0, 92, 66, 30), tr("Dodge"), 19, palette.opponent, LEFT, True)
    for place, pattern in enumerate(puzzle.yours):
        _draw_progress(painter, QPointF(370 + (place - (len(puzzle.yours) - 1) / 2) * 200, 27), pattern, tosses, 0)
    for x, face_x, pattern, rival in zip((270, 470), (140, 600), puzzle.rivals, (PENNY, HUSTLER), strict=True):
        _draw_progress(painter, QPointF(x, 107), pattern, tosses, 1)
        draw_character(
            painter, square(QPointF(face_x, 107), 62), rival, Mood.SMUG if pattern in tosses else Mood.WAITING
        )
    pitch = min(58, 660 / places)
    first = QPointF(335 - pitch * (places - 1) / 2, 214)
    draw_text(painter, QRectF(first.x() - pitch / 2, 154, 400, 26), budget, 19, palette.text, LEFT, True)
    for order, pattern in enumerate([*puzzle.yours, *puzzle.rivals]):
        if pattern in tosses:
            middle = first + QPointF((tosses.index(pattern) + (length - 1) / 2) * pitch, 0)
            if pattern in puzzle.rivals:
                draw_plate(painter, centered(middle, length * pitch + 6, pitch + 8), 1)
            else:
                middle, reach = middle + QPointF(0, pitch / 2 + 9 + order * 9), QPointF(length * pitch / 2 - 7, 0)
                draw_line(painter, middle - reach, middle + reach, palette.you, 5)
    draw_coin_row(painter, first, pitch, tosses, places)


def _advice(number: int) -> str:
    return (
        tr("You decide every toss. Make your pattern before the tosses run out, without making Penny’s or mine."),
        tr("Now make two patterns, in either order. One may begin before the other has ended."),
        tr("Three patterns, and no toss to spare. Which of them can share their coins?"),
        tr("Five coins each. Look at how our patterns end: which toss must never come just before yours?"),
    )[number]


def steer(solving: Solving) -> Slide:
    puzzle, moves = _deal(solving.seed, *_PUZZLES[solving.number]), solving.moves
    tosses, left = puzzle.opening + moves, len(puzzle.route) - len(moves)
    budget = tr("Tosses left: {count}", count=left)
    facts = {"yours": ", ".join(puzzle.yours), "rivals": ", ".join(puzzle.rivals), "tosses": " ".join(tosses)}
    spoken = tr(
        "Make {yours}. Dodge {rivals}. The tosses: {tosses}.",
        **{name: coin_letters(sides) for name, sides in facts.items()},
    )
    picture = Picture(partial(_draw, puzzle, tosses, budget), f"{spoken} {budget}")
    if rival := next((each for each in puzzle.rivals if each in tosses), ""):
        says = tr(
            "That made {pattern}, so the race is ours. Undo, and find a way round it.", pattern=coin_letters(rival)
        )
        return Slide(says, picture, retry=Retry.SAME, **reaction(False))
    if all(each in tosses for each in puzzle.yours):
        says = (
            tr("Right past us both! Nobody could do that in fewer than {count} tosses.", count=len(moves)),
            tr("Both of them, under our very noses."),
            tr("Three patterns in {count} tosses! You made those coins work twice.", count=len(moves)),
            tr("I had every door watched, and you still slipped through."),
        )[solving.number]
        return Slide(says, picture, done=True, **reaction(True))
    if not left:
        wrong = next(place for place, side in enumerate(moves) if side != puzzle.route[place])
        says = tr("Out of tosses! The shortest way parts from yours at your toss {number}.", number=wrong + 1)
        return Slide(says, picture, retry=Retry.SAME, **reaction(False))
    made = any(each in tosses and each not in tosses[:-1] for each in puzzle.yours)
    return Slide(
        _advice(solving.number), picture, side_choices(solving.move, Cue.LAND), cue=Cue.POINT_YOU if made else None
    )


STOP = Stop(
    "be-the-coin",
    lambda: tr("Be the coin"),
    lambda: tr("Patterns share their coins: the end of one is a head start for the next."),
    HUSTLER,
    steer,
    (2, 1, 1),
)
