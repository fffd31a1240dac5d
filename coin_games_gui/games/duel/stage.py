"""The stage of a duel: a button for each move, and the seal."""

from functools import partial

from coin_games_gui.games.duel.kit import DuelKit
from coin_games_gui.games.duel.model import DuelModel, DuelPosition
from coin_games_gui.games.duel.reasons import boast
from coin_games_gui.games.duel.scene import CARD, OPPONENT, DuelScene
from coin_games_gui.games.duel.seal_page import SealPage
from coin_games_gui.rules.match import Match
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.buttons import BigButton, Hotspot
from coin_games_gui.ui.controls import Button
from coin_games_gui.ui.keys import ENTER, ESCAPE
from coin_games_gui.ui.painting import inset
from coin_games_gui.ui.spec import Context, GameSpec
from coin_games_gui.ui.stage import Stage
from coin_games_gui.ui.words import tr

# Digits, since any three neighbouring letters would clash with a move's letter in some language.
_DIGITS = "1234567890"
_SECOND_SEAT_ENDS_AT = 9
_ORDINARY_IN_100 = 20


def seat_keys(moves: int) -> tuple[str, str]:
    """One end of the row of digits for each of two players."""
    end = max(_SECOND_SEAT_ENDS_AT, 2 * moves)
    return _DIGITS[:moves], _DIGITS[end - moves : end]


def luck_remark(match: Match) -> str:
    """How often luck alone would give such a result."""
    times = round(match.chance_of_lead() * 100)
    if match.given_up:
        return tr("The score was {wins}–{losses}.", wins=match.points.wins, losses=match.points.losses)
    if times >= _ORDINARY_IN_100:
        return tr("A result this close could easily be luck.") if match.goal != 1 else tr("One round is mostly luck.")
    if times == 0:
        return tr("By luck alone, a side wins this clearly in fewer than 1 match out of 100.")
    return tr(
        "By luck alone, a side wins this clearly in about {n} match out of 100."
        "|By luck alone, a side wins this clearly in about {n} matches out of 100.",
        "",
        times,
    )


class DuelStage(Stage[DuelPosition]):
    model: DuelModel
    scene: DuelScene

    def __init__(self, kit: DuelKit, spec: GameSpec, model: DuelModel, context: Context) -> None:
        super().__init__(model, context, kit.scene(spec, context, model.position(), kit, lambda: model.fingerprint))
        self.kit = kit
        self.buttons = {
            move: BigButton(name, partial(model.choose, move), art=kit.art[move]) for move, name in kit.names().items()
        }
        self.hand_over = BigButton("", model.hand_over, tr("Enter"), primary=True)
        self.explanation = Button("", self.toggle_explanation, "quiet")
        self.sealed_card = Hotspot(tr("The sealed move: is it cheating?"), self.open_fairness)
        self.opened_card = Hotspot(tr("Verify its last move"), self.open_fairness)
        self.face = Hotspot(tr("Choose an opponent"), self.opponents_wanted.emit)
        self._explaining = False
        self._seat_keys = seat_keys(len(kit.duel.moves))
        for place, move in enumerate(kit.duel.moves):
            self.keys[kit.keys()[move]] = partial(self._choose_alone, move)
            for seat, digits in enumerate(self._seat_keys):
                self.keys[digits[place]] = partial(model.choose_for, seat, move)
        self.keys[ENTER] = model.hand_over
        self.scene.place(self.face, inset(OPPONENT, 6))
        self.add_link(self.explanation, right=True)
        self.lay_out([*self.buttons.values(), self.hand_over])
        model.sealed.connect(self._show_seal)
        model.unsealing.connect(self._make_sure_seal_is_seen)
        self.follow_model()

    def press(self, key: str) -> bool:
        if key == ESCAPE and self._explaining:
            self.toggle_explanation()
            return True
        return super().press(key)

    def open_fairness(self) -> None:
        self.scene.beat.skip()
        self.open_page(SealPage(self.model))

    def toggle_explanation(self) -> None:
        self._explaining = not self._explaining and self.model.opponent_key in self.kit.insights
        self.redraw()

    def show_position(self, position: DuelPosition) -> None:
        scene, playing = self.scene, position.match.result is None
        scene.headline, scene.detail = scene.words(position)
        settled = position.rounds[-1].outcome if position.rounds and not any(position.chosen) else Outcome.TIE
        scene.headline_seat = None if settled is Outcome.TIE else int(settled is Outcome.LOSS)
        scene.seal_is_new = self.model.seal_is_new
        self._show_insight()
        for place, (move, button) in enumerate(self.buttons.items()):
            pair = " · ".join(digits[place] for digits in self._seat_keys)
            button.set_key(pair if position.two_players else self.kit.keys()[move])
            button.secretive = position.two_players
            button.setVisible(playing and not position.handing_over)
        self.hand_over.set_label(tr("Hand over to {name}", name=scene.names[1]))
        self.hand_over.setVisible(position.handing_over)
        against_computer = not position.two_players
        scene.place(self.sealed_card, inset(scene.seal_box, -6) if against_computer and playing else None)
        scene.place(self.opened_card, inset(CARD, -6) if scene.shows_opened_card and self.model.opened else None)
        self.explanation.set_label(tr("Back to the game") if scene.insight else tr("How does it know?"))
        self.explanation.setVisible(position.opponent in self.kit.insights)

    def spoken_extra(self) -> str:
        return self.scene.insight.caption if self.scene.insight else ""

    def boast(self, position: DuelPosition) -> tuple[object, str] | None:
        plan, played = position.plans[-1], position.rounds[-1]
        if plan is None or plan.expected != played.move or played.outcome is not Outcome.LOSS:
            return None
        line = boast(self.kit.duel, plan.reason)
        # The same habit with a higher count would still be saying it twice.
        return (plan.reason._replace(times=0, cases=0, rounds=0), line) if line else None

    def ending_remark(self) -> str:
        return luck_remark(self.scene.position.match)

    def _choose_alone(self, move: str) -> None:
        if not self.model.two_players:
            self.model.choose(move)

    def _show_insight(self) -> None:
        scene = self.scene
        build = self.kit.insights.get(scene.position.opponent) if self._explaining else None
        scene.insight = build(self.kit, self.model, scene.position) if build else None

    def _show_seal(self) -> None:
        # The opponent has now learned from the last round, which must not show before it has landed.
        if self.scene.coming is None:
            self._show_insight()
        self.scene.update()

    def _make_sure_seal_is_seen(self) -> None:
        if self.scene.drawn_seal != self.model.fingerprint:
            self.scene.repaint()
