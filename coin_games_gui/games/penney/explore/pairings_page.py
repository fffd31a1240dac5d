"""The heat map, or for long sequences a ranked list of replies."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from coin_games_gui.games.penney.commentary import chance_in_words
from coin_games_gui.games.penney.explore.explorer import Explorer
from coin_games_gui.games.penney.explore.heat_map import HeatMap
from coin_games_gui.games.penney.explore.page import ExplorePage
from coin_games_gui.play.rows import Column, RowsModel
from coin_games_gui.rules.penney import all_sequences
from coin_games_gui.rules.penney_odds import Odds
from coin_games_gui.storage.spreadsheet import Cell, fraction_cells, fraction_header
from coin_games_gui.ui.controls import Text
from coin_games_gui.ui.saving import SaveBar
from coin_games_gui.ui.table import Table

LONGEST_MAPPED = 6


class PairingsPage(ExplorePage):
    def __init__(self, explorer: Explorer, set_up: Callable[[], object]) -> None:
        super().__init__(explorer)
        self._set_up = set_up
        self._ranked_for: tuple[Odds, str] | None = None
        self.note = Text(role="note")
        self.heat_map = HeatMap(explorer)
        self.replies: RowsModel[tuple[int, str, Fraction]] = RowsModel(
            [
                Column("Rank", lambda row: f"{row[0]:,}"),
                Column("Reply", lambda row: row[1]),
                Column("Its chance", lambda row: chance_in_words(row[2])),
            ]
        )
        self.table = Table("Replies, best first", self.replies)
        self.saving = SaveBar("pairings", self._numbers, self.heat_map)
        self.fill(self.note, self.heat_map, self.table, self.saving)
        self.heat_map.chosen.connect(set_up)
        self.table.clicked.connect(lambda index: self._choose(index.row()))
        self.table.activated.connect(lambda index: self._choose(index.row()))

    def refresh(self) -> None:
        odds, rival = self.explorer.odds, self.explorer.pair[1]
        mapped = odds.length <= LONGEST_MAPPED
        self.heat_map.setVisible(mapped)
        self.saving.png.setVisible(mapped)
        self.table.setVisible(not mapped)
        if mapped:
            self.note.setText(
                "Blue, with a bold number or a dot: the row has the edge. Choose a cell to set up that game."
            )
            self.heat_map.refresh()
        elif self._ranked_for != (odds, rival):
            self._ranked_for = (odds, rival)
            self.note.setText(
                f"Too many pairings for a map, so here is every reply to {rival}. Choose one to set up that game."
            )
            ranked = sorted(odds.replies(rival).items(), key=lambda reply: -reply[1])
            self.replies.set_rows([(rank, reply, chance) for rank, (reply, chance) in enumerate(ranked, 1)])

    def _choose(self, row: int) -> None:
        self.explorer.select(self.replies.rows[row][1], self.explorer.pair[1])
        self._set_up()

    def _numbers(self) -> Iterator[list[Cell]]:
        odds, rival = self.explorer.odds, self.explorer.pair[1]
        yield ["sequence", "against", *fraction_header("chance")]
        for opening in all_sequences(odds.length) if odds.length <= LONGEST_MAPPED else [rival]:
            for reply, chance in sorted(odds.replies(opening).items(), key=lambda each: -each[1]):
                yield [reply, opening, *fraction_cells(chance)]
