"""A run under --seed repeats what release 1.0 did under it. The expected values were recorded from that release."""

import pytest

from coin_games_gui.rules.randomness import Randomness


@pytest.mark.parametrize(
    ("seed", "games"),
    [
        (0, ["1 HHH HTH TTTHTH", "1 HHH TTT THHH", "1 HHH HHT THTTHHH", "0 HHH THH HTTHTTTHH"]),
        (7, ["0 HHH THH TTHTTTHTTTTTTTTHH", "0 HHH THH HTTTHH", "0 HHH THH HHTHH", "1 HHH HTH TTHHH"]),
    ],
)
def test_who_opens_the_computers_pattern_and_the_tosses(play, seed, games):
    game = play("penney", Randomness(seed))
    for expected in games:
        game.play_game()
        assert " ".join((str(game.model.opener), *game.model.patterns, game.model.tosses)) == expected
        game.enter()


@pytest.mark.parametrize(
    ("key", "opponent", "moves", "matches"),
    [
        ("mind-reader", "classic", "HHTHTTTHTHHHTHTTHHTH", ["TTHHTTHTTHTHTHTTTHHT", "HTTHTHHHTTTHTHTTTTHH"]),
        ("mind-reader", "shannon", "HHTHTTTHTHHHTHTTHHTH", ["TTHTTTTTTTTTTTHHTHHH", "HTHTHHHHHHTTHTHHHTTT"]),
        ("rps", "random", "RPSRPPSRSRPSRRPSSPRR", ["PSSSSPSSRRPRRPPSRSSP", "SPSSSPRPRSPRSSPSRRRS"]),
    ],
)
def test_the_computers_moves_in_two_matches(play, key, opponent, moves, matches):
    model = play(key, Randomness(7)).model
    model.set_opponent(opponent)
    for expected in matches:
        played = [model.rounds[-1].reply for move in moves if model.choose(move)]
        assert expected.startswith("".join(played)) and (len(played) == len(moves) or model.match.result)
        model.give_up()
        assert model.play_again()
