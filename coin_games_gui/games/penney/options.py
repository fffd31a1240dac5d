"""The controls for the options of Penney's game."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from coin_games_gui.games.penney.commentary import coin_name
from coin_games_gui.games.penney.model import HUSTLER, PenneyModel
from coin_games_gui.match.options_page import Choices
from coin_games_gui.rules.penney.options import HEADS_PERCENTS, LENGTHS, TOSS_INTERVALS_MS
from coin_games_gui.ui.controls.basic import Picker
from coin_games_gui.ui.layouts import STRETCH, holder, row
from coin_games_gui.ui.words import number, tr


def option_rows(model: PenneyModel, names: tuple[str, str]) -> list[tuple[str, QWidget]]:
    def setter(field: str) -> Callable[[Any], object]:
        return lambda value: model.set_options(model.wanted._replace(**{field: value}))

    def choices(field: str, labels: Mapping[Any, str]) -> QWidget:
        return Choices(labels, getattr(model.wanted, field), setter(field))

    coin = Picker(tr("Coin"), {share: coin_name(share) for share in HEADS_PERCENTS}, setter("heads_percent"))
    coin.show_value(model.wanted.heads_percent)
    speeds = {each: tr("{seconds} s", seconds=QLocale().toString(each / 1000)) for each in TOSS_INTERVALS_MS}
    rows = [
        (tr("Pattern length"), choices("length", {length: number(length) for length in LENGTHS})),
        (tr("Coin"), holder(row(coin, STRETCH))),
        (tr("Time for a toss"), choices("toss_interval_ms", speeds)),
    ]
    if model.opponent_key != HUSTLER:
        rows.append((tr("First to choose"), choices("opener", {None: tr("By chance"), 0: names[0], 1: names[1]})))
    return rows
