"""Where best replies lead: round a loop, or to a pattern that nothing beats."""

from collections.abc import Iterator

from coin_games_gui.games.penney.sandbox.loop_picture import LoopPicture
from coin_games_gui.games.penney.sandbox.model import Question, SandboxModel
from coin_games_gui.games.penney.sandbox.view import View, pairing_rows
from coin_games_gui.rules.penney.strategy import Chain, follow_best_replies
from coin_games_gui.storage.spreadsheet import Cell
from coin_games_gui.ui.words import coin_letters, tr


class LoopView(View):
    def __init__(self, model: SandboxModel) -> None:
        picture = LoopPicture()
        super().__init__(model, tr("The loop"), picture)
        self.picture = picture
        self.fill()

    @property
    def question(self) -> Question:
        return frozenset(("loop", self.model.pair[1]))

    def _chain(self) -> Chain:
        start = self.model.pair[1]
        return Chain([start], is_loop=False) if self.hidden else follow_best_replies(self.model.odds, start)

    def refresh(self) -> None:
        chain, seats = self._chain(), {pattern: seat for seat, pattern in enumerate(self.model.pair)}
        self.picture.show_chain(chain, self.model.odds, seats, open_ended=self.hidden)
        facts = {"start": coin_letters(self.model.pair[1]), "last": coin_letters(chain.sequences[-1])}
        if self.hidden:
            words = tr("Beat {start}, then beat that, and so on. Where do you end up?", **facts)
        elif chain.is_loop:
            words = tr("Beat {start}, then beat that, and you end up in a loop. Arrows point at the loser.", **facts)
        else:
            words = tr("There is no loop here: nothing beats {last}. Arrows point at the loser.", **facts)
        self.caption.setText(words)

    def numbers(self) -> Iterator[list[Cell]]:
        odds = self.model.odds
        return pairing_rows([(winner, loser, odds.chance(winner, loser)) for loser, winner in self._chain().links])
