"""The player must blow every lamp's fuse in a limited number of moves.

Each lamp watches what is chosen after one pattern, its cue. The same choice twice running lights it, and the other
choice then blows its fuse. An unlit lamp makes no guess, so nothing depends on luck.
"""

from functools import cache, partial
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.mind_reader.cast import SHANNON
from coin_games_gui.games.mind_reader.lesson.pictures import draw_slot, spelled
from coin_games_gui.rules.coin import SIDES
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.pictures import draw_panel
from coin_games_gui.slides.slide import Picture, Slide, reaction, side_choices
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.characters import Mood
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_chip, draw_text, faded, inset, square, text_width
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, side_name, tr

PUZZLES, SPARE_MOVES, _PAUSE_MS = 4, 1, 700
_BLOWN = "blown"
# For each lamp: its cue, and either the last two choices that followed the cue or _BLOWN.
Lamps = tuple[tuple[str, str], ...]


def _is_lit(taught: str) -> bool:
    return len(taught) == 2 and taught[0] == taught[1]


def _lamps_after(lamps: Lamps, row: str, move: str) -> Lamps:
    def learn(taught: str) -> str:
        return _BLOWN if taught == _BLOWN or (_is_lit(taught) and move not in taught) else taught[-1:] + move

    return tuple((cue, learn(taught) if row.endswith(cue) else taught) for cue, taught in lamps)


def _fuses_left(lamps: Lamps) -> int:
    return sum(taught != _BLOWN for _, taught in lamps)


@cache
def _shortest_way(lamps: Lamps, start: str) -> str:
    ways = {(lamps, start): ""}
    while all(_fuses_left(now) for now, _ in ways):
        ways = {
            (_lamps_after(now, row, side), row[1:] + side): way + side
            for (now, row), way in ways.items()
            for side in SIDES
        }
    return next(way for (now, _), way in ways.items() if not _fuses_left(now))


def _deal(rng: Random, puzzle: int) -> list[str]:
    """The patterns that the lamps watch. The row starts with one of them."""
    switches = ["HT", "TH"]
    return [[rng.choice(SIDES)], [rng.choice(switches)], switches, [rng.choice(("HH", "TT")), *switches]][puzzle]


def _state(taught: str) -> str:
    if taught == _BLOWN:
        return tr("Fuse blown!")
    return tr("Expects: {side}", side=side_name(taught[0])) if _is_lit(taught) else tr("Still learning")


def _draw_cue(painter: QPainter, center: QPointF, cue: str) -> None:
    word = tr("After", "followed by coins")
    width = text_width(word, 21, True) + 10
    left = center.x() - (width + 36 * len(cue)) / 2
    draw_text(painter, QRectF(left, center.y() - 15, width, 30), word, 21, colors().text, LEFT, True)
    for place, side in enumerate(cue):
        draw_chip(painter, square(QPointF(left + width + 18 + 36 * place, center.y()), 34), side)


def _draw_bulb(painter: QPainter, bulb: QRectF, taught: str, glow: float) -> None:
    palette, lit = colors(), _is_lit(taught)
    if lit:
        draw_box(painter, inset(bulb, -glow), 50, faded(palette.heads, 0.35))
    draw_box(painter, QRectF(bulb.center().x() - 13, bulb.bottom() - 4, 26, 19), 5, palette.muted)
    draw_box(painter, bulb, 31, palette.heads if lit else palette.line, palette.prize if lit else palette.muted, 2)
    for place in range(2):
        slot = square(bulb.center() + QPointF(72 + place * 44, 0), 40)
        if place < len(taught):
            draw_chip(painter, slot, taught[place])
        else:
            draw_slot(painter, slot)


def _draw_lamp(painter: QPainter, box: QRectF, cue: str, taught: str, watching: bool, time: float) -> None:
    palette, lit, blown = colors(), _is_lit(taught), taught == _BLOWN
    draw_panel(painter, box, palette.you if blown else palette.opponent if watching else None)
    _draw_cue(painter, QPointF(box.center().x(), box.top() + 26), cue)
    if blown:
        draw_art(painter, "blown-fuse", square(box.center() + QPointF(0, 4), 150))
    else:
        _draw_bulb(painter, square(box.center() - QPointF(50, -2), 62), taught, 12 * time if watching else 5)
    ink = palette.you if blown else palette.prize if lit else palette.muted
    draw_text(
        painter, QRectF(box.left() + 6, box.bottom() - 40, box.width() - 12, 30), _state(taught), 19, ink, bold=True
    )


def _picture(lamps: Lamps, row: str, moves_left: int) -> Picture:
    budget = tr("Moves left: {count}", count=moves_left)

    def draw(painter: QPainter, time: float) -> None:
        palette, places = colors(), len(row) + moves_left
        pitch = min(52, 660 / places)
        draw_text(painter, QRectF(6, 0, 400, 28), budget, 20, palette.text, LEFT, True)
        for place in range(places):
            slot = square(QPointF(5 + (place + 0.5) * pitch, 60), pitch - 5)
            if place < len(row):
                draw_chip(painter, slot, row[place])
            else:
                draw_slot(painter, slot, place == len(row))
        for place, (cue, taught) in enumerate(lamps):
            box = QRectF(339 + (place - len(lamps) / 2) * 222, 98, 214, 178)
            _draw_lamp(painter, box, cue, taught, row.endswith(cue), time)

    told = [
        tr("After {pattern}", pattern=coin_letters(cue))
        + f" [{coin_letters('' if taught == _BLOWN else taught)}] "
        + _state(taught)
        for cue, taught in lamps
    ]
    return Picture(draw, "; ".join([spelled(row), budget, *told]))


def _advice(puzzle: int, cue: str) -> str:
    return (
        tr(
            "This lamp learns what you choose after {side}. A choice made twice lights it; a surprise blows its fuse!",
            side=coin_letters(cue),
        ),
        tr(
            "This lamp watches only when the row ends in {pattern}. How will you keep getting back there?",
            pattern=coin_letters(cue),
        ),
        tr("Two lamps watch after a switch, and the framed one is watching now. Can you teach both at once?"),
        tr("Three fuses, and only one move to spare. Plan your way from lamp to lamp."),
    )[puzzle]


def _defeat_line(puzzle: int) -> str:
    return (
        tr("Bzzt! I trusted that habit, and you made it up!"),
        tr("Bzzt! You kept coming back, just to set me up."),
        tr("Bzzt, bzzt! You were fooling both lamps at once."),
        tr("Three fuses gone: does not compute!"),
    )[puzzle]


def betray(notes: Notes) -> Slide:
    rng, moves = notes.chance("lamps"), notes.get("moves", "")
    cues = _deal(rng, notes.number)
    before = lamps = tuple((cue, "") for cue in cues)
    row = rng.choice(cues)
    way = _shortest_way(lamps, row)
    moves_left = len(way) + SPARE_MOVES - len(moves)
    for move in moves:
        before, lamps, row = lamps, _lamps_after(lamps, row, move), row + move
    picture, choices = _picture(lamps, row, moves_left), side_choices(partial(notes.adder, "moves"), None)
    if not _fuses_left(lamps):
        return Slide(_defeat_line(notes.number), picture, done=True, points=1, **reaction(True))
    if not moves_left:
        says = tr("Out of moves! From the start, {way} would have done it.", way=" ".join(coin_letters(way)))
        return Slide(says, picture, done=True, **reaction(False))
    if _is_lit(taught := dict(lamps).get(row[-len(cues[0]) :], "")):
        says = tr("Lamp lit: I expect {side}. I have you all worked out!", side=coin_letters(taught[0]))
        return Slide(says, picture, choices, Mood.SMUG, Cue.CLUNK, _PAUSE_MS)
    if _fuses_left(lamps) < _fuses_left(before):
        return Slide(tr("Bzzt! Fuses to go: {count}.", count=_fuses_left(lamps)), picture, choices, **reaction(True))
    if not moves:
        return Slide(_advice(notes.number, cues[0]), picture, choices)
    now = coin_letters(row[-len(cues[0]) :])
    if taught == _BLOWN or not row.endswith(tuple(cues)):
        says = tr("No lamp is watching after {pattern}, so your next choice teaches nothing.", pattern=now)
    elif taught:
        says = tr(
            "Last time you chose {side} after {pattern}. Is that a habit, I wonder?",
            side=coin_letters(taught[-1]),
            pattern=now,
        )
    else:
        says = tr("The lamp for {pattern} is watching. What will you teach it?", pattern=now)
    return Slide(says, picture, choices, cue=Cue.TICK)


STOP = Stop(
    "teach-and-betray",
    lambda: tr("Teach and betray"),
    lambda: tr("Teach a lamp on my test bench a habit, then break the habit to blow its fuse. Your moves are counted!"),
    lambda: tr("A machine that learns your habit can be taught a false one."),
    SHANNON,
    [betray] * PUZZLES,
    (2, 3, 4),
    lambda count: tr("Blow every fuse in {count} of 4 puzzles", count=count),
)
