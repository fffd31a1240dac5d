import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from coin_games_gui.games.penney.position import Phase
from coin_games_gui.games.penney.sandbox.page import SandboxPage
from coin_games_gui.rules.penney.odds import Odds
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.ui.theme import colors
from tests.helpers import click, pick, press, read_csv, type_keys, visible_text
from tests.pictures import area_in, color_counts, words_in

VIEWS = ["race", "pairings", "replies", "loop", "conway", "simulation", "tallies"]


def open_sandbox(window):
    press(window, Qt.Key.Key_L, Qt.KeyboardModifier.ControlModifier)
    QApplication.processEvents()
    assert isinstance(window.tab.top, SandboxPage)
    return window.tab.top


@pytest.fixture
def window(open_window):
    window = open_window("penney", Randomness(0))
    window.context.settings.set_animations(False)
    return window


@pytest.fixture
def sandbox(window):
    return open_sandbox(window)


def show(sandbox, name):
    view = getattr(sandbox, name)
    click(sandbox.links[view])
    QApplication.processEvents()
    return view


def spoken(widget):
    parts = [each for each in widget.findChildren(QWidget) if each.isVisible()]
    return "\n".join([visible_text(widget), *(f"{each.accessibleName()} {each.toolTip()}" for each in parts)])


def simulate(view):
    click(view.button)
    view.simulation.job.finish()


def test_it_opens_at_the_games_pairing_and_leaves_the_match_alone(play):
    def finish_game(with_a_visit):
        game = play("penney", Randomness(5))
        game.model.set_options(game.model.options._replace(length=4, heads_percent=60, opener=0))
        game.type("HTHTS")
        model, before = game.model, game.model.position()
        if with_a_visit:
            game.click("What are the odds?")
            game.click("Explore every pattern")
            sandbox = game.page
            assert (sandbox.model.pair, sandbox.coin.value, sandbox.length.value) == (before.patterns, 60, 4)
            pick(sandbox.length, "Patterns of 2")
            click(sandbox.play)
            type_keys(game.window, "SF")
            assert game.page.model.match.points.played == 1
            assert (model.position(), model.wanted) == (before, before.options)
            assert len(model.context.store.read(lambda history: history.games())) == 1
        assert model.skip() and model.next_game() and all(map(model.add, "HHHH")) and model.skip()
        return model.tosses

    assert finish_game(with_a_visit=True) == finish_game(with_a_visit=False)


def test_practice_lays_out_the_same_pair_for_every_game(window, sandbox):
    click(sandbox.play)
    practice = window.tab.top
    for games in (1, 2, 3):
        assert (practice.model.patterns, practice.model.phase) == (("THH", "HHT"), Phase.READY)
        type_keys(window, "FN")
        wins, losses, _ = practice.model.match.points
        assert wins + losses == games and f"Won {wins}, lost {losses}" in visible_text(practice)
    assert not practice.stage.explanation.isVisible()
    press(window, Qt.Key.Key_Escape)
    assert window.tab.top is sandbox


def test_turning_coins_over_changes_the_race(sandbox):
    assert "After H, the chance that THH wins is 1 in 2." in visible_text(sandbox)
    click(sandbox.bar.coins[1, 2])
    assert "THH comes before HHH is 7 in 8" in visible_text(sandbox)
    click(sandbox.race.states[1])
    assert sandbox.race.caption.text() == "After T, THH is sure to win."
    click(sandbox.bar.coins[0, 0])
    assert sandbox.model.pair == ("HHH", "THH")


def test_the_map_is_used_by_mouse_and_keys_and_saved_as_numbers(sandbox, save):
    view = show(sandbox, "pairings")
    place = view.picture.to_widget.map(view.picture.cell(4, 0).center()).toPoint()
    QTest.mouseClick(view.picture, Qt.MouseButton.LeftButton, pos=place)
    assert sandbox.model.pair == ("THH", "HHH")
    QTest.keyClick(view.picture, Qt.Key.Key_Right)
    assert sandbox.model.pair == ("THH", "HHT")
    click(view.save)
    rows = read_csv(save(view.saving.csv))
    assert len(rows) == 57 and ["THH", "HHT", "3", "4", "0.75"] in rows


def test_long_patterns_get_the_ranked_replies(sandbox):
    show(sandbox, "pairings")
    pick(sandbox.length, "Patterns of 7")
    ranking = sandbox.replies.picture
    chances = [chance for _, chance in ranking.rows]
    assert ranking.isVisible() and not sandbox.links[sandbox.pairings].isVisible()
    assert len(chances) == 127 and chances == sorted(chances, reverse=True)
    QTest.keyClick(ranking, Qt.Key.Key_End)
    assert sandbox.model.chance == chances[-1] and ranking.scroller.value() == ranking.scroller.maximum()


def test_every_view_is_reached_by_keyboard(window, sandbox):
    reached = []
    for _ in range(20):
        press(window, Qt.Key.Key_Tab)
        if QApplication.focusWidget() in sandbox.links.values():
            press(window, Qt.Key.Key_Return)
            reached.append(sandbox.view)
    assert reached == list(sandbox.links)
    assert [link.isChecked() for link in sandbox.links.values()].count(True) == 1


def test_coins_keep_their_size_in_a_saved_picture(sandbox, save):
    view, gold = sandbox.race, QColor(colors().heads).rgba()
    click(view.save)
    saved, shown = QImage(str(save(view.saving.png))), view.picture.grab().toImage()
    assert color_counts(saved)[gold] == pytest.approx(4 * color_counts(shown)[gold], rel=0.35)


def test_the_loop(sandbox):
    assert "THH beats HHT, 3 in 4." in visible_text(show(sandbox, "loop"))
    pick(sandbox.length, "Patterns of 2")
    assert "There is no loop here" in visible_text(sandbox)


def test_conways_sums_are_slid_through(window, sandbox):
    view, said = show(sandbox, "conway"), []
    for _ in range(12):
        said.append(view.caption.text())
        press(window, Qt.Key.Key_Right)
    assert re.findall(r"scores (\d+)", " ".join(said)) == ["8", "4", "2", "8", "2"]
    assert "2 against THH" in view.caption.text() and "THH wins 6 games for every 2" in view.caption.text()
    click(view.forward)
    middle = view.picture.rect().center()
    QTest.mousePress(view.picture, Qt.MouseButton.LeftButton, pos=middle)
    QTest.mouseMove(view.picture, view.picture.rect().topRight())
    assert view.picture.overlap.shift == 2
    click(view.why)
    assert "8 for THH" in visible_text(window.tab.top)


def test_enter_slides_and_escape_closes_the_save_bar_before_the_page(window, sandbox):
    view = show(sandbox, "conway")
    press(window, Qt.Key.Key_Return)
    assert view.picture.step == 1
    click(view.save)
    press(window, Qt.Key.Key_Escape)
    assert window.tab.top is sandbox and view.forward.isVisible() and not view.saving.isVisible()
    press(window, Qt.Key.Key_Escape)
    assert window.tab.top is not sandbox


def test_closing_the_save_bar_keeps_the_focus_in_the_view(window, sandbox):
    view = show(sandbox, "conway")
    click(view.save)
    view.saving.findChild(QPushButton).setFocus()
    press(window, Qt.Key.Key_Escape)
    assert window.focusWidget() is view
    press(window, Qt.Key.Key_Right)
    assert window.tab.top is sandbox and view.picture.step == 1


def test_a_simulation_finishes_can_be_stopped_and_stops_with_its_page(window, sandbox, qtbot, save):
    view = show(sandbox, "simulation")
    simulate(view)
    click(view.save)
    games, wins = map(int, read_csv(save(view.saving.csv))[-1][:2])
    assert games == 100_000 and abs(wins - 75_000) < 600
    click(view.save)
    window.context.settings.set_animations(True)
    click(view.button)
    qtbot.waitUntil(lambda: bool(view.simulation.points))
    click(view.button)
    assert view.caption.text().startswith("Stopped.")
    click(view.button)
    window.open_tab("penney")
    assert not view.simulation.job.running


def test_what_would_take_too_long_is_refused(window, sandbox):
    sandbox.model.set_options(sandbox.model.options._replace(length=10, heads_percent=5))
    view = show(sandbox, "simulation")
    for button in (view.button, sandbox.play):
        view.caption.clear()
        click(button)
        assert "limit" in view.caption.text() and not view.simulation.job.running and window.tab.top is sandbox


def test_tallies_stand_beside_the_odds_and_are_kept_for_each_pairing(window, sandbox):
    view = show(sandbox, "tallies")
    QTest.keyClicks(view.fields[0], "21")
    for _ in range(9):
        view.steppers[1, 1].click()
    assert view.caption.text() == "THH won 21 of 30 games. Luck often gives between 18 and 27 wins."
    for wrong in ("x", "99999999"):
        view.fields[0].selectAll()
        view.fields[0].insert(wrong)
        assert "whole number" in view.caption.text() and sandbox.model.tally == (21, 9)
    click(sandbox.bar.coins[0, 2])
    assert sandbox.model.tally == (0, 0)
    again = open_sandbox(window)
    again.model.select("HHT", "THH")
    assert again is not sandbox and again.model.tally == (9, 21)


@pytest.mark.parametrize("name", VIEWS)
def test_nothing_drawn_spoken_or_saved_depends_on_a_hidden_answer(sandbox, save, monkeypatch, name):
    def everything():
        sandbox.model.changed.emit()
        return sandbox.grab().toImage(), spoken(sandbox), read_csv(save(view.saving.csv))

    sandbox.model.set_tally(0, 5)
    view = show(sandbox, name)
    view.save.click()
    if name == "conway":
        view.picture.go_to(12)
    click(sandbox.hide_answers)
    everything()
    hidden, chance, worth = everything(), Odds.chance, Odds.worth
    with monkeypatch.context() as patch:
        # The two ends of the race, where a pattern has come up, are no secret.
        patch.setattr(
            Odds,
            "chance",
            lambda odds, a, b, tosses="": chance(odds, *((a, b) if tosses in (a, b) else (b, a)), tosses),
        )
        patch.setattr(Odds, "worth", lambda odds, run: 3 * worth(odds, run))
        if name == "conway":
            sandbox.model.changed.emit()
            view.picture.go_to(12)
        assert everything() == hidden
    view.save.click()
    click(view.reveal)
    assert not view.reveal.isVisible() and view.picture.isVisible() and spoken(sandbox) != hidden[1]


def test_hiding_clears_a_simulation_and_revealing_shows_one_pairing(window, sandbox):
    view = show(sandbox, "simulation")
    simulate(view)
    click(sandbox.hide_answers)
    assert "%" not in spoken(sandbox)
    click(view.reveal)
    assert "3 in 4" in spoken(sandbox)
    click(sandbox.bar.coins[1, 2])
    assert "%" not in spoken(sandbox)
    assert open_sandbox(window).hide_answers.isChecked()


@pytest.mark.parametrize("name", VIEWS)
def test_a_saved_picture_names_its_subject_and_follows_the_theme(window, sandbox, save, name):
    window.context.settings.set_theme("dark")
    pick(sandbox.coin, "60% heads")
    view = show(sandbox, name)
    if name == "simulation":
        simulate(view)
    click(view.save)
    window.context.settings.set_theme("light")
    image = QImage(str(save(view.saving.png)))
    assert "THH against HHT. 60% heads." in image.text("Title")
    assert image.pixelColor(0, 0) == QColor(colors().surface)
    shades = [
        image.pixelColor(x, y).lightness() for x in range(0, image.width(), 9) for y in range(90, image.height(), 9)
    ]
    assert min(shades) < 120 and sorted(shades)[len(shades) // 4] > 170


@pytest.mark.parametrize("length", [2, 4, 6, 10])
def test_every_view_fits_the_smallest_window(window, sandbox, length):
    window.resize(760, 440)
    pick(sandbox.length, f"Patterns of {length}")
    for view, link in sandbox.links.items():
        if link.isVisible():
            click(link)
            assert window.grab().size().toTuple() == (760, 440) and view.picture.height() > 190
            assert sandbox.minimumSizeHint().boundedTo(sandbox.size()) == sandbox.minimumSizeHint()


def test_no_hidden_reply_is_lit_until_somebody_guesses(sandbox):
    ranking = show(sandbox, "replies").picture
    assert area_in(ranking, colors().you)
    click(sandbox.hide_answers)
    assert sandbox.hide_answers.label == "Show the answers" and not area_in(ranking, colors().you)
    QTest.keyClick(ranking, Qt.Key.Key_Home)
    assert area_in(ranking, colors().you)
    click(sandbox.hide_answers)
    assert sandbox.hide_answers.label == "Hide the answers"


def test_the_map_keeps_halves_and_says_that_it_shows_averages(sandbox):
    view = show(sandbox, "pairings")
    assert {"12.5", "87.5", "67", "33"} <= set(words_in(view.picture)) and "on average" in view.caption.text()


def test_captions_and_the_chart_grow_for_a_projector_and_shrink_again(window, sandbox):
    view = show(sandbox, "simulation")
    for size, pixels in (((1280, 720), range(24, 30)), ((760, 440), range(14, 17))):
        window.resize(*size)
        QApplication.processEvents()
        assert view.caption.font().pixelSize() in pixels and view.picture.em in pixels
