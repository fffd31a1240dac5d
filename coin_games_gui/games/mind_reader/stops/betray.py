"""The player must teach each of Shannon's lamps a habit and then break it, in as few moves as can be."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.mind_reader.cast import SHANNON
from coin_games_gui.games.mind_reader.lesson.pictures import spelled
from coin_games_gui.games.mind_reader.stops.lamps import BLOWN, Bench, Lamp, deal_bench
from coin_games_gui.slides.pictures import draw_coin_row, draw_panel, draw_slot
from coin_games_gui.slides.slide import Picture, Retry, Slide, reaction, side_choices
from coin_games_gui.slides.stop_model import Solving
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.characters import Mood
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_chip, draw_text, faded, inset, square, text_width
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, side_name, tr

# For each puzzle: the length of each lamp's cue, and how many moves it may take.
_PUZZLES = (
    ((1,), range(3, 6)),
    ((2, 2), range(7, 10)),
    ((1, 2), range(6, 11)),
    ((2, 2, 2), range(9, 13)),
    ((1, 2, 3), range(9, 14)),
)
_PAUSE_MS = 300


def _state(lamp: Lamp) -> str:
    if lamp.taught == BLOWN:
        return tr("Fuse blown!")
    return tr("Expects: {side}", side=side_name(lamp.taught[0])) if lamp.is_lit else tr("Still learning")


def _draw_cue(painter: QPainter, center: QPointF, cue: str) -> None:
    word = tr("After", "followed by coins")
    width = text_width(word, 21, True) + 10
    left = center.x() - (width + 36 * len(cue)) / 2
    draw_text(painter, QRectF(left, center.y() - 15, width, 30), word, 21, colors().text, LEFT, True)
    for place, side in enumerate(cue):
        draw_chip(painter, square(QPointF(left + width + 18 + 36 * place, center.y()), 34), side)


def _draw_bulb(painter: QPainter, bulb: QRectF, lamp: Lamp, glow: float) -> None:
    palette, lit, taught = colors(), lamp.is_lit, lamp.taught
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


def _draw_lamp(painter: QPainter, box: QRectF, lamp: Lamp, watching: bool, time: float) -> None:
    palette, lit, blown = colors(), lamp.is_lit, lamp.taught == BLOWN
    draw_panel(painter, box, palette.you if blown else palette.opponent if watching else None)
    _draw_cue(painter, QPointF(box.center().x(), box.top() + 26), lamp.cue)
    if blown:
        draw_art(painter, "blown-fuse", square(box.center() + QPointF(0, 4), 150))
    else:
        _draw_bulb(painter, square(box.center() - QPointF(50, -2), 62), lamp, 12 * time if watching else 5)
    ink = palette.you if blown else palette.prize if lit else palette.muted
    draw_text(
        painter, QRectF(box.left() + 6, box.bottom() - 40, box.width() - 12, 30), _state(lamp), 19, ink, bold=True
    )


def _draw(bench: Bench, row: str, left: int, budget: str, painter: QPainter, time: float) -> None:
    places, lamps = len(row) + left, bench.lamps
    pitch = min(52, 660 / places)
    first = QPointF(335 - pitch * (places - 1) / 2, 58)
    draw_text(painter, QRectF(0, 0, 670, 28), budget, 20, colors().text, bold=True)
    if watched := max((len(lamp.cue) for lamp in bench.watching), default=0):
        corner = first + QPointF(len(row) - watched - 0.5, -0.5) * pitch
        draw_box(
            painter,
            inset(QRectF(corner.x(), corner.y(), watched * pitch, pitch), -2),
            pitch / 2,
            None,
            colors().opponent,
            3,
        )
    draw_coin_row(painter, first, pitch, row, places)
    for place, lamp in enumerate(lamps):
        box = QRectF(339 + (place - len(lamps) / 2) * 222, 98, 214, 178)
        _draw_lamp(painter, box, lamp, lamp in bench.watching, time)


def _picture(bench: Bench, row: str, left: int) -> Picture:
    budget = tr("Moves left: {count}", count=left)
    told = [
        tr("After {pattern}", pattern=coin_letters(lamp.cue))
        + f" [{coin_letters(lamp.taught.removeprefix(BLOWN))}] {_state(lamp)}"
        for lamp in bench.lamps
    ]
    return Picture(partial(_draw, bench, row, left, budget), "; ".join([spelled(row), budget, *told]))


def _words(number: int, cue: str) -> tuple[str, str]:
    """What Shannon says at the start, and once its fuses are gone."""
    return (
        (
            tr(
                "I am Shannon, and this lamp learns what you choose after {side}. "
                "The same choice twice lights it, and then a surprise blows its fuse!",
                side=coin_letters(cue),
            ),
            tr("Bzzt! I trusted that habit, and you made it up!"),
        ),
        (
            tr("Two lamps, and the framed one is watching now. Can you teach both at once?"),
            tr("Bzzt, bzzt! You fooled both of my lamps."),
        ),
        (
            tr("One lamp looks back one choice, and the other looks back two. Which will you teach first?"),
            tr("Bzzt! A short memory or a long one, you fooled them both."),
        ),
        (
            tr("Three fuses, and no move to spare. Plan your way from lamp to lamp."),
            tr("Three fuses gone: does not compute!"),
        ),
        (
            tr("My finest bench: one lamp looks back three choices. How will you reach it often enough?"),
            tr("Outguessed. Powering down."),
        ),
    )[number]


def betray(solving: Solving) -> Slide:
    (bench, par), moves = deal_bench(solving.seed, *_PUZZLES[solving.number]), solving.moves
    before, row = bench, bench.latest + moves
    for move in moves:
        before, bench = bench, bench.after(move)
    picture, choices = _picture(bench, row, par - len(moves)), side_choices(solving.move, None)
    advice, defeat = _words(solving.number, bench.lamps[0].cue)
    if not bench.fuses:
        return Slide(defeat, picture, done=True, **reaction(True))
    if len(moves) == par:
        says = tr("Out of moves, and I still have {n} fuses! Undo, and find a shorter way.", "", bench.fuses)
        return Slide(says, picture, retry=Retry.SAME, **reaction(False))
    if bench.fuses < before.fuses:
        return Slide(tr("Bzzt! Fuses to go: {count}.", count=bench.fuses), picture, choices, **reaction(True))
    if lit := next((lamp for lamp in bench.watching if lamp.is_lit), None):
        says = tr("Lamp lit: I expect {side}. I have you all worked out!", side=coin_letters(lit.taught[0]))
        return Slide(says, picture, choices, Mood.SMUG, Cue.CLUNK, _PAUSE_MS)
    if not bench.watching:
        advice = tr(
            "No lamp is watching after {pattern}, so your next choice teaches nothing.",
            pattern=coin_letters(bench.latest),
        )
    return Slide(advice, picture, choices, cue=Cue.TICK)


STOP = Stop(
    "teach-and-betray",
    lambda: tr("Teach and betray"),
    lambda: tr("A machine that learns your habit can be taught a false one."),
    SHANNON,
    betray,
    (3, 1, 1),
)
