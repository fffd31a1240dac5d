"""The map, the stars on it, and the endings."""

import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, Qt

from coin_games_gui import best_response, win_probability
from coin_games_gui.app.desktop import Desktop
from coin_games_gui.app.games import GAMES
from coin_games_gui.app.language import use_language
from coin_games_gui.machines.screens.page import PuzzlePage
from coin_games_gui.match.places import Place
from coin_games_gui.path.chapter_end import FinalePage
from coin_games_gui.path.pages import LessonPage, StopPage
from coin_games_gui.path.path_end import PathEndingPage
from coin_games_gui.path.tab import PathTab
from coin_games_gui.slides.slide import Choice, Retry, Slide
from coin_games_gui.storage.records import Player
from coin_games_gui.ui.controls.basic import Button
from coin_games_gui.ui.pages import Destination
from tests.drivers import Driver
from tests.helpers import press
from tests.machines.solver import dealt
from tests.meanings.looking import look
from tests.pictures import art_in, words_in
from tests.saving.records import award_stars, earned_stars


def pick_one(solving):
    if not solving.moves:
        return Slide("Pick one.", choices=[Choice(key, key, solving.move(key)) for key in "123"])
    retry = {"2": Retry.SAME, "3": Retry.AFRESH}.get(solving.moves)
    return Slide("So.", done=not retry, retry=retry)


def with_two_easy_stops(spec):
    stops = [spec.stops[place]._replace(puzzle=pick_one, levels=(1, 1, 1)) for place in (0, -1)]
    return replace(spec, stops=stops)


class Walker(Driver):
    def open(self, game, place):
        self.window.go_to(self.stations(game)[place].destination)

    def stations(self, game):
        return next(each for each in self.tab.map.chapters if each.spec.key == game).stations

    def answer(self, picks):
        for pick in picks:
            self.type(pick)
            self.enter()


@pytest.fixture
def walker(open_window):
    window = open_window(games=[with_two_easy_stops(spec) for spec in GAMES])
    window.context.settings.set_animations(False)
    return Walker(window)


def test_a_first_start_offers_one_thing_to_do_and_then_the_map(walker):
    assert isinstance(walker.page, PathTab)
    assert [each.label for each in walker.page.findChildren(Button) if each.isVisible()] == [
        "Start",
        "See the whole Path",
    ]
    walker.enter()
    assert isinstance(walker.page, LessonPage) and walker.page.title.text() == "The hustle"
    walker.page.close_page()
    assert walker.page.map.isVisible() and not walker.buttons("Start") and words_in(walker.page.map).count("Next") == 1
    assert not any(card.primary for card in walker.page.map.invitations)


def test_up_and_down_move_between_chapters(walker):
    walker.click("See the whole Path")
    for key, title in (
        ("Down", "The hustle"),
        ("Down", "You can’t be random"),
        ("Right", "The open book"),
        ("Up", "Be the coin"),
    ):
        press(walker.window, getattr(Qt.Key, f"Key_{key}"))
        assert walker.window.focusWidget().label == title


def test_every_station_and_card_of_the_real_path_is_open_from_the_start(open_window):
    person = Driver(open_window())
    person.click("See the whole Path")
    stations = [each for chapter in person.tab.map.chapters for each in chapter.stations]
    assert len(stations) == 15
    for station in stations:
        person.click(station.title)
        assert person.page.title.text() == station.title
        person.page.close_page()
    person.click("Sandbox")
    assert person.page.destination.place is Place.SANDBOX
    person.page.close_page()
    person.click("Crack it: Today’s machine")
    assert isinstance(dealt(person.window), PuzzlePage)


@pytest.mark.parametrize(("picks", "stars"), [("23", 0), ("221", 1), ("1321", 2), ("21311", 3)])
def test_each_level_cleared_is_a_star_whatever_failed_on_the_way(walker, picks, stars):
    walker.open("rps", 1)
    walker.answer(picks)
    assert walker.page.level.stars == stars and walker.page.level.words == ("" if stars == 3 else f"Level {stars + 1}")
    walker.page.close_page()
    assert [each.stars for each in walker.stations("rps")] == [0, stars, 0]
    assert f"{stars} of 6" in words_in(walker.page.map)


def test_a_failure_offers_undo_and_the_same_puzzle_unless_its_answer_was_shown(walker):
    walker.open("penney", 1)
    first_deal = walker.page.model.solving.seed
    for way_back in ("‹ Undo", "Try again"):
        walker.type("2")
        walker.click(way_back)
        assert (walker.page.slide.says, walker.page.model.solving.seed) == ("Pick one.", first_deal)
    walker.type("3")
    assert not walker.buttons("‹ Undo") and not walker.buttons("Try again")
    walker.enter()
    assert walker.page.slide.says == "Pick one." and walker.page.model.solving.seed != first_deal


def test_each_boss_concedes_in_its_own_words(walker):
    concessions = set()
    for spec in GAMES:
        walker.open(spec.key, 2)
        walker.answer("111")
        concessions.add(walker.page.slide.says)
    assert concessions == {spec.stops[-1].concedes() for spec in GAMES} and len(concessions) == 3


def test_stars_of_deleted_stops_stay_in_the_total_and_keep_a_trophy(open_window):
    person = Driver(open_window())
    for key, stars in {
        "repair-a-fake": 3,
        "read-pip": 2,
        "open-book": 1,
        "teach-and-betray": 1,
        "closed-book": 1,
    }.items():
        award_stars(person.window.context, f"mind-reader/{key}", stars)
    assert [(each.stars, each.most_stars, each.finished) for each in person.tab.map.chapters] == [
        (0, 12, False),
        (8, 17, True),
        (0, 12, False),
    ]
    assert person.tab.map.isVisible() and earned_stars(person.window.context)["mind-reader/repair-a-fake"] == 3


def test_a_worse_try_keeps_the_stars_which_are_each_players_own(walker):
    context = walker.window.context
    walker.open("penney", 1)
    walker.answer("111")
    first_seed = walker.page.model.notes.seed
    walker.click("Play again")
    walker.answer("12")
    assert walker.page.model.notes.seed != first_seed and list(earned_stars(context).values()) == [3]
    context.store.roster.save(Player("ann", "Ann"))
    walker.window.switch_player("ann")
    assert not any(each.stars for each in walker.stations("penney"))


def test_what_is_next_follows_the_chapter_that_was_begun(walker):
    walker.open("mind-reader", 1)
    walker.type("2")
    walker.page.close_page()
    assert walker.page.map.next is walker.stations("mind-reader")[1] and "Carry on" in words_in(walker.page.map)
    walker.enter()
    walker.enter()
    walker.answer("111")
    walker.enter()
    assert (
        isinstance(walker.page, StopPage) and walker.page.destination == walker.stations("mind-reader")[2].destination
    )


def test_a_stop_with_levels_left_is_next_until_a_later_one_is_begun_and_a_boss_needs_all_three(walker):
    for place in (1, 2):
        walker.open("penney", place)
        walker.answer("11")
        walker.page.close_page()
        assert walker.page.map.next is walker.stations("penney")[place] and "Carry on" in words_in(walker.page.map)
    assert not walker.page.map.chapters[0].finished


def test_a_skipped_lesson_is_not_next_once_its_chapter_has_a_star(walker):
    walker.open("rps", 1)
    walker.answer("111")
    walker.page.close_page()
    assert walker.page.map.next is walker.stations("rps")[2]


def test_a_chapter_ends_once_every_stop_has_a_star_and_the_path_ends_at_the_oracle(walker):
    context = walker.window.context
    walker.open("rps", 2)
    walker.answer("111")
    walker.enter()
    assert isinstance(walker.page, PathTab)
    walker.open("rps", 1)
    walker.answer("111")
    walker.enter()
    assert isinstance(walker.page, FinalePage) and "6 of 6 stars" in words_in(walker.page.board)
    assert {each.stop.moral() for each in walker.stations("rps")[1:]} < set(words_in(walker.page.board))
    walker.enter()
    for game in ("penney", "mind-reader"):
        for station in walker.stations(game)[1:]:
            award_stars(context, f"{game}/{station.stop.key}", 3 if station.stop.concedes else 1)
    walker.click("See the ending again")
    walker.enter()
    assert isinstance(walker.page, PathEndingPage)
    walker.page.close_page()
    walker.click("Grand finale")
    walker.type("HT" * 25)
    assert "I got you" in walker.text
    walker.enter()
    assert "you have a habit, just" in walker.text
    walker.enter()
    walker.type("13T")
    assert "Tails will not do. They have switched" in walker.text and not walker.page.onward.isVisible()
    walker.type("HP")
    assert {spec.title() for spec in GAMES} < set(words_in(walker.page.board)) and "one secret" in walker.text
    sight = look(lambda painter: walker.page.slide.picture.draw(painter, 1))
    for spec in GAMES:
        row = sight.within(sight.box_around(sight.one(name=spec.title())).box)
        for heading, arts in (("They give away", spec.giveaway.shown), ("You answer", spec.giveaway.answer)):
            assert [each.name for each in row.all("art") if abs(each.x - sight.one(name=heading).x) < 116] == arts
    context.settings.set_animations(True)
    for _ in range(2):
        walker.page.onward.click()
    walker.enter()
    assert "14 of 18 stars" in walker.text and art_in(walker.page.board)["trophy"]
    walker.click("Face the Oracle")
    assert (walker.model.offer.key, walker.model.opponent_key) == ("mind-reader", "oracle")


def test_the_last_picture_draws_the_right_answers():
    penney, mind_reader, rps = (spec.giveaway for spec in GAMES)
    winners = [reply for reply in penney.replies() if win_probability(reply, "HHT") > 0.5]
    assert winners == [list(penney.replies())[penney.best]] == [best_response("HHT")]
    assert ["".join(art[0] for art in arts).upper() for arts in (penney.shown, penney.answer)] == ["HHT", *winners]
    for each, answer in ((mind_reader, "Heads"), (rps, "Paper")):
        assert [list(each.replies())[each.best], *each.answer] == [answer, answer.lower()]
        assert re.findall("heads|tails|rock|scissors", each.question()) == list(each.shown)


@pytest.mark.parametrize("place", [Place.LESSON, Place.STOP, Place.SANDBOX, Place.MACHINES])
def test_a_change_of_language_stays_on_the_page(qapp, files, cues, place):
    before, desktop = QLocale(), Desktop(files, None, None)
    item = {Place.STOP: GAMES[0].stops[0].key, Place.MACHINES: "2026-12-21"}.get(place, "")
    desktop.window.go_to(destination := Destination(place, "" if place is Place.MACHINES else "penney", item))
    desktop.window.show()
    page = dealt(desktop.window)
    if place in (Place.LESSON, Place.STOP):
        for key in ["Enter"] * 3 if place is Place.LESSON else "H":
            page.press(key)
    kind, notes = type(page), getattr(page.model, "notes", None)
    try:
        desktop.window.choose_language("de")
        QCoreApplication.processEvents()
        page = dealt(desktop.window)
        assert (type(page), page.destination) == (kind, destination) and desktop.window.tabs.tabText(3) == "Pfad"
        assert notes is None or page.model.notes.values == notes.values != {}
    finally:
        desktop.window.close()
        use_language("en")
        QLocale.setDefault(before)


def test_whoever_has_played_a_match_is_no_longer_greeted_as_new(play):
    game = play("rps")
    game.type("R")
    game.window.open_tab("path")
    assert game.page.map.isVisible() and not game.buttons("Start")
