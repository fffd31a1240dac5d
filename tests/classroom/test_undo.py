"""Undo keeps to the lesson in view, says what it did, and can be redone."""

from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from coin_games_gui.classroom.classes.class_folder import StoredClass
from coin_games_gui.classroom.classes.class_format import decode
from coin_games_gui.classroom.classes.edits import NO_LESSON, Edit, EditKind
from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.classes.pupils import SchoolClass
from coin_games_gui.classroom.classes.undo_bar import edit_name
from coin_games_gui.classroom.lessons.fake_or_real.voting import Vote
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.reading.entries import TossSequence
from tests.classroom.teaching import list_pupils, take
from tests.helpers import press, press_shortcut

EIGHT = [4, 6, 5, 7, 5, 3, 4, 4]


def undo(game):
    press_shortcut(game.window, "Ctrl+Z")


def redo(game):
    press_shortcut(game.window, "Ctrl+Shift+Z")


def escape(game, times=1):
    for _ in range(times):
        press(game.window, Qt.Key.Key_Escape)


def on_disk(game):
    """The answers and the step of How unusual is unusual?"""
    content = decode(game.tab.room.stored.path.read_bytes())
    answers = [value for _, work in content.work_in("unusual") for value in work.values()]
    return answers, content.lessons.get("unusual", {}).get("step", 0)


@pytest.fixture
def teacher(play):
    """At the first step of the second lesson, with eight answers called out."""
    game = play("classroom")
    game.window.context.settings.set_animations(False)
    game.type("2")
    game.enter()
    QTest.keyClicks(game.window.focusWidget(), " ".join(map(str, EIGHT)))
    game.enter()
    return game


@pytest.mark.parametrize("lesson", ["", "1", "3", "4"])
def test_undo_elsewhere_leaves_a_lessons_answers(teacher, lesson):
    escape(teacher, 2)
    teacher.type(lesson)
    undo(teacher)
    assert on_disk(teacher) == (EIGHT, 0) and "There is nothing to undo here." in teacher.text
    assert not teacher.buttons("Undo")


@pytest.mark.parametrize("at_home", [False, True])
def test_steps_and_answers_are_undone_apart_and_redone(teacher, at_home):
    teacher.click("Next")
    escape(teacher, at_home)
    for act, words, stored in (
        (undo, "Undone: going to step 2.", (EIGHT, 0)),
        (undo, "Undone: adding 8 answers.", ([], 0)),
        (redo, "Redone: adding 8 answers.", (EIGHT, 0)),
        (redo, "Redone: going to step 2.", (EIGHT, 1)),
        (redo, "There is nothing to redo here.", (EIGHT, 1)),
    ):
        act(teacher)
        assert words in teacher.text and on_disk(teacher) == stored


def test_typing_is_undone_before_the_calls(teacher):
    QTest.keyClicks(line := teacher.page.quick_list.line, "99")
    undo(teacher)
    assert (line.text(), on_disk(teacher)[0]) == ("", EIGHT)
    undo(teacher)
    assert (line.text(), on_disk(teacher)[0]) == ("", [])
    redo(teacher)
    assert (line.text(), on_disk(teacher)[0]) == ("", EIGHT)


def test_typing_that_was_undone_is_redone_first(teacher):
    undo(teacher)
    QTest.keyClicks(line := teacher.page.quick_list.line, "8 9 7")
    undo(teacher)
    teacher.click("Redo")
    assert (line.text(), on_disk(teacher)[0]) == ("8 9 7", [])


def test_answers_can_be_redone_after_a_look_at_another_step(teacher):
    undo(teacher)
    teacher.click("Next")
    redo(teacher)
    assert on_disk(teacher) == (EIGHT, 1)
    undo(teacher)
    assert on_disk(teacher) == ([], 1)


def test_the_buttons_do_the_same_and_keep_their_places(teacher):
    escape(teacher)
    teacher.click("Start again")
    teacher.click("Clear the answers")
    (button,) = teacher.buttons("Undo")
    place = button.mapTo(teacher.window, button.rect().center())
    teacher.click("Undo")
    assert on_disk(teacher)[0] == EIGHT and "Undone: starting the lesson again." in teacher.text
    assert teacher.window.childAt(place) is button
    teacher.click("Redo")
    assert on_disk(teacher)[0] == [] and not teacher.buttons("Redo")


def test_undoing_a_vote_keeps_the_sequences(room):
    game = room(TossSequence("Ann", "HTTHHTHTTTHHTHTHHTTH", True))
    Vote(game.tab.run).vote(True)
    undo(game)
    assert "Undone: one step of the vote." in game.text
    assert [each.progress for each in game.tab.run.entries] == [{}]


def test_each_edit_has_words_of_its_own(qapp):
    assert len({edit_name(Edit("", kind, 2)) for kind in EditKind}) == len(EditKind)


class NoFolder:
    def save(self, stored):
        pass


def new_room():
    return OpenClass(NoFolder(), StoredClass(None, SchoolClass("id", "9b")), Random(0))


def test_an_older_class_list_is_not_undone_over_a_newer_one(qapp):
    room = new_room()
    for lesson, names in (("unusual", ["Ana"]), (NO_LESSON, ["Ben"])):
        list_pupils(room, names, lesson)
    assert room.undo("unusual") is None and room.content.class_list == ["Ana", "Ben"]
    assert room.undo(NO_LESSON) and room.content.class_list == ["Ana"]


@example([("a", "act", 1), ("b", "take", 1), ("a", "act", 2), ("a", "undo", 0)])
@given(
    st.lists(
        st.tuples(st.sampled_from("ab"), st.sampled_from(["take", "keep", "act", "clear", "undo"]), st.integers(0, 3))
    )
)
def test_whatever_is_done_in_one_lesson_leaves_the_other_and_redo_reverses_undo(qapp, actions):
    room = new_room()

    def state(lesson):
        return room.content.entries_in(lesson), dict(room.content.lessons.get(lesson, {}))

    for lesson, action, number in actions:
        run, other = LessonRun(lesson, room), "ab".replace(lesson, "")
        own, others = state(lesson), state(other)
        if action == "take":
            take(run, [(["", "Ana", "Ben", ""][number], {"run": number})])
        elif action == "keep":
            run.keep(step=number)
        elif action == "act":
            run.keep(shown=number)
        elif action == "clear":
            run.restart(keeping_answers=False)
        elif room.undo(lesson):
            assert state(other) == others and room.redo(lesson) and state(lesson) == own and room.undo(lesson)
        assert state(other) == others


def test_what_was_undone_can_be_taken_in_again(room):
    game = room(sequence := TossSequence("Ann", "HTTHHTHTTTHHTHTHHTTH", True))
    LessonRun("minds", game.tab.room).keep(step=1)
    undo(game)
    game.tab.take_table([sequence])
    assert len(game.tab.run.entries) == 1


def test_giving_an_answer_to_a_pupil_who_has_one_swaps_them(qapp):
    take(run := LessonRun("unusual", new_room()), [("Sam", {"run": 5}), ("Pat", {"run": 9})])
    run.give(0, run.entries[1].pupil)
    assert run.work == [("Pat", {"run": 5}), ("Sam", {"run": 9})]


def test_a_merge_and_other_lessons_edits_are_never_undone_over_each_other(qapp):
    take(run := LessonRun("unusual", room := new_room()), [("Sam", {"run": 5}), ("Pat", {"run": 9})])
    room.change(room.content.merged(*(each.id for each in room.content.pupils)), Edit(NO_LESSON, EditKind.CLASS_LIST))
    assert room.undo("unusual") is None
    take(run, [("", {"run": 7})])
    assert room.undo(NO_LESSON) is None


def test_undo_forgets_a_nickname_that_was_given_to_the_wrong_pupil(qapp):
    list_pupils(room := new_room(), ["Ana", "Ben"])
    (intake := LessonRun("unusual", room).intake([("wolf", {"run": 5})])).give_to(room.content.pupils[0].id)
    LessonRun("unusual", room).accept(intake)
    LessonRun("minds", room).keep(step=1)
    assert room.undo("unusual") and LessonRun("unusual", room).intake([("wolf", {"run": 5})]).unclear
