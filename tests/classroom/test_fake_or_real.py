"""Fake or real? as the room meets it, and its figures, recounted."""

from math import comb
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from coin_games_gui import human_odds
from coin_games_gui.classroom.classes.entries import Origin
from coin_games_gui.classroom.collecting.pad_page import PadPage
from coin_games_gui.classroom.lessons.fake_or_real import steps
from coin_games_gui.classroom.lessons.fake_or_real.facts import LONGEST, SWITCHES, counts_of, possible_runs
from coin_games_gui.classroom.lessons.fake_or_real.lesson import LESSON
from coin_games_gui.classroom.lessons.fake_or_real.vote_step import vote_step
from coin_games_gui.classroom.lessons.fake_or_real.voting import Vote
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.printing.export import export_rows
from coin_games_gui.classroom.reading.entries import TossSequence
from coin_games_gui.rules.fake_or_real import simulated_coin
from coin_games_gui.ui.audio.sound import Cue
from tests.classroom.recounting import longest_run_in, switches_in
from tests.classroom.teaching import choose, numbers, painted, sequences_in, take
from tests.helpers import press

COIN = TossSequence("Desk 1", "HTTHHHHHHHTHTTTHHTHTTTTHTHHTTHHHTHTTHTHH", True)
FAKE = TossSequence("Desk 2", "HTHTTHTHHTHTHTTHTHTHHTHTTHTHTHHTHTHTTHTH", False)
# The chance that a coin makes fewer than 41 switches, or more than 58.
OUTSIDE = 1 - sum(comb(99, each) for each in range(41, 59)) / 2**99


@pytest.fixture
def run(open_class):
    return LessonRun(LESSON.key, open_class)


@pytest.fixture
def voting(room):
    def opened(*sequences):
        game = room(*sequences)
        for _ in range(3):
            game.enter()
        return game

    return opened


def call_out(run, real=(), fake=(), longest=7):
    groups = {"real": real, "fake": fake}
    take(run, [("", {"switches": n, "longest_run": longest, "truth": key}) for key, own in groups.items() for n in own])


def test_the_class_votes_then_the_oracle_calls_then_the_truth_is_told(voting, cues):
    game = voting(FAKE)
    assert "Sequence 1 of 1" in game.text and "says" not in game.text and "Switches" not in game.text
    game.type("R")
    assert "The class says: Real. The Oracle says: Fake." in game.text and "The truth" not in game.text
    assert "% sure" in game.text and "Switches: 32. Coins usually make" in game.text
    game.enter()
    assert "The truth: Fake." in game.text and "the class 0, the Oracle 1" in game.text
    assert FAKE.name not in game.text and cues[-1][0] is Cue.POINT_OPPONENT
    game.enter()
    assert "The Oracle wins, 1–0" in game.text and cues[-1][0] is Cue.LOSS


def test_enter_follows_the_plan_from_paper_to_the_vote(room):
    game = room()
    for _ in range(3):
        game.enter()
    assert isinstance(game.page, PadPage)
    game.type(COIN.tosses)
    game.enter()
    assert "That is 40 tosses, not 100." in game.text and not game.tab.run.entries
    game.enter()
    game.click("‹ Back")
    for _ in range(2):
        game.enter()
        assert "Sequence 1 of 1" in game.text


def test_a_sure_answer_that_is_wrong_is_explained(voting):
    game = voting(COIN._replace(real=False))
    game.type("R")
    game.enter()
    wrong = round(100 - 100 / (1 + human_odds(COIN.tosses)))
    assert f"{100 - wrong}% sure still means wrong about {wrong} times in 100." in game.text


def test_nothing_drawn_gives_away_an_answer_before_it_lands(run):
    pictures = []
    for truth in ("real", "fake"):
        run.restart(keeping_answers=False)
        take(run, [(truth, {"tosses": FAKE.tosses, "truth": truth})])
        assert not any("Longest run" in word for word in painted(vote_step(run))[1])
        voted = choose(vote_step, run, "R")
        assert "Fake" not in painted(voted, 0.7)[1] and "Fake" in painted(voted)[1]
        told = choose(vote_step, run, "Enter")
        pictures.append([painted(voted)[0], painted(told, 0.7)[0], painted(told)[0]])
    assert [one == other for one, other in zip(*pictures, strict=True)] == [True, True, False]


def test_a_truth_entered_on_the_spot_is_kept_and_can_be_taken_back(voting):
    game = voting(COIN._replace(real=None))
    assert not game.buttons("Whose?")
    game.window.context.settings.set_animations(True)
    game.type("FF")
    game.window.context.settings.set_animations(False)
    assert sequences_in(game.tab.room.content)[0].real is None and COIN.name not in game.text
    game.click("Whose?")
    assert "Ask Desk 1" in game.text
    game.type("F")
    assert sequences_in(game.tab.room.content)[0].real is False and "the class 1" in game.text
    game.click("‹ Step back")
    game.click("It was real")
    assert sequences_in(game.tab.room.content) == [COIN] and "the class 0, the Oracle 1" in game.text
    press(game.window, Qt.Key.Key_Backspace)
    game.click("Not known")
    assert Vote(game.tab.run).score == (0, 0, 0)


def test_a_vote_survives_quitting_and_a_late_arrival(voting, room):
    game = voting(*(TossSequence(str(length), FAKE.tosses[:length], False) for length in range(20, 40)))
    game.type("F")
    game.enter()
    game.enter()
    game.type("R")
    shown, order = game.page.board.accessibleName(), [each.place for each in Vote(game.tab.run).order]
    game.window.close()
    game = room(*[COIN] * 20)
    game.click("Carry on: 3 of 8")
    assert game.page.board.accessibleName() == shown and order != sorted(order)
    assert [each.place for each in Vote(game.tab.run).order[:2]] == order[:2]


@pytest.mark.parametrize(("tosses", "said"), [("HHHH", "Nobody scores"), ("H" * 30, "almost never")])
def test_the_oracle_neither_scores_on_too_few_tosses_nor_blames_luck_for_huge_odds(voting, tosses, said):
    game = voting(TossSequence("", tosses, True))
    game.type("R")
    game.enter()
    assert said in game.text and Vote(game.tab.run).score[1:] == (0, len(tosses) >= 10)
    assert ("% sure" not in game.text) == (len(tosses) < 10)


def test_a_large_class_votes_on_six_that_span_each_truth_and_may_go_on(voting):
    rng = Random(3)
    entries = [TossSequence("", simulated_coin(rng, 40), place % 2 == 0) for place in range(14)]
    game, shown = voting(*entries, TossSequence("", "HTHTHTHT", True)), []
    for number in range(1, 7):
        assert f"Sequence {number} of 6, picked from our 15" in game.text
        shown.append(Vote(game.tab.run).current)
        game.type("R")
        game.enter()
        game.enter()
    for real in (True, False):
        offered = [switches_in(each.tosses) for each in shown if each.real == real]
        every = [switches_in(each.tosses) for each in entries if each.real == real]
        assert (len(offered), min(offered), max(offered)) == (3, min(every), max(every))
    assert "out of 6: the class 3" in game.text
    game.click("Vote on more")
    assert "Sequence 7 of 12" in game.text


def test_the_examples_counts(run):
    tosses, caption = steps.count(run).picture.description.split(".", 1)
    assert numbers(caption) == [switches_in(tosses), longest_run_in(tosses)]


def test_the_possible_counts_are_those_that_some_hundred_tosses_have():
    for switches in range(100):
        runs = switches + 1
        assert list(possible_runs(switches)) == [
            each for each in range(1, 101) if each + runs - 1 <= 100 <= each * runs
        ]


def test_called_counts_carry_their_group_and_impossible_ones_are_refused(room):
    game = room()
    game.tab.run.keep(step=3)
    game.enter()
    for typed in ("48 7", "5 4"):
        QTest.keyClicks(game.window.focusWidget(), typed)
        game.enter()
    assert "with 5 switches, the longest run is 17 to 95" in game.page.board.problem
    QTest.keyClicks(game.window.focusWidget(), "\b\b\b55 4")
    game.click("Next")
    QTest.keyClicks(game.window.focusWidget(), "Ana 62 3")
    game.enter()
    assert "Real. 48: 1. 55: 1. Fake. 62: 1." in game.text
    assert game.page.quick_list.line.placeholderText() == "Add more, or take one back: -62 3"


def test_every_whole_sequence_is_counted_once_beside_the_calls(run):
    rng = Random(0)
    rows = [
        (name, {"tosses": simulated_coin(rng, 100), "truth": truth}) for name in "ABCD" for truth in ("real", "fake")
    ]
    run.accept(run.intake(rows, Origin.TABLE))
    call_out(run, [50])
    counts = counts_of(run.entries)
    assert len(counts.sheets) == 9 and len(run.room.content.pupils) == 4
    assert counts.values(SWITCHES, False) == [switches_in(work["tosses"]) for _, work in rows[1::2]]
    assert counts.values(LONGEST, True) == [*(longest_run_in(work["tosses"]) for _, work in rows[::2]), 7]


def test_sequences_are_compared_at_one_length(run):
    take(run, [("", {"tosses": tosses}) for tosses in (COIN.tosses, FAKE.tosses, FAKE.tosses * 2, "HT" * 9)])
    counts = counts_of(run.entries)
    assert (counts.length, counts.values(SWITCHES, None)[1:], counts.left_out) == (40, [32, 32], 1)


@pytest.mark.parametrize(
    ("fakes", "verdict"),
    [
        ([62] * 7 + [50] * 7, "Our fakers switch too often."),
        ([36] * 7 + [50] * 7, "Our fakers switch too seldom."),
        ([36] * 4 + [62] * 4 + [50] * 6, "Our fakers miss on both sides."),
        ([62] * 3 + [50] * 9, "only just under the 5% line."),
        ([62] * 3 + [50] * 10, "only just over the 5% line."),
        ([62] + [50] * 13, "Luck alone could put that many outside."),
    ],
)
def test_the_verdict_on_switches_is_true_of_this_class(run, fakes, verdict):
    call_out(run, [43, 50, 57] * 2, fakes)
    said, size = choose(steps.STEPS[5], run, "Enter").says, len(fakes)
    outside = sum(not 41 <= each <= 58 for each in fakes)
    by_luck = sum(comb(size, n) * OUTSIDE**n * (1 - OUTSIDE) ** (size - n) for n in range(outside, size + 1))
    assert numbers(said)[:3] == [outside, size, round(size * OUTSIDE)] and said.endswith(verdict)
    assert ("Our fakers" in said, "under" in said, "over" in said) == (
        by_luck < 0.04,
        0.04 <= by_luck < 0.05,
        0.05 <= by_luck < 0.06,
    )
    assert verdict in choose(steps.conclude, run, "Enter").picture.description


@pytest.mark.parametrize(("longest", "verdict"), [(3, "too short."), (13, "too long."), (7, "would give about 1.")])
def test_the_verdict_on_runs_goes_either_way(run, longest, verdict):
    call_out(run, fake=[50] * 8, longest=longest)
    assert choose(steps.STEPS[6], run, "Enter").says.endswith(verdict)


@pytest.mark.parametrize(
    ("real", "ending"),
    [
        ([50] * 14, f"Even {round(100 * OUTSIDE)}% of honest coins have unusual switches."),
        ([50] * 13 + [60], "Real sheets outside a usual range: 1 of 14."),
        ([50] * 7 + [60] * 7, "check their counts."),
    ],
)
def test_the_ending_speaks_of_this_classs_honest_coins(run, real, ending):
    call_out(run, real, [62] * 5)
    said = choose(steps.conclude, run, "Enter").picture.description
    assert said.endswith(ending) and "No. An unusual count is evidence, not proof." in said


def test_the_export_keeps_the_truth_the_vote_and_the_call_apart(run):
    take(run, [(COIN.name, {"tosses": COIN.tosses, "truth": "fake"})])
    call_out(run, [48])
    choose(vote_step, run, "R")
    _, whole, called = export_rows(LESSON, run)
    counts = 40, COIN.tosses.count("H"), switches_in(COIN.tosses), longest_run_in(COIN.tosses)
    assert whole[:7] == (COIN.name, COIN.tosses, "fake", *counts) and whole[8:12] == ("looks real", "real", 1, "typed")
    assert called[:7] == ("", "", "real", 100, "", 48, 7)


@pytest.mark.parametrize(
    ("fakes", "said"), [([55, 56, 57, 58] * 3, "switch more"), ([41, 42, 43, 44] * 3, "switch less")]
)
def test_fakes_that_differ_as_a_group_are_not_put_down_to_luck(run, fakes, said):
    call_out(run, range(43, 57), fakes)
    assert choose(steps.STEPS[5], run, "Enter").says.endswith(f"Yet as a group, our fakes {said} than our coins.")


@pytest.mark.parametrize(("longest", "said"), [(5, "shorter"), (10, "longer")])
def test_runs_that_differ_as_a_group_are_not_put_down_to_luck(run, longest, said):
    call_out(run, real=[50] * 8)
    call_out(run, fake=[50] * 8, longest=longest)
    assert f"our fakes have {said} runs" in choose(steps.STEPS[6], run, "Enter").says


def test_a_short_sheet_does_not_stop_the_call_outs(run):
    take(run, [("", {"tosses": COIN.tosses})])
    assert steps.STEPS[3](run).collects
    call_out(run, [48])
    assert "1 sheet is left out" in steps.STEPS[3](run).picture.description
