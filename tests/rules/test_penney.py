import pytest

from coin_games_gui import best_response
from coin_games_gui.rules.penney.game import all_sequences, matched


def test_the_best_replies_of_length_three():
    replies = [best_response(opening) for opening in all_sequences(3)]
    assert replies == ["THH", "THH", "HHT", "HHT", "TTH", "TTH", "HTT", "HTT"]


@pytest.mark.parametrize(
    ("sequence", "tosses", "lit"), [("HHT", "", 0), ("HHT", "HHH", 2), ("HTH", "HTT", 0), ("THT", "HTTHT", 3)]
)
def test_a_sequence_matches_as_far_as_the_latest_tosses_spell_it(sequence, tosses, lit):
    assert matched(sequence, tosses) == lit
