"""The review of a duel's match."""

from PySide6.QtWidgets import QWidget

from coin_games_gui.games.duel.kit import DuelKit
from coin_games_gui.play.game import FRIEND
from coin_games_gui.storage.records import MatchRow
from coin_games_gui.ui.controls import Button
from coin_games_gui.ui.habits_window import show_habits
from coin_games_gui.ui.layouts import STRETCH, holder, row
from coin_games_gui.ui.spec import Context, GameSpec
from coin_games_gui.ui.words import tr


def build_review(kit: DuelKit, spec: GameSpec, match: MatchRow, context: Context) -> QWidget | None:
    def show() -> None:
        stored = context.sitting.store.read(lambda history: history.rounds(history.games_of(match.id)[0].id, 1000))
        show_habits(habits, kit.duel, [kit.duel.judge(each.move, each.reply) for each in stored or ()])

    habits = Button(tr("What gave you away"), show)
    return None if match.opponent == FRIEND else holder(row(STRETCH, habits, STRETCH))
