from itertools import product

import pytest

from coin_games_gui.rules.match import Match
from coin_games_gui.rules.score import Outcome, Score


def test_ties_do_not_count_towards_the_goal():
    match = Match(3, Score(2, 1, 50))
    assert match.after(Outcome.TIE).result is None and match.after(Outcome.WIN).result is Outcome.WIN
    assert (match.at_match_point(0), match.at_match_point(1)) == (True, False)


def test_stopping_loses_a_match_whatever_the_score_but_leaves_an_endless_one_as_it_stands():
    assert Match(25, Score(24, 0), stopped_by=0).result is Outcome.LOSS
    assert Match(25, Score(0, 24), stopped_by=1).result is Outcome.WIN
    assert Match(None, Score(999, 0)).result is None
    ends = [Match(None, Score(wins, 2), stopped_by=0).result for wins in (1, 2, 3)]
    assert ends == [Outcome.LOSS, Outcome.TIE, Outcome.WIN]


def test_how_often_luck_gives_such_a_lead():
    assert Match(25, Score(24, 25)).chance_of_lead() == pytest.approx(0.5)
    assert Match(25, Score(0, 25)).chance_of_lead() == pytest.approx(0.5**25)
    as_clear = sum(sum(each) >= 5 for each in product((0, 1), repeat=7)) / 2**7
    for points in (Score(2, 5, 3), Score(5, 2, 0)):
        assert Match(5, points).chance_of_lead() == pytest.approx(as_clear)
