"""Who will you play? A card for each opponent, with your record."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from coin_games_gui.play.game import FRIEND, GameModel
from coin_games_gui.storage.records import Record
from coin_games_gui.ui.art import draw_art
from coin_games_gui.ui.characters import Character, Mood, draw_character
from coin_games_gui.ui.controls import Button
from coin_games_gui.ui.keys import LEFT_KEY, RIGHT_KEY
from coin_games_gui.ui.layouts import row
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.painting import draw_box, draw_paragraph, draw_text, inset, moved, square
from coin_games_gui.ui.spec import GameSpec
from coin_games_gui.ui.theme import SPACE_M, colors
from coin_games_gui.ui.words import tr

_CARD = QRectF(-125, -175, 250, 350)


def record_line(opponent: str, record: Record | None) -> str:
    if record is None:
        return tr("Not played yet")
    if not record.won + record.lost:
        return tr("No match finished yet")
    if opponent == FRIEND:
        return tr("Player 1 has won {won}, Player 2 {lost}", won=record.won, lost=record.lost)
    return tr("Won {won}, lost {lost}", won=record.won, lost=record.lost)


class OpponentCard(Button):
    def __init__(
        self, character: Character, record: str, status: str, medal: bool, action: Callable[[], object]
    ) -> None:
        super().__init__(character.name(), action)
        self.character, self.record, self.status, self.medal = character, record, status, medal
        beaten = tr("Beaten") if medal else ""
        self.setAccessibleDescription(" ".join(filter(None, (character.summary(), record, beaten, status))))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(100, 140)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, point: Any) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, lit = colors(), self.hasFocus() or self.underMouse()
        zoom = min(self.width() / _CARD.width(), self.height() / _CARD.height())
        with QPainter(self) as painter, moved(painter, QRectF(self.rect()).center(), zoom, zoom):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = palette.you if self.hasFocus() else palette.muted if lit else palette.line
            draw_box(painter, inset(_CARD, 3), 20, palette.surface, edge, 3 if self.hasFocus() else 1.2)
            draw_character(painter, QRectF(-82, -162, 164, 164), self.character, Mood.SMUG if lit else Mood.WAITING)
            if self.medal:
                draw_art(painter, "medal", square(QPointF(90, -136), 56))
            draw_text(painter, QRectF(-110, 6, 220, 34), self.character.name(), 25, palette.text, bold=True)
            draw_paragraph(painter, QRectF(-108, 42, 216, 64), self.character.summary(), 15, palette.muted)
            ink = palette.prize if self.medal else palette.text
            draw_text(painter, QRectF(-110, 112, 220, 24), self.record, 16, ink, bold=True)
            draw_text(painter, QRectF(-110, 137, 220, 22), self.status, 14, palette.you, bold=True)


class OpponentPage(Page):
    def __init__(self, spec: GameSpec, model: GameModel[Any]) -> None:
        super().__init__(tr("Who will you play?"))
        self._model = model
        store, player = model.sitting.store, model.sitting.player
        records = store.read(lambda history: history.records(player)) or {}
        waiting = store.read(lambda history: history.unfinished(player, spec.key)) or {}
        self.cards: dict[str, OpponentCard] = {}
        for key, character in spec.cast.items():
            record, points = records.get((spec.key, key)), waiting.get((key, None))
            status = tr("Carry on from {wins}–{losses}", wins=points.wins, losses=points.losses) if points else ""
            medal = key != FRIEND and record is not None and record.won > 0
            self.cards[key] = OpponentCard(character, record_line(key, record), status, medal, partial(self._pick, key))
        self.fill(row(*self.cards.values(), spacing=SPACE_M))
        self.setFocusProxy(self.cards[model.opponent_key])
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def press(self, key: str) -> bool:
        return key in (LEFT_KEY, RIGHT_KEY) or super().press(key)

    def _pick(self, key: str) -> None:
        self.close_page()
        if not self._model.set_opponent(key):
            self._model.play_again()
