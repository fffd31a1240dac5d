"""Fake or real?: a class's sequences, read, analysed and ranked."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from coin_games_gui.opponents import create_opponent
from coin_games_gui.play.job import Job
from coin_games_gui.play.rows import Column, RowsModel
from coin_games_gui.rules.duel import MIND_READER
from coin_games_gui.rules.habits import Analysis, analyse
from coin_games_gui.rules.wording import out_of
from coin_games_gui.storage.sheets.decoding import read_text
from coin_games_gui.storage.sheets.reader import read_sheet
from coin_games_gui.storage.sheets.reading import Layout, Reading, SheetError
from coin_games_gui.storage.spreadsheet import Cell

_TYPING_PAUSE_MS = 200
_TOSSES_PREVIEWED = 10
_NO_P_VALUE = 2.0


@dataclass
class Result:
    """`guessed` stays None until the Oracle has been through the sequence."""

    name: str
    tosses: str
    analysis: Analysis
    p_value: float | None
    habits: str
    guessed: int | None = None

    @property
    def rank_key(self) -> float:
        return _NO_P_VALUE if self.p_value is None else self.p_value


def _p_value_text(result: Result) -> str:
    if result.p_value is None:
        return "too short"
    return "< 0.001" if result.p_value < 0.001 else f"{result.p_value:.3f}"


def _preview(result: Result) -> str:
    return result.tosses[:_TOSSES_PREVIEWED] + "…" * (len(result.tosses) > _TOSSES_PREVIEWED)


class Classroom(QObject):
    """`error` is set when nothing could be read; `progress` runs from 0 to 1 while the job does.

    Signals:
        changed: there is progress, or a new reading.
    """

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.text, self.layout = "", Layout()
        self.reading, self.error, self.progress = Reading(), "", 1.0
        self.job = Job(self)
        self.job.advanced.connect(self.changed)
        self.table: RowsModel[Result] = RowsModel(
            [
                Column("Name", lambda each: each.name, lambda each: each.name.casefold()),
                Column("Tosses", lambda each: f"{len(each.tosses):,}", lambda each: len(each.tosses)),
                Column("Read as", _preview),
                Column("p-value", _p_value_text, lambda each: each.rank_key),
                Column(
                    "Oracle guessed",
                    lambda each: "" if each.guessed is None else out_of(each.guessed, len(each.tosses)),
                    lambda each: (each.guessed or 0) / len(each.tosses),
                ),
                Column("Beyond luck", lambda each: each.habits),
            ]
        )

    def set_text(self, text: str) -> None:
        self.text = text
        self._restart(_TYPING_PAUSE_MS)

    def set_layout(self, layout: Layout) -> None:
        self.layout = layout
        self._restart(0)

    def open_file(self, path: Path) -> bool:
        """A file that cannot be read leaves the text and its results as they were."""
        try:
            text = read_text(path)
        except SheetError as error:
            self.error = str(error)
            self.changed.emit()
            return False
        self.text = text
        self.set_layout(Layout())
        return True

    def export(self) -> Iterator[list[Cell]]:
        yield ["name", "tosses", "p_value", "beyond_luck", "oracle_guessed", "oracle_share", "sequence"]
        for each in self.table.rows:
            guessed: list[Cell] = ["", ""] if each.guessed is None else [each.guessed, each.guessed / len(each.tosses)]
            p_value: Cell = "" if each.p_value is None else each.p_value
            yield [each.name, len(each.tosses), p_value, each.habits, *guessed, each.tosses]

    def _restart(self, delay_ms: int) -> None:
        self.reading, self.error, self.progress = Reading(), "", 0.0
        self.table.set_rows([])
        self.job.start(self._work(), delay_ms)
        self.changed.emit()

    def _work(self) -> Iterator[None]:
        try:
            self.reading = yield from read_sheet(self.text, self.layout)
        except SheetError as error:
            self.error = str(error)
        results = []
        for name, tosses in self.reading.students:
            analysis = analyse(MIND_READER, tosses)
            habits = ", ".join(habit.title.lower() for habit in analysis.habits)
            results.append(Result(name, tosses, analysis, analysis.p_value, habits))
            yield
        self.table.set_rows(sorted(results, key=lambda each: each.rank_key))
        for result in list(self.table.rows):
            yield from self._let_oracle_guess(result)
        self.progress = 1.0

    def _let_oracle_guess(self, result: Result) -> Iterator[None]:
        # A fixed seed, so that the same sequence always gets the same figure.
        oracle, guessed = create_opponent(MIND_READER.key, "oracle", seed=0), 0
        for toss in result.tosses:
            guessed += oracle.move() == toss
            oracle.observe(toss, oracle.move())
            self.progress += 1 / self.reading.tosses
            yield
        result.guessed = guessed
        self.table.refresh_cells()
