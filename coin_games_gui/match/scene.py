"""The picture on a stage, drawn in its own units and scaled to the window."""

from typing import ClassVar, Generic

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QResizeEvent

from coin_games_gui.match.player_names import seat_names
from coin_games_gui.play.game import Shown, Step
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.characters import Cast, draw_character, draw_speech, mood_in
from coin_games_gui.ui.drawing.painting import draw_text, moved
from coin_games_gui.ui.motion import LANDING, Reveal, between, hop
from coin_games_gui.ui.theme import colors

STAGE_WIDTH, SCENE_HEIGHT = 900, 330
_MOST_SLACK, _PADDING, _HEADROOM = 50, 24, 40


class Scene(Board, Generic[Shown]):
    """`beat` animates one round or toss, and "lands" when its result may be shown.

    Until then `position`, which is what gets drawn, stays one step behind the model.
    """

    start_cue: ClassVar[Cue] = Cue.TOSS

    def __init__(self, cast: Cast, context: Context, position: Shown) -> None:
        super().__init__(STAGE_WIDTH, SCENE_HEIGHT)
        self.cast, self.position = cast, position
        self.beat: Reveal[Step[Shown]] = Reveal(context.settings, self)
        self.speech = self.headline = self.detail = ""
        self.headline_seat: int | None = None
        self.detail_is_problem = False

    @property
    def coming(self) -> Shown | None:
        """The position after the step that has yet to land."""
        return self.beat.coming.after if self.beat.coming else None

    @property
    def slack(self) -> float:
        """The height that a tall window has to spare, to be shared out between the parts of the scene."""
        return self.units.height() - SCENE_HEIGHT

    def resizeEvent(self, event: QResizeEvent) -> None:
        natural = STAGE_WIDTH * self.height() / max(1, self.width()) - _PADDING
        self.units.setHeight(min(SCENE_HEIGHT + _MOST_SLACK, max(SCENE_HEIGHT, natural)))
        super().resizeEvent(event)

    @property
    def moving_part(self) -> QRectF:
        """The area to repaint at each frame of a beat. It reaches above the board, where a coin may fly."""
        return QRectF(QPointF(), self.units).adjusted(0, -_HEADROOM, 0, 0)

    @property
    def names(self) -> tuple[str, str]:
        return seat_names(self.cast, self.position.opponent, self.position.seats)

    @property
    def anticipation(self) -> float:
        """Runs from 0 to 1 before the beat lands."""
        return between(self.beat.time, 0, LANDING) if self.coming else 1.0

    @property
    def consequence(self) -> float:
        """Runs from 0 to 1 after the beat has landed, and is 1 at all other times."""
        return 1.0 if self.coming else between(self.beat.time, LANDING, 1)

    def draw_opponent(self, painter: QPainter, box: QRectF, speech_room: QRectF) -> None:
        draw_character(painter, box, self.cast[self.position.opponent], mood_in(self.position), self.consequence)
        if self.speech:
            draw_speech(painter, speech_room, self.speech, box.center().x())

    def draw_words(
        self, painter: QPainter, center: QPointF, width: float, size: float = 28, opacity: float = 1
    ) -> None:
        """The headline, with its detail beneath."""
        # The scale is rounded to a few values, so that Qt can reuse its cached glyphs.
        palette, swell = colors(), round(1 + 0.07 * hop(self.consequence), 2)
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
