"""The page for choosing the second player of a two-player match."""

from collections.abc import Callable
from functools import partial
from typing import Any

from coin_games_gui.match.avatar import draw_avatar
from coin_games_gui.match.player_names import player_name
from coin_games_gui.play.game import FRIEND, GameModel
from coin_games_gui.rules.score import Score
from coin_games_gui.storage.records import Record
from coin_games_gui.ui.controls.basic import Button
from coin_games_gui.ui.controls.list_row import ListRow, RowWords
from coin_games_gui.ui.layouts import STRETCH, column, holder, row, scrolling
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.words import tr


def record_line(record: Record | None) -> str:
    if record is None:
        return tr("Not played yet")
    if not record.won + record.lost:
        return tr("No match finished yet")
    return tr("Won {won}, lost {lost}", won=record.won, lost=record.lost)


def waiting_line(points: Score | None) -> str:
    return tr("Carry on from {wins}–{losses}", wins=points.wins, losses=points.losses) if points else ""


class FriendPage(Page):
    """`pick` gets the id of the second player, or None for the guest."""

    def __init__(self, model: GameModel[Any], pick: Callable[[str | None], object], add: Callable[[], object]) -> None:
        super().__init__(tr("Who is playing with you?"))
        store, player, game = model.context.store, model.context.player, model.offer.key
        records = store.read(lambda history: history.head_to_head(player, game)) or {}
        waiting = store.read(lambda history: history.unfinished(player, game)) or {}
        self.rows: dict[str | None, ListRow] = {}
        for friend in (None, *(each for each in store.roster.all() if each.id != player)):
            key = friend.id if friend else None
            name = tr("The player without a name") if friend and not friend.name else player_name(friend)
            words = RowWords(name, record_line(records.get(key)), waiting_line(waiting.get((FRIEND, key))))
            face = partial(draw_avatar, name=friend.name if friend else "", seat=1)
            self.rows[key] = ListRow(words, face, partial(pick, key))
        friends = scrolling(holder(column(STRETCH, *self.rows.values(), STRETCH)))
        middle = row(STRETCH, friends, STRETCH)
        middle.setStretch(1, 4)
        self.fill(middle, beside_title=(Button(tr("Add a player…"), add),))
        self.setFocusProxy(self.rows.get(model.seats.second.id if model.seats.second else None, self.rows[None]))
