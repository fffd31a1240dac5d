"""The boss: a rule that asks who won, and changes once. Only a miss that the rounds had warned of counts."""

from collections.abc import Sequence
from typing import NamedTuple

from coin_games_gui.games.rps.lesson.matches import throw_choices
from coin_games_gui.games.rps.machines.cast import TOCK
from coin_games_gui.games.rps.stops import habits
from coin_games_gui.games.rps.stops.habits import FROM_ITS, evidence, heap_of, order_sentence, order_tag
from coin_games_gui.games.rps.stops.pictures import SHAKE_MS, heaps, table
from coin_games_gui.match.spec import Stop
from coin_games_gui.opponents.machines.rule import Piece
from coin_games_gui.path.notes import Notes
from coin_games_gui.path.steps import Picture, Slide, reaction
from coin_games_gui.rules.duel import RPS, Round
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.words import tr

ROUNDS, _BOUTS, _SLIPS_TO_LOSE = 16, 3, 2
_CHANGES, _LIES = range(7, 10), range(4, 7)


class Bout(NamedTuple):
    """`change` is the place of the first round under the second rule."""

    rounds: list[Round]
    orders: list[Outcome]
    rules: tuple[list[Piece], list[Piece]]
    change: int
    lies: list[int]

    def warnings(self, place: int) -> list[int]:
        """The earlier rounds that showed what the machine would throw in this one."""
        honest = {each.place: heap_of(each) for each in evidence(self.rounds) if each.place not in self.lies}
        since = self.change if place >= self.change else 0
        return [each for each, heap in honest.items() if since <= each < place and heap == honest.get(place)]

    def missed(self, place: int) -> bool:
        return self.rounds[place].outcome is not self.orders[place]


def bout_in(notes: Notes) -> Bout:
    rng = notes.chance("tock")
    first = rng.sample(FROM_ITS, 3)
    # Every piece changes, so an old sighting never happens to be right.
    second = [FROM_ITS[(each.step + rng.choice((1, 2))) % 3] for each in first]
    machines = [habits.machine_of(rule, rng) for rule in (first, second)]
    orders = [each for _ in range(0, ROUNDS, 3) for each in habits.every_outcome(rng)]
    bout = Bout([], orders, (first, second), rng.choice(_CHANGES), [rng.choice(_LIES)] * (notes.number == _BOUTS - 1))
    for place, throw in enumerate(notes.get("throws", "")):
        reply = machines[place >= bout.change].throw(bout.rounds)
        bout.rounds.append(RPS.judge(throw, RPS.counter(reply) if place in bout.lies else reply))
    return bout


def _comment(bout: Bout, number: int) -> str:
    last = len(bout.rounds) - 1
    if last < 0:
        return (
            tr("I go by who won and by my own last throw, and you start with empty boxes."),
            tr("New rules, and this time I will not admit it when I change."),
            tr("Last match: Tumble is in my gears, so ignore the throw marked as a lie."),
        )[number]
    if last in bout.lies:
        return tr("Tumble bumped me, so that throw was a lie and does not count.")
    if last == bout.change and not number:
        return tr("Click: I have changed my rule, so trust only this round and later ones.")
    if bout.warnings(last):
        return (
            tr("The ringed rounds warned you: one more slip and I win.")
            if bout.missed(last)
            else tr("Just as ordered.")
        )
    if bout.missed(last):
        return tr("You could not have known that, so it does not count.")
    return tr("A lucky guess, and now you know more.")


def face_tock(notes: Notes) -> Slide:
    bout = bout_in(notes)
    played = len(bout.rounds)
    slips = [place for place in range(played) if bout.missed(place) and bout.warnings(place)]
    lost = len(slips) == _SLIPS_TO_LOSE
    over = lost or played == ROUNDS
    ringed = [*bout.warnings(played - 1), played - 1] if played - 1 in slips else []
    tags = {place: tr("Lie") for place in bout.lies if place < played}
    if bout.change < played and (over or not notes.number):
        tags[bout.change] = tr("New", "a rule")
    if not over:
        tags[played] = order_tag(bout.orders[played])

    def below(shown: Sequence[Round]) -> Picture:
        return heaps(shown, bout.rules[played > bout.change] if over else (), ringed, bout.lies)

    picture = table(bout.rounds, ROUNDS, below, ringed=ringed, tags=tags, over=over)
    if over:
        says = (
            tr("A second slip, so this match is mine. The ringed rounds had shown what I would throw.")
            if lost
            else tr(
                "I changed my rule in round {number}, and you kept up. This match is yours.", number=bout.change + 1
            )
        )
        return Slide(says, picture, suspense_ms=SHAKE_MS, done=True, points=not lost, **reaction(not lost))
    says = f"{_comment(bout, notes.number)} {order_sentence(bout.orders[played])}"
    choices = throw_choices(lambda throw: notes.adder("throws", throw)(), Cue.SHAKE)
    if not played:
        return Slide(says, picture, choices)
    return Slide(says, picture, choices, suspense_ms=SHAKE_MS, **reaction(not bout.missed(played - 1)))


STOP = Stop(
    "change-of-rule",
    lambda: tr("Tock’s switch"),
    lambda: tr(
        "Carry out 16 orders while I change my rule once. You lose if you twice miss what you could have known."
    ),
    lambda: tr("When a rule that kept working fails, trust the newest rounds and learn it afresh."),
    TOCK,
    [face_tock] * _BOUTS,
    (1, 2, 3),
    lambda count: tr("Win {count} of 3 matches against Tock", count=count),
)
