"""The review of a match of Penney's game: each pattern's odds, and any better choice."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coin_games_gui.games.penney.choices import PatternChoice, choices_in, with_best
from coin_games_gui.games.penney.ending import facts_of, share
from coin_games_gui.match.review_card import Review, ReviewCard
from coin_games_gui.match.spec import GameSpec
from coin_games_gui.play.game import FRIEND
from coin_games_gui.play.job import Job
from coin_games_gui.rules.penney.odds import Odds
from coin_games_gui.storage.records import MatchRow
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    draw_box,
    draw_chip,
    draw_cross,
    draw_text,
    draw_tick,
    faded,
    square,
)
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, tr

_LONGEST_QUICK_PATTERN = 5
_SHARE_FOR_PATTERNS, _NAME_WIDTH, _SHARE_WIDTH = 0.56, 88, 64


def _verdict(choice: PatternChoice) -> str:
    facts = facts_of(choice)
    if choice.opened and choice.missed:
        return tr("{pattern} gave you {chance}. Opening with {best} gives at least {better}.", **facts)
    if choice.opened:
        return tr("You chose first and had {chance}. No first pick can promise more.", **facts)
    if choice.missed:
        return tr("Against {rival}, {best} wins {better} of games. Your {pattern} wins {chance}.", **facts)
    return tr("{pattern} was the best reply to {rival}: it wins {chance} of games.", **facts)


class PenneyCard(ReviewCard):
    """For long patterns, the search for better choices runs in the background. Meanwhile only the last game shows."""

    def __init__(self, match: MatchRow, made: Sequence[PatternChoice], names: tuple[str, str]) -> None:
        self._match, self._names, self._seat = match, names, _seat_reviewed(match)
        self._searched = False
        self.choices = [made[-1]]
        unfinished_games = 1 if made[-1].won is None else 0
        self._last_number = max(len(made), match.points.played + unfinished_games)
        super().__init__(1, 0)
        self.reading = Job(self)
        self.reading.start(self._read(made))
        if all(len(each.pattern) <= _LONGEST_QUICK_PATTERN for each in made):
            self.reading.finish()

    def _read(self, made: Sequence[PatternChoice]) -> Iterator[None]:
        choices = []
        openings: dict[Odds, tuple[str, Fraction]] = {}
        for choice in made:
            choices.append((yield from with_best(choice, openings)))
            yield
        self.choices, self._searched = choices, True
        biggest_miss = max(choices, key=lambda choice: (choice.missed, choice.chance))
        self.show_steps(len(choices), choices.index(biggest_miss))

    def caption(self) -> str:
        choice, number = self.choices[self.step], self._last_number - len(self.choices) + 1 + self.step
        result = {
            True: tr("You won game {number}.", number=number),
            False: tr("You lost game {number}.", number=number),
            None: tr("Game {number} was not finished.", number=number),
        }[choice.won]
        words = " ".join([result, _verdict(choice) if self._searched else tr("Looking for better choices…")])
        if self._match.opponent == FRIEND:
            return tr("For {name}: {words}", name=self._names[self._seat], words=words)
        return words

    def legend(self) -> str:
        return tr("Each bar is your chance in one game, and its outline is the better choice.")

    def lane(self, area: QRectF) -> QRectF:
        return area.adjusted(area.width() * _SHARE_FOR_PATTERNS + 16, 0, 0, 0)

    def draw_steps(self, painter: QPainter, area: QRectF, columns: dict[int, QRectF]) -> None:
        palette, seat, choice = colors(), self._seat, self.choices[self.step]
        rows = [(self._names[seat], choice.pattern, choice.chance, palette.of_seat(seat))]
        if choice.missed:
            # Both rows are this seat's chances, so that they can be compared.
            title = tr("Your chance against {rival}", rival=coin_letters(choice.rival))
            if choice.opened:
                title = tr("Your chance when choosing first")
            rows.append((tr("Better"), choice.best, choice.best_chance, palette.prize))
        else:
            title = tr("Each pattern’s chance")
            rows.append((self._names[1 - seat], choice.rival, 1 - choice.chance, palette.of_seat(1 - seat)))
        height = min(40, area.height() / 3)
        heading = QRectF(area.left(), area.center().y() - 1.5 * height, area.width() * _SHARE_FOR_PATTERNS, height)
        draw_text(painter, heading, title, 13, palette.muted, LEFT)
        for place, each in enumerate(rows, 1):
            top = area.center().y() + (place - 1.5) * height
            _draw_pattern(painter, QRectF(area.left(), top, area.width() * _SHARE_FOR_PATTERNS, height), *each)
        for place, box in columns.items():
            self._draw_game(painter, box, self.choices[place])

    def _draw_game(self, painter: QPainter, box: QRectF, choice: PatternChoice) -> None:
        palette, margin = colors(), box.width() * 0.18
        whole = box.adjusted(margin, 4, -margin, -18)

        def bar(chance: Fraction) -> QRectF:
            return whole.adjusted(0, whole.height() * float(1 - chance), 0, 0)

        draw_box(painter, whole, 3, faded(palette.line, 0.35))
        if choice.missed:
            draw_box(painter, bar(choice.best_chance), 3, None, palette.prize, 1.3)
        draw_box(painter, bar(choice.chance), 3, palette.of_seat(self._seat))
        mark = QPointF(box.center().x(), box.bottom() - 9)
        if choice.won:
            draw_tick(painter, mark, 10, palette.of_seat(self._seat))
        elif choice.won is not None:
            draw_cross(painter, mark, 3.5, palette.of_seat(1 - self._seat), 2)


def _draw_pattern(painter: QPainter, box: QRectF, name: str, pattern: str, chance: Fraction, color: str) -> None:
    draw_text(painter, QRectF(box.left(), box.top(), _NAME_WIDTH - 6, box.height()), name, 14, color, LEFT, bold=True)
    left, middle = box.left() + _NAME_WIDTH, box.center().y()
    room = box.right() - left - _SHARE_WIDTH
    pitch = min(box.height() - 1, room * 0.8 / len(pattern))
    for place, side in enumerate(pattern):
        draw_chip(painter, square(QPointF(left + (place + 0.5) * pitch, middle), pitch - 2), side)
    start = left + pitch * len(pattern) + 10
    bar = QRectF(start, middle - 5, max(2, (left + room - start) * float(chance)), 10)
    draw_box(painter, bar, 3, color)
    label = QRectF(bar.right() + 6, box.top(), _SHARE_WIDTH - 6, box.height())
    draw_text(painter, label, share(chance), 14, colors().text, LEFT, bold=True)


def _seat_reviewed(match: MatchRow) -> int:
    """When two people played, review the one who is behind, who has more to learn."""
    return 1 if match.opponent == FRIEND and match.wins > match.losses else 0


def build_review(spec: GameSpec, match: MatchRow, context: Context) -> QWidget | None:
    made = choices_in(match.id, _seat_reviewed(match), context.store)
    return Review(PenneyCard(match, made, spec.names_in(match, context.store))) if made else None
