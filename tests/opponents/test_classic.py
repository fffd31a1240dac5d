from coin_games_gui import create_opponent


def classic_after(choices, seed=0):
    opponent = create_opponent("mind-reader", "classic", seed)
    for choice in choices:
        opponent.observe(choice, opponent.move())
    return opponent


def test_the_table_counts_what_came_next():
    assert classic_after("HHTHTTTHTH").table == {
        "HHTH": (0, 1),
        "HTHT": (0, 1),
        "THTT": (0, 1),
        "HTTT": (1, 0),
        "TTTH": (0, 1),
        "TTHT": (1, 0),
        "THTH": (0, 0),
    }
    assert classic_after("HHTHTTTHTH" + "HHTHT").table["HHTH"] == (0, 2)
    assert classic_after("HHTHTTTHTH" + "HHTHT" + "HHTHH").table["HHTH"] == (1, 2)


def guesses_after(choices):
    return {classic_after(choices, seed).move() for seed in range(30)}


def test_it_guesses_the_larger_count():
    assert guesses_after("HHTHT" + "HHTH") == {"T"}


def test_it_guesses_at_random_early_on_new_patterns_and_on_equal_counts():
    for choices in ("", "HHH", "HHHH", "HHHHHT", "HHTHT" + "HHTHH" + "HHTH"):
        assert guesses_after(choices) == {"H", "T"}
