"""The stage of a duel: a button for each move, and the seal."""

from functools import partial

from PySide6.QtCore import QTimer

from coin_games_gui.games.duel.ending import no_luck, tell_in_match
from coin_games_gui.games.duel.kit import DuelKit
from coin_games_gui.games.duel.model import DuelModel, DuelPosition
from coin_games_gui.games.duel.oracle import ORACLE
from coin_games_gui.games.duel.reasons import boast
from coin_games_gui.games.duel.scene import CARD, OPPONENT, DuelScene
from coin_games_gui.games.duel.seal_page import SealPage
from coin_games_gui.games.duel.tell.upkeep import kept_watch
from coin_games_gui.games.duel.tell.watcher import tell_news
from coin_games_gui.match.stage import Stage, TellNews
from coin_games_gui.opponents.random_opponent import RandomOpponent
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.buttons import BigButton, Hotspot
from coin_games_gui.ui.controls.fitted import Link
from coin_games_gui.ui.drawing.characters import Cast, Character
from coin_games_gui.ui.drawing.painting import inset
from coin_games_gui.ui.keys import ENTER, ESCAPE
from coin_games_gui.ui.words import percent, tr

# After resuming, a move made before the new seal was on screen is held back until the seal has shown this long.
_SEAL_SHOWN_MS = 200


class DuelStage(Stage[DuelPosition]):
    model: DuelModel
    scene: DuelScene

    def __init__(self, kit: DuelKit, scene: type[DuelScene], model: DuelModel, cast: Cast, context: Context) -> None:
        super().__init__(model, context, scene(cast, context, model.position(), kit, lambda: model.fingerprint))
        self.kit = kit
        self.buttons = {
            move: BigButton(name, partial(self._choose, move), art=kit.art[move]) for move, name in kit.names().items()
        }
        self.hand_over = BigButton("", model.hand_over, ENTER, primary=True)
        self.explanation = Link("", self.toggle_explanation)
        self.sealed_card = Hotspot(tr("The sealed move: is it cheating?"), self.open_fairness)
        self.opened_card = Hotspot(tr("Verify its last move"), self.open_fairness)
        self.face = Hotspot(tr("Choose an opponent"), self.opponents_wanted.emit)
        self._explaining = False
        self.held_moves: list[str] = []
        self.holding = QTimer(self, singleShot=True, interval=_SEAL_SHOWN_MS)
        self.holding.timeout.connect(self._play_held)
        for place, move in enumerate(kit.duel.moves):
            for seat, digits in enumerate(kit.seat_keys):
                self.keys[digits[place]] = partial(model.choose_for, seat, move)
        self.keys[ENTER] = model.hand_over
        self.add_link(self.explanation, right=True)
        self.lay_out([*self.buttons.values(), self.hand_over])
        model.sealed.connect(self._show_seal)
        model.unsealing.connect(self._make_sure_seal_is_seen)
        model.restarted.connect(self._forget_last_match)
        self.follow_model()

    def leave(self) -> None:
        self._play_held()
        super().leave()

    def open_fairness(self) -> None:
        self.scene.beat.skip()
        self.open_page(SealPage(self.kit, self.model))

    def toggle_explanation(self) -> None:
        self._explaining = not self._explaining and self.model.opponent_key in self.kit.insights
        self.redraw()

    def show_position(self, position: DuelPosition) -> None:
        scene, playing = self.scene, position.match.result is None
        scene.headline, scene.detail = scene.words(position)
        settled = position.rounds[-1].outcome if position.rounds and not any(position.chosen) else Outcome.TIE
        scene.headline_seat = None if settled is Outcome.TIE else settled.winning_seat
        scene.seal_is_new = self.model.seal_is_new
        self._show_insight()
        scene.can_be_checked = self.model.opened is not None
        for move, button in self.buttons.items():
            button.set_key("" if position.two_players else self.kit.keys()[move])
            button.secretive = position.two_players
            button.setVisible(playing and not position.handing_over)
        self.hand_over.set_label(tr("Hand over to {name}", name=scene.names[1]))
        self.hand_over.setVisible(position.handing_over)
        against_computer = not position.two_players
        scene.place(self.face, inset(OPPONENT, 6) if against_computer else None)
        scene.place(self.sealed_card, inset(scene.seal_box, -6) if against_computer and playing else None)
        scene.place(self.opened_card, inset(CARD, -6) if scene.shows_opened_card and self.model.opened else None)
        plays_at_random = self.kit.computers.get(position.opponent) is RandomOpponent
        question = tr("How does it play?") if plays_at_random else tr("How does it know?")
        self.explanation.set_label(tr("Back to the game") if scene.insight else question)
        self.explanation.keys = [ESCAPE] if scene.insight else []
        self.explanation.setVisible(position.opponent in self.kit.insights)

    def spoken_extra(self) -> list[str]:
        scene, names = self.scene, self.kit.names()
        if not scene.position.rounds or any(scene.position.chosen):
            return []
        played = scene.position.rounds[-1]
        moves = tr("{move} against {reply}.", move=names[played.move], reply=names[played.reply])
        return [moves, scene.insight.caption if scene.insight else ""]

    def boast(self, position: DuelPosition) -> tuple[object, str] | None:
        plan, played = position.plans[-1], position.rounds[-1]
        if plan is None or plan.expected != played.move or played.outcome is not Outcome.LOSS:
            return None
        line = boast(self.kit.duel, plan.reason)
        # The first item identifies the boast. Without its counts, a habit is boasted of only once in a match.
        return (plan.reason._replace(times=0, cases=0, rounds=0), line) if line else None

    def look_for_tell(self) -> tuple[Character, TellNews] | None:
        return None if self.model.two_players else (ORACLE, tell_news(self.kit.duel, self.model.context))

    def ending_remark(self, news: TellNews | None) -> str:
        model = self.model
        if news is TellNews.FADING:
            progress = kept_watch(model.duel, model.context).watch.progress
            return tr("Your tell is fading: it is {share} of the way to gone.", share=percent(progress))
        all_kept = len(model.rounds) == model.match.points.played
        tell = kept_watch(model.duel, model.context).watch.tell if news and all_kept else None
        shown = tell_in_match(model.duel, tell.habit, list(model.rounds), self.kit.names()) if tell else ""
        # Against pure chance, even the rarest score is luck.
        if shown or self.kit.computers.get(model.opponent_key) is RandomOpponent:
            return shown
        return no_luck(model.match)

    def _choose(self, move: str) -> None:
        model = self.model
        seen = bool(model.fingerprint) and self.scene.drawn_seal == model.fingerprint
        if self.held_moves or (model.seal_is_new and not model.two_players and not seen):
            self.held_moves.append(move)
            self._show_seal()
        else:
            model.choose(move)

    def _play_held(self) -> None:
        self.holding.stop()
        held, self.held_moves = self.held_moves, []
        for move in held:
            self.model.choose(move)

    def _forget_last_match(self) -> None:
        self.held_moves.clear()
        self._explaining = self._explaining and self.model.opponent_key == self.scene.position.opponent

    def _show_insight(self) -> None:
        scene = self.scene
        build = self.kit.insights.get(scene.position.opponent) if self._explaining else None
        scene.insight = build(self.kit, self.model, scene.position) if build else None

    def _show_seal(self) -> None:
        if self.held_moves and self.model.fingerprint and not self.holding.isActive():
            self.holding.start()
        # The insight would give away the last round, so it waits until that round's animation has landed.
        if self.scene.coming is None:
            self._show_insight()
            self.scene.update()
        else:
            self.scene.update_part(inset(self.scene.seal_box, -8))

    def _make_sure_seal_is_seen(self) -> None:
        if self.scene.drawn_seal != self.model.fingerprint:
            self.scene.repaint()
