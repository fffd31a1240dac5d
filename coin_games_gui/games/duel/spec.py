"""Makes a whole game out of a duel's kit."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from coin_games_gui.games.duel.kit import DuelKit
from coin_games_gui.games.duel.model import DuelModel
from coin_games_gui.games.duel.scene import DuelScene
from coin_games_gui.games.duel.tell.watcher import watcher_of
from coin_games_gui.match.spec import GameSpec, PastRound, Rule
from coin_games_gui.match.stage import Stage
from coin_games_gui.play.game import Offer
from coin_games_gui.rules.duel import Duel
from coin_games_gui.slides.taught_game import TaughtGame
from coin_games_gui.storage.records import GameRow, MatchRow, RoundRow
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.drawing.characters import Cast


def _read_rounds(duel: Duel, game: GameRow, rounds: Sequence[RoundRow]) -> Iterator[PastRound]:
    for each in rounds:
        known = {each.move, each.reply} <= set(duel.moves)
        outcome = duel.judge(each.move, each.reply).outcome if known else None
        yield PastRound(each.number, each.move, each.reply, outcome, each.played_at)


def _build_stage(kit: DuelKit, scene: type[DuelScene], model: DuelModel, cast: Cast, context: Context) -> Stage[Any]:
    from coin_games_gui.games.duel.stage import DuelStage

    return DuelStage(kit, scene, model, cast, context)


def _build_review(kit: DuelKit, spec: GameSpec, match: MatchRow, context: Context) -> QWidget | None:
    from coin_games_gui.games.duel.review import build_review

    return build_review(kit, spec, match, context)


def duel_spec(
    kit: DuelKit,
    scene: type[DuelScene],
    title: Callable[[], str],
    cast: Cast,
    goals: Sequence[int | None],
    default_goal: int | None,
    rules: Callable[[], Sequence[Rule]],
    keys: Callable[[], str],
) -> TaughtGame:
    offer = Offer(kit.duel.key, tuple(cast), goals, default_goal)
    build_model = partial(DuelModel, kit.duel, kit.computers, offer)
    return TaughtGame(
        offer,
        title,
        cast,
        rules,
        keys,
        build_model,
        partial(_build_stage, kit, scene),
        partial(_read_rounds, kit.duel),
        partial(_build_review, kit),
        kit.duel,
        watcher=watcher_of(kit),
    )
