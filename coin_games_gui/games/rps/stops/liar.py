"""Tock breaks its habit in one round, the "lie". The player must find that round, then beat the next throw."""

from random import Random

from coin_games_gui.games.rps.cast import TUMBLE
from coin_games_gui.games.rps.lesson.matches import throw_choices
from coin_games_gui.games.rps.stops.cards import habit_cards
from coin_games_gui.games.rps.stops.habits import HABITS, machine_of, misfits
from coin_games_gui.games.rps.stops.pictures import SHAKE_MS, Marks, spot_of_round, table
from coin_games_gui.machines.engine.machine import case_after
from coin_games_gui.machines.engine.rule import THROWS, Piece
from coin_games_gui.machines.screens.cast import TOCK
from coin_games_gui.machines.screens.wording import throw_word
from coin_games_gui.rules.duel import RPS, Round
from coin_games_gui.rules.score import Outcome
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Choice, Reaction, Slide
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.characters import Mood
from coin_games_gui.ui.words import tr

_PROBLEMS, _TOLD, _ROUNDS, _CLEARLY_WRONG = 5, 2, 8, 3
_GLAD, _SORRY = Reaction(mood=Mood.TRIUMPHANT, cue=Cue.POINT_YOU), Reaction(mood=Mood.RATTLED, cue=Cue.POINT_OPPONENT)


def _deal(habit: Piece, lie: int, rng: Random) -> list[Round]:
    """Rounds with one lie in them, which no other habit comes near to explaining."""
    while True:
        machine, rounds = machine_of([habit] * 3, rng), list[Round]()
        for place in range(_ROUNDS):
            honest = machine.throw(rounds)
            reply = rng.choice([each for each in THROWS if each != honest]) if place == lie else honest
            rounds.append(RPS.judge(rng.choice(THROWS), reply))
        if min(len(misfits(each, rounds)) for each in HABITS if each != habit) >= _CLEARLY_WRONG:
            return rounds


def find_the_lie(notes: Notes) -> Slide:
    habit, told = notes.dealt("habits").sample(HABITS, _PROBLEMS)[notes.number], notes.number < _TOLD
    lie = notes.dealt("lies").sample(range(1, _ROUNDS), _PROBLEMS)[notes.number]
    rounds = _deal(habit, lie, notes.chance("rounds"))
    accused = notes.get("accused", None)
    if "throw" in notes:
        rounds.append(RPS.judge(notes["throw"], habit.throw(case_after(rounds, _ROUNDS))))
    over = accused not in (None, lie) or "throw" in notes
    marks = (
        Marks(pickable=range(1, _ROUNDS))
        if accused is None
        else Marks({lie: tr("Lie")}, {accused: accused == lie}, [lie])
    )
    picture = table(rounds, TOCK, marks, lambda played: [habit_cards(habit if told or over else None)])
    if accused is None:
        says = (
            tr("Tock follows the lit card, but I bumped it once. Pick the round in which it lied!")
            if told
            else tr("Find the card that fits every round but one. Then pick the round in which Tock lied!")
        )
        choices = [
            Choice(
                tr("Round {number}", number=place + 1),
                str(place + 1),
                notes.setter(accused=place),
                spot=spot_of_round(place, _ROUNDS),
            )
            for place in range(1, _ROUNDS)
        ]
        return Slide(says, picture, choices)
    if accused != lie:
        says = tr(
            "Round {accused} fits the lit card. The lie was round {lie}, where the card says {throw}.",
            accused=accused + 1,
            lie=lie + 1,
            throw=throw_word(habit.throw(case_after(rounds, lie))),
        )
        return Slide(says, picture, done=True, **_SORRY)
    if not over:
        says = tr("That’s the one! I’ll keep still now, so beat its next throw.")
        return Slide(says, picture, throw_choices(lambda throw: notes.set(throw=throw), Cue.SHAKE), **_GLAD)
    won = rounds[-1].outcome is Outcome.WIN
    says = (
        tr("You saw through the lie and kept the rule. Wheee!")
        if won
        else tr(
            "Oops! After round 8 the lit card says {throw}, so you needed {needed}.",
            throw=throw_word(rounds[-1].reply),
            needed=throw_word(RPS.counter(rounds[-1].reply)),
        )
    )
    return Slide(says, picture, suspense_ms=SHAKE_MS, done=True, points=won, **(_GLAD if won else _SORRY))


STOP = Stop(
    "liar",
    lambda: tr("Spot the lie"),
    lambda: tr("Whoops, I fell into Tock’s gears! Each time I bump them, one throw breaks the rule: a lie."),
    lambda: tr("Against a liar, keep the rule that fits nearly every round. One odd throw is no reason to drop it."),
    TUMBLE,
    [find_the_lie] * _PROBLEMS,
    (3, 4, 5),
    lambda count: tr("Find the lie and win the next round in {count} of 5 matches", count=count),
)
