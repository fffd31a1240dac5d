"""The odds of the game being played."""

from coin_games_gui.models.penney import PenneyModel, Phase
from coin_games_gui.rules.penney_odds import win_probability
from coin_games_gui.views.game_tab import SidePanel
from coin_games_gui.views.theme import SPACE_S
from coin_games_gui.views.widgets.controls import Text
from coin_games_gui.views.widgets.layouts import STRETCH, column


class PenneyPanel(SidePanel):
    def __init__(self, model: PenneyModel) -> None:
        super().__init__()
        self._model = model
        self.odds = Text()
        self.setLayout(column(Text("This pairing", "heading"), self.odds, STRETCH, margin=SPACE_S))

    def refresh(self) -> None:
        if self._model.phase is Phase.CHOOSING:
            self.odds.setText(
                "Every sequence can be beaten by another, so whoever chooses second has the edge."
            )
        else:
            chance = win_probability(self._model.sequences[0], self._model.sequences[1])
            self.odds.setText(f"Your sequence wins {chance.numerator} of every {chance.denominator} games.")
