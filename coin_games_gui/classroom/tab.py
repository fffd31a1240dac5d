"""The Classroom tab: the open class, and a card for each lesson."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QShowEvent

from coin_games_gui.classroom.classes.class_bar import ClassBar
from coin_games_gui.classroom.classes.class_folder import ClassFolder
from coin_games_gui.classroom.classes.class_list_page import ClassListPage
from coin_games_gui.classroom.classes.edits import NO_LESSON
from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.classes.undo_bar import UndoBar
from coin_games_gui.classroom.collecting.inbox import Source, gather
from coin_games_gui.classroom.collecting.pupil_page import LessonChoicePage
from coin_games_gui.classroom.collecting.receiver import Receiver
from coin_games_gui.classroom.lessons.lesson_card import LessonCard, progress_text
from coin_games_gui.classroom.lessons.lesson_home import LessonHome
from coin_games_gui.classroom.lessons.offered import LESSONS
from coin_games_gui.classroom.lessons.spec import ClassLesson
from coin_games_gui.classroom.lessons.usual_home import UsualHome
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.basic import Button, Text
from coin_games_gui.ui.focus import rescuing_focus
from coin_games_gui.ui.keys import ENTER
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
        last = [each for each in files.classes if each.path.stem == context.settings.text(_LAST_CLASS)]
        stored = (last or files.classes or [files.new_class(tr("My class"))])[0]
        self.room = OpenClass(files, stored, context.randomness.fresh("classroom"), self)
        self.receiver = Receiver(self, self._receive, notify)
        self.problem = Text(role="problem")
        self.bar = ClassBar(self.room, self.problem.say)
        self.cards = [
            LessonCard(lesson, str(number), partial(self.open_lesson, lesson))
            for number, lesson in enumerate(LESSONS, 1)
        ]
        self.class_list = Button(tr("Class list"), lambda: self.open_page(ClassListPage(self.room, NO_LESSON)), "quiet")
        self.made_up = Text(tr("Made-up class"), "prize", wraps=False)
        pupil = Button(tr("I’m a pupil"), lambda: self.open_page(LessonChoicePage(LESSONS, context.sound)), "quiet")
        gap = Text()
        self.undo_bar = UndoBar(self.room, NO_LESSON, self, gap)
        foot = row(self.class_list, self.made_up, gap, STRETCH, self.undo_bar, pupil)
        layout = column(self.bar, self.problem, row(*self.cards), foot)
        layout.setStretch(2, 1)
        layout.setContentsMargins(SPACE_L, SPACE_S, SPACE_L, SPACE_M)
        self.setLayout(layout)
        # Enter ends the typing of the class's name.
        self.keys[ENTER] = self.setFocus
        self.room.changed.connect(self._refresh)
        # A delayed save renames the class if another copy of the app has changed its file meanwhile.
        files.noticed.connect(self._refresh)
        self._refresh()

    def open_lesson(self, lesson: ClassLesson) -> LessonHome:
        self.bar.keep_name()
        page = (lesson.home or partial(UsualHome, lesson))(self.room, self._context)
        assert isinstance(page, LessonHome)
        self.open_page(page)
        return page

    def leave(self) -> None:
        self.bar.keep_name()

    def showEvent(self, event: QShowEvent) -> None:
        self.room.catch_up(tr("My class"))

    def _receive(self, source: Source) -> None:
        """Open the lesson that most of the hand-ins are for. With none, the first lesson, which can import tables."""
        meant = Counter(each.hand_in.lesson for each in gather(source) if each.hand_in)
        self.open_lesson(max(LESSONS, key=lambda lesson: meant[lesson.key])).receive(source)

    def _refresh(self) -> None:
        room = self.room
        self.problem.hide()
        if room.stored in room.folder.classes:
            self._context.settings.note(_LAST_CLASS, room.stored.path.stem)
        with rescuing_focus(self):
            self.bar.refresh()
            self.class_list.setVisible(not room.content.is_sample)
        self.made_up.setVisible(room.content.is_sample)
        for card in self.cards:
            card.show_progress(progress_text(card.lesson, room))
