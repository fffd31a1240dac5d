"""The boss: the player must work out Classic's guesses from the row of past choices alone, and avoid each one."""

from functools import lru_cache, partial
from random import Random

from coin_games_gui.games.mind_reader.cast import CLASSIC
from coin_games_gui.games.mind_reader.stops.habits import guess_after, other
from coin_games_gui.games.mind_reader.stops.pictures import marked_row
from coin_games_gui.opponents.classic import PATTERN_LENGTH
from coin_games_gui.rules.runs import fair_tosses
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Slide, reaction, side_choices
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.words import coin_letters, tr

# For each problem: how many guesses in a row must be avoided, and how many past choices are shown.
LEVELS = ((2, 11), (3, 17), (3, 17), (3, 19), (4, 22))


@lru_cache(maxsize=8)
def _deal(seed: float, rounds: int, played: int) -> tuple[str, str]:
    """Past choices, and the only moves that avoid every guess. No guess is a toss-up, and the moves use both sides."""
    rng = Random(seed)
    while True:
        past, way = fair_tosses(rng, played), ""
        while len(way) < rounds and (guess := guess_after(past + way)):
            way += other(guess)
        if len(way) == rounds and len(set(way)) > 1:
            return past, way


def closed_book(notes: Notes) -> Slide:
    past, way = _deal(notes.chance("past").random(), *LEVELS[notes.number])
    moves = notes.get("moves", "")
    over = moves == way or not way.startswith(moves)
    row = past + (moves[:-1] if over else moves)
    now, escapes = row[-PATTERN_LENGTH:], len(way) if moves == way else len(row) - len(past)
    title = tr("Escapes: {count} of {total}", count=escapes, total=len(way))
    if moves == way:
        says = tr("{count} escapes in a row, with my book shut. Most irregular!", count=len(way))
        return Slide(
            says, marked_row(row, now, title, pick=moves[-1], right=True), done=True, points=1, **reaction(True)
        )
    if over:
        says = tr(
            "Caught! So far {side} leads after {pattern}, so that was my guess.",
            side=coin_letters(moves[-1]),
            pattern=coin_letters(now),
        )
        return Slide(says, marked_row(row, now, title, pick=moves[-1]), done=True, **reaction(False))
    picture, choices = marked_row(row, now, title, marked=False), side_choices(partial(notes.adder, "moves"), None)
    if moves:
        says = tr(
            "Escaped: I guessed {side}. Now the row ends in {pattern}.",
            side=coin_letters(other(moves[-1])),
            pattern=coin_letters(now),
        )
        return Slide(says, picture, choices, **reaction(True))
    says = tr(
        "Find {pattern} earlier in the row: I guess what followed it most. Choose the other side!",
        pattern=coin_letters(now),
    )
    return Slide(says, picture, choices)


STOP = Stop(
    "closed-book",
    lambda: tr("The closed book"),
    lambda: tr("This time my table is hidden. But all that I know is in the row of choices."),
    lambda: tr("Find what usually follows your last four choices, and choose the other side."),
    CLASSIC,
    [closed_book] * len(LEVELS),
    (3, 4, 5),
    lambda count: tr("Escape Classic in {count} of 5 matches", count=count),
)
