"""A coin that can be bent towards heads or tails, with a limited number of blows."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.penney.drawing import centered
from coin_games_gui.games.penney.stops.lanes import HEADING
from coin_games_gui.rules.coin import HEADS, SIDES, TAILS
from coin_games_gui.slides.pictures import draw_key
from coin_games_gui.slides.slide import Choice
from coin_games_gui.slides.stop_model import Solving
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.art import COIN_ART, draw_art
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_chip, draw_text, square, text_width
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import percent, side_name, tr

_HARDEST_BEND = 4


def coin_in_words(heads_percent: int) -> str:
    if heads_percent == 50:
        return tr("A fair coin")
    side, share = side_name(HEADS if heads_percent > 50 else TAILS), max(heads_percent, 100 - heads_percent)
    return tr("{side} {share}", side=side, share=percent(share / 100))


class Anvil(NamedTuple):
    """`keys` strike the coin towards heads, and towards tails."""

    keys: str
    center: QPointF

    def _button(self, place: int) -> QRectF:
        return centered(self.center + QPointF(160 * place - 80, 0), 58, 66)

    def choices(self, solving: Solving) -> list[Choice]:
        return [
            Choice(
                tr("Bend towards {side}", side=side_name(side)),
                key,
                solving.move(key),
                cue=Cue.CLUNK,
                spot=self._button(place),
            )
            for place, (side, key) in enumerate(zip(SIDES, self.keys, strict=True))
        ]

    def draw(self, painter: QPainter, bend: int) -> None:
        palette = colors()
        for place, (side, key) in enumerate(zip(SIDES, self.keys, strict=True)):
            box = self._button(place)
            draw_box(painter, box, 12, palette.raised, palette.you, 1.5)
            draw_art(painter, "hammer", square(box.center() - QPointF(0, 12), 38), across=-1 if place else 1)
            draw_chip(painter, square(box.center() + QPointF(-12, 19), 22), side)
            draw_key(painter, box.center() + QPointF(14, 19), key)
        coin = square(self.center - QPointF(0, 12), 48)
        draw_art(
            painter, COIN_ART[TAILS if bend < 0 else HEADS], coin, 1 + 0.05 * abs(bend), 1 - 0.1 * abs(bend), -9 * bend
        )
        words = centered(self.center + QPointF(0, 25), 98, 22)
        draw_text(
            painter, words, coin_in_words(50 + 10 * bend), 16, palette.prize if bend else palette.muted, bold=True
        )


def bends_after(anvils: Sequence[Anvil], moves: str, blows: int) -> list[int]:
    """How far each coin leans to heads. Only `blows` can be in the coins at once, and any more do nothing."""
    bends = [0] * len(anvils)
    for move in moves:
        struck = [
            bend + (move == anvil.keys[0]) - (move == anvil.keys[1]) for anvil, bend in zip(anvils, bends, strict=True)
        ]
        if sum(map(abs, struck)) <= blows and max(map(abs, struck)) <= _HARDEST_BEND:
            bends = struck
    return bends


def draw_blows(painter: QPainter, left: int) -> None:
    words = tr("Blows left: {count}", count=left)
    draw_text(painter, HEADING, words, 17, colors().text, LEFT, True)
    for blow in range(left):
        draw_art(painter, "hammer", square(QPointF(text_width(words, 17, True) + 34 + blow * 24, 12), 26))
