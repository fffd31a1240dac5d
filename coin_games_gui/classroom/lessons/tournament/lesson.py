"""The lesson, with its worksheet, plan and export."""

from collections.abc import Iterator
from random import Random

from coin_games_gui.classroom.classes.pupils import Work
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.spec import ClassLesson
from coin_games_gui.classroom.lessons.tournament.challenge import PATTERNS, reply_text, rule
from coin_games_gui.classroom.lessons.tournament.facts import (
    FAVOURITE,
    GAMES,
    GUESS,
    PAIR,
    WINS,
    pattern_names,
    play_game,
    tails_answer,
    wins_of,
)
from coin_games_gui.classroom.lessons.tournament.steps import STEPS
from coin_games_gui.classroom.lessons.tournament.worksheet import worksheet_blocks
from coin_games_gui.classroom.printing.handout import Handout, heading, paragraph, timings
from coin_games_gui.rules import binomial
from coin_games_gui.rules.penney.odds import expected_tosses, win_probability
from coin_games_gui.storage.spreadsheet import Cell
from coin_games_gui.ui.words import percent, tr

_SAMPLE_PAIRS = 14


def _title() -> str:
    return tr("Penney’s tournament")


def _sample(rng: Random) -> list[Work]:
    guesses = rng.choices(range(3, 9), (1, 2, 10, 4, 2, 1), k=_SAMPLE_PAIRS)
    return [
        {GUESS.key: guess, WINS.key: wins_of(FAVOURITE, [play_game(PAIR, rng) for _ in range(GAMES)])}
        for guess in guesses
    ]


def _worksheet() -> Handout:
    return Handout(_title(), worksheet_blocks(), pupils=2)


def _plan() -> Handout:
    chance, names = win_probability(*PAIR), pattern_names()
    parts = [
        (5, tr("Hand out the worksheet. Each pair calls out one prediction. Type each number, and Enter.")),
        (
            10,
            tr(
                "Pairs play ten games, which take {tosses} tosses on average. Check that each game starts afresh.",
                tosses=round(GAMES * expected_tosses(*PAIR)),
            ),
        ),
        (7, tr("Type each pair’s wins. Pupils work out the class’s percentage before you reveal it.")),
        (10, tr("Pupils multiply along the tree before you reveal it. Then add computer games, and watch the line.")),
        (8, tr("Name a pattern. The class picks a reply by a show of hands: click it, race, and reveal the odds.")),
        (5, tr("Pupils look for the rule behind the best replies, and write it down.")),
    ]
    answers = [
        tails_answer(),
        tr(
            "{hhh} has a chance of 1/2 × 1/2 × 1/2 = 1/8 at the start, 1/4 after one heads, and 1/2 after two. "
            "So {thh} wins {share} of games in the long run.",
            share=percent(chance, 1),
            **names,
        ),
        tr(
            "{share} of pairs get 7 wins or more. If a pair gets far fewer, check how they played.",
            share=percent(binomial.at_least(7, GAMES, float(chance))),
        ),
        rule(),
        " ".join(map(reply_text, PATTERNS)),
    ]
    screens = [tr("Step {step}.", step=step) for step in (1, 2)]
    screens += [tr("Steps {first} and {second}.", first=step, second=step + 1) for step in (3, 5)]
    screens += [tr("Step {step}.", step=step) for step in (7, 8)]
    misconception = tr(
        "“Both patterns have a chance of 1/8, so each wins half of the games.” That chance is right for three tosses "
        "on their own. But in a race the tosses run on, and what counts is which pattern comes first."
    )
    blocks = [
        paragraph(tr("You need a coin and a worksheet for each pair.")),
        timings([(minutes, f"{screen} {text}") for screen, (minutes, text) in zip(screens, parts, strict=True)]),
        heading(tr("The usual misconception")),
        paragraph(misconception),
        heading(tr("Answers")),
    ]
    note = tr("Relative frequency and conditional probability, in 45 minutes")
    return Handout(_title(), [*blocks, *map(paragraph, answers)], note)


def _export(run: LessonRun) -> Iterator[list[Cell]]:
    yield ["name", "predicted_thh_wins", "thh_wins", "games"]
    for name, work in run.work:
        yield [name, work.get(GUESS.key, ""), work.get(WINS.key, ""), GAMES if WINS.key in work else ""]


LESSON = ClassLesson(
    "tournament",
    _title,
    lambda: tr("Race two patterns with real coins, find out why one wins more, and take on your teacher."),
    "lessons/tournament",
    (GUESS, WINS),
    _sample,
    _worksheet,
    _plan,
    _export,
    STEPS,
)
