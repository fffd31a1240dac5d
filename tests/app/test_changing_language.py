"""Another language needs a new window, which must show what the old one showed."""

import os

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QApplication

from coin_games_gui.app.games import GAMES
from coin_games_gui.app.window.main_window import MainWindow
from coin_games_gui.match.places import Place
from coin_games_gui.match.review_page import ReviewPage
from coin_games_gui.players.your_page import Section, YourPage
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.pages import Destination
from tests.app.monkey import Monkey
from tests.drivers import DRIVERS, Driver, DuelDriver

PAIRINGS = [(spec.key, opponent) for spec in GAMES for opponent in spec.cast]


def change_language(app, code="de"):
    app.window.choose_language(code)
    QCoreApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return Driver(app.window)


def finish_a_match(app, key, opponent, giving_up):
    app.window.open_tab(key)
    game = DRIVERS.get(key, DuelDriver)(app.window)
    game.model.set_opponent(opponent)
    game.model.set_goal(10 if giving_up else game.model.offer.goals[0])
    for turn in range(10_000):
        if game.model.match.result is not None:
            break
        if giving_up and game.points.played:
            game.model.give_up()
        elif key == "penney":
            game.model.add("HTT"[turn % 3]) or game.model.skip() or game.model.next_game() or game.model.add("H")
        elif game.model.two_players:
            game.model.choose_for(turn % 2, "RS"[turn % 2])
        else:
            game.model.choose(game.model.duel.moves[0])
    game.see_result()
    return game


def stored_matches(app):
    return app.window.context.store.read(lambda history: (history.games(), history.records(app.window.context.player)))


@pytest.mark.parametrize("giving_up", [False, True])
@pytest.mark.parametrize(("key", "opponent"), PAIRINGS)
def test_a_result_stays_and_is_neither_celebrated_nor_recorded_again(app, cues, key, opponent, giving_up):
    before = finish_a_match(app, key, opponent, giving_up)
    match, spoke, recorded = before.model.match, bool(before.tab.result.parting.text()), stored_matches(app)
    cues.clear()
    game = change_language(app)
    assert game.tab.result.isVisible() and game.tab.result.again.label == "Noch mal"
    assert (game.model.match, game.model.opponent_key) == (match, opponent)
    assert bool(game.tab.result.parting.text()) == spoke
    assert not {Cue.WIN, Cue.LOSS} & {cue for cue, _ in cues} and stored_matches(app) == recorded
    assert change_language(app, "es").model.match == match
    game = Driver(app.window)
    assert game.model.play_again() and game.tab.result is None and not game.points.played
    assert stored_matches(app) == recorded


def test_a_result_and_its_replay_stay_in_a_tab_that_is_not_in_front(app):
    finish_a_match(app, "rps", "random", False).tab.result.open_replay()
    app.window.open_tab("penney")
    assert change_language(app).tab.spec.key == "penney"
    app.window.open_tab("rps")
    assert isinstance(app.window.tab.top, ReviewPage) and app.window.tab.top.review


def in_game(key, open_page):
    return lambda game: (game.window.open_tab(key), open_page(game.tab))


def clicking(*labels):
    return lambda game: [game.click(label) for label in labels]


@pytest.mark.parametrize(
    "go",
    [
        in_game("rps", lambda tab: tab.open_opponents()),
        in_game("rps", lambda tab: tab.open_rules()),
        in_game("mind-reader", lambda tab: (tab.open_options(), tab.window().show_your_page())),
        in_game("penney", lambda tab: tab.stage.toggle_explanation()),
        in_game("penney", lambda tab: tab.stage.open_sandbox()),
        lambda game: game.window.go_to(Destination(Place.STOP, "mind-reader", "open-book")),
        clicking("Class list"),
        clicking("I’m a pupil"),
        clicking("Fake or real?", "Print and export"),
        clicking("Penney’s tournament", "Start the lesson"),
    ],
)
def test_open_pages_stay_open(app, go):
    go(Driver(app.window))
    pages = list(map(type, app.window.tab.pages))
    assert pages and list(map(type, change_language(app).window.tab.pages)) == pages


def test_a_rehearsal_stays_at_its_step_with_its_made_up_class(app):
    clicking("How unusual is unusual?", "Try a sample class", "Start the lesson", "Next", "Next")(Driver(app.window))
    page = change_language(app).page
    assert page.run.room.content.is_sample and page.model.step == 2


def test_a_class_that_is_still_empty_is_named_in_the_new_language(app):
    assert change_language(app).tab.room.name == "Meine Klasse"


def test_the_offer_of_a_lesson_stays(app):
    assert finish_a_match(app, "mind-reader", "classic", True).tab.result.offer
    assert change_language(app).tab.result.offer


def test_a_result_stays_though_another_copy_has_played_since(app, play):
    match = finish_a_match(app, "rps", "random", False).model.match
    other = play("rps")
    other.model.set_opponent("oracle")
    other.model.choose("R")
    other.window.close()
    game = change_language(app)
    assert (game.model.opponent_key, game.model.match) == ("random", match) and game.tab.result


def test_a_replay_keeps_its_round_and_your_page_its_section(app):
    game = finish_a_match(app, "mind-reader", "classic", False)
    game.tab.result.open_replay().review.card.go_to(3)
    assert change_language(app).page.review.card.step == 3
    app.window.show_your_page(Section.MATCHES)
    assert change_language(app, "es").page.section is Section.MATCHES


def test_your_page_stays_over_a_page_that_cannot(app):
    clicking("Fake or real?", "Type a sheet")(Driver(app.window))
    app.window.show_your_page()
    assert isinstance(change_language(app).page, YourPage)


@pytest.mark.qt_log_ignore("This plugin does not support", extend=True)
def test_wherever_random_input_leads_the_language_can_be_changed(app, no_waiting_dialogs, monkeypatch):
    monkeypatch.setattr(MainWindow, "close", lambda _: False)
    monkeypatch.setattr(MainWindow, "choose_language", lambda *_: None)
    monkey = Monkey(lambda: app.window, int(os.environ.get("MONKEY_SEED", "3")))
    for _ in range(int(os.environ.get("MONKEY_STEPS", "240")) // 12):
        monkey.run(12)
        while popup := QApplication.activePopupWidget():
            popup.close()
        tab = app.window.tabs.currentIndex()
        app.window.language_chosen.emit()
        QCoreApplication.processEvents()
        assert app.window is not monkey.window and app.window.tabs.currentIndex() == tab
        monkey.window = app.window


def test_a_past_matchs_replay_stays(app):
    finish_a_match(app, "mind-reader", "classic", False)
    app.window.show_your_page(Section.MATCHES)
    app.window.tab.top.loading.finish()
    app.window.tab.top.matches.rows[0].click()
    app.window.tab.top.review.card.go_to(3)
    assert change_language(app).page.review.card.step == 3
