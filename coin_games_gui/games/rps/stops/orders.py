"""A match in which the player is told to win, lose or tie each round, and has two hearts."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random

from coin_games_gui.games.rps.lesson.matches import throw_choices
from coin_games_gui.games.rps.stops.cards import example_boxes
from coin_games_gui.games.rps.stops.habits import every_outcome, evidence, group_of, throw_for
from coin_games_gui.games.rps.stops.pictures import SHAKE_MS, Marks, status, table
from coin_games_gui.machines.engine.machine import Machine, Observation, case_after
from coin_games_gui.machines.engine.rule import Piece, Question
from coin_games_gui.machines.screens.wording import throw_word
from coin_games_gui.rules.duel import Round
from coin_games_gui.rules.score import Outcome
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Picture, Slide, reaction
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.characters import Character
from coin_games_gui.ui.words import tr

HEARTS = 2


def opening(machine: Machine, examples: int, rng: Random) -> str:
    """The player's throws for the rounds shown at the start, chosen to put `examples` examples in each box."""
    throws = ""
    for outcome in [*(each for _ in range(examples) for each in every_outcome(rng)), rng.choice(list(Outcome))]:
        throws += throw_for(outcome, machine.throw(machine.play(throws)))
    return throws


@dataclass(frozen=True)
class Orders:
    """The state of such a match. The orders begin at round `start`, and a second rule, if any, at round `change`.

    With `told`, the rule is written out. With `guided`, the box of examples for the coming round is highlighted.
    """

    host: Character
    rounds: Sequence[Round]
    start: int
    orders: Sequence[Outcome]
    rules: Sequence[Sequence[Piece]]
    change: int = 0
    lies: Collection[int] = ()
    told: bool = False
    guided: bool = True

    def honest(self, played: int) -> list[Observation]:
        return [each for each in evidence(self.rounds[:played]) if each.place not in self.lies]

    def group_at(self, place: int) -> int:
        return Question.WHO_WON.answer(case_after(self.rounds, place))

    def met(self, place: int) -> bool:
        return self.rounds[place].outcome is self.orders[place - self.start]

    def knowable(self, place: int) -> bool:
        """Whether earlier examples showed what the host would throw here. Only then does a miss cost a heart."""
        since = self.change if place >= self.change else 0
        shown = {group_of(each) for each in self.honest(place) if each.place >= since}
        return place not in self.lies and self.group_at(place) in shown

    def hearts(self, played: int) -> int:
        return HEARTS - sum(self.knowable(place) and not self.met(place) for place in range(self.start, played))

    def over(self, played: int) -> bool:
        return self.hearts(played) <= 0 or played >= self.start + len(self.orders)

    def slipped(self, played: int) -> bool:
        return self.hearts(played) < self.hearts(played - 1)

    def since(self, played: int) -> int:
        """The first round of the rule that was in force in the latest round."""
        return self.change if played > self.change else 0

    def parts(self, played: int) -> list[Picture]:
        over, rule = self.over(played), self.rules[1 if self.since(played) else 0]
        blamed = self.group_at(played - 1) if self.slipped(played) else -1
        told = {group: piece for group, piece in enumerate(rule) if self.told or over or group == blamed}
        lit = self.group_at(played) if self.guided and not over else -1
        current = max(0, (played - 1 if over else played) - self.start)
        order = {
            Outcome.WIN: tr("Win", "an order"),
            Outcome.LOSS: tr("Lose", "an order"),
            Outcome.TIE: tr("Tie", "an order"),
        }[self.orders[current]]
        count = tr("Order {number}/{count}", number=current + 1, count=len(self.orders))
        return [
            status(count, order, hearts=[heart < self.hearts(played) for heart in range(HEARTS)]),
            example_boxes(self.honest(played), told, lit, blamed, self.since(played)),
        ]

    def slide(self, notes: Notes, news: str, praise: str, points: int) -> Slide:
        """`news` comes before the next order, unless a slip needs explaining."""
        played = len(self.rounds)
        last, over, slipped = played - 1, self.over(played), self.slipped(played)
        marks = Marks(
            tags={place: tr("Lie") for place in self.lies if place < played},
            met={
                place: self.met(place) for place in range(self.start, played) if self.met(place) or self.knowable(place)
            },
            stale=range(self.since(played) - 1),
        )
        picture = table(self.rounds, self.host, marks, self.parts)
        if slipped:
            news = tr(
                "The gold box shows why I threw {reply} after {last}, so you needed {needed}.",
                last=throw_word(self.rounds[-2].reply),
                reply=throw_word(self.rounds[last].reply),
                needed=throw_word(throw_for(self.orders[last - self.start], self.rounds[last].reply)),
            )
        if over:
            won = self.hearts(played) > 0
            ending = tr("You still have a heart, so you win!") if won else tr("That was your last heart.")
            says = f"{news} {ending}" if slipped else praise
            return Slide(says, picture, suspense_ms=SHAKE_MS, done=True, points=points, **reaction(won))
        order = {
            Outcome.WIN: tr("Now win this round."),
            Outcome.LOSS: tr("Now lose this round on purpose."),
            Outcome.TIE: tr("Now make this round a tie."),
        }[self.orders[played - self.start]]
        choices = throw_choices(lambda throw: notes.adder("throws", throw)(), Cue.SHAKE)
        if played == self.start:
            return Slide(f"{news} {order}", picture, choices)
        return Slide(f"{news} {order}", picture, choices, suspense_ms=SHAKE_MS, **reaction(self.met(last)))
