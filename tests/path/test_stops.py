"""What holds for every stop."""

from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from coin_games_gui.match.places import Place
from coin_games_gui.play.context import PlayContext
from coin_games_gui.resource_finder import resource_path
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.saving.path_records import LessonProgress, try_name
from coin_games_gui.saving.store import Store
from coin_games_gui.slides.slide import Retry
from coin_games_gui.slides.stops import emblem_of, stop_model
from coin_games_gui.ui.controls.basic import Button
from coin_games_gui.ui.pages import Destination
from coin_games_gui.ui.theme import SMALLEST_WINDOW
from tests.clipping import LongerLanguage, clipped_texts
from tests.path.learner import sentences
from tests.path.stop_players import ABLE, STOPS, at_random, open_stop, play, seen_in, stars_and_moves
from tests.path.test_lessons import shown_by
from tests.path.test_pictures import painted
from tests.pictures import color_counts
from tests.saving.records import earned_stars, load_progress, save_progress

pytestmark = [pytest.mark.usefixtures("qapp"), pytest.mark.parametrize("key", STOPS)]
# Their deals are secret, so two of them look alike until they are played.
SECRET = ("closed-book", "one-habit")


def places_of_buttons(page):
    QApplication.processEvents()
    return {each: each.geometry() for each in page.findChildren(Button) if each.isVisible() and each.isEnabled()}


def test_skill_wins_the_stars_and_blind_play_does_not(key):
    able = [stars_and_moves(key, ABLE[key], seed) for seed in range(3)]
    assert [stars for stars, _ in able] == [3, 3, 3]
    blind = [stars_and_moves(key, at_random(Random(seed)), seed, 5 * moves)[0] for seed, (_, moves) in enumerate(able)]
    assert sum(blind) <= 1


def test_it_begins_in_play_and_every_screen_says_little_and_shows_something(key):
    def watch(model):
        slide = model.slide
        keys = [choice.key for choice in slide.choices]
        assert 1 <= sentences(slide.says) <= 2 and len(set(keys)) == len(keys), slide.says
        assert slide.table or (
            slide.picture.description and (not slide.done or len(color_counts(painted(slide.picture))) > 1)
        )
        assert slide.retry or bool(slide.choices) != slide.done

    model = open_stop(key)
    assert model.slide.choices and resource_path(f"art/{emblem_of(STOPS[key][1])}.svg").exists()
    for step in range(1, len(model.steps)):
        play(model, at_random(Random(step)), 25, watch, step)
        if model.step < step:
            model.deal_afresh()
            play(model, ABLE[key], 300, watch, step)
    watch(model)


def test_each_level_earns_its_star_at_once_and_a_try_comes_back_as_it_was_left(key):
    context, levels = PlayContext(Randomness(1), Store(None)), STOPS[key][1].levels
    model = stop_model(*STOPS[key], context)

    def watch(model):
        solved = model.step + model.slide.done
        assert sum(earned_stars(context).values()) == sum(solved >= sum(levels[:count]) for count in (1, 2, 3))
        if len(model.solving.moves) == 2 or model.slide.done:
            again = stop_model(*STOPS[key], context)
            assert shown_by(again.slide) == shown_by(model.slide) and not again.turn(-1)
            again.close_table()

    play(model, ABLE[key], watch=watch)
    assert earned_stars(context) == {model.stop: 3}


def test_every_puzzle_is_dealt_afresh(key):
    model = open_stop(key)
    for step in range(1, len(model.steps)):
        deals = []
        for _ in range(8):
            model.deal_afresh()
            play(model, lambda seen: next(iter(seen.choices)), 3 * (key in SECRET))
            deals.append(shown_by(model.slide))
        assert len(set(deals)) > 1 and (key in SECRET or all(map(tuple.__ne__, deals, deals[1:])))
        model.deal_afresh()
        play(model, ABLE[key], until=step)


def test_a_mistake_can_be_taken_back_and_costs_no_star(key):
    model, rng = open_stop(key), Random(0)
    start = shown_by(model.slide)
    while not model.slide.retry and len(model.solving.moves) < 40:
        before = shown_by(model.slide)
        model.choose(rng.choice(model.slide.choices).action)
        if model.slide.done:
            model.start_again()
            start = shown_by(model.slide)
    if model.slide.retry is Retry.AFRESH:
        model.deal_afresh()
    else:
        if STOPS[key][1].undoable:
            model.undo()
            assert shown_by(model.slide) == before
        model.try_again()
        assert shown_by(model.slide) == start
    play(model, ABLE[key])
    assert model.stars == 3


def test_it_plays_by_keyboard_in_the_smallest_window_and_no_button_moves(key, open_window):
    window = open_window("path", Randomness(0))
    window.context.settings.set_animations(False)
    window.resize(*SMALLEST_WINDOW)
    window.go_to(Destination(Place.STOP, STOPS[key][0], key))
    page, opening = window.tab.top, ""
    page.setUpdatesEnabled(False)
    while not page.model.at_last_step:
        before, opening = places_of_buttons(page), opening if page.model.solving.moves else page.slide.says
        assert page.press("Enter" if page.slide.done else ABLE[key](seen_in(page.slide, (), opening)))
        moved = [each.label for each, box in places_of_buttons(page).items() if before.get(each, box) != box]
        assert set(moved) <= {page.onward.label}


def test_nothing_is_clipped_in_a_longer_language(key, open_window, qapp):
    tries, model = [], open_stop(key)
    play(model, ABLE[key], watch=lambda model: model.slide.done and tries.append(model.solving.moves))
    language, clipped = LongerLanguage(), set()
    qapp.installTranslator(language)
    try:
        window = open_window("path", Randomness(0))
        window.context.settings.set_animations(False)
        window.resize(*SMALLEST_WINDOW)
        window.go_to(Destination(Place.STOP, STOPS[key][0], key))
        page = window.tab.top
        for moves in tries:
            for made in ("", moves[:-1], moves):
                page.model.try_again()
                page.model.close_table()
                page.model.choose(page.model.solving.move(made))
                QApplication.processEvents()
                clipped.update(clipped_texts(window))
            assert page.slide.done and page.press("Enter")
        assert not clipped and window.size().toTuple() == SMALLEST_WINDOW
    finally:
        qapp.removeTranslator(language)


@pytest.mark.parametrize("notes", [{"moves 0": 5}, {"moves 0": None}, {"moves 0": "?§"}, {"deal": "x"}])
def test_a_damaged_try_opens_ready_to_play(key, notes):
    context = PlayContext(Randomness(0), Store(None))
    save_progress(context, try_name(f"{STOPS[key][0]}/{key}"), LessonProgress(notes=notes))
    model = stop_model(*STOPS[key], context)
    assert (model.stars, model.step) == (0, 0) and (model.slide.choices or model.slide.retry)
    model.close_table()


def test_a_half_done_try_from_before_levels_starts_afresh_and_stays_in_the_file(key):
    context, name = PlayContext(Randomness(0), Store(None)), f"{STOPS[key][0]}/{key}"
    save_progress(context, name, old := LessonProgress(2, 7, {"points": [1], "problem 0": {"moves": "HT"}}))
    model = stop_model(*STOPS[key], context)
    assert not model.begun
    play(model, ABLE[key], 2)
    assert load_progress(context, name) == old
    model.close_table()
