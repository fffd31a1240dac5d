"""A lesson's first page: how many have answered, and the ways to add work, rehearse, print and start."""

import os
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeySequence, QPainter, QShortcut, QShowEvent
from PySide6.QtWidgets import QFileDialog

from coin_games_gui.classroom.classes.class_bar import short_name
from coin_games_gui.classroom.classes.class_list_page import ClassListPage
from coin_games_gui.classroom.classes.entries import SEQUENCES_LESSON, TOSSES_KEY, Origin, as_truth
from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.classes.undo_bar import UndoBar
from coin_games_gui.classroom.collecting.inbox import Delivery, Source, gather
from coin_games_gui.classroom.collecting.inbox_page import InboxPage
from coin_games_gui.classroom.collecting.intake import Fate, arriving_now
from coin_games_gui.classroom.collecting.pad_page import PadPage
from coin_games_gui.classroom.collecting.receiver import Receiver
from coin_games_gui.classroom.importing.page import ImportPage
from coin_games_gui.classroom.importing.wording import is_stand_in
from coin_games_gui.classroom.lessons.comparison import compare_classes, steps_of
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.projector import ProjectorPage
from coin_games_gui.classroom.lessons.roll import Roll
from coin_games_gui.classroom.lessons.spec import ClassLesson
from coin_games_gui.classroom.printing.print_page import PrintPage
from coin_games_gui.classroom.reading.entries import TossSequence
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.basic import Button, Text
from coin_games_gui.ui.controls.buttons import BigButton
from coin_games_gui.ui.controls.confirm import Confirmation
from coin_games_gui.ui.controls.fitted import FittedText
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import LEFT, draw_paragraph, square
from coin_games_gui.ui.focus import rescuing_focus
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.layouts import STRETCH, column, row
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.theme import SPACE_L, colors
from coin_games_gui.ui.words import tr


class LessonPoster(Board):
    def __init__(self, lesson: ClassLesson) -> None:
        super().__init__(620, 300)
        self._lesson = lesson
        self._hint = tr(
            "With one computer, print the worksheet and start: pupils call out their numbers. In a computer room "
            "they use “I’m a pupil”, and you paste or drop their hand-ins here."
        )
        self.describe(f"{lesson.summary()} {self._hint}")

    def draw_board(self, painter: QPainter) -> None:
        draw_art(painter, self._lesson.emblem, square(QPointF(95, 105), 190))
        draw_paragraph(painter, QRectF(215, 5, 400, 200), self._lesson.summary(), 28, colors().text, LEFT, True)
        draw_paragraph(painter, QRectF(0, 215, 620, 85), self._hint, 18, colors().muted, LEFT)


class LessonHome(Page):
    def __init__(self, lesson: ClassLesson, room: OpenClass, context: Context) -> None:
        super().__init__(lesson.title())
        self.lesson, self.room, self.context = lesson, room, context
        self.run, self._shows_names = LessonRun(lesson.key, room), False
        self.problem = Text(role="problem")
        self.receiver = Receiver(self, self.receive, self.problem.say)
        self.class_name, self.made_up = FittedText("", "muted"), FittedText(tr("Made-up class"), "prize", lines=2)
        self.undo_bar = UndoBar(room, lesson.key, self, self.title)
        self.poster, self.roll = LessonPoster(lesson), Roll(self.run, self._open_pad)
        self.count, self.names = Text(role="heading"), Button("", self._switch_names)
        self.start = BigButton("", self.begin, ENTER, primary=True)
        self.restart = Button(tr("Start again"), self._ask_to_restart, "quiet")
        self.compare = Button(tr("Compare classes"), self._compare)
        self.rehearse = Button(tr("Try a sample class"), self.open_sample)
        self.end_rehearsal = Button(tr("Back to my class"), self._leave_sample)
        self.class_list = Button(tr("Class list"), self._open_class_list)
        for key, action in (
            (QKeySequence.StandardKey.Open, self._choose_files),
            (QKeySequence.StandardKey.Print, self._open_printing),
        ):
            QShortcut(key, self, action, context=Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self._lay_out()
        room.changed.connect(self._refresh)
        self._show_all()

    def _lay_out(self) -> None:
        ways_in = [
            Button(tr("Paste"), self.receiver.paste),
            Button(tr("Open files"), self._choose_files),
            Button(tr("Open a folder"), self._choose_folder),
            *([Button(tr("Type a sheet"), self._open_pad)] if self.lesson.key == SEQUENCES_LESSON else []),
        ]
        side = column(*ways_in, STRETCH, self.class_list, self.rehearse, self.end_rehearsal, spacing=4)
        status = row(self.count, self.names)
        status.setStretch(0, 1)
        middle = row(column(self.poster, self.roll, status), side, spacing=SPACE_L)
        middle.setStretch(0, 3)
        middle.setStretch(1, 1)
        printing = Button(tr("Print and export"), self._open_printing)
        foot = row(self.start, self.restart, STRETCH, self.compare, printing)
        self.fill(self.problem, middle, foot, beside_title=(self.undo_bar, self.class_name, self.made_up))

    def begin(self) -> None:
        self.open_page(ProjectorPage(self.lesson, self.room, self.context), LessonHome.begin)

    def receive(self, source: Source) -> None:
        self.review(source, gather(source))

    def review(self, source: Source, deliveries: list[Delivery]) -> None:
        """In Fake or real?, one file or text with no hand-in in it may be a table of sequences."""
        self._leave_sample()
        is_one = isinstance(source, str) or (len(source) == 1 and not os.path.isdir(source[0]))  # noqa: PTH112 - is_dir can raise
        if is_one and self.lesson.key == SEQUENCES_LESSON and not any(each.is_hand_in for each in deliveries):
            self.open_page(ImportPage(source if isinstance(source, str) else source[0], self.take_table))
        else:
            self.open_page(InboxPage(self.lesson, self.room, deliveries))

    def take_table(self, sequences: list[TossSequence]) -> None:
        """The teacher has seen the table, so there is a further page only if not all of it is simply added."""
        rows = [
            ("" if is_stand_in(name) else name, {TOSSES_KEY: own, **as_truth(real)}) for name, own, real in sequences
        ]
        intake = self.run.intake(rows, Origin.TABLE)
        if intake.count(Fate.ADDED) == len(rows) and not intake.is_too_much:
            self.run.accept(intake)
        else:
            self.open_page(InboxPage(self.lesson, self.room, [], arriving_now(rows, Origin.TABLE)))

    def open_sample(self) -> None:
        self.room.open_sample(tr("Sample class (simulated)"))
        self.run.restart(keeping_answers=False)
        made_up = enumerate(self.lesson.sample(self.room.rng), 1)
        rows = [(tr("Simulated pupil {number}", number=number), work) for number, work in made_up]
        (intake := self.run.intake(rows, Origin.SIMULATED)).give_rest_to_newcomers()
        self.room.replace(intake.result)

    def leave(self) -> None:
        self.problem.hide()

    def showEvent(self, event: QShowEvent) -> None:
        self.room.catch_up(tr("My class"))

    def _leave_sample(self) -> None:
        self.room.leave_sample(tr("My class"))

    def _compare(self) -> None:
        page = ProjectorPage(self.lesson, self.room, self.context, [partial(compare_classes, self.lesson)])
        self.open_page(page, LessonHome._compare)

    def _open_class_list(self) -> None:
        self.open_page(ClassListPage(self.room, self.lesson.key), LessonHome._open_class_list)

    def _open_pad(self, place: int | None = None) -> None:
        if place is None:
            self._leave_sample()
        self.open_page(PadPage(self.run, self.context.sound, place))

    def _switch_names(self) -> None:
        self._shows_names = not self._shows_names
        self._refresh()

    def _choose_files(self) -> None:
        if paths := QFileDialog.getOpenFileNames(self, tr("Open files"))[0]:
            self.receive(list(map(Path, paths)))

    def _choose_folder(self) -> None:
        if path := QFileDialog.getExistingDirectory(self, tr("Open a folder")):
            self.receive([Path(path)])

    def _open_printing(self) -> None:
        self.open_page(PrintPage(self.lesson, self.run, self.context.settings), LessonHome._open_printing)

    def _ask_to_restart(self) -> None:
        answers = {
            tr("Clear the answers"): lambda: self.run.restart(keeping_answers=False),
            tr("Keep the answers"): lambda: self.run.restart(keeping_answers=True),
        }
        detail = tr("It goes back to its first step. Do you want to keep the class’s answers?")
        Confirmation(self, tr("Start this lesson again?"), detail, tr("Cancel"), answers).open()

    def _refresh(self) -> None:
        if self.isVisible():
            with rescuing_focus(self):
                self._show_all()

    def _count_text(self) -> str:
        content, count = self.room.content, self.run.head_count
        if self.lesson.in_pairs:
            return tr("{n} pairs have answered.", "", len(self.lesson.results(self.run.entries).compared.dots) or count)
        # An answer without a name is taken to be a listed pupil's.
        nameless = count - len({each.pupil for each in self.run.entries} - {""})
        missing = len(content.missing_from(self.lesson.key)) - nameless
        answered = tr("{n} pupils have answered.", "", count)
        return " ".join((answered, tr("{n} are missing.", "", missing))) if missing > 0 else answered

    def _show_all(self) -> None:
        content, has_answers = self.room.content, bool(self.run.entries)
        step, total = self.run.kept("step", 0), len(steps_of(self.lesson, self.run))
        self._shows_names &= has_answers
        self.problem.hide()
        self.class_name.setText(short_name(self.room.name))
        for part in (self.made_up, self.end_rehearsal):
            part.setVisible(content.is_sample)
        for part in (self.class_name, self.class_list, self.rehearse):
            part.setVisible(not content.is_sample)
        self.roll.refresh()
        self.roll.setVisible(self._shows_names)
        self.poster.setVisible(not self._shows_names)
        self.count.show_if_any(self._count_text() if has_answers else "")
        self.names.set_label(tr("Hide names") if self._shows_names else tr("Show names"))
        self.names.setVisible(has_answers)
        self.restart.setVisible(bool(step or has_answers))
        self.compare.setVisible(total > len(self.lesson.steps))
        if step + 1 >= len(self.lesson.steps):
            self.start.set_label(tr("See the ending"))
        else:
            carry_on = tr("Carry on: {number} of {total}", number=step + 1, total=total)
            self.start.set_label(carry_on if step else tr("Start the lesson"))
