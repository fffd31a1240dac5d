from random import Random

import pytest

from coin_games_gui.games.duel.review.findings import PRAISE, Progress, Replay, Story, find, follow_up
from coin_games_gui.games.duel.review.habit_words import habit_sentence, tip
from coin_games_gui.opponents.base import Plan
from coin_games_gui.opponents.reason import Kind, Reason
from coin_games_gui.rules.duel import MIND_READER, RPS
from coin_games_gui.rules.tells import Habit, Occasion, Response, count, habits_of, stands_out


def replay(moves, replies, duel=MIND_READER, plan=None):
    rounds = list(map(duel.judge, moves, replies))
    return Replay(duel, rounds, [plan] * len(rounds), sum(each.outcome.value for each in rounds))


@pytest.mark.parametrize("duel", [MIND_READER, RPS])
def test_the_story_always_fits_the_score(duel):
    rng = Random(1)
    for _ in range(150):
        length = rng.randrange(6, 50)
        played = replay(*(rng.choices(duel.moves, k=length) for _ in range(2)), duel)
        found = find(played)
        assert (found.story in PRAISE) == (played.lead > 0)
        assert found.story is not Story.TELL or played.net_loss(found.lit) > 0
        assert found.story is not Story.LUCK
        assert find(played._replace(read=False)).story in (*PRAISE, Story.UNPUNISHED, Story.LUCK)


def test_it_never_names_the_opposite_of_what_the_opponent_said():
    moves = "HT" * 12
    unprompted = find(replay(moves, moves)).to_mend.habit
    assert unprompted == Habit(Occasion.ANY, Response.SWITCH)
    you_like_to_stay = Plan((1, 0), Reason(Kind.STEP, 3, 3, step=0), "H")
    assert find(replay(moves, moves, plan=you_like_to_stay)).to_mend.habit != unprompted


@pytest.mark.parametrize(
    ("moves", "progress"),
    [
        ("HHTT" * 6, Progress.WORKED),
        ("HHHHHHTTTTTT" * 2, Progress.OVERDONE),
        ("HTHHT" * 5, Progress.BETTER),
        ("HT" * 12, Progress.NOT_YET),
        ("HT", Progress.UNTESTED),
    ],
)
def test_the_next_match_shows_whether_the_tip_worked(moves, progress):
    then = find(replay("HT" * 12, "HT" * 12)).to_mend
    assert follow_up(then, replay(moves, moves)).progress is progress


@pytest.mark.parametrize("duel", [MIND_READER, RPS])
def test_every_habit_has_a_sentence_of_its_own_and_a_tip(qapp, duel):
    habits = habits_of(duel)
    assert len({habit_sentence(count(duel, each, []), each.move) for each in habits}) == len(habits)
    assert all(tip(duel, each, each.move) for each in habits)


def test_a_cycle_is_not_reviewed_as_a_favourite_that_could_be_luck():
    moves = "HHT" * 9
    found = find(replay(moves, "HHHHHTT" + moves[7:]))
    assert found.to_mend.habit.response is not Response.PICK and stands_out(MIND_READER, found.to_mend)
