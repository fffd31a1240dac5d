"""The pages of a lesson and of a stop."""

from coin_games_gui.match.places import Place
from coin_games_gui.slides.host_page import HostPage
from coin_games_gui.slides.lesson_model import LessonModel
from coin_games_gui.slides.slide import Lesson, Slide
from coin_games_gui.slides.stop_model import StopModel, points_in
from coin_games_gui.slides.stops import Stop, stop_model
from coin_games_gui.slides.taught_game import TaughtGame
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.drawing.stars import MOST_STARS
from coin_games_gui.ui.pages import Destination
from coin_games_gui.ui.words import tr


class LessonPage(HostPage):
    def __init__(self, spec: TaughtGame, lesson: Lesson, context: Context) -> None:
        model = LessonModel(spec.key, lesson.steps, context)
        super().__init__(lesson.title(), lesson.host, model, context, spec)
        self.destination = Destination(Place.LESSON, spec.key)
        self._game_tab = Destination(Place.GAME, spec.key, lesson.opponent)
        self.dots.count = len(lesson.steps)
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
    """The last slide offers going on and trying again. Going on is the main button only if a star was earned."""

    model: StopModel[Slide]

    def __init__(self, spec: TaughtGame, stop: Stop, context: Context) -> None:
        self._is_boss = stop.key == spec.stops[-1].key
        model = stop_model(spec.key, stop, context, self._is_boss)
        super().__init__(stop.title(), stop.host, model, context, spec)
        self.destination = Destination(Place.STOP, spec.key, stop.key)
        self.dots.count = len(stop.problems)
        self.back.set_label(tr("‹ Path"))
        self.step_back.hide()
        self.show_slide()

    def finish(self) -> None:
        if self.model.stars:
            super().finish()
        else:
            self.start_again()

    def show_progress(self) -> None:
        problem, settled = self.model.step - 1, points_in(self.model.notes)
        marks = [points > 0 for points in settled[: problem + 1]]
        words = tr("{right} right out of {count} so far", right=sum(marks), count=len(marks))
        self.dots.show_step(problem, words, marks)
        onward, aside = tr("Onward") if self._is_boss else tr("Next stop"), tr("Try again")
        if not self.model.at_last_step:
            onward = tr("Start") if problem < 0 else tr("Next")
        elif not self.model.stars:
            onward, aside = aside, onward
        elif self._is_boss or self.model.stars == MOST_STARS:
            self.confetti.burst()
        self.onward.set_label(onward)
        self.aside.set_label(aside)

    def go_aside(self) -> None:
        if self.model.stars:
            self.start_again()
        else:
            super().finish()
