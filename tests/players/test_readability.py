"""The sentence and the chart of "How readable", against counts that are known."""

from types import SimpleNamespace

import pytest

from coin_games_gui.app.games import GAMES
from coin_games_gui.match.spec import ReadabilityMeasure
from coin_games_gui.players.readability import ReadabilityView
from coin_games_gui.players.standing import Standing, Stretch
from coin_games_gui.storage.records import FIRST_PLAYER, WON
from coin_games_gui.ui.theme import colors
from tests.pictures import area_in, shows, words_in
from tests.storage.entries import entry

COUNTS = [(45, 50), (16, 20), (7, 10), (24, 40), (15, 30), (4, 10), (2, 10)]


@pytest.fixture
def shown(qtbot):
    def view_of(counts, game="rps"):
        qtbot.addWidget(view := ReadabilityView(GAMES, print))
        view.show_stretches({game: [Stretch(*each, 1_800_000_000) for each in counts]})
        view.chart.resize(700, 300)
        return view

    return view_of


def test_the_sentence_pools_the_latest_five_dots(shown):
    view = shown(COUNTS)
    assert "52% of your moves were guessed" in view.headline.text()
    assert "guessed 52 of your latest 100." in view.detail.text()
    assert "You, oldest first: 90%, 80%, 70%, 60%, 50%, 40%, 20%" in view.accessibleName()


@pytest.mark.parametrize(
    ("game", "guessed", "verdict"),
    [
        ("rps", 46, "You can be read"),
        ("rps", 36, "Not bad"),
        ("mind-reader", 46, "You are hard to read"),
        ("mind-reader", 58, "Not bad"),
        ("mind-reader", 59, "You can be read"),
    ],
)
def test_the_sentence_says_whether_the_share_is_good(shown, game, guessed, verdict):
    headline = shown([(guessed, 100)], game).headline.text()
    assert headline.startswith(f"{verdict}: {guessed}%") and ("33%" if game == "rps" else "50%") in headline


def test_each_match_is_a_dot_and_the_line_pools_the_five_up_to_it(shown):
    plot = shown(COUNTS).chart.plot
    assert plot.dots == list(enumerate([0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.2]))
    assert plot.lines[0].points == list(enumerate([45 / 50, 61 / 70, 68 / 80, 92 / 120, 107 / 150, 66 / 110, 0.52]))
    assert plot.y_range[0] < 0.2 and plot.y_range[1] > 0.9


@pytest.mark.parametrize(("game", "chance"), [("rps", 1 / 3), ("mind-reader", 1 / 2)])
@pytest.mark.parametrize("matches", [0, 1, 7])
def test_the_levels_stand_where_their_names_say(shown, game, chance, matches):
    chart = shown(COUNTS[:matches], game).chart
    *yours, luck, people = chart.plot.lines
    assert len(yours) == bool(matches) and {share for _, share in luck.points} == {chance}
    assert {f"Pure chance {chance:.0%}", f"Recorded people {people.points[0][1]:.0%}"} <= set(words_in(chart))


def test_the_dots_the_lines_and_their_ends_are_drawn(shown):
    chart = shown(COUNTS).chart
    assert {"You lately 52%", "Earlier", "Latest"} <= set(words_in(chart))
    assert area_in(chart, colors().you) > 200 and shows(chart, plot=chart.plot._replace(dots=()))
    emptied = [
        [each._replace(points=()) if each is line else each for each in chart.plot.lines] for line in chart.plot.lines
    ]
    assert all(shows(chart, plot=chart.plot._replace(lines=lines)) for lines in emptied)


def test_your_own_moves_are_measured_oldest_first_and_long_matches_in_parts(start):
    store = start()
    for name, moves in enumerate(("HHHT" * 3, "H" * 9, "H" * 50 + "T" * 45 + "H" * 5)):
        written = entry(str(name), points=(len(moves), 0, 0), status=WON)
        rounds = tuple(each._replace(move=move) for each, move in zip(written.rounds, moves, strict=True))
        store.tabs.write(written._replace(rounds=rounds))
    store.tabs.write(entry("friendly", "friend", (20, 0, 0), WON))
    heads = ReadabilityMeasure("HT", lambda moves, _: (moves.count("H"), len(moves)), lambda: None)
    standing = Standing()
    list(standing.gather_stretches(store, [SimpleNamespace(key="mind-reader", readability=heads)], FIRST_PLAYER))
    assert [each[:2] for each in standing.stretches["mind-reader"]] == [(9, 12), (50, 50), (5, 50)]
