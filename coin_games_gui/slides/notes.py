"""All that a step may remember."""

from collections.abc import Callable
from random import Random
from typing import Any

from coin_games_gui.slides.table import LessonTable, Model

Action = Callable[[], object]


class Notes:
    """What the player has made and chosen in this try at a lesson: anything that JSON can hold, by name."""

    def __init__(self, seed: int, values: dict[str, Any]) -> None:
        self.seed = seed
        self.table: LessonTable[Any] | None = None
        self.values = values

    def __contains__(self, name: str) -> bool:
        return name in self.values

    def __getitem__(self, name: str) -> Any:
        return self.values[name]

    def get(self, name: str, otherwise: Any) -> Any:
        return self.values.get(name, otherwise)

    def set(self, **values: Any) -> None:
        self.values.update(values)

    def setter(self, **values: Any) -> Action:
        return lambda: self.set(**values)

    def adder(self, name: str, letter: str) -> Action:
        """An action that adds the letter to the text under this name."""
        return lambda: self.set(**{name: self.get(name, "") + letter})

    def chance(self, purpose: str) -> Random:
        """A generator that gives the same numbers at every call, so that a step shows the same tosses each time."""
        return Random(f"{self.seed}/{purpose}")

    def table_from(self, build: Callable[[], LessonTable[Model]]) -> LessonTable[Model]:
        """The step's table, which is built once on coming to the step."""
        if self.table is None:
            self.table = build()
        return self.table

    def close_table(self) -> None:
        if self.table:
            self.table.close()
            self.table = None
