"""A game's real model within a lesson, out of the records.

    def play(notes: Notes) -> Slide:
        def catch_up(model: DuelModel) -> None:
            for move in notes.get("moves", ""):
                model.choose(move)

        table = notes.seated(lambda: LessonTable(notes.chance("first match"), build_model, catch_up))
        choices = [Choice(name, key, partial(note_and_play, move), cue=None) for ...]
        return Slide(tr("Beat me."), choices=choices, table=table, done=table.position.match.points.played >= 10)

The buttons and the words are the lesson's; the beat, the sounds and the opponent's moods are the stage's.
"""

from collections.abc import Callable
from random import Random
from typing import Any

from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.saving.store import Store


class LessonTable:
    """The same `rng` gives the same play, so `catch_up(model)` can choose an opponent and replay the notes.

    `dress` is for the view: it turns the game's spec into the one that seats this table's opponent.
    `shown` is the position on screen, which is behind the model until a beat lands.
    """

    def __init__(
        self,
        rng: Random,
        build_model: Callable[[PlayContext], Any],
        catch_up: Callable[[Any], object],
        dress: Callable[[Any], Any] = lambda spec: spec,
        shows_score: bool = True,
    ) -> None:
        self.dress, self.shows_score = dress, shows_score
        self.shown: Any = None
        self.model = build_model(PlayContext(Randomness(rng.getrandbits(64)), Store(None)))
        self.model.start()
        catch_up(self.model)

    @property
    def position(self) -> Any:
        return self.shown or self.model.position()

    def close(self) -> None:
        self.model.close()
        self.model.context.store.close()
