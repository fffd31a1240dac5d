"""What every opponent promises."""

import copy
from random import Random

import pytest

from coin_games_gui import create_opponent
from coin_games_gui.opponents import OPPONENTS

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
    twin, good = copy.deepcopy(opponent), opponent.duel.moves[0]
    for bad in ("", "X", "HT", None, 1):
        for arguments in ((bad, good), (good, bad)):
            with pytest.raises(ValueError, match="must be one of"):
                opponent.observe(*arguments)
    assert play(opponent, 20) == play(twin, 20)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(("chess", "oracle"), "game"), (("rps", "classic"), "opponent"), (("rps", "random", []), "seed")],
)
def test_bad_arguments_name_the_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        create_opponent(*arguments)
