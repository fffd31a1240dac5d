"""The game's own scene for a lesson's table."""

from typing import Any

from coin_games_gui.match.spec import GameSpec
from coin_games_gui.play.game import Position
from coin_games_gui.slides.table import LessonTable
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.drawing.characters import Character
from coin_games_gui.ui.words import tr


class TableView:
    def __init__(self, table: LessonTable[Any], game: GameSpec, opponent: Character, context: Context) -> None:
        self.table, cast = table, {table.model.opponent_key: opponent}
        self.stage = game.build_stage(table.model, cast, context)
        self.scene = self.stage.scene
        # Its clickable parts, such as the opponent's face, would open the game's pages.
        self.scene.setEnabled(False)
        self.stage.shown.connect(self._show_only_the_score)
        self.stage.redraw()

    def close(self) -> None:
        self.scene.beat.stop()
        self.stage.shown.disconnect()
        self.scene.hide()
        self.scene.deleteLater()
        self.stage.deleteLater()

    def _show_only_the_score(self, position: Position) -> None:
        self.table.shown = position
        scene, points = self.scene, position.match.points
        scene.speech = scene.detail = ""
        scene.headline_seat = None
        first, second = scene.names
        scene.headline = tr(
            "{first} {wins} – {losses} {second}", first=first, wins=points.wins, losses=points.losses, second=second
        )
