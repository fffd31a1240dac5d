"""A game's real model and scene within a lesson, out of the records.

    def play(notes: Notes) -> Slide:
        def catch_up(model: DuelModel) -> None:
            for move in notes.get("moves", ""):
                model.choose(move)

        table = notes.seated(lambda: Table(notes, "first match", catch_up))
        choices = [Choice(name, key, partial(note_and_play, move), cue=None) for ...]
        return Slide(tr("Beat me."), choices=choices, table=table, done=table.position.match.points.played >= 10)

The buttons and the words are the lesson's; the beat, the sounds and the opponent's moods are the stage's.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from coin_games_gui.match.spec import GameSpec
from coin_games_gui.path.steps import Notes
from coin_games_gui.play.game import Sitting
from coin_games_gui.play.store import Store
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.ui.words import tr


class LessonTable:
    """The same `purpose` gives the same chance, so `catch_up(model)` can choose an opponent and replay the notes.

    `spec` stands in for the game's own, to seat an opponent that only the lesson has.
    """

    def __init__(
        self, notes: Notes, purpose: str, catch_up: Callable[[Any], object], spec: GameSpec | None = None
    ) -> None:
        spec = spec or notes.spec
        self._store = Store(None)
        sitting = Sitting(Randomness(notes.chance(purpose).getrandbits(64)), self._store)
        self.model: Any = spec.build_model(sitting)
        self.model.start()
        catch_up(self.model)
        self.stage = spec.build_stage(spec, self.model, replace(notes.context, sitting=sitting))
        self.scene = self.stage.scene
        # Its hotspots would lead out of the lesson.
        self.scene.setEnabled(False)
        self.stage.shown.connect(self._keep_to_the_score)
        self._keep_to_the_score()

    @property
    def position(self) -> Any:
        """What the scene shows, which is behind the model until a beat lands."""
        return self.scene.position

    def close(self) -> None:
        self.scene.beat.stop()
        self.model.close()
        self._store.close()
        self.scene.hide()
        self.scene.deleteLater()
        self.stage.deleteLater()

    def _keep_to_the_score(self) -> None:
        scene, points = self.scene, self.position.match.points
        scene.speech = scene.detail = ""
        scene.headline_seat = None
        first, second = scene.names
        scene.headline = tr(
            "{first} {wins} – {losses} {second}", first=first, wins=points.wins, losses=points.losses, second=second
        )
