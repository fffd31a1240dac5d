"""What holds for every stop."""

from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from coin_games_gui.match.places import Place
from coin_games_gui.play.context import PlayContext
from coin_games_gui.resource_finder import resource_path
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.saving.path_records import LessonProgress
from coin_games_gui.saving.store import Store
from coin_games_gui.slides.stops import emblem_of, stop_model
from coin_games_gui.ui.pages import Destination
from coin_games_gui.ui.theme import SMALLEST_WINDOW
from tests.clipping import LongerLanguage, clipped_texts
from tests.path.learner import sentences
from tests.path.stop_players import ABLE, STOPS, at_random, constant, play_stop
from tests.path.test_lessons import shown_by
from tests.path.test_pictures import painted
from tests.pictures import color_counts
from tests.saving.records import earned_stars, save_progress

pytestmark = [pytest.mark.usefixtures("qapp"), pytest.mark.parametrize("key", STOPS)]


def test_skill_wins_the_stars_and_blind_play_does_not(key):
    assert [play_stop(key, ABLE[key], seed).stars for seed in range(3)] == [3, 3, 3]
    blind = [
        play_stop(key, player, seed).stars for seed in range(4) for player in (at_random(Random(seed)), constant(0))
    ]
    assert max(blind) < 3 and blind.count(0) >= 6


def test_every_try_has_fresh_problems_and_every_screen_says_little_and_shows_something(key):
    tries = []

    def watch(model):
        slide = model.slide
        keys = [choice.key for choice in slide.choices if choice.key]
        assert 1 <= sentences(slide.says) <= 2 and len(set(keys)) == len(keys), slide.says
        assert slide.table or slide.picture.description
        assert not (slide.done and slide.picture) or len(color_counts(painted(slide.picture))) > 1
        tries[-1].append(shown_by(slide))

    for seed, player in enumerate((ABLE[key], ABLE[key], at_random(Random(0)))):
        tries.append([])
        play_stop(key, player, seed, watch)
    assert tries[0] != tries[1] and resource_path(f"art/{emblem_of(STOPS[key][1])}.svg").exists()


def test_a_try_comes_back_as_it_was_left(key):
    context, rng = PlayContext(Randomness(1), Store(None)), Random(1)
    model = stop_model(*STOPS[key], context)
    while not model.at_last_step:
        if model.slide.done:
            assert not model.turn(-1)
            if model.step:
                again = stop_model(*STOPS[key], context)
                assert (again.slide.says, again.slide.points) == (model.slide.says, model.slide.points)
                again.close_table()
            model.turn(1)
        else:
            model.choose(rng.choice(model.slide.choices).action)
    assert earned_stars(context) == {model.key: model.stars}


def test_it_plays_by_keyboard_in_the_smallest_window_in_a_longer_language(key, open_window, qapp):
    language, rng, clipped = LongerLanguage(), Random(0), set()
    qapp.installTranslator(language)
    try:
        window = open_window("path", Randomness(0))
        window.context.settings.set_animations(False)
        window.resize(*SMALLEST_WINDOW)
        window.go_to(Destination(Place.STOP, STOPS[key][0], key))
        page, fresh = window.tab.top, True
        while not page.model.at_last_step:
            if fresh or page.slide.done:
                QApplication.processEvents()
                clipped.update(clipped_texts(window))
            fresh = page.slide.done
            assert page.press("Enter" if fresh else rng.choice([each.key for each in page.slide.choices if each.key]))
        assert not clipped and window.size().toTuple() == SMALLEST_WINDOW
    finally:
        qapp.removeTranslator(language)


def test_a_try_with_damaged_points_starts_again(key, start):
    context = PlayContext(Randomness(0), start())
    save_progress(context, key, LessonProgress(step=2, notes={"points": [None]}))
    model = stop_model(key.split("/")[0], STOPS[key][1], context)
    assert (model.stars, model.step) == (0, 0)
