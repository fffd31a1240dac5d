"""Can it read minds? Its figures, recounted."""

from fractions import Fraction
from itertools import combinations, pairwise
from math import comb
from random import Random

import pytest

from coin_games_gui.classroom.lessons.minds import steps
from coin_games_gui.classroom.lessons.minds.answers import groups_of
from coin_games_gui.classroom.lessons.minds.experiment import Groups, pocket_score, shuffled_leads
from coin_games_gui.classroom.lessons.minds.lesson import LESSON
from coin_games_gui.classroom.lessons.minds.pictures import gap_plot
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.spec import STAGE
from coin_games_gui.classroom.printing.export import export_rows
from coin_games_gui.classroom.printing.handout import handout_pdf
from coin_games_gui.rules.permutation import shuffle_tails
from coin_games_gui.rules.runs import fair_tosses
from tests.classroom.teaching import choose, list_pupils, numbers, painted, take
from tests.pictures import words_painted


@pytest.fixture
def run(open_class):
    return LessonRun(LESSON.key, open_class)


def call_out(run, free, coin):
    take(run, [("", {"free_score": each}) for each in free] + [("", {"coin_score": each}) for each in coin])


def tails(free, coin):
    totals = [sum(each) for each in combinations([*free, *coin], len(free))]
    return [sum(side * (each - sum(free)) >= 0 for each in totals) / len(totals) for side in (-1, 1)]


def test_the_pocket_rule_and_its_example(run):
    for row in (steps.EXAMPLE, "H" * 50, "HT" * 25, fair_tosses(Random(1), 50)):
        assert pocket_score(row) == sum({"H": "T", "T": "H"}[before] == choice for before, choice in pairwise(row))
    said = steps.score(run).picture.description
    assert said.startswith("HTTHTHHHTH") and numbers(said) == [6, 9]
    with words_painted() as words:
        list(handout_pdf(LESSON.worksheet(), "A4"))
    assert "HTTHTHHHTH gets 6 ticks" in " ".join(words)


def test_hand_ins_are_scored_by_the_rule_that_is_taught_and_nobody_is_asked_for_that_score(run):
    work = {"prediction": 30, "group": "free", "choices": "HHT" * 16 + "HH"}
    take(run, [("Ana", work)])
    assert groups_of(run.entries) == ((32,), ())
    assert "The computer scores" in steps.score(run).picture.description and "already" in steps.pool("free", run).says
    assert list(export_rows(LESSON, run))[1][:6] == ("Ana", 30, "free", 32, "pocket_rule", work["choices"])


def test_the_predictions_come_back_beside_the_free_groups_scores(run):
    call_out(run, (30, 31, 35), (20, 25))
    take(run, [("", {"prediction": each}) for each in (20, 24, 25, 40)])
    assert not numbers(steps.revisit(run).says) and numbers(choose(steps.revisit, run, "Enter").says) == [24.5, 31]


def test_the_means_wait_for_the_pupils_and_the_gap_is_their_difference_as_shown(run):
    call_out(run, (30, 30, 31), (25, 26, 26))
    slide = steps.find_the_gap(run)
    assert not numbers(slide.says) and {"3 dots\nTotal: 91", "3 dots\nTotal: 77"} <= set(painted(slide)[1])
    slide = choose(steps.find_the_gap, run, "Enter")
    assert {"3 dots\nMean: 30.33", "3 dots\nMean: 25.67"} <= set(painted(slide)[1]) and numbers(slide.says) == [4.66]


def test_one_shuffle_moves_the_same_scores_and_gives_their_gap(run):
    call_out(run, range(30, 36), range(20, 24))
    slide = choose(steps.shuffle_once, run, "Enter")
    free, coin = (numbers(part)[:-1:2] for part in slide.picture.description.split("Free group")[1].split("Coin group"))
    assert len(free) == 6 and sorted(free + coin) == [*range(20, 24), *range(30, 36)]
    assert numbers(slide.says) == [round(abs(round(sum(free) / 6, 2) - sum(coin) / 4), 2), 11]
    assert painted(slide, 0)[0] != painted(slide)[0]


def test_the_exact_tails_are_those_of_every_possible_shuffle():
    rng = Random(0)
    for _ in range(150):
        free, coin = ([rng.randint(20, rng.choice((20, 23, 49))) for _ in range(rng.randint(1, 6))] for _ in range(2))
        assert list(shuffle_tails(tuple(free), tuple(coin))) == pytest.approx(tails(free, coin))


@pytest.mark.parametrize(("free", "coin"), [((30, 27, 25, 33, 25), (25, 22, 27, 28)), ((20, 25), (25, 25, 29))])
def test_the_shaded_dots_are_the_shuffles_that_reach_the_gap(qapp, free, coin):
    leads = shuffled_leads(groups := Groups(free, coin), 0)
    gaps = [Fraction(sum(free) + lead, len(free)) - Fraction(sum(coin) - lead, len(coin)) for lead in (0, *leads)]
    plot = gap_plot(STAGE, groups, leads, 1000)
    beyond = [dot.x() > plot.x_of(-0.5) for dot in plot.places[0]]
    assert beyond == [each >= gaps[0] for each in gaps[1:]]
    assert sum(beyond) / 1000 == pytest.approx(tails(free, coin)[1], abs=0.04)


def test_the_class_can_shuffle_on_towards_the_exact_value(run):
    call_out(run, free := (30, 27, 25, 33, 25), coin := (25, 22, 27, 28))
    while choices := steps.shuffle_many(run).choices:
        choices[0].action()
    _, reached, total = numbers(steps.shuffle_many(run).picture.description)
    assert total == 10_000 and reached / total == pytest.approx(tails(free, coin)[1], abs=0.02)


@pytest.mark.parametrize(
    ("free", "coin", "verdict", "habit"),
    [
        ((33, 31, 29, 27, 32, 26), (22, 24, 27, 25, 28, 21), "evidence, not proof", "switched sides more often"),
        ((30, 30, 30, 30, 30), (20, 20), "only just under", "may have"),
        ((30,) * 17, (20,), "only just over", "may have"),
        ((30, 24, 26), (25, 27, 23), "Luck could have", "we have not shown"),
        ((49,), (0,), "Luck could have", "we have not shown"),
        ((25, 23, 24), (25, 27, 23), "luck could have", "by luck or by overcorrecting"),
        ((20, 22, 21, 23, 19, 21), (24, 26, 23, 25, 27, 22), "the other way", "too seldom"),
        ((25, 26, 25, 27, 24, 26), (30, 29, 31, 28, 30, 29), "the other way", "Check their scores"),
    ],
)
def test_the_conclusion_follows_the_exact_value(run, free, coin, verdict, habit):
    call_out(run, free, coin)
    said, (low, p_value) = choose(steps.conclude, run, "Enter").picture.description, tails(free, coin)
    assert numbers(said)[0] == pytest.approx(100 * p_value, abs=0.1) and verdict in said and habit in said
    assert ("not proof" in said, "Borderline" in said) == (p_value < 0.04, 0.04 <= p_value < 0.06)
    assert ("the other way, and only" in said) == (low < 0.025) and not (low < 0.025 and "too often" in said)
    assert all(painted(step(run))[1] for step in steps.STEPS)


def test_a_gap_that_no_shuffle_reached_is_not_called_impossible(run):
    call_out(run, (49,) * 18, (0,) * 17)
    assert "under 0.1%" in choose(steps.conclude, run, "Enter").picture.description


def test_a_pupil_is_one_dot_in_the_group_last_given(run):
    list_pupils(run.room, ["Ana"])
    for work, groups in (("free_score", ((30,), ())), ("coin_score", ((), (30,))), ("free_score", ((30,), ()))):
        take(run, [("Ana", {work: 30})])
        assert groups_of(run.entries) == groups


def test_the_plans_range_for_a_coin(qapp):
    with words_painted() as words:
        list(handout_pdf(LESSON.plan(), "A4"))
    mean, guesses, share, low, high = numbers(next(each for each in words if each.startswith("Against a coin")))
    assert mean * 2 == guesses == 49
    assert share == round(100 * sum(comb(49, right) for right in range(int(low), int(high) + 1)) / 2**49)
