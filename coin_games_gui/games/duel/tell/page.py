"""The page that shows a tell and its drill, or says that it is gone. Nothing played on it is stored."""

from dataclasses import replace
from functools import partial

from coin_games_gui.games.duel.kit import DuelKit
from coin_games_gui.games.duel.oracle import ORACLE
from coin_games_gui.games.duel.tell.record import KeptWatch, mark_told
from coin_games_gui.games.duel.tell.steps import drill, finding, retirement
from coin_games_gui.games.duel.tell.upkeep import kept_watch, latest_matches
from coin_games_gui.match.places import Place
from coin_games_gui.rules.tells import count
from coin_games_gui.saving.store import Store
from coin_games_gui.slides.host_page import HostPage
from coin_games_gui.slides.lesson_model import LessonModel
from coin_games_gui.slides.slide import Step
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.pages import Destination
from coin_games_gui.ui.words import tr


class TellPage(HostPage):
    def __init__(self, game: str, kept: KeptWatch, steps: list[Step], context: Context) -> None:
        model = LessonModel("tell", steps, replace(context, store=Store(None)))
        super().__init__(tr("Your tell"), ORACLE, model, context)
        self.destination, self._drills = Destination(Place.TELL, game), kept.watch.tell is not None
        self._game_tab = Destination(Place.GAME, game)
        self.aside.set_label(tr("Drill again") if self._drills else tr("Close"))
        self.step_back.hide()
        self.show_slide(after_choice=True)
        if not self._drills:
            self.confetti.burst()

    def show_progress(self) -> None:
        self.onward.set_label(tr("Play a match") if self.model.at_last_step else tr("Break it"))

    def finish(self) -> None:
        self.leave_for(self._game_tab)

    def go_aside(self) -> None:
        if self._drills:
            self.start_again()
            self.model.turn(1)
        else:
            self.close_page()


def tell_page(kit: DuelKit, context: Context) -> TellPage | None:
    """None if there has never been a tell."""
    kept, steps = kept_watch(kit.duel, context), list[Step]()
    if tell := kept.watch.tell:
        # Show the latest match in which the habit occurs. The very last may have been too short.
        latest = reversed(latest_matches(kit.duel, context).values())
        match = next((each for each in latest if count(kit.duel, tell.habit, each).times), [])
        steps = [partial(finding, kit, tell, match), partial(drill, kit, tell)]
    elif kept.watch.retired:
        steps = [partial(retirement, kit, *kept.watch.retired)]
    mark_told(kit.duel, context, kept)
    return TellPage(kit.duel.key, kept, steps, context) if steps else None
