"""The card that says what to try beyond the Path: breaking a tell, or facing the Oracle."""

from collections.abc import Sequence

from coin_games_gui.match.invitation import Invitation
from coin_games_gui.play.context import PlayContext
from coin_games_gui.slides.taught_game import TaughtGame
from coin_games_gui.ui.words import tr


def open_challenge(games: Sequence[TaughtGame], context: PlayContext) -> Invitation:
    return next(spec.challenge(context) for spec in games if spec.challenge)


def tells_broken(games: Sequence[TaughtGame], context: PlayContext) -> int:
    return sum(spec.watcher.broken(context) for spec in games if spec.watcher)


def tell_or_challenge(games: Sequence[TaughtGame], context: PlayContext) -> Invitation:
    """The card for the oldest tell that the player has yet to break or, with none, the challenge."""
    tells = [(tell, spec) for spec in games if spec.watcher and (tell := spec.watcher.standing(context))]
    if not tells:
        card, broken = open_challenge(games, context), tells_broken(games, context)
        return card._replace(kicker=tr("{n} tells broken", "", broken)) if broken else card
    tell, spec = min(tells, key=lambda each: each[0].since)
    return tell.card._replace(kicker=f"{tell.card.kicker} · {spec.title()}")
