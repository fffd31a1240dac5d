"""The line in which the teacher types the numbers that pupils call out."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from coin_games_gui.classroom.classes.entries import Origin, Work
from coin_games_gui.classroom.collecting.hand_in import find_hand_ins
from coin_games_gui.classroom.collecting.intake import Fate, Intake, arriving_now
from coin_games_gui.classroom.collecting.whose_page import WhosePage
from coin_games_gui.classroom.collecting.wording import too_much_text
from coin_games_gui.classroom.lessons.calls import CallError, CallProblem, new_in_column, read_calls
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.reading.entries import LONGEST_NAME
from coin_games_gui.slides.asks import NumberAsk
from coin_games_gui.ui.controls.basic import announce
from coin_games_gui.ui.controls.field import Field
from coin_games_gui.ui.layouts import row
from coin_games_gui.ui.pages import Screen
from coin_games_gui.ui.words import tr

_LONGEST_QUOTED = 30
_MINUS = re.compile(r"(?<![^\s,;])[-\u2212\u2013]")
# Stands where Enter was pressed, between entries that are still in the line.
_BETWEEN = " · "


class _RefusalError(Exception):
    """Takes the reason and, if it is known, the mistaken text."""


def _bare(entry: str) -> str:
    return entry.strip().strip(_BETWEEN)


def _problem_text(error: CallError, asks: Sequence[NumberAsk]) -> str:
    allowed = error.ask.allowed
    typed = error.typed[:_LONGEST_QUOTED] + ("…" if len(error.typed) > _LONGEST_QUOTED else "")
    match error.problem:
        case CallProblem.NOT_WHOLE | CallProblem.OUT_OF_RANGE:
            words = {"typed": typed, "what": error.ask.label(), "low": allowed[0], "high": allowed[-1]}
            return tr("{typed} can’t be right. “{what}” is a whole number from {low} to {high}.", **words)
        case CallProblem.NO_NUMBER:
            return tr("“{name}” has no number. Add one, or take the name out.", name=typed)
        case CallProblem.IMPOSSIBLE:
            return error.ask.objection(error.work)
        case CallProblem.NAME_TOO_LONG:
            return tr("A name can have at most {count} letters.", count=LONGEST_NAME)
    return tr("Type a name if you like, and then: {what}.", what=", ".join(ask.label() for ask in asks))


def _unlikely_in(calls: Sequence[tuple[str, Work]], asks: Sequence[NumberAsk]) -> tuple[NumberAsk, int] | None:
    given = ((ask, work[ask.key]) for _, work in calls for ask in asks)
    return next(((ask, value) for ask, value in given if value not in (ask.likely or ask.allowed)), None)


class QuickList(QWidget):
    """Where it is unclear whose a call is, it opens a page over `screen` to ask.

    Signals:
        landed: calls were added to the class.
        refused: the typing stays in the line, for the teacher to look at.
        said(str): why the typing was refused, or what it changed; empty once the teacher types on.
        hand_ins_pasted(str): this text was pasted into the line, and holds hand-ins.
    """

    landed = Signal()
    refused = Signal()
    said = Signal(str)
    hand_ins_pasted = Signal(str)

    def __init__(self, run: LessonRun, screen: Screen) -> None:
        super().__init__()
        self._run, self._screen = run, screen
        self._asks: Sequence[NumberAsk] = ()
        self._group: Work = {}
        self._refused_line, self._is_finished = "", False
        self.line = Field(self._say)
        self.line.setProperty("role", "name")
        # The typeface's own spaces are so narrow that 6 7 7 looks like one number.
        self.line.setStyleSheet("word-spacing: 6px")
        self.line.setAcceptDrops(False)
        self.line.textEdited.connect(self._follow_typing)
        self.line.installEventFilter(self)
        self.setLayout(row(self.line))
        self.setFocusProxy(self.line)

    @property
    def has_calls(self) -> bool:
        return bool(self._entries())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Typing on after Enter starts a new entry. In an empty line the arrows go to the page, as a clicker needs."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        is_at_end = self.line.cursorPosition() == len(self.line.text()) and not self.line.hasSelectedText()
        if self._is_finished and self.has_calls and is_at_end and event.text().strip() and event.text().isprintable():
            self.line.insert(_BETWEEN)
        if passes := event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right) and not self.line.text():
            event.ignore()
        return passes

    def ask_for(self, asks: Sequence[NumberAsk], group: Work) -> None:
        self._asks, self._group = asks, group
        what = ", ".join(ask.label() for ask in asks)
        given = [each.work for each in self._run.entries if each.holds(group)]
        if given := [work for work in given if asks and all(ask.key in work for ask in asks)]:
            latest = " ".join(str(given[-1][ask.key]) for ask in asks)
            self.line.setPlaceholderText(tr("Add more, or take one back: -{value}", value=latest))
        else:
            self.line.setPlaceholderText(tr("{what}, then Enter", what=what))
        self.line.setAccessibleName(what)

    def submit(self, confirms: bool = False) -> bool:
        """Take each entry in the line that can be taken. False if any is still there.

        If it `confirms`, an unlikely number that has just been queried is kept.
        """
        confirms &= self.line.text() == self._refused_line
        entries, refused = self._entries(), dict[int, _RefusalError]()
        if entries:
            announce(self, self.line.text())
        for place, typed in enumerate(entries):
            try:
                question = self._take(_bare(typed), confirms and not place)
            except _RefusalError as refusal:
                refused[place] = refusal
                continue
            if question:
                self._leave_in_line([typed, *(entries[each] for each in refused), *entries[place + 1 :]])
                self._ask_whose(question)
                return False
        self._leave_in_line([entries[each] for each in refused])
        if refused:
            self._refuse(*next(iter(refused.values())).args)
        return not refused

    def _entries(self) -> list[str]:
        return [each for each in self.line.text().split(_BETWEEN) if _bare(each) and self._asks]

    def _take(self, typed: str, is_confirmed: bool) -> Intake | None:
        """Add the calls, or remove them after a minus. Calls with an unclear name are returned instead."""
        removes = bool(_MINUS.match(typed))
        try:
            read = read_calls(_MINUS.sub("", typed) if removes else typed, self._asks)
        except CallError as error:
            raise _RefusalError(_problem_text(error, self._asks), error.typed) from error
        calls = [(name, {**work, **self._group}) for name, work in read]
        if removes:
            if not self._run.withdraw(calls):
                raise _RefusalError(
                    tr("Nothing was removed. Check the number. If several pupils gave it, add a name: -Ana 7.")
                )
        elif not is_confirmed and (odd := _unlikely_in(calls, self._asks)):
            words = {"value": odd[1], "what": odd[0].label()}
            query = tr("{value} is very unlikely for “{what}”. Correct it, or press Enter again to keep it.", **words)
            raise _RefusalError(query, str(odd[1]))
        elif (intake := self._intake_of(calls, is_pasted="\n" in typed)).is_too_much:
            raise _RefusalError(too_much_text())
        elif intake.unclear:
            return intake
        else:
            self._add(intake)
        return None

    def _ask_whose(self, intake: Intake) -> None:
        """The question is about the line's first entry. What the teacher types before looking up goes behind it."""

        def keep(text: str) -> None:
            if text != "\r":
                self.line.setText(self.line.text() + (_BETWEEN if self._is_finished else "") + text)
            self._is_finished = text == "\r"

        def finish() -> None:
            self._add(intake)
            self._leave_in_line(self._entries()[1:])
            if self.has_calls:
                self._refuse(tr("You typed this while the question was open. Check it, then press Enter."))
                # Nothing in it has been queried yet, so the next Enter confirms nothing.
                self._refused_line = ""

        page = WhosePage(intake, finish, interrupts=True)
        page.typed_on.connect(keep)
        self._screen.open_page(page)

    def _intake_of(self, calls: Sequence[tuple[str, Work]], is_pasted: bool) -> Intake:
        if not is_pasted or calls[0][0]:
            return self._run.intake(calls, Origin.TABLE if is_pasted else Origin.TYPED)
        rows = [("", work) for work in new_in_column([work for _, work in calls], self._run.entries)]
        # Equal numbers in another column are other pupils', so these get no marks.
        arrivals = [each._replace(mark="") for each in arriving_now(rows, Origin.TABLE)]
        return Intake(self._run.room.content, self._run.lesson, arrivals)

    def _add(self, intake: Intake) -> None:
        self._run.accept(intake)
        if intake.count(Fate.ADDED, Fate.REPLACES):
            self.landed.emit()
        names = self._run.room.content.names
        if corrected := [names.get(pupil, "") for _, pupil, fate in intake.fates if fate is Fate.REPLACES]:
            self._say(tr("Corrected: {names}. Undo takes that back.", names=", ".join(corrected)[:100]))
        elif left := intake.count(Fate.CHANGED_SINCE):
            self._say(
                tr(
                    "{n} rows were pasted before, and changed or removed since. Type those to bring them back.",
                    "",
                    left,
                )
            )
        elif not intake.count(Fate.ADDED, Fate.LEFT_OUT):
            self._say(tr("That is in already. Nothing has changed."))

    def _leave_in_line(self, entries: Sequence[str]) -> None:
        # Not `clear`, after which Ctrl+Z would bring the typing back and leave the calls in.
        self.line.setText(_BETWEEN.join(entries))
        self._refused_line, self._is_finished = "", bool(entries)

    def _follow_typing(self, text: str) -> None:
        self._is_finished = False
        self.said.emit("")
        if any(hand_in for _, hand_in in find_hand_ins(text)):
            self.line.undo()
            self.hand_ins_pasted.emit(text)

    def _refuse(self, reason: str, mistake: str = "") -> None:
        """The mistake is selected only in a list. After a single call, the next key may be the next pupil's."""
        self.line.setFocus()
        self._refused_line = text = self.line.text()
        is_list = _BETWEEN not in text and any(mark in text for mark in ",;\n")
        if mistake and is_list and (found := re.search(rf"(?<!\w){re.escape(mistake)}(?!\w)", text)):
            self.line.setSelection(found.start(), len(mistake))
        self.refused.emit()
        self._say(reason)

    def _say(self, reason: str) -> None:
        self.said.emit(reason)
        announce(self, reason)
