"""Anticipation, reveal, consequence: nothing is given away early, and nobody has to wait."""

import pytest
from PySide6.QtCore import QAbstractAnimation, Qt, QTimer

from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.motion import BEAT_MS, LANDING
from tests.helpers import FixedDraw, PenneyScript, type_keys
from tests.models import SPECS

JUST_BEFORE = LANDING - 0.01


def last_toss(side):
    script = PenneyScript("TH" + side, "HHT")
    script.seed = 0
    return script


@pytest.mark.parametrize(
    ("key", "chances", "first", "last", "hidden_until"),
    [
        # The card is part of the reveal, and shows its face as it turns.
        ("mind-reader", [FixedDraw("H"), FixedDraw("T")], "", "H", LANDING / 2),
        ("rps", [FixedDraw(move) for move in "RPS"], "", "R", JUST_BEFORE),
        ("penney", [last_toss("H"), last_toss("T")], "THHSS", "S", JUST_BEFORE),
    ],
    ids=["mind-reader", "rps", "penney"],
)
def test_every_result_looks_and_sounds_the_same_until_it_lands(play, cues, key, chances, first, last, hidden_until):
    early, late = [], []
    for chance in chances:
        game = play(key, chance)
        game.type(first)
        cues.clear()
        game.begin(last, hidden_until / 2)
        pictures = [game.picture()]
        game.hold(hidden_until)
        pictures.append(game.picture())
        game.hold(JUST_BEFORE)
        early.append((pictures, game.text, list(cues)))
        game.land()
        late.append((game.picture(), game.text, list(cues)))
        game.window.close()
    assert all(each == early[0] for each in early)
    assert all(one != other for each in late[1:] for one, other in zip(each, late[0], strict=True))


def test_a_quick_player_cuts_the_animation_short_and_loses_no_move(play, cues):
    game, moves = play("rps", FixedDraw("R")), "PPRSPRRSP"
    type_keys(game.window, moves)
    assert "".join(each.move for each in game.model.rounds) == moves and BEAT_MS < 500
    game.land()
    assert game.scene.position == game.model.position() and game.tab.track.match == game.model.match
    points = {"P": Cue.POINT_YOU, "R": Cue.TIE, "S": Cue.POINT_OPPONENT}
    assert [cue for cue, _ in cues if cue in points.values()] == [points[move] for move in moves]


def test_enter_does_not_clear_a_race_whose_last_coin_is_in_the_air(play):
    game = play("penney", last_toss("H"))
    game.type("THHSS")
    game.begin("S", LANDING / 2)
    game.enter()
    assert game.scene.position.tosses == "THH"


@pytest.mark.parametrize(("move", "point", "end"), [("P", Cue.POINT_YOU, Cue.WIN), ("S", Cue.POINT_OPPONENT, Cue.LOSS)])
def test_a_streak_rises_to_match_point_and_the_end_has_its_own_sound(play, cues, move, point, end):
    game = play("rps", FixedDraw("R"))
    game.play_out(lambda _: move)
    game.see_result()
    heard = [each for each in cues if each[0] is not Cue.SHAKE]
    assert heard[:9] == [*((point, streak) for streak in range(1, 9)), (Cue.MATCH_POINT, 9)] and heard[-1][0] is end


def test_a_toss_is_heard_to_rise_and_to_land(play, cues):
    game = play("penney", last_toss("H"))
    game.type("THHS")
    assert [cue for cue, _ in cues[-2:]] == [Cue.TOSS, Cue.LAND]


@pytest.mark.parametrize("key", SPECS)
def test_nothing_ticks_while_idle(play, key):
    game = play(key)
    game.play_game() if key == "penney" else game.type("HR")
    if key != "penney":
        game.model.thinking.finish()
    midnight = game.window.daily_mark.midnight
    assert midnight.isSingleShot()
    for owner in (game.window, game.model):
        assert not any(timer.isActive() for timer in owner.findChildren(QTimer) if timer is not midnight)
        assert all(each.state() == each.State.Stopped for each in owner.findChildren(QAbstractAnimation))


def test_a_click_is_played_before_any_frame_of_the_last_round_is_painted(play, qtbot, monkeypatch):
    game, order = play("rps"), []
    rock = game.buttons("Rock")[0]
    qtbot.mousePress(rock, Qt.MouseButton.LeftButton)
    monkeypatch.setattr(game.scene, "draw_board", lambda _: order.append("painted"))
    game.model.played.connect(lambda _: order.append("played"))
    game.scene.update()
    qtbot.mouseRelease(rock, Qt.MouseButton.LeftButton)
    game.land()
    assert order[:2] == ["played", "painted"] and game.points.played == 1
