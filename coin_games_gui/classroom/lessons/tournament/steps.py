"""Predict, play, pool, explain with a tree, and simulate."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.classes.entries import ClassEntry
from coin_games_gui.classroom.lessons.conclusions import with_median
from coin_games_gui.classroom.lessons.dot_plot import DotPlot, DotRow
from coin_games_gui.classroom.lessons.model import LessonRun, numbers_in
from coin_games_gui.classroom.lessons.spec import STAGE, Results, reveal
from coin_games_gui.classroom.lessons.tournament.challenge import challenge, find_the_rule
from coin_games_gui.classroom.lessons.tournament.facts import (
    FAVOURITE,
    GAMES,
    GUESS,
    MOST_SIMULATED,
    OUTSIDER,
    PAIR,
    WINS,
    pattern_names,
    simulated_games,
    tails_answer,
    tails_question,
    wins_of,
)
from coin_games_gui.classroom.lessons.tournament.pictures import ShareChart, draw_coins, draw_game, draw_tree
from coin_games_gui.rules.coin import FAIR
from coin_games_gui.rules.penney.odds import odds_for, win_probability
from coin_games_gui.slides.slide import Choice, Picture, Slide
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.painting import LEFT, draw_text
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, percent, tr

_EXAMPLES = "HTHTTHH", "HHH"


def _class_rows(entries: Sequence[ClassEntry]) -> list[DotRow]:
    return [
        DotRow(tr("We predicted"), rings=numbers_in(entries, GUESS)),
        DotRow(tr("We played"), numbers_in(entries, WINS)),
    ]


def _picture(rows: Sequence[DotRow]) -> Picture:
    return DotPlot(STAGE, rows, WINS.allowed, WINS.label()).picture()


def predict(run: LessonRun) -> Slide:
    plot = _picture(_class_rows(run.entries)[:1])

    def draw(painter: QPainter, time: float) -> None:
        draw_coins(painter, QPointF(74, 50), FAVOURITE, 44)
        draw_text(painter, QRectF(0, 82, 148, 36), tr("against"), 24, colors().text, bold=True)
        draw_coins(painter, QPointF(74, 150), OUTSIDER, 44)
        plot.draw(painter, time)

    return Slide(GUESS.prompt(), plot._replace(draw=draw), collects=[GUESS])


def play(run: LessonRun) -> Slide:
    names = pattern_names()
    results = tr("{thh} wins", **names), tr("{hhh} wins", **names)
    caption = tr("Start each game afresh: earlier tosses do not count.")

    def draw(painter: QPainter, time: float) -> None:
        for seat, (tosses, result) in enumerate(zip(_EXAMPLES, results, strict=True)):
            ink, y = colors().of_seat(seat), 100 + 120 * seat
            draw_game(painter, QPointF(520 - 24.2 * len(tosses), y), tosses, ink)
            draw_text(painter, QRectF(550, y - 24, 300, 48), result, 32, ink, LEFT, True)
        draw_text(painter, QRectF(0, 330, STAGE.width(), 44), caption, 26, colors().text)

    says = tr("Play ten games in pairs. Toss one coin until the last three tosses spell {thh} or {hhh}.", **names)
    shown = (f"{coin_letters(tosses)}: {result}." for tosses, result in zip(_EXAMPLES, results, strict=True))
    return Slide(says, Picture(draw, " ".join([*shown, caption])))


def pool(run: LessonRun) -> Slide:
    says = tr("Each pair calls out one number: how many of your ten games did {thh} win?", **pattern_names())
    return Slide(says, _picture(_class_rows(run.entries)), collects=[WINS])


def _totals(batches: Sequence[int]) -> dict[str, object]:
    wins, games = sum(batches), GAMES * len(batches)
    return {"wins": wins, "games": games, "share": percent(wins / max(1, games), 1), **pattern_names()}


def _share_text(pairs: Sequence[int]) -> str:
    return tr("{thh} won {wins} of our {games} games. That is {share}.", **_totals(pairs))


def add_up(run: LessonRun) -> Slide:
    pairs, rows = run.numbers(WINS), _class_rows(run.entries)
    if not pairs:
        return Slide(tr("No pair has called out its wins. The computer can play instead."), _picture(rows))
    if run.kept("share", False):
        return Slide(_share_text(pairs), _picture(list(map(with_median, rows))))
    says = tr("{thh} won {wins} of our {games} games. What percentage is that?", **_totals(pairs))
    return Slide(says, _picture(rows), [reveal(run, share=True)])


def explain(run: LessonRun) -> Slide:
    stage, names = max(0, min(3, run.kept("tree", 0))), pattern_names()
    exact = [odds_for(len(OUTSIDER), FAIR).chance(OUTSIDER, FAVOURITE, OUTSIDER[:heads]) for heads in range(3)]
    chances = [("", "", ""), ("?", "", ""), (str(exact[0]), "?", "?"), tuple(map(str, exact))][stage]
    says = (
        tails_question(),
        tr("{hhh} wins only if the first three tosses are all heads. What is the chance of that?", **names),
        tr(
            "1/2 × 1/2 × 1/2 = {chance}, which leaves {rest} for {thh}. "
            "What is the chance for {hhh} after one head? And after two?",
            chance=str(exact[0]),
            rest=str(1 - exact[0]),
            **names,
        ),
        tr(
            "Each head at the start doubles the chance for {hhh}. "
            "A chance that depends on what has happened is called conditional.",
            **names,
        ),
    )[stage]
    described = [tails_answer(), tr("The chance that {hhh} wins from here:", **names), *filter(None, chances)]
    choices = [reveal(run, tree=stage + 1)] if stage < 3 else []
    return Slide(
        says,
        Picture(lambda painter, time: draw_tree(painter, chances, stage > 0), " ".join(described) if stage else ""),
        choices,
    )


def check(run: LessonRun) -> Slide:
    pairs, count = run.numbers(WINS), max(0, min(MOST_SIMULATED, run.kept("simulated", 0))) // GAMES * GAMES
    games = simulated_games(PAIR, run.chance("games").getrandbits(64))
    computer = [wins_of(FAVOURITE, games[start : start + GAMES]) for start in range(0, count, GAMES)]
    chart, added = ShareChart(STAGE, pairs, computer), run.kept("added", 0)
    planned = 100 if not count else 1000 if count < 1000 else 0
    choices = [
        Choice(
            tr("{count} more games", count=more),
            ENTER if more == planned else key,
            run.keeper(simulated=count + more, added=more),
            cue=Cue.TOSS,
        )
        for key, more in (("1", 100), ("2", 1000))
        if count + more <= MOST_SIMULATED
    ]
    if count:
        says = tr(
            "With the computer’s games, {thh} has won {wins} of {games}. That is {share}.", **_totals(pairs + computer)
        )
    elif pairs:
        says = tr(
            "{thh} won {share} of our {games} games. Where will the line go if the computer plays on?", **_totals(pairs)
        )
    else:
        says = tr("No pair has called out its wins. The computer can play instead.")
    # The exact line would answer the question, so it waits for the computer's games.
    picture = Picture(partial(chart.draw, added=added // GAMES, exact=count > 0), _exact_text() if count else "")
    return Slide(says, picture, choices, suspense_ms=900 if added else 0, done=True)


def _exact_text() -> str:
    return tr("The exact chance is {share}.", share=percent(win_probability(*PAIR), 1))


def summary(run: LessonRun) -> list[str]:
    return [_share_text(pairs), _exact_text(), tails_answer()] if (pairs := run.numbers(WINS)) else []


def results(entries: Sequence[ClassEntry]) -> Results:
    rows, pairs = list(map(with_median, _class_rows(entries))), numbers_in(entries, WINS)
    figure = tr("Won: {share}", **_totals(pairs)) if pairs else ""
    return Results(WINS.label(), WINS.allowed, rows, DotRow("", pairs, marker=fmean(pairs) if pairs else None), figure)


STEPS = (predict, play, pool, add_up, explain, check, challenge, find_the_rule)
