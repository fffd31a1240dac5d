from PySide6.QtCore import Qt

from coin_games_gui.match import stage
from coin_games_gui.rules.randomness import Randomness
from tests.helpers import press


def test_a_whole_match_by_clicks(play):
    game = play("mind-reader", Randomness(1))
    while game.model.match.result is None:
        game.choose("heads")
    assert game.scene.position.rounds == tuple(game.model.rounds)
    game.see_result()
    assert f"Classic wins, 25–{game.points.wins}" in game.text
    game.click("Play again")
    assert "You: 0, Classic: 0" in game.text


def test_hurried_keys_after_the_last_round_change_nothing(play):
    game = play("mind-reader", Randomness(1))
    press(game.window, Qt.Key.Key_Tab)
    assert game.buttons("Heads")[0].hasFocus()
    for _ in range(40):
        press(game.window, Qt.Key.Key_Space)
        game.enter()
    game.see_result(settled=False)
    for _ in range(3):
        press(game.window, Qt.Key.Key_Space)
        game.enter()
    assert game.window.isVisible() and game.points.losses == 25 and game.page is game.tab


def test_the_table_starts_closed_and_then_follows_play(play):
    game = play("mind-reader")
    game.type("HHTHTTTHTH" + "HHTHT")
    assert game.scene.insight is None
    game.explain()
    assert (
        all(fact in game.scene.insight.caption for fact in ("HHTH", "tails"))
        and game.scene.insight.caption in game.text
    )


def test_every_round_is_announced(play, monkeypatch):
    game, spoken = play("mind-reader"), []
    monkeypatch.setattr(stage, "announce", lambda _, text: spoken.append(text))
    for played, side in enumerate("HHT", 1):
        game.type(side)
        assert len(spoken) == played and f"You: {game.points.wins}, Classic: {game.points.losses}" in spoken[-1]


def test_no_percentage_until_it_means_something(play):
    game = play("mind-reader", Randomness(1))
    for _ in range(5):
        game.type("H")
        assert "%" not in game.text
    game.type("THTTHHHTTH")
    assert f"{game.points.losses / 15:.0%}" in game.text
