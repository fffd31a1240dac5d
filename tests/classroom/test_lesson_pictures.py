"""The class lessons' pictures put each label with its own data."""

from functools import partial
from random import Random

import pytest

from coin_games_gui.classroom.classes.entries import as_truth
from coin_games_gui.classroom.lessons.dot_plot import DotPlot
from coin_games_gui.classroom.lessons.fake_or_real.lesson import LESSON as FAKE_OR_REAL
from coin_games_gui.classroom.lessons.fake_or_real.scene import draw_score, draw_vote
from coin_games_gui.classroom.lessons.fake_or_real.voting import VotedSequence, VoteProgress, VoteScore, VoteStep
from coin_games_gui.classroom.lessons.minds.lesson import LESSON as MINDS
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.spec import STAGE
from coin_games_gui.classroom.lessons.tournament.lesson import LESSON as TOURNAMENT
from coin_games_gui.classroom.lessons.unusual.lesson import LESSON as UNUSUAL
from coin_games_gui.rules.runs import fair_tosses
from coin_games_gui.ui.drawing.characters import Mood
from coin_games_gui.ui.theme import colors
from tests.classroom.teaching import take
from tests.meanings.looking import look

pytestmark = pytest.mark.usefixtures("qapp")
COUNTED = [
    {"switches": 48, "longest_run": 7} | as_truth(True),
    {"switches": 62, "longest_run": 4} | as_truth(False),
]
SCORED = [{"free_score": 30}, {"coin_score": 22}]


def results_of(lesson, room, works):
    take(run := LessonRun(lesson.key, room), [("", work) for work in works])
    return lesson.results(run.entries)


def plotted(results, rows):
    return look(DotPlot(STAGE, rows, results.axis, results.title).draw)


@pytest.mark.parametrize(
    ("lesson", "works", "expected"),
    [
        (FAKE_OR_REAL, COUNTED, {"Real": 48, "Fake": 62}),
        (MINDS, SCORED, {"Free group": 30, "Coin group": 22}),
        (UNUSUAL, [{"guess": 3, "run": 7}], {"We predicted": 3, "We tossed": 7}),
        (TOURNAMENT, [{"guess": 5, "wins": 9}], {"We predicted": 5, "We played": 9}),
    ],
)
def test_each_row_is_named_for_its_own_dots(open_class, lesson, works, expected):
    results = results_of(lesson, open_class, works)
    sight = plotted(results, results.rows)
    dots = sight.all("box", fill=colors().you)
    beside = {name: min(dots, key=lambda dot: abs(dot.y - sight.one(name=name).y)) for name in expected}
    assert {name: round(sight.reading(dot, "x")) for name, dot in beside.items()} == expected


@pytest.mark.parametrize(
    ("lesson", "works", "legend", "ring"),
    [(FAKE_OR_REAL, COUNTED, "dots are fake, rings real", 48), (MINDS, SCORED, "dots chose freely, rings tossed", 22)],
)
def test_the_rings_in_a_comparison_are_what_its_legend_says(open_class, lesson, works, legend, ring):
    results = results_of(lesson, open_class, works)
    sight = plotted(results, [results.compared])
    assert legend in results.compared.name
    assert round(sight.reading(sight.one("box", fill=colors().surface), "x")) == ring


@pytest.mark.parametrize(("vote", "call", "real"), [(True, False, False), (False, True, False), (False, False, True)])
def test_each_card_and_each_score_in_the_vote_belongs_to_its_name(vote, call, real):
    sequence = VotedSequence(0, fair_tosses(Random(0), 100), real, VoteProgress(0, VoteStep.TOLD, vote, call))
    sight = look(partial(draw_vote, sequence, VoteScore(2, 5, 6), "", Mood.WAITING, time=1))
    for title, answer in (("The class says", vote), ("The Oracle says", call), ("The truth", real)):
        card = sight.within(sight.box_around(sight.one(name=title)).box)
        assert {each.name for each in card} & {"Real", "Fake"} == {"Real" if answer else "Fake"}
    top = sight.within(STAGE.adjusted(0, 0, 0, 52 - STAGE.height())).all("text")
    assert [each.name for each in top] == ["2", "The class", "The Oracle", "5"]


def test_the_final_score_gives_each_side_its_own_count_and_bar():
    sight = look(partial(draw_score, VoteScore(2, 5, 6), "", Mood.WAITING, time=1))
    whole = max(each.box.width() for each in sight.all("box", fill=colors().line))
    for name, right in (("The class", 2), ("The Oracle", 5)):
        label = sight.one(name=name)
        assert sight.one(name=f"{right} of 6 right").y == pytest.approx(label.y)
        assert sight.one("box", fill=label.ink).box.width() == pytest.approx(whole * right / 6)
