"""Penney's game: two patterns race to come up in the tosses of one coin."""

from collections.abc import Iterator, Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from coin_games_gui.games.penney import cast
from coin_games_gui.games.penney.lesson.steps import LESSON
from coin_games_gui.games.penney.model import COMPUTER, HUSTLER, OFFER, PenneyModel
from coin_games_gui.games.penney.stops import STOPS
from coin_games_gui.match.spec import GameSpec, PastRound, Rule
from coin_games_gui.match.stage import Stage
from coin_games_gui.play.game import FRIEND
from coin_games_gui.rules.coin import HEADS, TAILS
from coin_games_gui.slides.taught_game import Giveaway, Sandbox, TaughtGame
from coin_games_gui.storage.records import GameRow, MatchRow, RoundRow
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.drawing.characters import FRIEND_CHARACTER, Cast
from coin_games_gui.ui.pages import Screen
from coin_games_gui.ui.words import coin_letters, tr


def _rules() -> list[Rule]:
    return [
        Rule(["heads", "heads", "tails"], tr("Each of you picks a pattern of heads and tails.")),
        Rule(["tails", "heads", "tails", "heads"], tr("One coin is tossed, again and again, for both of you.")),
        Rule(["heads", "heads", "tails", "star"], tr("Whoever’s pattern comes up first takes the game.")),
    ]


def _keys() -> str:
    return tr(
        "Keys: {heads} and {tails} build your pattern, Backspace takes a coin back, and Enter tosses.",
        heads=coin_letters(HEADS),
        tails=coin_letters(TAILS),
    )


def _build_stage(model: PenneyModel, characters: Cast, context: Context) -> Stage[Any]:
    from coin_games_gui.games.penney.stage import PenneyStage

    return PenneyStage(model, characters, context)


def _build_sandbox(context: Context) -> Screen:
    from coin_games_gui.games.penney.sandbox.page import SandboxPage

    return SandboxPage(SPEC.cast, context)


def _build_review(spec: GameSpec, match: MatchRow, context: Context) -> QWidget | None:
    from coin_games_gui.games.penney.review import build_review

    return build_review(spec, match, context)


def _read_rounds(game: GameRow, rounds: Sequence[RoundRow]) -> Iterator[PastRound]:
    for each in rounds:
        for offset, side in enumerate(each.move):
            yield PastRound(each.number + offset, side, "", None, each.played_at)


SPEC: TaughtGame = TaughtGame(
    OFFER,
    title=lambda: tr("Penney’s game"),
    cast={COMPUTER: cast.PENNY, HUSTLER: cast.HUSTLER, FRIEND: FRIEND_CHARACTER},
    rules=_rules,
    keys=_keys,
    build_model=PenneyModel,
    build_stage=_build_stage,
    read_rounds=_read_rounds,
    build_review=_build_review,
    lesson=LESSON,
    stops=STOPS,
    giveaway=Giveaway(
        ["heads", "heads", "tails"],
        ["tails", "heads", "heads"],
        lambda: tr("The Hustler has picked {pattern} first: which pattern beats it?", pattern=coin_letters("HHT")),
        lambda: {coin_letters(reply): str(key) for key, reply in enumerate(("TTH", "HTT", "THH"), 1)},
        2,
        lambda: tr("Take the opposite of his second coin, and put it in front of his first two."),
    ),
    sandbox=Sandbox(
        lambda: tr("Sandbox"),
        lambda: tr("Race any two patterns, and see why one wins."),
        _build_sandbox,
    ),
)
