"""The simple opponents of this chapter. A habit derives a throw from one of the two throws of the round before."""

from collections.abc import Sequence
from random import Random

from coin_games_gui.machines.engine.machine import Machine, Observation, evidence_in
from coin_games_gui.machines.engine.rule import THROWS, MachineRule, Piece, Question, Source
from coin_games_gui.machines.engine.toolbox import Toolbox
from coin_games_gui.rules.duel import RPS, Round
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.words import tr

FROM_YOURS, FROM_ITS, FIXED = (
    tuple(Piece(source, step) for step in range(3)) for source in (Source.YOURS, Source.ITS, Source.NOTHING)
)
HABITS = FROM_YOURS + FROM_ITS
_HONEST = Toolbox((Question.WHO_WON,), HABITS)


def machine_of(actions: Sequence[Piece], rng: Random) -> Machine:
    """`actions` are for after you win, after it wins, and after a tie."""
    return Machine(_HONEST, MachineRule(Question.WHO_WON, tuple(actions)), str(rng.random()))


def evidence(rounds: Sequence[Round]) -> list[Observation]:
    return evidence_in(rounds, _HONEST)


def misfits(habit: Piece, rounds: Sequence[Round]) -> list[int]:
    """The places of the rounds that break the habit."""
    return [each.place for each in evidence(rounds) if habit.throw(each.case) != each.throw]


def group_of(seen: Observation) -> int:
    """The group of an example, which picks its box: 0 after you won, 1 after the host won, 2 after a tie."""
    return Question.WHO_WON.answer(seen.case)


def every_outcome(rng: Random) -> list[Outcome]:
    return rng.sample(list(Outcome), len(Outcome))


def throw_for(outcome: Outcome, reply: str) -> str:
    return next(throw for throw in THROWS if RPS.judge(throw, reply).outcome is outcome)


def own_words(habit: Piece) -> str:
    return (
        tr("I copy your last throw"),
        tr("I pick what beats your last throw"),
        tr("I pick what loses to your last throw"),
        tr("I repeat my last throw"),
        tr("I pick what beats my last throw"),
        tr("I pick what loses to my last throw"),
    )[HABITS.index(habit)]
