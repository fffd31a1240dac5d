from coin_games_gui import create_opponent


def expectation(moves, shown):
    opponent = create_opponent("mind-reader", "shannon")
    for move, guess in zip(moves, shown, strict=True):
        opponent.observe(move, guess)
    return opponent.plan().expected


def test_it_predicts_only_what_happened_twice_running_in_the_situation():
    assert expectation("HHH", "TTT") is None
    assert expectation("HHHH", "TTTT") == "H"
    assert expectation("HTHT", "HTHT") == "H"


def test_one_exception_makes_it_guess_again():
    assert expectation("HHHHTT", "TTTTHH") is None
    assert expectation("HHHHTTT", "TTTTHHH") is None
    assert expectation("HHHHTTTT", "TTTTHHHH") == "T"


def test_situations_follow_what_the_player_was_shown():
    assert expectation("HHHH", "TTTH") is None
