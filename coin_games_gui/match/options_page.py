"""The page for choosing the goal of a match and the game's own options."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Generic

from PySide6.QtWidgets import QButtonGroup, QGridLayout, QWidget

from coin_games_gui.match.track import goal_name, stopping_label
from coin_games_gui.play.game import GameModel
from coin_games_gui.ui.controls.basic import Button, Text, Value
from coin_games_gui.ui.layouts import STRETCH, Flow, card, column, holder, row, scrolling
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.theme import SPACE_L, SPACE_M
from coin_games_gui.ui.words import tr


class Choices(QWidget, Generic[Value]):
    """A few values side by side, one of them chosen."""

    def __init__(self, labels: Mapping[Value, str], chosen: Value, pick: Callable[[Value], object]) -> None:
        super().__init__()
        self.buttons = {value: Button(label, partial(pick, value)) for value, label in labels.items()}
        group = QButtonGroup(self)
        for value, button in self.buttons.items():
            button.setCheckable(True)
            button.setChecked(value == chosen)
            group.addButton(button)
        self.setLayout(Flow(*self.buttons.values()))


class OptionsPage(Page):
    def __init__(
        self, model: GameModel[Any], rows: Sequence[tuple[str, QWidget]], give_up: Callable[[], object]
    ) -> None:
        super().__init__(tr("Options"))
        self._model = model
        self.goals = Choices({goal: goal_name(goal) for goal in model.offer.goals}, model.goal, model.set_goal)
        grid = QGridLayout()
        grid.setHorizontalSpacing(SPACE_L)
        grid.setVerticalSpacing(SPACE_M)
        for place, (label, control) in enumerate([(tr("Goal"), self.goals), *rows]):
            grid.addWidget(Text(label, "heading", wraps=False), place, 0)
            grid.addWidget(control, place, 1)
            control.setAccessibleName(label)
        grid.setColumnStretch(1, 1)
        self.later = Text(
            tr("The match that is under way keeps its goal and rules. The next one has the new ones."), "problem"
        )
        self.end_now = Button(stopping_label(model.match), give_up)
        notice = row(self.later, self.end_now)
        notice.setStretch(0, 1)
        self.done = Button(tr("Done"), self.close_page, "primary")
        middle = row(
            STRETCH, column(card(grid, margin=SPACE_L), notice, row(STRETCH, self.done), spacing=SPACE_M), STRETCH
        )
        middle.setStretch(1, 12)
        self.fill(scrolling(holder(column(STRETCH, middle, STRETCH, spacing=0))))
        model.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        for widget in (self.later, self.end_now):
            widget.setVisible(self._model.under_way and self._model.has_changes_waiting)
