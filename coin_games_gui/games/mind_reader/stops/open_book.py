"""The player walks the maze of Classic's counts, and must collect every gem within par."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.mind_reader.cast import CLASSIC
from coin_games_gui.games.mind_reader.stops.maze import DOORS, Maze, deal_maze
from coin_games_gui.rules.coin import other_side
from coin_games_gui.slides.pictures import draw_coin_row
from coin_games_gui.slides.slide import Picture, Retry, Slide, reaction, side_choices
from coin_games_gui.slides.stop_model import Solving
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    draw_box,
    draw_chip,
    draw_line,
    draw_polygon,
    draw_stroke,
    draw_text,
    moved,
    square,
)
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, number, tr

# For each puzzle: the gems, par, and the fewest forks on the route.
_PUZZLES = ((1, 6, 2), (2, 9, 3), (2, 10, 4), (3, 12, 4))
_MIDDLE = QPointF(335, 155)
# Half of the plan. The other half is the same with heads and tails swapped, turned half way round the middle.
_HALF_ROOMS = {"HHH": (46, 155), "HHT": (182, 54), "THH": (182, 256), "HTH": (264, 155)}
_HALF_CORRIDORS = {
    "HHHH": ((70, 133), (70, 100), (124, 100), (124, 155), (90, 155)),
    "HHHT": ((22, 133), (22, 54), (138, 54)),
    "HHTH": ((208, 76), (208, 102), (246, 102), (246, 133)),
    "HHTT": ((226, 46), (444, 46)),
    "HTHH": ((246, 177), (246, 208), (208, 208), (208, 234)),
    "HTHT": ((288, 133), (288, 98), (382, 98), (382, 133)),
    "THHH": ((138, 256), (22, 256), (22, 177)),
    "THHT": ((168, 234), (168, 76)),
}


def _swapped(sides: str) -> str:
    return "".join(map(other_side, sides))


_ROOMS = {room: QPointF(*at) for room, at in _HALF_ROOMS.items()}
_ROOMS |= {_swapped(room): _MIDDLE * 2 - at for room, at in _ROOMS.items()}
_CORRIDORS = {door: [QPointF(*at) for at in bends] for door, bends in _HALF_CORRIDORS.items()}
_CORRIDORS |= {_swapped(door): [_MIDDLE * 2 - at for at in bends] for door, bends in _CORRIDORS.items()}


def _draw_corridor(painter: QPainter, maze: Maze, door: str, is_on_route: bool) -> None:
    palette, bends, is_barred = colors(), _CORRIDORS[door], maze.is_barred(door)
    is_lit = is_on_route or (door.startswith(maze.room) and not is_barred)
    ink = palette.you if is_lit else palette.opponent if is_barred else palette.muted
    draw_stroke(painter, bends, ink, 19)
    draw_stroke(
        painter, bends, palette.you_soft if is_lit else palette.opponent_soft if is_barred else palette.surface, 16
    )
    with moved(painter, bends[-1], degrees=-QLineF(*bends[-2:]).angle()):
        draw_polygon(painter, [QPointF(-2, 0), QPointF(-14, -7), QPointF(-14, 7)], ink)
    if is_barred:
        with moved(painter, bends[0], degrees=-QLineF(*bends[:2]).angle()):
            draw_line(painter, QPointF(6, -13), QPointF(6, 13), palette.opponent, 6)
    sign = max((QLineF(*ends) for ends in pairwise(bends)), key=QLineF.length).center()
    box = QRectF(-23, -12, 46, 24).translated(sign)
    draw_box(painter, box, 12, palette.opponent if is_barred else palette.raised, ink)
    draw_chip(painter, square(sign - QPointF(11, 0), 21), door[-1])
    draw_text(
        painter,
        box.adjusted(22, 0, -2, 0),
        number(maze.count_of(door)),
        17,
        palette.on_seat if is_barred else palette.text,
        bold=True,
    )


def _draw(maze: Maze, title: str, moves: str, par: int, route: list[str], painter: QPainter, time: float) -> None:
    palette = colors()
    draw_text(painter, QRectF(4, 0, 176, 24), title, 18, palette.you if route else palette.text, LEFT, True)
    draw_coin_row(painter, QPointF(200, 12), 26, moves, par)
    for door in DOORS:
        _draw_corridor(painter, maze, door, door in route)
    for room, center in _ROOMS.items():
        is_here, box = room == maze.room, QRectF(-44, -22, 88, 44).translated(center)
        draw_box(
            painter,
            box,
            8,
            palette.you if is_here else palette.raised,
            palette.prize if room in maze.gems else palette.muted,
            3 if room in maze.gems else 1.5,
        )
        for place, side in enumerate(room):
            draw_chip(painter, square(center + QPointF(26 * (place - 1), 0), 24), side)
        if room in maze.gems:
            draw_art(painter, "gem", square(box.topRight() + QPointF(-2, 2), 32))


def _picture(maze: Maze, title: str, moves: str, par: int, is_route: bool = False) -> Picture:
    walked = maze.room + moves
    route = [walked[start : start + 4] for start in range(len(moves))] if is_route else []
    spoken = [
        f"{title} {' '.join(coin_letters(moves))}",
        tr(
            "You are in {room}, and gems lie in {gems}",
            room=coin_letters(maze.room),
            gems=coin_letters(", ".join(sorted(maze.gems))),
        ),
        *(
            tr(
                "After {pattern}: heads {heads}, tails {tails}",
                pattern=coin_letters(room),
                heads=maze.count_of(room + "H"),
                tails=maze.count_of(room + "T"),
            )
            for room in sorted(_ROOMS)
        ),
    ]
    return Picture(partial(_draw, maze, title, moves, par, route), "; ".join(spoken))


def _advice(number: int) -> str:
    return (
        tr(
            "Here is my book, as a maze: you stand in the blue room, which is your last three choices. "
            "Reach the gem, but not by a barred door!"
        ),
        tr(
            "In each room I bar the door with the bigger number. "
            "Each use adds one to a door, so come back and the bar may be gone."
        ),
        tr(
            "Where both numbers are equal I can’t guess, so there you may choose. Choose well: "
            "there is no move to spare."
        ),
        tr("Three gems, and every step moves my bars. Think ahead, or walk it and undo."),
    )[number]


def walk(solving: Solving) -> Slide:
    (start, route), moves = deal_maze(solving.seed, *_PUZZLES[solving.number]), solving.moves
    maze, title = start, tr("Moves left: {count}", count=len(route) - len(moves))
    before = maze
    for side in moves:
        if (following := maze.after(side)) is None:
            says = tr(
                "Caught! After {room} you have chosen {side} more often, so I was waiting at that door.",
                room=coin_letters(maze.room),
                side=coin_letters(side),
            )
            return Slide(says, _picture(maze, title, moves, len(route)), retry=Retry.SAME, **reaction(False))
        before, maze = maze, following
    picture = _picture(maze, title, moves, len(route))
    if not maze.gems:
        return Slide(
            tr("Through, and I never guessed you once. Have you been reading my notes?"),
            picture,
            done=True,
            **reaction(True),
        )
    if len(moves) == len(route):
        wrong = next(place for place, side in enumerate(moves) if side != route[place])
        says = tr("Out of moves! Here is the route from the start: you left it at move {number}.", number=wrong + 1)
        return Slide(
            says, _picture(start, tr("The route"), route, len(route), True), retry=Retry.AFRESH, **reaction(False)
        )
    cue = Cue.POINT_YOU if maze.gems != before.gems else None
    return Slide(_advice(solving.number), picture, side_choices(solving.move), cue=cue)


STOP = Stop(
    "open-book",
    lambda: tr("The open book"),
    lambda: tr("A habit is a number that has got ahead. Keep the numbers equal, and you cannot be guessed."),
    CLASSIC,
    walk,
    (2, 1, 1),
)
