"""Draws rock-paper-scissors."""

from functools import partial

from PySide6.QtWidgets import QWidget

from coin_games_gui.games.duel.tab import DuelTab
from coin_games_gui.games.rps.model import RpsModel, Turn
from coin_games_gui.play.settings import Settings
from coin_games_gui.rules.duel import deciding_rule
from coin_games_gui.rules.score import Outcome
from coin_games_gui.rules.wording import count_of
from coin_games_gui.ui.choice_button import ChoiceButton
from coin_games_gui.ui.controls import Button
from coin_games_gui.ui.face_off import Hand
from coin_games_gui.ui.game_tab import SidePanel

# Digits, since any three neighbouring letters would clash with R, P or S on some keyboard.
_SEAT_KEYS = ("123", "789")


class RpsTab(DuelTab):
    model: RpsModel
    panel_title = "How is it going?"

    def __init__(self, model: RpsModel, settings: Settings) -> None:
        super().__init__(model, settings)
        self.buttons: dict[str, ChoiceButton] = {}
        for place, (move, name) in enumerate(model.duel.names.items()):
            self.buttons[move] = ChoiceButton(name.title(), move, partial(model.choose, move), name)
            self.bind_key(move, partial(self._choose_alone, move))
            for seat, keys in enumerate(_SEAT_KEYS):
                self.bind_key(keys[place], partial(model.choose_for, seat, move))
        self.hand_over = self.end_panel.add(Button("Hand over to Player 2", model.hand_over, "primary"))
        self.habits = Button("What gave you away", self.show_habits, "quiet")
        self.assemble_duel(list(self.buttons.values()), self.habits)

    def build_panel(self) -> SidePanel:
        from coin_games_gui.games.rps.panel import RpsPanel

        return RpsPanel(self.model)

    def resting_place(self) -> QWidget:
        return self.hand_over if self.model.turn is Turn.HAND_OVER else self.stage

    def play_again(self) -> None:
        self.model.play_again()

    def _choose_alone(self, move: str) -> None:
        if not self.model.two_players:
            self.model.choose(move)

    def refresh(self) -> None:
        super().refresh()
        model, turn = self.model, self.model.turn
        self.instruction.setText(
            "Take turns to choose while the other player looks away."
            if model.two_players
            else "Choose rock, paper or scissors."
        )
        self.scoreboard.show_score(self.names, model.score, count_of(model.score.ties, "tie"))
        self.offer_ending(turn is Turn.RESULT)
        self.habits.setVisible(not model.two_players)
        self.hand_over.setVisible(turn is Turn.HAND_OVER)
        keys = _SEAT_KEYS[turn in (Turn.HAND_OVER, Turn.SECOND)] if model.two_players else model.duel.moves
        for button, key in zip(self.buttons.values(), keys, strict=True):
            button.set_key(key)
            button.secretive = model.two_players
            button.setEnabled(not model.two_players or turn in (Turn.FIRST, Turn.SECOND))
        if turn is Turn.RESULT:
            self._show_result()
        else:
            self._show_turn()

    def _show_turn(self) -> None:
        if not self.model.two_players:
            self.scene.show_hands(Hand("Your choice"), Hand("Its choice is hidden", ready=True))
            self.say("The computer has chosen.", "Rock beats scissors, scissors beat paper, paper beats rock.")
        elif self.model.turn is Turn.FIRST:
            self.scene.show_hands(Hand("Player 1 to choose"), Hand("Player 2 waits"))
            self.say("Player 1, choose.", "Click, or press 1, 2 or 3. Your choice stays hidden.")
        else:
            self.scene.show_hands(Hand("Player 1 has chosen", ready=True), Hand("Player 2 to choose"))
            if self.model.turn is Turn.HAND_OVER:
                self.say("Player 1 has chosen.", "Player 1 clicks to hand over, or Player 2 presses 7, 8 or 9.")
            else:
                self.say("Player 2, choose.", "Click, or press 7, 8 or 9.")

    def _show_result(self) -> None:
        last = self.model.rounds[-1]
        self.show_round(last, "chose")
        winners = ("Player 1 wins.", "Player 2 wins.") if self.model.two_players else ("You win.", "The computer wins.")
        verdict = "It’s a tie." if last.outcome is Outcome.TIE else winners[last.outcome is Outcome.LOSS]
        names = self.model.duel.names
        self.say(verdict, f"{names[last.move].title()} against {names[last.reply]}. {deciding_rule(last)}")
