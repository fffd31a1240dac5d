"""A pupil's own screen: their name, the lesson's questions, and a file or a line to hand in. It stores nothing."""

import time
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QStackedWidget

from coin_games_gui.classroom.collecting.hand_in import HandIn, to_line
from coin_games_gui.classroom.collecting.questions import AnswerField, OptionQuestion, TossesQuestion, TypedQuestion
from coin_games_gui.classroom.collecting.wording import answer_text
from coin_games_gui.classroom.lessons.lesson_card import LessonCard
from coin_games_gui.classroom.lessons.spec import ClassLesson
from coin_games_gui.slides.asks import Ask, NumberAsk, OptionAsk
from coin_games_gui.ui.audio.sound import Sound
from coin_games_gui.ui.controls.basic import Button, Text, announce
from coin_games_gui.ui.controls.buttons import BigButton
from coin_games_gui.ui.controls.save_bar import SaveBar
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.layouts import STRETCH, row
from coin_games_gui.ui.pages import Page, ask_before_leaving
from coin_games_gui.ui.words import tr

_LONGEST_FILE_NAME = 40


class LessonChoicePage(Page):
    def __init__(self, lessons: Sequence[ClassLesson], sound: Sound) -> None:
        super().__init__(tr("Which lesson is your class doing?"))
        self._sound = sound
        numbered = enumerate(lessons, 1)
        self.fill(row(*(LessonCard(lesson, str(key), partial(self._open, lesson)) for key, lesson in numbered)))

    def _open(self, lesson: ClassLesson) -> None:
        self.open_page(PupilPage(lesson, self._sound))


class HandInPage(Page):
    """Going back leads to the answers, to correct them.

    Signals:
        finished: the pupil is done.
        passed_on: the next pupil wants this computer.
    """

    finished = Signal()
    passed_on = Signal()

    def __init__(self, hand_in: HandIn, lesson: ClassLesson) -> None:
        super().__init__(tr("Hand it in"))
        text, lesson_title = to_line(hand_in), lesson.title()
        answers = "  ·  ".join(filter(None, (answer_text(ask, hand_in.work) for ask in lesson.asks)))
        self.line = QLineEdit(text, readOnly=True, cursorPosition=0)
        self.line.setAccessibleName(tr("Your line"))
        self.copied, self.saving = Text(role="note", centered=True), SaveBar(lesson_title)
        name = f"{lesson_title} - {hand_in.name[:_LONGEST_FILE_NAME]}"
        self.save = self.saving.offer(tr("Save as a file"), name, "txt", lambda: [f"{text}\n".encode()])
        self.saving.stand_out()
        self.fill(
            STRETCH,
            Text(f"{hand_in.name[:_LONGEST_FILE_NAME]}\n{answers}", "heading", True),
            STRETCH,
            Text(tr("This line holds your answers. Send all of it to your teacher, or save it."), "lead", True),
            self.line,
            row(STRETCH, BigButton(tr("Copy the line"), self._copy, ENTER, primary=True), self.saving, STRETCH),
            self.copied,
            STRETCH,
            row(STRETCH, Button(tr("Next pupil"), self.passed_on.emit), Button(tr("Done"), self.finished.emit)),
        )

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.line.text())
        self.copied.say(tr("Copied. Now paste it where your teacher says."))


class PupilPage(Page):
    def __init__(self, lesson: ClassLesson, sound: Sound) -> None:
        super().__init__(lesson.title())
        self._lesson, self._sound = lesson, sound
        self._handed_in: list[str | int] = []
        self._has_turned = False
        self.problem = Text(role="problem")
        self._name = TypedQuestion(None, self.problem.say)
        self.questions: list[AnswerField] = [self._name, *map(self._field_for, lesson.asks)]
        self._prompts = [
            tr("What is your name? Give your first name and surname."),
            *(ask.prompt() for ask in lesson.asks),
        ]
        self._shown = QStackedWidget()
        for question in self.questions:
            self._shown.addWidget(question)
        self.prompt, self.counter = Text(role="headline", centered=True), Text(role="muted", wraps=False)
        self.step_back = Button(tr("‹ Step back"), lambda: self._turn_to(self._shown.currentIndex() - 1), "quiet")
        foot = row(self.step_back, STRETCH, self.problem, BigButton(tr("Next"), self._go_on, ENTER, primary=True))
        foot.setStretch(2, 4)
        self.fill(self.prompt, self._shown, foot, beside_title=(self.counter,))
        self._turn_to(0)

    @property
    def question(self) -> AnswerField:
        return self.questions[self._shown.currentIndex()]

    def press(self, key: str) -> bool:
        self.problem.hide()
        return self.question.press(key) or super().press(key)

    def unsaved_work(self) -> str:
        if self._is_handed_in() or not (self._has_turned or self._name.line.text().strip()):
            return ""
        if isinstance(top := self.stack.top, HandInPage) and top.copied.text():
            return tr("Your line is only copied. Leave once you have pasted it where your teacher says.")
        return tr("Your answers are not kept here. Hand them in first.")

    def _field_for(self, ask: Ask) -> AnswerField:
        if isinstance(ask, NumberAsk):
            return TypedQuestion(ask, self.problem.say)
        if isinstance(ask, OptionAsk):
            return OptionQuestion(ask, self._go_on)
        return TossesQuestion(ask, self._sound, self.problem.say)

    def _is_handed_in(self) -> bool:
        try:
            return [each.answer() for each in self.questions] == self._handed_in
        except ValueError:
            return False

    def _note_handed_in(self, answers: list[str | int]) -> None:
        self._handed_in = answers

    def _ask_to_finish(self, again: bool) -> None:
        ask_before_leaving(self, self.unsaved_work(), partial(self._finish, again))

    def _finish(self, again: bool) -> None:
        stack = self.stack
        stack.pop(stack.top)
        stack.pop(self)
        if again:
            stack.push(PupilPage(self._lesson, self._sound))

    def _go_on(self) -> None:
        reached = self._shown.currentIndex() + 1
        try:
            name, *answers = (each.answer() for each in self.questions[:reached])
        except ValueError as error:
            self.problem.say(str(error))
            return
        if reached < len(self.questions):
            self._turn_to(reached)
        else:
            work = {ask.key: answer for ask, answer in zip(self._lesson.asks, answers, strict=True)}
            page = HandInPage(HandIn(self._lesson.key, str(name), work, int(time.time())), self._lesson)
            # Only saving counts as handing in, since quitting or the next pupil empties the clipboard.
            page.saving.saved.connect(partial(self._note_handed_in, [name, *answers]))
            page.finished.connect(partial(self._ask_to_finish, again=False))
            page.passed_on.connect(partial(self._ask_to_finish, again=True))
            self.open_page(page)

    def _turn_to(self, place: int) -> None:
        self._shown.setCurrentIndex(place)
        self._has_turned |= place > 0
        self.prompt.setText(self._prompts[place])
        self.counter.setText(tr("Step {step} of {count}", step=place + 1, count=len(self.questions)))
        self.setFocusProxy(self.question.focusProxy())  # type: ignore[arg-type]
        self.setFocus()
        self.problem.hide()
        self.step_back.setVisible(place > 0)
        announce(self, self.prompt.text())
