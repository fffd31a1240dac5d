"""A stage is where one game is played: its scene and buttons. It animates, sounds and announces each round."""

from collections.abc import Sequence
from enum import Enum, auto
from random import Random
from typing import Generic

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from coin_games_gui.match.places import Place
from coin_games_gui.match.scene import Scene
from coin_games_gui.play.game import GameModel, Shown, Step
from coin_games_gui.rules.drama import Moment, streak
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.basic import announce
from coin_games_gui.ui.drawing.characters import Character, Voice
from coin_games_gui.ui.focus import rescuing_focus, set_tab_order
from coin_games_gui.ui.layouts import STRETCH, column, holder, row
from coin_games_gui.ui.motion import BEAT_MS, LANDING
from coin_games_gui.ui.pages import Destination, Screen
from coin_games_gui.ui.theme import SPACE_M
from coin_games_gui.ui.words import tr

_POINT_CUES = {Outcome.WIN: Cue.POINT_YOU, Outcome.LOSS: Cue.POINT_OPPONENT, Outcome.TIE: Cue.TIE}


class TellNews(Enum):
    """The state of the search for the player's tell: a habit that gives their next move away."""

    WATCHING = auto()
    FOUND = auto()
    STANDING = auto()
    FADING = auto()
    RETIRED = auto()


class Stage(Screen, Generic[Shown]):
    """A subclass builds its buttons, calls `lay_out`, and ends its `__init__` with `follow_model`.

    Its `keys` go straight to the model, so that none is dropped while the buttons wait for a round to land.

    Signals:
        shown(Position): the scene has caught up with this position.
        scored(int): the point for this seat has just landed.
        options_wanted, opponents_wanted: the player asked for that page.
    """

    shown = Signal(object)
    scored = Signal(int)
    options_wanted = Signal()
    opponents_wanted = Signal()

    def __init__(self, model: GameModel[Shown], context: Context, scene: Scene[Shown]) -> None:
        super().__init__()
        self.model, self.context, self.scene = model, context, scene
        self.left_links, self.right_links = column(spacing=0), column(spacing=0)
        self._rng = Random(model.context.randomness.seed)
        self._voices: dict[str, Voice] = {}
        self._announced: list[str] = []
        scene.beat.landed.connect(self._land)
        scene.beat.advanced.connect(self._repaint_moving_part)

    def lay_out(self, buttons: Sequence[QWidget]) -> None:
        """The links at either side take equal room, so that the buttons never move under the pointer."""
        sides = [holder(row(self.left_links, STRETCH)), holder(row(STRETCH, self.right_links))]
        for side in sides:
            side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            side.setMinimumWidth(135)
        bar = row(sides[0], *buttons, sides[1])
        for place, stretch in enumerate([1, *[0] * len(buttons), 1]):
            bar.setStretch(place, stretch)
        bar.setContentsMargins(SPACE_M, 0, SPACE_M, SPACE_M)
        self.setLayout(column(self.scene, bar, spacing=0))
        set_tab_order(self, *buttons)

    def add_link(self, link: QWidget, right: bool = False) -> None:
        side = Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft
        (self.right_links if right else self.left_links).addWidget(link, 0, side)

    def follow_model(self) -> None:
        self.model.restarted.connect(self._restart)
        self.model.played.connect(self._begin_beat)
        self.model.changed.connect(self._catch_up)
        self._restart()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.setAccessibleDescription(self.scene.accessibleName())

    def leave(self) -> None:
        self.model.leave()

    def redraw(self) -> None:
        self._show(self.scene.position)

    def show_position(self, position: Shown) -> None:
        """Set the scene's words and the buttons."""
        raise NotImplementedError

    def option_rows(self) -> Sequence[tuple[str, QWidget]]:
        """The game's own settings, each with its label."""
        return ()

    def look_for_tell(self) -> tuple[Character, TellNews] | None:
        """Once a match has ended: who watches for the player's tell in this game, and what they have found."""
        return None

    def ending_remark(self, news: TellNews | None) -> str:
        """One sentence about the finished match, or "" if there is nothing worth saying."""
        raise NotImplementedError

    def open_fairness(self) -> None:
        """Only a game with sealed moves has anything to prove."""

    def toggle_explanation(self) -> None:
        raise NotImplementedError

    def open_sandbox(self) -> None:
        self.go_to(Destination(Place.SANDBOX, self.model.offer.key))

    def hush(self) -> None:
        """Remove the opponent's speech bubble, and keep the same line from reappearing."""
        self.scene.speech = ""
        self._voices[self.model.opponent_key].hush()

    def beat_ms(self) -> int:
        return BEAT_MS

    def spoken_extra(self) -> Sequence[str]:
        """What the picture shows and its words do not, for screen readers."""
        return ()

    def boast(self, position: Shown) -> tuple[object, str] | None:
        """A habit of the player's that just won the opponent a point, and the opponent's line about it."""
        return None

    def worth_announcing(self, position: Shown) -> bool:
        return True

    def _restart(self) -> None:
        self.scene.beat.cancel()
        self.scene.speech = self._greeting()
        self._show(self.model.position())

    def _greeting(self) -> str:
        key, under_way = self.model.opponent_key, self.model.under_way
        if not (under_way and key in self._voices):
            self._voices[key] = Voice(self.scene.cast[key], self._rng)
        if self.model.match.result is not None:
            return self._voices[key].react(self.model.position())
        if under_way:
            return self._voices[key].line(Moment.RETURN)
        rounds = self.model.remembered_rounds()
        return self.scene.cast[key].remembering(rounds) if rounds else self._voices[key].line(Moment.GREETING)

    def _begin_beat(self, step: Step[Shown]) -> None:
        self.scene.beat.begin(step, self.beat_ms())
        if self.scene.coming:
            self.context.sound.play(self.scene.start_cue)

    def _repaint_moving_part(self) -> None:
        self.scene.update_part(self.scene.moving_part)

    def _land(self, step: Step[Shown]) -> None:
        after = step.after
        # Forget what was announced, so that a round is spoken even if it ends in the same words as the last one. Only
        # an unchanged score or opponent's line is not repeated.
        old_news = (self.scene.speech, self._score_line(after) if step.outcome is None else "")
        self._announced = [part for part in self._announced if part in old_news]
        if step.outcome is None:
            self.hush()
            self.context.sound.play(Cue.LAND)
        else:
            self.scene.speech = self._voices[after.opponent].react(after, self.boast(after))
            seat = step.outcome.winning_seat
            reached_match_point = step.outcome is not Outcome.TIE and after.match.at_match_point(seat)
            cue = Cue.MATCH_POINT if reached_match_point else _POINT_CUES[step.outcome]
            self.context.sound.play(cue, streak(after.outcomes))
            if step.outcome is not Outcome.TIE:
                self.scored.emit(seat)
        self._show(after)
        # If the next step has cut this one short, the model is already at that step's result, which must not show yet.
        if self.scene.beat.time >= LANDING:
            self._catch_up()

    def _catch_up(self) -> None:
        if self.scene.coming is None and (position := self.model.position()) != self.scene.position:
            self._show(position)

    def _score_line(self, position: Shown) -> str:
        (first, second), (wins, losses, _) = self.scene.names, position.match.points
        return tr("{first}: {wins}, {second}: {losses}.", first=first, wins=wins, second=second, losses=losses)

    def _show(self, position: Shown) -> None:
        scene = self.scene
        scene.position = position
        with rescuing_focus(self):
            self.show_position(position)
        score = self._score_line(position)
        parts = [part for part in (*self.spoken_extra(), scene.headline, scene.detail, score, scene.speech) if part]
        scene.describe(" ".join(parts))
        news = [part for part in parts if part not in self._announced]
        if self.isVisible() and news and self.worth_announcing(position):
            announce(scene, " ".join(news))
        self._announced = parts
        self.shown.emit(position)
