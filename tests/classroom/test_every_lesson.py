"""What holds for every lesson that is projected."""

import re
from random import Random

import pytest
from PySide6.QtTest import QTest

from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.offered import LESSONS
from coin_games_gui.classroom.lessons.projector import ProjectorPage
from coin_games_gui.classroom.printing.handout import handout_pdf
from coin_games_gui.classroom.printing.paper import HEIGHT
from coin_games_gui.slides.asks import NumberAsk, is_answer
from coin_games_gui.ui.theme import SMALLEST_WINDOW
from tests.clipping import clipped_texts
from tests.drivers import Driver
from tests.pictures import color_counts, picture_of, words_painted

PROJECTED = {lesson.key: lesson for lesson in LESSONS if lesson.steps and not lesson.home}


def project(open_window, lesson, work):
    window = open_window("classroom")
    window.context.settings.set_animations(False)
    window.resize(*SMALLEST_WINDOW)
    room = OpenClass(window.classes, window.classes.new_class("7b"), Random(0), window)
    LessonRun(lesson.key, room).take(("", each) for each in work)
    window.tab.push(ProjectorPage(lesson, room, window.context))
    return Driver(window)


@pytest.mark.parametrize("pupils", [0, 1, None])
@pytest.mark.parametrize("key", PROJECTED)
def test_enter_and_next_lead_through_it_with_any_class_in_the_smallest_window(open_window, key, pupils):
    teacher, seen = project(open_window, PROJECTED[key], PROJECTED[key].sample(Random(0))[:pupils]), set()
    page = teacher.page
    for _ in range(60):
        if teacher.page is not page:
            break
        seen.add(page.model.step)
        assert page.board.says and len(color_counts(picture_of(page.board))) > 2
        assert not clipped_texts(teacher.window) and teacher.window.size().toTuple() == SMALLEST_WINDOW
        page.onward.click() if page.slide.collects else teacher.enter()
    assert teacher.page is not page and len(seen) == len(PROJECTED[key].steps)


def test_called_numbers_land_on_the_plot_and_a_slip_is_named(open_window):
    teacher = project(open_window, PROJECTED["unusual"], [])
    page = teacher.page
    for typed in ("4", "Ana 6", "4 5", "ana 7", "77"):
        QTest.keyClicks(teacher.window.focusWidget(), typed)
        teacher.enter()
    assert page.model.step == 0 and page.slide.picture.description == "Predicted run. 4: 2. 5: 1. 7: 1."
    assert page.board.problem.startswith("77 can’t be right") and page.quick_list.line.text() == "77"
    teacher.click("Undo")
    assert page.slide.picture.description.endswith("6: 1.")


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_its_handouts_are_a_page_each_and_its_plan_takes_45_minutes(qapp, lesson):
    with words_painted() as words:
        list(handout_pdf(lesson.plan(), "A4"))
    assert sum(int(found[1]) for each in words if (found := re.fullmatch(r"(\d+) min", each))) == 45
    assert max(lesson.plan().height, lesson.worksheet().height) <= HEIGHT * 1.05


@pytest.mark.parametrize("key", PROJECTED)
def test_its_sample_is_what_pupils_could_hand_in(qapp, key):
    asks = [ask for ask in PROJECTED[key].asks if isinstance(ask, NumberAsk)]
    answers = [
        is_answer(ask, work[ask.key]) for work in PROJECTED[key].sample(Random(0)) for ask in asks if ask.key in work
    ]
    assert len(answers) >= 10 and all(answers)
