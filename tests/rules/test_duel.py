import pytest

from coin_games_gui.rules.duel import MIND_READER, RPS
from coin_games_gui.rules.match import Match
from coin_games_gui.rules.score import Outcome, Score


@pytest.mark.parametrize(("winner", "loser"), ["RS", "SP", "PR"])
def test_rock_paper_scissors(winner, loser):
    assert RPS.judge(winner, loser).outcome is Outcome.WIN
    assert RPS.judge(loser, winner).outcome is Outcome.LOSS
    assert RPS.judge(winner, winner).outcome is Outcome.TIE
    assert RPS.counter(loser) == winner


def test_a_right_guess_is_the_computers_point_and_25_wins():
    assert MIND_READER.judge("H", "H").outcome is Outcome.LOSS
    assert MIND_READER.judge("H", "T").outcome is Outcome.WIN
    assert Match(25, Score(24, 24)).result is None
    assert Match(25, Score(25, 24)).result is Outcome.WIN
    assert Match(25, Score(0, 25)).result is Outcome.LOSS
