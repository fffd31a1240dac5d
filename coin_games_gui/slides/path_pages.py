"""The pages of a lesson and of a stop."""

from functools import partial

from PySide6.QtGui import QResizeEvent

from coin_games_gui.match.spec import GameSpec, Lesson, Stop
from coin_games_gui.slides.lesson_model import LessonModel
from coin_games_gui.slides.page import SlidePage
from coin_games_gui.slides.stop_model import points_in
from coin_games_gui.slides.stops import stop_model
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.drawing.confetti import Confetti
from coin_games_gui.ui.drawing.stars import MOST_STARS
from coin_games_gui.ui.pages import Destination, Place
from coin_games_gui.ui.words import tr


class LessonPage(SlidePage):
    def __init__(self, spec: GameSpec, lesson: Lesson, context: Context) -> None:
        model = LessonModel(spec.key, lesson.steps, context)
        super().__init__(lesson.title(), lesson.host, model, len(lesson.steps), spec, context)
        self.destination = Destination(Place.LESSON, spec.key)
        self.aside.set_label(tr("Play the game"))
        self.aside.clicked.connect(partial(self.leave_for, Destination(Place.GAME, spec.key, lesson.opponent)))
        self.show_slide()

    def show_progress(self) -> None:
        step = self.model.progress.step
        self.dots.show_step(step, tr("Step {step} of {count}", step=step + 1, count=len(self.model.steps)))
        self.step_back.setVisible(step > 0)
        self.onward.set_label(tr("Next stop") if self.model.at_last_step else tr("Next"))


class StopPage(SlidePage):
    def __init__(self, spec: GameSpec, stop: Stop, context: Context) -> None:
        self._is_boss = stop.key == spec.stops()[-1].key
        self.tried = stop_model(spec.key, stop, context, self._is_boss)
        super().__init__(stop.title(), stop.host, self.tried, len(stop.problems), spec, context)
        self.destination = Destination(Place.STOP, spec.key, stop.key)
        self.confetti = Confetti(context.settings, self)
        self.aside.clicked.connect(self._take_the_other_way)
        self.step_back.hide()
        self.show_slide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.confetti.setGeometry(self.rect())

    def finish(self) -> None:
        if self.tried.stars:
            super().finish()
        else:
            self.start_again()

    def show_progress(self) -> None:
        problem, settled = self.model.progress.step - 1, points_in(self.model.notes)
        # A mark must not give away what the picture is still leading up to.
        marks = [points > 0 for points in settled[: problem + (self.board.suspense.time == 1)]]
        words = tr("{right} right out of {count} so far", right=sum(marks), count=len(marks))
        self.dots.show_step(problem, words, marks)
        onward, aside = tr("Onward") if self._is_boss else tr("Next stop"), tr("Try again")
        if not self.model.at_last_step:
            onward = tr("Start") if problem < 0 else tr("Next")
        elif not self.tried.stars:
            onward, aside = aside, onward
        elif (self._is_boss or self.tried.stars == MOST_STARS) and self.board.suspense.time == 1:
            self.confetti.burst()
        self.onward.set_label(onward)
        self.aside.set_label(aside)

    def _take_the_other_way(self) -> None:
        if self.tried.stars:
            self.start_again()
        else:
            super().finish()
