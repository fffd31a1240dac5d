"""The part of a side panel that says why the computer played as it did."""

from PySide6.QtWidgets import QVBoxLayout

from coin_games_gui.games.duel.model import DuelModel
from coin_games_gui.games.duel.reasons import explain
from coin_games_gui.ui.controls import Text
from coin_games_gui.ui.layouts import fill


class Reasoning(QVBoxLayout):
    """Speaks only of the round just played, so it never gives away the next move.

    It is a layout, because a widget would get its new height a frame after its new text.
    """

    def __init__(self, model: DuelModel) -> None:
        super().__init__()
        self._model = model
        self.heading, self.sureness, self.reason = Text("Its last move", "heading"), Text(), Text(role="muted")
        fill(self, (self.heading, self.sureness, self.reason))

    def refresh(self) -> None:
        model, plan = self._model, self._model.last_plan
        for text in (self.heading, self.sureness):
            text.setVisible(not model.two_players)
        if plan is None:
            self.sureness.setText("After each round, this says what the computer expected of you and why.")
            self.reason.show_if_any("")
            return
        if plan.expected is None:
            sureness = "It was guessing."
        else:
            sureness = f"It expected {model.duel.names[plan.expected]}."
            if model.rounds[-1].reply != model.duel.counter(plan.expected):
                sureness += " Chance then chose otherwise, which keeps it hard to read."
        self.sureness.setText(sureness)
        self.reason.show_if_any(explain(model.duel, plan.reason))
