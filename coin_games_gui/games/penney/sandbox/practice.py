"""The sandbox's pairing, played on a stage of its own."""

from coin_games_gui.games.penney.position import PenneyPosition
from coin_games_gui.games.penney.sandbox.model import SandboxModel
from coin_games_gui.games.penney.sandbox.practice_model import PracticeModel
from coin_games_gui.games.penney.stage import PenneyStage
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.basic import Text
from coin_games_gui.ui.drawing.characters import Cast
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.words import tr


class PracticeStage(PenneyStage):
    """Hides the links to the options, the opponents and the odds."""

    def show_position(self, position: PenneyPosition) -> None:
        super().show_position(position)
        for link in (self.options, self.explanation, self.face):
            link.hide()


class PracticePage(Page):
    def __init__(self, cast: Cast, context: Context, sandbox: SandboxModel) -> None:
        super().__init__(tr("Practice"))
        # A generator of its own, so that a seeded match tosses the same whether or not anyone practises.
        randomness = Randomness(context.randomness.fresh("penney/practice").getrandbits(64))
        self.model = PracticeModel(randomness, sandbox.options, sandbox.pair)
        self.model.setParent(self)
        self.stage = PracticeStage(self.model, cast, context)
        self.score = Text(role="heading", wraps=False)
        self.fill(self.stage, beside_title=(self.score,))
        self.stage.shown.connect(self._show_score)
        self._show_score(self.model.position())

    def leave(self) -> None:
        self.stage.leave()

    def _show_score(self, position: PenneyPosition) -> None:
        wins, losses, _ = position.match.points
        self.score.setText(tr("Won {wins}, lost {losses}", wins=wins, losses=losses))
