"""Each page that holds unsaved work, against each way out of it."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from coin_games_gui.classroom.importing.page import ImportPage
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.machines.engine.dealing import named
from coin_games_gui.machines.engine.grades import DAILY_GRADES, Grade
from coin_games_gui.machines.screens.builder import BuilderPage
from coin_games_gui.machines.screens.wording import grade_name
from coin_games_gui.match.places import Place
from coin_games_gui.ui.controls.confirm import Confirmation
from coin_games_gui.ui.pages import Destination
from tests.classroom.teaching import take
from tests.drivers import Driver
from tests.helpers import click, pick, press, press_shortcut


def pupils_tosses(game):
    game.click("I’m a pupil")
    game.type("1")
    QTest.keyClicks(game.window.focusWidget(), "Ana")
    game.enter()
    game.type("HTTHH" * 19)
    assert len(game.page.question.pad.tosses) == 95


def class_list(game):
    game.click("Class list")
    QTest.keyClicks(game.page.line, "Ana")


def refused_calls(game):
    game.type("2")
    game.enter()
    QTest.keyClicks(game.window.focusWidget(), "4 6 5x")


def typed_sheet(game):
    game.type("1")
    game.click("Type a sheet")
    game.type("HTTH")


def corrected_import(game):
    game.page.open_page(page := ImportPage("Ann,HTTHHTHTXTHHTHTHHTTH", str))
    page.job.finish()
    page.model.set_cell(1, 1, "HTTHHTHTTTHHTHTHHTTH")
    page.job.finish()


def built_machine(game):
    game.window.go_to(Destination(Place.MACHINES))
    game.click("Build one for a friend")
    guesses = game.page.notebook.sheet.guesses
    game.page.notebook.pencilled.emit(guesses.with_pieces(0, Grade.MIRROR.toolbox.pieces[:1]))


def click_tab(game, index):
    """A projected lesson hides the tabs, so the bar's signals stand in for the mouse."""
    game.window.tabs.tabBarClicked.emit(index)
    game.window.tabs.setCurrentIndex(index)


def your_page_and_another_tab(game):
    own = game.window.tabs.currentIndex()
    game.window.players.your_page.trigger()
    click_tab(game, 0)
    click_tab(game, own)


def quit_from_another_tab(game):
    game.window.open_tab("rps")
    game.window.close()


def log_out(game):
    cancelled = []
    game.window.quitting.prepare_for_logout(
        SimpleNamespace(allowsInteraction=lambda: True, cancel=lambda: cancelled.append(1))
    )
    assert cancelled


WORK = [typed_sheet, pupils_tosses, class_list, refused_calls, corrected_import, built_machine]
ASKING = {
    "Escape": lambda game: press(game.window, Qt.Key.Key_Escape),
    "Back": lambda game: game.click("‹ Back"),
    "its tab": lambda game: click_tab(game, game.window.tabs.currentIndex()),
    "language": lambda game: game.window.choose_language("de"),
    "quit": lambda game: game.window.close(),
    "quit from another tab": quit_from_another_tab,
    "logout": log_out,
}


def questions(window):
    QCoreApplication.processEvents()
    return [each for each in window.findChildren(Confirmation) if each.isVisible()]


@pytest.mark.parametrize("way", ASKING)
@pytest.mark.parametrize("work", WORK)
def test_it_asks_and_does_as_it_is_told(app, qtbot, work, way):
    work(game := Driver(window := app.window))
    page = game.page
    ASKING[way](game)
    (question,) = questions(window)
    assert question.accessibleDescription() == page.unsaved_work()
    with qtbot.waitActive(window):
        click(question.keep)
        window.activateWindow()
    assert app.window is window and game.page is page and page.isVisible() and page.unsaved_work()
    assert window.context.settings.language == ""
    ASKING[way](game)
    click(questions(window)[0].answers[0])
    QCoreApplication.processEvents()
    assert app.window is not window or not window.isVisible() or page not in window.tab.pages


@pytest.mark.parametrize("work", WORK)
def test_your_page_opens_over_it(app, work):
    work(game := Driver(app.window))
    page = game.page
    game.window.players.your_page.trigger()
    assert game.page.title.text() == "Your page"
    press(game.window, Qt.Key.Key_Escape)
    your_page_and_another_tab(game)
    assert game.page is page and page.unsaved_work() and not questions(app.window)


@pytest.mark.parametrize("work", WORK)
@pytest.mark.parametrize("way", [lambda window: window.switch_player("ann"), lambda window: window.open_daily()])
def test_another_player_or_todays_machine_keeps_the_classroom_and_asks_about_the_path(app, work, way):
    work(game := Driver(app.window))
    page = game.page
    way(app.window)
    assert len(questions(app.window)) == isinstance(page, BuilderPage)
    assert page in page.stack.pages and page.unsaved_work()


def test_nothing_is_asked_where_nothing_was_made(app):
    game = Driver(app.window)
    for opener in ("Class list", "I’m a pupil", "How unusual is unusual?"):
        game.click(opener)
        click_tab(game, game.window.tabs.currentIndex())
        assert game.page is game.tab
    game.window.go_to(Destination(Place.MACHINES))
    game.click("Build one for a friend")
    assert app.window.close()


def test_the_menu_ticks_the_language_that_stayed(app):
    class_list(Driver(app.window))
    menu = next(each for each in app.window.menu.findChildren(QMenu) if each.title() == "Language")
    menu.aboutToShow.emit()
    next(each for each in menu.actions() if each.text() == "Deutsch").trigger()
    click(questions(app.window)[0].keep)
    menu.aboutToShow.emit()
    assert [each.text() for each in menu.actions() if each.isChecked()] == ["As the system"]


def test_what_was_undone_can_be_redone_in_another_language_and_after_another_class(app):
    room = app.window.tab.home.room
    take(LessonRun("unusual", room), [("Ana", {"run": 5})])
    room.undo("unusual")
    app.window.choose_language("de")
    QCoreApplication.processEvents()
    room, own = app.window.tab.home.room, room.stored
    room.open_sample("Sample")
    assert room.redo("unusual") is None
    room.open(own)
    assert room.redo("unusual") and room.content.work_in("unusual") == [("Ana", {"run": 5})]


@pytest.mark.parametrize(
    "back",
    [lambda game: click_tab(game, game.window.tabs.currentIndex()), lambda game: press_shortcut(game.window, "Ctrl+K")],
)
def test_its_own_tab_leads_back_to_it_from_your_page(app, back):
    class_list(game := Driver(app.window))
    page = game.page
    app.window.show_your_page()
    back(game)
    assert game.page is page and not questions(app.window)


def test_a_copied_line_is_not_yet_safe(app):
    pupils_tosses(game := Driver(app.window))
    game.type("HTTHH")
    game.enter()
    game.type("1")
    assert "Hand them in first" in app.window.tab.unsaved_work()
    game.enter()
    assert "only copied" in app.window.tab.unsaved_work() and not app.window.close()


def test_copying_one_machines_code_does_not_cover_a_draft_of_another_kind(app):
    built_machine(game := Driver(app.window))
    page, puzzle = game.page, named("2027-01-06")
    pick(page.grade, grade_name(DAILY_GRADES[-1]))
    page.puzzle = puzzle
    page.copy.show()
    page.press("Enter")
    assert QApplication.clipboard().text() == puzzle.code and page.unsaved_work()
