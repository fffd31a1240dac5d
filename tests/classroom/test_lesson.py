"""The lesson, the plot and the summary, as the room meets them."""

from itertools import product
from random import Random
from threading import Event

import pytest
from PySide6.QtCore import QLineF, Qt
from PySide6.QtTest import QTest

from coin_games_gui import human_odds
from coin_games_gui.classroom.classes.edits import EditKind
from coin_games_gui.classroom.lessons.fake_or_real import analysis, sequence_picture
from coin_games_gui.classroom.lessons.fake_or_real.analysis import Analysis
from coin_games_gui.classroom.lessons.fake_or_real.counts import COUNTS
from coin_games_gui.classroom.lessons.fake_or_real.sequence_page import SequencePage
from coin_games_gui.classroom.lessons.projector import ProjectorPage
from coin_games_gui.classroom.reading.entries import TossSequence
from coin_games_gui.rules.fake_or_real import simulated_coin
from coin_games_gui.ui import theme
from coin_games_gui.ui.audio.sound import Cue
from tests.app.test_screens import assert_buttons_fit
from tests.classroom.recounting import longest_run_in, switches_in
from tests.helpers import press, read_csv
from tests.pictures import words_in

COIN = TossSequence("Desk 1", "HTTHHHHHHHTHTTTHHTHTTTTHTHHTTHHHTHTTHTHH", True)
FAKE = TossSequence("Desk 2", "HTHTTHTHHTHTHTTHTHTHHTHTTHTHTHHTHTHTTHTH", False)


def test_the_class_votes_then_the_oracle_calls_then_the_truth_is_told(room, cues):
    game = room(FAKE)
    game.enter()
    assert "Sequence 1 of 1" in game.text and "Fake" not in game.text and "Switches" not in game.text
    game.type("R")
    assert "The class says: Real. The Oracle says: Fake." in game.text and "The truth" not in game.text
    assert "% sure" in game.text and "Switches: 32. Coins usually make" in game.text
    game.enter()
    assert "The truth: Fake." in game.text and "the class 0, the Oracle 1" in game.text
    assert FAKE.name not in game.text and cues[-1][0] is Cue.POINT_OPPONENT
    game.enter()
    assert "The Oracle wins, 1–0" in game.text and cues[-1][0] is Cue.LOSS


def test_an_empty_class_leads_with_the_way_for_one_computer(room):
    game = room()
    assert "With one computer" in game.text and not game.buttons("Open files")
    game.click("Other ways to add tosses…")
    assert all(map(game.buttons, ("Open files", "Open a folder", "Paste", "Add simulated coins")))
    game.enter()
    assert game.page.accessibleName() == "Entry pad"


def test_the_terms_are_defined_and_a_sure_answer_that_is_wrong_is_explained(room):
    game = room(COIN._replace(real=False))
    game.enter()
    assert any("A switch is" in word and "A run is" in word for word in words_in(game.page.scene))
    game.type("R")
    game.enter()
    wrong = round(100 - 100 / (1 + human_odds(COIN.tosses)))
    assert f"{100 - wrong}% sure still means wrong about {wrong} times in 100." in game.text


@pytest.mark.parametrize(("truth", "weighed"), [(None, True), (True, False), (False, False)])
def test_evidence_of_faking_is_weighed_only_while_the_truth_is_open(room, truth, weighed):
    game = room(COIN, *[FAKE._replace(real=truth)] * 5)
    game.click("Summary")
    game.click("Show them")
    game.tab.analysis.job.finish()
    assert "5 of 6 look fake" in game.text and ("strong evidence" in game.text) == weighed


def test_nothing_drawn_gives_away_the_truth_before_it_is_told(room):
    game, pictures = room(), []
    for real in (True, False):
        game.tab.classroom.edit(
            [game.tab.classroom.newcomer(FAKE._replace(name=str(real), real=real))], EditKind.ADD_SEQUENCES
        )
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
    game.click("Carry on: 2 of 6")
    assert game.text == shown and game.tab.classroom.order == order != sorted(order)
    game.click("‹ Class")
    game.tab.classroom.add([COIN] * 20)
    assert game.tab.classroom.order[:2] == order[:2]
    game.tab.start_again()
    assert game.buttons("Start the lesson")
    game.click("Undo")
    assert game.tab.classroom.score.out_of == 1


def test_each_point_of_the_plot_opens_its_sequence_even_among_equals(room):
    game = room(COIN, FAKE, FAKE)
    game.click("Plot")
    game.click("Show them")
    game.tab.analysis.job.finish()
    plot = game.page.plot
    for dot, place in zip(plot.dots, plot.scatter.places, strict=True):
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
    assert "1 of 2 looks fake" in game.text and "evidence, not proof" in game.text and "cheat" not in game.text
    game.click("Every sequence")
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
    assert "It was real, Looks real: 1\nIt was real, Looks fake: 0\nIt was fake, Looks real: 1" in game.text
    assert "Fakes caught: 1 of 2. Real coins taken for fakes: 0 of 1." in game.text and "by luck" not in game.text
    assert "wrong answers: 1 of 3." in game.text and words_in(game.page.board).count("wrong") == 1
    _, *lines = read_csv(save(game.page.saving.csv))
    for line, (name, tosses, real) in zip(lines, pupils, strict=True):
        counts = len(tosses), tosses.count("H"), switches_in(tosses), longest_run_in(tosses)
        assert line[:7] == [name, tosses, "real" if real else "fake", *map(str, counts)]
        assert line[8:10] == ["looks fake" if tosses == FAKE.tosses else "looks real", "real"]


def test_the_luck_is_that_of_the_rule_at_the_length_of_the_class(qapp):
    exact = sum(human_odds("".join(each)) > 2 for each in product("HT", repeat=10)) / 2**10
    analysis = Analysis(None)
    analysis.study(["H" * 10])
    analysis.job.finish()
    assert analysis.luck.called_fake / analysis.luck.coins == pytest.approx(exact, abs=0.03)


def test_a_long_sequence_is_read_while_the_window_goes_on(room, qtbot, monkeypatch):
    # The worker is held back, or a fast computer would be done before the window was looked at.
    looked, judge = Event(), analysis.judge
    monkeypatch.setattr(analysis, "judge", lambda tosses: looked.wait(30) and judge(tosses))
    game = room(TossSequence("", FAKE.tosses * 500, False))
    press(game.window, Qt.Key.Key_Return)
    assert game.page.scene.slide.verdict is None
    looked.set()
    qtbot.waitUntil(lambda: bool(game.buttons("We say fake")), timeout=30_000)
    assert game.page.scene.slide.verdict.odds == human_odds(FAKE.tosses * 500)


def test_every_screen_fits_the_smallest_window(room):
    game = room()
    game.window.resize(*theme.SMALLEST_WINDOW)
    assert_buttons_fit(game)
    game.tab.classroom.add([COIN._replace(real=None)])
    game.click("Other ways to add tosses…")
    assert_buttons_fit(game)
    there_and_back = ("Type tosses", "‹ Back", "Add simulated coins", "‹ Back")
    for label in (*there_and_back, "Start the lesson", "We say real", "It was real", "See the score", "See the plot"):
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
    assert len({place.toTuple() for place in scatter.places}) == 8 and min(each.length for each in plot.cloud) == 40
    assert "1 sequence is too short to compare" in game.text and scatter.labels
    for dot, label in scatter.labels.items():
        assert min(scatter.places, key=lambda place: QLineF(place, label).length()) == scatter.places[dot]
    assert scatter.up.share(10) - scatter.up.share(2) > 0.3 and 200 in scatter.up.ticks(8)


@pytest.mark.parametrize(("tosses", "said"), [("HHHH", "nobody scores"), ("H" * 30, "almost never")])
def test_the_oracle_neither_scores_on_too_few_tosses_nor_blames_luck_for_huge_odds(room, tosses, said):
    for real in (True, False) if len(tosses) < 10 else (True,):
        game = room()
        game.tab.classroom.edit([game.tab.classroom.newcomer(TossSequence("", tosses, real))], EditKind.ADD_SEQUENCES)
        game.enter()
        game.type("R")
        game.enter()
        assert said in game.text and game.tab.classroom.score[1:] == (0, len(tosses) >= 10)
        assert ("No answer" in game.text) == ("% sure" not in game.text) == (len(tosses) < 10)


def test_the_counts_and_the_ring_wait_for_the_vote(room, monkeypatch):
    game, rings = room(COIN), []
    monkeypatch.setattr(sequence_picture, "_draw_runs", lambda *arguments: rings.append(arguments[-1]))
    game.enter()
    assert not any("Longest run" in word for word in words_in(game.page.scene)) and not any(rings)
    game.type("R")
    assert any("Longest run: 7" in word for word in words_in(game.page.scene)) and rings[-1]


def test_a_large_class_votes_on_six_that_span_each_truth_and_may_go_on(room):
    rng = Random(3)
    entries = [TossSequence("", simulated_coin(rng, 40), place % 2 == 0) for place in range(14)]
    game, shown = room(*entries, TossSequence("", "HTHTHTHT", True)), []
    game.enter()
    for number in range(1, 7):
        assert f"Sequence {number} of 6" in game.text
        shown.append(game.page.scene.slide)
        game.type("R")
        game.enter()
        game.enter()
    for real in (True, False):
        offered = [switches_in(each.tosses) for each in shown if each.truth == real]
        every = [switches_in(each.tosses) for each in entries if each.real == real]
        assert (len(offered), min(offered), max(offered)) == (3, min(every), max(every))
    assert "out of 6: the class 3" in game.text
    game.click("Vote on more")
    assert "Sequence 7 of 12" in game.text


@pytest.mark.parametrize("name", ["Beth", "Theo", "Hannah"])
def test_a_name_typed_on_the_pad_is_a_name_and_a_stray_key_is_pointed_out(room, name):
    game = room()
    game.click("Type tosses")
    game.type("HTHT")
    game.enter()
    for letter in name:
        QTest.keyClick(game.window.focusWidget(), letter)
    game.enter()
    game.type("HTGH")
    assert game.page._classroom.entries == [TossSequence("", "HTHT"), TossSequence(name, "HTH")]
    assert "“g” is not a toss. it was left out after toss 2." in game.text.lower()
    assert [word for word in words_in(game.page.pad) if word.isdigit()] == [str(end) for end in range(10, 101, 10)]


def test_counts_that_are_called_out_are_set_against_coins(room):
    game, calls = room(), [(40, 4), (41, 5), (58, 10), (59, 11), (70, 7), (99, 6), (65, 6), (50, 7)]
    game.click("Call out counts")
    game.enter()
    page = game.window.tab.top
    page.quick_list.line.setText(" ".join(f"{switches} {run}" for switches, run in calls))
    page.quick_list.submit()
    assert [line[1:] for line in COUNTS.export(page.run)] == [("switches", "longest_run"), *calls]
    assert {"The class: 8", "100 simulated coins"} <= set(words_in(page.board))
    for usual, outside, conclusion in (("41 to 58", 5, "strong evidence"), ("5 to 10", 2, "luck alone could")):
        game.click("Next")
        assert usual in page.slide.says and " of 8" not in page.slide.says
        game.enter()
        assert f"{outside} of 8. Real coins would give about 1," in page.slide.says
        assert conclusion in page.slide.says


def test_whole_sequences_can_stand_in_for_the_calls(room):
    tosses = simulated_coin(Random(0), 100)
    game = room(COIN, TossSequence("Ana", tosses))
    game.window.tab.push(page := ProjectorPage(COUNTS, game.tab.room, game.window.context))
    game.click("Count 1 sequence")
    assert page.run.work == [("Ana", {"switches": switches_in(tosses), "longest_run": longest_run_in(tosses)})]
    assert not page.slide.choices
