"""A game's tab: the score track above the stage, replaced by the result screen when a match ends."""

from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedLayout

from coin_games_gui.match.opponent_page import OpponentPage
from coin_games_gui.match.options_page import OptionsPage
from coin_games_gui.match.result_screen import ResultScreen
from coin_games_gui.match.rules_page import RulesPage
from coin_games_gui.match.scene import STAGE_WIDTH
from coin_games_gui.match.spec import GameSpec
from coin_games_gui.match.stage import Stage
from coin_games_gui.match.track import TRACK_HEIGHT, Track, stopping_label
from coin_games_gui.play.game import Position
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.confirm import Confirmation
from coin_games_gui.ui.controls.fitted import Link
from coin_games_gui.ui.layouts import column, holder, scale_spacing
from coin_games_gui.ui.pages import Screen
from coin_games_gui.ui.words import tr

# The result screen waits this long, so that the player sees how the last round went.
LAST_ROUND_MS = 1000
_TRACK_SHARE_OF_HEIGHT, _TRACK_PADDING = 0.155, 14


class GameTab(Screen):
    def __init__(self, spec: GameSpec, context: Context) -> None:
        super().__init__()
        self.spec, self.context = spec, context
        self.model = spec.build_model(context)
        self.model.start()
        self.stage: Stage[Any] = spec.build_stage(self.model, spec.cast, context)
        self.stage.setAccessibleName(spec.title())
        self.track = Track(context.settings, self.open_opponents, self.open_options)
        self.result: ResultScreen | None = None
        self.give_up = Link("", self.ask_to_give_up)
        self.stage.add_link(self.give_up)
        self.ending = QTimer(self, singleShot=True)
        self.ending.timeout.connect(self._show_result)
        self._views = QStackedLayout(self)
        self._views.addWidget(holder(column(self.track, self.stage, spacing=0)))
        self.setFocusProxy(self.stage)
        self.stage.shown.connect(self._show)
        self.stage.scored.connect(self.track.celebrate)
        self.stage.options_wanted.connect(self.open_options)
        self.stage.opponents_wanted.connect(self.open_opponents)
        self._show(self.model.position())

    def leave(self) -> None:
        self.stage.leave()

    def discard(self) -> None:
        self.ending.stop()
        self.model.close()

    def open_opponents(self) -> None:
        self.open_page(OpponentPage(self.spec, self.model), GameTab.open_opponents)

    def open_options(self) -> None:
        self.open_page(OptionsPage(self.model, self.stage.option_rows(), self.ask_to_give_up), GameTab.open_options)

    def open_rules(self) -> None:
        self.open_page(RulesPage(self.spec), GameTab.open_rules)

    def show_result_again(self, tab_id: str, keeps_offer: bool) -> None:
        """Bring back the result of the match in that saved tab, without its sound or confetti."""
        self.model.reopen(tab_id)
        if self.model.match.result is not None:
            self.ending.stop()
            self._build_result(keeps_offer)

    def start_another_match(self) -> None:
        if not self.model.play_again():
            self.ask_to_give_up()

    def ask_to_give_up(self) -> None:
        model, names = self.model, self.stage.scene.names
        if not model.under_way:
            return
        model.leave()
        if model.match.goal is None:
            question = tr("End this match?")
            detail = tr("An endless match is neither won nor lost in your record.")
            answers = {tr("End the match"): partial(self._give_up, 0)}
            if model.two_players:
                answers = {tr("{name} ends it", name=names[seat]): partial(self._give_up, seat) for seat in (0, 1)}
        elif model.two_players:
            question, detail = tr("Give up this match?"), tr("It counts as a loss for whoever gives up.")
            answers = {tr("{name} gives up", name=names[seat]): partial(self._give_up, seat) for seat in (0, 1)}
        else:
            question = tr("Give up this match?")
            detail = tr("It counts as a loss. If you choose another opponent instead, this match waits for you.")
            answers = {tr("Give up"): partial(self._give_up, 0)}
        if model.game_at_stake:
            detail = " ".join((detail, tr("The game that has begun counts as lost.")))
        Confirmation(self, question, detail, tr("Keep playing"), answers).open()

    def resizeEvent(self, event: QResizeEvent) -> None:
        by_width = self.width() * (TRACK_HEIGHT + _TRACK_PADDING) / STAGE_WIDTH
        self.track.setFixedHeight(round(min(by_width, self.height() * _TRACK_SHARE_OF_HEIGHT)))

    def _give_up(self, seat: int) -> None:
        self.stack.pop_all()
        self.model.give_up(seat)

    def _show(self, position: Position) -> None:
        match = position.match
        self.track.show_match(match, self.stage.scene.names)
        self.give_up.set_label(stopping_label(match))
        self.give_up.setVisible(self.model.match_id is not None and match.result is None)
        self._note_way_back()
        if match.result is None:
            self._clear_result()
        elif self.result is None and not self.ending.isActive():
            self.ending.start(LAST_ROUND_MS if match.stopped_by is None else 0)

    def _note_way_back(self) -> None:
        """A match under way needs none, since a new tab resumes it by itself."""
        tab_id, keeps_offer = self.model.tab_id, bool(self.result and self.result.offer)
        self.reopening = (
            None if self.model.match.result is None else lambda tab: tab.show_result_again(tab_id, keeps_offer)
        )

    def _clear_result(self) -> None:
        self.ending.stop()
        if self.result is not None:
            result, self.result = self.result, None
            self._views.removeWidget(result)
            result.deleteLater()
            self._focus_on(self.stage)

    def _build_result(self, keeps_offer: bool = False) -> ResultScreen:
        self.result = ResultScreen(self.spec, self.stage, self.open_opponents, keeps_offer)
        self._views.setCurrentIndex(self._views.addWidget(self.result))
        scale_spacing(self.result)
        self._focus_on(self.result)
        self._note_way_back()
        return self.result

    def _show_result(self) -> None:
        model, match, result = self.model, self.model.match, self._build_result()
        if self.isVisible():
            celebrate = match.result is Outcome.WIN or (model.two_players and match.result is Outcome.LOSS)
            self.context.sound.play(Cue.WIN if celebrate else Cue.TIE if match.result is Outcome.TIE else Cue.LOSS)
            if celebrate:
                result.confetti.burst()

    def _focus_on(self, screen: Screen) -> None:
        self.setFocusProxy(screen)
        if self.isVisible():
            screen.setFocus()
