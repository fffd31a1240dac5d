"""The trophy shelf: every opponent's face, with the medal for beating them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.match.avatar import draw_avatar
from coin_games_gui.match.friend_page import record_line
from coin_games_gui.match.medals import has_medal
from coin_games_gui.match.player_names import player_name
from coin_games_gui.match.spec import GameSpec
from coin_games_gui.play.game import FRIEND
from coin_games_gui.players.standing import Standing
from coin_games_gui.storage.records import Player, Record
from coin_games_gui.ui.art import draw_art
from coin_games_gui.ui.canvas import Board
from coin_games_gui.ui.characters import Character, Mood, draw_character
from coin_games_gui.ui.painting import draw_box, draw_oval, draw_text, faded, inset, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

_PLACES_IN_A_ROW, _PLACE_WIDTH, _ROW_HEIGHT, _FACE, _GAP = 5, 172, 200, 104, 36
_WIDTH = _PLACES_IN_A_ROW * _PLACE_WIDTH + _GAP
_MOST_FRIENDS = 3
_WOOD, _WOOD_TOP, _ON_WOOD = "#7A4E2A", "#B07C49", "#FFF3DC"


class ShelfPlace(NamedTuple):
    """`medal` is None where there is none to win."""

    draw_face: Callable[[QPainter, QRectF], None]
    name: str
    record: str
    note: str = ""
    medal: bool | None = None


class Plank(NamedTuple):
    title: str
    places: list[ShelfPlace]


def _opponent_place(key: str, character: Character, record: Record | None) -> ShelfPlace:
    won, lost, best, points = record or Record()
    mood = Mood.BEATEN if won > lost else Mood.RATTLED if won else Mood.SMUG if lost else Mood.WAITING
    note = ""
    if best and best.wins > best.losses:
        note = tr("Best win {wins}–{losses}", wins=best.wins, losses=best.losses)
    elif points.played:
        note = tr("Points {wins}–{losses}", wins=points.wins, losses=points.losses)
    face = partial(draw_character, character=character, mood=mood)
    return ShelfPlace(face, character.name(), record_line(record), note, has_medal(key, record))


def _friend_place(friend: Player | None, record: Record) -> ShelfPlace:
    def draw_face(painter: QPainter, box: QRectF) -> None:
        draw_avatar(painter, inset(box, 14).translated(0, 10), friend.name if friend else "", seat=1)

    return ShelfPlace(draw_face, player_name(friend), record_line(record))


def planks_of(standing: Standing, specs: Sequence[GameSpec], players: Sequence[Player]) -> list[Plank]:
    planks = [
        Plank(
            spec.title(),
            [
                _opponent_place(key, character, standing.records.get((spec.key, key)))
                for key, character in spec.cast.items()
                if key != FRIEND
            ],
        )
        for spec in specs
    ]
    known = {player.id: player for player in players}
    most_played = sorted(standing.friends.items(), key=lambda item: -item[1].won - item[1].lost)[:_MOST_FRIENDS]
    friends = [_friend_place(known.get(other or ""), record) for other, record in most_played]
    return [*planks, Plank(tr("Friends"), friends)] if friends else planks


class Shelf(Board):
    def __init__(self) -> None:
        super().__init__(_WIDTH, _ROW_HEIGHT)
        self._rows: list[list[Plank]] = []

    def show_planks(self, planks: Sequence[Plank]) -> None:
        self._rows = []
        for plank in planks:
            if not self._rows or sum(len(each.places) for each in (*self._rows[-1], plank)) > _PLACES_IN_A_ROW:
                self._rows.append([])
            self._rows[-1].append(plank)
        self.units.setHeight(_ROW_HEIGHT * max(1, len(self._rows)))
        lines = [
            ", ".join(
                filter(
                    None, (plank.title, place.name, tr("Medal won") if place.medal else "", place.record, place.note)
                )
            )
            for plank in planks
            for place in plank.places
        ]
        self.describe("\n".join(lines))

    def draw_board(self, painter: QPainter) -> None:
        for number, planks in enumerate(self._rows):
            width = sum(len(plank.places) * _PLACE_WIDTH + _GAP for plank in planks) - _GAP
            left, top = (_WIDTH - width) / 2, number * _ROW_HEIGHT + _FACE + 2
            for plank in planks:
                board = QRectF(left, top, len(plank.places) * _PLACE_WIDTH, 24)
                self._draw_plank(painter, board, plank.title)
                for count, place in enumerate(plank.places):
                    self._draw_place(painter, QPointF(left + (count + 0.5) * _PLACE_WIDTH, top), place)
                left = board.right() + _GAP

    def _draw_plank(self, painter: QPainter, board: QRectF, title: str) -> None:
        draw_box(painter, board.translated(0, 4).adjusted(4, 0, -4, 0), 7, colors().shadow)
        draw_box(painter, board.adjusted(0, -7, 0, 0), 7, _WOOD_TOP)
        draw_box(painter, board.adjusted(0, 2, 0, 0), 6, _WOOD)
        draw_text(painter, board.adjusted(8, 2, -8, 0), title, 15, _ON_WOOD, bold=True)

    def _draw_place(self, painter: QPainter, foot: QPointF, place: ShelfPlace) -> None:
        palette, medal = colors(), square(foot + QPointF(55, -31), 58)
        shift = 0 if place.medal is None else -18
        place.draw_face(painter, square(foot + QPointF(shift, -_FACE / 2), _FACE))
        if place.medal:
            draw_art(painter, "medal", medal)
        elif place.medal is not None:
            spot = square(medal.center() + QPointF(0, 6), 34)
            draw_oval(painter, spot, faded(palette.muted, 0.08))
            draw_box(painter, spot, 17, None, faded(palette.muted, 0.7), 1.3, dashed=True)
        line = QRectF(foot.x() - _PLACE_WIDTH / 2 + 4, foot.y() + 29, _PLACE_WIDTH - 8, 22)
        draw_text(painter, line, place.name, 18, palette.text, bold=True)
        draw_text(painter, line.translated(0, 21), place.record, 15, palette.prize if place.medal else palette.muted)
        draw_text(painter, line.translated(0, 40), place.note, 15, palette.muted)
