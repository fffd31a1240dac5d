"""The small machines of this chapter, and the orders that the player is given against them."""

from collections.abc import Sequence
from random import Random

from coin_games_gui.opponents.machines.machine import Machine, Observation, evidence_in
from coin_games_gui.opponents.machines.rule import MachineRule, Piece, Question, Source
from coin_games_gui.opponents.machines.toolbox import Toolbox
from coin_games_gui.rules.duel import Round
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.words import tr

FROM_YOURS, FROM_ITS, FIXED = (
    tuple(Piece(source, step) for step in range(3)) for source in (Source.YOURS, Source.ITS, Source.NOTHING)
)
HABITS = FROM_YOURS + FROM_ITS
_HONEST, _LYING = (Toolbox((Question.WHO_WON,), HABITS, lies=lies) for lies in (False, True))


def machine_of(actions: Sequence[Piece], rng: Random, lies: bool = False) -> Machine:
    """`actions` are for after you win, after it wins, and after a tie."""
    return Machine(_LYING if lies else _HONEST, MachineRule(Question.WHO_WON, tuple(actions)), str(rng.random()))


def evidence(rounds: Sequence[Round]) -> list[Observation]:
    return evidence_in(rounds, _HONEST)


def misfits(habit: Piece, rounds: Sequence[Round]) -> list[int]:
    """The places of the rounds that break the habit."""
    return [each.place for each in evidence(rounds) if habit.throw(each.case) != each.throw]


def heap_of(seen: Observation) -> int:
    return Question.WHO_WON.answer(seen.case)


def every_outcome(rng: Random) -> list[Outcome]:
    return rng.sample(list(Outcome), len(Outcome))


def order_tag(order: Outcome) -> str:
    return {
        Outcome.WIN: tr("Win", "an order"),
        Outcome.LOSS: tr("Lose", "an order"),
        Outcome.TIE: tr("Tie", "an order"),
    }[order]


def order_sentence(order: Outcome) -> str:
    return {
        Outcome.WIN: tr("Now win this round."),
        Outcome.LOSS: tr("Now lose this round on purpose."),
        Outcome.TIE: tr("Now make this round a tie."),
    }[order]
