from fractions import Fraction

from coin_games_gui.games.penney.commentary import luck_or_edge
from tests.helpers import PenneyScript, read_csv


def test_it_gives_a_hint_follows_the_race_and_keeps_a_record(play, save):
    game = play("penney", PenneyScript("HTHH", "HHT"))
    game.click("What are the odds?")
    game.click("Give me a hint")
    assert "THH" in game.page.hint.text()
    game.click("‹ Back")
    game.pick("THH")
    game.click("What are the odds?")
    for _ in range(4):
        game.click("One toss")
    assert [chance for _, chance in game.page.chart.plot.lines[0].points] == [0.75, 0.5, 1, 1, 1]
    for words in ("3 in 4 (75.0%)", "THH: 75%"):
        assert words in game.text
    game.click("Toss by toss")
    assert read_csv(save(game.page.saving.csv))[2] == ["1", "H", "1", "2", "0.5", "1", "2", "0.5"]


def test_wins_are_set_beside_what_the_odds_predict(qapp):
    assert "7.5 of 10" in luck_or_edge({Fraction(3, 4): 10}, 7, None)
    assert "rare" in luck_or_edge({Fraction(3, 4): 10}, 2, None)
    assert "rare" not in luck_or_edge({Fraction(1, 2): 2}, 2, None)


def test_the_two_shares_add_up_to_a_hundred(play):
    game = play("penney", PenneyScript("", "THT"))
    game.pick("HHT")
    game.click("What are the odds?")
    assert "HHT: 62.5%" in game.text and "THT: 37.5%" in game.text
