"""The game's own scene for a lesson's table."""

from dataclasses import replace

from coin_games_gui.match.spec import GameSpec
from coin_games_gui.play.game import Position
from coin_games_gui.slides.table import LessonTable
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.words import tr


class TableView:
    def __init__(self, table: LessonTable, game: GameSpec, context: Context) -> None:
        spec: GameSpec = table.dress(game)
        self.table = table
        self.stage = spec.build_stage(spec, table.model, replace(context, store=table.model.context.store))
        self.scene = self.stage.scene
        # Its hotspots would lead out of the lesson.
        self.scene.setEnabled(False)
        self.stage.shown.connect(self._keep_to_the_score)
        self._keep_to_the_score(self.scene.position)

    def close(self) -> None:
        self.scene.beat.stop()
        self.stage.shown.disconnect()
        self.scene.hide()
        self.scene.deleteLater()
        self.stage.deleteLater()

    def _keep_to_the_score(self, position: Position) -> None:
        self.table.shown = position
        scene, points = self.scene, position.match.points
        scene.speech = scene.detail = ""
        scene.headline_seat = None
        first, second = scene.names
        score = tr(
            "{first} {wins} – {losses} {second}", first=first, wins=points.wins, losses=points.losses, second=second
        )
        scene.headline = score if self.table.shows_score else ""
