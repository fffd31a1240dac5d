"""Your page: stars and machines, your record, how readable you are, and past matches."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget

from coin_games_gui.play.context import PlayContext
from coin_games_gui.play.job import Job
from coin_games_gui.players.chapters import MachineTally
from coin_games_gui.players.export import export_rows
from coin_games_gui.players.match_list import MatchList
from coin_games_gui.players.past_match import MatchPage, PastMatch
from coin_games_gui.players.readability import ReadabilityView
from coin_games_gui.players.record_board import RecordBoard, groups_of
from coin_games_gui.players.removing import ask_to_delete_all, ask_to_forget, deletion_text, forgetting_text
from coin_games_gui.players.standing import Standing
from coin_games_gui.players.star_board import StarBoard
from coin_games_gui.slides.taught_game import TaughtGame
from coin_games_gui.storage.trouble import HistoryError
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.basic import Button, Text, announce
from coin_games_gui.ui.controls.save_bar import SaveBar
from coin_games_gui.ui.keys import arrow_keys
from coin_games_gui.ui.layouts import column, holder, row
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.theme import SPACE_XS
from coin_games_gui.ui.words import tr

_RETRY_MS = 1000


class Section(Enum):
    STARS = auto()
    RECORD = auto()
    READABILITY = auto()
    MATCHES = auto()


class YourPage(Page):
    """It reads the history only while it is on screen, and again only when the history has changed."""

    def __init__(
        self, specs: Sequence[TaughtGame], machines: Callable[[PlayContext], MachineTally], context: Context
    ) -> None:
        super().__init__(tr("Your page"))
        self._specs, self._machines, self._context = specs, machines, context
        self._store, self._player = store, player = context.store, context.player
        self._stale = True
        self.loading = Job(self)
        by_key = {spec.key: spec for spec in specs}
        self.stars, self.record = StarBoard(specs, self.leave_for), RecordBoard()
        self.readability = ReadabilityView(specs, lambda: ask_to_forget(self, self._forget))
        self.matches = MatchList(store, by_key, player, self.open_match)
        self.saving = SaveBar(tr("Coin Games history"), partial(export_rows, store, by_key, player))
        delete_all = Button(tr("Delete all…"), lambda: ask_to_delete_all(self, partial(self._delete, None)), "quiet")
        self.status = Text(role="prize", centered=True)
        actions = row(self.saving, self.matches.newer, self.matches.older, delete_all)
        actions.setStretch(0, 1)
        self._views = {
            Section.STARS: self.stars,
            Section.RECORD: self.record,
            Section.READABILITY: self.readability,
            Section.MATCHES: holder(column(self.matches, actions)),
        }
        labels = {
            Section.STARS: tr("Stars"),
            Section.RECORD: tr("Record", "wins and losses"),
            Section.READABILITY: tr("How readable"),
            Section.MATCHES: tr("Past matches"),
        }
        self._switches = {key: Button(label, partial(self.show_section, key)) for key, label in labels.items()}
        self.matches.after = self._switches[Section.MATCHES]
        self._sections = QStackedWidget()
        for key, view in self._views.items():
            self._sections.addWidget(view)
            self._switches[key].setCheckable(True)
        self.fill(self.status, self._sections, beside_title=(row(*self._switches.values(), spacing=SPACE_XS),))
        for widget in (self.status, *self._switches.values()):
            widget.hide()
        self.section = Section.STARS
        self.show_section(self.section)
        self.keys = arrow_keys(self._focus_on_tiles)
        for signal in (store.tabs.written, store.file.replaced, store.roster.changed, store.progress.changed):
            signal.connect(self._note_change)

    def show_section(self, section: Section) -> None:
        self.section = section
        self._sections.setCurrentWidget(self._views[section])
        for key, switch in self._switches.items():
            switch.setChecked(key is section)
        self.status.hide()
        if section is not Section.MATCHES and self.isVisible():
            announce(self._views[section], self._views[section].accessibleName())

    def _focus_on_tiles(self, step: int) -> None:
        """Either arrow key puts the focus on the first tile. From there Qt itself moves it."""
        if self.hasFocus() and self.stars.isVisible() and self.stars.spots:
            self.stars.spots[0].setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self.loading.start(self._load())

    def hideEvent(self, event: QHideEvent) -> None:
        self.loading.cancel()

    def show_new_day(self) -> None:
        self._note_change()

    def _note_change(self) -> None:
        self._stale = True
        if self.isVisible():
            self.loading.start(self._load())

    def _load(self) -> Iterator[int | None]:
        while True:
            try:
                yield from self._read_and_show()
                break
            except HistoryError:
                self._say(_unreadable_text())
                yield _RETRY_MS
        self._stale = False
        if self.status.text() == _unreadable_text():
            self.status.show_if_any("")

    def _read_and_show(self) -> Iterator[None]:
        # Asking for a tell works it out afresh after a deletion, so that none outlasts the matches that showed it.
        for watcher in filter(None, (spec.watcher for spec in self._specs)):
            watcher.standing(self._context)
        standing = Standing()
        yield from standing.gather_records(self._store, self._specs, self._player)
        self.stars.show_earnings(self._context, self._machines(self._context))
        self.record.show_groups(groups_of(standing, self._specs, self._store.roster.all()))
        played = bool(standing.records or standing.friends)
        for switch in self._switches.values():
            switch.setVisible(played)
        if not played:
            self._sections.setCurrentWidget(self._views[Section.STARS])
        yield
        self.matches.reload()
        yield
        yield from standing.gather_stretches(self._store, self._specs, self._player)
        self.readability.show_stretches(standing.stretches)

    def open_match(self, match: PastMatch) -> MatchPage:
        page = MatchPage(match, self._context, partial(self._delete, match.row.id))
        self.open_page(page, lambda yours: yours.open_match(yours.matches.describe(match.row)).take_place_of(page))
        return page

    def _delete(self, match_id: str | None) -> None:
        self._say(deletion_text(self._store.remover.delete(match_id, self._player)))
        self.setFocus()

    def _forget(self) -> None:
        self._say(forgetting_text(self._store.remover.forget(self._player)))

    def _say(self, text: str) -> None:
        if text != self.status.text() or self.status.isHidden():
            announce(self.status, text)
        self.status.show_if_any(text)


def _unreadable_text() -> str:
    return tr("The history cannot be read just now.")
