"""Pictures say the right thing: which label, colour or mark is where, and how many are lit."""

from fractions import Fraction
from random import Random

import pytest
from PySide6.QtCore import QRectF, Qt

from coin_games_gui.classroom.lessons.dot_plot import DotPlot, DotRow
from coin_games_gui.classroom.lessons.tournament.pictures import ShareChart
from coin_games_gui.games.penney.odds_bar import OddsBar
from coin_games_gui.match.places import Place
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.drawing.chart import Chart, Line, Plot
from coin_games_gui.ui.pages import Destination
from coin_games_gui.ui.theme import colors
from tests.games.duel.test_tell import cycling, play_match
from tests.helpers import RecordedRandomness
from tests.meanings.looking import look
from tests.players.people import your_page
from tests.saving.records import award_stars

pytestmark = pytest.mark.usefixtures("qapp")
AREA = QRectF(0, 0, 880, 480)


def nearest(marks, mark):
    return min(marks, key=lambda each: (each.x - mark.x) ** 2 + (each.y - mark.y) ** 2)


@pytest.fixture
def told(play):
    """A player who cycles, at the Oracle's finding."""
    game = play("rps", RecordedRandomness(Random(0)))
    game.window.context.settings.set_animations(False)
    game.model.set_goal(25)
    play_match(game.model, cycling)
    game.window.go_to(Destination(Place.TELL, "rps"))
    return game


def test_the_rounds_that_keep_to_a_tell_are_lit_and_later_it_slides_home(told):
    tiles = [each for each in look(told.page.board).all("box") if 1.5 < each.box.height() / each.box.width() < 2]
    lit = [each.ink == colors().prize for each in sorted(tiles, key=lambda each: each.y)]
    assert len(lit) > 20 and lit == [False] * 3 + [True] * (len(lit) - 3)
    rng = Random(0)
    told.window.open_tab("rps")
    for _ in range(3):
        play_match(told.model, lambda _: rng.choice("RPS"))
    told.window.go_to(Destination(Place.TELL, "rps"))
    sight = look(told.page.board)
    inks = {each.name.partition(":")[0]: each.ink for each in sight.all("text")}
    labels = [sight.one(name=words) for words in ("Too seldom", "Like chance", "Too often")]
    pointed = [nearest(labels, sight.one("polygon", fill=inks[when])).name for when in ("Before", "Lately")]
    assert pointed == ["Too often", "Like chance"] and sight.moods() == ["beaten"]


@pytest.mark.parametrize(
    ("picks", "label", "mood"),
    [
        ("RRP" * 10, "Too often", "smug"),
        ("RRRPPP" * 5, "Too seldom", "smug"),
        ("RPSRRPSPSSPRPPRSRSPPSRRSPRRPSS", "Like chance", "rattled"),
    ],
)
def test_the_drills_pointer_ends_at_the_label_that_fits(told, picks, label, mood):
    told.enter()
    told.type(picks)
    sight = look(told.page.board)
    labels = [sight.one(name=words) for words in ("Too seldom", "Like chance", "Too often")]
    pointer, band = sight.one("polygon", fill=colors().text), sight.one("box", fill=colors().you_soft).box
    assert nearest(labels, pointer).name == label and sight.moods() == [mood]
    assert (band.left() < pointer.x < band.right()) == (label == "Like chance")


def test_a_stop_lights_a_star_for_each_level_cleared(walker):
    walker.open("rps", 1)
    for stars in range(3):
        assert look(walker.page.level).stars() == stars
        walker.answer("21")
    assert look(walker.page.board).stars() == 3 and look(walker.page.board).moods() == ["beaten"]


def test_each_stop_has_its_own_stars_on_the_map_in_the_finale_and_on_your_page(walker):
    stations, earned = walker.stations("rps")[1:], [2, 1]
    for station, stars in zip(stations, earned, strict=True):
        award_stars(walker.window.context, f"rps/{station.stop.key}", stars)
    walker.open("rps", 1)
    walker.page.close_page()
    sight = look(walker.page.map)
    titles = [sight.one(name=station.title).box for station in stations]
    rows = [nearest(sight.all(name="star-empty"), sight.one(name=station.title)).y for station in stations]
    above = [QRectF(title.center().x() - 80, y - 5, 160, 10) for title, y in zip(titles, rows, strict=True)]
    assert [sight.within(box).stars() for box in above] == earned
    walker.window.go_to(Destination(Place.FINALE, "rps"))
    sight = look(walker.page.board)
    rows = [sight.box_around(sight.one(name=station.stop.moral())) for station in stations]
    assert [sight.within(row.box).stars() for row in rows] == earned and sight.moods() == ["beaten"]
    sight = look(your_page(walker).stars)
    tile = sight.within(sight.box_around(sight.one(name="3 of 6")).box)
    columns = [each.name for each in sorted(tile, key=lambda each: (each.x, -each.y)) if each.name.startswith("star")]
    assert columns == ["star" if height < stars else "star-empty" for stars in earned for height in range(3)]


def test_a_machine_shows_the_stars_in_reach_and_its_day_keeps_those_earned(solver):
    assert look(solver.page.board).stars() == 3
    solver.page.hint.click()
    assert look(solver.page.board).stars() == 2
    solver.crack()
    solver.press(Qt.Key.Key_Escape)
    sight = look(solver.page.month)
    assert sight.within(sight.box_around(sight.one(name="4")).box).stars() == sight.stars() == 2


def test_the_machines_strip_names_its_lanes_and_marks_who_took_each_round(solver):
    solver.type("RRPSSPRPS")
    sight, palette, rounds = look(solver.page.strip), colors(), solver.attempt.rounds
    for seat, name in enumerate(("You", "It")):
        label = sight.one(name=name)
        lane = sight.within(QRectF(0, label.y - 4, 9999, 8)).all("art")
        assert [each.name[0].upper() for each in lane] == [each[seat] for each in rounds]
        assert {label.ink, *(sight.box_around(each).fill for each in lane)} == {palette.of_seat(seat)}
    inks = {Outcome.WIN: palette.you, Outcome.LOSS: palette.opponent, Outcome.TIE: palette.muted}
    assert {each.outcome for each in rounds} == set(inks)
    for hand, played in zip(lane, rounds, strict=True):
        foot = sight.within(hand.box.translated(0, hand.box.height()))
        assert {each.ink for each in foot if each.kind in ("line", "stroke")} == {inks[played.outcome]}


def test_a_charts_lines_end_where_its_axes_say_in_the_colours_of_its_legend(qtbot):
    qtbot.addWidget(chart := Chart(10))
    chart.resize(800, 480)
    ends = {"Ann": (30, 0.8), "Ben": (70, 0.3)}
    chart.show_plot(Plot("Games", (0, 100), [Line(name, [(0, 0.5), ends[name]], name == "Ben") for name in ends]), "")
    sight = look(chart)
    for name, (games, share) in ends.items():
        label = sight.one(name=name)
        swatch = [each for each in sight.all("line") if abs(each.y - label.y) < 5 and each.x < label.x][-1]
        end = sight.one("box", fill=swatch.ink)
        assert [sight.reading(end, axis) for axis in "xy"] == pytest.approx([games, share * 100], abs=2)
        assert sight.one("stroke", ink=swatch.ink).box.right() == pytest.approx(end.x)


def test_each_dot_stands_over_its_number_and_the_marked_ones_differ():
    values = [2, 2, 5, 8, 9, 12]
    sight = look(DotPlot(AREA, [DotRow("", values)], range(1, 15), "Run", marked=lambda value: value >= 9).draw)
    assert [round(sight.reading(dot, "x")) for dot in sight.all("box")] == values
    assert [dot.fill for dot in sight.all("box")] == [colors().you] * 4 + [colors().opponent] * 2


def test_the_share_chart_reads_as_the_share_so_far_and_the_exact_chance():
    sight = look(lambda painter: ShareChart(AREA, [9, 5, 10]).draw(painter, exact=True))
    read = [sight.reading(dot, axis) for dot in sight.all("oval") for axis in "xy"]
    assert read == pytest.approx([10, 90, 20, 70, 30, 80], abs=2)
    assert sight.reading(sight.one("line", ink=colors().opponent), "y") == pytest.approx(87.5, abs=2)
    assert sight.reading(sight.one(name="7/8 =\n87.5%"), "y") == pytest.approx(87.5, abs=2)


def test_the_heat_map_tints_each_cell_in_the_colour_of_the_pattern_that_wins(walker):
    walker.click("See the whole Path")
    walker.click("Sandbox")
    walker.click("Every pair")
    sight = look(walker.page)
    left, top = (sight.all(name="THH", ink=ink) for ink in (colors().you, colors().opponent))
    assert left[0].x < top[-1].x and left[0].y > top[-1].y
    for figure, is_blue in (("87.5", True), ("12.5", False)):
        fills = [sight.box_around(each).fill for each in sight.all(name=figure)]
        assert {fill[5:] > fill[1:3] for fill in fills} == {is_blue}


def test_the_odds_bar_gives_each_player_their_share_in_their_colour(qtbot):
    qtbot.addWidget(bar := OddsBar())
    bar.resize(640, 180)
    bar.show_odds(("Ann", "Ben"), ("THH", "HHT"), Fraction(3, 4))
    sight = look(bar)
    for seat, (name, share) in enumerate((("Ann", 75), ("Ben", 25))):
        ink = colors().of_seat(seat)
        part = sight.one("box", fill=ink).box
        assert part.width() / bar.width() * 100 == pytest.approx(share, abs=1)
        words = {each.name for each in sight.all("text", ink=ink) if part.left() < each.x < part.right()}
        assert words == {name, f"{share}%"}
