"""The table at which you look for Pip's habit, so its row shows Pip's throws instead of yours."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from coin_games_gui.games.duel.strip import draw_move
from coin_games_gui.games.rps.scene import RpsScene
from coin_games_gui.match.scene import STAGE_WIDTH
from coin_games_gui.ui.painting import LEFT, draw_box, draw_paragraph, faded, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr


class PipScene(RpsScene):
    def draw_board(self, painter: QPainter) -> None:
        ink, top = colors().opponent, self.moving_part.bottom() + 1
        painter.save()
        # The game's own row lies below the part that moves.
        painter.setClipRect(QRectF(0, -top, STAGE_WIDTH, 2 * top), Qt.ClipOperation.IntersectClip)
        super().draw_board(painter)
        painter.restore()
        if self.position.rounds:
            draw_paragraph(painter, QRectF(30, top, 130, 47), tr("Pip’s throws"), 19, ink, LEFT, True)
        for place, played in enumerate(self.position.rounds):
            center = QPointF(190 + place * 53, top + 23.5)
            draw_box(painter, square(center, 47), 9, faded(ink, 0.16))
            draw_move(painter, self.kit, played.reply, square(center, 38))
