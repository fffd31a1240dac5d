"""The lesson: the class votes, the Oracle calls, the truth is told."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QSizePolicy

from coin_games_gui.classroom.lessons.fake_or_real.analysis import Analysis, call_of
from coin_games_gui.classroom.lessons.fake_or_real.model import VotingClass
from coin_games_gui.classroom.lessons.fake_or_real.plot_page import PlotPage
from coin_games_gui.classroom.lessons.fake_or_real.scene import LessonScene, VotingView
from coin_games_gui.classroom.lessons.fake_or_real.voting import ROUND, VoteStep
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.basic import Button, announce
from coin_games_gui.ui.controls.buttons import BigButton
from coin_games_gui.ui.drawing.confetti import Confetti
from coin_games_gui.ui.keys import BACKSPACE, ENTER, ESCAPE, LEFT_KEY, RIGHT_KEY, SPACE
from coin_games_gui.ui.layouts import STRETCH, column, holder, row
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.theme import SPACE_M
from coin_games_gui.ui.words import coin_letters, tr

_BEAT_MS = {VoteStep.UNSEEN: 600, VoteStep.VOTED: 1300, VoteStep.TOLD: 900}
_MOST_SPOKEN = 200


class VotingPage(Page):
    def __init__(self, classroom: VotingClass, analysis: Analysis, context: Context) -> None:
        super().__init__(tr("Fake or real?"))
        self.back.set_label(tr("‹ Class"))
        self._classroom, self._analysis, self._sound = classroom, analysis, context.sound
        self._settings = context.settings
        self.scene = LessonScene(context.settings)
        self.real = BigButton("", self._unhurried(partial(self._answer, True)), tr("R", "the key for Real"))
        self.fake = BigButton("", self._unhurried(partial(self._answer, False)), tr("F", "the key for Fake"))
        self.onward = BigButton("", self._unhurried(self._go_on), ENTER, primary=True)
        self.onward.keys = [ENTER, SPACE, RIGHT_KEY]
        self.unknown = Button(tr("Nobody knows"), self._unhurried(classroom.tell), "quiet", ["N"])
        self.whose = Button(tr("Whose is it?"), self._unhurried(self._name_owner), "quiet", ["W"])
        self.more = Button(tr("Vote on more"), self._vote_on_more, "quiet", ["M"])
        # The score shows after each round, except the one that the teacher has chosen to go on from.
        self._went_on_from = classroom.finished
        self.undo = Button(tr("Step back"), classroom.step_back, "quiet", [BACKSPACE, LEFT_KEY])
        sides = [holder(row(self.back, self.undo, STRETCH)), holder(row(STRETCH, self.whose, self.unknown, self.more))]
        bar = row(sides[0], self.real, self.fake, self.onward, sides[1])
        for side in sides:
            side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            side.setMinimumHeight(self.real.sizeHint().height())
            bar.setStretchFactor(side, 1)
        bar.setContentsMargins(SPACE_M, 0, SPACE_M, SPACE_M)
        self.setLayout(column(self.scene, bar, spacing=4))
        self.confetti = Confetti(context.settings, self)
        self.scene.beat.landed.connect(self._land)
        classroom.changed.connect(self._follow)
        analysis.changed.connect(self._follow)
        self._show(self._slide())
        self.scene.beat.run(_BEAT_MS[VoteStep.UNSEEN])

    def press(self, key: str) -> bool:
        if self.scene.beat.coming and key != ESCAPE and any(key in each.keys for each in self.findChildren(Button)):
            self.scene.beat.skip()
            return True
        return super().press(key)

    def leave(self) -> None:
        self.scene.beat.skip()

    def _unhurried(self, action: Callable[[], object]) -> Callable[[], object]:
        """During an animation a press only skips it, so that a double press on a vote is not taken as the truth."""
        return lambda: self.scene.beat.skip() if self.scene.beat.coming else action()

    def _answer(self, real: bool) -> None:
        slide = self.scene.slide
        if slide.step is VoteStep.VOTED:
            self._classroom.tell(real)
        elif slide.verdict:
            self._classroom.vote(real, call_of(slide.verdict))

    def _name_owner(self) -> None:
        if member := self._classroom.current:
            self._show(self.scene.slide._replace(owner=member.entry.name))

    def _vote_on_more(self) -> None:
        self._went_on_from = self._classroom.finished
        self._follow()

    def _go_on(self) -> None:
        if not self.scene.slide.tosses:
            self.open_page(PlotPage(self._classroom, self._analysis, self._settings))
        elif self.scene.slide.step is VoteStep.VOTED:
            self._classroom.tell()
        else:
            self._classroom.move_on()

    def _slide(self) -> VotingView:
        classroom = self._classroom
        slide = VotingView(classroom.finished + 1, classroom.end_of_round, classroom.score)
        round_over = classroom.finished % ROUND == 0 and classroom.finished not in (0, self._went_on_from)
        if classroom.current is None or (round_over and not classroom.current.progress.step):
            return slide
        (_, tosses, real), (_, step, vote, call, _) = classroom.current
        return VotingView(*slide[:3], tosses, self._analysis.verdict(tosses), step, vote, call, real)

    def _follow(self) -> None:
        before, after = self.scene.beat.coming or self.scene.slide, self._slide()
        if after == before._replace(owner=None):
            return
        self.scene.beat.skip()
        if (after.number, after.step) <= (before.number, before.step):
            self._show(after)
        elif after.step is VoteStep.UNSEEN:
            self._show(after)
            self.scene.beat.run(_BEAT_MS[VoteStep.UNSEEN])
            lead = after.score.of_class - after.score.of_oracle
            self._sound.play(Cue.TOSS if after.tosses else Cue.WIN if lead > 0 else Cue.LOSS if lead else Cue.TIE)
            if not after.tosses and lead > 0:
                self.confetti.burst()
        else:
            self.scene.beat.begin(after, _BEAT_MS[after.step])
            if self.scene.beat.coming:
                self._sound.play(Cue.MATCH_POINT if after.step is VoteStep.VOTED else Cue.SHAKE)

    def _land(self, slide: VotingView) -> None:
        self._show(slide)
        if slide.step is VoteStep.VOTED or slide.truth is None:
            self._sound.play(Cue.FLIP)
        elif slide.vote == slide.truth:
            self._sound.play(Cue.POINT_YOU)
        else:
            self._sound.play(Cue.POINT_OPPONENT if slide.call == slide.truth else Cue.TIE)

    def _show(self, slide: VotingView) -> None:
        self.scene.slide = slide
        voting = slide.step is VoteStep.UNSEEN and slide.verdict is not None
        asking = slide.step is VoteStep.VOTED and slide.truth is None
        self.real.set_label(tr("We say real") if voting else tr("It was real"))
        self.fake.set_label(tr("We say fake") if voting else tr("It was fake"))
        if not slide.tosses:
            self.onward.set_label(tr("See the plot"))
        elif slide.step is VoteStep.VOTED:
            self.onward.set_label(tr("Show the truth"))
        else:
            self.onward.set_label(tr("Next sequence") if slide.number < slide.total else tr("See the score"))
        if self.isVisible():
            self.setFocus()
        self.real.setVisible(voting or asking)
        self.fake.setVisible(voting or asking)
        self.whose.setVisible(asking and slide.owner is None)
        self.unknown.setVisible(asking)
        self.more.setVisible(not slide.tosses and self._classroom.current is not None)
        self.onward.setVisible(not slide.tosses or (slide.step > VoteStep.UNSEEN and not asking))
        self.undo.setVisible(self._classroom.started)
        self.scene.describe(slide.spoken())
        self.scene.setAccessibleDescription(" ".join(coin_letters(slide.tosses[:_MOST_SPOKEN])))
        if self.isVisible():
            announce(self.scene, slide.spoken())
