"""Who has handed in and who is missing. It shows no named pupil's answers, so it is safe on a projector."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from coin_games_gui.classroom.classes.pupils import Work
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.play.rows import Column, RowsModel
from coin_games_gui.slides.asks import Ask
from coin_games_gui.ui.controls.basic import Button, Text, announce
from coin_games_gui.ui.controls.table import Table
from coin_games_gui.ui.keys import on_delete
from coin_games_gui.ui.layouts import column, row
from coin_games_gui.ui.words import tr


class Roll(QWidget):
    """Pupils who have not handed in are listed first."""

    def __init__(self, run: LessonRun, asks: Sequence[Ask]) -> None:
        super().__init__()
        self._run, self._asks, self._missing = run, asks, 0
        self.rows: RowsModel[tuple[str, Work]] = RowsModel(
            [
                Column(tr("Name"), lambda each: each[0] or tr("No name")),
                Column(tr("Handed in"), lambda each: self._handed_in(*each)),
            ]
        )
        self.table = Table(tr("The pupils of this class"), self.rows, even_columns=True)
        self.table.setSelectionMode(Table.SelectionMode.ExtendedSelection)
        self.count, self.remove = Text(role="note"), Button(tr("Remove"), self._remove, "quiet")
        self.table.selectionModel().selectionChanged.connect(self._offer_removal)
        on_delete(self.table, self._remove)
        foot = row(self.count, self.remove)
        foot.setStretch(0, 1)
        self.count.setMinimumHeight(self.remove.sizeHint().height())
        self.setLayout(column(self.table, foot, spacing=2))
        self.setSizePolicy(self.table.sizePolicy())

    def refresh(self) -> None:
        missing, work = self._run.room.content.missing_from(self._run.lesson), self._run.work
        self._missing = len(missing)
        self.rows.set_rows([*((name, {}) for name in missing), *work])
        words = tr("Handed in: {count}. Missing: {missing}.", count=len(work), missing=len(missing))
        self.count.setText(words if missing else tr("{n} answers are in", "", len(work)))
        self._offer_removal()

    def _handed_in(self, name: str, work: Work) -> str:
        if not work:
            return tr("— missing —")
        if not name and (called := [(key, value) for key, value in work.items() if type(value) is int]):
            labels = {ask.key: f" ({ask.label()})" for ask in self._asks}
            return ", ".join(f"{value}{labels.get(key, '')}" for key, value in called)
        given = [ask.label() for ask in self._asks if ask.key in work]
        # List the answers only for incomplete work. A called-out score, which is not in `asks`, completes it.
        return ", ".join(given) if len(given) == len(work) < len(self._asks) else tr("Yes")

    def _selected(self) -> set[int]:
        """The selected rows, as indexes into the lesson's work. Missing pupils are left out."""
        lines = (index.row() - self._missing for index in self.table.selectionModel().selectedRows())
        return {line for line in lines if line >= 0}

    def _offer_removal(self) -> None:
        self.remove.setVisible(bool(self._selected()))

    def _remove(self) -> None:
        if places := self._selected():
            self.table.setFocus()
            self._run.remove(places)
            announce(self, tr("Removed. Undo brings it back."))
