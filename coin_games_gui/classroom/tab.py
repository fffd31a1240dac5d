"""The Classroom tab: the open class, and a card for each lesson."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFileDialog

from coin_games_gui.classroom.classes.class_bar import ClassBar, short_name
from coin_games_gui.classroom.classes.class_folder import ClassFolder
from coin_games_gui.classroom.classes.class_format import encode
from coin_games_gui.classroom.classes.class_list_page import ClassListPage
from coin_games_gui.classroom.classes.edits import NO_LESSON
from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.classes.opening import CLASS_ENDING, open_class_file
from coin_games_gui.classroom.classes.undo_bar import UndoBar
from coin_games_gui.classroom.collecting.inbox import Source, gather, latest_lesson
from coin_games_gui.classroom.collecting.pupil_page import LessonChoicePage
from coin_games_gui.classroom.collecting.receiver import Receiver
from coin_games_gui.classroom.lessons.lesson_card import LessonCard, progress_text
from coin_games_gui.classroom.lessons.lesson_home import LessonHome
from coin_games_gui.classroom.lessons.offered import LESSONS
from coin_games_gui.classroom.lessons.spec import ClassLesson
from coin_games_gui.play.export import Ending, Export
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls import saving_files
from coin_games_gui.ui.controls.basic import Button, Text
from coin_games_gui.ui.file_words import file_name
from coin_games_gui.ui.focus import rescuing_focus
from coin_games_gui.ui.keys import ENTER, ESCAPE
from coin_games_gui.ui.layouts import STRETCH, column, row
from coin_games_gui.ui.pages import Screen
from coin_games_gui.ui.theme import SPACE_L, SPACE_M, SPACE_S
from coin_games_gui.ui.words import tr

_LAST_CLASS = "class"


class ClassroomTab(Screen):
    """`notify` shows a message in the window's banner, whichever page is open."""

    def __init__(self, context: Context, files: ClassFolder, notify: Callable[[str], object]) -> None:
        super().__init__()
        self._context = context
        files.read()
        last = [each for each in files.own_classes if each.path.stem == context.settings.text(_LAST_CLASS)]
        stored = last[0] if last else files.latest(tr("My class"))
        self.room = OpenClass(files, stored, context.randomness.fresh("classroom"), self)
        self.receiver = Receiver(self, self._receive, notify)
        self.problem, self.status = Text(role="problem"), Text(role="note")
        self.bar = ClassBar(self.room, self.problem.say)
        self.cards = [
            LessonCard(lesson, str(number), partial(self.open_lesson, lesson))
            for number, lesson in enumerate(LESSONS, 1)
        ]
        self.class_list = Button("", self._open_class_list)
        self.save = Button(tr("Save class…"), self._save_file, "quiet")
        self.open = Button(tr("Open class…"), self._choose_file, "quiet")
        self.made_up = Text(tr("Made-up class"), "prize", wraps=False)
        pupil = Button(tr("I’m a pupil"), self._open_for_pupil, "quiet")
        gap = Text()
        self.undo_bar = UndoBar(self.room, NO_LESSON, self, gap)
        foot = row(self.save, self.open, self.bar.delete, gap, STRETCH, self.undo_bar, pupil)
        layout = column(row(self.bar, self.made_up, self.class_list), self.problem, row(*self.cards), self.status, foot)
        layout.setStretch(2, 1)
        layout.setContentsMargins(SPACE_L, SPACE_S, SPACE_L, SPACE_M)
        self.setLayout(layout)
        self.setAccessibleName(tr("Classroom"))
        # Enter ends the typing of the class's name.
        self.keys[ENTER] = self.setFocus
        # The settings remember only the teacher's own classes, and a sample class may be open.
        self.reopening = lambda tab: tab.room.open(self.room.stored) if self.room.content.is_sample else None
        self.room.changed.connect(self._refresh)
        # A delayed save renames the class if another copy of the app has changed its file meanwhile.
        files.noticed.connect(self._refresh)
        self._refresh()

    def open_lesson(self, lesson: ClassLesson) -> LessonHome:
        self.bar.keep_name()
        self.open_page(page := LessonHome(lesson, self.room, self._context), lambda tab: tab.open_lesson(lesson))
        return page

    def open_file(self, path: Path) -> None:
        open_class_file(path, self.room, self, self.problem.say)

    def press(self, key: str) -> bool:
        if cancels := key == ESCAPE and self.bar.name.hasFocus():
            self.bar.name.setText(self.room.name)
            self.setFocus()
        return cancels or super().press(key)

    def leave(self) -> None:
        self.bar.keep_name()

    def showEvent(self, event: QShowEvent) -> None:
        self.room.catch_up(tr("My class"))

    def _open_class_list(self) -> None:
        self.open_page(ClassListPage(self.room, NO_LESSON), ClassroomTab._open_class_list)

    def _open_for_pupil(self) -> None:
        self.open_page(LessonChoicePage(LESSONS, self._context.sound), ClassroomTab._open_for_pupil)

    def _receive(self, source: Source) -> None:
        """A saved class is opened. Anything but hand-ins goes to the first lesson, which can import tables."""
        if not isinstance(source, str) and len(source) == 1 and source[0].suffix.lower() == f".{CLASS_ENDING}":
            self.open_file(source[0])
            return
        lessons = {each.key: each for each in LESSONS}
        taken = {mark for each in self.room.folder.classes for own in each.content.taken.values() for mark in own}
        deliveries = gather(source)
        lesson = lessons[latest_lesson(deliveries, lessons, taken) or LESSONS[0].key]
        self.open_lesson(lesson).review(source, deliveries)

    def _save_file(self) -> None:
        self.bar.keep_name()
        if path := saving_files.ask_where_to_save(self, file_name(short_name(self.room.name), CLASS_ENDING)):
            (export := Export(path, [encode(self.room.content)])).finish()
            (self.status if export.ending is Ending.SAVED else self.problem).say(saving_files.ending_text(export))

    def _choose_file(self) -> None:
        self.bar.keep_name()
        kinds = tr("Saved classes (*.{ending} *.json)", ending=CLASS_ENDING)
        if path := QFileDialog.getOpenFileName(self, tr("Open class…"), "", kinds)[0]:
            self.open_file(Path(path))

    def _refresh(self) -> None:
        room = self.room
        self.problem.hide()
        self.status.hide()
        if room.stored in room.folder.own_classes:
            self._context.settings.note(_LAST_CLASS, room.stored.path.stem)
        # Every answer in a lesson changes the class. This screen catches up when it is next shown.
        if not self.isVisible() and self.parentWidget():
            return
        listed = len(room.content.class_list)
        self.class_list.set_label(tr("Class list: {count}", count=listed) if listed else tr("Class list"))
        with rescuing_focus(self):
            self.bar.refresh()
            self.save.setVisible(room.stored in room.folder.classes)
            self.class_list.setVisible(not room.content.is_sample)
        self.made_up.setVisible(room.content.is_sample)
        for card in self.cards:
            card.show_progress(progress_text(card.lesson, room))
