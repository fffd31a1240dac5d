"""What every opponent promises."""

import copy
from random import Random

import pytest

from coin_games_gui import create_opponent
from coin_games_gui.opponents import OPPONENTS
from coin_games_gui.opponents.base import plan_from_json, plan_to_json
from coin_games_gui.opponents.random_opponent import RandomOpponent
from coin_games_gui.rules.duel import RPS
from coin_games_gui.rules.score import Outcome

everyone = pytest.mark.parametrize(("game", "name"), [(game, name) for game in OPPONENTS for name in OPPONENTS[game]])


def play(opponent, rounds, seed=0):
    rng, played = Random(seed), []
    for _ in range(rounds):
        played.append(opponent.duel.judge(rng.choice(opponent.duel.moves), opponent.move()))
        opponent.observe(played[-1].move, played[-1].reply)
    return played


@everyone
def test_its_move_is_fixed_until_it_sees_yours(game, name):
    opponent = create_opponent(game, name)
    for _ in range(30):
        assert len({opponent.move() for _ in range(5)}) == 1
        assert opponent.move() in opponent.duel.moves
        assert sum(opponent.plan().chances) == pytest.approx(1)
        play(opponent, 1, None)


@everyone
def test_it_scores_chance_against_true_chance_even_with_the_same_seed(game, name):
    played = play(create_opponent(game, name, 7), 1500, 7)
    assert abs(sum(each.outcome.value for each in played)) < 3 * 1500**0.5


@everyone
def test_the_seed_decides_its_play(game, name):
    first, again, other = (play(create_opponent(game, name, seed), 150) for seed in (1, 1, 2))
    assert first == again != other


@everyone
def test_observing_alone_restores_its_memory(game, name):
    original, restored = create_opponent(game, name, 3), create_opponent(game, name, 3)
    for each in play(original, 40):
        restored.observe(each.move, each.reply)
    assert restored.plan() == original.plan()
    assert play(restored, 20) == play(original, 20)


@everyone
def test_a_bad_move_is_refused_and_changes_nothing(game, name):
    opponent = create_opponent(game, name, 0)
    untouched, good = copy.deepcopy(opponent), opponent.duel.moves[0]
    for bad in ("", "X", "HT", None, 1):
        for arguments in ((bad, good), (good, bad)):
            with pytest.raises(ValueError, match="must be one of"):
                opponent.observe(*arguments)
    assert play(opponent, 20) == play(untouched, 20)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(("chess", "oracle"), "game"), (("rps", "classic"), "opponent"), (("rps", "random", []), "seed")],
)
def test_bad_arguments_name_the_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        create_opponent(*arguments)


@everyone
def test_a_bad_goal_is_refused_and_changes_nothing(game, name):
    opponent, untouched = create_opponent(game, name, 0), create_opponent(game, name, 0)
    assert play(opponent, 10) == play(untouched, 10)
    for bad in (0, -1, 2.5, "10", True):
        with pytest.raises(ValueError, match="goal must be"):
            opponent.new_match(bad)
    assert play(opponent, 20) == play(untouched, 20)


@everyone
def test_no_goal_means_the_usual_one_in_new_match_and_no_end_in_begin_match(game, name):
    opponent = create_opponent(game, name)
    opponent.new_match(3)
    assert opponent.goal == 3
    opponent.new_match()
    assert opponent.goal == {"mind-reader": 25, "rps": None}[game]
    opponent.begin_match(None)
    assert opponent.goal is None


@pytest.mark.parametrize("name", ["classic", "shannon"])
def test_the_simple_opponents_start_each_match_empty(name):
    used, fresh = create_opponent("mind-reader", name, 0), create_opponent("mind-reader", name, 0)
    play(used, 60)
    used.new_match()
    assert (used.remembered_rounds, used.memory_state(), used.restore(b"")) == (0, None, False)
    for each in play(create_opponent("mind-reader", name, 1), 40):
        assert used.plan() == fresh.plan()
        used.observe(each.move, each.reply)
        fresh.observe(each.move, each.reply)


@everyone
def test_a_plan_survives_being_stored(game, name):
    opponent = create_opponent(game, name, 0)
    for number in range(60):
        plan, text = opponent.plan(), plan_to_json(opponent.plan())
        read = plan_from_json(text)
        assert (read.reason, read.expected) == (plan.reason, plan.expected)
        assert (*read.chances, read.confidence) == pytest.approx((*plan.chances, plan.confidence), abs=0.001)
        assert len(text) < 130
        play(opponent, 1, number)


@pytest.mark.parametrize(
    "text",
    [
        None,
        "",
        "7",
        "[[1,0],[],null,null]",
        '[[1,0],{"kind":"?"},null,null]',
        '[[1,0],{"kind":"step","times":"x"},"H",null]',
        '[[1,0],{"kind":"step"},"H",NaN]',
    ],
)
def test_a_damaged_plan_reads_as_none(text):
    assert plan_from_json(text) is None


def test_the_random_opponent_plays_a_duel_of_five_moves():
    duel = RPS._replace(key="five", moves="ABCDE", outcomes=(Outcome.TIE, *(Outcome.LOSS, Outcome.WIN) * 2))
    assert {each.reply for each in play(RandomOpponent(duel, Random(0), 5), 100)} == set("ABCDE")
