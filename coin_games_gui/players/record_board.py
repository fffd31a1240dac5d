"""The record against every opponent, and against the friends played most."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.match.avatar import draw_avatar
from coin_games_gui.match.friend_page import record_line
from coin_games_gui.match.player_names import player_name
from coin_games_gui.match.spec import GameSpec
from coin_games_gui.play.game import FRIEND
from coin_games_gui.players.standing import Standing
from coin_games_gui.storage.records import Player, Record
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.characters import Character, Mood, draw_character
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_text, faded, inset, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

_PLACES_IN_A_ROW, _PLACE_WIDTH, _ROW_HEIGHT, _FACE, _GAP = 5, 176, 204, 92, 12
_WIDTH = _PLACES_IN_A_ROW * _PLACE_WIDTH + _GAP
_MOST_FRIENDS = 3


class Rival(NamedTuple):
    draw_face: Callable[[QPainter, QRectF], None]
    name: str
    record: str
    note: str = ""


class RivalGroup(NamedTuple):
    title: str
    rivals: list[Rival]


def _opponent(character: Character, record: Record | None) -> Rival:
    won, lost, best, points = record or Record()
    mood = Mood.BEATEN if won > lost else Mood.RATTLED if won else Mood.SMUG if lost else Mood.WAITING
    note = ""
    if best and best.wins > best.losses:
        note = tr("Beaten, best {wins}–{losses}", wins=best.wins, losses=best.losses)
    elif won:
        note = tr("Beaten")
    elif points.played:
        note = tr("Points {wins}–{losses}", wins=points.wins, losses=points.losses)
    face = partial(draw_character, character=character, mood=mood)
    return Rival(face, character.name(), record_line(record), note)


def _friend(friend: Player | None, record: Record) -> Rival:
    def draw_face(painter: QPainter, box: QRectF) -> None:
        draw_avatar(painter, inset(box, 12), friend.name if friend else "", seat=1)

    return Rival(draw_face, player_name(friend), record_line(record))


def groups_of(standing: Standing, specs: Sequence[GameSpec], players: Sequence[Player]) -> list[RivalGroup]:
    groups = [
        RivalGroup(
            spec.title(),
            [
                _opponent(character, standing.records.get((spec.key, key)))
                for key, character in spec.cast.items()
                if key != FRIEND
            ],
        )
        for spec in specs
    ]
    known = {player.id: player for player in players}
    most_played = sorted(standing.friends.items(), key=lambda item: -item[1].won - item[1].lost)[:_MOST_FRIENDS]
    friends = [_friend(known.get(other or ""), record) for other, record in most_played]
    return [*groups, RivalGroup(tr("Friends"), friends)] if friends else groups


class RecordBoard(Board):
    def __init__(self) -> None:
        super().__init__(_WIDTH, _ROW_HEIGHT)
        self._rows: list[list[RivalGroup]] = []

    def show_groups(self, groups: Sequence[RivalGroup]) -> None:
        self._rows = []
        for group in groups:
            if not self._rows or sum(len(each.rivals) for each in (*self._rows[-1], group)) > _PLACES_IN_A_ROW:
                self._rows.append([])
            self._rows[-1].append(group)
        self.units.setHeight(_ROW_HEIGHT * max(1, len(self._rows)))
        lines = [
            ", ".join(filter(None, (group.title, rival.name, rival.record, rival.note)))
            for group in groups
            for rival in group.rivals
        ]
        self.describe("\n".join(lines))

    def draw_board(self, painter: QPainter) -> None:
        for number, groups in enumerate(self._rows):
            width = sum(len(group.rivals) * _PLACE_WIDTH + _GAP for group in groups) - _GAP
            left = (_WIDTH - width) / 2
            for group in groups:
                panel = QRectF(left, number * _ROW_HEIGHT, len(group.rivals) * _PLACE_WIDTH, _ROW_HEIGHT - _GAP)
                _draw_group(painter, panel, group)
                left = panel.right() + _GAP


def _draw_group(painter: QPainter, panel: QRectF, group: RivalGroup) -> None:
    palette = colors()
    draw_box(painter, panel, 16, faded(palette.muted, 0.07))
    title = QRectF(panel.left() + 14, panel.top() + 5, panel.width() - 28, 22)
    draw_text(painter, title, group.title, 15, palette.muted, LEFT, True)
    for place, rival in enumerate(group.rivals):
        line = QRectF(panel.left() + place * _PLACE_WIDTH + 4, panel.top() + 28 + _FACE, _PLACE_WIDTH - 8, 22)
        rival.draw_face(painter, square(QPointF(line.center().x(), line.top() - _FACE / 2), _FACE))
        draw_text(painter, line, rival.name, 18, palette.text, bold=True)
        draw_text(painter, line.translated(0, 22), rival.record, 15, palette.text)
        draw_text(painter, line.translated(0, 42), rival.note, 15, palette.muted)
