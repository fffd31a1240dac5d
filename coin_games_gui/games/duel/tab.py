"""What the Mind Reader and rock-paper-scissors tabs share."""

from PySide6.QtWidgets import QWidget

from coin_games_gui.games.duel.model import DuelModel
from coin_games_gui.play.settings import Settings
from coin_games_gui.rules.duel import Round
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.choice_button import ChoiceButton
from coin_games_gui.ui.controls import Button, Picker, Text
from coin_games_gui.ui.envelope import Envelope
from coin_games_gui.ui.face_off import FaceOff, Hand
from coin_games_gui.ui.game_tab import GameTab
from coin_games_gui.ui.layouts import STRETCH, column, row
from coin_games_gui.ui.round_strip import RoundStrip


class DuelTab(GameTab):
    model: DuelModel

    def __init__(self, model: DuelModel, settings: Settings) -> None:
        super().__init__(model, model.duel.target)
        self.scene = FaceOff(settings)
        self.strip = RoundStrip(whole_match=model.duel.target is not None)
        titles = {name: title for name, (title, _) in model.rivals.items()}
        self.rival = Picker("Opponent", titles, model.set_rival)
        self.summary = Text(role="note", wraps=False)
        self.opened = Envelope("opened", self.show_fairness)
        self.sealed = Envelope("sealed", self.show_fairness)
        self.scene.setLayout(column(row(self.opened, STRETCH, self.sealed), STRETCH))
        self.invitation = self.end_panel.add(Button("Try the Oracle", lambda: model.set_rival("oracle")))
        model.played.connect(self.scene.reveal)

    def assemble_duel(self, choices: list[ChoiceButton], *extras: QWidget) -> None:
        options: list[QWidget] = [Text("Opponent", "note", wraps=False), self.rival, self.summary, *extras]
        self.assemble([self.scene, self.strip], choices, options)

    def refresh(self) -> None:
        self.rival.show_value(self.model.rival)
        self.summary.setText(self.model.rivals[self.model.rival][1])
        self.strip.show_rounds(self.names, self.model.rounds)
        opened = self.model.opened
        self.opened.setVisible(opened is not None)
        self.opened.show_seal(f"it had {opened.move_name}" if opened else "", opened.fingerprint if opened else "")
        self.sealed.setVisible(self.model.has_next_move)
        self.sealed.show_seal("next: sealed", self.model.fingerprint)

    def offer_ending(self, over: bool) -> None:
        self.end_panel.offer(over)
        self.invitation.setVisible(over and self.model.rival != "oracle" and not self.model.two_players)

    def show_habits(self) -> None:
        from coin_games_gui.ui.habits_window import show_habits

        show_habits(self, self.model.duel, self.model.rounds)

    def show_fairness(self) -> None:
        from coin_games_gui.games.duel.fairness_window import FairnessWindow

        FairnessWindow(self, self.model).present()

    def show_round(self, played: Round, reply_verb: str) -> None:
        move, reply = self.model.duel.names[played.move], self.model.duel.names[played.reply]
        self.scene.show_hands(
            Hand(f"{self.names[0]} chose {move}", move, won=played.outcome is Outcome.WIN),
            Hand(f"{self.names[1]} {reply_verb} {reply}", reply, won=played.outcome is Outcome.LOSS),
        )
