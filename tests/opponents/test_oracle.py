from itertools import product
from random import Random

import pytest

from coin_games_gui import create_opponent
from coin_games_gui.opponents.oracle.caution import MATCH_ALLOWANCE, Caution
from coin_games_gui.opponents.reason import OUTCOME_LETTERS, Kind
from coin_games_gui.resource_finder import resource_path
from coin_games_gui.rules.duel import MIND_READER
from coin_games_gui.rules.score import Outcome, Score
from tests.opponents.adversaries import against_informed_player

both_games = pytest.mark.parametrize("game", ["mind-reader", "rps"])


def rounds_against(game, player, rounds):
    oracle, played = create_opponent(game, "oracle", 0), []
    for _ in range(rounds):
        played.append(oracle.duel.judge(player(played), oracle.move()))
        oracle.observe(played[-1].move, played[-1].reply)
    return played


def share_taken(played):
    return sum(each.outcome is Outcome.LOSS for each in played) / len(played)


def test_it_catches_every_cycle_of_up_to_eight():
    cycles = {"".join(letters) for length in range(1, 9) for letters in product("HT", repeat=length)}
    for cycle in sorted({min(cycle[turn:] + cycle[:turn] for turn in range(len(cycle))) for cycle in cycles}):
        played = rounds_against("mind-reader", lambda past, cycle=cycle: cycle[len(past) % len(cycle)], 36)
        assert share_taken(played[18:]) >= 0.9, cycle


@both_games
@pytest.mark.parametrize("stays_after", [Outcome.WIN, Outcome.LOSS])
def test_it_catches_win_stay_lose_shift_and_its_reverse(game, stays_after):
    duel = create_opponent(game, "oracle").duel

    def player(past):
        return duel.shifted(past[-1].move, past[-1].outcome is not stays_after) if past else duel.moves[0]

    assert share_taken(rounds_against(game, player, 49)[15:]) >= 0.9


@both_games
@pytest.mark.parametrize("bait", [0, 5])
def test_an_informed_player_cannot_hold_it_down(game, bait):
    expected, _ = against_informed_player(create_opponent(game, "oracle", 0), 1000, bait)
    assert expected > -40


def test_the_same_player_routs_an_opponent_without_defences():
    expected, _ = against_informed_player(create_opponent("mind-reader", "classic", 0), 1000)
    assert expected < -300


def test_a_player_who_always_outguesses_the_favourite_wins_no_more_than_the_allowance():
    rng, won = Random(0), 0
    for _ in range(4000):
        caution, points = Caution(25), Score()
        while MIND_READER.result(points) is None:
            boldness = caution.boldness(edge=1)
            outcome = Outcome.WIN if rng.random() < (1 + boldness) / 2 else Outcome.LOSS
            caution.observe(-boldness, outcome)
            points = points.after(outcome)
        won += points.wins == 25
    assert won / 4000 == pytest.approx(0.5 + MATCH_ALLOWANCE, abs=0.015)


def recount(reason, played, duel):
    """From the reason alone, count again; also return the move that it points to."""
    moves = "".join(each.move for each in played)
    ago = reason.rounds if reason.kind is Kind.STEP_FROM_EARLIER else 1

    def applies(number):
        if reason.outcomes:
            return number > 0 and OUTCOME_LETTERS[played[number - 1].outcome] == reason.outcomes
        return moves[:number].endswith(reason.pattern) if reason.move else number >= ago

    def pointed_to(number):
        return reason.move or duel.shifted(moves[number - ago], reason.step)

    cases = [number for number in range(len(moves)) if applies(number)]
    assert applies(len(moves))
    return sum(moves[number] == pointed_to(number) for number in cases), len(cases), pointed_to(len(moves))


@both_games
def test_every_count_it_gives_is_true_and_supports_its_expectation(game):
    checked = 0
    for seed in range(6):
        rng, oracle, played = Random(seed), create_opponent(game, "oracle", seed), []
        duel = oracle.duel
        for _ in range(100):
            plan = oracle.plan()
            if (reason := plan.reason).cases:
                assert recount(reason, played, duel) == (reason.times, reason.cases, plan.expected)
                assert reason.times * len(duel.moves) > reason.cases
                checked += 1
            habit = len(played) > seed and rng.random() < 0.5
            move = duel.shifted(played[-1 - seed].move, seed) if habit else rng.choice(duel.moves)
            played.append(duel.judge(move, oracle.move()))
            oracle.observe(move, played[-1].reply)
    assert checked > 200


def test_the_weights_are_small():
    assert 0 < sum(path.stat().st_size for path in resource_path("weights").glob("*.json")) < 300_000
