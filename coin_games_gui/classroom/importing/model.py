"""An import under way: the corrections so far, and what they give."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from coin_games_gui.classroom.reading.facts import Corrections, Direction, Role, StandIns
from coin_games_gui.classroom.reading.reader import Reader, Reading
from coin_games_gui.play.job import Job, JobSteps


class Import(QObject):
    """Each correction starts a new reading. Until `is_done`, `reading` is still the previous one.

    Signals:
        advanced: `progress` has grown, or the work has stopped or started.
        finished: there is a new `reading`.
    """

    advanced = Signal()
    finished = Signal()

    def __init__(self, source: Path | str, stand_ins: StandIns, parent: QObject) -> None:
        super().__init__(parent)
        self.choices, self.reading = Corrections(), Reading()
        self.progress, self.is_done = 0.0, False
        self.job = Job(self)
        self.job.advanced.connect(self.advanced)
        self._reader = Reader(source, stand_ins)
        self._steps = self._reader.read(self.choices)
        self.resume()

    def set_sheet(self, sheet: str) -> None:
        elsewhere = {**self.choices.elsewhere, self.reading.sheet: replace(self.choices, elsewhere={})}
        own, shared = elsewhere.get(sheet, Corrections()), self.choices
        self._correct(replace(own, sheet=sheet, heads=shared.heads, all_sheets=shared.all_sheets, elsewhere=elsewhere))

    def set_all_sheets(self, all_sheets: bool) -> None:
        self._correct(replace(self.choices, all_sheets=all_sheets))

    def set_heads(self, digit: str | None) -> None:
        self._correct(replace(self.choices, heads=digit))

    def set_encoding(self, encoding: str) -> None:
        self._correct(replace(self.choices, encoding=encoding))

    def set_direction(self, direction: Direction | None) -> None:
        # The roles were given to columns that meant something else.
        self._correct(replace(self.choices, direction=direction, roles={}))

    def set_header(self, header: bool) -> None:
        self._correct(replace(self.choices, header=header))

    def set_role(self, columns: Iterable[int], role: Role) -> None:
        roles = dict(self.choices.roles)
        if role is Role.ANSWER and self.reading.plan:
            roles |= dict.fromkeys(self.reading.plan.columns(role), Role.IGNORE)
        self._correct(replace(self.choices, roles=roles | dict.fromkeys(columns, role)))

    def set_real_phrase(self, phrase: str | None) -> None:
        self._correct(replace(self.choices, real_phrase=phrase))

    def set_cell(self, line: int, column: int, shown: str, text: str) -> None:
        cells = self.choices.cells
        key = next((key for key in cells if key[:2] == (line, column) and cells[key] == shown), (line, column, shown))
        self._correct(replace(self.choices, cells={**cells, key: text}))

    def stop(self) -> None:
        self.job.cancel()

    def resume(self) -> None:
        self.job.start(self._work())
        self.advanced.emit()

    def _correct(self, choices: Corrections) -> None:
        # A correction belongs to the sheet that is shown.
        choices = replace(choices, sheet=choices.sheet or self.reading.sheet or None)
        self.choices, self.progress, self.is_done = choices, 0.0, False
        self._steps = self._reader.read(choices)
        self.resume()

    def _work(self) -> JobSteps:
        # Not `yield from`, which would close the steps when the job is cancelled, and lose the place.
        try:
            while True:
                if callable(step := next(self._steps)):
                    yield step
                else:
                    self.progress = max(self.progress, step)
                    yield None
        except StopIteration as stop:
            self.reading, self.is_done = stop.value, True
        self.finished.emit()
