"""A rule that asks who won. The player is told to win, lose and tie, since winning alone tests only one answer."""

from collections.abc import Sequence
from random import Random

from coin_games_gui.games.duel.pip import PIP
from coin_games_gui.games.rps.lesson.matches import throw_choices
from coin_games_gui.games.rps.machines.wording import throw_word
from coin_games_gui.games.rps.stops import habits
from coin_games_gui.games.rps.stops.habits import FROM_ITS, evidence, heap_of, order_sentence, order_tag
from coin_games_gui.games.rps.stops.pictures import SHAKE_MS, heaps, table
from coin_games_gui.match.spec import Stop
from coin_games_gui.opponents.machines.machine import Machine
from coin_games_gui.opponents.machines.rule import THROWS
from coin_games_gui.path.notes import Notes
from coin_games_gui.path.steps import Picture, Slide, reaction
from coin_games_gui.rules.duel import RPS, Round
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.words import tr

# The throws that each heap holds at the start, problem by problem.
_EXAMPLES = (1, 2, 2, 1)


def _opening(machine: Machine, examples: int, rng: Random) -> str:
    throws = ""
    for outcome in [*(each for _ in range(examples) for each in habits.every_outcome(rng)), rng.choice(list(Outcome))]:
        reply = machine.throw(machine.play(throws))
        throws += next(throw for throw in THROWS if RPS.judge(throw, reply).outcome is outcome)
    return throws


def steer(notes: Notes) -> Slide:
    rng, thrown = notes.chance("pip"), notes.get("throws", "")
    rule = rng.sample(FROM_ITS, 3)
    machine = habits.machine_of(rule, rng)
    opening, orders = _opening(machine, _EXAMPLES[notes.number], rng), [*habits.every_outcome(rng), Outcome.WIN]
    rounds = machine.play(opening + thrown)
    missed = bool(thrown) and rounds[-1].outcome is not orders[len(thrown) - 1]
    over, seen = missed or len(thrown) == len(orders), evidence(rounds)
    ringed = [each.place for each in seen if missed and heap_of(each) == heap_of(seen[-1])]

    def below(shown: Sequence[Round]) -> Picture:
        return heaps(shown, rule if over or not notes.number else (), ringed)

    tags = {len(opening) + place: order_tag(order) for place, order in enumerate(orders)}
    picture = table(rounds, len(opening) + len(orders), below, ringed=ringed, tags=tags, over=over)
    if over:
        says = (
            tr(
                "No, I threw {throw}! The ringed rounds show what I do after that result.",
                throw=throw_word(seen[-1].throw),
            )
            if missed
            else tr("A win, a loss, a tie, whatever you like. You steer me like a bike!")
        )
        return Slide(says, picture, suspense_ms=SHAKE_MS, done=True, points=not missed, **reaction(not missed))
    choices = throw_choices(lambda throw: notes.adder("throws", throw)(), Cue.SHAKE)
    order = order_sentence(orders[len(thrown)])
    if thrown:
        return Slide(f"{tr('Just as ordered.')} {order}", picture, choices, suspense_ms=SHAKE_MS, **reaction(True))
    lead = (
        tr("My rule is new: see what followed my own throw in the lit box.")
        if notes.number
        else tr("The lit box says what I do after a round like the last one.")
    )
    return Slide(f"{lead} {order}", picture, choices)


STOP = Stop(
    "sore-loser",
    lambda: tr("The sore loser"),
    lambda: tr("Now my habit depends on who won the last round. Can you win, lose or tie on command?"),
    lambda: tr("Sort the rounds by who won the one before, and a muddle becomes three simple habits."),
    PIP,
    [steer] * len(_EXAMPLES),
    (2, 3, 4),
    lambda count: tr("Carry out every order in {count} of 4 matches", count=count),
)
