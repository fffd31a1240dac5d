"""What the mind reader has learned."""

from coin_games_gui.games.duel.reasoning import Reasoning
from coin_games_gui.games.mind_reader.model import MindReaderModel
from coin_games_gui.opponents.classic import Counts
from coin_games_gui.play.rows import Column, RowsModel
from coin_games_gui.ui.controls import Text
from coin_games_gui.ui.game_tab import SidePanel
from coin_games_gui.ui.layouts import STRETCH, column, holder
from coin_games_gui.ui.table import Table
from coin_games_gui.ui.theme import SPACE_M, SPACE_S


class MindReaderPanel(SidePanel):
    def __init__(self, model: MindReaderModel) -> None:
        super().__init__()
        self._model = model
        self.reasoning = Reasoning(model)
        self.rows: RowsModel[tuple[str, Counts]] = RowsModel(
            [
                Column("After", lambda row: row[0] + (" •" if row[0] == model.last_pattern else "")),
                Column("Heads", lambda row: str(row[1].heads)),
                Column("Tails", lambda row: str(row[1].tails)),
            ]
        )
        self.table = Table("What you chose after each pattern", self.rows, even_columns=True)
        note = (
            "• is the row behind its last guess, now with your latest choice added. Reading this table "
            "lets you beat the computer: find your last four choices and pick the smaller count."
        )
        self.memory = holder(column(Text("Its memory", "heading"), self.table, Text(note, "note")))
        layout = column(self.reasoning, self.memory, STRETCH, margin=SPACE_S, spacing=SPACE_M)
        layout.setStretch(1, 1000)
        self.setLayout(layout)

    def refresh(self) -> None:
        self.reasoning.refresh()
        table, behind_guess = self._model.table, self._model.last_pattern
        self.memory.setVisible(table is not None)
        if self._model.thinking.running:
            return
        self.rows.set_rows(sorted((table or {}).items()))
        if table and behind_guess:
            self.table.selectRow(sorted(table).index(behind_guess))
