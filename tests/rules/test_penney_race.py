from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from coin_games_gui.rules.penney.game import all_sequences
from coin_games_gui.rules.penney.odds import odds_for, win_probability
from coin_games_gui.rules.penney.race import conway_overlaps, next_states, race_states, state_after

PAIRS = st.integers(2, 7).flatmap(
    lambda length: st.lists(st.sampled_from(all_sequences(length)), min_size=2, max_size=2, unique=True).map(tuple)
)
COINS = st.integers(1, 19).map(lambda twentieths: Fraction(twentieths, 20))


def test_the_states_of_a_race():
    assert race_states(("HHT", "HTH")) == ["", "H", "HH", "HT", "HHT", "HTH"]
    assert next_states(("HHT", "HTH")) == {"": ["H", ""], "H": ["HH", "HT"], "HH": ["HH", "HHT"], "HT": ["HTH", ""]}


@given(PAIRS, COINS)
def test_the_chance_from_a_state_is_the_mean_of_where_it_leads(pair, p_heads):
    odds = odds_for(len(pair[0]), p_heads)
    assert [odds.chance(*pair, end) for end in pair] == [1, 0]
    for state, (heads, tails) in next_states(pair).items():
        mean = p_heads * odds.chance(*pair, heads) + (1 - p_heads) * odds.chance(*pair, tails)
        assert odds.chance(*pair, state) == mean


@given(PAIRS, st.text("HT", max_size=30))
def test_following_the_arrows_keeps_up_with_the_tosses(pair, tosses):
    state, onward = "", next_states(pair)
    for count, side in enumerate(tosses, 1):
        if state not in pair:
            state = onward[state][side == "T"]
            assert state == state_after(pair, tosses[:count])


@given(PAIRS, COINS)
def test_the_slides_add_up_to_the_odds(pair, p_heads):
    slides = conway_overlaps(odds_for(len(pair[0]), p_heads), pair)
    aa, ab, ba, bb = (sum(each.score for each in slides if each[:2] == (a, b)) for a in (0, 1) for b in (0, 1))
    assert (bb - ba) / (aa - ab + bb - ba) == win_probability(*pair, p_heads)
