"""The History window, and the window for one past game."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from coin_games_gui.play.game import FRIEND
from coin_games_gui.play.rows import Column, RowsModel
from coin_games_gui.play.store import Store
from coin_games_gui.players.past_games import PastGames, moment, summary
from coin_games_gui.rules.coin import SIDE_NAMES
from coin_games_gui.rules.score import Outcome
from coin_games_gui.rules.wording import count_of, out_of, seat_names
from coin_games_gui.storage.facts import Deletion
from coin_games_gui.storage.records import GameRow
from coin_games_gui.storage.trouble import HistoryError
from coin_games_gui.ui.chart import Chart, Line, Plot
from coin_games_gui.ui.controls import Button, Text, announce
from coin_games_gui.ui.dialog import Dialog
from coin_games_gui.ui.layouts import STRETCH, card, column, row
from coin_games_gui.ui.saving import SaveBar
from coin_games_gui.ui.spec import GameSpec, PastRound
from coin_games_gui.ui.table import Table
from coin_games_gui.ui.theme import SPACE_S
from coin_games_gui.ui.words import tr

_RELOAD_DELAY_MS = 300
_FEWEST_FOR_A_TREND = 6


def _unreadable_text() -> str:
    return tr("The history cannot be read just now. Try again shortly.")


def deletion_text(outcome: Deletion) -> str:
    return {
        Deletion.DONE: tr("Deleted."),
        Deletion.KEPT_IN_USE: tr("A match that is being played in another window was kept."),
        Deletion.LOCKED: tr("Nothing was deleted: another program has the history locked. Try again."),
        Deletion.UNAVAILABLE: tr("Nothing was deleted: the history cannot be changed just now."),
    }[outcome]


class Question(Dialog):
    def __init__(self, parent: QWidget, text: str, delete: Callable[[], None]) -> None:
        super().__init__(parent, "Delete", 30, 9)
        self.delete = Button("Delete", self.accept)
        self.accepted.connect(delete)
        self.close_button.setText("Keep")
        self.setAccessibleDescription(text)
        self.fill(Text(text), STRETCH, buttons=(self.delete,))
        self.close_button.setFocus()


class GameWindow(Dialog):
    def __init__(self, parent: QWidget, past: PastGames, game: GameRow, rounds: list[PastRound]) -> None:
        super().__init__(parent, "A past game", 40, 36)
        columns: list[Column[PastRound]] = [Column("Toss", lambda each: f"{each.number:,}")]
        if any(each.reply for each in rounds):
            names = seat_names(game.opponent == FRIEND)
            winners = {Outcome.WIN: names[0], Outcome.LOSS: names[1], Outcome.TIE: "Tie", None: "?"}
            columns = [
                columns[0]._replace(title="Round"),
                Column(names[0], lambda each: each.move),
                Column(names[1], lambda each: each.reply),
                Column("Point", lambda each: winners[each.outcome]),
            ]
        else:
            columns.append(Column("Landed", lambda each: SIDE_NAMES.get(each.move, each.move)))
        self.rounds = RowsModel(columns)
        self.rounds.set_rows(rounds)
        title = f"{past.titles.get(game.game, game.game)} against {past.opponent_title(game.game, game.opponent)}"
        about = Text(f"{moment(game.started_at)}. {summary(game)}.", "muted")
        self.fill(Text(title, "heading"), about, Table("Rounds", self.rounds, even_columns=True))


class HistoryWindow(Dialog):
    def __init__(self, parent: QWidget, store: Store, specs: dict[str, GameSpec]) -> None:
        super().__init__(parent, "History", 64, 42)
        self.past = past = PastGames(store, specs, self)
        self.records, self.games = Table("Your record", past.records), Table("Past games", past.games)
        self.chart, self.trend = Chart(height_ems=8, grows=True), Text(role="note")
        self.status = Text(role="muted")
        self.open_button = Button("Open", self._open, "primary")
        self.delete = Button("Delete…", lambda: self._ask_to_delete(self._selected))
        self.delete_all = Button("Delete all…", lambda: self._ask_to_delete(None))
        self.saving = SaveBar("coin-games-history", past.export)
        top = row(column(Text("Your record", "heading"), self.records), card(self.chart, self.trend, margin=SPACE_S))
        top.setStretch(0, 3)
        top.setStretch(1, 2)
        body = column(top, Text("Past games", "heading"), self.games, self.status)
        body.setStretch(0, 1)
        self.fill(body, buttons=(self.open_button, self.delete, self.delete_all), status=self.saving)
        self.games.activated.connect(self._open)
        self.records.selectionModel().selectionChanged.connect(self._show_trend)
        # Play can go on beside this window, and a click must not wait for the tables.
        self._reload_soon = QTimer(self, singleShot=True, interval=_RELOAD_DELAY_MS)
        self._reload_soon.timeout.connect(self._reload)
        store.changed.connect(self._reload_soon.start)
        store.emptied.connect(self._reload_soon.start)
        self._reload()

    @property
    def _selected(self) -> GameRow:
        return self.past.games.rows[max(0, self.games.current_row)]

    def _reload(self) -> None:
        past, record = self.past, self.records.currentIndex().row()
        selected = self._selected.id if past.games.rows else None
        past.reload()
        self.games.selectRow(next((place for place, game in enumerate(past.games.rows) if game.id == selected), 0))
        self.records.selectRow(max(0, min(record, len(past.records.rows) - 1)))
        for button in (self.open_button, self.delete, self.delete_all, self.saving.csv):
            button.setEnabled(bool(past.games.rows))
        if not past.readable:
            self.status.setText(_unreadable_text())
        elif past.games.rows:
            self.status.setText(f"{count_of(len(past.games.rows), 'game')}, kept on this computer only.")
        else:
            self.status.setText("Nothing yet. Every round is saved here as you play it.")
        if not past.records.rows:
            self._show_trend()

    def _show_trend(self) -> None:
        place = self.records.currentIndex().row()
        try:
            trend = self.past.trend(self.past.records.rows[place]) if place >= 0 else None
            readable = self.past.readable
        except HistoryError:
            trend, readable = None, False
        if trend is None or len(trend.wins) < _FEWEST_FOR_A_TREND:
            self.trend.setText(tr("Play a little more to see a trend.") if readable else _unreadable_text())
            self.chart.show_plot(Plot(), self.trend.text())
            return
        earlier, later = (out_of(sum(half), len(half)) for half in trend.halves())
        self.trend.setText(f"Won {earlier} earlier, {later} lately.")
        line = Line(f"Share won of the last {trend.window}", trend.rolling_share())
        plot = Plot(f"latest decided {trend.unit}", (0, len(trend.wins)), [line])
        self.chart.show_plot(plot, f"Chart of the trend. {self.trend.text()}")

    def _open(self) -> None:
        try:
            rounds = list(self.past.rounds(self._selected))
        except HistoryError:
            self.status.setText(_unreadable_text())
        else:
            GameWindow(self, self.past, self._selected, rounds).present()

    def _ask_to_delete(self, game: GameRow | None) -> None:
        if game is None:
            question = tr("Delete every game, and reset the scores? This cannot be undone.")
        else:
            question = tr(
                "Delete the whole match with the game of {time}? This cannot be undone.", time=moment(game.started_at)
            )
        Question(self, question, lambda: self._delete(game)).open()

    def _delete(self, game: GameRow | None) -> None:
        outcome = self.past.store.delete(game.match if game else None)
        self._reload_soon.stop()
        self._reload()
        self.status.setText(deletion_text(outcome))
        announce(self.status, self.status.text())
