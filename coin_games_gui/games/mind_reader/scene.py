"""Mind Reader's scene: caught or escaped."""

from coin_games_gui.games.duel.model import DuelPosition
from coin_games_gui.games.duel.scene import DuelScene
from coin_games_gui.rules.drama import STREAK, streak
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.words import percent, tr

# With fewer rounds than this, the share that it guessed is mostly luck.
_FEWEST_FOR_A_SHARE = 10


class MindReaderScene(DuelScene):
    def words(self, position: DuelPosition) -> tuple[str, str]:
        if not position.rounds:
            return tr("Its guess is sealed. Heads or tails?"), tr("If it has guessed right, it scores. If not, you do.")
        caught, in_a_row = position.rounds[-1].outcome is Outcome.LOSS, streak(position.outcomes)
        if caught:
            headline = tr("Caught. {count} in a row.", count=in_a_row) if in_a_row >= STREAK else tr("Caught.")
        else:
            headline = tr("Escaped. {count} in a row!", count=in_a_row) if in_a_row >= STREAK else tr("Escaped!")
        if position.outcomes.count(position.outcomes[-1]) == 1:
            return headline, tr("It guessed right, so it scores.") if caught else tr("It guessed wrong, so you score.")
        points = position.match.points
        if points.played < _FEWEST_FOR_A_SHARE:
            return headline, ""
        return headline, tr("It has guessed {share} of your choices.", share=percent(points.losses / points.played))

    def lane_labels(self) -> tuple[str, str]:
        return tr("Escaped"), tr("Caught")

    def card_title(self) -> str:
        return tr("Its guess")

    def deck_label(self) -> str:
        return tr("Next guess")
