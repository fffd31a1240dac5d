"""Simulated games closing in on the exact chance."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from coin_games_gui.games.penney.sandbox.model import SandboxModel
from coin_games_gui.games.penney.sandbox.simulation import Simulation
from coin_games_gui.games.penney.sandbox.view import View, chance_cells, projected_px
from coin_games_gui.play.settings import Settings
from coin_games_gui.rules.luck import band_95
from coin_games_gui.storage.spreadsheet import Cell, fraction_cells, fraction_header
from coin_games_gui.ui.controls.basic import Button, Picker
from coin_games_gui.ui.drawing.chart import Chart, Line, Plot
from coin_games_gui.ui.words import coin_letters, percent, tr

_FEWEST_SHOWN, _BAND_POINTS, _SHARES_SHOWN = 10, 60, 0.3


class ProjectedChart(Chart):
    @property
    def em(self) -> int:
        return projected_px(self)


class SimulationView(View[ProjectedChart]):
    def __init__(self, model: SandboxModel, settings: Settings, rng: Random) -> None:
        super().__init__(model, tr("Many games"), ProjectedChart(height_ems=6, grows=True))
        self._settings = settings
        self.simulation = Simulation(rng, self)
        self._setup = model.pair, model.options, model.hiding
        sizes = {10**power: tr("{games} games", games=10**power) for power in range(2, 8)}
        self.games = Picker(tr("Number of games"), sizes, lambda _: self.simulation.clear())
        self.games.show_value(100_000)
        self.button = Button("", self._start_or_stop, "primary")
        self.fill(self.games, self.button)
        model.changed.connect(self._clear_if_outdated)
        self.simulation.changed.connect(self._follow_simulation)

    def refresh(self) -> None:
        simulation, games, chance = self.simulation, self.games.value, self.model.chance
        self.button.set_label(tr("Stop") if simulation.job.running else tr("Simulate"))
        self.save.setVisible(self.save.isChecked() or (bool(simulation.points) and not simulation.job.running))
        self.caption.setText(self._summary())
        pattern, rival = map(coin_letters, self.model.pair)
        name = tr("Share won by {pattern} against {rival}", pattern=pattern, rival=rival)
        shares = Line(name, [(played, won / played) for played, won in simulation.points])
        plot = Plot(tr("games played"), (_FEWEST_SHOWN, games), [shares], logarithmic=True)
        if chance is not None:
            exact = float(chance)
            sizes = [_FEWEST_SHOWN * (games / _FEWEST_SHOWN) ** (n / _BAND_POINTS) for n in range(_BAND_POINTS + 1)]
            plot = plot._replace(
                lines=[shares, Line(tr("Exact chance"), [(_FEWEST_SHOWN, exact), (games, exact)], 1)],
                band_name=tr("Ordinary luck"),
                band=[(size, *band_95(exact, round(size))) for size in sizes],
                y_range=(max(0, exact - _SHARES_SHOWN), min(1, exact + _SHARES_SHOWN)),
            )
        self.picture.show_plot(plot, name)

    def numbers(self) -> Iterator[list[Cell]]:
        chance = self.model.chance
        yield ["games", "wins", *fraction_header("share"), *fraction_header("exact"), "band_low", "band_high"]
        for played, won in self.simulation.points:
            band = ("", "") if chance is None else band_95(float(chance), played)
            yield [played, won, *fraction_cells(Fraction(won, played)), *chance_cells(chance), *band]

    def _summary(self) -> str:
        simulation, chance = self.simulation, self.model.chance
        if simulation.refusal:
            tosses = simulation.refusal.expected_tosses
            return tr("That would take about {tosses} tosses, which is past the limit.", tosses=tosses)
        if simulation.job.running:
            return tr("Played {done} of {games} games.", done=simulation.finished, games=simulation.games)
        if not simulation.points:
            return tr("Let the computer toss, game after game, and watch the share of wins settle.")
        played, won = simulation.points[-1]
        facts = {"pattern": coin_letters(self.model.pair[0]), "won": won, "games": played}
        result = tr("{pattern} won {won} of {games} games ({share}).", share=percent(won / played, 2), **facts)
        if played < simulation.games:
            result = tr("Stopped. {result}", result=result)
        if chance is None:
            return result
        low, high = band_95(float(chance), played)
        facts = {"result": result, "low": percent(low, 2), "high": percent(high, 2)}
        if low <= won / played <= high:
            return tr("{result} Luck often gives between {low} and {high}.", **facts)
        return tr("{result} That is rare: luck nearly always gives between {low} and {high}.", **facts)

    def _start_or_stop(self) -> None:
        if not self.simulation.job.cancel():
            p_heads = self.model.options.p_heads
            self.simulation.start(self.model.pair, self.games.value, p_heads, self._settings.animations)

    def _clear_if_outdated(self) -> None:
        """Clears the run when the pair, the options or hiding change. An old run would give a hidden answer away."""
        if (setup := (self.model.pair, self.model.options, self.model.hiding)) != self._setup:
            self._setup = setup
            self.simulation.clear()

    def _follow_simulation(self) -> None:
        self.refresh_if_shown()
        if not self.simulation.job.running and (self.simulation.points or self.simulation.refusal):
            self.say_caption()
