"""The loop in which each sequence is beaten by another."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from coin_games_gui.games.penney.explore.explorer import Explorer
from coin_games_gui.games.penney.explore.page import ExplorePage
from coin_games_gui.rules.penney_odds import Odds
from coin_games_gui.rules.penney_strategy import Chain, follow_best_replies
from coin_games_gui.rules.wording import percent
from coin_games_gui.storage.spreadsheet import Cell, fraction_cells, fraction_header
from coin_games_gui.ui.canvas import Canvas
from coin_games_gui.ui.controls import Text
from coin_games_gui.ui.painting import (
    draw_box,
    draw_chip,
    draw_line,
    draw_text,
    inset,
    square,
    text_width,
)
from coin_games_gui.ui.saving import SaveBar
from coin_games_gui.ui.theme import colors


class LoopPicture(Canvas):
    def __init__(self) -> None:
        super().__init__(height_ems=16, grows=True)
        self.chain = Chain([], is_loop=False)
        self._labels: list[str] = []

    def show_chain(self, chain: Chain, odds: Odds) -> None:
        self.chain = chain
        chances = [odds.chance(winner, loser) for loser, winner in chain.links]
        simple = all(chance.denominator < 100 for chance in chances)
        self._labels = [f"{each.numerator} in {each.denominator}" if simple else percent(each, 1) for each in chances]
        links = zip(chain.links, self._labels, strict=True)
        spoken = [f"{winner} beats {loser}, {label}." for (loser, winner), label in links]
        self.describe(" ".join(spoken) or f"Nothing beats {chain.sequences[0]}.")

    def draw(self, painter: QPainter, area: QRectF) -> None:
        sequences, em = self.chain.sequences, self.em
        count, length = len(sequences), len(sequences[0])
        pitch = min(em * 2.6, area.width() / (length * max(3, count / 2 + 1.5)), area.height() / (count + 2.5))
        node = QRectF(0, 0, pitch * length + em * 0.5, pitch + em * 0.5)
        down = (area.height() - node.height()) / 2 - 4
        across = min((area.width() - node.width()) / 2 - 4, down * 1.2 + node.width())
        boxes = {}
        for place, sequence in enumerate(sequences):
            angle = -2 * math.pi * place / (count + (not self.chain.is_loop))
            offset = QPointF(math.sin(angle) * across, -math.cos(angle) * down) if count > 1 else QPointF()
            boxes[sequence] = node.translated(area.center() + offset - node.center())
        for (loser, winner), label in zip(self.chain.links, self._labels, strict=True):
            self._draw_arrow(painter, boxes[winner], boxes[loser], label, area.center())
        for sequence, box in boxes.items():
            draw_box(painter, box, box.height() / 2, colors().you_soft, colors().you)
            for place, letter in enumerate(sequence):
                center = QPointF(box.left() + em * 0.25 + (place + 0.5) * pitch, box.center().y())
                draw_chip(painter, square(center, pitch * 0.92), letter)

    def _draw_arrow(self, painter: QPainter, start: QRectF, end: QRectF, label: str, middle: QPointF) -> None:
        palette, em, line = colors(), self.em, QLineF(start.center(), end.center())
        margin = inset(start, -em * 0.3)
        # The share of the line that lies inside each box.
        hidden = min(margin.width() / max(abs(line.dx()), 1), margin.height() / max(abs(line.dy()), 1)) / 2
        tail, tip = line.pointAt(hidden), line.pointAt(1 - hidden)
        wings = [tip + QLineF.fromPolar(em * 0.85, line.angle() + turn).p2() for turn in (155, -155)]
        draw_line(painter, tail, (wings[0] + wings[1]) / 2, palette.muted, em / 7)
        painter.setBrush(QColor(palette.muted))
        painter.drawPolygon(QPolygonF([tip, *wings]))
        width, inward = text_width(label, em) + 2, QLineF(line.center(), middle).unitVector()
        center = line.center() + QPointF(inward.dx() * (width / 2 + em * 0.8), inward.dy() * em * 1.4)
        draw_text(painter, QRectF(center.x() - width / 2, center.y() - em, width, em * 2), label, em, palette.text)


class LoopPage(ExplorePage):
    def __init__(self, explorer: Explorer) -> None:
        super().__init__(explorer)
        self.note = Text()
        self.picture = LoopPicture()
        self.saving = SaveBar("loop", self._numbers, self.picture)
        self.fill(self.note, self.picture, self.saving)

    def refresh(self) -> None:
        start = self.explorer.pair[1]
        chain = follow_best_replies(self.explorer.odds, start)
        self.picture.show_chain(chain, self.explorer.odds)
        if chain.is_loop:
            story = f"Beat {start}, then beat that, and so on: you end up in a loop, as in rock-paper-scissors."
        else:
            story = (
                f"There is no loop here: the best replies from {start} end at {chain.sequences[-1]}, which "
                "nothing beats. Open with it, and the second player has no edge."
            )
        key = " An arrow points from the winner to the loser, with the share of games it wins." if chain.links else ""
        self.note.setText(story + key)

    def _numbers(self) -> Iterator[list[Cell]]:
        yield ["sequence", "against", *fraction_header("chance")]
        for loser, winner in self.picture.chain.links:
            yield [winner, loser, *fraction_cells(self.explorer.odds.chance(winner, loser))]
