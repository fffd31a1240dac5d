"""A match on the game's own stage, against a reader whose guess follows from the play so far."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from coin_games_gui.games.duel.model import DuelModel
from coin_games_gui.games.mind_reader.stops.reader import Choosing
from coin_games_gui.opponents.base import Opponent, Plan
from coin_games_gui.opponents.reason import Kind, Reason
from coin_games_gui.play.game import Offer
from coin_games_gui.rules.duel import MIND_READER, Round
from coin_games_gui.slides.table import LessonTable


def choosing_in(rounds: Sequence[Round]) -> Choosing:
    return Choosing("".join(each.move for each in rounds), "".join(each.reply for each in rounds))


def reader_table(
    guess_after: Callable[[Choosing], str], goal: int | None, rng: Random, moves: str
) -> LessonTable[DuelModel]:
    """The match once `moves` have been played. Where `guess_after` gives nothing, the reader tosses a coin."""

    class Reader(Opponent):
        rounds: tuple[Round, ...] = ()

        def _decide(self) -> Plan:
            guess, reason = guess_after(choosing_in(self.rounds)), Reason(Kind.NOTHING_CLEAR)
            return self._expect(guess, reason) if guess else self._guess(reason)

        def _learn(self, seen: Round, own: str) -> None:
            self.rounds += (seen,)

        def _start_match(self) -> None:
            self.rounds = ()

    offer = Offer(MIND_READER.key, ("reader",), (goal,), goal)
    build_model = partial(DuelModel, MIND_READER, {"reader": Reader}, offer)
    return LessonTable(rng, build_model, lambda model: [model.choose(move) for move in moves])
