"""Where best replies lead: round a loop, or to a pattern that nothing beats."""

from collections.abc import Iterator
from math import ceil, cos, pi, sin

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.penney.drawing import UNKNOWN, centered, draw_arrow, draw_pattern, pattern_box, short_chance
from coin_games_gui.games.penney.sandbox.model import Question, SandboxModel
from coin_games_gui.games.penney.sandbox.view import HEIGHT, WIDTH, View, pairing_rows
from coin_games_gui.rules.penney.odds import Odds
from coin_games_gui.rules.penney.strategy import Chain, follow_best_replies
from coin_games_gui.storage.spreadsheet import Cell
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import draw_text, inset, text_width
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, tr

_MOST_IN_A_RING = 4
_MIDDLE = QPointF(WIDTH / 2, HEIGHT / 2)


class LoopPicture(Board):
    """Patterns in a ring, each with an arrow to the one that it beats."""

    def __init__(self) -> None:
        super().__init__(WIDTH, HEIGHT)
        self._patterns: list[str] = []
        self._labels: list[str] = []
        self._places = 1
        self._seats: dict[str, int] = {}

    def show_chain(self, chain: Chain, odds: Odds, seats: dict[str, int], open_ended: bool) -> None:
        """`seats` colours some of the patterns. An `open_ended` chain asks what beats its last one."""
        links = [(loser, winner, odds.chance(winner, loser)) for loser, winner in chain.links]
        self._patterns = chain.sequences + ([UNKNOWN * odds.length] if open_ended else [])
        self._labels = [short_chance(chance) for _, _, chance in links] + ([""] if open_ended else [])
        # A chain that is not a loop leaves a gap in the ring.
        self._places = len(self._patterns) if chain.is_loop else len(self._patterns) + 1
        self._seats = seats
        spoken = [
            tr(
                "{winner} beats {loser}, {chance}.",
                winner=coin_letters(winner),
                loser=coin_letters(loser),
                chance=label,
            )
            for (loser, winner, _), label in zip(links, self._labels, strict=False)
        ]
        last = coin_letters(chain.sequences[-1])
        if open_ended:
            spoken.append(tr("What beats {pattern}?", pattern=last))
        elif not chain.is_loop:
            spoken.append(tr("Nothing beats {pattern}.", pattern=last))
        self.describe(" ".join(spoken))

    def _centers(self, node: QRectF) -> list[QPointF]:
        """Anticlockwise, so that the arrows run clockwise. Many patterns fit better in two columns than in a ring."""
        count, down = len(self._patterns), (HEIGHT - node.height()) / 2 - 3
        if count < 3:
            return [_MIDDLE + QPointF(((count - 1) / 2 - place) * 400, 0) for place in range(count)]
        if count > _MOST_IN_A_RING:
            rows = ceil(count / 2)
            cells = [(-1, place) if place < rows else (1, count - 1 - place) for place in range(count)]
            return [_MIDDLE + QPointF(side * 190, down * (2 * line / (rows - 1) - 1)) for side, line in cells]
        across = min((WIDTH - node.width()) / 2 - 3, down + node.width())
        angles = (-2 * pi * place / self._places for place in range(count))
        return [_MIDDLE + QPointF(sin(angle) * across, -cos(angle) * down) for angle in angles]

    def draw_board(self, painter: QPainter) -> None:
        count, length = len(self._patterns), len(self._patterns[0])
        pitch = min(46, 240 / length, HEIGHT / (count + 2.5))
        node = pattern_box(QPointF(), length, pitch)
        centers = self._centers(node)
        for place, label in enumerate(self._labels):
            line, clear = QLineF(centers[(place + 1) % count], centers[place]), inset(node, -5)
            # The share of the line that lies under each pattern.
            covered = min(clear.width() / max(abs(line.dx()), 1), clear.height() / max(abs(line.dy()), 1)) / 2
            draw_arrow(painter, [line.pointAt(covered), line.pointAt(1 - covered)], colors().muted, 3.5)
            size, side = 20 if count <= _MOST_IN_A_RING else 16, line.normalVector().unitVector()
            width = text_width(label, size, True) + 2
            outward = QPointF(side.dx() * (width / 2 + 14), side.dy() * 20)
            draw_text(painter, centered(line.center() + outward, width, 30), label, size, colors().text, bold=True)
        for pattern, center in zip(self._patterns, centers, strict=True):
            draw_pattern(painter, center, pattern, pitch, self._seats.get(pattern))


class LoopView(View[LoopPicture]):
    def __init__(self, model: SandboxModel) -> None:
        super().__init__(model, tr("The loop"), LoopPicture())
        self.fill()

    @property
    def question(self) -> Question:
        return frozenset(("loop", self.model.pair[1]))

    def _chain(self) -> Chain:
        start = self.model.pair[1]
        return Chain([start], is_loop=False) if self.hidden else follow_best_replies(self.model.odds, start)

    def refresh(self) -> None:
        chain, seats = self._chain(), {pattern: seat for seat, pattern in enumerate(self.model.pair)}
        self.picture.show_chain(chain, self.model.odds, seats, open_ended=self.hidden)
        facts = {"start": coin_letters(self.model.pair[1]), "last": coin_letters(chain.sequences[-1])}
        if self.hidden:
            words = tr("Beat {start}, then beat that, and so on. Where do you end up?", **facts)
        elif chain.is_loop:
            words = tr("Beat {start}, then beat that, and you end up in a loop. Arrows point at the loser.", **facts)
        else:
            words = tr("There is no loop here: nothing beats {last}. Arrows point at the loser.", **facts)
        self.caption.setText(words)

    def numbers(self) -> Iterator[list[Cell]]:
        odds = self.model.odds
        return pairing_rows([(winner, loser, odds.chance(winner, loser)) for loser, winner in self._chain().links])
