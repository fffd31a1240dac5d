"""An import under way: the corrections so far, and what they give."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from coin_games_gui.classroom.reading.entries import TossSequence
from coin_games_gui.classroom.reading.facts import Area, Corrections, Layout, Role, StandIns
from coin_games_gui.classroom.reading.reader import Reader
from coin_games_gui.classroom.reading.sheets import Reading
from coin_games_gui.classroom.reading.vocabulary import kind_named_by
from coin_games_gui.play.job import Job, JobSteps
from coin_games_gui.storage.long_call import long_call


def _without_its_answer(entry: TossSequence) -> TossSequence:
    words = entry.name.split() if entry.real is not None else []
    end = next((place for place in range(1, len(words)) if kind_named_by(" ".join(words[place:])) is entry.real), 0)
    return entry._replace(name=" ".join(words[:end])) if end else entry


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

    @property
    def entries(self) -> list[TossSequence]:
        """Those to add. "Amy Real" and "Amy Fake" are both called Amy, since the lesson shows the names."""
        bare = list(map(_without_its_answer, self.reading.entries))
        answers = {(each.name, each.real) for each in bare}
        return [
            short if (short.name, not short.real) in answers else entry
            for short, entry in zip(bare, self.reading.entries, strict=True)
        ]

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
