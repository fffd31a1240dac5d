"""The sandbox's pairing, played on a stage of its own."""

from coin_games_gui.games.penney.model import PenneyModel
from coin_games_gui.games.penney.position import PenneyPosition, Phase
from coin_games_gui.games.penney.sandbox.model import SandboxModel
from coin_games_gui.games.penney.stage import PenneyStage
from coin_games_gui.match.spec import Context, GameSpec
from coin_games_gui.play.game import Sitting
from coin_games_gui.play.store import Store
from coin_games_gui.rules.penney.options import PenneyOptions
from coin_games_gui.rules.penney.race import Pair
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.ui.controls import Text
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.words import tr


class PracticeModel(PenneyModel):
    """An endless match, out of the records, in which every game begins with the same patterns."""

    def __init__(self, randomness: Randomness, options: PenneyOptions, pair: Pair) -> None:
        super().__init__(Sitting(randomness, Store(None)))
        # With the rival choosing first, it keeps its pattern when the player changes a coin.
        self.wanted, self.goal, self._pair = options._replace(opener=1), None, pair
        self.destroyed.connect(self.sitting.store.close)
        self.start()

    def _begin_game(self) -> None:
        super()._begin_game()
        self.patterns = self._pair
        self._set_phase(Phase.READY)


class PracticeStage(PenneyStage):
    """Without the ways out to options, opponents and odds."""

    def show_position(self, position: PenneyPosition) -> None:
        super().show_position(position)
        for link in (self.options, self.explanation, self.face):
            link.hide()


class PracticePage(Page):
    def __init__(self, spec: GameSpec, context: Context, sandbox: SandboxModel) -> None:
        super().__init__(tr("Practice"))
        # A generator of its own, so that a seeded match tosses the same whether or not anyone practises.
        randomness = Randomness(context.sitting.randomness.fresh("penney/practice").getrandbits(64))
        self.model = PracticeModel(randomness, sandbox.options, sandbox.pair)
        self.model.setParent(self)
        self.stage = PracticeStage(spec, self.model, context)
        self.score = Text(role="heading", wraps=False)
        self.fill(self.stage, beside_title=(self.score,))
        self.stage.shown.connect(self._show_score)
        self._show_score(self.model.position())

    def press(self, key: str) -> bool:
        return super().press(key) or self.stage.press(key)

    def leave(self) -> None:
        self.stage.leave()

    def _show_score(self, position: PenneyPosition) -> None:
        wins, losses, _ = position.match.points
        self.score.setText(tr("Won {wins}, lost {losses}", wins=wins, losses=losses))
