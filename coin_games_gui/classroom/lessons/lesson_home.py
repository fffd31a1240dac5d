"""What every lesson's home page has: buttons to add work, try a sample class, print, and start the lesson."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from coin_games_gui.classroom.classes.class_bar import short_name
from coin_games_gui.classroom.classes.class_list_page import ClassListPage
from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.classes.pupils import Work
from coin_games_gui.classroom.classes.undo_bar import UndoBar
from coin_games_gui.classroom.collecting.inbox import Delivery, Source, gather
from coin_games_gui.classroom.collecting.inbox_page import InboxPage
from coin_games_gui.classroom.collecting.receiver import Receiver
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.spec import ClassLesson
from coin_games_gui.classroom.printing.print_page import PrintPage
from coin_games_gui.classroom.reading.entries import MOST_PUPILS
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.basic import Button, Text
from coin_games_gui.ui.controls.buttons import BigButton
from coin_games_gui.ui.controls.confirm import Confirmation
from coin_games_gui.ui.controls.fitted import FittedText
from coin_games_gui.ui.focus import rescuing_focus
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.layouts import STRETCH, column, row
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.theme import SPACE_L
from coin_games_gui.ui.words import tr


class LessonHome(Page):
    """A subclass calls `lay_out`, and says how its lesson starts, restarts and is shown."""

    def __init__(self, lesson: ClassLesson, room: OpenClass, context: Context) -> None:
        super().__init__(lesson.title())
        self.lesson, self.room, self.context = lesson, room, context
        self.run = LessonRun(lesson.key, room)
        self.receiver = Receiver(self, self.receive, self.complain)
        self.problem = Text(role="problem")
        self.class_name, self.made_up = FittedText("", "muted"), FittedText(tr("Made-up class"), "prize", lines=2)
        self.undo_bar = UndoBar(room, lesson.key, self, self.title)
        self.start = BigButton("", self.begin, ENTER, primary=True)
        self.restart = Button(tr("Start again"), self._ask_to_restart, "quiet")
        self.rehearse = Button(tr("Try a sample class"), self.open_sample)
        self.end_rehearsal = Button(tr("Back to my class"), self.leave_sample)
        self.class_list = Button(tr("Class list"), lambda: self.open_page(ClassListPage(room, lesson.key)))
        for key, action in (
            (QKeySequence.StandardKey.Open, self._choose_files),
            (QKeySequence.StandardKey.Print, self._open_printing),
        ):
            QShortcut(key, self, action, context=Qt.ShortcutContext.WidgetWithChildrenShortcut)

    def lay_out(self, shown: Sequence[QWidget], ways_in: Sequence[Button] = (), views: Sequence[Button] = ()) -> None:
        side = column(
            *(ways_in or self.file_buttons()),
            STRETCH,
            self.class_list,
            self.rehearse,
            self.end_rehearsal,
            spacing=4,
        )
        middle = row(column(*shown), side, spacing=SPACE_L)
        middle.setStretch(0, 3)
        middle.setStretch(1, 1)
        printing = Button(tr("Print and export"), self._open_printing)
        foot = row(self.start, self.restart, *views, STRETCH, printing)
        self.fill(self.problem, middle, foot, beside_title=(self.undo_bar, self.class_name, self.made_up))
        self.room.changed.connect(self._refresh)
        self._show_all()

    def file_buttons(self) -> list[Button]:
        return [
            Button(tr("Open files"), self._choose_files),
            Button(tr("Open a folder"), self._choose_folder),
            Button(tr("Paste"), self.receiver.paste),
        ]

    def begin(self) -> None:
        raise NotImplementedError

    def show_class(self) -> None:
        raise NotImplementedError

    def start_again(self) -> None:
        self.run.clear()

    def restart_warning(self) -> str:
        return tr("The class’s answers in this lesson will be cleared.")

    def handed_in(self) -> list[tuple[str, Work]]:
        """Each pupil's name and work, keyed as in the lesson's `asks`."""
        return self.run.work

    def take(self, work: Sequence[tuple[str, Work]]) -> None:
        if not self.run.take(work):
            self.complain(tr("A lesson takes at most {count} answers.", count=MOST_PUPILS))

    def receive(self, source: Source) -> None:
        self.review(gather(source))

    def review(self, deliveries: list[Delivery]) -> None:
        self.leave_sample()
        self.open_page(InboxPage(self.lesson, deliveries, self.handed_in(), self.room.content, self.take))

    def open_sample(self) -> None:
        self.room.open_sample(tr("Sample class (simulated)"))
        self.run.clear()
        made_up = enumerate(self.lesson.sample(self.room.rng), 1)
        self.take([(tr("Simulated pupil {number}", number=number), work) for number, work in made_up])
        self.room.forget_edits()

    def leave_sample(self) -> None:
        self.room.leave_sample(tr("My class"))

    def complain(self, message: str) -> None:
        self.problem.say(message)

    def leave(self) -> None:
        self.problem.hide()

    def showEvent(self, event: QShowEvent) -> None:
        self.room.catch_up(tr("My class"))

    def _choose_files(self) -> None:
        if paths := QFileDialog.getOpenFileNames(self, tr("Open files"))[0]:
            self.receive(list(map(Path, paths)))

    def _choose_folder(self) -> None:
        if path := QFileDialog.getExistingDirectory(self, tr("Open a folder")):
            self.receive([Path(path)])

    def _open_printing(self) -> None:
        self.open_page(PrintPage(self.lesson, self.run, self.context.settings))

    def _ask_to_restart(self) -> None:
        answers = {tr("Start again"): self.start_again}
        Confirmation(self, tr("Start this lesson again?"), self.restart_warning(), tr("Keep"), answers).open()

    def _refresh(self) -> None:
        if self.isVisible():
            with rescuing_focus(self):
                self._show_all()

    def _show_all(self) -> None:
        is_sample = self.room.content.is_sample
        self.problem.hide()
        self.class_name.setText(short_name(self.room.name))
        for part in (self.made_up, self.end_rehearsal):
            part.setVisible(is_sample)
        for part in (self.class_name, self.class_list, self.rehearse):
            part.setVisible(not is_sample)
        self.show_class()
