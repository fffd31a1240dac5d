"""The map, the stars on it, and the endings."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QCoreApplication, QLocale

from coin_games_gui.app.desktop import Desktop
from coin_games_gui.app.games import GAMES
from coin_games_gui.app.language import use_language
from coin_games_gui.machines.screens.page import PuzzlePage
from coin_games_gui.match.places import Place
from coin_games_gui.path.finale import FinalePage
from coin_games_gui.path.pages import LessonPage, StopPage
from coin_games_gui.path.tab import PathTab
from coin_games_gui.slides.slide import Slide, numbered
from coin_games_gui.storage.records import Player
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.pages import Destination
from tests.drivers import Driver
from tests.machines.solver import dealt
from tests.pictures import art_in, words_in
from tests.saving.records import award_stars, earned_stars


def pick_one(notes):
    if "picked" not in notes:
        return Slide("Pick one.", choices=numbered(notes, "picked", {1: "One", 2: "Two"}))
    return Slide("So.", done=True, points=notes["picked"] == 1)


def with_two_easy_stops(spec):
    def simplified(stop):
        return stop._replace(problems=[pick_one] * 4, needed=(2, 3, 4), goal="Get {} right".format)

    stops = [simplified(spec.stops[place]) for place in (0, -1)]
    return replace(spec, stops=stops)


class Walker(Driver):
    def open(self, game, place):
        self.window.go_to(self.stations(game)[place].destination)

    def stations(self, game):
        return next(each for each in self.tab.map.chapters if each.spec.key == game).stations

    def answer(self, picks):
        self.enter()
        for pick in picks:
            self.type(pick)
            self.enter()


@pytest.fixture
def walker(open_window):
    window = open_window(games=[with_two_easy_stops(spec) for spec in GAMES])
    window.context.settings.set_animations(False)
    return Walker(window)


def test_a_first_start_opens_on_the_path_with_one_thing_to_do(walker):
    assert isinstance(walker.page, PathTab)
    assert [card.action for card in walker.page.map.invitations if card.primary] == ["Start"]
    assert words_in(walker.page.map).count("Next") == 1
    walker.enter()
    assert isinstance(walker.page, LessonPage) and walker.page.title.text() == "The hustle"


def test_every_station_and_card_of_the_real_path_is_open_from_the_start(open_window):
    person = Driver(open_window())
    stations = [each for chapter in person.tab.map.chapters for each in chapter.stations]
    assert len(stations) >= 15
    for station in stations:
        person.click(station.title)
        assert person.page.title.text() == station.title
        person.page.close_page()
    person.click("Sandbox")
    assert person.page.destination.place is Place.SANDBOX
    person.page.close_page()
    person.click("Crack it: Today’s machine")
    assert isinstance(dealt(person.window), PuzzlePage)


@pytest.mark.parametrize(("picks", "stars"), [("2221", 0), ("1212", 1), ("1121", 2), ("1111", 3)])
def test_the_conditions_show_first_and_the_stars_follow_them(walker, cues, picks, stars):
    walker.open("rps", 1)
    assert {"Get 2 right", "Get 3 right", "Get 4 right"} < set(words_in(walker.page.board))
    walker.answer(picks)
    assert walker.page.dots.marks == [pick == "1" for pick in picks]
    assert walker.page.slide.says.startswith(("No star", "One star", "Two stars", "Three stars")[stars])
    assert (cues[-1][0] is Cue.WIN) == (stars == 3)
    assert ("star-empty" in art_in(walker.page.board)) == (stars < 3)
    walker.page.close_page()
    assert [each.stars for each in walker.stations("rps")] == [0, stars, 0]
    assert f"{stars} of 6" in words_in(walker.page.map)


def test_a_worse_try_keeps_the_stars_which_are_each_players_own(walker):
    context = walker.window.context
    walker.open("penney", 1)
    walker.answer("1112")
    first_seed = walker.page.model.notes.seed
    walker.click("Try again")
    walker.answer("2222")
    assert walker.page.model.notes.seed != first_seed and list(earned_stars(context).values()) == [2]
    context.store.roster.save(Player("ann", "Ann"))
    walker.window.switch_player("ann")
    assert not any(each.stars for each in walker.stations("penney"))


def test_what_is_next_follows_the_chapter_that_was_begun(walker):
    walker.open("mind-reader", 1)
    walker.answer("11")
    walker.page.close_page()
    assert walker.page.map.next is walker.stations("mind-reader")[1] and "Carry on" in words_in(walker.page.map)
    walker.enter()
    for pick in "11":
        walker.type(pick)
        walker.enter()
    walker.enter()
    assert (
        isinstance(walker.page, StopPage) and walker.page.destination == walker.stations("mind-reader")[2].destination
    )


def test_a_skipped_lesson_is_not_next_once_its_chapter_has_a_star(walker):
    walker.open("rps", 1)
    walker.answer("1111")
    walker.page.close_page()
    assert walker.page.map.next is walker.stations("rps")[2]


def test_a_chapter_ends_once_every_stop_has_a_star_and_the_path_ends_at_the_oracle(walker):
    context = walker.window.context
    walker.open("rps", 2)
    walker.answer("1122")
    walker.enter()
    assert isinstance(walker.page, PathTab)
    walker.open("rps", 1)
    walker.answer("1111")
    walker.enter()
    assert isinstance(walker.page, FinalePage) and "4 of 6 stars, and none by luck." in words_in(walker.page.board)
    assert {each.stop.moral() for each in walker.stations("rps")[1:]} < set(words_in(walker.page.board))
    walker.enter()
    for game in ("penney", "mind-reader"):
        for station in walker.stations(game)[1:]:
            award_stars(context, f"{game}/{station.stop.key}", 2)
    walker.click("See the ending again")
    walker.enter()
    assert "12 of 18 stars, and none by luck." in words_in(walker.page.board) and art_in(walker.page.board)["trophy"]
    walker.enter()
    assert (walker.model.offer.key, walker.model.opponent_key) == ("mind-reader", "oracle")


@pytest.mark.parametrize("place", [Place.LESSON, Place.STOP, Place.SANDBOX, Place.MACHINES])
def test_a_change_of_language_stays_on_the_page(qapp, files, cues, place):
    before, desktop = QLocale(), Desktop(files, None, None)
    item = {Place.STOP: GAMES[0].stops[0].key, Place.MACHINES: "2026-12-21"}.get(place, "")
    desktop.window.go_to(destination := Destination(place, "" if place is Place.MACHINES else "penney", item))
    desktop.window.show()
    page = dealt(desktop.window)
    if place in (Place.LESSON, Place.STOP):
        for _ in range(3):
            page.press("Enter")
    kind, step = type(page), getattr(page.model, "step", None)
    try:
        desktop.window.choose_language("de")
        QCoreApplication.processEvents()
        page = dealt(desktop.window)
        assert (type(page), page.destination) == (kind, destination) and desktop.window.tabs.tabText(3) == "Pfad"
        assert step is None or page.model.step == step == 1
    finally:
        desktop.window.close()
        use_language("en")
        QLocale.setDefault(before)
