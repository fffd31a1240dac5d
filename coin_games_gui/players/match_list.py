"""A player's past matches, newest first, a screenful or two at a time."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from coin_games_gui.match.spec import GameSpec
from coin_games_gui.players.past_match import PastMatch
from coin_games_gui.saving.store import Store
from coin_games_gui.storage.records import MatchRow
from coin_games_gui.storage.trouble import HistoryError
from coin_games_gui.ui.controls.basic import Button
from coin_games_gui.ui.controls.list_row import ListRow
from coin_games_gui.ui.focus import set_tab_order
from coin_games_gui.ui.layouts import STRETCH, column, holder, scale_spacing
from coin_games_gui.ui.words import tr

PAGE_LENGTH = 20


class MatchList(QScrollArea):
    """The buttons `newer` and `older` are made here, but the page puts them in its layout.

    The Tab key goes from the widget `after` to the rows.
    """

    def __init__(
        self, store: Store, specs: Mapping[str, GameSpec], player: str, open_match: Callable[[PastMatch], object]
    ) -> None:
        super().__init__()
        self._store, self._specs, self._player, self._open_match = store, specs, player, open_match
        self._offset = 0
        self.after: QWidget = self
        self.rows: list[ListRow] = []
        self.newer = Button(tr("‹ Newer"), partial(self._turn, -PAGE_LENGTH), "quiet")
        self.older = Button(tr("Older ›"), partial(self._turn, PAGE_LENGTH), "quiet")
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def reload(self) -> None:
        """Raises HistoryError."""
        self._show_from(self._offset)

    def describe(self, match: MatchRow) -> PastMatch:
        return PastMatch(match, self._specs.get(match.game), self._store, self._player)

    def _turn(self, step: int) -> None:
        # If it cannot be read, the page that is showing stays.
        with suppress(HistoryError):
            self._show_from(self._offset + step)
        if self.rows:
            self.rows[0].setFocus()

    def _show_from(self, offset: int) -> None:
        stored = self._store.read_or_raise(lambda history: history.matches(self._player, PAGE_LENGTH + 1, offset))
        if offset and not stored:
            self._show_from(0)
            return
        matches = list(map(self.describe, stored))
        self._offset = offset
        self.rows = [match.list_row(partial(self._open_match, match)) for match in matches[:PAGE_LENGTH]]
        if earlier := self.takeWidget():
            earlier.deleteLater()
        self.setWidget(content := holder(column(*self.rows, STRETCH, spacing=6)))
        scale_spacing(content)
        set_tab_order(self.after, *self.rows)
        self.newer.setVisible(offset > 0)
        self.older.setVisible(len(stored) > PAGE_LENGTH)
