"""The page that shows how a file or pasted text is read."""

from collections.abc import Callable, Iterator
from pathlib import Path

from coin_games_gui.play.job import Job
from coin_games_gui.storage.sheets.decoding import read_text
from coin_games_gui.storage.sheets.entries import Entry
from coin_games_gui.storage.sheets.reader import read_sheet
from coin_games_gui.storage.sheets.reading import Layout, SheetError
from coin_games_gui.ui.controls import Button, Text
from coin_games_gui.ui.layouts import STRETCH
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.words import tr


class ImportPage(Page):
    """Calls `accept` with the sequences, and closes."""

    def __init__(self, source: Path | str, accept: Callable[[list[Entry]], object]) -> None:
        super().__init__(tr("Import"))
        self._accept = accept
        self._entries: list[Entry] = []
        self.problem = Text(role="problem")
        self.add = Button(tr("Add to the class"), self._add, "primary")
        self.add.hide()
        self.fill(self.problem, STRETCH, beside_title=(self.add,))
        self.job = Job(self)
        self.job.start(self._read(source))

    def _read(self, source: Path | str) -> Iterator[None]:
        try:
            reading = yield from read_sheet(source if isinstance(source, str) else read_text(source), Layout())
        except SheetError as error:
            self.problem.setText(str(error))
        else:
            self._entries = [Entry(*student) for student in reading.students]
            self.add.setVisible(bool(self._entries))

    def _add(self) -> None:
        self.close_page()
        self._accept(self._entries)
