"""What is on the paper."""

from itertools import pairwise
from math import comb
from random import Random

import pytest
from PySide6.QtGui import QPdfWriter

from coin_games_gui.classroom.lessons.fake_or_real.handouts import plan, worksheet
from coin_games_gui.classroom.printing.handout import handout_pdf
from tests.classroom.recounting import longest_run_in, switches_in
from tests.pictures import words_painted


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
