"""One try at a stop: an opening, its problems, and an ending that awards the stars."""

from collections.abc import Callable, Sequence

from coin_games_gui.play.context import PlayContext
from coin_games_gui.saving.path_records import StarsRecord
from coin_games_gui.saving.record import MALFORMED
from coin_games_gui.slides.lesson_model import LessonModel, LessonSlide
from coin_games_gui.slides.notes import Notes


def note_points(notes: Notes, problem: int, points: int) -> None:
    notes.set(points=[*points_in(notes)[:problem], int(points)])


def points_in(notes: Notes) -> list[int]:
    """The points of each problem that has been answered, in order."""
    return [int(each) for each in notes.get("points", ())]


def stars_for(points: int, needed: Sequence[int]) -> int:
    return sum(points >= each for each in needed)


class StopModel(LessonModel[LessonSlide]):
    def __init__(
        self, key: str, steps: Sequence[Callable[[Notes], LessonSlide]], needed: Sequence[int], context: PlayContext
    ) -> None:
        self._needed = needed
        super().__init__(key, steps, context)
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

    def refresh(self, after_choice: bool = False) -> None:
        """The stars pop up on coming to the ending, as if after a choice."""
        super().refresh(after_choice or self.at_last_step)

    def save(self) -> None:
        if self.ended:
            self._context.save_progress(StarsRecord(self.key), 0, self.stars)
        super().save()
