"""How many of a player's moves their opponents guessed, match by match, beside chance."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QWidget

from coin_games_gui.match.spec import GameSpec
from coin_games_gui.players.standing import FEWEST_MOVES, Stretch
from coin_games_gui.rules import binomial
from coin_games_gui.rules.tells import FALSE_ALARM_RATE
from coin_games_gui.ui.controls.basic import Button, Text, announce
from coin_games_gui.ui.controls.save_bar import SaveBar
from coin_games_gui.ui.drawing.chart import Chart, Line, Plot
from coin_games_gui.ui.layouts import card, column, row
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
    if not stretches:
        return "", ""
    first, last = (QDateTime.fromSecsSinceEpoch(int(stretches[end].played_at)).date() for end in (0, -1))
    earlier, latest = (QLocale().toString(each, QLocale.FormatType.ShortFormat) for each in (first, last))
    if len(stretches) == 1:
        return "", latest
    return (tr("Earlier"), tr("Latest")) if first == last else (earlier, latest)


def _verdict(lately: Stretch, chance: float) -> str:
    facts = {"share": percent(_share(lately)), "chance": percent(chance)}
    if binomial.at_least(lately.guessed, lately.counted, chance) <= FALSE_ALARM_RATE:
        return tr("You can be read: {share} of your moves were guessed, where chance gives {chance}", **facts)
    if _share(lately) <= chance:
        return tr("You were hard to read: {share} of your moves were guessed, where chance gives {chance}", **facts)
    return tr("It could be luck: {share} of your moves were guessed, where chance gives {chance}", **facts)


def _summary(stretches: Sequence[Stretch], chance: float) -> tuple[str, str]:
    """A headline and its detail."""
    if not stretches:
        return tr("How easy are you to guess?"), tr(
            "Play {fewest} moves or more against an opponent that tries to read you, and your line starts here.",
            fewest=FEWEST_MOVES,
        )
    lately = _lately(stretches)
    return _verdict(lately, chance), tr(
        "Opponents that try to read you guessed {guessed} of your latest {counted} moves, and won those rounds. "
        "Each dot is a match, or part of a long one.",
        guessed=lately.guessed,
        counted=lately.counted,
    )


def _plot(stretches: Sequence[Stretch], chance: float) -> tuple[Plot, str]:
    """The plot, and its description for screen readers."""
    right = max(1, len(stretches) - 1)
    lines = [Line(tr("Pure chance {share}", share=percent(chance)), [(0, chance), (right, chance)], None)]
    said = [line.name for line in lines]
    places = range(right + 1 - len(stretches), right + 1)
    dots = list(zip(places, map(_share, stretches), strict=True))
    if stretches:
        trend = [(place, _share(_lately(stretches[:count]))) for count, place in enumerate(places, 1)]
        lines.insert(0, Line(tr("You lately {share}", share=percent(trend[-1][1])), trend))
        said.append(tr("You, oldest first: {shares}", shares=", ".join(percent(share) for _, share in dots)))
    shares = [share for points in (dots, *(line.points for line in lines)) for _, share in points]
    shown = max(0, min(shares) - _MARGIN), min(1, max(shares) + _MARGIN)
    return Plot(x_range=(0, right), lines=lines, y_range=shown, dots=dots, x_ends=_ends(stretches)), ". ".join(said)


class ReadabilityView(QWidget):
    """Shows one game at a time, starting with the one that has the most moves counted."""

    def __init__(self, specs: Sequence[GameSpec], forget: Callable[[], object]) -> None:
        super().__init__()
        self._chances = {spec.key: 1 / len(spec.duel.moves) for spec in specs if spec.duel}
        self._stretches: Mapping[str, Sequence[Stretch]] = {}
        self._game = ""
        self.headline, self.detail = Text(role="headline"), Text(role="muted")
        self.chart = Chart(height_ems=9, grows=True)
        self._switches = {
            spec.key: Button(spec.title(), partial(self._pick, spec.key), "quiet") for spec in specs if spec.duel
        }
        for switch in self._switches.values():
            switch.setCheckable(True)
        forget_me = Button(tr("Forget me…"), forget, "quiet")
        picture = card(self.headline, self.detail, self.chart, spacing=2)
        self.saving = SaveBar(tr("How readable"), picture=self.chart, title=self._picture_title)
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
        return tr("{game}: how often your moves were guessed", game=game)

    def _pick(self, game: str) -> None:
        self._show(game)
        announce(self, self.accessibleName())

    def _show(self, game: str) -> None:
        self._game, stretches, chance = game, self._stretches.get(game, ()), self._chances[game]
        for key, switch in self._switches.items():
            switch.setChecked(key == game)
        for label, words in zip((self.headline, self.detail), _summary(stretches, chance), strict=True):
            label.setText(words)
        self.chart.show_plot(*_plot(stretches, chance))
        self.setAccessibleName(" ".join((self.headline.text(), self.detail.text(), self.chart.accessibleName())))
