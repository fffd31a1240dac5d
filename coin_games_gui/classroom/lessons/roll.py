"""Who has answered and who is missing, and the teacher's corrections to that."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from coin_games_gui.classroom.classes.class_bar import short_name
from coin_games_gui.classroom.classes.entries import TOSSES_KEY, ClassEntry
from coin_games_gui.classroom.collecting.wording import stamp_text
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.play.rows import Column, RowsModel
from coin_games_gui.ui.controls.basic import Button, Picker, announce
from coin_games_gui.ui.controls.table import Table
from coin_games_gui.ui.keys import on_delete
from coin_games_gui.ui.layouts import STRETCH, column, keep_place, row
from coin_games_gui.ui.words import tr


def _answers_text(entry: ClassEntry) -> str:
    if not entry.work:
        return tr("— missing —")
    # Numbers and rows of tosses, but never the words that say real or fake.
    rows = [tr("{n} tosses", "", len(entry.work[key])) for key in (TOSSES_KEY, "choices") if key in entry.work]
    return " · ".join([*(str(value) for value in entry.work.values() if type(value) is int), *rows])


class Roll(QWidget):
    """Pupils who have not answered are listed first. `correct` is given the place of a sequence to edit."""

    def __init__(self, run: LessonRun, correct: Callable[[int], object]) -> None:
        super().__init__()
        self._run, self._correct, self._missing = run, correct, 0
        self._names: dict[str, str] = {}
        self.rows: RowsModel[ClassEntry] = RowsModel(
            [
                Column(tr("Name"), lambda each: self._names[each.pupil] or tr("No name")),
                Column(tr("Answers"), _answers_text),
                Column(tr("How and when"), lambda each: stamp_text(each.latest) if each.work else ""),
            ]
        )
        self.table = Table(tr("The pupils of this class"), self.rows)
        self.table.setSelectionMode(Table.SelectionMode.ExtendedSelection)
        self.owner = Picker[str](tr("Give to another pupil"), {}, self._give)
        self.edit, self.remove = Button(tr("Edit"), self._edit, "quiet"), Button(tr("Remove"), self._remove, "quiet")
        keep_place(self.remove)
        self.table.selectionModel().selectionChanged.connect(self._offer_actions)
        self.table.activated.connect(self._edit)
        on_delete(self.table, self._remove)
        self.setLayout(column(self.table, row(self.owner, self.edit, STRETCH, self.remove), spacing=2))
        self.setSizePolicy(self.table.sizePolicy())

    def refresh(self) -> None:
        content = self._run.room.content
        missing, self._names = content.missing_from(self._run.lesson), content.names
        self._missing = len(missing)
        self.rows.set_rows([*(ClassEntry(each.id, {}) for each in missing), *self._run.entries])
        self._offer_actions()

    def _selected(self) -> list[int]:
        """The selected rows, as places among the lesson's entries. Missing pupils are left out."""
        lines = (index.row() - self._missing for index in self.table.selectionModel().selectedRows())
        return [line for line in lines if line >= 0]

    def _offer_actions(self) -> None:
        entries = [self._run.entries[place] for place in self._selected()]
        own = entries[0].pupil if len(entries) == 1 else None
        by_name = sorted(self._names.items(), key=lambda each: each[1].casefold()) if own is not None else ()
        others = {pupil: short_name(name) for pupil, name in by_name if pupil not in ("", own)}
        self.owner.offer_if_any({"": self.owner.accessibleName()} | others, "")
        self.edit.setVisible(own is not None and TOSSES_KEY in entries[0].work)
        self.remove.setVisible(bool(entries))

    def _give(self, pupil: str) -> None:
        if pupil:
            self.table.setFocus()
            self._run.give(self._selected()[0], pupil)

    def _edit(self) -> None:
        if self.edit.isVisible():
            self._correct(self._selected()[0])

    def _remove(self) -> None:
        if places := self._selected():
            self.table.setFocus()
            self._run.remove(places)
            announce(self, tr("Removed. Undo brings it back."))
