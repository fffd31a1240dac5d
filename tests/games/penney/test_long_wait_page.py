from coin_games_gui.match.places import Place
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.ui.pages import Destination


def test_one_press_shows_the_averages_in_the_middle_of_a_race(open_window):
    window = open_window("path", Randomness(0))
    window.context.settings.set_animations(True)
    window.go_to(Destination(Place.STOP, "penney", "long-wait"))
    page = window.tab.top
    page.press("Enter")
    page.press("1")
    assert page.board.suspense.time < 1 and not page.slide.done
    page.press("Enter")
    assert page.slide.done
