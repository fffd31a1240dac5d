"""The lesson, the plot and the summary, as the room meets them."""

from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from coin_games_gui import human_odds
from coin_games_gui.classroom.lessons.fake_or_real.analysis import Analysis
from coin_games_gui.classroom.lessons.fake_or_real.sequence_page import SequencePage
from coin_games_gui.classroom.sheets.entries import TossSequence
from coin_games_gui.ui import theme
from coin_games_gui.ui.audio.sound import Cue
from tests.app.test_screens import assert_buttons_fit
from tests.classroom.recounting import longest_run_in, switches_in
from tests.helpers import press, read_csv

COIN = TossSequence("Desk 1", "HTTHHHHHHHTHTTTHHTHTTTTHTHHTTHHHTHTTHTHH", True)
FAKE = TossSequence("Desk 2", "HTHTTHTHHTHTHTTHTHTHHTHTTHTHTHHTHTHTTHTH", False)


def test_the_class_votes_then_the_oracle_calls_then_the_truth_is_told(room, cues):
    game = room(FAKE)
    game.enter()
    assert "Sequence 1 of 1" in game.text and "Fake" not in game.text and "likelier" not in game.text
    game.type("R")
    assert "The class says: Real. The Oracle says: Fake." in game.text and "The truth" not in game.text
    assert "likelier from a person" in game.text and "Too many switches: 32" in game.text
    game.enter()
    assert "The truth: Fake." in game.text and "the class 0, the Oracle 1" in game.text
    assert FAKE.name not in game.text and cues[-1][0] is Cue.POINT_OPPONENT
    game.enter()
    assert "The Oracle wins, 1–0" in game.text and cues[-1][0] is Cue.LOSS


def test_nothing_drawn_gives_away_the_truth_before_it_is_told(room):
    game, pictures = room(), []
    for real in (True, False):
        game.tab.classroom.edit([game.tab.classroom.newcomer(FAKE._replace(name=str(real), real=real))])
        game.enter()
        game.type("R")
        voted = game.picture()
        game.enter()
        pictures.append((voted, game.picture()))
        game.click("‹ Class")
    assert pictures[0][0] == pictures[1][0] and pictures[0][1] != pictures[1][1]


def test_a_truth_entered_on_the_spot_is_kept_and_can_be_taken_back(room):
    game = room(COIN._replace(real=None))
    game.enter()
    game.type("RF")
    assert game.tab.classroom.entries[0].real is False and "the class 0" in game.text
    game.click("Step back")
    game.click("It was real")
    assert game.tab.classroom.entries == [COIN] and "the class 1, the Oracle 1" in game.text
    game.click("Step back")
    game.click("Nobody knows")
    assert game.tab.classroom.score == (0, 0, 0)


def test_a_vote_pressed_twice_does_not_become_the_truth(room):
    game = room(COIN._replace(real=None))
    game.window.context.settings.set_animations(True)
    game.enter()
    game.type("F")
    assert "The Oracle says" not in game.text
    game.type("F")
    assert "The Oracle says" in game.text and game.tab.classroom.entries[0].real is None


def test_a_shuffled_lesson_survives_quitting_and_a_late_arrival(room):
    game = room(*(TossSequence(str(length), FAKE.tosses[:length], False) for length in range(20, 40)))
    game.enter()
    game.type("F")
    game.enter()
    game.enter()
    game.type("R")
    shown, order = game.text, game.tab.classroom.order
    game.window.close()
    game = room()
    game.click("Carry on: 2 of 20")
    assert game.text == shown and game.tab.classroom.order == order != sorted(order)
    game.click("‹ Class")
    game.tab.classroom.add([COIN] * 20)
    assert game.tab.classroom.order[:2] == order[:2]
    game.click("Start again")
    assert game.buttons("Start the lesson")
    game.click("Undo")
    assert game.tab.classroom.score.out_of == 1


def test_each_point_of_the_plot_opens_its_sequence_even_among_equals(room):
    game = room(COIN, FAKE, FAKE)
    game.click("Plot")
    game.click("Show them")
    game.tab.analysis.job.finish()
    plot = game.page.plot
    for dot, place in zip(plot.dots, plot.scatter.labels, strict=True):
        QTest.mouseClick(plot, Qt.MouseButton.LeftButton, pos=place.toPoint())
        assert f"Sequence {dot.number}" in game.text and ("Looks real" in game.text) == dot.real
        game.click("‹ Back")
    press(game.window, Qt.Key.Key_Right)
    game.enter()
    assert isinstance(game.page, SequencePage) and "Longest run: 7" in game.text


def test_the_summary_calls_every_sequence_and_names_nobody_until_asked(room):
    game = room(COIN, FAKE)
    game.click("Summary")
    game.click("Show them")
    game.tab.analysis.job.finish()
    assert "1 of 2 looks fake" in game.text and "by luck" in game.text and "cheat" not in game.text
    assert game.page.table.isColumnHidden(1)
    assert "will hold them" in game.text
    game.click("Show names")
    assert game.buttons("Hide names")
    assert not game.page.table.isColumnHidden(1) and game.page.rows.rowCount() == 2


def test_the_summary_and_its_file_keep_the_truth_the_vote_and_the_call_apart(room, save):
    pupils = [COIN, FAKE, COIN._replace(name="Desk 3", real=False)]
    game = room(*pupils)
    for _ in pupils:
        game.tab.classroom.vote(True, None)
        game.tab.classroom.tell()
        game.tab.classroom.move_on()
    game.click("Summary")
    game.tab.analysis.job.finish()
    rows = game.page.rows
    assert [[rows.index(line, column).data() for column in range(1, 5)] for line in range(3)] == [
        ["Desk 1", "Real", "Real", "Looks real"],
        ["Desk 2", "Fake", "Real", "Looks fake"],
        ["Desk 3", "Fake", "Real", "Looks real"],
    ]
    _, *lines = read_csv(save(game.page.saving.csv))
    for line, (name, tosses, real) in zip(lines, pupils, strict=True):
        counts = len(tosses), tosses.count("H"), switches_in(tosses), longest_run_in(tosses)
        assert line[:7] == [name, tosses, "real" if real else "fake", *map(str, counts)]
        assert line[8:10] == ["looks fake" if tosses == FAKE.tosses else "looks real", "real"]


def test_the_luck_is_that_of_the_rule_at_the_length_of_the_class(qapp):
    exact = sum(human_odds("".join(each)) > 1 for each in product("HT", repeat=10)) / 2**10
    analysis = Analysis(None)
    analysis.study(["H" * 10])
    analysis.job.finish()
    assert analysis.luck.share == pytest.approx(exact, abs=0.03)


def test_a_long_sequence_is_read_while_the_window_goes_on(room, qtbot):
    game = room(TossSequence("", FAKE.tosses * 500, False))
    press(game.window, Qt.Key.Key_Return)
    assert game.page.scene.slide.verdict is None
    qtbot.waitUntil(lambda: bool(game.buttons("We say fake")), timeout=30_000)
    assert game.page.scene.slide.verdict.odds == human_odds(FAKE.tosses * 500)


def test_every_screen_fits_the_smallest_window(room):
    game = room()
    game.window.resize(*theme.SMALLEST_WINDOW)
    assert_buttons_fit(game)
    game.tab.classroom.add([COIN._replace(real=None)])
    there_and_back = ("Type tosses", "‹ Back", "Add simulated coins", "‹ Back")
    for label in (*there_and_back, "Start the lesson", "We say real", "It was real", "Final score", "See the plot"):
        game.click(label)
        assert_buttons_fit(game)
    game.click("Summary")
    game.tab.analysis.job.finish()
    assert_buttons_fit(game)


def test_the_class_may_ask_whose_it_is_only_after_the_vote(room):
    game = room(COIN._replace(real=None))
    game.enter()
    assert not game.buttons("Whose is it?")
    game.type("R")
    assert COIN.name not in game.text
    game.click("Whose is it?")
    assert "Ask Desk 1" in game.text
    game.type("R")
    assert game.tab.classroom.score == (1, 1, 1) and COIN.name not in game.text


@pytest.mark.parametrize("label", ["Plot", "Summary"])
def test_answers_that_the_lesson_has_not_reached_are_not_shown_unasked(room, label):
    game = room(COIN, FAKE)
    game.click(label)
    game.click("Not yet")
    assert game.page is game.tab


def test_points_sit_at_their_values_and_an_extreme_one_leaves_room_for_the_rest(room):
    game = room(*[COIN] * 6, FAKE, TossSequence("", "H" * 200), TossSequence("", "HTTH"))
    game.click("Plot")
    game.click("Show them")
    game.tab.analysis.job.finish()
    plot = game.page.plot
    scatter = plot.scatter
    assert len({place.toTuple() for place in scatter.places}) == 4 and min(each.length for each in plot.cloud) == 40
    assert scatter.up.share(10) - scatter.up.share(2) > 0.3 and 200 in scatter.up.ticks(8)


@pytest.mark.parametrize(("tosses", "said"), [("HHHH", "So few tosses"), ("H" * 30, "almost never")])
def test_the_oracle_neither_scores_on_too_few_tosses_nor_blames_luck_for_huge_odds(room, tosses, said):
    for real in (True, False) if len(tosses) < 10 else (True,):
        game = room()
        game.tab.classroom.edit([game.tab.classroom.newcomer(TossSequence("", tosses, real))])
        game.enter()
        game.type("R")
        game.enter()
        assert said in game.text and game.tab.classroom.score.of_oracle == 0
