"""The sandbox's pairing as a match."""

from coin_games_gui.games.penney.model import PenneyModel
from coin_games_gui.games.penney.position import Phase
from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules.penney.options import PenneyOptions
from coin_games_gui.rules.penney.race import Pair
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.saving.store import Store


class PracticeModel(PenneyModel):
    """An endless match that is not stored, in which every game begins with the same patterns."""

    def __init__(self, randomness: Randomness, options: PenneyOptions, pair: Pair) -> None:
        super().__init__(PlayContext(randomness, Store(None)))
        # The computer opens, or it would pick a new reply whenever the player changed a coin.
        self.wanted, self.goal, self._pair = options._replace(opener=1), None, pair
        self.destroyed.connect(self.context.store.close)
        self.start()

    def _begin_game(self) -> None:
        super()._begin_game()
        self.patterns = self._pair
        self._set_phase(Phase.READY)
