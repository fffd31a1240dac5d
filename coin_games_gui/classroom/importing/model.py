"""An import under way: the corrections so far, and what they give."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from coin_games_gui.classroom.reading.facts import Area, Corrections, Layout, Role, StandIns
from coin_games_gui.classroom.reading.reader import Reader
from coin_games_gui.classroom.reading.sheets import Reading
from coin_games_gui.play.job import Job, JobSteps
from coin_games_gui.storage.long_call import long_call


class Import(QObject):
    """Each correction starts a new reading on the worker thread. While the `job` runs, `reading` is the previous one.

    Signals:
        started: a reading has begun.
        finished: there is a new `reading`.
    """

    started = Signal()
    finished = Signal()

    def __init__(self, source: Path | str, stand_ins: StandIns, parent: QObject) -> None:
        super().__init__(parent)
        self.choices, self.reading, self.job = Corrections(), Reading(), Job(self)
        self._reader = Reader(source, stand_ins)
        self.correct()

    def correct(self, **changes: Any) -> None:
        """Takes fields of `Corrections`. They belong to the sheet that is shown."""
        self.choices = replace(self.choices, **{"sheet": self.choices.sheet or self.reading.sheet or None, **changes})
        self.job.start(self._read(self.choices))
        self.started.emit()

    def set_sheet(self, sheet: str) -> None:
        shared = self.choices
        elsewhere = {**shared.elsewhere, shared.sheet or self.reading.sheet: replace(shared, elsewhere={})}
        self.choices = replace(elsewhere.get(sheet, Corrections()), heads=shared.heads, encoding=shared.encoding)
        self.correct(sheet=sheet, all_sheets=shared.all_sheets, elsewhere=elsewhere)

    def set_layout(self, layout: Layout) -> None:
        self.correct(layout=layout, compare=False)

    def set_areas(self, areas: Iterable[Area]) -> None:
        """Earlier choices were about other cells. With no areas, the whole sheet is read afresh."""
        self.correct(areas=tuple(areas), layout=None, compare=False, roles={})

    def set_role(self, columns: Iterable[int], role: Role) -> None:
        roles = dict(self.choices.roles)
        if role is Role.ANSWER:
            roles |= {table.left + each.place: Role.OTHER for table in self.reading.tables for each in table.answers}
        self.correct(roles=roles | dict.fromkeys(columns, role))

    def set_cell(self, line: int, column: int, text: str) -> None:
        self.correct(cells={**self.choices.cells, (line, column): text})

    def _read(self, choices: Corrections) -> JobSteps:
        reader = self._reader
        self.reading = yield from long_call(lambda: reader.read(choices))
        self.finished.emit()
