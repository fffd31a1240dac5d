"""Draws a Mind Reader match."""

from functools import partial

from coin_games_gui.games.duel.tab import DuelTab
from coin_games_gui.games.mind_reader.model import MindReaderModel
from coin_games_gui.play.settings import Settings
from coin_games_gui.rules.score import Outcome
from coin_games_gui.rules.wording import out_of
from coin_games_gui.ui.controls import Button
from coin_games_gui.ui.face_off import Hand
from coin_games_gui.ui.game_tab import SidePanel


class MindReaderTab(DuelTab):
    model: MindReaderModel
    panel_title = "How does it know?"

    def __init__(self, model: MindReaderModel, settings: Settings) -> None:
        super().__init__(model, settings)
        self.instruction.setText("Choose heads or tails, and try not to be guessed.")
        self.buttons = {
            side: self.choice(name.title(), side, partial(model.choose, side), name)
            for side, name in model.duel.names.items()
        }
        self.habits = self.end_panel.add(Button("What gave you away", self.show_habits))
        self.assemble_duel(list(self.buttons.values()))

    def build_panel(self) -> SidePanel:
        from coin_games_gui.games.mind_reader.panel import MindReaderPanel

        return MindReaderPanel(self.model)

    def refresh(self) -> None:
        super().refresh()
        model, points = self.model, self.model.points
        self.scoreboard.show_score(self.names, points, f"first to {model.duel.target}")
        self.offer_ending(model.result is not None)
        self.habits.setVisible(model.result is not None)
        for button in self.buttons.values():
            button.setEnabled(model.result is None)
        if not model.rounds:
            self.scene.show_hands(Hand("Your choice"), Hand("Its guess is hidden", ready=True))
            self.say("The computer has made its guess.", "A right guess is its point, a wrong one is yours.")
            return
        last = model.rounds[-1]
        self.show_round(last, "guessed")
        record = f"It guessed {out_of(points.losses, points.played)}."
        if model.result is None:
            whose = "Your" if last.outcome is Outcome.WIN else "Its"
            guess = model.duel.names[last.reply]
            self.say(f"The computer guessed {guess}. {whose} point.", f"{record} Its next guess is ready.")
            return
        high, low = max(points.wins, points.losses), min(points.wins, points.losses)
        winner = "You win" if model.result is Outcome.WIN else "The computer wins"
        matches = f"Matches: you {model.score.wins}, computer {model.score.losses}."
        self.say(f"{winner} the match, {high} to {low}.", f"{record} {matches}")
