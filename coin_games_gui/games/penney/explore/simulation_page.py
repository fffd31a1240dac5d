"""Simulated games closing in on the exact chance."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from PySide6.QtWidgets import QProgressBar

from coin_games_gui.games.penney.explore.explorer import Explorer
from coin_games_gui.games.penney.explore.page import ExplorePage
from coin_games_gui.games.penney.explore.simulation import Simulation
from coin_games_gui.play.settings import Settings
from coin_games_gui.rules.luck import band_95
from coin_games_gui.rules.wording import percent
from coin_games_gui.storage.spreadsheet import Cell, fraction_cells, fraction_header
from coin_games_gui.ui.chart import Chart, Line, Plot
from coin_games_gui.ui.controls import Button, Picker, Text, announce
from coin_games_gui.ui.layouts import row
from coin_games_gui.ui.saving import SaveBar

_FEWEST_SHOWN = 10
_BAND_POINTS = 60


class SimulationPage(ExplorePage):
    def __init__(self, explorer: Explorer, settings: Settings, rng: Random) -> None:
        super().__init__(explorer)
        self._settings = settings
        self.simulation = Simulation(rng, self)
        sizes = {10**power: f"{10**power:,} games" for power in range(2, 8)}
        self.games = Picker("Number of games", sizes, lambda _: self.simulation.clear())
        self.games.show_value(100_000)
        self.button = Button("Simulate", self._start_or_cancel, "primary")
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName("Progress")
        self.result = Text()
        self.chart = Chart(height_ems=10, grows=True)
        self.saving = SaveBar("simulation", self._numbers, self.chart)
        self.fill(row(self.games, self.button, self.progress), self.result, self.chart, self.saving)
        explorer.changed.connect(self.simulation.clear)
        self.simulation.changed.connect(self._refresh_if_shown)

    def _start_or_cancel(self) -> None:
        if not self.simulation.job.cancel():
            p_heads = self.explorer.options.p_heads
            self.simulation.start(self.explorer.pair, self.games.value, p_heads, self._settings.animations)

    def refresh(self) -> None:
        simulation, games = self.simulation, self.games.value
        exact = float(self.explorer.odds.chance(*self.explorer.pair))
        self.button.setText("Cancel" if simulation.job.running else "Simulate")
        self.progress.setValue(100 * simulation.finished // games)
        self.saving.setEnabled(bool(simulation.points) and not simulation.job.running)
        self.result.setText(
            f"That would take about {simulation.refusal.expected_tosses:,} tosses, which is past the limit."
            if simulation.refusal
            else self._summary(exact)
        )
        if not simulation.job.running and (simulation.points or simulation.refusal):
            announce(self.result, self.result.text())
        sizes = [_FEWEST_SHOWN * (games / _FEWEST_SHOWN) ** (step / _BAND_POINTS) for step in range(_BAND_POINTS + 1)]
        shares = Line(
            f"Share won by {self.explorer.pair[0]}",
            [(played, won / played) for played, won in simulation.points],
        )
        plot = Plot(
            "games played",
            (_FEWEST_SHOWN, games),
            [shares, Line("Exact chance", [(_FEWEST_SHOWN, exact), (games, exact)], 1)],
            "95% band",
            [(size, *band_95(exact, round(size))) for size in sizes],
            (max(0, exact - 0.3), min(1, exact + 0.3)),
            logarithmic=True,
        )
        self.chart.show_plot(plot, f"Chart of the share of wins. {self.result.text()}")

    def _summary(self, exact: float) -> str:
        simulation, sequence = self.simulation, self.explorer.pair[0]
        if not simulation.points:
            return "Toss simulated coins, game after game, and watch the share of wins close in on the exact chance."
        played, won = simulation.points[-1]
        low, high = band_95(exact, played)
        cancelled = "Cancelled. " if played < simulation.games and not simulation.job.running else ""
        place = "inside" if low <= won / played <= high else "outside"
        return (
            f"{cancelled}{sequence} won {won:,} of {played:,} games ({percent(won / played, 2)}): {place} the "
            f"band of {low:.2%} to {high:.2%}, where 95 runs in 100 end."
        )

    def _numbers(self) -> Iterator[list[Cell]]:
        exact = self.explorer.odds.chance(*self.explorer.pair)
        yield ["games", "wins", *fraction_header("share"), *fraction_header("exact"), "band_low", "band_high"]
        for played, won in self.simulation.points:
            yield [
                played,
                won,
                *fraction_cells(Fraction(won, played)),
                *fraction_cells(exact),
                *band_95(float(exact), played),
            ]
