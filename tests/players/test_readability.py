"""The sentence and the chart of "How readable", against counts that are known."""

from random import Random

import pytest

from coin_games_gui.app.games import GAMES
from coin_games_gui.players.readability import ReadabilityView
from coin_games_gui.players.standing import Standing, Stretch
from coin_games_gui.storage.records import FIRST_PLAYER, LOST, WON
from coin_games_gui.ui.theme import colors
from tests.helpers import RecordedRandomness
from tests.models import new_model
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
    assert "guessed 52 of your latest 100 moves" in view.detail.text()
    assert "You, oldest first: 90%, 80%, 70%, 60%, 50%, 40%, 20%" in view.accessibleName()


@pytest.mark.parametrize(
    ("game", "guessed", "verdict"),
    [
        ("rps", 46, "You can be read"),
        ("rps", 36, "It could be luck"),
        ("mind-reader", 46, "You were hard to read"),
        ("mind-reader", 58, "It could be luck"),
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
    *yours, luck = chart.plot.lines
    assert len(yours) == bool(matches) and {share for _, share in luck.points} == {chance}
    assert f"Pure chance {chance:.0%}" in words_in(chart)


def test_the_dots_the_lines_and_their_ends_are_drawn(shown):
    chart = shown(COUNTS).chart
    assert {"You lately 52%", "Earlier", "Latest"} <= set(words_in(chart))
    assert area_in(chart, colors().you) > 200 and shows(chart, plot=chart.plot._replace(dots=()))
    emptied = [
        [each._replace(points=()) if each is line else each for each in chart.plot.lines] for line in chart.plot.lines
    ]
    assert all(shows(chart, plot=chart.plot._replace(lines=lines)) for lines in emptied)


def stretches_in(store, game):
    standing = Standing()
    list(standing.gather_stretches(store, GAMES, FIRST_PLAYER))
    return [each[:2] for each in standing.stretches[game]]


def write_match(store, name, moves, status=WON):
    """The opponent always says tails."""
    written = entry(name, points=(moves.count("H"), moves.count("T"), 0), status=status)
    rounds = tuple(each._replace(move=move) for each, move in zip(written.rounds, moves, strict=True))
    store.tabs.write(written._replace(rounds=rounds))


def test_a_loss_of_17_to_25_is_25_guessed_of_42(start, shown):
    write_match(store := start(), "lost", "H" * 17 + "T" * 25, LOST)
    view = shown(stretches_in(store, "mind-reader"), "mind-reader")
    assert view.chart.plot.dots == [(1, 25 / 42)] and "guessed 25 of your latest 42 moves" in view.detail.text()


def test_matches_come_oldest_first_and_only_long_ones_in_parts(start):
    store = start()
    for name, moves in enumerate(("HHHT" * 3, "T" * 9, "HHT" * 33, "H" * 50 + "T" * 45 + "H" * 5)):
        write_match(store, str(name), moves)
    store.tabs.write(entry("friendly", "friend", (20, 0, 0), WON))
    assert stretches_in(store, "mind-reader") == [(3, 12), (33, 99), (0, 50), (45, 50)]
    write_match(store, "long", "HT" * 700)
    assert stretches_in(store, "mind-reader") == [(0, 50), (45, 50), *[(25, 50)] * 28]


@pytest.mark.parametrize(
    ("game", "opponent"), [(spec.key, each) for spec in GAMES if spec.duel for each in spec.cast if each != "friend"]
)
def test_the_moves_guessed_are_the_rounds_lost_to_an_opponent_that_tries(start, game, opponent):
    rng = Random(0)
    model = new_model(game, store := start(), RecordedRandomness(rng))
    model.set_opponent(opponent)
    model.set_goal(25)
    while model.match.result is None:
        model.choose(rng.choice(model.duel.moves))
    points = model.match.points
    assert stretches_in(store, game) == ([] if opponent == "random" else [(points.losses, sum(points))])
