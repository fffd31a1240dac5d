"""The page for choosing an opponent: a card for each, with the player's record against it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from coin_games_gui.match.friend_page import FriendPage, record_line, waiting_line
from coin_games_gui.match.name_page import NamePage
from coin_games_gui.match.spec import GameSpec
from coin_games_gui.play.game import FRIEND, GameModel
from coin_games_gui.saving.store import Store
from coin_games_gui.storage.history import History
from coin_games_gui.storage.records import FIRST_PLAYER, Player, Record
from coin_games_gui.ui.controls.basic import Button
from coin_games_gui.ui.controls.buttons import CardButton
from coin_games_gui.ui.drawing.characters import Character, Mood, draw_character
from coin_games_gui.ui.drawing.painting import draw_paragraph, draw_text
from coin_games_gui.ui.layouts import row
from coin_games_gui.ui.pages import Page, PageStack
from coin_games_gui.ui.theme import SPACE_M, colors
from coin_games_gui.ui.words import tr

_CARD = QRectF(-125, -175, 250, 350)


class OpponentCard(CardButton):
    def __init__(self, character: Character, record: str, status: str, action: Callable[[], object]) -> None:
        super().__init__(character.name(), _CARD, action)
        self.character, self.record, self.status = character, record, status
        self.summary = character.summary()
        self.setAccessibleDescription(" ".join(filter(None, (self.summary, record, status))))

    def draw_card(self, painter: QPainter, lit: bool) -> None:
        palette = colors()
        draw_character(painter, QRectF(-82, -162, 164, 164), self.character, Mood.SMUG if lit else Mood.WAITING)
        draw_text(painter, QRectF(-110, 6, 220, 34), self.character.name(), 25, palette.text, bold=True)
        draw_paragraph(painter, QRectF(-108, 42, 216, 64), self.summary, 15, palette.muted)
        draw_text(painter, QRectF(-110, 112, 220, 24), self.record, 16, palette.text, bold=True)
        draw_text(painter, QRectF(-110, 137, 220, 22), self.status, 14, palette.you, bold=True)


def ask_first_players_name(stack: PageStack, store: Store) -> None:
    """When a second player is added, ask the unnamed first one for a name, since "You" has become ambiguous."""
    players = store.roster.all() if store.roster.ever_read else []
    if len(players) == 2 and (first := next((p for p in players if p.id == FIRST_PLAYER and not p.name), None)):
        page, question = NamePage(store, first, lambda _: None), tr("And what is the first player’s name?")
        page.title.setText(question)
        page.setAccessibleName(question)
        stack.push(page)


class OpponentPage(Page):
    def __init__(self, spec: GameSpec, model: GameModel[Any]) -> None:
        super().__init__(tr("Who will you play?"))
        self._model = model
        store, player = model.context.store, model.context.player
        waiting = store.read(lambda history: history.unfinished(player, spec.key)) or {}
        alone = len(store.roster.all()) == 1
        self.cards: dict[str, OpponentCard] = {}
        for key, character in spec.cast.items():
            record = store.read(partial(History.won_and_lost, player=player, game=spec.key, opponent=key))
            status = waiting_line(waiting.get((key, None)))
            action: Callable[[], object] = partial(self._pick, key)
            if key == FRIEND:
                rivals = (store.read(lambda history: history.head_to_head(player, spec.key)) or {}).values()
                record = Record(sum(each.won for each in rivals), sum(each.lost for each in rivals)) if rivals else None
                status, action = (status, action) if alone else ("", self._choose_friend)
            self.cards[key] = OpponentCard(character, record_line(record), status, action)
        name_friend = (
            (Button(tr("Add a friend’s name…"), self._add_friend, "quiet"),) if FRIEND in spec.cast and alone else ()
        )
        cards = list(self.cards.values())
        if spec.other_opponent:
            other, status_of, destination = spec.other_opponent
            go = partial(self.leave_for, destination)
            cards.insert(-1, OpponentCard(other, "", status_of(model.context), go))
        self.fill(row(*cards, spacing=SPACE_M), beside_title=name_friend)
        self.setFocusProxy(self.cards[model.opponent_key])
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def _choose_friend(self) -> None:
        self.open_page(FriendPage(self._model, partial(self._pick, FRIEND), self._add_friend))

    def _add_friend(self) -> None:
        self.open_page(NamePage(self._model.context.store, None, self._seat_new_friend, seat=1))

    def _seat_new_friend(self, added: Player) -> None:
        stack = self.stack
        self._pick(FRIEND, added.id)
        ask_first_players_name(stack, self._model.context.store)

    def _pick(self, key: str, second_player: str | None = None) -> None:
        self.stack.pop_all()
        if not self._model.set_opponent(key, second_player):
            self._model.play_again()
