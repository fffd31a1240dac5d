"""One try at a stop: an opening, its problems, and an ending that awards the stars."""

from collections.abc import Callable, Sequence

from coin_games_gui.play.context import PlayContext
from coin_games_gui.play.stars import award_stars
from coin_games_gui.saving.progress import MALFORMED
from coin_games_gui.slides.lesson_model import LessonModel, State
from coin_games_gui.slides.notes import Notes


def note_points(notes: Notes, problem: int, points: int) -> None:
    notes.set(points=[*points_in(notes)[:problem], int(points)])


def points_in(notes: Notes) -> list[int]:
    """For each problem that is settled."""
    return [int(each) for each in notes.get("points", ())]


def stars_for(points: int, needed: Sequence[int]) -> int:
    return sum(points >= each for each in needed)


class StopModel(LessonModel[State]):
    def __init__(
        self, key: str, steps: Sequence[Callable[[Notes], State]], needed: Sequence[int], context: PlayContext
    ) -> None:
        super().__init__(key, steps, context)
        self._needed = needed
        try:
            points_in(self.notes)
        except MALFORMED:
            self.start_again()

    @property
    def stars(self) -> int:
        return stars_for(sum(points_in(self.notes)), self._needed)

    def turn(self, steps: int) -> bool:
        """There is no way back to a problem."""
        return steps >= 0 and super().turn(steps)

    def refresh(self, after_action: bool = False) -> None:
        if self.at_last_step:
            award_stars(self._context, self.key, self.stars)
        super().refresh(after_action or self.at_last_step)
