"""Pip's habit depends on who won the last round, and the player must win, lose or tie on command.

A player who only ever won would see just one of the three habits.
"""

from itertools import permutations

from coin_games_gui.games.duel.pip import PIP
from coin_games_gui.games.rps.stops.habits import FROM_ITS, machine_of
from coin_games_gui.games.rps.stops.orders import Orders, opening
from coin_games_gui.rules.score import Outcome
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Slide
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.words import tr

# The examples that each box holds at the start, problem by problem.
_EXAMPLES = (1, 2, 1, 1)


def steer(notes: Notes) -> Slide:
    rng, thrown, number = notes.chance("pip"), notes.get("throws", ""), notes.number
    rule = notes.dealt("rules").sample(list(permutations(FROM_ITS)), len(_EXAMPLES))[number]
    first = notes.dealt("orders").sample(list(permutations(Outcome)), len(_EXAMPLES))[number]
    machine, orders = machine_of(rule, rng), [*first, *rng.sample(list(Outcome), 2)]
    shown = opening(machine, _EXAMPLES[number], rng)
    rounds = machine.play(shown + thrown)
    drill = Orders(PIP, rounds, len(shown), orders, [rule], told=not number, guided=number < len(_EXAMPLES) - 1)
    lead = (
        tr("We have played four rounds, and the blue box says what I do next."),
        tr("A new rule, in pictures: each arrow goes from my throw to my next one."),
        tr("Another new rule, with just one example in each box."),
        tr("No blue box this time, so check who won the last round."),
    )[number]
    praise = tr("A win, a loss, a tie, whatever you like. You steer me like a bike!")
    return drill.slide(notes, tr("Just as ordered.") if thrown else lead, praise, drill.hearts(len(rounds)) > 0)


STOP = Stop(
    "sore-loser",
    lambda: tr("The sore loser"),
    lambda: tr("Now my habit depends on who won the last round. Can you win, lose or tie on command?"),
    lambda: tr("Sort the rounds by who won the one before, and a muddle becomes three simple habits."),
    PIP,
    [steer] * len(_EXAMPLES),
    (2, 3, 4),
    lambda count: tr("Keep a heart in {count} of 4 matches", count=count),
)
