"""All that a step may remember."""

from collections.abc import Callable
from random import Random
from typing import Any

from coin_games_gui.slides.table import LessonTable, Model

Action = Callable[[], object]


class Notes:
    """What the player has made and chosen in this try at a lesson: anything that JSON can hold, by name.

    Each problem of a stop has notes of its own, which are a `part` of the `whole` try's. `number` counts them from 0.
    """

    def __init__(self, seed: int, values: dict[str, Any], whole: "Notes | None" = None, number: int = 0) -> None:
        self.seed, self.number, self._whole = seed, number, whole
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
        return Random(f"{self.seed}/{self.number}/{purpose}" if self._whole else f"{self.seed}/{purpose}")

    def part(self, number: int) -> "Notes":
        """Notes and chance of its own for one problem of a stop."""
        return Notes(self.seed, self.values.setdefault(f"problem {number}", {}), self, number)

    def earlier(self) -> list["Notes"]:
        """The notes of the problems before this one."""
        return [(self._whole or self).part(number) for number in range(self.number)]

    def dealt(self, purpose: str) -> Random:
        """Like `chance`, but the same in every problem of this try, so that they can be dealt without a repeat."""
        return (self._whole or self).chance(purpose)

    def table_from(self, build: Callable[[], LessonTable[Model]]) -> LessonTable[Model]:
        """The step's table, which is built once on coming to the step."""
        if self._whole:
            return self._whole.table_from(build)
        if self.table is None:
            self.table = build()
        return self.table

    def close_table(self) -> None:
        if self.table:
            self.table.close()
            self.table = None
