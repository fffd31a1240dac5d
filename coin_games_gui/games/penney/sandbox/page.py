"""The sandbox: a pair along the top, and a list of ways to look at it."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from coin_games_gui.games.penney.commentary import coin_name, refusal_text
from coin_games_gui.games.penney.sandbox.conway import ConwayView
from coin_games_gui.games.penney.sandbox.heat_map import LONGEST_MAPPED, PairingsView
from coin_games_gui.games.penney.sandbox.loop import LoopView
from coin_games_gui.games.penney.sandbox.model import SandboxModel
from coin_games_gui.games.penney.sandbox.pairing_bar import PairingBar
from coin_games_gui.games.penney.sandbox.practice import PracticePage
from coin_games_gui.games.penney.sandbox.race import RaceView
from coin_games_gui.games.penney.sandbox.replies import RepliesView
from coin_games_gui.games.penney.sandbox.simulation_view import SimulationView
from coin_games_gui.games.penney.sandbox.tallies import TalliesView
from coin_games_gui.games.penney.sandbox.view import View
from coin_games_gui.rules.penney.options import HEADS_PERCENTS, LENGTHS, too_long
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.basic import Button, Picker
from coin_games_gui.ui.drawing.characters import Cast
from coin_games_gui.ui.layouts import STRETCH, card, column, row
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.theme import SPACE_M, SPACE_S, SPACE_XS
from coin_games_gui.ui.words import tr


class SandboxPage(Page):
    def __init__(self, cast: Cast, context: Context) -> None:
        super().__init__(tr("Sandbox"))
        self._cast, self._context = cast, context
        self.model = model = SandboxModel(context, self)
        self.bar = PairingBar(model)
        self.hide_answers = Button("", lambda: model.set_hiding(not model.hiding))
        self.hide_answers.setCheckable(True)
        self.race, self.pairings, self.replies = RaceView(model), PairingsView(model), RepliesView(model)
        self.loop, self.conway = LoopView(model), ConwayView(model, context.settings, self.open_page)
        self.simulation = SimulationView(model, context.settings, context.randomness.fresh("penney/simulation"))
        self.tallies = TalliesView(model)
        views = (self.race, self.pairings, self.replies, self.loop, self.conway, self.simulation, self.tallies)
        self.links: dict[View[QWidget], Button] = {
            view: Button(view.title, partial(self.show_view, view), "list") for view in views
        }
        self._views = QStackedWidget()
        for view, link in self.links.items():
            link.setCheckable(True)
            self._views.addWidget(view)
        lengths = {each: tr("Patterns of {length}", length=each) for each in LENGTHS}
        self.length = Picker(tr("Pattern length"), lengths, lambda each: self._set_options(length=each))
        coins = {each: coin_name(each) for each in HEADS_PERCENTS}
        self.coin = Picker(tr("Coin"), coins, lambda each: self._set_options(heads_percent=each))
        self.play = Button(tr("Play this pair"), self._play)
        side = column(
            column(*self.links.values(), spacing=0), STRETCH, self.length, self.coin, self.play, spacing=SPACE_XS
        )
        body = row(side, card(self._views, margin=SPACE_S), spacing=SPACE_M)
        body.setStretch(1, 1)
        header = row(self.back, self.title, self.bar, self.hide_answers, spacing=SPACE_M)
        layout = column(header, body)
        layout.setStretch(1, 1)
        layout.setContentsMargins(SPACE_M, SPACE_XS, SPACE_M, SPACE_M)
        self.setLayout(layout)
        model.changed.connect(self._refresh)
        self.show_view(self.race)
        self._refresh()

    @property
    def view(self) -> View[QWidget]:
        return list(self.links)[self._views.currentIndex()]

    def show_view(self, view: View[QWidget]) -> None:
        # Checked one by one, because Tab reaches only one button of a QButtonGroup.
        for each, link in self.links.items():
            link.setChecked(each is view)
        self._views.setCurrentWidget(view)
        view.say_caption()

    def leave(self) -> None:
        self.simulation.simulation.job.cancel()

    def _set_options(self, **changes: int) -> None:
        self.model.set_options(self.model.options._replace(**changes))

    def _refresh(self) -> None:
        options = self.model.options
        self.length.show_value(options.length)
        self.coin.show_value(options.heads_percent)
        self.hide_answers.setChecked(self.model.hiding)
        self.hide_answers.set_label(tr("Show the answers") if self.model.hiding else tr("Hide the answers"))
        self.links[self.pairings].setVisible(options.length <= LONGEST_MAPPED)
        if options.length > LONGEST_MAPPED and self.view is self.pairings:
            self.show_view(self.replies)

    def _play(self) -> None:
        if refusal := too_long(self.model.odds, *self.model.pair):
            self.view.caption.setText(refusal_text(refusal))
            self.view.say_caption()
        else:
            self.open_page(PracticePage(self._cast, self._context, self.model))
