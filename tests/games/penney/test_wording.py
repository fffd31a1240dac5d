"""What is said and drawn of Penney's game, against a recount of the tosses and the well-known odds."""

from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from coin_games_gui.games.penney import review
from coin_games_gui.games.penney.choices import choice_in
from coin_games_gui.games.penney.commentary import commentary, luck_or_edge
from coin_games_gui.games.penney.position import Phase
from coin_games_gui.games.penney.sandbox import tallies
from coin_games_gui.games.penney.sandbox.model import SandboxModel
from coin_games_gui.games.penney.sandbox.simulation_view import SimulationView
from coin_games_gui.rules.penney.options import PenneyOptions
from coin_games_gui.storage.records import LOST
from tests.helpers import PenneyScript
from tests.models import new_model
from tests.pictures import words_in
from tests.storage.entries import entry

pytestmark = pytest.mark.usefixtures("qapp")
NAMES, SIDES = ("Ann", "Bo"), {"H": "Heads", "T": "Tails"}


def headline_of(patterns, tosses, friends):
    near = [max(coins for coins in range(4) if tosses.endswith(each[:coins])) for each in patterns]
    seat = near.index(max(near))
    name = NAMES[seat] if seat or friends else None
    if near[seat] == 3:
        return f"{patterns[seat]} came first. " + (f"{name} takes the game." if name else "You take the game!")
    if near[0] == near[1]:
        return "The next toss settles it!" if near[0] == 2 else "Neck and neck."
    if near[seat] == 2:
        return f"{SIDES[patterns[seat][2]]} next, and " + (f"{name} wins." if name else "you win!")
    return f"{name} is closer." if name else "You are closer."


@pytest.mark.parametrize("opponent", ["computer", "friend"])
@pytest.mark.parametrize("patterns", [("THH", "HHT"), ("HTT", "HTH"), ("TTT", "HTH")])
def test_the_commentary_names_the_side_that_is_closer_or_has_won(opponent, patterns):
    start = replace(new_model("penney").position(), opponent=opponent, patterns=patterns)
    for tosses in ("".join(each) for length in range(1, 6) for each in product("HT", repeat=length)):
        if not any(each in tosses[:-1] for each in patterns):
            over = tosses.endswith(patterns)
            position = replace(start, tosses=tosses, phase=Phase.OVER if over else Phase.TOSSING)
            headline, detail = commentary(position, NAMES)
            assert headline == headline_of(patterns, tosses, opponent == "friend")
            assert not over or detail == f"That took {len(tosses)} tosses."


def test_the_odds_page_sets_your_own_wins_beside_your_own_chances(play):
    script = PenneyScript("THH" * 2, "HHT")
    script.scripts |= {"penney/opener": [1] * 3, "penney/computer": ["HHT"] * 3}
    game = play("penney", script)
    for _ in range(2):
        game.type("THH")
        game.type("F")
        game.enter()
    game.click("What are the odds?")
    assert "you could expect to win 1.5 of 2, and you won 2." in game.text


def test_luck_is_spoken_of_only_when_rare_and_a_friend_has_their_name():
    # Of ten fair games, at most one is won 11 times in 1,024, and at most two 56 times.
    for wins in range(11):
        said = luck_or_edge({Fraction(1, 2): 10}, wins, "Ann")
        assert f"Ann could expect to win 5.0 of 10, and won {wins}." in said and "between" not in said
        assert ("rare" in said) == (wins not in range(2, 9))


@pytest.mark.parametrize(("opponent", "seat"), [("computer", 0), ("friend", 1)])
@pytest.mark.parametrize(("points", "winner"), [((1, 0, 0), 0), ((0, 1, 0), 1), ((0, 0, 0), None)])
def test_the_review_ticks_a_game_that_was_won_and_crosses_one_that_was_lost(
    qtbot, monkeypatch, opponent, seat, points, winner
):
    marks, written = set(), entry("a", opponent, points, LOST)
    monkeypatch.setattr(review, "draw_tick", lambda *_: marks.add("tick"))
    monkeypatch.setattr(review, "draw_cross", lambda *_: marks.add("cross"))
    game = written.game._replace(setup='{"sequences": ["THH", "HHT"], "heads_percent": 50, "opener": 1}')
    qtbot.addWidget(
        card := review.PenneyCard(written.match._replace(wins=seat, losses=0), [choice_in(game, seat)], NAMES)
    )
    card.resize(900, 300)
    drawn = words_in(card)
    assert drawn[drawn.index(NAMES[seat]) :].count("25%" if seat else "75%") == 1
    if winner is None:
        assert not marks and "was not finished" in card.caption()
    else:
        assert marks == {"tick" if winner == seat else "cross"}
        assert ("You won game" if winner == seat else "You lost game") in card.caption()


@pytest.fixture
def sandbox():
    model = SandboxModel(new_model("penney").context)
    model.set_options(PenneyOptions(), ("THH", "HHT"))
    return model


def test_a_class_s_tallies_are_drawn_on_their_own_sides(qtbot, monkeypatch, sandbox):
    bars = []
    monkeypatch.setattr(tallies, "draw_split_bar", lambda painter, box, share: bars.append(share))
    sandbox.set_tally(0, 6)
    sandbox.set_tally(1, 4)
    qtbot.addWidget(view := tallies.TalliesView(sandbox))
    view.refresh()
    figures = [word for word in words_in(view.picture) if word[0].isdigit()]
    assert figures == ["6", "4", "60%", "40%", "75%", "25%"] and bars == [Fraction(3, 5), Fraction(3, 4)]
    assert view.caption.text() == "THH won 6 of 10 games. Luck often gives between 5 and 10 wins."
    sandbox.set_tally(0, 3)
    sandbox.set_tally(1, 2)
    view.refresh()
    assert view.caption.text() == "THH won 3 of 5 games."


@pytest.mark.parametrize(("won", "verdict"), [(70, "Luck often"), (60, "That is rare: luck nearly always")])
def test_a_simulation_reports_the_wins_of_the_pattern_that_it_names(open_window, qtbot, sandbox, won, verdict):
    qtbot.addWidget(view := SimulationView(sandbox, open_window().context.settings, Random(0)))
    view.simulation.points, view.simulation.games = [(10, 9), (100, won)], 100
    view.refresh()
    assert view.caption.text() == f"THH won {won} of 100 games ({won}.00%). {verdict} gives between 66.51% and 83.49%."
    assert view.picture.plot.lines[0].points == [(10, 0.9), (100, won / 100)]
