"""The pages of a lesson and of a stop."""

from coin_games_gui.match.places import Place
from coin_games_gui.path.level_stars import LevelStars
from coin_games_gui.slides.host_page import HostPage
from coin_games_gui.slides.lesson_model import LessonModel
from coin_games_gui.slides.slide import Lesson, Retry, Slide
from coin_games_gui.slides.step_dots import StepDots
from coin_games_gui.slides.stop_model import StopModel
from coin_games_gui.slides.stops import Stop, stop_model
from coin_games_gui.slides.taught_game import TaughtGame
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.drawing.stars import MOST_STARS
from coin_games_gui.ui.focus import rescuing_focus
from coin_games_gui.ui.keys import BACKSPACE
from coin_games_gui.ui.pages import Destination
from coin_games_gui.ui.words import tr


class LessonPage(HostPage):
    def __init__(self, spec: TaughtGame, lesson: Lesson, context: Context) -> None:
        model = LessonModel(spec.key, lesson.steps, context)
        self.dots = StepDots(len(lesson.steps))
        super().__init__(lesson.title(), lesson.host, model, context, spec, [self.dots])
        self.destination = Destination(Place.LESSON, spec.key)
        self._game_tab = Destination(Place.GAME, spec.key, lesson.opponent)
        self.back.set_label(tr("‹ Path"))
        self.aside.set_label(tr("Play the game"))
        self.show_slide()

    def go_aside(self) -> None:
        self.leave_for(self._game_tab)

    def show_progress(self) -> None:
        step = self.model.step
        self.dots.show_step(step, tr("Step {step} of {count}", step=step + 1, count=len(self.model.steps)))
        self.step_back.setVisible(step > 0)
        self.onward.set_label(tr("Next stop") if self.model.at_last_step else tr("Next"))


class StopPage(HostPage):
    """`step_back` undoes a move, and `again` deals a new puzzle. Once a puzzle has failed, `onward` tries it again."""

    model: StopModel[Slide]

    def __init__(self, spec: TaughtGame, stop: Stop, context: Context) -> None:
        self._stop, model = stop, stop_model(spec.key, stop, context)
        self.level = LevelStars(context.settings)
        super().__init__(stop.title(), stop.host, model, context, spec, [self.level])
        self.destination = Destination(Place.STOP, spec.key, stop.key)
        self.back.set_label(tr("‹ Path"))
        self.step_back.set_label(tr("‹ Undo"))
        self.again.set_label(tr("New match") if stop.concedes else tr("New puzzle"))
        self.again.keys = [] if stop.concedes else [tr("N", "the key for New puzzle")]
        self.step_back.keys = [BACKSPACE]
        self.aside.set_label(tr("Play again"))
        self.show_slide()

    def go_on(self) -> None:
        if self.slide.retry is Retry.AFRESH:
            self.ask_to_start_again()
        elif self.slide.retry:
            self.model.try_again()
            self.setFocus()
        else:
            super().go_on()

    def turn(self, steps: int) -> None:
        if steps > 0:
            super().turn(steps)
        else:
            with rescuing_focus(self):
                self.model.undo()

    def go_aside(self) -> None:
        self.start_again()

    def show_progress(self) -> None:
        model, slide, level, place = self.model, self.slide, 0, self.model.step
        while level < len(self._stop.levels) and place >= self._stop.levels[level]:
            level, place = level + 1, place - self._stop.levels[level]
        if model.at_last_step:
            words, onward = "", tr("Onward") if self._stop.concedes else tr("Next stop")
            self.confetti.burst()
        else:
            facts = {"level": level + 1, "place": place + 1, "count": self._stop.levels[level]}
            words = (
                tr("Level {level}", **facts) if facts["count"] == 1 else tr("Level {level} · {place}/{count}", **facts)
            )
            onward = tr("Next level") if level < model.stars < MOST_STARS else tr("Next")
        if slide.retry:
            onward = tr("Try again") if slide.retry is Retry.SAME else self.again.label
        self.level.show_level(words, model.stars)
        self.again.setVisible(not slide.done)
        takes_back = self._stop.undoable and not slide.done and slide.retry is not Retry.AFRESH
        self.step_back.setVisible(takes_back and bool(model.solving.moves))
        self.onward.set_label(onward)
        self.onward.setVisible(slide.done or slide.retry is not None)

    def ask_to_start_again(self) -> None:
        """Only this puzzle starts again, so there is nothing to ask."""
        self.model.deal_afresh()
        self.setFocus()
