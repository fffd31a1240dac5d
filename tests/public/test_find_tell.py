from random import Random

import pytest

from coin_games_gui import create_opponent, find_tell
from coin_games_gui.opponents import DUELS
from coin_games_gui.rules.tells import Occasion, Response
from tests.rules.reacting import REACTIONS, opponent_of, reacting, typed_blind

MOVES = {"mind-reader": "HT", "rps": "RPS"}
each_game = pytest.mark.parametrize("game", MOVES)


def lost(game, move, reply):
    return move == reply if game == "mind-reader" else move + reply in ("RP", "PS", "SR")


def match(game, rng, stays_after_a_loss=0.0):
    """Otherwise random."""
    replies, moves = "".join(rng.choices(MOVES[game], k=50)), ""
    for place in range(50):
        sore = place and lost(game, moves[-1], replies[place - 1]) and rng.random() < stays_after_a_loss
        moves += moves[-1] if sore else rng.choice(MOVES[game])
    return moves, replies


@pytest.mark.parametrize(("game", "moves"), [("rps", "RRP" * 6), ("rps", "rrp" * 6), ("mind-reader", "HHT" * 8)])
def test_a_short_cycle_is_named_in_one_match(game, moves):
    tell = find_tell(game, [(moves, "")])
    assert (tell.habit.response, tell.habit.period) == (Response.CYCLE, 3)
    assert (tell.times, tell.cases, tell.chance) == (len(moves) - 3, len(moves) - 3, 1 / len(MOVES[game]))


@each_game
def test_its_count_is_that_of_all_the_matches_and_it_stays_the_same_tell(game):
    rng = Random(1)
    matches = [match(game, rng, 0.7) for _ in range(8)]
    tells = [find_tell(game, matches[:played]) for played in range(3, 9)]
    assert {each.habit[:2] for each in tells} == {(Occasion.LOSS, Response.STAY)}
    after = [
        moves[at] == moves[at + 1]
        for moves, replies in matches
        for at in range(49)
        if lost(game, moves[at], replies[at])
    ]
    assert (tells[-1].times, tells[-1].cases) == (sum(after), len(after))


@each_game
def test_a_handful_of_matches_retires_it_however_long_it_stood_and_then_the_next_is_found(game):
    rng = Random(2)
    matches = [match(game, rng, 0.7) for _ in range(25)] + [match(game, rng) for _ in range(6)]
    assert find_tell(game, matches[:26]) and not find_tell(game, matches)
    assert find_tell(game, [*matches, (MOVES[game] * 30, "")]).habit.occasion is Occasion.ANY


@each_game
def test_few_random_players_are_ever_told_of_one(game):
    from coin_games_gui.rules.duel import MIND_READER, RPS
    from tests.benchmarks.tells import random_matches, watched

    duel, rng = RPS if game == "rps" else MIND_READER, Random(0)
    assert sum(any(each.tell for each in watched(duel, random_matches(duel, rng, 5))) for _ in range(100)) <= 5


def test_never_making_three_in_a_row_is_not_blamed_on_results():
    typed = "hthhthtthhthtththhthtthththhtththhtth".upper()
    matches = [typed_blind(create_opponent("mind-reader", "oracle", seed), typed) for seed in range(40)]
    tells = [tell for each in matches if (tell := find_tell("mind-reader", [each]))]
    assert {(each.habit[:2], each.reacts) for each in tells} == {((Occasion.RUN_OF_TWO, Response.SWITCH), False)}


def test_players_who_dislike_runs_and_never_look_are_seldom_told_of_a_reaction():
    rng, tells = Random(0), []
    for _ in range(20):
        oracle, matches = opponent_of(DUELS["mind-reader"], "oracle", rng), []
        for _ in range(3):
            moves = "HT"
            while len(moves) < 50:
                switches = rng.random() < (0.9 if moves[-1] == moves[-2] else 0.55)
                moves += "HT".replace(moves[-1], "") if switches else moves[-1]
            matches.append(typed_blind(oracle, moves))
        tells.append(find_tell("mind-reader", matches))
    assert sum(each is not None and not each.reacts for each in tells) >= 19


@each_game
@pytest.mark.parametrize("name", ["oracle", "random"])
def test_players_who_react_to_results_are_told_so(game, name):
    rng, tells = Random(0), []
    for reaction in [*REACTIONS] * 4:
        opponent = opponent_of(DUELS[game], name, rng)
        tells.append(find_tell(game, [reacting(opponent, reaction, 0.8, rng) for _ in range(4)]))
    assert sum(bool(each and each.reacts) for each in tells) >= 0.8 * len(tells)


def test_a_cause_that_one_match_cannot_show_is_named_once_later_ones_do():
    rng, always_lost = Random(0), ("HT" * 8, "HT" * 8)
    opponent = opponent_of(DUELS["mind-reader"], "random", rng)
    assert find_tell("mind-reader", [always_lost]).reacts is False
    later = find_tell(
        "mind-reader", [always_lost, *(reacting(opponent, "switches after a loss", 1, rng) for _ in range(3))]
    )
    assert later.reacts is True and later.habit[:2] == (Occasion.LOSS, Response.SWITCH) and later.times == later.cases


def test_a_new_habit_shows_through_a_long_clean_past():
    rng = Random(3)
    past = [match("mind-reader", rng) for _ in range(60)]
    assert not find_tell("mind-reader", past)
    assert find_tell("mind-reader", past + [match("mind-reader", rng, 0.7) for _ in range(4)])


def test_with_no_opponent_no_tell_speaks_of_results():
    assert find_tell("rps", []) is None and find_tell("rps", [("", "")]) is None
    assert find_tell("rps", [("R" * 30, "")]).habit.occasion is Occasion.ANY


@pytest.mark.parametrize(
    ("game", "matches", "cause"),
    [
        ("penney", [], "game"),
        (None, [], "game"),
        ("rps", "RPS", "list"),
        ("rps", None, "list"),
        ("rps", ["RP"], "pair"),
        ("rps", [("R", None)], "pair"),
        ("rps", [("R", "P"), ("RH", "")], "Match 2 holds 'H'"),
        ("mind-reader", [("HT", "H")], "2 moves but 1"),
    ],
)
def test_bad_arguments(game, matches, cause):
    with pytest.raises(ValueError, match=cause):
        find_tell(game, matches)
