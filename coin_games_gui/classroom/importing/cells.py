"""The sheet that is being imported, as a table model."""

from PySide6.QtCore import QAbstractTableModel, Qt, Signal

from coin_games_gui.classroom.importing.wording import HIDDEN, role_names
from coin_games_gui.classroom.reading.facts import Layout, Role
from coin_games_gui.classroom.reading.sheets import Reading
from coin_games_gui.classroom.reading.spelling import WORD
from coin_games_gui.classroom.reading.vocabulary import answer_in, is_label
from coin_games_gui.play.rows import ROOT, Index
from coin_games_gui.ui.controls.field import LONGEST_TEXT

_LONGEST_SHOWN, _MOST_COLUMNS = 200, 2000


class Cells(QAbstractTableModel):
    """`roles` has one for each column of the sheet. While `hidden`, nothing shows that could be a name or an answer."""

    # The line's number, the column and the new text.
    edited = Signal(int, int, str)

    def __init__(self, reading: Reading, hidden: bool) -> None:
        super().__init__()
        self._reading, self._hidden = reading, hidden
        self.lines, self.spelling = reading.lines, reading.spelling
        self.roles = [Role.OTHER] * min(_MOST_COLUMNS, max((len(line.cells) for line in self.lines), default=0))
        for table in reversed(reading.tables):
            for place, role in table.roles.items():
                if table.left + place < len(self.roles) and role not in (Role.OTHER, Role.DERIVED):
                    self.roles[table.left + place] = role
        self.headers = {table.header.number for table in reading.tables if table.header}
        self.faulty_lines = {line for note in reading.notes.problems for line in reading.notes.lines[note.cause]}

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.roles)

    def role_at(self, row: int, column: int) -> Role | None:
        """None outside the rows of every table."""
        number = self.lines[row].number
        for table in self._reading.tables:
            if table.rows[0].number <= number <= table.rows[-1].number and 0 <= column - table.left < table.width:
                return table.roles[column - table.left]
        return None

    def text(self, row: int, column: int) -> str:
        text = self.lines[row].cell(column)[:_LONGEST_SHOWN].replace("\n", " ")
        if not (self._hidden and text):
            return text
        role = self.role_at(row, column)
        if role is Role.TOSSES or (role is not Role.NAME and self.spelling.count(text) > 1):
            return WORD.sub(lambda word: word[0] if answer_in(word[0]) is None else HIDDEN, text)
        names_on_top = self.roles[column] is Role.TOSSES and set(self._reading.layouts) != {Layout.ROWS}
        is_title = self.lines[row].number in self.headers and (is_label(text) or not names_on_top)
        is_a_count = role is Role.DERIVED or (role is None and text.isdigit() and len(text) <= 3)
        return text if is_title or is_a_count else HIDDEN

    def _whole(self, index: Index) -> str:
        return self.lines[index.row()].cell(index.column())

    def flags(self, index: Index) -> Qt.ItemFlag:
        editable = index.isValid() and len(self._whole(index)) <= LONGEST_TEXT
        return super().flags(index) | (Qt.ItemFlag.ItemIsEditable if editable else Qt.ItemFlag.NoItemFlags)

    def setData(self, index: Index, value: object, role: int = Qt.ItemDataRole.EditRole) -> bool:
        if (text := str(value).strip()) != self._whole(index):
            self.edited.emit(self.lines[index.row()].number, index.column(), text)
        return True

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == Qt.ItemDataRole.EditRole:
            return self._whole(index)
        return self.text(index.row(), index.column()) if role == Qt.ItemDataRole.DisplayRole else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        if orientation == Qt.Orientation.Horizontal:
            return role_names()[self.roles[section]] if section < len(self.roles) else None
        return str(self.lines[section].number) if section < len(self.lines) else None
