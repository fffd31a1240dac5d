"""What the sandbox's views say and draw, against a recount of the odds."""

import re
from fractions import Fraction
from itertools import permutations
from math import prod

import pytest
from pytest import approx

from coin_games_gui.games.penney.drawing import narrow_share
from coin_games_gui.games.penney.sandbox import heat_map, loop, race
from coin_games_gui.games.penney.sandbox.conway import ConwayView, WhyPage
from coin_games_gui.games.penney.sandbox.loop import LoopView
from coin_games_gui.games.penney.sandbox.model import SandboxModel
from coin_games_gui.games.penney.sandbox.replies import RepliesView
from coin_games_gui.play.settings import Settings
from coin_games_gui.rules.penney.options import PenneyOptions
from coin_games_gui.saving.unsaved import Unsaved
from coin_games_gui.ui.controls.basic import Text
from tests.games.penney.recounting import PATTERNS, best_against, chance
from tests.models import new_model
from tests.pictures import picture_of, words_in


@pytest.fixture(params=[("THH", "HHT", 50), ("HTH", "TTH", 50), ("HHT", "THT", 80)], ids=str)
def model(qapp, request):
    *pair, heads = request.param
    model = SandboxModel(new_model("penney").context)
    model.set_options(PenneyOptions(heads_percent=heads), tuple(pair))
    return model


@pytest.fixture
def shown(qtbot):
    def refreshed(view):
        qtbot.addWidget(view)
        view.resize(760, 440)
        view.refresh()
        return view

    return refreshed


def share_in(words):
    """Of "3 in 4" or "75%", to the nearest point in a hundred."""
    if ratio := re.search(r"(\d+) in (\d+)", words):
        return approx(int(ratio[1]) / int(ratio[2]))
    return approx(float(re.search(r"([\d.]+)%", words)[1]) / 100, abs=0.00501)


def test_replies_are_ranked_beside_their_own_chances(model, shown):
    view, rival, heads = shown(RepliesView(model)), model.pair[1], model.options.heads_percent
    named, best = re.findall("[HT]{3}", view.caption.text())
    assert named == rival and chance(best, rival, heads) == best_against(rival, heads)
    chances = [chance(reply, rival, heads) for reply, _ in view.picture.rows]
    drawn = words_in(view.picture)
    assert chances == sorted(chances, reverse=True) == [share_in(word) for word in drawn if "%" in word]
    assert [word for word in drawn if word.isdigit()] == list("1234567")
    spoken = view.picture.accessibleName()
    assert "{} comes before {}".format(*model.pair) in spoken and chance(*model.pair, heads) == share_in(spoken)


def test_each_cell_of_the_map_is_for_the_pattern_on_its_left(model, shown, monkeypatch):
    picture, drawn = shown(heat_map.PairingsView(model)).picture, []
    monkeypatch.setattr(heat_map, "draw_text", lambda _, box, words, *__, bold=None: drawn.append((box, words, bold)))
    picture_of(picture)
    first = picture.cell(0, 0)
    left = {words: box.center().y() for box, words, _ in drawn if box.center().x() < first.left()}
    top = {words: box.center().x() for box, words, _ in drawn if box.center().y() < first.top()}
    for pattern, rival in permutations(PATTERNS, 2):
        ((words, bold),) = (rest for box, *rest in drawn if box.contains(top[rival], left[pattern]))
        expected = chance(pattern, rival, model.options.heads_percent)
        assert expected == share_in(f"{words.replace('<1', '0').replace('>99', '100')}%") and bold == (expected > 0.5)


def test_the_map_is_blue_where_the_left_pattern_wins(qapp):
    wins, loses = heat_map.tint(0.9), heat_map.tint(0.1)
    assert wins.blue() > wins.red() and loses.red() > loses.blue()


def test_the_race_gives_each_state_its_chance_and_its_ways_on(model, shown, monkeypatch):
    view, pair, said = shown(race.RaceView(model)), model.pair, []
    monkeypatch.setattr(race, "announce", lambda _, words: said.append(words))
    assert f"show {pair[0]}’s chance" in view.caption.text()
    drawn, starts = words_in(view.picture), {each[:length] for each in pair for length in range(4)}
    for spot in view.states[: len(starts)]:
        spot.click()
        state, words = view.picture.chosen, view.caption.text()
        expected = chance(*pair, model.options.heads_percent, state)
        if state in pair:
            assert words == f"{state} has come up, and wins."
            continue
        if expected in (0, 1):
            assert words == f"After {state}, {pair[expected == 0]} is sure to win."
        else:
            assert words.startswith(f"After {state}," if state else "From the start,")
            assert f"that {pair[0]} wins" in words and expected == share_in(words)
        assert expected == share_in(drawn[len(drawn) - drawn[::-1].index(state or "Start")])
        heads, tails = (max(filter((state + side).endswith, starts), key=len) or "Start" for side in "HT")
        assert said[-1] == f"Heads leads to {heads}, and tails to {tails}."


def test_the_loop_follows_best_replies_and_points_at_the_loser(model, shown, monkeypatch):
    view, heads, arrows, places = shown(LoopView(model)), model.options.heads_percent, [], {}
    links = re.findall(r"(\w+) beats (\w+), (.+?)\.(?: |$)", view.picture.accessibleName())
    for winner, loser, words in links:
        assert chance(winner, loser, heads) == best_against(loser, heads) == share_in(words)
    if "no loop" in view.caption.text():
        assert best_against(re.search(r"beats (\w+)", view.caption.text())[1], heads) <= 0.5
    else:
        assert view.caption.text().startswith(f"Beat {model.pair[1]},")
        assert {winner for winner, *_ in links} == {loser for _, loser, _ in links}
    monkeypatch.setattr(loop, "draw_arrow", lambda _, ends, *__: arrows.append(ends))
    monkeypatch.setattr(loop, "draw_pattern", lambda _, center, pattern, *__: places.update({pattern: center}))
    picture_of(view.picture)
    nearest = [
        [min(places, key=lambda each: (places[each] - end).manhattanLength()) for end in ends] for ends in arrows
    ]
    assert links and nearest == [[winner, loser] for winner, loser, _ in links]


def figures_in(words):
    return [float(each) for each in re.findall(r"\d+(?:\.\d+)?", words)]


def test_conways_sums_score_the_overlaps_and_give_the_odds(model, shown, files):
    view = shown(ConwayView(model, Settings(files.settings, Unsaved()), print))
    pair, heads = model.pair, model.options.heads_percent
    worth, sums = {"H": 100 / heads, "T": 100 / (100 - heads)}, {}
    for slide in view.picture.overlaps:
        top, bottom, words = pair[slide.top_seat], pair[slide.bottom_seat], view.caption.text()
        ending, beginning = top[slide.shift :], bottom[: 3 - slide.shift]
        if ending == beginning:
            score = prod(map(worth.get, ending))
            sums[top, bottom] = sums.get((top, bottom), 0) + score
            assert f"Tossing {ending} is" in words and figures_in(words) == approx([1, score, score], rel=0.01)
        else:
            assert words.startswith(f"{ending} and {beginning} do not fit")
        view.forward.click()
    for spot in view.sums:
        bottom, top = re.findall("[HT]{3}", spot.text())
        assert figures_in(spot.text()) == approx([sums.get((top, bottom), 0)], rel=0.01)
    own, other, wins, losses = figures_in(view.caption.text())
    assert re.findall("[HT]{3}", view.caption.text()) == [*pair, pair[0]] and (own, other) == (losses, wins)
    assert wins / (wins + losses) == approx(chance(*pair, heads), rel=0.01)
    why = WhyPage(model)
    bets, waits = (each.text() for each in why.findChildren(Text) if pair[0] in each.text())
    assert figures_in(bets) == approx([1, worth["H"], worth["T"]])
    assert re.findall("[HT]{3}", waits) == list(pair)
    assert figures_in(waits) == approx([sums[each, each] for each in pair], rel=0.01)


def test_a_narrow_share_never_rounds_a_chance_away():
    shares = (0, Fraction(1, 1024), Fraction(1, 8), Fraction(1023, 1024), 1, None)
    assert [narrow_share(share) for share in shares] == ["0%", "<1%", "12.5%", ">99%", "100%", "?"]
