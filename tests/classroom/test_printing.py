"""What is on the paper."""

from itertools import pairwise
from math import comb
from random import Random

import pytest
from PySide6.QtGui import QPdfWriter

from coin_games_gui.classroom.lessons.fake_or_real import scatter
from coin_games_gui.classroom.lessons.fake_or_real.analysis import Luck
from coin_games_gui.classroom.lessons.fake_or_real.documents import Report, report_pdf
from coin_games_gui.classroom.lessons.fake_or_real.findings import JudgedSequence
from coin_games_gui.classroom.lessons.fake_or_real.handouts import plan, worksheet
from coin_games_gui.classroom.lessons.fake_or_real.voting import VoteScore
from coin_games_gui.classroom.printing.handout import handout_pdf
from coin_games_gui.classroom.reading.entries import TossSequence
from coin_games_gui.rules.fake_or_real import figures_of, judge
from tests.classroom.recounting import longest_run_in, switches_in
from tests.classroom.test_lesson import COIN, FAKE
from tests.pictures import words_painted

CALLS = {COIN.tosses: "Looks real", FAKE.tosses: "Looks fake", "HHTH": "Too short to tell"}
TRUTHS = {True: "Real", False: "Fake", None: "Not known"}
PUPILS = [TossSequence(f"{truth} {tosses[:4]}", tosses, real) for real, truth in TRUTHS.items() for tosses in CALLS]
SCORE = VoteScore(5, 2, 6)


@pytest.fixture
def printed(qapp, monkeypatch):
    """The words on each page of a PDF."""

    def pages_of(pieces):
        starts, turn = [0], QPdfWriter.newPage
        with words_painted() as words:
            monkeypatch.setattr(QPdfWriter, "newPage", lambda writer: starts.append(len(words)) or turn(writer))
            *_, file = pieces
        assert file.startswith(b"%PDF") and file.count(b"/Type /Page\n") == len(starts)
        return [words[start:end] for start, end in pairwise([*starts, None])]

    return pages_of


def report(pupils=PUPILS, score=SCORE, named=False):
    found = [JudgedSequence(number, each, True, judge(each.tosses)) for number, each in enumerate(pupils, 101)]
    return report_pdf(Report("Year 8", score, found, [figures_of(COIN.tosses)] * 7, Luck(30, 300, False), named), "A4")


def test_each_pupil_is_printed_once_with_their_own_truth_call_figures_and_tosses(printed):
    _, *pages = printed(report(named=True))
    assert [page[-1] for page in pages] == ["2", "3"]
    words = [word for page in pages for word in page[:-2]]
    for number, (name, tosses, real) in enumerate(PUPILS, 101):
        title, answers, figures, _, *words = words
        assert title == f"Sequence {number}  ·  {name}"
        assert answers.startswith(f"The truth: {TRUTHS[real]}. The Oracle: {CALLS[tosses]}.")
        assert answers.endswith("% sure") == (len(tosses) >= 10)
        counts = len(tosses), switches_in(tosses), longest_run_in(tosses)
        assert figures == "Tosses: {}  ·  Switches: {}  ·  Longest run: {}".format(*counts)
        letters, words = words[: len(tosses)], words[len(tosses) :]
        assert "".join(letters) == tosses
    assert not words


def test_the_report_names_nobody_unless_asked(printed):
    text = " ".join(word for page in printed(report([COIN, FAKE])) for word in page)
    assert "Sequence 102" in text and "Desk" not in text


def test_the_first_page_counts_the_calls_and_gives_the_score_once_there_is_one(printed):
    first = printed(report())[0]
    assert {"Year 8", "7 simulated coins", "3 sequences are too short to compare."} <= set(first)
    assert "3 of 6 look fake to the Oracle. Fakes caught: 1 of 2." in " ".join(first)
    assert "taken for fakes: 1 of 2." in " ".join(first) and "wrong answers: 2 of 4." in " ".join(first)
    assert first[-1] == "Right answers out of 6: the class 5, the Oracle 2."
    assert "Right answers" not in " ".join(printed(report(score=VoteScore(0, 0, 0)))[0])


def test_the_plot_has_a_numbered_dot_for_each_pupil_marked_by_the_truth(printed, monkeypatch):
    dots = {}
    monkeypatch.setattr(scatter, "_draw_dot", lambda _, box, real, palette: dots.setdefault(real, box.center()))
    first = printed(report([COIN._replace(real=False), FAKE._replace(real=True)]))[0]
    assert {"101", "102", "Switches", "Longest run", "Real", "Fake"} <= set(first) and "Truth not known" not in first
    # The one that is marked real has more switches and shorter runs.
    assert dots[True].x() > dots[False].x() and dots[True].y() > dots[False].y()


def test_the_worksheet_numbers_a_hundred_boxes_and_its_example_is_right(printed):
    (page,) = printed(handout_pdf(worksheet(), "A4"))
    assert [int(word) for word in page if word.isdigit()] == list(range(10, 101, 10))
    text, example = " ".join(page), "HHTTTH"
    assert "Write H for heads and T for tails" in text
    assert f"{example} has {switches_in(example)} switches, and its longest run is {longest_run_in(example)}." in text
    assert f"ends THH and the next starts HHHT, that is a run of {longest_run_in('THH' + 'HHHT')}." in text


def test_the_plan_fills_a_period_and_its_answers_are_right(printed):
    (page,) = printed(handout_pdf(plan(), "Letter"))
    assert sum(int(word.split()[0]) for word in page if word.endswith(" min")) == 45
    text, rng = " ".join(page), Random(0)
    assert "9 coins in 10 make 41 to 58 switches" in text and "9 in 10 have a longest run of 5 to 10" in text
    assert sum(comb(99, switches) for switches in range(41, 59)) / 2**99 > 0.9
    assert sum(5 <= longest_run_in(rng.choices("HT", k=100)) <= 10 for _ in range(3000)) > 2700
