"""The sequences of the class as a list, which gives away neither the tosses nor the answers."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from coin_games_gui.classroom.lessons.fake_or_real.model import VotingClass
from coin_games_gui.classroom.reading.entries import TossSequence
from coin_games_gui.play.rows import Column, RowsModel
from coin_games_gui.ui.controls.basic import Button, Text, announce
from coin_games_gui.ui.controls.table import Table
from coin_games_gui.ui.keys import on_delete
from coin_games_gui.ui.layouts import column, row
from coin_games_gui.ui.words import number, tr


class SequenceList(QWidget):
    def __init__(self, classroom: VotingClass, edit: Callable[[int], object]) -> None:
        super().__init__()
        self._classroom = classroom
        self.rows: RowsModel[TossSequence] = RowsModel(
            [
                Column(tr("Name"), lambda each: each.name or tr("No name")),
                Column(tr("Tosses"), lambda each: number(len(each.tosses))),
                Column(
                    tr("The truth"), lambda each: tr("Ask in the lesson") if each.real is None else tr("Kept secret")
                ),
            ]
        )
        self.table = Table(tr("The sequences of this class"), self.rows, even_columns=True)
        self.table.setSelectionMode(Table.SelectionMode.ExtendedSelection)
        self.table.activated.connect(lambda index: edit(index.row()))
        self.table.selectionModel().selectionChanged.connect(self._offer_buttons)
        self.count = Text(role="note")
        self.edit = Button(tr("Edit"), lambda: edit(self.table.selectionModel().selectedRows()[0].row()), "quiet")
        self.remove = Button(tr("Remove"), self._remove, "quiet")
        on_delete(self.table, self._remove)
        foot = row(self.count, self.edit, self.remove)
        foot.setStretch(0, 1)
        self.count.setMinimumHeight(self.edit.sizeHint().height())
        self.setLayout(column(self.table, foot, spacing=2))
        self.setSizePolicy(self.table.sizePolicy())

    def refresh(self) -> None:
        if (entries := self._classroom.entries) != self.rows.rows:
            self.rows.set_rows(entries)
        self.count.setText(tr("{n} sequences", "", len(entries)))
        self._offer_buttons()

    def _offer_buttons(self) -> None:
        selected = len(self.table.selectionModel().selectedRows())
        self.edit.setVisible(selected == 1)
        self.remove.setVisible(selected > 0)

    def _remove(self) -> None:
        if places := [index.row() for index in self.table.selectionModel().selectedRows()]:
            self.table.setFocus()
            self._classroom.remove(*places)
            self.table.selectRow(min(*places, len(self.rows.rows) - 1))
            announce(self, tr("Removed. Undo brings it back."))
