"""Mind Reader: the computer guesses your choice; first to 25."""

from coin_games_gui.games.duel.model import DuelModel
from coin_games_gui.opponents.classic import PATTERN_LENGTH, Classic, Counts
from coin_games_gui.rules.duel import MIND_READER


class MindReaderModel(DuelModel):
    """`points` counts this match's rounds and `score` counts matches."""

    key = MIND_READER.key
    duel = MIND_READER

    @property
    def table(self) -> dict[str, Counts] | None:
        """The Classic opponent's memory, or None against any other."""
        return self.opponent.table if isinstance(self.opponent, Classic) else None

    @property
    def last_pattern(self) -> str | None:
        """The row of the table behind the last guess."""
        before = "".join(played.move for played in self.rounds)[:-1]
        return before[-PATTERN_LENGTH:] if len(before) >= PATTERN_LENGTH else None

    def choose(self, side: str) -> bool:
        if self.result is not None or side not in self.duel.names:
            return False
        self._play_computer(side)
        return True

    def _keep_score(self) -> None:
        if self.result is not None:
            self.score = self.score.after(self.result)
