"""How readable a player has been, match by match, beside chance and the recorded people."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QDateTime, QLocale, QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coin_games_gui.match.spec import GameSpec, ReadabilityMeasure
from coin_games_gui.players.standing import FEWEST_MOVES, Stretch
from coin_games_gui.ui.canvas import Canvas
from coin_games_gui.ui.controls import Button, Text, announce
from coin_games_gui.ui.layouts import card, column, row
from coin_games_gui.ui.painting import LEFT, RIGHT, draw_line, draw_oval, draw_stroke, draw_text, faded, square
from coin_games_gui.ui.saving import SaveBar
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import percent, tr

_STRETCHES_AVERAGED = 5
_MARGIN = 0.05


def _lately(stretches: Sequence[Stretch]) -> Stretch:
    latest = stretches[-_STRETCHES_AVERAGED:]
    return Stretch(sum(each.guessed for each in latest), sum(each.counted for each in latest), latest[-1].played_at)


def _share(stretch: Stretch) -> float:
    return stretch.guessed / stretch.counted


def _ends(stretches: Sequence[Stretch]) -> tuple[str, str]:
    """What to write under the first dot and the last."""
    first, last = (QDateTime.fromSecsSinceEpoch(int(stretches[end].played_at)).date() for end in (0, -1))
    earlier, latest = (QLocale().toString(each, QLocale.FormatType.ShortFormat) for each in (first, last))
    if len(stretches) == 1:
        return "", latest
    return (tr("Earlier"), tr("Latest")) if first == last else (earlier, latest)


def _summary(stretches: Sequence[Stretch]) -> tuple[str, str]:
    """A headline and its detail."""
    if not stretches:
        return tr("How easy are you to guess?"), tr(
            "Play {fewest} moves or more against the computer, and your line starts here.", fewest=FEWEST_MOVES
        )
    lately = _lately(stretches)
    return tr("A computer that studied people could guess {share} of your moves", share=percent(_share(lately))), tr(
        "That is {guessed} of your latest {counted}. Each dot is a match, or part of a long one.",
        guessed=lately.guessed,
        counted=lately.counted,
    )


class ReadabilityChart(Canvas):
    def __init__(self) -> None:
        super().__init__(height_ems=9, grows=True)
        self.stretches: Sequence[Stretch] = ()
        self._marks: dict[str, float] = {}

    def show_stretches(self, stretches: Sequence[Stretch], readability: ReadabilityMeasure) -> None:
        chance, people = 1 / len(readability.moves), readability.of_people()
        self.stretches = stretches
        self._marks = {tr("Pure chance {share}", share=percent(chance)): chance}
        if people:
            self._marks[tr("Recorded people {share}", share=percent(people.mean))] = people.mean
        shares = ", ".join(percent(_share(each)) for each in stretches)
        yours = [tr("You, oldest first: {shares}", shares=shares)] if stretches else []
        self.describe(". ".join([*self._marks, *yours]))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        em, palette, count = self.em, colors(), len(self.stretches)
        shares = [*map(_share, self.stretches), *self._marks.values()]
        if not shares:
            return
        low, high = min(shares) - _MARGIN, max(shares) + _MARGIN
        frame = area.adjusted(em * 3.2, em * 0.6, -em * 12, -em * 1.8)

        def level(share: float) -> float:
            return frame.bottom() - (share - low) / (high - low) * frame.height()

        def spot(place: int, share: float) -> QPointF:
            across = place / (count - 1) if count > 1 else 1
            return QPointF(frame.left() + em + across * (frame.width() - em * 2), level(share))

        for tenth in range(0, 11, 1 if (high - low) * 10 * em * 1.3 < frame.height() else 2):
            if low <= tenth / 10 <= high:
                y = level(tenth / 10)
                draw_line(painter, QPointF(frame.left(), y), QPointF(frame.right(), y), faded(palette.line, 0.5), 1)
                scale = QRectF(area.left(), y - em * 0.6, em * 2.8, em * 1.2)
                draw_text(painter, scale, percent(tenth / 10), em * 0.9, palette.muted, RIGHT)
        labels = []
        for (words, share), ink in zip(self._marks.items(), (palette.muted, palette.opponent), strict=False):
            ends = QPointF(frame.left(), level(share)), QPointF(frame.right(), level(share))
            draw_line(painter, *ends, ink, em / 9, dashed=ink == palette.opponent)
            labels.append((level(share), words, ink))
        for place, stretch in enumerate(self.stretches):
            draw_oval(painter, square(spot(place, _share(stretch)), em * 0.6), faded(palette.you, 0.6))
        if count:
            trend = [spot(place, _share(_lately(self.stretches[: place + 1]))) for place in range(count)]
            draw_stroke(painter, trend, palette.you, em / 4)
            draw_oval(painter, square(trend[-1], em), palette.you)
            lately = tr("You lately {share}", share=percent(_share(_lately(self.stretches))))
            labels.append((trend[-1].y(), lately, palette.you))
            dates = QRectF(frame.left(), frame.bottom() + em * 0.3, frame.width(), em * 1.4)
            for words, side in zip(_ends(self.stretches), (LEFT, RIGHT), strict=True):
                draw_text(painter, dates, words, em * 0.9, palette.muted, side)
        below = 0.0
        for wanted, words, ink in sorted(labels):
            middle = max(wanted, below + em * 0.65)
            below = middle + em * 0.65
            draw_text(
                painter, QRectF(frame.right() + em * 0.6, middle - em, em * 11.2, em * 2), words, em, ink, LEFT, True
            )


class ReadabilityView(QWidget):
    """One game at a time, starting with the one that has most to show."""

    def __init__(self, specs: Sequence[GameSpec], forget: Callable[[], object]) -> None:
        super().__init__()
        self._measures = {spec.key: spec.readability for spec in specs if spec.readability}
        self._stretches: Mapping[str, Sequence[Stretch]] = {}
        self._game = ""
        self.headline, self.detail, self.chart = Text(role="headline"), Text(role="muted"), ReadabilityChart()
        self._switches = {
            spec.key: Button(spec.title(), partial(self._pick, spec.key), "quiet") for spec in specs if spec.readability
        }
        for switch in self._switches.values():
            switch.setCheckable(True)
        forget_me = Button(tr("Forget me…"), forget, "quiet")
        picture = card(self.headline, self.detail, self.chart, spacing=2)
        self.saving = SaveBar("readability", picture=self.chart, title=self._picture_title)
        foot = row(*self._switches.values(), self.saving, forget_me)
        foot.setStretchFactor(self.saving, 1)
        layout = column(picture, foot)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def show_stretches(self, stretches: Mapping[str, Sequence[Stretch]]) -> None:
        self._stretches = stretches
        if stretches:
            self._show(self._game or max(stretches, key=lambda game: sum(each.counted for each in stretches[game])))

    def _picture_title(self) -> str:
        game = self._switches[self._game].label if self._game else ""
        return tr("{game}: how often your moves could be guessed", game=game)

    def _pick(self, game: str) -> None:
        self._show(game)
        announce(self, self.accessibleName())

    def _show(self, game: str) -> None:
        self._game, stretches = game, self._stretches.get(game, ())
        for key, switch in self._switches.items():
            switch.setChecked(key == game)
        for label, words in zip((self.headline, self.detail), _summary(stretches), strict=True):
            label.setText(words)
        self.chart.show_stretches(stretches, self._measures[game])
        self.setAccessibleName(" ".join((self.headline.text(), self.detail.text(), self.chart.accessibleName())))
