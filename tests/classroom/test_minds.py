"""Can it read minds? Its figures, recounted."""

from fractions import Fraction
from itertools import combinations, pairwise
from math import comb
from random import Random

import pytest
from PySide6.QtGui import QImage, QPainter

from coin_games_gui.classroom.classes.class_folder import ClassFolder
from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.classes.roll import Roll
from coin_games_gui.classroom.lessons.minds import steps
from coin_games_gui.classroom.lessons.minds.answers import groups_of
from coin_games_gui.classroom.lessons.minds.experiment import Groups, app_score, pocket_score, shuffle_labels
from coin_games_gui.classroom.lessons.minds.lesson import LESSON
from coin_games_gui.classroom.lessons.minds.pictures import GapPlot
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.spec import STAGE
from coin_games_gui.classroom.printing.handout import handout_pdf
from coin_games_gui.rules.runs import fair_tosses
from coin_games_gui.saving.unsaved import Unsaved
from tests.classroom.test_unusual import numbers, press
from tests.pictures import words_painted


@pytest.fixture
def run(qapp, tmp_path):
    folder = ClassFolder(tmp_path, Unsaved())
    return LessonRun(LESSON.key, OpenClass(folder, folder.new_class("7b"), Random(0)))


def call_out(run, free, coin):
    run.take([("", {"free_score": each}) for each in free] + [("", {"coin_score": each}) for each in coin])


def painted(slide, time=1):
    image = QImage(880, 290, QImage.Format.Format_RGB32)
    image.fill(0)
    with words_painted() as words, QPainter(image) as painter:
        slide.picture.draw(painter, time)
    return image, " ".join(words)


def gap(free, coin):
    return Fraction(sum(free), len(free)) - Fraction(sum(coin), len(coin))


def test_the_pocket_rule_and_its_example(run):
    for row in (steps.EXAMPLE, "H" * 50, "HT" * 25, fair_tosses(Random(1), 50)):
        assert pocket_score(row) == sum({"H": "T", "T": "H"}[before] == choice for before, choice in pairwise(row))
    assert steps.score(run).picture.description.startswith("HTTHTHHHTH") and numbers(
        steps.score(run).picture.description
    ) == [6, 9]
    with words_painted() as words:
        list(handout_pdf(LESSON.worksheet(), "A4"))
    assert "HTTHTHHHTH gets 6 ticks" in " ".join(words)


def test_the_app_reads_a_habit_and_not_a_coin():
    rng = Random(0)
    assert app_score("HHT" * 16 + "HH") > 40
    assert sum(app_score(fair_tosses(rng, 50)) for _ in range(60)) / 60 == pytest.approx(24.5, abs=1.4)


def test_the_means_wait_for_the_pupils(run):
    call_out(run, (30, 31, 35), (20, 25))
    slide = steps.find_the_gap(run)
    assert not numbers(slide.says) and numbers(slide.picture.description)[-4:] == [96, 3, 45, 2]
    assert "Mean" not in painted(slide)[1]
    slide = press(steps.find_the_gap, run, "Enter")
    assert numbers(slide.says) == [9.5] and numbers(slide.picture.description)[-2:] == [32, 22.5]


def test_the_gap_is_the_difference_of_the_means_as_shown(run):
    call_out(run, (30, 30, 31), (25, 26, 26))
    slide = press(steps.find_the_gap, run, "Enter")
    assert numbers(slide.picture.description)[-2:] == [30.33, 25.67] and numbers(slide.says) == [4.66]


def test_one_shuffle_moves_the_same_scores_and_gives_their_gap(run):
    call_out(run, range(30, 36), range(20, 24))
    slide = press(steps.shuffle_once, run, "Enter")
    free, coin = (numbers(part)[::2] for part in slide.picture.description.split(" Mean")[0].split("Coin group"))
    assert len(free) == 6 and sorted(free + coin) == [*range(20, 24), *range(30, 36)] and min(free) < 30
    assert numbers(slide.says) == [round(abs(round(sum(free) / 6, 2) - sum(coin) / 4), 2), 11]
    assert painted(slide, 0)[0] != painted(slide, 0.5)[0] != painted(slide)[0]


@pytest.mark.parametrize(("free", "coin"), [((30, 27, 25, 33, 25), (25, 22, 27, 28)), ((20, 25), (25, 25, 29))])
def test_the_squares_are_the_shuffles_that_reach_the_gap(qapp, free, coin):
    groups, scores = Groups(free, coin), free + coin
    shuffles = shuffle_labels(groups, 0)
    gaps = [gap(*groups.dealt(order)) for order in shuffles.orders]
    plot = GapPlot(STAGE, groups, shuffles.leads).dots
    beyond = [dot.x() > plot.x_of(-0.5) for dot in plot.places]
    assert beyond == [each >= gap(free, coin) for each in gaps] and sum(beyond) == shuffles.reaching
    deals = [sum(each) >= sum(free) for each in combinations(scores, len(free))]
    assert shuffles.reaching / 1000 == pytest.approx(sum(deals) / len(deals), abs=0.04)


@pytest.mark.parametrize(
    ("free", "coin", "verdict"),
    [
        ((33, 31, 29, 27, 32, 26), (22, 24, 27, 25, 28, 21), "evidence, not proof"),
        ((30, 24, 26), (25, 27, 23), "we have not shown it"),
        ((49,), (0,), "we have not shown it"),
        ((25,) * 20, (25,) * 15, "no easier to guess"),
        ((0,) * 34, (49,), "no easier to guess"),
    ],
)
def test_the_conclusion_follows_the_shuffles(run, free, coin, verdict):
    call_out(run, free, coin)
    groups = groups_of(run)
    reached = sum(gap(*groups.dealt(order)) >= gap(free, coin) for order in steps.shuffles_of(run, groups).orders)
    assert numbers(press(steps.shuffle_many, run, "Enter").picture.description)[1:] == [reached, 1000]
    assert numbers(steps.conclude(run).picture.description) == [reached, 1000]
    said = press(steps.conclude, run, "Enter").picture.description
    assert numbers(said) == [reached / 10, 5] and verdict in said and (reached < 50) == ("evidence" in said)
    assert all(painted(step(run))[1] for step in steps.STEPS)


def test_a_lone_square_is_large_enough_for_the_back_row(qapp):
    plot = GapPlot(STAGE, Groups((30,) * 15, (25,) * 15), [0, *(-20 - each % 30 for each in range(999))])
    dots, squares = plot.layers
    assert (len(dots.places), len(squares.places)) == (999, 1) and squares.side >= 20
    assert squares.floor == dots.floor and squares.places[0].x() > plot.dots.x_of(-0.5)


def test_a_gap_that_no_shuffle_reached_is_not_called_impossible(run):
    call_out(run, (49,) * 18, (0,) * 17)
    assert "under 0.1%" in press(steps.conclude, run, "Enter").picture.description


def test_a_mix_of_the_two_ways_is_said_on_screen_and_exported(run):
    run.take([("Ana", {"prediction": 30, "group": "free", "choices": "H" * 50}), ("Cy", {"choices": "HT"})])
    assert "mixed" not in painted(steps.pool_free(run))[1]
    call_out(run, (), (24, 26))
    for step in steps.STEPS[3:]:
        assert "1 by the app, 2 by the pocket rule" in painted(step(run))[1]
    assert list(LESSON.export(run))[1:4] == [
        ["Ana", 30, "free", app_score("H" * 50), "app", "H" * 50],
        ["Cy", "", "", "", "", ""],
        ["", "", "coin", 24, "pocket_rule", ""],
    ]


def test_a_pupil_is_one_dot_in_the_group_last_given(run):
    for work, groups in (("free_score", ((30,), ())), ("coin_score", ((), (30,))), ("free_score", ((30,), ()))):
        run.take([("Ana", {work: 30})])
        assert groups_of(run) == groups


def test_the_plans_range_for_a_coin(qapp):
    with words_painted() as words:
        list(handout_pdf(LESSON.plan(), "A4"))
    mean, guesses, share, low, high = numbers(next(each for each in words if each.startswith("Against a coin")))
    assert mean * 2 == guesses == 49
    assert share == round(100 * sum(comb(49, right) for right in range(int(low), int(high) + 1)) / 2**49)


def test_a_called_score_counts_as_handed_in(run):
    run.take([("Ana", {"prediction": 30, "free_score": 28}), ("Ben", {"prediction": 30})])
    roll = Roll(run, LESSON.asks)
    roll.refresh()
    assert [roll.rows.index(line, 1).data() for line in (0, 1)] == ["Yes", "Predicted right guesses"]
