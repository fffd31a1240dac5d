"""Reading one piece: Pip's throw follows from one of the last two."""

from collections.abc import Sequence

from coin_games_gui.games.duel.pip import PIP
from coin_games_gui.games.rps.lesson.matches import throw_choices
from coin_games_gui.games.rps.stops.habits import FROM_ITS, FROM_YOURS, HABITS, machine_of, misfits
from coin_games_gui.games.rps.stops.pictures import SHAKE_MS, habit_cards, table
from coin_games_gui.match.spec import Stop
from coin_games_gui.path.notes import Notes
from coin_games_gui.path.steps import Picture, Slide, reaction
from coin_games_gui.rules.duel import Round
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.words import tr

STREAK, ROUNDS, _HELPED = 5, 12, 2
# The other two habits lose to one throw over and over, which takes no reading.
_PLAYED = (*FROM_YOURS[:2], *FROM_ITS[1:])


def read_pip(notes: Notes) -> Slide:
    habit, helped = notes.dealt("habits").sample(_PLAYED, len(_PLAYED))[notes.number], notes.number < _HELPED
    rounds = machine_of([habit] * 3, notes.chance("pip")).play(notes.get("throws", ""))
    streak = next((back for back, each in enumerate(rounds[::-1]) if each.outcome is not Outcome.WIN), len(rounds))
    won = streak == STREAK
    over = won or len(rounds) - streak > ROUNDS - STREAK

    def cards(shown: Sequence[Round]) -> Picture:
        struck = [each for each in HABITS if (helped or over) and misfits(each, shown)]
        return habit_cards(habit if over else None, struck)

    picture = table(rounds, ROUNDS, cards, ringed=range(len(rounds) - streak, len(rounds)), over=over)
    if over:
        says = (
            tr("Five in a row! You read me like a book.")
            if won
            else tr("No room left for five in a row! The lit card was my habit: check it against the rounds.")
        )
        return Slide(says, picture, suspense_ms=SHAKE_MS, done=True, points=won, **reaction(won))
    choices = throw_choices(lambda throw: notes.adder("throws", throw)(), Cue.SHAKE)
    if not rounds:
        says = (
            tr("After my first throw I follow one of these six cards. Win five in a row, within twelve rounds!")
            if helped
            else tr("A new habit, and this time nobody crosses out cards for you. Five in a row!")
        )
        return Slide(says, picture, choices)
    says = (
        tr("Wins in a row: {count} of 5. What will I throw next?", count=streak)
        if streak
        else tr("Look at my throw, then at the round before it. Which card fits?")
        if len(rounds) > 1
        else tr("That one was just a warm-up. From now on I follow my card.")
    )
    return Slide(says, picture, choices, suspense_ms=SHAKE_MS, **reaction(streak > 0))


STOP = Stop(
    "one-habit",
    lambda: tr("Pip’s habits"),
    lambda: tr("I’m playing at being a machine! Each throw follows from your last throw, or from mine."),
    lambda: tr("A habit ties each throw to the round before. Find the link, and you can win every round."),
    PIP,
    [read_pip] * len(_PLAYED),
    (2, 3, 4),
    lambda count: tr("Read {count} of Pip’s 4 habits", count=count),
)
