"""The games that a class played with real coins, beside the exact chance."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from PySide6.QtCore import QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from coin_games_gui.games.penney.drawing import draw_pattern, draw_split_bar, narrow_share
from coin_games_gui.games.penney.sandbox.model import SandboxModel
from coin_games_gui.games.penney.sandbox.record import MOST_TALLIED
from coin_games_gui.games.penney.sandbox.view import HEIGHT, WIDTH, View, chance_cells, pairing_sentence
from coin_games_gui.rules.luck import range_of_wins
from coin_games_gui.storage.spreadsheet import Cell, fraction_header
from coin_games_gui.ui.controls.basic import Text
from coin_games_gui.ui.controls.buttons import Hotspot
from coin_games_gui.ui.controls.field import Field
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import LEFT, RIGHT, draw_box, draw_stroke, draw_text, inset, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, number, tr

_OURS, _EXACT = QRectF(100, 158, 520, 34), QRectF(100, 250, 520, 34)
# With fewer games nearly any count is ordinary, so the range is not worth a sentence.
_FEWEST_FOR_A_RANGE = 10


def _middle(seat: int) -> float:
    return WIDTH / 2 + (170 if seat else -170)


def _stepper(seat: int, change: int) -> QRectF:
    return square(QPointF(_middle(seat) + 104 * change, 90), 46)


def _ordinary_wins(model: SandboxModel) -> tuple[int, int] | None:
    chance, games = model.chance, sum(model.tally)
    return range_of_wins({chance: games}) if games and chance is not None else None


class TallyPicture(Board):
    def __init__(self, model: SandboxModel) -> None:
        super().__init__(WIDTH, HEIGHT)
        self._model = model

    def draw_board(self, painter: QPainter) -> None:
        palette, model, games = colors(), self._model, sum(self._model.tally)
        for seat, pattern in enumerate(model.pair):
            ink = palette.of_seat(seat)
            draw_pattern(painter, QPointF(_middle(seat), 28), pattern, min(40, 300 / len(pattern)), seat)
            draw_text(painter, QRectF(_middle(seat) - 76, 60, 152, 60), number(model.tally[seat]), 52, ink, bold=True)
            for change, sign in ((-1, "−"), (1, "+")):
                if change > 0 or model.tally[seat]:
                    draw_box(painter, _stepper(seat, change), 12, palette.raised, palette.line, 2)
                    draw_text(painter, _stepper(seat, change), sign, 28, palette.text, bold=True)
        ours = Fraction(model.tally[0], games) if games else None
        for bar, title, share in ((_OURS, tr("Our games"), ours), (_EXACT, tr("Exact chance"), model.chance)):
            draw_text(painter, bar.translated(0, -30), title, 17, palette.text, LEFT, bold=True)
            draw_split_bar(painter, bar, share)
            rest = None if share is None else 1 - share
            draw_text(painter, QRectF(0, bar.top(), 88, 34), narrow_share(share), 26, palette.you, RIGHT, True)
            draw_text(painter, QRectF(632, bar.top(), 88, 34), narrow_share(rest), 26, palette.opponent, LEFT, True)
        if ordinary := _ordinary_wins(model):
            low, high = (_OURS.left() + _OURS.width() * wins / games for wins in ordinary)
            corners = [QPointF(low, 196), QPointF(low, 203), QPointF(high, 203), QPointF(high, 196)]
            draw_stroke(painter, corners, palette.muted, 2)
            draw_text(painter, QRectF((low + high) / 2 - 90, 204, 180, 20), tr("ordinary luck"), 15, palette.muted)


class TalliesView(View[TallyPicture]):
    def __init__(self, model: SandboxModel) -> None:
        super().__init__(model, tr("Our own games"), TallyPicture(model))
        self.steppers = {
            (seat, change): Hotspot("", partial(self._count, seat, change)) for seat in (0, 1) for change in (-1, 1)
        }
        for spot in self.steppers.values():
            self.picture.place(spot, None)
        self.labels = [Text(role="note", wraps=False) for _ in (0, 1)]
        self.fields = [Field(self._complain) for _ in (0, 1)]
        for seat, field in enumerate(self.fields):
            field.textEdited.connect(partial(self._read, seat))
            field.setAlignment(Qt.AlignmentFlag.AlignCenter)
            field.setPlaceholderText(number(0))
            field.setMaximumWidth(96)
        self.fill(self.labels[0], self.fields[0], self.labels[1], self.fields[1])

    def refresh(self) -> None:
        tally = self.model.tally
        for seat, (field, pattern) in enumerate(zip(self.fields, map(coin_letters, self.model.pair), strict=True)):
            self.labels[seat].setText(pattern)
            field.setAccessibleName(tr("Games won by {pattern}", pattern=pattern))
            if _typed_number(field.text()) != tally[seat]:
                field.setText(number(tally[seat]) if tally[seat] else "")
            self.steppers[seat, 1].set_name(tr("One more win for {pattern}", pattern=pattern))
            self.steppers[seat, -1].set_name(tr("One win less for {pattern}", pattern=pattern))
        for (seat, change), spot in self.steppers.items():
            self.picture.place(spot, inset(_stepper(seat, change), -2) if change > 0 or tally[seat] else None)
        self.caption.setText(self._summary())
        self.picture.describe(pairing_sentence(self.model))

    def numbers(self) -> Iterator[list[Cell]]:
        model = self.model
        yield ["sequence", "against", "wins", "games", *fraction_header("exact")]
        for seat in (0, 1):
            pair = model.pair[seat], model.pair[1 - seat]
            yield [*pair, model.tally[seat], sum(model.tally), *chance_cells(model.chance_of(*pair))]

    def _summary(self) -> str:
        wins, games, ordinary = self.model.tally[0], sum(self.model.tally), _ordinary_wins(self.model)
        if not games:
            return tr("Race these two patterns with real coins, and count the wins here.")
        pattern = coin_letters(self.model.pair[0])
        result = tr("{pattern} won {wins} of {n} games.", "", games, pattern=pattern, wins=wins)
        if ordinary is None:
            return result
        low, high = ordinary
        facts = {"result": result, "low": low, "high": high}
        if not low <= wins <= high:
            return tr("{result} That is rare: luck nearly always gives between {low} and {high} wins.", **facts)
        if games < _FEWEST_FOR_A_RANGE:
            return result
        return tr("{result} Luck often gives between {low} and {high} wins.", **facts)

    def _count(self, seat: int, change: int) -> None:
        self._set(seat, self.model.tally[seat] + change)

    def _read(self, seat: int, text: str) -> None:
        self._set(seat, _typed_number(text))

    def _set(self, seat: int, wins: int | None) -> None:
        if wins is None or not self.model.set_tally(seat, wins):
            self._complain(tr("The wins must be a whole number from 0 to {most}.", most=MOST_TALLIED))
        else:
            self.say_caption()

    def _complain(self, problem: str) -> None:
        self.caption.setText(problem)
        self.say_caption()


def _typed_number(text: str) -> int | None:
    # Drop the thousands separators, which are misplaced while a number is being edited.
    value, is_number = QLocale().toInt(text.replace(QLocale().groupSeparator(), "").strip() or "0")
    return value if is_number else None
