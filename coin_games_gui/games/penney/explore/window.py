"""The Explore window: a pairing along the top, and four ways to look at it."""

from PySide6.QtWidgets import QTabWidget, QWidget

from coin_games_gui.games.penney.commentary import chance_in_words, coin_name
from coin_games_gui.games.penney.explore.conway_page import ConwayPage
from coin_games_gui.games.penney.explore.explorer import Explorer
from coin_games_gui.games.penney.explore.loop_page import LoopPage
from coin_games_gui.games.penney.explore.pairings_page import PairingsPage
from coin_games_gui.games.penney.explore.simulation_page import SimulationPage
from coin_games_gui.games.penney.model import PenneyModel
from coin_games_gui.play.settings import Settings
from coin_games_gui.rules.penney import all_sequences
from coin_games_gui.rules.penney_options import HEADS_PERCENTS, LENGTHS
from coin_games_gui.ui.controls import Button, Picker, Text, announce
from coin_games_gui.ui.dialog import Dialog
from coin_games_gui.ui.layouts import Flow


class ExploreWindow(Dialog):
    def __init__(self, tab: QWidget, game: PenneyModel, settings: Settings) -> None:
        super().__init__(tab, "Explore the odds", 60, 46)
        self.explorer = explorer = Explorer(game.position(), self)
        self._game = game
        self.sequence: Picker[str] = Picker("Your sequence", {}, lambda each: explorer.select(each, explorer.pair[1]))
        self.rival: Picker[str] = Picker("The other sequence", {}, lambda each: explorer.select(explorer.pair[0], each))
        self.odds, self.status = Text(role="heading"), Text(role="muted")
        self.pairings = PairingsPage(explorer, self._set_up)
        self.loop, self.conway = LoopPage(explorer), ConwayPage(explorer)
        self.simulation = SimulationPage(explorer, settings, game.sitting.randomness.fresh("penney/simulation"))
        self.pages = QTabWidget()
        self.pages.setProperty("role", "bare")
        self.pages.tabBar().setAccessibleName("Ways to look at it")
        titles = ("All pairings", "The loop", "Conway’s calculation", "Simulate")
        for page, title in zip((self.pairings, self.loop, self.conway, self.simulation), titles, strict=True):
            self.pages.addTab(page, title)
        self.play = Button("Play this pairing", self._play, "primary")
        self.length = Picker(
            "Length",
            {each: f"{each} letters" for each in LENGTHS},
            lambda each: explorer.set_options(explorer.options._replace(length=each)),
        )
        self.coin = Picker(
            "Coin",
            {each: coin_name(each) for each in HEADS_PERCENTS},
            lambda each: explorer.set_options(explorer.options._replace(heads_percent=each)),
        )
        self.length.show_value(explorer.options.length)
        self.coin.show_value(explorer.options.heads_percent)
        options = (self.length, self.coin)
        pickers = Flow(self.sequence, Text("against", "note", wraps=False), self.rival, *options)
        self.fill(pickers, self.odds, self.pages, buttons=(self.play,), status=self.status)
        self.finished.connect(self.simulation.simulation.clear)
        explorer.changed.connect(self._refresh)
        self._refresh()
        self.pages.tabBar().setFocus()

    def _refresh(self) -> None:
        odds, (sequence, rival) = self.explorer.odds, self.explorer.pair
        for picker, value in ((self.sequence, sequence), (self.rival, rival)):
            picker.offer({each: each for each in all_sequences(odds.length)})
            picker.show_value(value)
        self.odds.setText(
            f"The chance that {sequence} comes before {rival} is {chance_in_words(odds.chance(sequence, rival))}."
        )
        self.status.clear()

    def _set_up(self) -> bool:
        ready = self._game.set_up(*self.explorer.pair, self.explorer.options.heads_percent)
        self.status.setText(
            "This game is set up in the main window."
            if ready
            else "A match is under way, or this game would take too long."
        )
        announce(self.status, self.status.text())
        return ready

    def _play(self) -> None:
        if self._set_up():
            self._game.run()
            self.close()
