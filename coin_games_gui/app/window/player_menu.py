"""What can be done from the header's player picker."""

import sys
from collections.abc import Callable

from PySide6.QtGui import QAction

from coin_games_gui.app.window.tabbed_window import TabbedWindow
from coin_games_gui.match.name_page import NamePage
from coin_games_gui.match.opponent_page import ask_first_players_name
from coin_games_gui.match.player_names import player_name
from coin_games_gui.players.picker import PlayerPicker
from coin_games_gui.players.removing import ask_to_delete_player, ask_to_forget, deletion_text, forgetting_text
from coin_games_gui.storage.notices import Deletion
from coin_games_gui.storage.records import FIRST_PLAYER, Player
from coin_games_gui.ui.controls.basic import announce
from coin_games_gui.ui.words import tr


class PlayerMenu:
    def __init__(self, window: TabbedWindow) -> None:
        self._window, self._store = window, window.context.store
        self.your_page = self._command(tr("Your page"), window.show_your_page)
        # Ctrl+H hides the app on macOS, where browsers use Ctrl+Y for their history.
        self.your_page.setShortcut("Ctrl+Y" if sys.platform == "darwin" else "Ctrl+H")
        self.your_page.setAutoRepeat(False)
        window.addAction(self.your_page)
        commands = [
            self.your_page,
            self._command(tr("Add a player…"), self._add),
            self._command(tr("Change your name…"), self._rename),
            self._command(tr("Forget me…"), lambda: ask_to_forget(window, self._forget)),
            self._command(tr("Delete this player…"), self._ask_to_delete),
        ]
        self.picker = PlayerPicker(
            self._store, self._switch, commands, lambda: window.tab.top.leave(), window.tabs.room_for_picker
        )
        window.player_changed.connect(self._show_player)

    def last_player(self) -> str:
        """The player to start as. If the history is unreadable, trust the settings rather than pick someone else."""
        context = self._window.context
        seeded = context.randomness.seed is not None
        wanted = context.player if seeded else context.settings.text("player") or FIRST_PLAYER
        players = [each.id for each in self._store.roster.all()]
        return wanted if wanted in players or not self._store.roster.ever_read else players[0]

    def _command(self, text: str, action: Callable[[], object]) -> QAction:
        item = QAction(text, self._window)
        item.triggered.connect(lambda: action())
        return item

    def _show_player(self) -> None:
        self.picker.show_player(self._window.context.player)

    def _switch(self, player: str, then: Callable[[], object] = lambda: None) -> None:
        def switched() -> None:
            announce(self._window, self.picker.accessibleName())
            then()

        self._window.switch_player(player, switched)

    def _add(self) -> None:
        self._window.tab.push(NamePage(self._store, None, self._switch_to_new_player))

    def _switch_to_new_player(self, added: Player) -> None:
        self._switch(added.id, lambda: ask_first_players_name(self._window.tab, self._store))

    def _rename(self) -> None:
        self._window.tab.push(NamePage(self._store, self.picker.player, lambda _: None))

    def _forget(self) -> None:
        outcome = self._store.remover.forget(self.picker.player.id)
        if outcome is Deletion.DONE:
            announce(self.picker, forgetting_text(outcome))
        else:
            self._window.notify(forgetting_text(outcome))

    def _ask_to_delete(self) -> None:
        ask_to_delete_player(self._window, player_name(self.picker.player), self.delete_player)

    def delete_player(self) -> None:
        player = self.picker.player.id
        self._window.close_personal_tabs()
        if (outcome := self._store.remover.delete_player(player)) is Deletion.DONE:
            player = self._store.roster.all()[0].id
        else:
            self._window.notify(deletion_text(outcome))
        self._window.set_player(player)
