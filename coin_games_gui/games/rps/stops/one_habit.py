"""Pip's throw follows from one of the last round's throws. The player must find how, and win four rounds in a row."""

from coin_games_gui.games.duel.pip import PIP
from coin_games_gui.games.rps.lesson.matches import throw_choices
from coin_games_gui.games.rps.stops.cards import habit_cards
from coin_games_gui.games.rps.stops.habits import FROM_ITS, FROM_YOURS, HABITS, machine_of, misfits
from coin_games_gui.games.rps.stops.pictures import SHAKE_MS, Marks, status, table
from coin_games_gui.machines.screens.wording import throw_word
from coin_games_gui.rules.duel import RPS, Round
from coin_games_gui.rules.score import Outcome
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Picture, Slide, reaction
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.words import number, tr

STREAK, ROUNDS, _HELPED = 4, 9, 2
# Two habits are left out, because repeating one throw beats them without any thought.
_PLAYED = (*FROM_YOURS[:2], *FROM_ITS[1:])


def _streak(rounds: list[Round]) -> int:
    return next((back for back, each in enumerate(rounds[::-1]) if each.outcome is not Outcome.WIN), len(rounds))


def read_pip(notes: Notes) -> Slide:
    habit, helped = notes.dealt("habits").sample(_PLAYED, len(_PLAYED))[notes.number], notes.number < _HELPED
    rounds = machine_of([habit] * 3, notes.chance("pip")).play(notes.get("throws", ""))
    streak = _streak(rounds)
    won = streak >= STREAK
    over = won or len(rounds) - streak > ROUNDS - STREAK
    fitting = [each for each in HABITS if not misfits(each, rounds)]
    missed = len(rounds) > 1 and not streak
    # A miss is explained once the rounds before it had left only one card.
    explained = missed and (over or sum(not misfits(each, rounds[:-1]) for each in HABITS) == 1)

    def parts(played: int) -> list[Picture]:
        shown, now = rounds[:played], played == len(rounds)
        lit = now and (over or explained or (helped and len(fitting) == 1))
        struck = [each for each in HABITS if (helped or lit) and misfits(each, shown)]
        wins = f"{number(_streak(shown))}/{number(STREAK)}"
        left = tr("{n} rounds left", "", ROUNDS - played)
        return [status(tr("In a row"), wins, left), habit_cards(habit if lit else None, struck, own=True)]

    picture = table(rounds, PIP, Marks(met=dict.fromkeys(range(len(rounds) - streak, len(rounds)), True)), parts)
    choices = throw_choices(lambda throw: notes.adder("throws", throw)(), Cue.SHAKE)
    if not rounds:
        says = (
            tr("After my first throw I follow one of these six cards. Win four in a row, within nine rounds!")
            if helped
            else tr("A new habit, and this time nobody crosses out cards for you. Four in a row!")
        )
        return Slide(says, picture, choices)
    if won:
        says = tr("Four in a row! You read me like a book.")
    elif explained:
        says = tr(
            "The lit card turned {source} into {reply}, so you needed {needed}.",
            source=throw_word(rounds[-2].reply if habit in FROM_ITS else rounds[-2].move),
            reply=throw_word(rounds[-1].reply),
            needed=throw_word(RPS.counter(rounds[-1].reply)),
        )
        says += " " + tr("No room left for four in a row!") if over else ""
    elif len(rounds) == 1:
        says = tr("That one was just a warm-up. From now on I follow my card.")
    elif helped and len(fitting) == 1:
        says = tr("Only the lit card is left. Use it on the big round, and beat my next throw!")
    elif missed:
        says = tr("Not this time! Which card leads from the round before to my throw?")
    else:
        says = tr("You got me! What will I throw next?")
    if over:
        return Slide(says, picture, suspense_ms=SHAKE_MS, done=True, points=won, **reaction(won))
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
