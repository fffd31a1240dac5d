"""The names of a class, typed or taken from a register, so that the lessons can tell who is missing."""

from itertools import starmap
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QFileDialog, QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem

from coin_games_gui.classroom.classes.edits import Edit, EditKind
from coin_games_gui.classroom.classes.list_draft import ListDraft
from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.collecting.inbox import Source
from coin_games_gui.classroom.collecting.receiver import Receiver
from coin_games_gui.classroom.importing import wording
from coin_games_gui.classroom.reading.entries import LONGEST_NAME, MOST_PUPILS
from coin_games_gui.classroom.reading.register import NameList
from coin_games_gui.play.rows import Index
from coin_games_gui.ui.controls.basic import Button, Picker, Text
from coin_games_gui.ui.controls.field import Field
from coin_games_gui.ui.focus import rescuing_focus
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.layouts import Flow, card, column, keep_place, row
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.theme import text_px
from coin_games_gui.ui.words import tr

_MOST_NAMED = 4


def _problem_with(names: list[str]) -> str:
    if len(names) > MOST_PUPILS:
        return tr("A class list holds at most {count} names.", count=MOST_PUPILS)
    if any(len(name) > LONGEST_NAME for name in names):
        return tr("A name can have at most {count} letters.", count=LONGEST_NAME)
    return ""


def _where_from(found: NameList) -> str:
    def title(place: int, own: str) -> str:
        return own[:24] or tr("Column {number}", number=place + 1)

    columns = ", ".join(" + ".join(starmap(title, each)) for each in found.columns[:4])
    return tr("Names from: {place}", place=f"{found.sheet[:31]} · {columns}" if found.sheet else columns)


class _RoomyNames(QStyledItemDelegate):
    """Qt leaves room only for its own, smaller tick box."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        em = text_px(option.widget)
        return QSize(super().sizeHint(option, index).width() + 3 * em, 2 * em)


class ClassListPage(Page):
    """`lesson` is where it was opened from, and so where a change can be undone."""

    def __init__(self, room: OpenClass, lesson: str) -> None:
        super().__init__(tr("Class list"))
        self._room, self._lesson = room, lesson
        self.draft = draft = ListDraft(room.content, self)
        self.status, self.problem = Text(role="muted"), Text(role="problem")
        self.receiver = Receiver(self, self._receive, self.problem.say)
        self.line = Field(self.problem.say, LONGEST_NAME)
        self.line.setAccessibleName(tr("Type a name, and press Enter"))
        self.line.setPlaceholderText(self.line.accessibleName())
        self.line.setAcceptDrops(False)
        self.line.installEventFilter(self)
        self.pupils = QListWidget()
        self.pupils.setWrapping(True)
        self.pupils.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.pupils.setItemDelegate(_RoomyNames(self))
        self.pupils.setAccessibleName(tr("Class list"))
        self.pupils.setFrameShape(QListWidget.Shape.NoFrame)
        self.pupils.setProperty("role", "clear")
        self.pupils.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.merge = Button(tr("Merge into one pupil"), lambda: draft.merge(self._selected()))
        keep_place(self.merge)
        self.pupils.itemSelectionChanged.connect(self._show_buttons)
        self.pupils.itemChanged.connect(self._note_change)
        self.columns = Picker[int](tr("Where the names are"), {}, draft.choose)
        self.encoding = Picker[str | None](tr("Encoding"), {}, draft.set_encoding)
        self.save = Button("", self._save, "primary")
        paste, choose = Button(tr("Paste a register"), self.receiver.paste), Button(tr("Open a file"), self._open)
        pickers, names = Flow(self.columns, self.encoding), card(self.pupils)
        body = column(row(paste, choose, self.line), self.problem, self.status, pickers, names)
        body.setStretchFactor(names, 1)
        self.fill(body, beside_title=(self.merge, self.save))
        QShortcut(
            QKeySequence.StandardKey.Open, self, self._open, context=Qt.ShortcutContext.WidgetWithChildrenShortcut
        )
        self.keys[ENTER] = lambda: self._add_typed_name() if self.line.text().strip() else self._save()
        self.setFocusProxy(self.line)
        draft.changed.connect(self._show_draft)
        draft.refused.connect(lambda error: self.problem.say(wording.failure(error)))
        self._show_draft()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """What is pasted into the field is read as a register too."""
        is_paste = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Paste)
        return is_paste and event.type() == QEvent.Type.ShortcutOverride

    def unsaved_work(self) -> str:
        changed = self.line.text().strip() or self.draft.is_changed
        return tr("Your changes to the list will be lost.") if changed else ""

    def _receive(self, source: Source) -> None:
        self.draft.take([source] if isinstance(source, str) else source)

    def _open(self) -> None:
        if path := QFileDialog.getOpenFileName(self, tr("Open a file"))[0]:
            self.draft.take([Path(path)])

    def _add_typed_name(self) -> bool:
        """Returns False if it was refused."""
        text = self.line.text().strip()
        if "\n" in text or "\t" in text:
            self.draft.take([text])
        elif text and (problem := _problem_with([*self.draft.names, text])):
            self.problem.say(problem)
            return False
        elif text:
            self.draft.add(" ".join(text.split()))
        self.line.clear()
        return True

    def _note_change(self, item: QListWidgetItem) -> None:
        is_ticked = item.checkState() is Qt.CheckState.Checked
        entries, place = self.draft.entries, self.pupils.row(item)
        entries[place] = entries[place]._replace(name=" ".join(item.text().split()), is_pupil=is_ticked)
        self._show_buttons()

    def _selected(self) -> list[int]:
        return [index.row() for index in self.pupils.selectedIndexes()]

    def _show_draft(self) -> None:
        draft, register = self.draft, self.draft.register
        self.problem.hide()
        self.pupils.clear()
        for name, is_pupil, _ in draft.entries:
            item = QListWidgetItem(name)
            item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
            item.setCheckState(Qt.CheckState.Checked if is_pupil else Qt.CheckState.Unchecked)
            self.pupils.addItem(item)
        self.pupils.scrollToItem(self.pupils.item(self.pupils.count() - 1))
        self.columns.offer_if_any(dict(enumerate(map(_where_from, register.lists))), draft.chosen)
        encodings = wording.encoding_names(register.encoding, draft.encoding_was_picked)
        self.encoding.offer_if_any(encodings, register.encoding)
        self.status.say(self._advice())
        self._show_buttons()

    def _advice(self) -> str:
        draft = self.draft
        if not draft.entries:
            return tr(
                "Paste, drop or open your register. Only the names are kept. Each lesson then shows who is missing."
            )
        sentences = [tr("Untick anyone who is not in the class. Double-click a name to change it.")]
        if any(each.pupils for each in draft.entries):
            sentences.append(
                tr("If one pupil is here twice, hold Ctrl and click both. The later of two answers counts.")
            )
        if draft.register.lists:
            sentences.insert(0, tr("{n} new pupils were found.", "", sum(each.is_pupil for each in draft.newcomers)))
            if [title for _, title in draft.register.lists[draft.chosen].columns[0]] == ["", ""]:
                sentences.append(tr("Two columns without titles were joined. Check that both are names."))
            if repeated := list(dict.fromkeys(draft.register.lists[draft.chosen].repeated)):
                names = ", ".join(repeated[:_MOST_NAMED]) + ("…" if len(repeated) > _MOST_NAMED else "")
                sentences.append(
                    tr("These came more than once. Check that each pupil has one tick: {names}", names=names)
                )
        return " ".join(sentences)

    def _show_buttons(self) -> None:
        names = self.draft.names
        self.save.set_label(tr("Save {n} pupils", "", len(names)) if names else tr("Save an empty list"))
        self.save.setVisible(bool(self.draft.entries))
        with rescuing_focus(self):
            self.merge.setVisible(len(self._selected()) > 1)

    def _save(self) -> None:
        if not self._add_typed_name():
            return
        self.draft.job.finish()
        if problem := _problem_with(self.draft.names):
            self.problem.say(problem)
            return
        if self.draft.is_changed:
            self._room.change(self.draft.result, Edit(self._lesson, EditKind.CLASS_LIST))
        self.stack.pop(self)
