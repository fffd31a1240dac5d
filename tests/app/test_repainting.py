"""Repainting only what moves leaves nothing stale on the screen."""

from datetime import date
from random import Random

import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from coin_games_gui.machines.engine.dealing import of_day
from coin_games_gui.machines.screens.page import PuzzlePage
from coin_games_gui.match.places import Place
from coin_games_gui.ui.drawing.characters import Mood
from coin_games_gui.ui.motion import Motion
from coin_games_gui.ui.pages import Destination
from tests.machines.cracking import crack, model_of
from tests.models import SPECS
from tests.path.learner import WindowLearner

_FRAMES = 6


def pixels(picture):
    return picture.toImage().convertToFormat(QImage.Format.Format_RGB32)


def assert_every_frame_is_whole(window):
    motions = [each for each in window.findChildren(Motion) if each.time < 1]
    assert motions
    for motion in motions:
        motion.pause()
    for frame in range(_FRAMES + 1):
        for motion in motions:
            motion.setCurrentTime(motion.duration() * frame // _FRAMES)
        for _ in range(2):
            QApplication.sendPostedEvents()
        assert pixels(window.screen().grabWindow(window.winId())) == pixels(window.grab()), frame


def test_a_host_hops_and_flinches(open_window):
    learner = WindowLearner(window := open_window("path"), "penney")
    learner.finish_step(Random(0))
    window.context.settings.set_animations(True)
    board = learner.page.board
    for board.mood in (Mood.SMUG, Mood.RATTLED):
        board.update()
        board.reaction.run()
        assert_every_frame_is_whole(window)


def test_a_machine_throws_and_is_cracked_under_confetti(open_window):
    window, model = open_window("rps"), model_of(of_day(date(2027, 1, 5)))
    window.context.settings.set_animations(True)
    window.tab.push(PuzzlePage(model, window.context, ("", window.close)))
    model.throw("R")
    assert_every_frame_is_whole(window)
    crack(model)
    assert_every_frame_is_whole(window)


@pytest.mark.parametrize("game", SPECS)
def test_no_slide_leaves_anything_of_the_one_before(open_window, game):
    learner, rng = WindowLearner(window := open_window("path"), game), Random(0)
    places = [Destination(Place.STOP, game, stop.key) for stop in SPECS[game].stops]
    for place in (Destination(Place.LESSON, game), *places):
        window.go_to(place)
        for _ in range(8):
            learner.key("Enter" if learner.slide.done or learner.slide.retry else rng.choice(learner.keys))
            QApplication.sendPostedEvents()
            assert pixels(window.screen().grabWindow(window.winId())) == pixels(window.grab()), learner.says
