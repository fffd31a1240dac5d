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
    for words in ("3 in 4 (75.0%)", "0.8 of 1", "0 to 1"):
        assert words in game.text
    assert read_csv(save(game.page.saving.csv))[2] == ["1", "H", "1", "2", "0.5", "1", "2", "0.5"]
