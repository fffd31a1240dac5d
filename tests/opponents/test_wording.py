import pytest

from coin_games_gui.games.duel.reasons import boast, explain
from coin_games_gui.opponents.reason import Kind, Reason
from coin_games_gui.rules.duel import MIND_READER, RPS
from coin_games_gui.rules.score import Outcome

FIVE = RPS._replace(key="five", moves="ABCDE", outcomes=(Outcome.TIE, *(Outcome.LOSS, Outcome.WIN) * 2))


def test_a_boast_counts_the_round_just_played_and_an_explanation_does_not():
    reason = Reason(Kind.STEP_AFTER_OUTCOME, 11, 13, step=1, outcomes="W")
    assert explain(MIND_READER, reason) == "After a win you had switched 11 times out of 13."
    assert boast(MIND_READER, reason) == "After a win you switch. 12 times out of 14."


def test_a_step_is_named_by_what_beats_what():
    assert "what beats your last" in explain(RPS, Reason(Kind.STEP, 5, 6, step=RPS.step("R", "P")))
    assert "what loses to your last" in explain(RPS, Reason(Kind.STEP, 5, 6, step=RPS.step("R", "S")))
    assert "beats" not in explain(FIVE, Reason(Kind.STEP, 5, 6, step=1))


def test_moves_are_called_by_name():
    assert "heads 1 time out of 1" in explain(MIND_READER, Reason(Kind.MOVE_AFTER_PATTERN, 1, 1, "H", "HTTH"))
    assert "lizard" in explain(FIVE, Reason(Kind.FAVOURITE_MOVE, 4, 5, "D"), {"D": "lizard"})


def test_a_guess_is_nothing_to_boast_of():
    assert boast(MIND_READER, Reason(Kind.EVEN_COUNTS, 2, 4, pattern="HTTH")) is None


@pytest.mark.parametrize("duel", [MIND_READER, RPS, FIVE])
@pytest.mark.parametrize("kind", Kind)
def test_every_reason_has_a_sentence_and_boasts_are_short(duel, kind):
    for step in range(len(duel.moves)):
        for outcomes in ("", "W", "L", "T"):
            reason = Reason(kind, 11, 13, duel.moves[-1], duel.moves[-1], step, 4, outcomes)
            assert explain(duel, reason).endswith(".")
            assert len(boast(duel, reason) or "") <= 62
