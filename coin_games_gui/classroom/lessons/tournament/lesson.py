"""The lesson, with its worksheet, plan and export."""

from collections.abc import Iterator, Sequence
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.classes.entries import ClassEntry, Work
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
    tails_question,
    wins_of,
)
from coin_games_gui.classroom.lessons.tournament.steps import STEPS, results, summary
from coin_games_gui.classroom.printing.handout import Handout, HandoutPart, blanks, heading, paragraph, timings
from coin_games_gui.classroom.printing.paper import GREY, INK, RULE, WIDTH
from coin_games_gui.rules import binomial
from coin_games_gui.rules.coin import HEADS, TAILS
from coin_games_gui.rules.penney.odds import expected_tosses, win_probability
from coin_games_gui.storage.spreadsheet import Cell
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_line, draw_text
from coin_games_gui.ui.words import coin_letters, number, percent, tr

_SAMPLE_PAIRS = 14
_GAMES_IN_A_COLUMN, _ROW, _HEAD = GAMES // 2, 25, 18


def _title() -> str:
    return tr("Penney’s tournament")


def _sample(rng: Random) -> list[Work]:
    guesses = rng.choices(range(3, 9), (1, 2, 10, 4, 2, 1), k=_SAMPLE_PAIRS)
    return [
        {GUESS.key: guess, WINS.key: wins_of(FAVOURITE, [play_game(PAIR, rng) for _ in range(GAMES)])}
        for guess in guesses
    ]


def _draw_games(painter: QPainter, box: QRectF) -> None:
    for game in range(GAMES):
        left, top = game // _GAMES_IN_A_COLUMN * 350, box.top() + _HEAD + game % _GAMES_IN_A_COLUMN * _ROW
        draw_text(painter, QRectF(left, top, 22, _ROW), number(game + 1), 12, GREY, LEFT)
        for start, width, label in ((22, 244, tr("Tosses")), (266, 64, tr("Winner"))):
            draw_box(painter, QRectF(left + start, top, width, _ROW), 0, None, RULE, 1)
            if game % _GAMES_IN_A_COLUMN == 0:
                draw_text(painter, QRectF(left + start, box.top(), width, _HEAD), label, 12, GREY, LEFT)


def _draw_tree(painter: QPainter, box: QRectF) -> None:
    """As on the screen, with boxes for the chances and for who wins after tails."""
    top = box.top() + _HEAD
    for heads, label in enumerate((tr("At the start"), tr("After one head"), tr("After two heads"))):
        x = 60 + 190 * heads
        draw_text(painter, QRectF(x - 60, box.top(), 120, _HEAD), label, 12, GREY)
        draw_box(painter, QRectF(x - 35, top, 70, 30), 6, None, INK, 1)
        draw_line(painter, QPointF(x + 35, top + 15), QPointF(x + 155, top + 15), INK)
        draw_text(painter, QRectF(x + 35, top - 5, 120, 20), f"{coin_letters(HEADS)}  1/2", 14, INK)
        draw_line(painter, QPointF(x, top + 30), QPointF(x, top + 60), INK)
        draw_text(painter, QRectF(x + 8, top + 35, 80, 20), f"{coin_letters(TAILS)}  1/2", 14, INK, LEFT)
    draw_box(painter, won := QRectF(595, top, WIDTH - 595, 30), 6, None, INK, 1)
    draw_text(painter, won.adjusted(3, 0, -3, 0), tr("{hhh} wins", **pattern_names()), 14, INK)
    draw_box(painter, lost := QRectF(25, top + 60, 450, 28), 6, None, INK, 1)
    draw_text(painter, lost.adjusted(10, 0, 0, 0), tr("Who wins now?"), 12, GREY, LEFT)


def _worksheet() -> Handout:
    names = pattern_names()
    how = tr(
        "Toss one coin until the last three tosses spell {thh} or {hhh}. "
        "Write down each toss and the winner. Start each game afresh.",
        **names,
    )
    challenge = tr(
        "Your teacher names a pattern. Pick one to beat it, and estimate its chance from the race on the screen."
    )
    blocks = [
        heading(tr("1. Predict")),
        paragraph(GUESS.prompt()),
        blanks(GUESS.label()),
        heading(tr("2. Play ten games")),
        paragraph(how),
        HandoutPart(_HEAD + _GAMES_IN_A_COLUMN * _ROW, _draw_games),
        blanks(WINS.label(), tr("The whole class’s wins"), tr("The whole class’s games"), tr("As a percentage")),
        heading(tr("3. Explain")),
        paragraph(tails_question()),
        blanks(""),
        paragraph(tr("Use the tree to work out the chance that {hhh} wins.", **names)),
        HandoutPart(_HEAD + 88, _draw_tree),
        heading(tr("4. Beat your teacher")),
        paragraph(challenge),
        blanks(tr("Teacher’s pattern"), tr("Our pattern"), tr("Estimated chance"), tr("Exact chance")),
        paragraph(tr("Write a rule for beating any pattern of three coins.")),
        blanks(""),
    ]
    return Handout(_title(), blocks, pupils=2)


def _plan() -> Handout:
    chance, names = win_probability(*PAIR), pattern_names()
    parts = [
        (5, 1, tr("Hand out the worksheet. Each pair calls out one prediction. Type each number, and Enter.")),
        (
            10,
            1,
            tr(
                "Pairs play ten games, which take {tosses} tosses on average. Check that each game starts afresh.",
                tosses=round(GAMES * expected_tosses(*PAIR)),
            ),
        ),
        (7, 2, tr("Type each pair’s wins. Pupils work out the class’s percentage before you reveal it.")),
        (
            10,
            2,
            tr("Pupils multiply along the tree before you reveal it. Then add computer games, and watch the line."),
        ),
        (8, 1, tr("Name a pattern. The class picks a reply by a show of hands: click it, race, and reveal the odds.")),
        (5, 1, tr("Pupils look for the rule behind the best replies, and write it down.")),
    ]
    answers = [
        tails_answer(),
        tr(
            "{hhh} has a chance of 1/2 × 1/2 × 1/2 = 1/8 at the start, 1/4 after one head, and 1/2 after two. "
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
    misconception = tr(
        "“Both patterns have a chance of 1/8, so each wins half of the games.” That chance is right for three tosses "
        "on their own. But in a race the tosses run on, and what counts is which pattern comes first."
    )
    blocks = [
        paragraph(tr("You need a coin and a worksheet for each pair.")),
        timings(parts),
        heading(tr("The usual misconception")),
        paragraph(misconception),
        heading(tr("Answers")),
    ]
    note = tr("Relative frequency and conditional probability, in 45 minutes")
    return Handout(_title(), [*blocks, *map(paragraph, answers)], note)


def _cells(run: LessonRun, entries: Sequence[ClassEntry]) -> Iterator[list[Cell]]:
    for work in (each.work for each in entries):
        yield [work.get(GUESS.key, ""), work.get(WINS.key, ""), GAMES if WINS.key in work else ""]


LESSON = ClassLesson(
    "tournament",
    _title,
    lambda: tr("Race two patterns with real coins, find out why one wins more, and take on your teacher."),
    "lessons/tournament",
    (GUESS, WINS),
    _sample,
    _worksheet,
    _plan,
    STEPS,
    results,
    summary,
    ("predicted_thh_wins", "thh_wins", "games"),
    _cells,
    in_pairs=True,
)
