"""The line in which the teacher types the numbers that pupils call out."""

import re
from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from coin_games_gui.classroom.lessons.calls import CallError, CallProblem, read_calls
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.reading.entries import LONGEST_NAME, MOST_PUPILS
from coin_games_gui.slides.asks import NumberAsk
from coin_games_gui.ui.controls.basic import announce
from coin_games_gui.ui.controls.field import Field
from coin_games_gui.ui.layouts import row
from coin_games_gui.ui.words import tr

_LONGEST_QUOTED = 30
_MINUS = re.compile(r"(?<![^\s,;])[-\u2212\u2013]")


def _problem_text(error: CallError, asks: Sequence[NumberAsk]) -> str:
    allowed = error.ask.allowed
    typed = error.typed[:_LONGEST_QUOTED] + ("…" if len(error.typed) > _LONGEST_QUOTED else "")
    match error.problem:
        case CallProblem.NOT_WHOLE | CallProblem.OUT_OF_RANGE:
            words = {"typed": typed, "what": error.ask.label(), "low": allowed[0], "high": allowed[-1]}
            return tr("{typed} can’t be right. “{what}” is a whole number from {low} to {high}.", **words)
        case CallProblem.NO_NUMBER:
            return tr("“{name}” has no number. Add one, or take the name out.", name=typed)
        case CallProblem.NAME_TOO_LONG:
            return tr("A name can have at most {count} letters.", count=LONGEST_NAME)
    return tr("Type a name if you like, and then: {what}.", what=", ".join(ask.label() for ask in asks))


class QuickList(QWidget):
    """Signals:
    landed: calls were added to the class.
    refused(str): what was typed stays in the line, for this reason; empty once the teacher edits it.
    """

    landed = Signal()
    refused = Signal(str)

    def __init__(self, run: LessonRun) -> None:
        super().__init__()
        self._run = run
        self._asks: Sequence[NumberAsk] = ()
        self.line = Field(self._complain)
        self.line.setProperty("role", "name")
        # The typeface's own spaces are so narrow that 6 7 7 looks like one number.
        self.line.setStyleSheet("word-spacing: 6px")
        self.line.textEdited.connect(lambda: self.refused.emit(""))
        self.setLayout(row(self.line))
        self.setFocusProxy(self.line)

    @property
    def has_calls(self) -> bool:
        return bool(self._asks and self.line.text().strip())

    def ask_for(self, asks: Sequence[NumberAsk]) -> None:
        self._asks = asks
        what = ", ".join(ask.label() for ask in asks)
        given = [done for _, done in self._run.work if asks and all(ask.key in done for ask in asks)]
        if given:
            latest = " ".join(str(given[-1][ask.key]) for ask in asks)
            self.line.setPlaceholderText(tr("Add more. -{value} removes one {value}", value=latest))
        else:
            self.line.setPlaceholderText(tr("{what}, then Enter", what=what))
        self.line.setAccessibleName(what)

    def submit(self) -> bool:
        """Add the typed calls, or remove them if the line starts with a minus. False if they were refused."""
        typed = self.line.text().strip()
        if not self.has_calls:
            return True
        removes = bool(_MINUS.match(typed))
        try:
            calls = read_calls(_MINUS.sub("", typed) if removes else typed, self._asks)
        except CallError as error:
            self._refuse(_problem_text(error, self._asks), error.typed)
            return False
        if removes and not self._run.withdraw(calls):
            self._refuse(
                tr("Nothing was removed. Check the number. If several pupils gave it, add a name: -Ana 7."), typed
            )
            return False
        if not removes and not self._run.take(calls):
            self._refuse(tr("A lesson takes at most {count} answers.", count=MOST_PUPILS))
            return False
        announce(self, self.line.text())
        # Not `clear`, after which Ctrl+Z would bring the typing back and leave the calls in.
        self.line.setText("")
        if not removes:
            self.landed.emit()
        return True

    def _refuse(self, reason: str, mistake: str = "") -> None:
        """Select only the mistake, so that the next key replaces nothing else."""
        self.line.setFocus()
        self.line.deselect()
        if mistake and (found := re.search(rf"(?<!\w){re.escape(mistake)}(?!\w)", self.line.text())):
            self.line.setSelection(found.start(), len(mistake))
        self._complain(reason)

    def _complain(self, reason: str) -> None:
        self.refused.emit(reason)
        announce(self, reason)
