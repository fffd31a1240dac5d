"""Leaving, resuming, stepping back and replaying."""

from random import Random
from unittest.mock import patch

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from coin_games_gui.games.mind_reader.lesson import steps as random_lesson
from coin_games_gui.games.rps.lesson import steps as throw_lesson
from coin_games_gui.games.rps.lesson.pictures import place_of
from coin_games_gui.match.places import Place
from coin_games_gui.path.pages import LessonPage
from coin_games_gui.rules.mixes import EVEN
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.slides.slide import Slide, numbered
from coin_games_gui.storage.records import Player
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.pages import Destination
from tests.drivers import Driver
from tests.helpers import press, visible_text
from tests.models import SPECS
from tests.path.learner import WindowLearner
from tests.path.stop_players import ABLE, seen_in
from tests.saving.records import store_text


@pytest.fixture
def take(open_window):
    return lambda game: WindowLearner(open_window("path"), game)


def test_a_restart_keeps_what_was_made_and_what_was_tossed(take):
    learner = take("mind-reader")
    learner.type(["1", *"HT" * 25, "Enter", "Enter"])
    before = visible_text(learner.window)
    learner.window.close()
    assert "Yours, H T H T" in before and visible_text(take("mind-reader").window) == before


def test_a_match_in_a_lesson_carries_on_after_another_tab_and_after_a_restart(take):
    learner = take("rps")
    learner.type("1PPS")
    rounds = learner.slide.table.position.rounds
    learner.window.open_tab("penney")
    learner.window.open_tab("path")
    assert len(rounds) == 3 and learner.slide.table.position.rounds == rounds
    learner.type("R")
    rounds = learner.slide.table.position.rounds
    learner.window.close()
    assert len(rounds) == 4 and take("rps").page.slide.table.position.rounds == rounds


def test_stepping_back_loses_nothing_and_the_map_leads_back_to_the_step(take):
    learner = take("mind-reader")
    learner.reach(random_lesson.long_runs)
    asked = learner.says
    learner.type(["Left", "Left"])
    assert "50 of 50 made up" in visible_text(learner.window)
    learner.type(["Enter", "Enter"])
    assert learner.says == asked
    learner.key("Escape")
    assert learner.page.map.next.title == "You can’t be random" and learner.page.map.next.under_way
    learner.key("Enter")
    assert learner.says == asked


def test_starting_again_asks_first_and_tosses_anew(take):
    learner = take("mind-reader")
    learner.type("1HH")
    person, seed = Driver(learner.window), learner.model.notes.seed
    person.click("Start again")
    person.click("Carry on")
    assert "2 of 50" in person.text
    person.click("Start again")
    person.click("Start again")
    assert person.buttons("Easily") and learner.model.notes.seed != seed


def test_progress_is_each_players_own(take):
    learner = take("mind-reader")
    learner.type("1HH")
    window, first = learner.window, learner.window.context.player
    window.context.store.roster.save(Player("ann", "Ann"))
    window.switch_player("ann")
    assert WindowLearner(window, "mind-reader").keys == ["1", "2"]
    window.switch_player(first)
    WindowLearner(window, "mind-reader")
    assert "2 of 50" in visible_text(window)


@pytest.mark.parametrize("stored", ["{", "[]", '{"step": "2"}', '{"step": -1}', '{"step": 3}', '{"step": 99}'])
def test_progress_that_cannot_be_used_starts_the_lesson_afresh(open_window, stored):
    window = open_window("path")
    store_text(window.context.store, "lesson/mind-reader", stored, window.context.player)
    assert WindowLearner(window, "mind-reader").says.startswith("I am Classic")


def test_a_result_waits_for_its_picture_and_enter_only_cuts_that_short(take, cues):
    learner = take("mind-reader")
    learner.reach(random_lesson.long_runs)
    learner.type("2")
    learner.window.context.settings.set_animations(True)
    asked, board = learner.says, learner.page.board
    learner.page.press("Enter")
    assert learner.says == asked and cues[-1][0] is Cue.TOSS and learner.page.onward.isHidden()
    learner.page.press("Enter")
    assert board.says.startswith("Longer than you thought") and cues[-1][0] is Cue.POINT_OPPONENT


def test_the_point_in_the_triangle_can_be_dragged_to_the_centre(take):
    learner = take("rps")
    learner.reach(throw_lesson.safe_mix)
    board = learner.page.board
    start, centre = (
        board.to_widget.map(place_of(mix) + board.picture_box.topLeft()).toPoint() for mix in ((6, 3, 3), EVEN)
    )
    QTest.mousePress(board, Qt.MouseButton.LeftButton, pos=start)
    assert "Rock 50%, paper 25%, scissors 25%: the best reply gets 25 ahead" in visible_text(learner.window)
    QTest.mouseMove(board, centre)
    QTest.mouseRelease(board, Qt.MouseButton.LeftButton, pos=centre)
    learner.window.close()
    assert take("rps").says.startswith("A third of each")


def test_an_answer_in_a_stop_parses_nothing_and_names_only_its_own_record(open_window):
    window, changed = open_window("path"), []
    window.go_to(Destination(Place.STOP, "rps", "one-habit"))
    page = window.tab.top
    page.press("R")
    window.context.store.progress.changed.connect(changed.append)
    with patch("json.loads", side_effect=AssertionError), patch.object(window.daily_mark, "refresh") as mark:
        page.choice_buttons[0].click()
    assert changed == ["lesson/rps/one-habit/levels"] and not mark.called


def test_a_button_keeps_the_focus_for_as_long_as_it_is_offered(open_window):
    def step(notes):
        return Slide("Pick.", choices=numbered(notes, "picked", {1: str(notes.get("picked", "One")), 2: "Two"}))

    window, spec = open_window("path"), SPECS["rps"]
    window.tab.push(page := LessonPage(spec, spec.lesson._replace(steps=[step]), window.context))
    page.choice_buttons[1].setFocus()
    page.choice_buttons[1].click()
    assert page.choice_buttons[1].hasFocus()
    page.choice_buttons[0].setFocus()
    page.choice_buttons[0].click()
    assert page.hasFocus()


@pytest.mark.parametrize("key", ["be-the-coin", "long-wait"])
def test_space_on_a_coin_keeps_the_focus_and_backspace_undoes(open_window, key):
    window = open_window("path", Randomness(0))
    window.context.settings.set_animations(False)
    window.go_to(Destination(Place.STOP, "penney", key))
    page = window.tab.top
    coin = next(each for each in page.choice_buttons if each.keys[0] == ABLE[key](seen_in(page.slide, (), "")))
    coin.setFocus()
    press(window, Qt.Key.Key_Space)
    assert coin.hasFocus() and len(page.model.solving.moves) == 1
    press(window, Qt.Key.Key_Backspace)
    assert coin.hasFocus() and not page.model.solving.moves and not page.step_back.isVisible()


@pytest.mark.parametrize("game", SPECS)
def test_no_button_moves_within_a_step_of_a_lesson(take, game):
    learner, rng = take(game), Random(0)
    learner.page.setUpdatesEnabled(False)
    for _ in learner.model.steps:
        places = {}

        def watch(places=places):
            QApplication.processEvents()
            now = {each: each.geometry() for each in learner.page.choice_buttons}
            assert [each.label for each, box in now.items() if places.get(each, box) != box] == []
            places.clear()
            places.update(now)

        learner.finish_step(rng, watch)
        if not learner.model.at_last_step:
            learner.key("Enter")
