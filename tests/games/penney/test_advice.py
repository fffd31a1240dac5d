"""What the review says of a choice, against a recount of the odds."""

import json
import re
from itertools import permutations

import pytest

from coin_games_gui.games.penney.choices import choice_in
from coin_games_gui.games.penney.review import PenneyCard
from coin_games_gui.storage.records import LOST
from tests.games.penney.recounting import PATTERNS, best_against, chance
from tests.storage.entries import entry

pytestmark = pytest.mark.usefixtures("qapp")


def summary_of(*pairs, opener=1, heads=50, points=(0, 1, 0)):
    written = entry("a", "computer", points, LOST)
    setups = (json.dumps({"sequences": pair, "heads_percent": heads, "opener": opener}) for pair in pairs)
    made = [choice_in(written.game._replace(setup=setup), 0) for setup in setups]
    return PenneyCard(written.match, made, ("Ann", "Bo")).summary


def read(sentence):
    shares = [pytest.approx(float(each) / 100, abs=0.00051) for each in re.findall(r"([\d.]+)%", sentence)]
    return re.findall("[HT]{3}", sentence), shares


@pytest.mark.parametrize("heads", [50, 70])
def test_whoever_chose_second_is_told_the_best_reply(heads):
    for pattern, rival in permutations(PATTERNS, 2):
        summary, had = summary_of((pattern, rival), heads=heads), chance(pattern, rival, heads)
        (named, shares), advice, most = read(summary.headline), summary.notes[0].text, best_against(rival, heads)
        if had == most:
            assert "was the best reply" in summary.headline and (named, shares) == ([pattern, rival], [had])
            assert advice.startswith("Try longer patterns")
            continue
        best = named[1]
        assert (named, shares) == ([rival, best, pattern], [most, had]) and chance(best, rival, heads) == most
        assert advice.endswith(f"as {best} does to {rival}." if best[1:] == rival[:2] else f"to {rival} with {best}.")
        assert [read(note.text) for note in summary.notes[1:]] == [([pattern, rival], [had])] * (had > 0.5)


@pytest.mark.parametrize("heads", [50, 70, 90])
def test_whoever_chose_first_is_told_the_safest_opening(heads):
    promised = {each: round(1 - best_against(each, heads), 9) for each in PATTERNS}
    most = max(promised.values())
    for pattern in PATTERNS:
        rival = max(sorted(set(PATTERNS) - {pattern}), key=lambda reply: chance(reply, pattern, heads))
        summary = summary_of((pattern, rival), opener=0, heads=heads)
        (named, shares), advice = read(summary.headline), summary.notes[0].text
        if promised[pattern] < most:
            assert named[0] == pattern and promised[named[1]] == most and shares == [promised[pattern], most]
            assert advice.endswith(f"open with {named[1]}.")
        else:
            assert "No first pick can promise more" in summary.headline and shares == [most]
            assert advice.startswith("Choose second" if most < 0.5 else "Try longer patterns")


def test_a_match_is_judged_by_its_worst_choice_and_praised_for_its_best():
    best, poor, worst = ("THH", "HHT"), ("HTT", "HHT"), ("HHH", "THH")
    assert summary_of(best, best, best).headline == "You made the best choice in all 3 games."
    summary = summary_of(poor, worst, best)
    assert read(summary.headline)[0] == ["THH", "TTH", "HHH"]
    assert read(summary.notes[1].text) == (list(best), [chance(*best)])
    for points, praised in (((1, 0, 0), True), ((0, 1, 0), False)):
        assert any("came out ahead" in note.text for note in summary_of(poor, points=points).notes) == praised
