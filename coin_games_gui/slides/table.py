"""A table: a real game, played within a lesson and never recorded. A step uses one like this:

    def play(notes: Notes) -> Slide:
        def catch_up(model: DuelModel) -> None:
            for move in notes.get("moves", ""):
                model.choose(move)

        table = notes.table_from(lambda: LessonTable(notes.chance("first match"), build_model, catch_up))
        choices = [Choice(name, key, partial(note_and_play, move), cue=None) for ...]
        return Slide(tr("Beat me."), choices=choices, table=table, done=table.position.match.points.played >= 10)

The slide's host plays the opponent. The lesson supplies the buttons and the words, and the game's own stage the
animation, the sounds and the opponent's moods.
"""

from collections.abc import Callable
from random import Random
from typing import Any, Generic, TypeVar

from coin_games_gui.play.context import PlayContext
from coin_games_gui.play.game import GameModel, Position
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.saving.store import Store

Model = TypeVar("Model", bound=GameModel[Any])


class LessonTable(Generic[Model]):
    """The same `rng` gives the same play, so `catch_up(model)` can choose an opponent and replay the notes.

    `shown` is the position on screen, which is behind the model until a round has landed.
    """

    def __init__(
        self,
        rng: Random,
        build_model: Callable[[PlayContext], Model],
        catch_up: Callable[[Model], object],
    ) -> None:
        self.shown: Position | None = None
        self.model = build_model(PlayContext(Randomness(rng.getrandbits(64)), Store(None)))
        self.model.start()
        catch_up(self.model)

    @property
    def position(self) -> Any:
        return self.shown or self.model.position()

    def close(self) -> None:
        self.model.close()
        self.model.context.store.close()
