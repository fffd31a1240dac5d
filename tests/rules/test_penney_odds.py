from fractions import Fraction
from itertools import takewhile

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from coin_games_gui import FAIR, best_response, expected_tosses, simulate, win_probability
from coin_games_gui.rules.penney.game import all_sequences
from coin_games_gui.rules.penney.odds import odds_for
from coin_games_gui.rules.penney.strategy import best_opening, follow_best_replies, openings_by_merit

coins = st.fractions(Fraction(1, 50), Fraction(49, 50), max_denominator=50)
pairs = st.integers(2, 10).flatmap(
    lambda n: st.lists(st.text("HT", min_size=n, max_size=n), min_size=2, max_size=2, unique=True)
)


def markov_chain(goals, p_heads):
    """For each state, the first goal's chance and the tosses still to come, by Gaussian elimination."""
    states = sorted({goal[:size] for goal in goals for size in range(len(goal))})
    rows = []
    for state in states:
        row = [Fraction(other == state) for other in states] + [Fraction(0), Fraction(1)]
        for side, chance in (("H", p_heads), ("T", 1 - p_heads)):
            after = state + side
            while after not in states and after not in goals:
                after = after[1:]
            if after == goals[0]:
                row[-2] += chance
            elif after in states:
                row[states.index(after)] -= chance
        rows.append(row)
    for pivot in range(len(states)):
        rows[pivot] = [value / rows[pivot][pivot] for value in rows[pivot]]
        for other, row in enumerate(rows):
            if other != pivot and row[pivot]:
                rows[other] = [value - row[pivot] * above for value, above in zip(row, rows[pivot], strict=True)]
    return {state: tuple(row[-2:]) for state, row in zip(states, rows, strict=True)}


@given(pairs, coins)
def test_conways_formula_agrees_with_a_markov_chain(pair, p_heads):
    solved = markov_chain(pair, p_heads)
    assert (win_probability(*pair, p_heads), expected_tosses(*pair, p_heads)) == solved[""]
    assert expected_tosses(pair[0], None, p_heads) == markov_chain(pair[:1], p_heads)[""][1]
    for state, (chance, _) in solved.items():
        assert odds_for(len(pair[0]), p_heads).chance(*pair, state) == chance


@given(st.text("HT", min_size=2, max_size=4), coins)
def test_the_best_response_is_the_first_optimum_of_the_markov_chain(opening, p_heads):
    others = [each for each in all_sequences(len(opening)) if each != opening]
    assert best_response(opening, p_heads) == max(
        others, key=lambda each: markov_chain([each, opening], p_heads)[""][0]
    )


def test_known_odds():
    chances = [win_probability(best_response(opening), opening) for opening in all_sequences(3)]
    assert [chance / (1 - chance) for chance in chances] == [7, 3, 2, 2, 2, 2, 3, 7]
    assert win_probability("THTH", "HTHH") == Fraction(9, 14)
    assert (expected_tosses("THTH"), expected_tosses("HTHH")) == (20, 18)
    assert expected_tosses("thh", "Hht") == Fraction(13, 2)
    assert (best_response("THH", 0.6), win_probability("HTH", "THH", 0.6)) == ("HTH", Fraction(19, 35))


def test_the_rule_of_thumb_is_wrong_for_six_openings_of_length_four():
    def by_thumb(opening):
        return ("T" if opening[1] == "H" else "H") + opening[:-1]

    shortfalls = [
        win_probability(best_response(each), each) - win_probability(by_thumb(each), each) for each in all_sequences(4)
    ]
    assert sum(shortfall > 0 for shortfall in shortfalls) == 6


@pytest.mark.parametrize(
    ("length", "count", "chance"),
    [(3, 4, "1/3"), (4, 2, "5/14"), (5, 2, "9/26"), (6, 2, "17/50"), (7, 6, "33/98"), (8, 10, "65/194")],
)
def test_the_best_openings_match_phillips_and_hildebrand(length, count, chance):
    odds = odds_for(length, FAIR)
    assert best_opening(odds)[1] == Fraction(chance)
    assert len(list(takewhile(lambda each: each[1] == Fraction(chance), openings_by_merit(odds)))) == count


def test_the_loop_and_where_there_is_none():
    assert follow_best_replies(odds_for(3, FAIR), "HHH") == (["THH", "TTH", "HTT", "HHT"], True)
    assert not follow_best_replies(odds_for(2, FAIR), "HH").is_loop
    assert follow_best_replies(odds_for(3, Fraction(4, 5)), "HHH") == (["HHH"], False)


@given(st.text("HT", min_size=3, max_size=7), coins)
def test_every_link_of_a_chain_is_a_win(start, p_heads):
    links = follow_best_replies(odds_for(len(start), p_heads), start).links
    assume(links)
    assert all(win_probability(winner, loser, p_heads) > FAIR for loser, winner in links)


@pytest.mark.parametrize("function", [win_probability, expected_tosses, lambda a, b, p: simulate(a, b, 10, p)])
@pytest.mark.parametrize(
    ("sequence", "rival", "p_heads", "cause"),
    [
        ("HHT", "hht", 0.5, "different"),
        ("", "HH", 0.5, "empty"),
        ("HH", "", 0.5, "empty"),
        ("H", "T", 0.5, "too short"),
        ("HH", "HHT", 0.5, "same length"),
        ("H" * 11, "T" * 11, 0.5, "too long"),
        ("HXT", "HHT", 0.5, "'X'"),
        (101, "HHT", 0.5, "must be text"),
        *(
            ("HH", "TT", chance, "chance of heads")
            for chance in (0, 1, 1.0, -0.1, 60, float("nan"), float("inf"), "x", None)
        ),
    ],
)
def test_bad_arguments_name_the_cause(function, sequence, rival, p_heads, cause):
    with pytest.raises(ValueError, match=cause):
        function(sequence, rival, p_heads)
