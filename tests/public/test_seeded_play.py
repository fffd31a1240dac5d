"""A seed gives the results that release 1.0.0 gave, so programs written against it keep working."""

import pytest

from coin_games_gui import create_opponent, simulate

MOVES = {"mind-reader": "HHTHTTHTHHHTTHTHTTTHHTHHTHTHTTHHHHTHTTHT", "rps": "RPSSRPRRSPSPPRSRRPSSPRPSRSPPRRSPSRPRSSPR"}


@pytest.mark.parametrize(
    ("game", "name", "seed", "replies"),
    [
        ("mind-reader", "classic", 1, "HTTTTTHHTTHTTTTHHTHTHTHTHHHTTTTTTTTTTTHT"),
        ("mind-reader", "classic", 2024, "HHTTHHHTTTTHTTTHHTHHHTTTHHHTTTTTTTTTTTHT"),
        ("mind-reader", "shannon", 1, "HTTTTTHHTTHTTTTTTHTTTTHHTTHTTHTTTTHTTTHH"),
        ("mind-reader", "shannon", 2024, "HHTTHHHTTTTHTTHTHHTHTTTHTTHTTHTTTHTTTTHT"),
        ("rps", "random", 1, "PPSSSPRRSPPSSPSSPPSPPSRRPRRSPRPPSSPSPSPR"),
        ("rps", "random", 2024, "RPPSRPRSSSSPSPRSPRSRPSPPPSPSSSPRPRPPSSRS"),
    ],
)
def test_an_opponent_replies_as_released(game, name, seed, replies):
    opponent, played = create_opponent(game, name, seed), ""
    for move in MOVES[game]:
        played += opponent.move()
        opponent.observe(move, played[-1])
    assert played == replies


@pytest.mark.parametrize(
    ("arguments", "wins"),
    [
        (("THH", "HHT", 1000, 0.5, 1), 767),
        (("HTHT", "THTT", 54321, 0.6, 7), 41905),
        (("HH", "TH", 10, 0.5, 0), 3),
    ],
)
def test_a_simulation_counts_as_released(arguments, wins):
    assert simulate(*arguments) == wins
