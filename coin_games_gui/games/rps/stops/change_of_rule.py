"""The boss: the player must win, lose or tie on command against Tock, whose rule changes once during the match.

A miss costs a heart only if the examples on screen showed what Tock would throw.
"""

from coin_games_gui.games.rps.stops.habits import FROM_ITS, every_outcome, machine_of
from coin_games_gui.games.rps.stops.orders import Orders, opening
from coin_games_gui.machines.screens.cast import TOCK
from coin_games_gui.rules.duel import RPS
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Slide
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.words import tr

_ORDERS, _MATCHES = 10, 2


def _match_so_far(notes: Notes) -> Orders:
    rng = notes.chance("tock")
    first = rng.sample(FROM_ITS, 3)
    # Every piece changes, so an old example never happens to be right.
    second = [FROM_ITS[(each.step + rng.choice((1, 2))) % 3] for each in first]
    machines = [machine_of(rule, rng) for rule in (first, second)]
    orders = [each for _ in range(0, _ORDERS, 3) for each in every_outcome(rng)][:_ORDERS]
    rounds = machines[0].play(opening(machines[0], 1, rng))
    start, sly = len(rounds), bool(notes.number)
    delay, lie = rng.randrange(2), start + rng.randrange(2)
    change, lies = (start + 3 + delay, [lie]) if sly else (start + 3, [])
    for place, throw in enumerate(notes.get("throws", ""), start):
        reply = machines[1 if place >= change else 0].throw(rounds)
        rounds.append(RPS.judge(throw, RPS.counter(reply) if place in lies else reply))
    return Orders(TOCK, rounds, start, orders, (first, second), change, lies)


def _news(drill: Orders, sly: bool) -> str:
    last = len(drill.rounds) - 1
    if last < drill.start:
        return (
            tr("A fresh rule, and this time Tumble is loose in my gears.")
            if sly
            else tr("Each arrow goes from my throw to my next one, until I switch.")
        )
    if last in drill.lies:
        return tr("Tumble bumped me, so that throw was a lie and does not count.")
    if last == drill.change:
        return tr("Surprise, I switched my rule: that round was free, but the grey examples are useless.")
    if drill.knowable(last):
        return tr("Just as ordered.")
    if drill.met(last):
        return tr("A lucky guess, and now you know more.")
    return tr("That box had no fresh example, so the miss costs no heart.")


def face_tock(notes: Notes) -> Slide:
    drill = _match_so_far(notes)
    praise = (
        tr("A lie, a switch, and still you pull my levers. Take my key: you have earned it!")
        if notes.number
        else tr("Sproing! I rebuilt my whole brain, and you cracked it again.")
    )
    return drill.slide(notes, _news(drill, bool(notes.number)), praise, max(0, drill.hearts(len(drill.rounds))))


STOP = Stop(
    "change-of-rule",
    lambda: tr("Tock’s switch"),
    lambda: tr(
        "Ten orders, two hearts, and somewhere I switch my rule. A miss costs a heart, unless you had to guess."
    ),
    lambda: tr("When a rule that kept working fails, trust the newest rounds and learn it afresh."),
    TOCK,
    [face_tock] * _MATCHES,
    (1, 3, 4),
    lambda count: tr("Keep {count} of your 4 hearts over two matches", count=count),
)
