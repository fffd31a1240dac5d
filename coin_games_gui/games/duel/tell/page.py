"""The page on which a tell is shown and drilled, or retired. Nothing that is played on it is stored."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QResizeEvent

from coin_games_gui.games.duel.kit import DuelKit
from coin_games_gui.games.duel.oracle import ORACLE
from coin_games_gui.games.duel.tell.record import KeptWatch, mark_told
from coin_games_gui.games.duel.tell.steps import drill, finding, retirement
from coin_games_gui.games.duel.tell.upkeep import kept_watch, latest_matches
from coin_games_gui.match.spec import GameSpec
from coin_games_gui.rules.tells import count
from coin_games_gui.saving.store import Store
from coin_games_gui.slides.lesson_model import LessonModel
from coin_games_gui.slides.page import SlidePage
from coin_games_gui.slides.slide import Step
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.drawing.confetti import Confetti
from coin_games_gui.ui.pages import Destination, Place
from coin_games_gui.ui.words import tr


class TellPage(SlidePage):
    def __init__(self, kit: DuelKit, kept: KeptWatch, steps: list[Step], spec: GameSpec, context: Context) -> None:
        model = LessonModel("tell", steps, replace(context, store=Store(None)))
        super().__init__(tr("Your tell"), ORACLE, model, 0, spec, context)
        self.destination, self._drills = Destination(Place.TELL, spec.key), kept.watch.tell is not None
        self.back.set_label(tr("‹ Back"))
        self.aside.set_label(tr("Drill again") if self._drills else tr("Close"))
        self.aside.clicked.connect(self._drill_again if self._drills else self.close_page)
        self.confetti = Confetti(context.settings, self)
        for unused in (self.dots, self.step_back):
            unused.hide()
        self.show_slide(after_action=True)
        if not self._drills:
            self.confetti.burst()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.confetti.setGeometry(self.rect())

    def show_progress(self) -> None:
        self.onward.set_label(tr("Play a match") if self.model.at_last_step else tr("Break it"))

    def finish(self) -> None:
        self.leave_for(Destination(Place.GAME, self.spec.key))

    def _drill_again(self) -> None:
        self.start_again()
        self.model.turn(1)


def tell_page(kit: DuelKit, spec: GameSpec, context: Context) -> TellPage | None:
    """None if there has never been a tell."""
    kept, steps = kept_watch(kit.duel, context), list[Step]()
    if tell := kept.watch.tell:
        # The last match may have been given up before the tell could show.
        latest = reversed(latest_matches(kit.duel, context).values())
        match = next((each for each in latest if count(kit.duel, tell.habit, each).times), [])
        steps = [partial(finding, kit, tell, match), partial(drill, kit, tell)]
    elif kept.watch.retired:
        steps = [partial(retirement, kit, *kept.watch.retired)]
    mark_told(kit.duel, context, kept)
    return TellPage(kit, kept, steps, spec, context) if steps else None
