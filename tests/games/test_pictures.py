"""Each fact that a stage knows can be seen on it."""

from dataclasses import replace

import pytest

from coin_games_gui.rules.match import Match
from coin_games_gui.rules.score import Score
from coin_games_gui.ui.drawing.canvas import Canvas
from coin_games_gui.ui.motion import LANDING
from coin_games_gui.ui.theme import colors
from tests.helpers import FixedDraw, PenneyScript
from tests.models import COMPUTERS, SPECS
from tests.pictures import area_in, art_in, color_counts, picture_of, shows, words_in


@pytest.mark.parametrize("key", SPECS)
def test_the_words_and_the_speech_are_drawn(play, key):
    scene = play(key).scene
    for words in ("headline", "detail", "speech"):
        assert shows(scene, **{words: "Other words"}), words


@pytest.mark.parametrize(("key", "opponent"), COMPUTERS)
def test_each_opponent_is_on_its_stage(play, key, opponent):
    game = play(key)
    game.model.set_opponent(opponent)
    assert f"characters/{SPECS[key].cast[opponent].art}/waiting" in art_in(game.scene)


@pytest.mark.parametrize("goal", [10, 50, None])
def test_the_track_fills_in_each_sides_colour(play, goal):
    track = play("rps").tab.track

    def areas(*points):
        track.match = Match(goal, Score(*points))
        return area_in(track, colors().you), area_in(track, colors().opponent)

    (you, opponent), (you_ahead, unchanged), (same, opponent_ahead) = areas(1, 1), areas(8, 1), areas(1, 8)
    assert (unchanged, same) == (opponent, you)
    assert min(you_ahead - you, opponent_ahead - opponent) > track.width() * track.height() / 200
    assert shows(track, names=("Ann", track.names[1])) and shows(track, names=(track.names[0], "Ann"))


def test_the_track_marks_match_point(play):
    game = play("rps", FixedDraw("R"))
    game.set_goal("First to 3")
    for played in (1, 2):
        game.type("P")
        assert ("match point" in game.tab.track.accessibleName().lower()) == (played == 2)


def test_a_guess_lies_face_down_and_then_turns_over(play):
    game = play("mind-reader", FixedDraw("T"))
    game.model.thinking.finish()
    assert {"card-back", "heads", "tails"} & set(art_in(game.scene)) == {"card-back"}
    game.type("H")
    assert {"heads", "tails"} <= set(art_in(game.scene))


def test_the_side_that_took_the_point_is_lit_and_the_row_keeps_earlier_rounds(play):
    game = play("mind-reader", FixedDraw("T"))
    game.type("HTH")
    scene, position = game.scene, game.scene.position
    won, lost, _ = position.rounds
    scene.headline = scene.detail = ""
    assert shows(scene, position=replace(position, rounds=(won._replace(move="T"), lost, won)))
    assert shows(scene, position=replace(position, rounds=(won._replace(outcome=lost.outcome), lost, won)))
    lit = area_in(scene, colors().you), area_in(scene, colors().opponent)
    scene.position = replace(position, rounds=(won, won, lost))
    assert area_in(scene, colors().you) < lit[0] - 200 and area_in(scene, colors().opponent) > lit[1] + 200


@pytest.mark.parametrize(
    ("move", "art"), [("R", {"rock"}), ("P", {"paper", "rock-beaten"}), ("S", {"scissors-beaten", "rock"})]
)
def test_fists_shake_and_the_clash_shows_which_throw_is_beaten(play, move, art):
    game = play("rps", FixedDraw("R"))
    fists = {"fist", "fist-opponent"}
    assert fists <= set(art_in(game.scene))
    game.begin(move, LANDING / 4)
    shaking = picture_of(game.scene)
    game.hold(LANDING / 2)
    assert fists <= set(art_in(game.scene)) and picture_of(game.scene) != shaking
    game.land()
    shown = set(art_in(game.scene))
    assert art <= shown and not fists & shown and sum("beaten" in name for name in shown) == len(art) - 1


@pytest.mark.parametrize(("key", "opponent"), [each for each in COMPUTERS if each[0] != "penney"])
def test_how_it_knows_is_a_live_picture(play, key, opponent):
    game = play(key, FixedDraw("T"))
    game.model.set_opponent(opponent)
    moves = game.model.duel.moves
    game.type(moves[0] * 3)
    game.explain()
    earlier = game.scene.insight
    game.type(moves * 3)
    game.model.thinking.finish()
    now = game.scene.insight
    assert shows(game.scene, insight=replace(earlier, caption=now.caption))
    assert shows(game.scene, insight=replace(now, caption="Other words"))


def test_penneys_stage_shows_the_coin_both_patterns_and_the_stream(play):
    game = play("penney", PenneyScript("HTHTTT", "HHT"))
    game.pick("THH")
    scene = game.scene
    assert {"heads", "tails"} & set(art_in(scene))
    for patterns in (("TTH", "HHT"), ("THH", "HTT")):
        assert shows(scene, position=replace(scene.position, patterns=patterns))
    game.begin("S", LANDING / 2)
    assert {"heads", "tails"} & set(art_in(scene)), "the coin is in the air"
    game.type("SSSSS")
    assert {"heads", "tails"} & set(art_in(scene)) == {"tails"}
    assert shows(scene, position=replace(scene.position, tosses="TTHTTT")), "a toss that has left the window"


def test_the_window_on_the_last_tosses_is_framed(play):
    scene = play("penney").scene
    scene.speech = ""
    assert area_in(scene, colors().surface) > scene.width() * scene.height() / 50


@pytest.mark.parametrize("key", ["mind-reader", "rps"])
def test_a_moves_button_shows_its_picture_its_name_its_key_and_the_focus(play, key):
    stage = play(key).tab.stage
    for move, button in stage.buttons.items():
        assert stage.kit.art[move] in art_in(button) and shows(button, key_label="W")
        before = picture_of(button)
        button.set_label("Other")
        assert picture_of(button) != before
    for button in (*stage.buttons.values(), stage.sealed_card):
        before = area_in(button, colors().you)
        button.setFocus()
        assert area_in(button, colors().you) > before


def test_the_header_has_its_icons_and_the_window_its_backdrop(play):
    window = play("rps").window
    assert len(color_counts(picture_of(window))) > 10
    assert area_in(window.menu_button, colors().muted) and area_in(window.sound_switch, colors().muted)
    loud = picture_of(window.sound_switch)
    window.sound_switch.click()
    assert picture_of(window.sound_switch) != loud


def test_no_picture_on_a_page_is_blank(play):
    game = play("penney", PenneyScript("HTHH", "HHT"))
    game.type("THHSS")
    for open_page in (game.tab.open_rules, game.tab.stage.toggle_explanation):
        open_page()
        assert game.text
        canvases = [each for each in game.page.findChildren(Canvas) if each.isVisible()]
        assert canvases and all(len(color_counts(picture_of(each))) > 10 for each in canvases)
    assert area_in(game.page.chart, colors().you) and area_in(game.page.chart, colors().opponent)
    assert {"THH", "HHT", "0%", "100%"} <= set(words_in(game.page.chart))
