"""Predict, play, pool, explain with a tree, and simulate."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.lessons.dot_plot import DotPlot
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.spec import STAGE, reveal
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
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, percent, tr

_EXAMPLES = "HTHTTHH", "HHH"


def predict(run: LessonRun) -> Slide:
    plot = DotPlot(QRectF(220, 0, 660, 290), run.numbers(GUESS), GUESS.allowed, GUESS.label(), hollow=True)

    def draw(painter: QPainter, time: float) -> None:
        draw_coins(painter, QPointF(100, 64), FAVOURITE, 56)
        draw_text(painter, QRectF(0, 104, 200, 40), tr("against"), 26, colors().text, bold=True)
        draw_coins(painter, QPointF(100, 184), OUTSIDER, 56)
        plot.draw(painter, time)

    return Slide(GUESS.prompt(), Picture(draw, plot.description), collects=[GUESS])


def play(run: LessonRun) -> Slide:
    names = pattern_names()
    results = tr("{thh} wins", **names), tr("{hhh} wins", **names)
    caption = tr("Start each game afresh: earlier tosses do not count.")

    def draw(painter: QPainter, time: float) -> None:
        for seat, (tosses, result) in enumerate(zip(_EXAMPLES, results, strict=True)):
            ink, y = colors().of_seat(seat), 56 + 96 * seat
            draw_game(painter, QPointF(520 - 24.2 * len(tosses), y), tosses, ink)
            draw_text(painter, QRectF(550, y - 24, 300, 48), result, 32, ink, LEFT, True)
        draw_text(painter, QRectF(0, 226, STAGE.width(), 44), caption, 26, colors().text)

    says = tr("Play ten games in pairs. Toss one coin until the last three tosses spell {thh} or {hhh}.", **names)
    shown = (f"{coin_letters(tosses)}: {result}." for tosses, result in zip(_EXAMPLES, results, strict=True))
    return Slide(says, Picture(draw, " ".join([*shown, caption])))


def pool(run: LessonRun) -> Slide:
    wins = run.numbers(WINS)
    guessed = DotPlot(QRectF(0, 0, 380, 140), run.numbers(GUESS), GUESS.allowed, GUESS.label(), hollow=True)
    played = DotPlot(QRectF(0, 150, 380, 140), wins, WINS.allowed, WINS.label())
    chart = ShareChart(QRectF(400, 0, 480, 290), wins)

    def draw(painter: QPainter, time: float) -> None:
        guessed.draw(painter)
        played.draw(painter, time)
        chart.draw(painter, time)

    says = tr("Each pair calls out one number: how many of your ten games did {thh} win?", **pattern_names())
    return Slide(says, Picture(draw, f"{guessed.description} {played.description}"), collects=[WINS])


def _share_slide(run: LessonRun, exact: bool) -> Slide:
    pairs, count = run.numbers(WINS), max(0, min(MOST_SIMULATED, run.kept("simulated", 0))) // GAMES * GAMES
    games = simulated_games(PAIR, run.chance("games").getrandbits(64))
    computer = [wins_of(FAVOURITE, games[start : start + GAMES]) for start in range(0, count, GAMES)]
    chart, added = ShareChart(STAGE, pairs, computer), run.kept("added", 0)
    wins, total = sum(pairs) + sum(computer), GAMES * len(pairs) + count
    words = {"wins": wins, "games": total, "share": percent(wins / max(1, total), 1), **pattern_names()}
    choices = [
        Choice(tr("{count} more games", count=more), key, run.keeper(simulated=count + more, added=more), cue=Cue.TOSS)
        for key, more in (("1", 100), ("2", 1000))
        if count + more <= MOST_SIMULATED
    ]
    if not total:
        says = tr("No pair has called out its wins. The computer can play instead.")
    elif count:
        says = tr("With the computer’s games, {thh} has won {wins} of {games}. That is {share}.", **words)
    elif exact or run.kept("share", False):
        says = tr("{thh} won {share} of our {games} games. Where will the line go if the computer plays on?", **words)
    else:
        says = tr("{thh} won {wins} of our {games} games. What percentage is that?", **words)
        choices = [reveal(run, share=True, added=0)]
    # The exact line would answer the question, so it waits for the computer's games.
    exact = exact and count > 0
    described = tr("The exact chance is {share}.", share=percent(win_probability(*PAIR), 1)) if exact else ""
    return Slide(
        says,
        Picture(lambda painter, time: chart.draw(painter, time, added // GAMES, exact), described),
        choices,
        suspense_ms=900 if added else 0,
    )


def add_up(run: LessonRun) -> Slide:
    return _share_slide(run, exact=False)


def explain(run: LessonRun) -> Slide:
    stage, names = max(0, min(3, run.kept("tree", 0))), pattern_names()
    exact = [odds_for(len(OUTSIDER), FAIR).chance(OUTSIDER, FAVOURITE, OUTSIDER[:heads]) for heads in range(3)]
    chances = [("", "", ""), ("?", "", ""), (str(exact[0]), "?", "?"), tuple(map(str, exact))][stage]
    says = (
        tails_question(),
        tr("{hhh} wins only if the first three tosses are all heads. What is the chance of that?", **names),
        tr(
            "1/2 × 1/2 × 1/2 = {chance}, which leaves {rest} for {thh}. "
            "What is the chance for {hhh} after one heads? And after two?",
            chance=str(exact[0]),
            rest=str(1 - exact[0]),
            **names,
        ),
        tr(
            "Each heads at the start doubles the chance for {hhh}. "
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
    return _share_slide(run, exact=True)


STEPS = (predict, play, pool, add_up, explain, check, challenge, find_the_rule)
