"""A coin that can be bent towards heads or tails, and a race that is run with it."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.penney.drawing import centered
from coin_games_gui.games.penney.stops.lanes import wins_in_100, wins_in_words
from coin_games_gui.rules.coin import HEADS, SIDES, TAILS
from coin_games_gui.slides.pictures import draw_key
from coin_games_gui.slides.slide import Choice
from coin_games_gui.slides.stop_model import Solving
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.art import COIN_ART, draw_art
from coin_games_gui.ui.drawing.painting import draw_box, draw_chip, draw_text, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, percent, side_name, tr


def coin_in_words(heads_percent: int) -> str:
    if heads_percent == 50:
        return tr("A fair coin")
    side, share = side_name(HEADS if heads_percent > 50 else TAILS), max(heads_percent, 100 - heads_percent)
    return tr("{side} {share}", side=side, share=percent(share / 100))


class Anvil(NamedTuple):
    """`keys` strike the coin towards heads, and towards tails."""

    keys: str
    center: QPointF

    def bend_after(self, moves: str, force: int, hardest: int) -> int:
        bend = 0
        for move in moves:
            bend = max(-hardest, min(hardest, bend + force * ((move == self.keys[0]) - (move == self.keys[1]))))
        return bend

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


class BentRace(NamedTuple):
    """Each step of `bend` makes heads likelier by a tenth."""

    yours: str
    rival: str
    bend: int

    @property
    def wins(self) -> int:
        return wins_in_100(self.yours, self.rival, 50 + 10 * self.bend)

    @property
    def is_won(self) -> bool:
        return self.wins > 50

    def words(self, is_shown: bool) -> str:
        facts = {"yours": coin_letters(self.yours), "rival": coin_letters(self.rival), "heads": 50 + 10 * self.bend}
        race = tr("{yours} against {rival}, {heads}% heads:", **facts)
        return f"{race} {wins_in_words(self.wins if is_shown else None)}."
