"""How unusual is unusual? Its figures, recounted."""

import re
from itertools import groupby
from random import Random

import pytest

from coin_games_gui.classroom.classes.class_folder import ClassFolder
from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.lessons.dot_plot import DotPlot
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.spec import STAGE
from coin_games_gui.classroom.lessons.unusual import steps
from coin_games_gui.classroom.lessons.unusual.lesson import LESSON
from coin_games_gui.classroom.printing.handout import handout_pdf
from coin_games_gui.saving.unsaved import Unsaved
from tests.pictures import words_painted


@pytest.fixture
def run(qapp, tmp_path):
    folder = ClassFolder(tmp_path, Unsaved())
    return LessonRun(LESSON.key, OpenClass(folder, folder.new_class("7b"), Random(0)))


def rows_reaching(length):
    """The share of all rows of 50, counted by the length of the run that each ends in."""
    ending = [2] + [0] * (length - 2)
    for _ in range(49):
        ending = [sum(ending), *ending[:-1]]
    return 1 - sum(ending) / 2**50


def numbers(text):
    return [float(each.replace(",", "")) for each in re.findall(r"\d[\d,]*(?:\.\d+)?", text)]


def press(step, run, key):
    next(each for each in step(run).choices if each.key == key).action()
    return step(run)


def test_the_middles_wait_for_the_pupils(run):
    run.take([("", {"guess": each}) for each in (3, 4, 4, 9)] + [("", {"run": each}) for each in (5, 6, 7, 12)])
    assert not numbers(steps.compare(run).says)
    assert numbers(press(steps.compare, run, "Enter").says) == [4, 6.5]


def test_any_dot_opens_tosses_with_its_longest_run(run):
    assert sum(numbers(press(steps.simulate, run, "1").picture.description.split(" H")[0].split(" T")[0])[1::2]) == 1
    slide, opened = press(steps.simulate, run, "3"), set()
    plot = DotPlot(
        steps._BESIDE, [max(len(list(each)) for _, each in groupby(row)) for row in steps._rows(run)], range(1, 15), "x"
    )
    for dot in range(0, 1000, 97):
        slide.picture.drag(plot.places[dot])
        tosses, longest = re.search(
            r"([HT]{50}) Longest run: (\d+)", (slide := steps.simulate(run)).picture.description
        ).groups()
        assert max(len(list(each)) for _, each in groupby(tosses)) == int(longest) == plot.values[dot]
        opened.add(tosses)
    assert len(opened) == 11


def test_the_tail_starts_at_the_longest_run_and_its_share_follows_the_line(run):
    run.take([("Ana", {"run": 8}), ("Ben", {"run": 5})])

    def counted(length):
        return sum("H" * length in row or "T" * length in row for row in steps._rows(run))

    slide = steps.read_a_tail(run)
    assert numbers(slide.says) == [8] and numbers(slide.picture.description) == [counted(8), 1000]
    press(steps.read_a_tail, run, "Enter").picture.drag(
        DotPlot(STAGE, [6, max(map(steps.longest_run, steps._rows(run)))], range(1, 15), "x").places[0]
    )
    assert numbers(steps.read_a_tail(run).says) == [counted(6) / 10, 6]


def test_the_conclusion_gives_the_exact_chances(run):
    run.take([("", {"run": 5})] * 24 + [("", {"run": 10})])
    assert not steps.conclude(run).picture.description
    alone = rows_reaching(10)
    said = numbers(press(steps.conclude, run, "Enter").picture.description)
    assert said == [10, round(alone * 100, 1), 25, round(100 - 100 * (1 - alone) ** 25), 5]


def test_the_plans_answers(qapp):
    with words_painted() as words:
        list(handout_pdf(LESSON.plan(), "A4"))
    said = numbers(next(each for each in words if each.startswith("A fair coin makes")))
    assert said[1::2] == [round(100 * rows_reaching(length)) for length in (5, 6, 9, 10)] and said[::2] == [5, 6, 9, 10]
    assert rows_reaching(7) < 0.5 < rows_reaching(6) and rows_reaching(10) < 0.05 < rows_reaching(9)
    assert numbers(next(each for each in words if each.startswith("So 10")))[-1] == round(
        100 - 100 * (1 - rows_reaching(10)) ** 30
    )
