"""The header's button that says who is playing, and its menu."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QFont, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu

from coin_games_gui.match.avatar import draw_avatar
from coin_games_gui.match.player_names import player_name
from coin_games_gui.saving.store import Store
from coin_games_gui.storage.records import FIRST_PLAYER, Player
from coin_games_gui.ui.controls.basic import Button
from coin_games_gui.ui.drawing.painting import LEFT, draw_chevron, draw_text, square, text_width
from coin_games_gui.ui.theme import colors, text_px, typeface
from coin_games_gui.ui.words import tr

# In ems.
_LEAST_OF_A_NAME, _MOST_OF_A_NAME, _FACE_AND_CHEVRON = 2, 11, 3.9


class PlayerPicker(Button):
    """`commands` follow the players in the menu. `room` gives the width in pixels that the header can spare."""

    def __init__(
        self,
        store: Store,
        switch: Callable[[str], object],
        commands: Sequence[QAction],
        before_opening: Callable[[], object],
        room: Callable[[], int],
    ) -> None:
        super().__init__("", self.open_menu, "quiet")
        self._store, self._switch, self._commands = store, switch, commands
        self._before_opening, self._room = before_opening, room
        self.player = Player(FIRST_PLAYER)
        self.choices = QMenu(self)
        store.roster.changed.connect(self._read_name)

    def show_player(self, player: str) -> None:
        self.player = self._store.roster.player(player)
        self.setAccessibleName(tr("Player: {name}", name=player_name(self.player)))
        self.updateGeometry()
        self.update()

    def fill_menu(self) -> None:
        self._read_name()
        self.choices.clear()
        for player in self._store.roster.all():
            item = self.choices.addAction(player_name(player).replace("&", "&&"), partial(self._switch, player.id))
            item.setCheckable(True)
            item.setChecked(player.id == self.player.id)
        self.choices.addSeparator()
        self.choices.addActions(self._commands)

    def open_menu(self) -> None:
        self._before_opening()
        self.fill_menu()
        corner = self.mapToGlobal(self.rect().bottomRight())
        corner.setX(corner.x() - self.choices.sizeHint().width())
        self.choices.popup(corner)

    def sizeHint(self) -> QSize:
        em = text_px(self)
        room = min(_MOST_OF_A_NAME * em, self._room() - em * _FACE_AND_CHEVRON)
        wanted = text_width(player_name(self.player), em, True) + 2
        # With no room for the name, the gap beside it closes too.
        name = min(room, wanted) if room >= _LEAST_OF_A_NAME * em else -em / 2
        return QSize(round(name + em * _FACE_AND_CHEVRON), round(em * 2.4))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        em, area, font = text_px(self), QRectF(self.rect()), QFont(typeface())
        font.setPixelSize(em)
        font.setBold(True)
        words = area.adjusted(em * 2.4, 0, -em * (_FACE_AND_CHEVRON - 2.4), 0)
        name = QFontMetricsF(font).elidedText(player_name(self.player), Qt.TextElideMode.ElideRight, words.width())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_avatar(painter, square(QPointF(em * 1.2, area.center().y()), em * 1.6), self.player.name)
            if words.width() >= em:
                draw_text(painter, words, name, em, colors().text, LEFT, bold=True)
            draw_chevron(painter, QPointF(area.right() - em * 0.85, area.center().y()), em * 0.6, colors().muted)

    def _read_name(self) -> None:
        self.show_player(self.player.id)
