"""The first section of Your page: its figures, and where its tiles lead."""

import json
from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtCore import Qt

from coin_games_gui.app.games import GAMES
from coin_games_gui.machines import diary, record
from coin_games_gui.machines.screens.cast import TOCK
from coin_games_gui.match.places import Place
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.pages import Destination
from tests.drivers import winning_move
from tests.helpers import click, press, press_shortcut
from tests.pictures import art_in, words_in
from tests.players.people import add_player, your_page
from tests.saving.records import award_stars, store_text

STOPS = [Stop(key, key.title, str, TOCK, str) for key in ("first", "second", "boss")]
STARRED = replace(GAMES[0], stops=STOPS)


@pytest.fixture
def game(play):
    return play("rps", games=[STARRED, *GAMES[1:]])


def earn(game, stars):
    for stop, count in zip(STOPS, stars, strict=False):
        award_stars(game.window.context, f"{STARRED.key}/{stop.key}", count)


def crack(game, name, stars, begun_on):
    text = json.dumps({"grade": 1, "deeds": ["R"], "stars": stars, "begun_on": begun_on})
    store_text(game.window.context.store, record.PREFIX + name, text)


def test_a_won_match_earns_nothing_here(play):
    game = play("rps")
    before = your_page(game).stars.accessibleName()
    game.click("‹ Back")
    game.play_out(winning_move)
    board = your_page(game).stars
    assert board.isVisible() and board.accessibleName() == before and not {"star", "trophy"} & set(art_in(board))


def test_stars_add_up_by_chapter_and_player_and_the_last_stop_brings_the_trophy(game):
    earn(game, [3, 1])
    page = your_page(game)
    assert page.stars.spots[0].label == f"{STARRED.title()}, 4 stars of 9"
    assert "trophy" not in art_in(page.stars)
    earn(game, [1, 1, 2])
    page.loading.finish()
    assert page.stars.spots[0].label == f"{STARRED.title()}, 6 stars of 9, Trophy won"
    assert "trophy" in art_in(page.stars) and "6 of 9" in words_in(page.stars)
    add_player(game, "Ann")
    assert your_page(game).stars.spots[0].label == f"{STARRED.title()}, 0 stars of 9"


def test_only_cracked_machines_count_but_not_the_teaching_one_and_only_those_of_their_day_make_a_run(play, monkeypatch):
    monkeypatch.setattr(diary, "today", lambda: date(2027, 1, 10))
    game = play("rps")
    for day, stars, begun in ((9, 3, 9), (8, 1, 8), (7, 2, 9), (6, 0, 6), (5, None, 5), (4, 3, 4)):
        crack(game, f"2027-01-0{day}", stars, f"2027-01-0{begun}")
    crack(game, record.FIRST, 3, "2027-01-04")
    board = your_page(game).stars
    assert board.spots[3].label == "4 machines cracked, 2 with three stars, 2 days in a row" and "4" in words_in(board)


@pytest.mark.parametrize("stars", [0, 2, 3])
def test_each_tile_leads_to_its_place(game, monkeypatch, stars):
    asked = []
    monkeypatch.setattr(game.window, "go_to", asked.append)
    earn(game, [stars] * len(STOPS))
    for place in (0, 3):
        click(your_page(game).stars.spots[place])
    onward = {0: (Place.LESSON, ""), 2: (Place.STOP, STOPS[0].key), 3: (Place.FINALE, "")}[stars]
    assert asked == [
        Destination(onward[0], STARRED.key, onward[1]),
        Destination(Place.MACHINES),
    ]


def test_a_newcomer_reaches_a_lesson_by_keyboard(play):
    game = play("rps")
    press_shortcut(game.window, game.window.players.your_page.shortcut())
    game.page.loading.finish()
    assert not game.buttons("Past matches")
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Return):
        press(game.window, key)
    assert game.page.destination == Destination(Place.LESSON, GAMES[1].key)


def test_the_teaching_machine_alone_is_said_not_to_count(play):
    game = play("rps")
    crack(game, record.FIRST, 3, "2027-01-04")
    assert your_page(game).stars.spots[3].label == "0 machines cracked, “First machine” was only practice."


def test_tab_goes_from_past_matches_to_the_first_match(play):
    game = play("rps")
    game.type("R")
    page = your_page(game)
    game.click("Past matches")
    game.buttons("Past matches")[0].setFocus()
    press(game.window, Qt.Key.Key_Tab)
    assert page.matches.rows[0].hasFocus()
