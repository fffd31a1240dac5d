from copy import copy
from itertools import product
from random import Random

import pytest

from coin_games_gui import create_opponent
from coin_games_gui.opponents.oracle.loss_limit import MATCH_ALLOWANCE, LossLimit
from coin_games_gui.opponents.oracle.player import Oracle
from coin_games_gui.opponents.reason import OUTCOME_LETTERS, Kind
from coin_games_gui.resource_finder import resource_path
from coin_games_gui.rules.duel import MIND_READER, RPS
from coin_games_gui.rules.match import Match
from coin_games_gui.rules.people import People
from coin_games_gui.rules.score import Outcome
from tests.opponents.adversaries import against_informed_player, play_match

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


def best_chance_of_winning(duel, limit, match, depth):
    """Exactly, by trying every move at every turn against an Oracle that is always sure of the first move."""
    if match.result is not None:
        return float(match.result is Outcome.WIN)
    if depth == 0:
        return 0.0
    risk, best = limit.risk(edge=1), 0.0
    chances = {
        reply: (1 - risk) / len(duel.moves) + risk * (reply == duel.counter(duel.moves[0])) for reply in duel.moves
    }
    for move in duel.moves:
        outcomes = [(duel.judge(move, reply).outcome, chance) for reply, chance in chances.items()]
        gain, total = -sum(outcome.value * chance for outcome, chance in outcomes), 0.0
        for outcome, chance in outcomes:
            later = copy(limit)
            later.observe(gain, outcome)
            total += chance * best_chance_of_winning(duel, later, match.after(outcome), depth - 1)
        best = max(best, total)
    return best


@pytest.mark.parametrize(("duel", "goal"), [(MIND_READER, 1), (MIND_READER, 2), (MIND_READER, 4), (RPS, 1), (RPS, 2)])
def test_the_best_play_wins_a_short_match_no_more_often_than_the_allowance(duel, goal):
    depth = 5 if duel is RPS else 2 * goal
    assert 0.65 < best_chance_of_winning(duel, LossLimit(goal), Match(goal), depth) <= 0.5 + MATCH_ALLOWANCE + 1e-9


@pytest.mark.parametrize(("duel", "goal"), [(MIND_READER, 25), (RPS, 3), (RPS, 10)])
@pytest.mark.parametrize("stalling", [0, 12])
def test_outguessing_the_favourite_wins_no_more_than_the_allowance_even_after_many_ties(duel, goal, stalling):
    rng, won = Random(0), 0
    for _ in range(3000):
        limit, match = LossLimit(goal), Match(goal)
        for _ in range(stalling * (duel is RPS)):
            limit.observe(0, Outcome.TIE)
        while match.result is None:
            risk = limit.risk(edge=1)
            outcome = Outcome.WIN if rng.random() < risk else rng.choice(duel.outcomes)
            limit.observe(-risk, outcome)
            match = match.after(outcome)
        won += match.result is Outcome.WIN
    assert won / 3000 == pytest.approx(0.5 + MATCH_ALLOWANCE, abs=0.02)


@both_games
def test_an_informed_player_whom_it_remembers_is_held_to_the_bound_in_every_match(game):
    oracle = create_opponent(game, "oracle", 0)
    assert sum(play_match(oracle, 3)[0] for _ in range(250)) / 250 < 0.82


@pytest.mark.parametrize("goal", [2000, 10**30])
def test_a_distant_goal_is_played_like_any_other(goal):
    assert 0.9 < LossLimit(goal).risk(edge=0.5) <= 1


@both_games
def test_every_match_opens_at_random(game):
    oracle = create_opponent(game, "oracle", 0)
    for _ in range(4):
        assert len(set(oracle.plan().chances)) == 1
        play_match(oracle, 5, line=oracle.duel.moves[0])
        oracle.new_match()


def recount(reason, played, duel):
    """From the reason alone, count again; also return the move that it points to."""
    moves = "".join(each.move for each in played)

    def applies(number):
        if reason.outcomes:
            return number > 0 and OUTCOME_LETTERS[played[number - 1].outcome] == reason.outcomes
        return moves[:number].endswith(reason.pattern) if reason.move else number > 0

    def pointed_to(number):
        return reason.move or duel.shifted(moves[number - 1], reason.step)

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
                assert reason.kind is not Kind.STEP_FROM_EARLIER and len(duel.moves) ** len(reason.pattern) < 10
                checked += 1
            habit = len(played) > seed and rng.random() < 0.5
            move = duel.shifted(played[-1 - seed].move, seed) if habit else rng.choice(duel.moves)
            played.append(duel.judge(move, oracle.move()))
            oracle.observe(move, played[-1].reply)
    assert checked > 200


@both_games
def test_it_gives_a_result_as_its_reason_only_where_the_result_matters(game):
    def share_that_name_a_result(switches_after):
        rng, kinds = Random(0), []
        for seed in range(5):
            oracle = create_opponent(game, "oracle", seed)
            move = (moves := oracle.duel.moves)[0]
            for _ in range(60):
                kinds.append(oracle.plan().reason.kind)
                oracle.observe(move, reply := rng.choice(moves))
                switches = oracle.duel.judge(move, reply).outcome in switches_after and rng.random() < 0.8
                move = oracle.duel.shifted(move, 1) if switches else rng.choice(moves)
        return kinds.count(Kind.STEP_AFTER_OUTCOME) / len(kinds)

    assert share_that_name_a_result(set(Outcome)) < 0.03 and share_that_name_a_result({Outcome.LOSS}) > 0.1


def test_the_kinds_of_player_have_a_say_in_its_guess_of_a_coin():
    def chance_of_heads_after_tails(score):
        people = People(MIND_READER, {"alone": [1], "opposed": [1], "cues": {"always": [[0], [score]]}})
        oracle = Oracle(MIND_READER, Random(0), None, people=people)
        oracle.observe("T", "T")
        return oracle.plan().chances[0]

    assert chance_of_heads_after_tails(-3) < 0.5 < chance_of_heads_after_tails(3)


def test_the_weights_are_small():
    assert 0 < sum(path.stat().st_size for path in resource_path("weights").glob("*.json")) < 400_000
