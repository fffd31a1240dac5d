"""A slide as the Path shows it: a host who speaks its words, beside its picture."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.play.settings import Settings
from coin_games_gui.slides.board import SlideBoard
from coin_games_gui.slides.slide import PICTURE
from coin_games_gui.ui.drawing.characters import Character, Mood, draw_character
from coin_games_gui.ui.drawing.painting import draw_balanced, draw_box, draw_polygon, draw_text
from coin_games_gui.ui.motion import Motion
from coin_games_gui.ui.theme import colors

TABLE = QRectF(0, 76, 900, 296)
_SPEECH, _SPEECH_SIZE = QRectF(24, 3, 852, 68), 21
_HOST = QRectF(700, 112, 190, 190)
_LONE_HOST = QRectF(328, 92, 244, 244)
_HOP = 14


class HostBoard(SlideBoard):
    """Like the words, `mood` keeps its old value until the suspense has landed."""

    def __init__(self, host: Character, settings: Settings) -> None:
        super().__init__(PICTURE.translated(24, 86), settings)
        self.host, self.mood = host, Mood.WAITING
        self.reaction = Motion(settings, self)
        self.reaction.advanced.connect(self._move_host)

    @property
    def _host_box(self) -> QRectF:
        return _HOST if self.slide.picture or self.slide.table else _LONE_HOST

    def _move_host(self) -> None:
        self.update_part(self._host_box.adjusted(0, -_HOP, _HOP, 0))

    def draw_board(self, painter: QPainter) -> None:
        slide, box = self.slide, self._host_box
        if self.needs_drawing(_SPEECH.adjusted(-2, -2, 2, 20)):
            self._draw_speech(painter, box.center().x() - 36 * bool(slide.table))
        if slide.table is None and self.needs_drawing(box):
            draw_character(painter, box, slide.host or self.host, self.mood, self.reaction.time)
        if slide.table is None and self.needs_drawing(name := QRectF(box.left(), box.bottom() + 6, box.width(), 26)):
            draw_text(painter, name, (slide.host or self.host).name(), 17, colors().muted, bold=True)
        self.draw_picture(painter)

    def _draw_speech(self, painter: QPainter, toward_x: float) -> None:
        palette, tip = colors(), QPointF(toward_x, _SPEECH.bottom() + 15)
        for color, drop in ((palette.shadow, 3), (palette.paper, 0)):
            draw_box(painter, _SPEECH.translated(0, drop), 18, color, palette.shadow if drop else None, 2)
            draw_polygon(painter, [tip + QPointF(x, y + drop) for x, y in ((0, 0), (-14, -17), (14, -17))], color)
        draw_balanced(painter, _SPEECH.adjusted(22, 3, -22, -3), self.says, _SPEECH_SIZE, palette.ink, slack=84)
