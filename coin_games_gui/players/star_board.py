"""What a player has earned: a tile for each chapter's stars, and one for the machines."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.match.places import Place
from coin_games_gui.play.context import PlayContext
from coin_games_gui.players.chapters import Chapter, MachineTally, chapters_of, next_station
from coin_games_gui.slides.taught_game import TaughtGame
from coin_games_gui.ui.controls.buttons import Hotspot
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.characters import Mood, draw_character
from coin_games_gui.ui.drawing.painting import draw_box, draw_oval, draw_paragraph, draw_text, faded, square
from coin_games_gui.ui.drawing.stars import MOST_STARS
from coin_games_gui.ui.focus import set_tab_order
from coin_games_gui.ui.pages import Destination
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, tr

_WIDTH, _TILE_HEIGHT, _GAP, _STAR = 900, 308, 12, 22


def _next_step(chapter: Chapter) -> tuple[str, Destination]:
    station = next_station([chapter])
    if station is None:
        return tr("See the ending again"), Destination(Place.FINALE, chapter.spec.key)
    return tr("Get more stars") if chapter.finished else tr("Next: {name}", name=station.title), station.destination


def _machine_facts(tally: MachineTally) -> list[str]:
    if not tally.cracked:
        return [tr("“First machine” was only practice.") if tally.has_practised else tr("A new one comes every day.")]
    perfect = tr("{n} with three stars", "", tally.with_three_stars)
    run = tr("{n} days in a row", "", tally.run_of_days)
    return ([perfect] if tally.with_three_stars else []) + ([run] if tally.run_of_days > 1 else [])


def _machines_action(tally: MachineTally) -> str:
    return tr("More machines") if tally.cracked else tr("Try one")


class StarBoard(Board):
    """It is blank until `show_earnings`. `spots` has a button for each tile."""

    def __init__(self, specs: Sequence[TaughtGame], go: Callable[[Destination], object]) -> None:
        super().__init__(_WIDTH, _TILE_HEIGHT + 2)
        self._specs, self._go = specs, go
        self._tiles: list[Callable[[QPainter, QRectF], None]] = []
        self._destinations: list[Destination] = []
        self.spots: list[Hotspot] = []

    def show_earnings(self, context: PlayContext, tally: MachineTally) -> None:
        self._tiles, self._destinations, spoken = [], [], []
        for chapter in chapters_of(self._specs, context):
            action, destination = _next_step(chapter)
            stars = tr("{n} stars of {most}", "", chapter.stars, most=chapter.most_stars)
            facts = [chapter.spec.title(), stars, *([tr("Trophy won")] if chapter.finished else [])]
            self._tiles.append(partial(_draw_chapter, chapter))
            self._destinations.append(destination)
            spoken.append((", ".join(facts), action))
        count = tr("{n} machines cracked", "", tally.cracked)
        self._tiles.append(partial(_draw_machines, tally))
        self._destinations.append(Destination(Place.MACHINES))
        spoken.append((", ".join((count, *_machine_facts(tally))), _machines_action(tally)))
        boxes = self._tile_boxes()
        self.spots += [Hotspot("", partial(self._choose, place)) for place in range(len(self.spots), len(boxes))]
        for spot, box, (name, description) in zip(self.spots, boxes, spoken, strict=True):
            spot.set_label(name)
            spot.setAccessibleDescription(description)
            self.place(spot, box)
        set_tab_order(*self.spots)
        self.describe("\n".join(name for name, _ in spoken))

    def draw_board(self, painter: QPainter) -> None:
        for draw_tile, box in zip(self._tiles, self._tile_boxes(), strict=True):
            if self.needs_drawing(box):
                draw_tile(painter, box)

    def _tile_boxes(self) -> list[QRectF]:
        count = len(self._tiles)
        pitch = (_WIDTH - 2 + _GAP) / max(1, count)
        return [QRectF(1 + place * pitch, 1, pitch - _GAP, _TILE_HEIGHT) for place in range(count)]

    def _choose(self, place: int) -> None:
        self._go(self._destinations[place])


def _line(tile: QRectF, top: float, height: float) -> QRectF:
    return QRectF(tile.left() + 8, tile.top() + top, tile.width() - 16, height)


def _draw_tile(painter: QPainter, tile: QRectF, title: str, action: str, golden: bool) -> QRectF:
    """Returns the box in which the caller draws its picture."""
    palette, picture = colors(), square(_line(tile, 38, 112).center(), 112)
    draw_box(painter, tile, 16, palette.surface, palette.prize if golden else palette.line, 2 if golden else 1.2)
    draw_text(painter, _line(tile, 8, 26), title, 18, palette.text, bold=True)
    draw_oval(painter, picture, faded(palette.prize if golden else palette.muted, 0.14))
    draw_paragraph(painter, _line(tile, 264, 40), action, 15, palette.you, bold=True)
    return picture


def _draw_chapter(chapter: Chapter, painter: QPainter, tile: QRectF) -> None:
    picture = _draw_tile(painter, tile, chapter.spec.title(), _next_step(chapter)[0], chapter.finished)
    if chapter.finished:
        draw_art(painter, "trophy", square(picture.center(), 96))
    else:
        draw_character(painter, picture, chapter.stations[0].host, Mood.RATTLED if chapter.stars else Mood.WAITING)
    stars = tr("{stars} of {most}", stars=chapter.stars, most=chapter.most_stars)
    draw_text(painter, _line(tile, 152, 40), stars, 30, colors().prize if chapter.stars else colors().muted, bold=True)
    stops = [each for each in chapter.stations if each.stop]
    for place, station in enumerate(stops):
        across = tile.center().x() + (place - (len(stops) - 1) / 2) * min(32, (tile.width() - 16) / len(stops))
        for height in range(MOST_STARS):
            star = square(QPointF(across, tile.top() + 250 - height * _STAR), _STAR)
            draw_art(painter, "star" if height < station.stars else "star-empty", star)


def _draw_machines(tally: MachineTally, painter: QPainter, tile: QRectF) -> None:
    palette = colors()
    draw_art(painter, tally.face, _draw_tile(painter, tile, tr("Machines cracked"), _machines_action(tally), False))
    ink = palette.prize if tally.cracked else palette.muted
    draw_text(painter, _line(tile, 152, 40), number(tally.cracked), 30, ink, bold=True)
    draw_paragraph(painter, _line(tile, 196, 64), "\n".join(_machine_facts(tally)), 17, palette.text)
