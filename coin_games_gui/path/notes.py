"""All that a step may remember."""

from collections.abc import Callable
from random import Random
from typing import Any

from coin_games_gui.path.table import LessonTable

Action = Callable[[], object]


class Notes:
    """What the player has made and chosen in this go through a lesson: anything that JSON can hold, by name."""

    def __init__(self, seed: int, values: dict[str, Any]) -> None:
        self.seed = seed
        self.table: LessonTable | None = None
        self._values = values

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def get(self, name: str, otherwise: Any) -> Any:
        return self._values.get(name, otherwise)

    def set(self, **values: Any) -> None:
        self._values.update(values)

    def setter(self, **values: Any) -> Action:
        return lambda: self.set(**values)

    def adder(self, name: str, letter: str) -> Action:
        """An action that adds the letter to the text under this name."""
        return lambda: self.set(**{name: self.get(name, "") + letter})

    def chance(self, purpose: str) -> Random:
        """Fair chance, which starts alike at every call: what was tossed stays as it fell, even after a restart."""
        return Random(f"{self.seed}/{purpose}")

    def seated(self, build: Callable[[], LessonTable]) -> LessonTable:
        """The step's table, which is built once on coming to the step."""
        if self.table is None:
            self.table = build()
        return self.table
