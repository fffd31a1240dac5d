"""The player walks the maze of Classic's counts, and must collect every gem within par."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.mind_reader.cast import CLASSIC
from coin_games_gui.games.mind_reader.stops.maze import DOORS, Maze, deal_maze
from coin_games_gui.rules.coin import other_side
from coin_games_gui.slides.pictures import draw_coin_row
from coin_games_gui.slides.slide import Choice, Picture, Retry, Slide, reaction, side_choices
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
    faded,
    moved,
    square,
)
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, number, tr

# For each puzzle: the gems, par, and the fewest forks on the route.
_PUZZLES = ((1, 6, 3), (2, 9, 4), (2, 10, 4), (3, 11, 5))
_GIVE_UP = "?"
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
    """Only the doors of the player's own room show their counts, which would crowd the rest."""
    palette, bends, is_barred, is_near = colors(), _CORRIDORS[door], maze.is_barred(door), door.startswith(maze.room)
    is_lit = is_on_route or (is_near and not is_barred)
    draw_stroke(
        painter, bends, faded(palette.you, 0.55) if is_lit else faded(palette.muted, 0.1 if is_barred else 0.36), 20
    )
    with moved(painter, bends[-1], degrees=-QLineF(*bends[-2:]).angle()):
        draw_polygon(
            painter, [QPointF(-2, 0), QPointF(-15, -8), QPointF(-15, 8)], faded(palette.text, 0.3 if is_barred else 1)
        )
    if is_barred:
        with moved(painter, bends[0], degrees=-QLineF(*bends[:2]).angle()):
            draw_line(painter, QPointF(7, -13), QPointF(7, 13), palette.opponent, 8)
    if is_near:
        sign = max((QLineF(*ends) for ends in pairwise(bends)), key=QLineF.length).center()
        box, ink = QRectF(-24, -13, 48, 26).translated(sign), palette.of_seat(is_barred)
        draw_box(painter, box, 13, ink)
        draw_chip(painter, square(sign - QPointF(11, 0), 22), door[-1])
        draw_text(painter, box.adjusted(23, 0, -2, 0), number(maze.count_of(door)), 17, palette.on_seat, bold=True)


def _draw(maze: Maze, title: str, moves: str, par: int, route: list[str], painter: QPainter, time: float) -> None:
    palette = colors()
    draw_text(painter, QRectF(4, 0, 176, 24), title, 18, palette.you if route else palette.text, LEFT, True)
    draw_coin_row(painter, QPointF(200, 12), 26, moves, par)
    for door in sorted(DOORS, key=lambda door: door.startswith(maze.room)):
        _draw_corridor(painter, maze, door, door in route)
    for room, center in _ROOMS.items():
        box, has_gem = QRectF(-44, -22, 88, 44).translated(center), room in maze.gems
        edge = palette.prize if has_gem else palette.muted
        draw_box(painter, box, 8, palette.you if room == maze.room else palette.raised, edge, 3 if has_gem else 1.5)
        for place, side in enumerate(room):
            draw_chip(painter, square(center + QPointF(26 * (place - 1), 0), 24), side)
        if has_gem:
            draw_art(painter, "gem", square(center + QPointF(0, 27 if center.y() < 100 else -27), 30))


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


def _advice(puzzle: int) -> str:
    return (
        tr(
            "In my maze a room is your last three choices, and I bar the door that you have used more. "
            "Reach the gem: taking a room’s other door lifts its bar!"
        ),
        tr("The numbers count how often you took each door. Where they are equal I can’t guess, so both are open."),
        tr("Two gems, and no move to spare. Sometimes the long way round is what lifts a bar."),
        tr("Three gems, and every step moves my bars. Think ahead, or walk it and undo."),
    )[puzzle]


def walk(solving: Solving) -> Slide:
    (start, route), moves = deal_maze(solving.seed, *_PUZZLES[solving.number]), solving.moves
    if moves.endswith(_GIVE_UP):
        says = tr("Here is the route from the start, with its corridors in blue. Now try a new maze.")
        return Slide(
            says, _picture(start, tr("The route"), route, len(route), True), retry=Retry.AFRESH, **reaction(False)
        )
    maze, title = start, tr("Moves left: {count}", count=len(route) - len(moves))
    before = maze
    for side in moves:
        if (following := maze.after(side)) is None:
            says = tr(
                "Caught! After {room}, {side} has the bigger number, so I was waiting at that door.",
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
        says = tr("Out of moves! You left the shortest route at move {number}.", number=wrong + 1)
        show = Choice(tr("Show the route"), tr("S", "the key for Show me"), solving.move(_GIVE_UP))
        return Slide(says, picture, [show], retry=Retry.SAME, **reaction(False))
    cue = Cue.POINT_YOU if maze.gems != before.gems else None
    return Slide(_advice(solving.number), picture, side_choices(solving.move), cue=cue)


STOP = Stop(
    "open-book",
    lambda: tr("The open book"),
    lambda: tr("A mind reader expects what you have done more often. Do the opposite, and it misses."),
    CLASSIC,
    walk,
    (2, 1, 1),
)
