from coin_games_gui.ui.words import percent


def test_a_percentage_never_rounds_to_certainty():
    assert [percent(share) for share in (0, 0.001, 0.5, 0.999, 1)] == [
        "0%",
        "under 1%",
        "50%",
        "over 99%",
        "100%",
    ]
