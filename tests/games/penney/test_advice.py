"""What the replay and the result say of a choice, against a recount of the odds."""

import json
import re
from itertools import permutations

import pytest

from coin_games_gui.games.penney.choices import choice_in
from coin_games_gui.games.penney.ending import better_reply
from coin_games_gui.games.penney.review import PenneyCard
from coin_games_gui.storage.records import LOST
from tests.games.penney.recounting import PATTERNS, best_against, chance
from tests.storage.entries import entry

pytestmark = pytest.mark.usefixtures("qapp")
WRITTEN = entry("a", "computer", (0, 1, 0), LOST)


def choices(*pairs, opener=1, heads=50):
    setups = (json.dumps({"sequences": pair, "heads_percent": heads, "opener": opener}) for pair in pairs)
    return [choice_in(WRITTEN.game._replace(setup=setup), 0) for setup in setups]


def card_of(*pairs, **options):
    return PenneyCard(WRITTEN.match, choices(*pairs, **options), ("Ann", "Bo"))


def read(sentence):
    shares = [pytest.approx(float(each) / 100, abs=0.00051) for each in re.findall(r"([\d.]+)%", sentence)]
    return re.findall("[HT]{3}", sentence), shares


@pytest.mark.parametrize("heads", [50, 70])
def test_whoever_chose_second_is_told_the_best_reply(heads):
    for pattern, rival in permutations(PATTERNS, 2):
        caption, had = card_of((pattern, rival), heads=heads).caption(), chance(pattern, rival, heads)
        (named, shares), most = read(caption), best_against(rival, heads)
        remark = better_reply(choices((pattern, rival), heads=heads))
        if had == most:
            assert "was the best reply" in caption and (named, shares) == ([pattern, rival], [had]) and not remark
            continue
        best = named[1]
        assert (named, shares) == ([rival, best, pattern], [most, had]) and chance(best, rival, heads) == most
        assert read(remark) == (([rival, pattern, best], [had, most]) if most - had > 0.0999999 else ([], []))


@pytest.mark.parametrize("heads", [50, 70, 90])
def test_whoever_chose_first_is_told_the_safest_opening(heads):
    promised = {each: round(1 - best_against(each, heads), 9) for each in PATTERNS}
    most = max(promised.values())
    for pattern in PATTERNS:
        rival = max(sorted(set(PATTERNS) - {pattern}), key=lambda reply: chance(reply, pattern, heads))
        caption = card_of((pattern, rival), opener=0, heads=heads).caption()
        named, shares = read(caption)
        assert "second" not in caption and not better_reply(choices((pattern, rival), opener=0, heads=heads))
        if promised[pattern] < most:
            assert named[0] == pattern and promised[named[1]] == most and shares == [promised[pattern], most]
        else:
            assert "No first pick can promise more" in caption and shares == [most]


def test_the_replay_opens_on_the_worst_choice_and_speaks_only_of_the_game_in_view():
    best, poor, worst = ("THH", "HHT"), ("HTT", "HHT"), ("HHH", "THH")
    card = card_of(poor, worst, best)
    assert read(card.accessibleName())[0] == ["THH", "TTH", "HHH"]
    assert read(better_reply(choices(poor, worst, best)))[0] == ["THH", "HHH", "TTH"]
    card.move_by(1)
    assert read(card.accessibleName()) == (list(best), [chance(*best)])
