import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest

from coin_games_gui.games.penney.explore.window import ExploreWindow
from coin_games_gui.games.penney.model import Phase
from coin_games_gui.rules.randomness import Randomness
from tests.helpers import click, pick, read_csv, visible_text


@pytest.fixture
def explore(open_window):
    window = open_window("penney", Randomness(0))
    window.tab.home.stage.explore()
    yield window.findChild(ExploreWindow)
    window.close()


def set_options(explore, **options):
    explore.explorer.set_options(explore.explorer.options._replace(**options))


def test_choosing_a_cell_sets_up_that_game(explore):
    heat_map, game = explore.pairings.heat_map, explore.parent().window().tab.home.model
    QTest.mouseClick(heat_map, Qt.MouseButton.LeftButton, pos=heat_map.cell(4, 0).center().toPoint())
    assert (game.patterns, game.phase) == (("THH", "HHH"), Phase.READY)
    assert "7 in 8" in visible_text(explore)
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Return):
        QTest.keyClick(heat_map, key)
    assert game.patterns == ("THH", "HHT")
    click(explore.play)
    assert game.phase is Phase.TOSSING


def test_long_sequences_get_a_ranked_list(explore):
    set_options(explore, length=7)
    chances = [row[2] for row in explore.pairings.replies.rows]
    assert explore.pairings.table.isVisible() and not explore.pairings.heat_map.isVisible()
    assert len(chances) == 127 and chances == sorted(chances, reverse=True)


def test_the_map_is_saved_as_a_picture_and_as_numbers(explore, save, tmp_path):
    saving = explore.pairings.saving
    image = QImage(str(save(saving.png)))
    assert len({QColor(image.pixel(x, image.height() // 2)).name() for x in range(image.width())}) > 5
    rows = read_csv(save(saving.csv))
    assert len(rows) == 57 and ["THH", "HHT", "3", "4", "0.75"] in rows
    save(saving.csv, tmp_path / "nowhere")
    assert "Could not save" in saving.status.text()


def test_the_loop_and_conways_calculation(explore):
    explore.pages.setCurrentWidget(explore.loop)
    assert "THH beats HHT, 3 in 4." in visible_text(explore)
    explore.pages.setCurrentWidget(explore.conway)
    assert "the odds for THH are 6 to 2" in explore.conway.browser.toPlainText()
    set_options(explore, length=2)
    explore.pages.setCurrentWidget(explore.loop)
    assert "There is no loop here" in visible_text(explore)


def test_a_simulation_finishes_can_be_cancelled_and_stops_with_its_window(explore, qtbot, save):
    page = explore.simulation
    explore.pages.setCurrentWidget(page)
    click(page.button)
    page.simulation.job.finish()
    assert "of 100,000 games" in page.result.text()
    assert abs(int(read_csv(save(page.saving.csv))[-1][1]) - 75_000) < 600
    pick(page.games, "10,000,000 games")
    click(page.button)
    qtbot.waitUntil(lambda: bool(page.simulation.points))
    click(page.button)
    assert page.result.text().startswith("Cancelled.")
    click(page.button)
    explore.close()
    assert not page.simulation.job.running


def test_too_large_a_simulation_is_refused(explore):
    set_options(explore, length=10, heads_percent=30)
    explore.pages.setCurrentWidget(explore.simulation)
    pick(explore.simulation.games, "10,000,000 games")
    click(explore.simulation.button)
    assert "limit" in visible_text(explore) and not explore.simulation.simulation.job.running
