"""A stage: the scene of one game, its buttons, and the beat of each round."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random
from typing import ClassVar, Generic

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from coin_games_gui.play.game import GameModel, Shown, Step
from coin_games_gui.rules.drama import Moment, streak
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.canvas import Board
from coin_games_gui.ui.characters import Voice, draw_character, draw_speech, mood_in
from coin_games_gui.ui.controls import announce
from coin_games_gui.ui.layouts import STRETCH, column, holder, row
from coin_games_gui.ui.motion import BEAT_MS, Motion, between, hop
from coin_games_gui.ui.pages import Place, Screen
from coin_games_gui.ui.painting import draw_text, moved
from coin_games_gui.ui.sound import Cue
from coin_games_gui.ui.spec import Context, GameSpec
from coin_games_gui.ui.theme import SPACE_M, colors
from coin_games_gui.ui.words import tr

STAGE_WIDTH, SCENE_HEIGHT = 900, 330
_MOST_SLACK, _BREATHING_ROOM, _HEADROOM = 50, 24, 40
# The share of a beat that is anticipation. Nothing shows the result before it has passed.
LANDING = 0.52
_POINT_CUES = {Outcome.WIN: Cue.POINT_YOU, Outcome.LOSS: Cue.POINT_OPPONENT, Outcome.TIE: Cue.TIE}


class Scene(Board, Generic[Shown]):
    """Draws `position`. While a step is on its way to landing, `coming` is where it will end."""

    start_cue: ClassVar[Cue] = Cue.TOSS

    def __init__(self, spec: GameSpec, context: Context, position: Shown) -> None:
        super().__init__(STAGE_WIDTH, SCENE_HEIGHT)
        self.spec, self.position = spec, position
        self.coming: Shown | None = None
        self.beat = Motion(context.settings, self)
        self.speech = self.headline = self.detail = ""
        self.headline_seat: int | None = None
        self.detail_is_problem = False

    @property
    def slack(self) -> float:
        """The height that a tall window has to spare, to be shared out between the parts of the scene."""
        return self.units.height() - SCENE_HEIGHT

    def resizeEvent(self, event: QResizeEvent) -> None:
        natural = STAGE_WIDTH * self.height() / max(1, self.width()) - _BREATHING_ROOM
        self.units.setHeight(min(SCENE_HEIGHT + _MOST_SLACK, max(SCENE_HEIGHT, natural)))
        super().resizeEvent(event)

    @property
    def moving_part(self) -> QRectF:
        """All that changes from one frame of a beat to the next. A coin may fly above the board."""
        return QRectF(QPointF(), self.units).adjusted(0, -_HEADROOM, 0, 0)

    @property
    def names(self) -> tuple[str, str]:
        return self.spec.seat_names(self.position.opponent, self.position.seats)

    @property
    def anticipation(self) -> float:
        return between(self.beat.time, 0, LANDING) if self.coming else 1.0

    @property
    def consequence(self) -> float:
        return 1.0 if self.coming else between(self.beat.time, LANDING, 1)

    def draw_opponent(self, painter: QPainter, box: QRectF, speech_room: QRectF) -> None:
        draw_character(painter, box, self.spec.cast[self.position.opponent], mood_in(self.position), self.consequence)
        if self.speech:
            draw_speech(painter, speech_room, self.speech, box.center().x())

    def draw_words(
        self, painter: QPainter, center: QPointF, width: float, size: float = 28, opacity: float = 1
    ) -> None:
        """The headline, with its detail beneath."""
        palette, swell = colors(), 1 + 0.07 * hop(self.consequence)
        ink = palette.text if self.headline_seat is None else palette.of_seat(self.headline_seat)
        detail_ink = palette.opponent if self.detail_is_problem else palette.muted
        with moved(painter, center, swell, swell, opacity=opacity):
            draw_text(painter, QRectF(-width / 2, -size, width, size * 2), self.headline, size, ink, bold=True)
            draw_text(
                painter,
                QRectF(-width / 2, size * 0.62, width, 22),
                self.detail,
                16,
                detail_ink,
                bold=self.detail_is_problem,
            )


class Stage(Screen, Generic[Shown]):
    """A subclass builds its buttons, calls `lay_out`, and ends its `__init__` with `follow_model`.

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
        self.spec = scene.spec
        self.setAccessibleName(self.spec.title())
        self.keys: dict[str, Callable[[], object]] = {}
        self.left_links, self.right_links = column(spacing=0), column(spacing=0)
        self._rng = Random(model.sitting.randomness.seed)
        self._voices: dict[str, Voice] = {}
        self._step: Step[Shown] | None = None
        self._announced: list[str] = []
        scene.beat.advanced.connect(self._advance)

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
        for before, after in pairwise([self, *buttons]):
            QWidget.setTabOrder(before, after)

    def add_link(self, link: QWidget, right: bool = False) -> None:
        side = Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft
        (self.right_links if right else self.left_links).addWidget(link, 0, side)

    def follow_model(self) -> None:
        self.model.restarted.connect(self._restart)
        self.model.played.connect(self._begin_beat)
        self.model.changed.connect(self._catch_up)
        self._restart()

    def press(self, key: str) -> bool:
        if key in self.keys:
            self.keys[key]()
        return key in self.keys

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

    def ending_remark(self) -> str:
        """How surprising the result of the finished match was."""
        raise NotImplementedError

    def open_fairness(self) -> None:
        raise NotImplementedError

    def toggle_explanation(self) -> None:
        raise NotImplementedError

    def open_sandbox(self) -> None:
        self.go_to(Place.SANDBOX, self.spec.key)

    def beat_ms(self) -> int:
        return BEAT_MS

    def spoken_extra(self) -> Sequence[str]:
        """What the picture shows and its words do not, for screen readers."""
        return ()

    def boast(self, position: Shown) -> tuple[object, str] | None:
        return None

    def worth_announcing(self, position: Shown) -> bool:
        return True

    def _restart(self) -> None:
        self._step = self.scene.coming = None
        self.scene.beat.skip()
        self.scene.speech = self._greeting()
        self._show(self.model.position())

    def _greeting(self) -> str:
        key, under_way = self.model.opponent_key, self.model.under_way
        if not (under_way and key in self._voices):
            self._voices[key] = Voice(self.spec.cast[key], self._rng)
        if under_way:
            return self._voices[key].line(Moment.RETURN)
        rounds = self.model.remembered_rounds(key)
        return self.spec.cast[key].remembering(rounds) if rounds else self._voices[key].line(Moment.GREETING)

    def _begin_beat(self, step: Step[Shown]) -> None:
        self._land()
        self._step, self.scene.coming = step, step.after
        self.scene.beat.run(self.beat_ms())
        if self._step:
            self.context.sound.play(self.scene.start_cue)

    def _advance(self) -> None:
        if self.scene.beat.time >= LANDING and self._step:
            self._land()
            self._catch_up()
        self.scene.update(self.scene.to_widget.mapRect(self.scene.moving_part).toRect())

    def _land(self) -> None:
        step, self._step, self.scene.coming = self._step, None, None
        if step is None:
            return
        after = step.after
        # Two rounds can end in the same words, and each must be heard; the score is news only when it changes.
        self._announced = [part for part in self._announced if step.outcome is None and part == self._score_line(after)]
        if step.outcome is None:
            self.scene.speech = ""
            self.context.sound.play(Cue.LAND)
        else:
            self.scene.speech = self._voices[after.opponent].react(after, self.boast(after))
            seat = int(step.outcome is Outcome.LOSS)
            reached_match_point = step.outcome is not Outcome.TIE and after.match.at_match_point(seat)
            cue = Cue.MATCH_POINT if reached_match_point else _POINT_CUES[step.outcome]
            self.context.sound.play(cue, streak(after.outcomes))
            if step.outcome is not Outcome.TIE:
                self.scored.emit(seat)
        self._show(after)

    def _catch_up(self) -> None:
        if self._step is None and (position := self.model.position()) != self.scene.position:
            self._show(position)

    def _score_line(self, position: Shown) -> str:
        (first, second), (wins, losses, _) = self.scene.names, position.match.points
        return tr("{first} {wins}, {second} {losses}.", first=first, wins=wins, second=second, losses=losses)

    def _show(self, position: Shown) -> None:
        focused, scene = QApplication.focusWidget(), self.scene
        scene.position = position
        self.show_position(position)
        # Qt passes the focus of a vanished button to its neighbour, which a hurried key would then press.
        if focused and self.isAncestorOf(focused) and not focused.isVisible():
            self.setFocus()
        score = self._score_line(position)
        parts = [part for part in (*self.spoken_extra(), scene.headline, scene.detail, score, scene.speech) if part]
        scene.describe(" ".join(parts))
        news = [part for part in parts if part not in self._announced]
        if self.isVisible() and news and self.worth_announcing(position):
            announce(scene, " ".join(news))
        self._announced = parts
        self.shown.emit(position)
