"""The stage of Penney's game: choosing, then the race."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtWidgets import QWidget

from coin_games_gui.games.penney.choices import choices_in
from coin_games_gui.games.penney.commentary import coin_name, commentary, options_line
from coin_games_gui.games.penney.ending import bad_luck, better_reply
from coin_games_gui.games.penney.model import HUSTLER, PenneyModel
from coin_games_gui.games.penney.odds_page import OddsPage
from coin_games_gui.games.penney.position import PenneyPosition, Phase
from coin_games_gui.games.penney.sandbox.model import SandboxModel
from coin_games_gui.games.penney.scene import OPPONENT, PenneyScene
from coin_games_gui.match.options_page import Choices
from coin_games_gui.match.stage import Stage, TellNews
from coin_games_gui.rules.coin import SIDES
from coin_games_gui.rules.penney.game import LONGEST
from coin_games_gui.rules.penney.options import HEADS_PERCENTS, LENGTHS, TOSS_INTERVALS_MS
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.basic import Picker
from coin_games_gui.ui.controls.buttons import BigButton, Hotspot
from coin_games_gui.ui.controls.fitted import Link
from coin_games_gui.ui.drawing.art import COIN_ART
from coin_games_gui.ui.drawing.characters import Cast
from coin_games_gui.ui.drawing.painting import inset
from coin_games_gui.ui.keys import BACKSPACE, ENTER, SPACE
from coin_games_gui.ui.layouts import STRETCH, holder, row
from coin_games_gui.ui.motion import BEAT_MS
from coin_games_gui.ui.words import coin_letters, number, side_name, tr

# A quicker toss could not be followed, by eye or by ear.
_SHORTEST_BEAT_MS = 150
_SHORTEST_SPOKEN_MS = 1000


class PenneyStage(Stage[PenneyPosition]):
    model: PenneyModel
    scene: PenneyScene

    def __init__(self, model: PenneyModel, cast: Cast, context: Context) -> None:
        super().__init__(model, context, PenneyScene(cast, context, model.position()))
        pause, step, skip = tr("P", "the key for Pause"), tr("S", "the key for One toss"), tr("F", "the key for Skip")
        self.buttons = {
            side: BigButton(side_name(side), partial(self._add, side), coin_letters(side), COIN_ART[side])
            for side in SIDES
        }
        self.toss = BigButton("", model.run, ENTER, primary=True)
        self.pause = BigButton(tr("Pause"), model.pause, pause)
        self.step = BigButton(tr("One toss"), model.step, step)
        self.skip = BigButton(tr("Skip"), model.skip, skip)
        self.next_game = BigButton(tr("Next game"), self._next_game, ENTER, primary=True)
        self.take_back = Link(tr("Take back"), model.take_back)
        self.options = Link("", self.options_wanted.emit)
        self.explanation = Link(tr("What are the odds?"), self.toggle_explanation)
        self.slots = [Hotspot("", partial(self._turn_over, place)) for place in range(LONGEST)]
        self.face = Hotspot(tr("Choose an opponent"), self.opponents_wanted.emit)
        self.keys = {pause: self._pause_or_resume, SPACE: self._pause_or_resume, step: model.step, skip: model.skip}
        self.keys |= {ENTER: self._go_on, "N": self._next_game, BACKSPACE: model.take_back}
        self.scene.place(self.face, inset(OPPONENT, 8))
        self.add_link(self.options)
        self.add_link(self.explanation, right=True)
        self.lay_out([*self.buttons.values(), self.toss, self.pause, self.step, self.skip, self.next_game])
        self.follow_model()

    def show_position(self, position: PenneyPosition) -> None:
        scene, phase = self.scene, position.phase
        if position.chooser is not None and position.patterns[0] and position.match.points.played:
            scene.speech = ""
        scene.headline, scene.detail = commentary(position, scene.names)
        scene.headline_seat, scene.detail_is_problem = position.winner, position.refusal is not None
        for button in self.buttons.values():
            button.setVisible(phase is Phase.CHOOSING)
        self.toss.set_label(tr("Carry on") if phase is Phase.PAUSED else tr("Toss"))
        self.toss.setVisible(phase in (Phase.READY, Phase.PAUSED))
        self.pause.setVisible(phase is Phase.TOSSING)
        self.step.setVisible(phase is Phase.PAUSED)
        self.skip.setVisible(position.racing)
        self.next_game.setVisible(phase is Phase.OVER and position.match.result is None)
        self.options.set_label(options_line(position.options))
        self.options.setVisible(self.model.match_id is None)
        self._show_slots(position)

    def spoken_extra(self) -> list[str]:
        position = self.scene.position
        if position.tosses:
            return [f"{side_name(position.tosses[-1])}."]
        spelled = (", ".join(map(side_name, pattern)) for pattern in position.patterns)
        return [f"{name}: {pattern}." for name, pattern in zip(self.scene.names, spelled, strict=True) if pattern]

    def worth_announcing(self, position: PenneyPosition) -> bool:
        return position.phase is not Phase.TOSSING or position.options.toss_interval_ms >= _SHORTEST_SPOKEN_MS

    def beat_ms(self) -> int:
        if self.model.phase is not Phase.TOSSING:
            return BEAT_MS
        length = min(BEAT_MS, self.model.options.toss_interval_ms * 9 // 10)
        return length if length >= _SHORTEST_BEAT_MS else 0

    def option_rows(self) -> Sequence[tuple[str, QWidget]]:
        model, names = self.model, self.scene.names

        def setter(field: str) -> Callable[[Any], object]:
            return lambda value: model.set_options(model.wanted._replace(**{field: value}))

        def choices(field: str, labels: Mapping[Any, str]) -> QWidget:
            return Choices(labels, getattr(model.wanted, field), setter(field))

        coin = Picker(tr("Coin"), {share: coin_name(share) for share in HEADS_PERCENTS}, setter("heads_percent"))
        coin.show_value(model.wanted.heads_percent)
        speeds = {each: tr("{seconds} s", seconds=QLocale().toString(each / 1000)) for each in TOSS_INTERVALS_MS}
        rows = [
            (tr("Pattern length"), choices("length", {length: number(length) for length in LENGTHS})),
            (tr("Coin"), holder(row(coin, STRETCH))),
            (tr("Time for a toss"), choices("toss_interval_ms", speeds)),
        ]
        if model.opponent_key != HUSTLER:
            rows.append((tr("First to choose"), choices("opener", {None: tr("By chance"), 0: names[0], 1: names[1]})))
        return rows

    def toggle_explanation(self) -> None:
        self.open_page(
            OddsPage(self.model, self.scene.names, self.scene.cast[self.model.opponent_key], self.open_sandbox),
            lambda tab: tab.stage.toggle_explanation(),
        )

    def open_sandbox(self) -> None:
        """Saves this game's patterns and options first, because the sandbox opens with whatever is saved."""
        SandboxModel(self.context).set_options(self.model.options, self.model.patterns)
        super().open_sandbox()

    def ending_remark(self, news: TellNews | None) -> str:
        model = self.model
        if model.two_players:
            return ""
        lost = model.match.result is Outcome.LOSS and model.match.stopped_by is None
        reply = better_reply(choices_in(model.match_id or "", 0, model.context.store))
        return reply or (bad_luck(model.games_at_chance) if lost else "")

    def _show_slots(self, position: PenneyPosition) -> None:
        seat = position.last_to_choose
        pattern = "" if seat is None else position.patterns[seat]
        for place, slot in enumerate(self.slots):
            if place < len(pattern):
                slot.set_name(
                    tr("Coin {number} is {side}: turn it over", number=place + 1, side=side_name(pattern[place]))
                )
            self.scene.place(slot, inset(self.scene.slot(seat or 0, place), -4) if place < len(pattern) else None)
        beside = QRectF(580, self.scene.slot(seat or 0, 0).center().y() - 17, 118, 34)
        # In a lesson the scene is disabled, and the lesson has a button of its own for this.
        self.scene.place(self.take_back, beside if pattern and self.scene.isEnabled() else None)

    def _add(self, side: str) -> None:
        if self.model.add(side):
            self.context.sound.play(Cue.TICK)

    def _turn_over(self, place: int) -> None:
        if self.model.turn_over(place):
            self.context.sound.play(Cue.TICK)

    def _pause_or_resume(self) -> None:
        if not self.model.pause():
            self.model.run()

    def _next_game(self) -> bool:
        # The model knows the winner while the last coin is still in the air; the player does not.
        if self.scene.coming is not None or self.next_game.isHidden():
            return False
        self.hush()
        return self.model.next_game()

    def _go_on(self) -> None:
        if self.scene.coming is not None and self.model.phase is Phase.OVER:
            self.scene.beat.skip()
        elif not self._next_game():
            self.model.run()
