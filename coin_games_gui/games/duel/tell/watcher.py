"""The `Watcher` through which the rest of the app asks about a duel's tell."""

from functools import partial

from coin_games_gui.games.duel.kit import DuelKit
from coin_games_gui.games.duel.oracle import ORACLE
from coin_games_gui.games.duel.tell.upkeep import catch_up, kept_watch
from coin_games_gui.games.duel.tell.wording import count_words, habit_words
from coin_games_gui.match.invitation import Invitation
from coin_games_gui.match.places import Place
from coin_games_gui.match.stage import TellNews
from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules.duel import Duel
from coin_games_gui.slides.taught_game import StandingTell, Watcher
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.drawing.characters import Mood
from coin_games_gui.ui.pages import Destination, Screen
from coin_games_gui.ui.words import percent, tr

_FADING = 0.3


def _standing(kit: DuelKit, context: PlayContext) -> StandingTell | None:
    kept = kept_watch(kit.duel, context)
    if (tell := kept.watch.tell) is None:
        return None
    fading = kept.watch.progress >= _FADING
    card = Invitation(
        ORACLE.face(Mood.RATTLED if fading else Mood.SMUG),
        tr("Your tell is fading") if fading else tr("Your tell"),
        habit_words(tell.habit, kit.names()),
        tr("{share} of the way to gone", share=percent(kept.watch.progress))
        if fading
        else count_words(tell.times, tell.cases),
        tr("Break it"),
        Destination(Place.TELL, kit.duel.key),
    )
    return StandingTell(kept.since, card)


def tell_news(duel: Duel, context: PlayContext) -> TellNews:
    """Also brings the stored watch up to date."""
    kept = catch_up(duel, context)
    if kept.has_news:
        return TellNews.FOUND if kept.watch.tell else TellNews.RETIRED
    if kept.watch.tell:
        return TellNews.FADING if kept.watch.progress >= _FADING else TellNews.STANDING
    return TellNews.WATCHING


def _page(kit: DuelKit, context: Context) -> Screen | None:
    from coin_games_gui.games.duel.tell.page import tell_page

    return tell_page(kit, context)


def watcher_of(kit: DuelKit) -> Watcher:
    return Watcher(
        partial(_standing, kit), partial(_page, kit), lambda context: kept_watch(kit.duel, context).watch.broken
    )
