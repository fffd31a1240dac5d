"""One try at a stop: its puzzles, in three levels that each earn a star, and then an ending."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from coin_games_gui.play.context import PlayContext
from coin_games_gui.saving.path_records import LessonProgress, LessonRecord, StarsRecord, answer_name, try_name
from coin_games_gui.slides.lesson_model import LessonModel, LessonSlide
from coin_games_gui.slides.notes import Action, Notes

_MOST_DEALS = 6


class Solving:
    """The player's work on puzzle `number` of a stop: `moves` has a letter for each move, and `seed` deals it."""

    def __init__(self, notes: Notes, number: int) -> None:
        self.notes, self.number, self._name = notes, number, f"moves {number}"
        self.moves: str = notes.get(self._name, "")
        self.seed = f"{notes.seed}/{number}/{notes.get('deal', 0):d}"

    def move(self, letters: str) -> Action:
        return self.notes.adder(self._name, letters)

    def keep(self, count: int) -> None:
        """Take back all moves but the first `count`."""
        self.notes.set(**{self._name: self.moves[:count]})


class StopModel(LessonModel[LessonSlide]):
    """`levels` has the number of puzzles in each level. The last of the `steps` is the ending."""

    def __init__(
        self, stop: str, steps: Sequence[Callable[[Notes], LessonSlide]], levels: Sequence[int], context: PlayContext
    ) -> None:
        self.stop, self._level_ends, self._stars_saved = stop, list(accumulate(levels)), 0
        super().__init__(try_name(stop), steps, context)

    @property
    def solving(self) -> Solving:
        return Solving(self.notes, self.step)

    @property
    def stars(self) -> int:
        return sum(self.step + self.slide.done >= end for end in self._level_ends)

    def undo(self) -> None:
        self._take_back(lambda: self.solving.keep(-1))

    def try_again(self) -> None:
        self._take_back(lambda: self.solving.keep(0))

    def deal_afresh(self) -> None:
        def deal() -> None:
            self.solving.keep(0)
            old = self._look()
            # Some puzzles have so few deals that the next could be the same one.
            for _ in range(_MOST_DEALS):
                self.notes.set(deal=self.notes.get("deal", 0) + 1)
                if self._look() != old:
                    break

        self._take_back(deal)

    def turn(self, steps: int) -> bool:
        """There is no way back to a puzzle that is solved."""
        return steps >= 0 and super().turn(steps)

    def refresh(self, after_choice: bool = False) -> None:
        """The stars pop up on coming to the ending, as if after a choice."""
        super().refresh(after_choice or self.at_last_step)
        # Here and not in `save`, since a game on a table can clear a level with no choice after it.
        if self.stars > self._stars_saved:
            self._stars_saved = self.stars
            self._context.save_progress(StarsRecord(self.stop), 0, self.stars)
            if self.stars > 1 and (moves := self.solving.moves):
                answer = LessonRecord(answer_name(self.stop))
                self._context.save_progress(
                    answer, self._context.read_progress(answer), LessonProgress(notes={"moves": moves})
                )

    def _look(self) -> str:
        picture = self._build_slide().picture
        self.close_table()
        return picture.description if picture else ""

    def _take_back(self, change: Action) -> None:
        if not self.slide.done:
            self.close_table()
            self._act(change, is_choice=False)
            self.save()
