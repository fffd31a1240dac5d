"""How unusual is unusual? Its figures, recounted."""

import re
from itertools import groupby

import pytest

from coin_games_gui.classroom.lessons.dot_plot import DotPlot, DotRow
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.spec import STAGE
from coin_games_gui.classroom.lessons.unusual import steps
from coin_games_gui.classroom.lessons.unusual.lesson import LESSON
from coin_games_gui.classroom.printing.handout import handout_pdf
from tests.classroom.teaching import choose, numbers, painted, take
from tests.pictures import words_painted


@pytest.fixture
def run(open_class):
    return LessonRun(LESSON.key, open_class)


def rows_reaching(length):
    """The share of all rows of 50, counted by the length of the run that each ends in."""
    ending = [2] + [0] * (length - 2)
    for _ in range(49):
        ending = [sum(ending), *ending[:-1]]
    return 1 - sum(ending) / 2**50


def test_the_medians_wait_for_the_pupils(run):
    take(run, [("", {"guess": each}) for each in (3, 4, 4, 9)] + [("", {"run": each}) for each in (5, 6, 7, 12)])
    assert not numbers(steps.compare(run).says)
    assert numbers(choose(steps.compare, run, "Enter").says) == [4, 6.5]


def test_enter_tosses_one_then_ten_then_all_and_any_dot_opens_tosses_with_its_longest_run(run):
    for dots in ("1 dot", "11 dots", "1,000 dots"):
        slide = choose(steps.simulate, run, "Enter")
        assert dots in painted(slide)[1]
    lengths, opened = [max(len(list(each)) for _, each in groupby(row)) for row in steps._rows(run)], set()
    plot = DotPlot(steps._BESIDE, [DotRow("", lengths)], range(1, 15), "x")
    for dot in range(0, 1000, 97):
        slide.picture.drag(plot.places[0][dot])
        slide = steps.simulate(run)
        tosses, longest = re.search(r"([HT]{50}) Longest run: (\d+)", slide.picture.description).groups()
        assert max(len(list(each)) for _, each in groupby(tosses)) == int(longest) == lengths[dot]
        opened.add(tosses)
    assert len(opened) == 11


def test_the_tail_starts_at_the_longest_run_and_its_share_follows_the_line(run):
    take(run, [("Ana", {"run": 8}), ("Ben", {"run": 5})])

    def counted(length):
        return sum("H" * length in row or "T" * length in row for row in steps._rows(run))

    slide = steps.read_a_tail(run)
    assert numbers(slide.says) == [8] and numbers(slide.picture.description) == [counted(8), 1000]
    choose(steps.read_a_tail, run, "Enter").picture.drag(
        DotPlot(STAGE, [DotRow("", [6, max(map(steps.longest_run, steps._rows(run)))])], range(1, 15), "x").places[0][0]
    )
    assert numbers(steps.read_a_tail(run).says) == [counted(6) / 10, 6]


@pytest.mark.parametrize(
    ("longest", "pupils", "answer"),
    [(5, 1, "No."), (11, 28, "No."), (14, 20, "just under"), (14, 25, "just over"), (16, 28, "It is evidence")],
)
def test_the_conclusion_answers_from_the_chance_for_the_whole_class(run, longest, pupils, answer):
    take(run, [("", {"run": each}) for each in [5] * (pupils - 1) + [longest]])
    assert "%" not in steps.conclude(run).picture.description
    alone, said = rows_reaching(longest), choose(steps.conclude, run, "Enter").picture.description
    p_value = 1 - (1 - alone) ** pupils
    assert (
        numbers(said)[:2] == [longest, max(0.1, round(alone * 100, 1))]
        and f"{100 * p_value:.1f}%. That is our p" in said
    )
    assert answer in said and ("No." in said, "It is evidence" in said) == (p_value >= 0.06, p_value < 0.04)


def test_the_plans_answers(qapp):
    with words_painted() as words:
        list(handout_pdf(LESSON.plan(), "A4"))
    said = numbers(next(each for each in words if each.startswith("A fair coin makes")))
    assert said[1::2] == [round(100 * rows_reaching(length)) for length in (5, 6, 9, 10)] and said[::2] == [5, 6, 9, 10]
    assert rows_reaching(7) < 0.5 < rows_reaching(6) and rows_reaching(10) < 0.05 < rows_reaching(9)
    assert numbers(next(each for each in words if each.startswith("So one coin")))[-1] == round(
        100 - 100 * (1 - rows_reaching(10)) ** 30
    )
    size, needed, _ = numbers(next(each for each in words if "the answer is No" in each))
    assert [1 - (1 - rows_reaching(int(needed) - less)) ** size < 0.05 for less in (0, 1)] == [True, False]


def test_whole_classes_reach_the_run_as_often_as_the_conclusion_says(run):
    take(run, [("", {"run": each}) for each in [5] * 27 + [11]])
    choose(steps.read_a_tail, run, "Enter")
    size, share, length = numbers(choose(steps.read_a_tail, run, "Enter").says)
    assert (size, length) == (28, 11) and share == pytest.approx(100 - 100 * (1 - rows_reaching(11)) ** 28, abs=8)
