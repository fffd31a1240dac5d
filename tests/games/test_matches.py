"""Matches end, and progress is neither lost nor dodged."""

import pytest
from PySide6.QtCore import Qt

from coin_games_gui.games.penney.position import Phase
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.controls.basic import Button
from coin_games_gui.ui.controls.confirm import Confirmation
from tests.helpers import FixedDraw, PenneyScript, click, press, visible_text
from tests.models import COMPUTERS, SPECS, new_model
from tests.pictures import art_in, color_counts, picture_of, shows


def test_the_defaults(qapp):
    models = {key: new_model(key) for key in SPECS}
    assert {key: (model.opponent_key, model.match.goal) for key, model in models.items()} == {
        "penney": ("computer", 5),
        "mind-reader": ("classic", 25),
        "rps": ("random", 10),
    }
    assert models["penney"].options._asdict() == {
        "length": 3,
        "heads_percent": 50,
        "opener": None,
        "toss_interval_ms": 1000,
    }
    assert all({1, None} < set(models[key].offer.goals) for key in ("penney", "rps"))


@pytest.mark.parametrize(("key", "label"), [("penney", "Heads"), ("mind-reader", "Tails"), ("rps", "Rock")])
def test_the_first_move_is_one_click_away(play, key, label):
    game = play(key)
    before = game.scene.position
    game.click(label)
    assert game.scene.position != before


def play_a_little(model, rounds):
    for _ in range(rounds):
        if model.offer.key == "penney":
            model.next_game()
            for side in "HHHT" + "TTT":
                model.add(side)
            assert model.skip()
        else:
            assert model.choose_for(1, "P") == model.two_players and model.choose(model.duel.moves[0])


@pytest.mark.parametrize("key", SPECS)
def test_each_opponents_match_waits_for_it_even_across_a_restart(start, key):
    store, matches = start(), {}
    model = new_model(key, store)
    for rounds, opponent in enumerate(model.offer.opponents, 1):
        model.set_opponent(opponent)
        play_a_little(model, rounds)
        matches[opponent] = model.match, model.match_id
        assert model.match.points.played == rounds
    for _ in range(2):
        for opponent, match in matches.items():
            assert model.set_opponent(opponent) and (model.match, model.match_id) == match
        store.close()
        store = start()
        model = new_model(key, store)
        assert model.opponent_key == opponent


@pytest.mark.parametrize(("key", "opponent"), COMPUTERS)
def test_another_goal_waits_for_the_next_match(qapp, key, opponent):
    model = new_model(key)
    model.set_opponent(opponent)
    play_a_little(model, 2)
    before = model.match
    assert model.set_goal(None) and model.match == before and model.has_changes_waiting
    assert model.give_up() and model.play_again() and model.match.goal is None


def card(game, opponent):
    """What the opponent's card says."""
    game.tab.open_opponents()
    found = game.page.cards[opponent]
    assert game.text and shows(found, record="Other words") and shows(found, status="Other words")
    art = art_in(found)
    assert any(name.startswith(f"characters/{found.character.art}/") for name in art)
    seen = found.accessibleDescription()
    game.page.close_page()
    return seen


def test_a_record_survives_a_switch_and_a_restart(play):
    game = play("rps", FixedDraw("R", seed=None))
    game.set_goal("A single game")
    for move in "SSP":
        game.type(move)
        game.see_result()
        game.enter()
    game.face("The Oracle")
    before = card(game, "random")
    assert "Won 1, lost 2" in before and "Won" not in card(game, "oracle")
    game.window.close()
    assert card(play("rps"), "random") == before


def test_giving_up_says_first_that_it_is_a_loss_and_is_one_even_when_ahead(play):
    game = play("rps", FixedDraw("R"))
    assert not game.buttons("Give up")
    game.type("PPP")
    game.click("Give up")
    assert "loss" in visible_text(game.window.findChild(Confirmation))
    game.click("Keep playing")
    assert game.model.under_way
    game.click("Give up")
    game.click("Give up")
    game.see_result()
    assert game.model.match.result is Outcome.LOSS and "Won 0, lost 1" in card(game, "random")


def test_a_started_race_is_not_erased_by_a_key_and_counts_as_lost_in_an_endless_match(play):
    game = play("penney", PenneyScript("T" * 50))
    game.set_goal("Endless")
    game.type("HHTSN")
    assert (game.model.phase, game.model.tosses) == (Phase.PAUSED, "T")
    game.click("End match")
    assert "lost" in visible_text(game.window.findChild(Confirmation))
    game.click("End the match")
    assert game.points == (0, 1, 0)


def test_giving_up_in_a_race_says_that_the_race_is_lost_too(play):
    game = play("penney", PenneyScript("T" * 50))
    game.type("HHTS")
    game.click("Give up")
    assert "The game that has begun counts as lost." in visible_text(game.window.findChild(Confirmation))


def finished(play, move):
    game = play("rps", FixedDraw("R"))
    game.set_goal("First to 3")
    game.type(move * 3)
    return game


@pytest.mark.parametrize(("move", "mood"), [("P", "beaten"), ("S", "triumphant")])
def test_the_result_says_who_won_and_enter_plays_again(play, move, mood):
    game = finished(play, move)
    result = game.see_result()
    assert ("Tumble" in result.headline.text()) == (move == "S") and "3–0" in result.headline.text()
    assert f"characters/random/{mood}" in art_in(result, children=True)
    assert (result.confetti.motion.time < 1) == (move == "P")
    game.enter()
    assert game.tab.result is None and game.model.match == (3, (0, 0, 0), None)


def test_confetti_falls_on_a_win(play):
    confetti = finished(play, "P").see_result().confetti
    confetti.burst()
    confetti.motion.setCurrentTime(confetti.motion.duration() // 3)
    assert len(color_counts(picture_of(confetti))) > 3


def test_the_result_offers_the_next_opponent_and_quit(play):
    game = finished(play, "P")
    game.see_result()
    game.click("Next: The Oracle")
    assert game.model.opponent_key == "oracle" and game.tab.result is None
    game = finished(play, "S")
    game.see_result()
    game.click("Quit")
    assert not game.window.isVisible()


def test_a_hurried_key_or_click_does_not_land_on_the_result(play):
    game = finished(play, "P")
    game.enter()
    result = game.see_result(settled=False)
    press(game.window, Qt.Key.Key_Space)
    game.enter()
    game.type("NRPS")
    own = result.findChildren(Button)
    for button in (each for each in own if each.isVisible()):
        click(button)
        assert game.window.isVisible() and game.page is game.tab and game.tab.result is result
    assert len(own) >= 3 and game.points == (3, 0, 0)
