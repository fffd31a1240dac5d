"""A fourth game is one folder and one line."""

import pytest

from coin_games_gui.app.games import GAMES
from coin_games_gui.rules.score import Outcome
from coin_games_gui.storage.history import History
from tests.games.five_moves.spec import SPEC
from tests.helpers import FixedDraw, all_text
from tests.pictures import art_in


@pytest.fixture
def open_game(play):
    return lambda: play("five", FixedDraw("H", seed=None), games=(*GAMES, SPEC))


def test_it_gets_a_tab_and_plays_to_a_result(open_game):
    game = open_game()
    assert game.window.tabs.tabText(game.window.tabs.currentIndex()) == "Five animals"
    game.choose("elk")
    assert {"trophy", "rock"} <= set(art_in(game.scene))
    game.type("ADBC" + "B")
    assert game.points == (3, 2, 1)
    assert "3–2" in game.see_result().headline.text()


def test_a_long_match_is_explained_and_reviewed(open_game):
    game = open_game()
    game.set_goal("First to 25")
    game.explain()
    game.play_out(lambda _: "B")
    game.see_result()
    game.click("See the replay ›")
    assert "Round 25: " in game.text and "so you won" in game.text and "25–0" in game.text


def test_two_people_each_have_five_keys(open_game):
    game = open_game()
    game.face("A friend")
    game.type("56" + "01")
    assert [each[:2] for each in game.model.rounds] == [("E", "A"), ("A", "E")]


def test_it_is_saved_resumed_and_listed_in_the_history(open_game):
    game = open_game()
    game.type("BEA")
    game.window.close()
    game = open_game()
    assert game.points == (1, 1, 1)
    store = game.window.context.store
    (stored,) = store.read(History.games)
    past = SPEC.read_rounds(stored, store.read(lambda history: history.rounds(stored.id)))
    assert [(each.move, each.outcome) for each in past] == [("B", Outcome.WIN), ("E", Outcome.LOSS), ("A", Outcome.TIE)]
    game.window.show_your_page()
    game.click("Past matches")
    assert "Five animals" in all_text(game.window) and "Keeper" in all_text(game.window)


def test_the_app_opens_without_it_and_keeps_its_games(open_game, play):
    game = open_game()
    game.type("B")
    game.window.close()
    game = play(None)
    game.window.show_your_page()
    assert game.text
    game.window.close()
    assert open_game().points == (1, 0, 0)
