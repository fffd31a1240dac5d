"""The Classroom tab: get a class in, and start its lesson."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QFileDialog

from coin_games_gui.classroom.classes.class_bar import ClassBar
from coin_games_gui.classroom.classes.class_folder import ClassFolder, ClassNotice
from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.classes.wording import notices_text
from coin_games_gui.classroom.importing.page import ImportPage
from coin_games_gui.classroom.lessons.fake_or_real.analysis import Analysis
from coin_games_gui.classroom.lessons.fake_or_real.handouts import worksheet
from coin_games_gui.classroom.lessons.fake_or_real.model import VotingClass
from coin_games_gui.classroom.lessons.fake_or_real.pad_page import PadPage
from coin_games_gui.classroom.lessons.fake_or_real.plot_page import PlotPage
from coin_games_gui.classroom.lessons.fake_or_real.scene import ORACLE
from coin_games_gui.classroom.lessons.fake_or_real.sequence_list import SequenceList
from coin_games_gui.classroom.lessons.fake_or_real.simulated import CoinsPage, sample_entries
from coin_games_gui.classroom.lessons.fake_or_real.summary_page import SummaryPage
from coin_games_gui.classroom.lessons.fake_or_real.voting_page import VotingPage
from coin_games_gui.classroom.lessons.fake_or_real.welcome import Welcome
from coin_games_gui.classroom.lessons.fake_or_real.wording import full_text
from coin_games_gui.classroom.printing.handout import handout_pdf
from coin_games_gui.classroom.printing.paper import paper_of
from coin_games_gui.classroom.sheets.entries import TossSequence
from coin_games_gui.match.spec import Context
from coin_games_gui.ui.buttons import BigButton
from coin_games_gui.ui.characters import Portrait
from coin_games_gui.ui.confirm import Confirmation
from coin_games_gui.ui.controls import Button, Text, announce
from coin_games_gui.ui.focus import rescuing_focus
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.layouts import STRETCH, column, row
from coin_games_gui.ui.pages import Screen
from coin_games_gui.ui.saving import SaveBar
from coin_games_gui.ui.theme import SPACE_L, SPACE_M, SPACE_S
from coin_games_gui.ui.words import tr

_LAST_CLASS = "class"


class ClassroomTab(Screen):
    """`notify` tells the teacher of trouble with the files, whichever page is open."""

    def __init__(self, context: Context, files: ClassFolder, notify: Callable[[str], object]) -> None:
        super().__init__()
        self._context, self._notify = context, notify
        files.noticed.connect(self._tell)
        files.read()
        last = [each for each in files.classes if each.path.stem == context.settings.text(_LAST_CLASS)]
        stored = (last or files.classes or [files.new_class(tr("My class"))])[0]
        self.room = OpenClass(files, stored, context.sitting.randomness.fresh("classroom"), self)
        self.classroom = classroom = VotingClass(self.room)
        self.analysis = Analysis(self)
        self.bar, self.list = ClassBar(self.room), SequenceList(classroom, self._open_pad)
        self.problem = Text(role="problem")
        self.start = BigButton("", self._start, tr("Enter"), primary=True)
        self.restart = Button(tr("Start again"), classroom.restart_lesson, "quiet")
        self.plot = Button(tr("Plot"), lambda: self._open_answers(PlotPage), "quiet")
        self.summary = Button(tr("Summary"), lambda: self._open_answers(SummaryPage), "quiet")
        self.saving = SaveBar("worksheet")
        self.worksheet = self.saving.offer(
            tr("Save worksheet (PDF)"),
            "fake-or-real-worksheet.pdf",
            lambda: handout_pdf(worksheet(), paper_of(context.settings)),
        )
        self.welcome = Welcome()
        self._lay_out()
        self.setAcceptDrops(True)
        for key, action in (
            (QKeySequence.StandardKey.Paste, self._paste),
            (QKeySequence.StandardKey.Undo, self.room.undo),
        ):
            QShortcut(key, self, action, context=Qt.ShortcutContext.WidgetWithChildrenShortcut)
        classroom.changed.connect(self._refresh)
        # A class that waited can get another name when it is saved.
        files.noticed.connect(self._refresh)
        self._refresh()

    def _lay_out(self) -> None:
        ways_in = [
            Button(tr("Open a file"), self._choose_file),
            Button(tr("Paste"), self._paste),
            Button(tr("Type tosses"), self._open_pad),
            Button(tr("Add simulated coins"), lambda: self.open_page(CoinsPage(self.classroom, self._add))),
        ]
        middle = row(column(self.welcome, self.list), column(Portrait(ORACLE, height_ems=1), *ways_in), spacing=SPACE_L)
        middle.setStretch(0, 5)
        middle.setStretch(1, 2)
        foot = row(self.start, self.restart, self.plot, self.summary, STRETCH, self.saving)
        layout = column(self.bar, self.problem, middle, foot)
        layout.setStretch(2, 1)
        layout.setContentsMargins(SPACE_L, SPACE_S, SPACE_L, SPACE_M)
        self.setLayout(layout)

    def press(self, key: str) -> bool:
        if key == ENTER and self.bar.name.hasFocus():
            self.setFocus()
        elif key == ENTER:
            self._start()
        return key == ENTER

    def leave(self) -> None:
        self.bar.keep_name()
        self.problem.hide()

    def showEvent(self, event: QShowEvent) -> None:
        # What has been judged is kept, so the work goes on from here when it is next wanted.
        self.analysis.job.cancel()
        self.room.catch_up(tr("My class"))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            # Accepting a move would have a spreadsheet delete the cells that were dragged.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self._take(event.mimeData())

    def _paste(self) -> None:
        self._take(QGuiApplication.clipboard().mimeData() or QMimeData())

    def _take(self, data: QMimeData) -> None:
        paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if len(paths) > 1:
            self._complain(tr("Bring in one file at a time."))
        elif paths or data.text().strip():
            self.open_page(ImportPage(paths[0] if paths else data.text(), self._add_pupils))
        else:
            self._complain(tr("There is nothing to paste. Copy the names and tosses first."))

    def _choose_file(self) -> None:
        if path := QFileDialog.getOpenFileName(self, tr("Open a file"))[0]:
            self.open_page(ImportPage(Path(path), self._add_pupils))

    def _add(self, entries: list[TossSequence]) -> None:
        if self.classroom.add(entries):
            self.list.table.scrollToBottom()
            announce(self, tr("Added {n} sequence.|Added {n} sequences.", "", len(entries)))
        else:
            self._complain(full_text())

    def _open_pad(self, place: int | None = None) -> None:
        if place is None:
            self._leave_sample()
        self.open_page(PadPage(self.classroom, self._context.sound, place))

    def _add_pupils(self, entries: list[TossSequence]) -> None:
        self._leave_sample()
        self._add(entries)

    def _leave_sample(self) -> None:
        """Real pupils do not belong in a class that is labelled as simulated."""
        self.bar.keep_name()
        if self.room.stored.content.is_sample:
            self.room.open(self.room.folder.new_class(tr("My class")))

    def _open_answers(self, page: type[PlotPage] | type[SummaryPage]) -> None:
        def show() -> None:
            self.open_page(page(self.classroom, self.analysis, self._context.settings))

        if untold := self.classroom.untold:
            detail = tr(
                "This gives away {n} sequence that the lesson has not reached.|"
                "This gives away {n} sequences that the lesson has not reached.",
                "",
                untold,
            )
            Confirmation(self, tr("Show the answers?"), detail, tr("Not yet"), {tr("Show them"): show}).open()
        else:
            show()

    def _start(self) -> None:
        classroom = self.classroom
        if classroom.members:
            self.open_page(VotingPage(classroom, self.analysis, self._context))
        else:
            self.bar.keep_name()
            self.room.open(self.room.folder.new_class(tr("Sample class (simulated)"), is_sample=True))
            self._add(sample_entries(classroom.rng))

    def _tell(self, notices: list[ClassNotice]) -> None:
        self._notify(notices_text(notices))

    def _complain(self, message: str) -> None:
        self.problem.show_if_any(message)
        announce(self, message)

    def _refresh(self) -> None:
        with rescuing_focus(self):
            self._show_class()

    def _show_class(self) -> None:
        classroom, total = self.classroom, len(self.classroom.members)
        if self.room.stored in self.room.folder.classes:
            self._context.settings.note(_LAST_CLASS, self.room.stored.path.stem)
        self.bar.refresh()
        self.list.refresh()
        self.problem.hide()
        self.bar.setVisible(bool(self.room.folder.classes))
        self.welcome.setVisible(not total)
        for part in (self.list, self.plot, self.summary):
            part.setVisible(bool(total))
        self.restart.setVisible(classroom.started)
        if not classroom.started:
            self.start.set_label(tr("Start the lesson") if total else tr("Try a sample class"))
        elif classroom.finished < total:
            self.start.set_label(tr("Carry on: {number} of {total}", number=classroom.finished + 1, total=total))
        else:
            self.start.set_label(tr("Final score"))
