"""What holds for every lesson that is projected."""

import re
from itertools import count
from random import Random
from statistics import median

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.lessons.comparison import _differ_beyond_luck, compare_classes, steps_of
from coin_games_gui.classroom.lessons.dot_plot import DotPlot, DotRow
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.offered import LESSONS
from coin_games_gui.classroom.lessons.projector import ProjectorPage
from coin_games_gui.classroom.lessons.spec import STAGE
from coin_games_gui.classroom.printing.handout import handout_pdf
from coin_games_gui.classroom.printing.paper import HEIGHT
from coin_games_gui.slides.asks import is_answer
from coin_games_gui.slides.slide import Picture, Slide
from coin_games_gui.ui.theme import SMALLEST_WINDOW
from tests.classroom.teaching import new_room, numbers, painted, take
from tests.clipping import clipped_texts
from tests.drivers import Driver
from tests.helpers import press
from tests.pictures import color_counts, picture_of, words_painted

PROJECTED = {lesson.key: lesson for lesson in LESSONS}


def project(open_window, lesson, work):
    window = open_window("classroom")
    window.context.settings.set_animations(False)
    window.resize(*SMALLEST_WINDOW)
    room = OpenClass(window.classes, window.classes.new_class("7b"), Random(0), window)
    take(LessonRun(lesson.key, room), [("", each) for each in work])
    window.tab.push(ProjectorPage(lesson, room, window.context))
    return Driver(window)


@pytest.mark.parametrize("pupils", [0, 1, None])
@pytest.mark.parametrize("key", PROJECTED)
def test_a_clicker_leads_there_and_back_with_any_class_in_the_smallest_window(open_window, key, pupils):
    teacher, seen = project(open_window, PROJECTED[key], PROJECTED[key].sample(Random(0))[:pupils]), set()
    page, tabs = teacher.page, teacher.window.tabs
    for forward in [Qt.Key.Key_PageDown, Qt.Key.Key_Right, Qt.Key.Key_Down] * (11 if key == "fake-or-real" else 6):
        seen.add(page.model.step)
        assert page.board.says and len(color_counts(picture_of(page.board))) > 2 and not tabs.tabBar().isVisible()
        assert not clipped_texts(teacher.window) and teacher.window.size().toTuple() == SMALLEST_WINDOW
        press(teacher.window, forward)
    assert teacher.page is page and len(seen) == len(PROJECTED[key].steps)
    for backward in [Qt.Key.Key_PageUp, Qt.Key.Key_Left, Qt.Key.Key_Up] * 4:
        press(teacher.window, backward)
    assert page.model.step == 0
    press(teacher.window, Qt.Key.Key_Escape)
    assert tabs.tabBar().isVisible() and tabs.cornerWidget().isVisible()


def test_enter_does_not_skip_the_match_against_the_teacher(open_window):
    teacher = project(open_window, PROJECTED["tournament"], [])
    teacher.page.run.keep(step=6)
    teacher.enter()
    assert "take on your teacher" in teacher.text


def test_called_numbers_land_on_the_plot_and_a_slip_is_named(open_window):
    teacher = project(open_window, PROJECTED["unusual"], [])
    page = teacher.page
    for typed in ("4", "Ana 7", "4 5", "77"):
        QTest.keyClicks(teacher.window.focusWidget(), typed)
        teacher.enter()
    assert page.model.step == 0 and page.slide.picture.description == "Longest run. We predicted. 4: 2. 5: 1. 7: 1."
    assert page.board.problem.startswith("77 can’t be right") and page.quick_list.line.text() == "77"
    teacher.click("Undo")
    assert page.slide.picture.description.endswith("4: 1. 7: 1.")


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_its_handouts_are_a_page_each_and_its_plan_takes_45_minutes(qapp, lesson):
    with words_painted() as words:
        list(handout_pdf(lesson.plan(), "A4"))
    assert sum(int(found[1]) for each in words if (found := re.fullmatch(r"(\d+) min", each))) == 45
    named = [int(step) for each in words if each.startswith("Step") for step in re.findall(r"\d+", each.split(".")[0])]
    assert named == list(range(1, len(lesson.steps) + 1))
    assert max(lesson.plan().height, lesson.worksheet().height) <= HEIGHT * 1.05


@pytest.mark.parametrize("key", PROJECTED)
def test_its_sample_is_what_pupils_could_hand_in(qapp, key):
    asks = PROJECTED[key].asks
    answers = [
        is_answer(ask, work[ask.key]) for work in PROJECTED[key].sample(Random(0)) for ask in asks if ask.key in work
    ]
    assert len(answers) >= 10 and all(answers)


@pytest.mark.parametrize("size", [1, 28, 400])
def test_each_stack_stands_straight_over_its_value_and_inside_its_row(qapp, size):
    rng = Random(size)
    rows = [DotRow(name, rng.choices(range(3, top), k=size)) for name, top in (("Narrow", 6), ("Wide", 19))]
    plot = DotPlot(STAGE, rows, range(1, 15), "Run")
    for row, places, frame in zip(rows, plot.places, plot.frames, strict=True):
        assert [place.x() for place in places] == list(map(plot.x_of, row.values))
        assert len({place.toTuple() for place in places}) == size and all(map(frame.contains, places))
    assert plot.side >= 22 and sum(frame.height() for frame in plot.frames) > 0.75 * STAGE.height()
    assert painted(Slide("", Picture(plot.draw, "")))[1].count(f"{size} dot{'s' * (size > 1)}\n") == 2


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_two_classes_stand_side_by_side_and_pooled_without_samples_or_copies(open_class, lesson):
    run, work = LessonRun(lesson.key, open_class), lesson.sample(Random(0))
    take(run, [("", each) for each in work])
    open_class.folder.adopt(open_class.content)
    open_class.folder.adopt(open_class.content._replace(id="made up", is_sample=True))
    assert len(steps_of(lesson, run)) == len(lesson.steps)
    other = LessonRun(lesson.key, new_room(open_class.folder, "9c"))
    take(other, [("", each) for each in lesson.sample(Random(1))[1:]])
    words = painted(steps_of(lesson, run)[-1](run))[1]
    notes = [words[words.index(name) + 1].split("\n") for name in ("7b", "9c", "2 classes pooled")]
    assert [numbers(dots)[0] for dots, _ in notes] == [len(work), len(work) - 1, 2 * len(work) - 1]
    assert [figure for _, figure in notes] == [
        lesson.results(each).figure for each in (run.entries, other.entries, run.entries + other.entries)
    ]


@pytest.mark.parametrize(
    ("theirs", "said"),
    [([4, 6, 9], "summaries agree"), ([4, 7, 9], "different results"), ([7, 8, 9] * 4, "luck seldom")],
)
def test_classes_are_said_to_differ_only_if_they_do(open_class, theirs, said):
    for room, runs in ((open_class, [5, 6, 7] * 3), (new_room(open_class.folder), theirs)):
        take(LessonRun("unusual", room), [("", {"run": each}) for each in runs])
    slide = compare_classes(PROJECTED["unusual"], LessonRun("unusual", open_class))
    assert said in slide.says and slide.picture.description.endswith(f"Median: {median([5, 6, 7] * 3 + theirs):g}")


def test_luck_seldom_sets_two_classes_as_far_apart_as_the_comparison_says():
    rng = Random(0)
    scores = ([rng.getrandbits(49).bit_count() for _ in range(14)] for _ in count())
    pairs = ([DotRow("", next(scores), next(scores)) for _ in range(2)] for _ in range(600))
    assert sum(_differ_beyond_luck(*each) for each in pairs) / 600 < 0.025
