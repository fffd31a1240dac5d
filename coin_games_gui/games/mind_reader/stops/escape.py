"""The player sees Classic's table of counts, and must get through a few rounds without being guessed.

The table has a box for each pattern of four choices, and Classic guesses the side with the bigger count in the current
box. Each choice also decides the next box. A box with equal counts is a trap, which ends the match. A shield lets the
player be guessed once, to steer round a trap.
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import product
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.mind_reader.cast import CLASSIC
from coin_games_gui.games.mind_reader.lesson.pictures import spelled
from coin_games_gui.games.mind_reader.stops.habits import followers, guess_after, other
from coin_games_gui.opponents.classic import PATTERN_LENGTH
from coin_games_gui.opponents.habitual import made_up_tosses
from coin_games_gui.rules.coin import SIDES
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Picture, Slide, reaction, side_choices
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.painting import LEFT, RIGHT, draw_box, draw_chip, draw_text, faded, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, number, tr

# The rounds to get through, the shields, and whether a trap must be seen two boxes ahead.
LEVELS = ((3, 0, False), (4, 1, False), (5, 1, False), (5, 1, True))
PLAYED = 60
_BOXES = ["".join(sides) for sides in product(SIDES, repeat=PATTERN_LENGTH)]


def _ways(row: str, rounds: int, shields: int) -> Iterator[str]:
    """Every sequence of moves that lasts `rounds` rounds, meets no trap, and is guessed at most `shields` times."""
    if shields < 0 or not (guess := guess_after(row)):
        return
    if not rounds:
        yield ""
        return
    for side in SIDES:
        shields_left = shields - 1 if side == guess else shields
        yield from (side + rest for rest in _ways(row + side, rounds - 1, shields_left))


@lru_cache(maxsize=8)
def _deal(seed: float, rounds: int, shields: int, far: bool) -> str:
    """Past choices from which every way through needs both sides and all the shields."""
    rng = Random(seed)
    while True:
        past = row = made_up_tosses(rng, PLAYED)
        while len(row) <= PLAYED + rounds and (guess := guess_after(row)):
            row += other(guess)
        # The number of the move at which a player who always avoids the guess lands in a trap. It is more than `rounds`
        # if they never do.
        trapped = len(row) - PLAYED
        if trapped < 2 or (trapped <= rounds) != bool(shields):
            continue
        ways, dodge = list(_ways(past, rounds, shields)), row[PLAYED:-1]
        if 0 < len(ways) <= 2 and all(len(set(way)) > 1 for way in ways):
            late = any(way.startswith(dodge) for way in ways)
            if not shields or late != far:
                return past


def _picture(row: str, rounds: int, shields: int, playing: bool) -> Picture:
    counts = {box: [followers(box, row).count(side) for side in SIDES] for box in _BOXES}
    now = row[-PATTERN_LENGTH:]
    status = tr("Rounds to go: {count}", count=rounds), tr("Shields: {count}", count=shields)

    def draw(painter: QPainter, time: float) -> None:
        palette = colors()
        draw_text(painter, QRectF(4, 0, 230, 30), status[0], 19, palette.text, LEFT, True)
        draw_text(painter, QRectF(500, 0, 166, 30), status[1], 19, palette.you, RIGHT, True)
        for place, side in enumerate(now):
            draw_chip(painter, square(QPointF(287 + place * 32, 15), 28), side)
        for place, (box, (heads, tails)) in enumerate(counts.items()):
            cell = QRectF(2 + place % 4 * 168, 37 + place // 4 * 61, 162, 56)
            ahead, trap = playing and box.startswith(now[1:]), heads == tails
            fill = palette.opponent_soft if box == now else faded(palette.muted, 0.2) if trap else palette.surface
            edge = palette.opponent if box == now else palette.you if ahead else palette.line
            draw_box(painter, cell, 10, fill, edge, 3 if ahead or box == now else 1, dashed=ahead and box != now)
            name = QRectF(cell.left() + 10, cell.top() + 3, 144, 23)
            draw_text(painter, name, coin_letters(box), 17, palette.text, LEFT, True)
            if ahead:
                draw_text(painter, name, tr("if {side}", side=coin_letters(box[-1])), 16, palette.you, RIGHT, True)
            line = name.translated(0, 26)
            if trap:
                draw_text(painter, line, tr("Trap"), 16, palette.opponent, RIGHT, True)
            for column, (side, count) in enumerate(zip(SIDES, (heads, tails), strict=True)):
                draw_chip(painter, square(QPointF(line.left() + 10 + column * 48, line.center().y()), 21), side)
                draw_text(painter, line.translated(25 + column * 48, 0), number(count), 17, palette.text, LEFT, True)

    told = [
        tr("After {pattern}: heads {heads}, tails {tails}", pattern=coin_letters(box), heads=heads, tails=tails)
        for box, (heads, tails) in counts.items()
    ]
    return Picture(draw, "; ".join([spelled(now), *status, *told]))


def escape(notes: Notes) -> Slide:
    rounds, shields, far = LEVELS[notes.number]
    row, moves, caught = _deal(notes.chance("past").random(), rounds, shields, far), notes.get("moves", ""), False
    for move in moves:
        caught = move == guess_after(row)
        row, rounds, shields = row + move, rounds - 1, shields - 1 if caught else shields
    if shields < 0:
        says = tr(
            "Caught! {side} had the bigger number in the lit box, so that was my guess.", side=coin_letters(row[-1])
        )
        return Slide(says, _picture(row[:-1], rounds + 1, 0, False), done=True, **reaction(False))
    if not guess_after(row):
        says = tr("Trapped: this box is level, so you cannot know my guess. Spend your shield to steer round a trap.")
        return Slide(says, _picture(row, rounds, shields, False), done=True, **reaction(False))
    if not rounds:
        says = tr("You got through! Have you been reading my notes?")
        return Slide(says, _picture(row, rounds, shields, False), done=True, points=1, **reaction(True))
    if caught:
        says = tr("Caught, but your shield took it. From here on, choose the side with the smaller number.")
    elif not shields:
        says = tr("I guess the side with the bigger number in the lit box. Choose the other side!")
    elif far:
        says = tr("This time, dodging at the last moment is too late. Follow the boxes ahead before you choose.")
    else:
        says = tr("Your choice leads to a dashed box, and a trap ends the match. Your shield lets you be caught once.")
    cue = Cue.POINT_OPPONENT if caught else Cue.POINT_YOU if moves else None
    return Slide(says, _picture(row, rounds, shields, True), side_choices(partial(notes.adder, "moves"), None), cue=cue)


STOP = Stop(
    "open-book",
    lambda: tr("The open book"),
    lambda: tr(
        "Oh dear, I have left my table open. Dodge my guesses, and keep out of the level boxes: they are traps!"
    ),
    lambda: tr("Classic guesses the bigger number, so the smaller one always escapes."),
    CLASSIC,
    [escape] * len(LEVELS),
    (2, 3, 4),
    lambda count: tr("Find a way through {count} of 4 tables", count=count),
)
