"""The computer's reasoning and the tally in rock-paper-scissors."""

from coin_games_gui.games.duel.reasoning import Reasoning
from coin_games_gui.games.rps.model import RpsModel
from coin_games_gui.rules.wording import out_of
from coin_games_gui.ui.controls import Text
from coin_games_gui.ui.game_tab import SidePanel
from coin_games_gui.ui.layouts import STRETCH, column
from coin_games_gui.ui.theme import SPACE_M, SPACE_S


class RpsPanel(SidePanel):
    def __init__(self, model: RpsModel) -> None:
        super().__init__()
        self._model = model
        self.reasoning = Reasoning(model)
        self.tally = Text()
        note = Text(
            "Choosing truly at random wins, loses and ties a third of the rounds each, against anyone.",
            "note",
        )
        parts = (self.reasoning, Text("So far", "heading"), self.tally, note, STRETCH)
        self.setLayout(column(*parts, margin=SPACE_S, spacing=SPACE_M))

    def refresh(self) -> None:
        score, two = self._model.score, self._model.two_players
        self.reasoning.refresh()
        labels = ("Player 1 won", "Player 2 won", "Tied") if two else ("You won", "You lost", "Tied")
        lines = (f"{label} {out_of(count, score.played)}" for label, count in zip(labels, score, strict=True))
        self.tally.setText("\n".join(lines) if score.played else "No rounds yet.")
