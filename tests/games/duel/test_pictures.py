from dataclasses import replace

from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.motion import LANDING
from tests.helpers import FixedDraw
from tests.pictures import art_in, picture_of, recolored, words_in

GREY = "#808080"


def test_the_row_of_rounds_tells_results_apart_without_colour(play):
    game = play("rps", FixedDraw("R"))
    game.type("PP")
    scene, (first, last), pictures = game.scene, game.scene.position.rounds, []
    for outcome in Outcome:
        scene.position = replace(scene.position, rounds=(first._replace(outcome=outcome), last))
        pictures.append(recolored(scene, you=GREY, opponent=GREY, muted=GREY))
    assert pictures[0] != pictures[1] != pictures[2] != pictures[0]


def test_each_hand_is_marked_with_its_sides_colour_and_a_clash_throws_sparks(play):
    game = play("rps", FixedDraw("R"))
    for side in ("you", "opponent"):
        assert recolored(game.scene, **{side: GREY}) != picture_of(game.scene)
    game.begin("P", LANDING + (1 - LANDING) * 0.7)
    assert recolored(game.scene, prize=GREY) != picture_of(game.scene)


def test_two_players_see_their_keys(play):
    game = play("rps")
    game.face("A friend")
    assert set("123789") <= set(words_in(game.scene)) and {"rock", "paper", "scissors"} <= set(art_in(game.scene))


def test_the_table_and_the_relays_are_labelled_and_explained(play):
    game = play("mind-reader")
    for name, label, times in (("Classic", "HTTH", 1), ("Shannon", "switched", 4)):
        game.face(name)
        game.explain()
        words = words_in(game.scene)
        sentences = {each for each in words if len(each.split()) > 6} - {game.scene.insight.caption, game.scene.speech}
        assert words.count(label) == times and sentences
