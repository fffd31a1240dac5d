"""The home page of fake-or-real: get the sequences in, and start the vote."""

import os
from collections.abc import Sequence

from PySide6.QtGui import QShowEvent

from coin_games_gui.classroom.classes.edits import EditKind
from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.classes.pupils import Work, name_key
from coin_games_gui.classroom.collecting.inbox import Source, gather
from coin_games_gui.classroom.collecting.wording import missing_text
from coin_games_gui.classroom.importing.page import ImportPage
from coin_games_gui.classroom.lessons.fake_or_real.analysis import Analysis
from coin_games_gui.classroom.lessons.fake_or_real.counts import COUNTS
from coin_games_gui.classroom.lessons.fake_or_real.model import VotingClass, fits
from coin_games_gui.classroom.lessons.fake_or_real.pad_page import PadPage
from coin_games_gui.classroom.lessons.fake_or_real.plot_page import PlotPage
from coin_games_gui.classroom.lessons.fake_or_real.sequence_list import SequenceList
from coin_games_gui.classroom.lessons.fake_or_real.simulated import CoinsPage
from coin_games_gui.classroom.lessons.fake_or_real.summary_page import SummaryPage
from coin_games_gui.classroom.lessons.fake_or_real.voting_page import VotingPage
from coin_games_gui.classroom.lessons.fake_or_real.welcome import Welcome
from coin_games_gui.classroom.lessons.fake_or_real.wording import full_text
from coin_games_gui.classroom.lessons.lesson_home import LessonHome
from coin_games_gui.classroom.lessons.spec import ClassLesson
from coin_games_gui.classroom.lessons.usual_home import UsualHome
from coin_games_gui.classroom.reading.entries import TossSequence
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.basic import Button, Text, announce
from coin_games_gui.ui.controls.confirm import Confirmation
from coin_games_gui.ui.words import tr


def as_work(entry: TossSequence) -> Work:
    return {"tosses": entry.tosses, "truth": {True: "real", False: "fake", None: ""}[entry.real]}


class FakeOrRealHome(LessonHome):
    def __init__(self, lesson: ClassLesson, room: OpenClass, context: Context) -> None:
        super().__init__(lesson, room, context)
        self.classroom, self.analysis = VotingClass(room), Analysis(self)
        self.welcome, self.list = Welcome(), SequenceList(self.classroom, self._open_pad)
        self.missing = Text(role="note")
        self.plot = Button(tr("Plot"), lambda: self._open_answers(PlotPage), "quiet")
        self.summary = Button(tr("Summary"), lambda: self._open_answers(SummaryPage), "quiet")
        self.typing = Button(tr("Type tosses"), self._open_pad)
        more = Button(tr("Other ways to add tosses…"), self._switch_other_ways, "quiet")
        self._other_ways = [
            *self.file_buttons(),
            Button(tr("Add simulated coins"), lambda: self.open_page(CoinsPage(self.classroom, self._add))),
        ]
        for button in self._other_ways:
            button.hide()
        ways_in = [self.typing, Button(COUNTS.title(), self._open_counts), more, *self._other_ways]
        self.lay_out([self.welcome, self.list, self.missing], ways_in, [self.plot, self.summary])

    def showEvent(self, event: QShowEvent) -> None:
        # Pause the analysis. Its verdicts are kept for when a page next needs them.
        self.analysis.job.cancel()
        super().showEvent(event)

    def begin(self) -> None:
        if self.classroom.members:
            self.open_page(VotingPage(self.classroom, self.analysis, self.context))
        else:
            self._open_pad()

    def start_again(self) -> None:
        self.classroom.restart_lesson()

    def restart_warning(self) -> str:
        return tr("The votes will be cleared. The sequences stay.")

    def handed_in(self) -> list[tuple[str, Work]]:
        return [(entry.name, as_work(entry)) for entry in self.classroom.entries]

    def take(self, work: Sequence[tuple[str, Work]]) -> None:
        members = list(self.classroom.members)
        places = {name_key(each.entry.name): place for place, each in reversed(list(enumerate(members)))}
        for name, done in work:
            place = places.get(name_key(name), len(members))
            members[place : place + 1] = [
                self.classroom.newcomer(TossSequence(name, done["tosses"], done["truth"] == "real"))
            ]
        if fits([each.entry for each in members]):
            self.classroom.edit(members, EditKind.ADD_SEQUENCES, len(work))
        else:
            self.complain(full_text())

    def receive(self, source: Source) -> None:
        """One file or text with no hand-in in it may be a table of sequences."""
        deliveries = gather(source)
        if any(each.is_hand_in for each in deliveries):
            self.review(deliveries)
        elif isinstance(source, str):
            self.open_page(ImportPage(source, self._add_pupils))
        elif len(source) == 1 and not os.path.isdir(source[0]):  # noqa: PTH112 - Path.is_dir can raise
            self.open_page(ImportPage(source[0], self._add_pupils))
        else:
            self.review(deliveries)

    def show_class(self) -> None:
        classroom, total = self.classroom, len(self.classroom.members)
        self.list.refresh()
        self.missing.show_if_any(missing_text(self.room.content.missing_from(self.lesson.key)) if total else "")
        self.welcome.setVisible(not total)
        for part in (self.list, self.typing, self.plot, self.summary):
            part.setVisible(bool(total))
        self.restart.setVisible(classroom.started)
        if not classroom.started:
            self.start.set_label(tr("Start the lesson") if total else tr("Type tosses"))
        elif classroom.finished < total:
            reached = {"number": classroom.finished + 1, "total": classroom.end_of_round}
            self.start.set_label(tr("Carry on: {number} of {total}", **reached))
        else:
            self.start.set_label(tr("Final score"))

    def _add(self, entries: list[TossSequence]) -> None:
        if self.classroom.add(entries):
            self.list.table.scrollToBottom()
            announce(self, tr("Added {n} sequences.", "", len(entries)))
        else:
            self.complain(full_text())

    def _switch_other_ways(self) -> None:
        for button in self._other_ways:
            button.setVisible(button.isHidden())

    def _open_counts(self) -> None:
        hint = tr("Pupils count their own 100 tosses, and you type the two numbers.")
        self.open_page(UsualHome(COUNTS, self.room, self.context, hint))

    def _open_pad(self, place: int | None = None) -> None:
        if place is None:
            self.leave_sample()
        self.open_page(PadPage(self.classroom, self.context.sound, place))

    def _add_pupils(self, entries: list[TossSequence]) -> None:
        self.leave_sample()
        self._add(entries)

    def _open_answers(self, page: type[PlotPage] | type[SummaryPage]) -> None:
        def show() -> None:
            self.open_page(page(self.classroom, self.analysis, self.context.settings))

        if untold := self.classroom.untold:
            detail = tr("This gives away {n} sequences that the lesson has not reached.", "", untold)
            Confirmation(self, tr("Show the answers?"), detail, tr("Not yet"), {tr("Show them"): show}).open()
        else:
            show()
