"""The Oracle knows a person from match to match, and from one run of the app to the next."""

from random import Random

import pytest

from coin_games_gui import create_opponent
from coin_games_gui.opponents.oracle.player import Oracle
from coin_games_gui.opponents.reason import Kind
from coin_games_gui.resource_finder import resource_path
from tests.opponents.adversaries import expected_gain, play_match

pytestmark = pytest.mark.parametrize("game", ["mind-reader", "rps"])


def gain_from_habit(oracle, rounds, seed):
    """Against someone who mostly goes one move on from their move of three rounds before."""
    rng, duel, moves, gain = Random(seed), oracle.duel, "", 0
    for _ in range(rounds):
        moves += duel.shifted(moves[-3], 1) if len(moves) > 2 and rng.random() < 0.6 else rng.choice(duel.moves)
        gain += expected_gain(oracle, moves[-1])
        oracle.observe(moves[-1], rng.choice(duel.moves))
    return gain


def acquainted(game, matches=3):
    oracle = create_opponent(game, "oracle", 0)
    for seed in range(matches):
        oracle.new_match()
        gain_from_habit(oracle, 40, seed)
    return oracle


def plans(oracle):
    rng, made = Random(9), []
    for _ in range(30):
        made.append(oracle.plan())
        oracle.observe(*rng.choices(oracle.duel.moves, k=2))
    return made


def test_it_does_better_against_someone_it_has_met(game):
    known, remembered, cold = acquainted(game, 5), 0, 0
    for seed in range(10, 22):
        known.new_match()
        remembered += gain_from_habit(known, 20, seed)
        cold += gain_from_habit(create_opponent(game, "oracle", 0), 20, seed)
    assert remembered > cold + 25


def test_it_counts_only_the_rounds_of_earlier_matches(game):
    oracle = acquainted(game)
    assert oracle.remembered_rounds == 80
    for _ in range(2):
        oracle.new_match()
        assert oracle.remembered_rounds == 120


def test_it_speaks_of_earlier_matches_only_if_there_were_any(game):
    known = create_opponent(game, "oracle", 0)
    plans(known)
    known.new_match()
    assert Kind.EARLIER_MATCHES in {plan.reason.kind for plan in plans(known)}
    assert Kind.EARLIER_MATCHES not in {plan.reason.kind for plan in plans(create_opponent(game, "oracle"))}


@pytest.mark.parametrize("move_was_sealed", [False, True])
def test_a_restored_oracle_plans_exactly_as_the_one_that_was_saved(game, move_was_sealed):
    original, passed_on, restored = acquainted(game), create_opponent(game, "oracle"), acquainted(game, 1)
    if move_was_sealed:
        original.move()
    assert passed_on.restore(original.memory_state())
    assert restored.restore(passed_on.memory_state())
    for each in (original, restored):
        each.begin_match(10)
    assert restored.remembered_rounds == 120
    assert plans(restored) == plans(original)


def test_a_state_that_cannot_be_used_changes_nothing(game, tmp_path):
    oracle, state = acquainted(game, 1), acquainted(game).memory_state()
    other_game = create_opponent("rps" if game == "mind-reader" else "mind-reader", "oracle").memory_state()
    retrained = tmp_path / "weights.json"
    retrained.write_text(resource_path(f"weights/{game}.json").read_text().replace("1", "2", 1))
    other_version = Oracle(oracle.duel, Random(0), None, retrained).memory_state()
    flipped = state[:500] + bytes([state[500] ^ 1]) + state[501:]
    for bad in (b"", state[:-1], flipped, other_game, other_version, None, "text"):
        assert oracle.restore(bad) is False
    assert plans(oracle) == plans(acquainted(game, 1))


def test_what_it_saves_stops_growing(game):
    oracle = acquainted(game, 45)
    size = len(oracle.memory_state())
    for seed in range(100, 130):
        oracle.new_match()
        gain_from_habit(oracle, 40, seed)
    assert len(oracle.memory_state()) < min(1.15 * size, 60_000)


def test_the_weights_are_not_needed_before_the_first_move(game, tmp_path):
    oracle = Oracle(create_opponent(game, "oracle").duel, Random(0), None, tmp_path / "missing.json")
    oracle.new_match(5)
    with pytest.raises(FileNotFoundError):
        oracle.move()


def after_losing_to_a_line(game, goal):
    for seed in range(20):
        oracle = create_opponent(game, "oracle", seed)
        won, line = play_match(oracle, goal)
        if won:
            return oracle, line
    raise AssertionError("An informed player should win most matches.")


@pytest.mark.parametrize("disguise", ["none", "late start", "slip"])
def test_a_line_that_won_loses_the_next_time_even_after_a_restart_and_other_matches(game, disguise):
    oracle, line = after_losing_to_a_line(game, 25)
    for seed in range(3):
        oracle.new_match()
        gain_from_habit(oracle, 40, seed)
    slipped = line[:9] + oracle.duel.shifted(line[9], 1) + line[10:]
    line = {"none": line, "late start": line[-2:] + line, "slip": slipped}[disguise]
    for seed in range(10):
        later = create_opponent(game, "oracle", seed)
        assert later.restore(oracle.memory_state())
        assert not play_match(later, 25, line)[0]


def test_it_says_truly_how_much_of_a_line_it_has_seen_before(game):
    oracle, line = after_losing_to_a_line(game, 25)
    oracle.new_match()
    for move in line[:20]:
        oracle.observe(move, oracle.move())
    plan = oracle.plan()
    assert (plan.reason.kind, plan.reason.rounds, plan.expected) == (Kind.REPEATED_LINE, 20, line[20])


def test_a_long_memory_does_not_blind_it_to_a_change_of_habit(game):
    oracle, rng, gains = create_opponent(game, "oracle", 0), Random(0), []
    duel, move = oracle.duel, oracle.duel.moves[0]
    for step in [1] * 20 + [0] * 2:
        oracle.new_match()
        gains.append(0)
        for _ in range(45):
            move = duel.shifted(move, step) if rng.random() < 0.6 else rng.choice(duel.moves)
            gains[-1] += expected_gain(oracle, move)
            oracle.observe(move, oracle.move())
    assert gains[-1] > 10
