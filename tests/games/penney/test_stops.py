import re
from itertools import combinations, product
from random import Random
from statistics import mean

import pytest
from PySide6.QtGui import QImage, QPainter
from pytest import approx

from coin_games_gui.games.penney.stops import STOPS, bet_picture, long_wait, replying, waiting
from coin_games_gui.games.penney.stops.be_the_coin import traps
from coin_games_gui.games.penney.stops.bet_picture import purse
from coin_games_gui.games.penney.stops.priced_bets import KINDS
from coin_games_gui.games.penney.stops.replying import by_the_trick
from coin_games_gui.games.penney.stops.waiting import news, overlap
from coin_games_gui.slides.notes import Notes
from tests.games.penney.recounting import PATTERNS, best_against, chance, wait, ways_to_win
from tests.path.able.penney import ABLE, patterns_in, tosses_in, worth_of
from tests.path.stop_players import at_random, play_stop

pytestmark = pytest.mark.usefixtures("qapp")


def verdicts(key, tries=6):
    """Each settled slide of some blind and some able tries, with its table's position."""
    found = []

    def watch(model):
        if model.slide.done and model.step:
            found.append((model.slide, model.notes.table and model.notes.table.position))

    for seed in range(tries):
        play_stop(key, at_random(Random(seed)) if seed % 3 else ABLE[key], seed, watch)
    assert {bool(slide.points) for slide, _ in found} == {True, False}
    return found


def percents_in(words):
    return [int(each) / 100 for each in re.findall(r"(\d+)%", words)]


@pytest.mark.parametrize("key", [stop.key for stop in STOPS])
def test_what_the_screen_shows_is_enough_for_three_stars(key):
    assert play_stop(key, ABLE[key], 1).stars == 3


@pytest.mark.parametrize("key", ["hustle-back", "bent-coin"])
def test_a_reply_is_graded_and_described_by_its_odds(key):
    for number, (slide, position) in enumerate(verdicts(key)):
        (yours, rival), heads = position.patterns, position.options.heads_percent
        replies = {"".join(each) for each in product("HT", repeat=len(rival))} - {rival}
        odds = {each: chance(each, rival, heads) for each in replies}
        best = max(odds, key=odds.get)
        asks = "bent" if key == "bent-coin" else ("best", "even", "lose", "best", "lose", "best")[number % 6]
        good = {
            "bent": [each for each in odds if odds[each] > 0.5],
            "best": [each for each in odds if odds[each] == odds[best]],
            "even": [each for each in odds if odds[each] == approx(0.5)],
            "lose": [each for each in odds if odds[each] < 0.3334],
        }[asks]
        assert slide.points == (yours in good)
        if slide.points:
            assert percents_in(slide.says) == approx([odds[yours]], abs=0.0051)
            assert ("let you down" in slide.says) == (position.tosses.endswith(rival) and asks in ("bent", "best"))
            continue
        answer = patterns_in(slide.picture.description)[2]
        assert answer in good
        assert percents_in(slide.picture.description) == approx([odds[yours], odds[answer]], abs=0.0101)
        if asks == "best":
            assert f"is {rival[1]}, so start with {answer[0]}" in slide.says and answer[1:] == rival[:-1]
        elif asks == "even":
            assert all(mine != his for mine, his in zip(answer, rival, strict=True))
        elif asks == "lose":
            assert answer[:-1] == rival[1:]
        else:
            common, rare = "HT" if heads > 50 else "TH"
            assert ("no rare coin" in slide.says) == (rare not in rival)
            assert answer == best == (common if rare in rival else rare) + rival[:-1]
            assert rare in rival or odds[answer] == approx(1 - (max(heads, 100 - heads) / 100) ** len(rival))


def test_with_a_fair_coin_the_best_reply_ends_as_the_other_begins():
    for rival in PATTERNS:
        assert chance(by_the_trick(rival), rival) == best_against(rival)


@pytest.mark.parametrize("length", [3, 4])
def test_traps_are_hopeless_and_the_other_races_can_be_won_in_time(length):
    assert all(chance(*pair, 50, start) == 0 for pair, start in traps(length, True))
    assert all(any(ways_to_win(*pair, start, 6)) for pair, start in traps(length, False))


def test_steering_shows_what_it_says():
    for slide, _ in verdicts("be-the-coin"):
        yours, his = patterns_in(slide.picture.description)
        last_row = slide.picture.description.split(":")[-1].replace(" ", "").rstrip(".")
        if "every way" in slide.says:
            assert chance(yours, his, 50, last_row[: len(yours) - 1]) == 0
        else:
            assert last_row.endswith(yours) and his not in last_row
            assert slide.points == tosses_in(slide.picture.description).endswith(yours)


@pytest.mark.parametrize("length", [3, 4, 5])
def test_more_overlap_means_a_longer_wait(length):
    patterns = sorted(map("".join, product("HT", repeat=length)), key=overlap)
    halved = [each for each in patterns if each[0] == "H"]
    assert all(wait(less) < wait(more) for less, more in combinations(halved, 2) if overlap(less) < overlap(more))


def test_waits_are_stated_and_graded_truly():
    for slide, _ in verdicts("long-wait", 6):
        order, answer = re.findall(r"([HT]+) takes", slide.picture.description), patterns_in(slide.says)[0]
        ends = [
            max((each[:size] for size in range(len(each)) if each.endswith(each[:size])), key=len) for each in order
        ]
        assert re.findall(r"ends with ([HT]+)|No overlap", slide.picture.description) == ends
        assert "slowest" not in slide.says or f"ends with {ends[-1]}," in slide.says
        waits = [int(each) for each in re.findall(r"\d+", slide.picture.description)]
        assert waits == approx([wait(each) for each in order]) and waits == sorted(waits)
        if "slowest" in slide.says:
            assert answer == order[-1] and waits[-1] > waits[-2] and overlap(answer) > overlap(order[-2])
        else:
            assert answer == order[0] and waits[0] < waits[1] and not overlap(answer)


def test_a_missed_last_coin_sends_only_an_overlapping_pattern_of_three_back_to_zero():
    for pattern in PATTERNS:
        missed = pattern[:2] + "HT".replace(pattern[2], "")
        assert ("Back to zero" if overlap(pattern) else "it keeps") in news(pattern, missed)
    assert news("HHT", "HHH") == "A miss, but it keeps HH."


def test_the_hustler_starts_one_toss_from_winning_in_two_races_of_six():
    shown = [slide.picture.description for slide, _ in verdicts("be-the-coin")]
    starts = [(patterns_in(each)[1], each.split(":")[-1].replace(" ", "")) for each in shown]
    assert sum(tosses.startswith(his[:-1]) for his, tosses in starts) == len(shown) / 3


def test_the_chips_follow_the_worth_of_the_bets_taken_and_the_price_explains_each_verdict():
    for number, (slide, _) in enumerate(verdicts("priced-bets")):
        shown = slide.picture.description
        if number % 12 == 0:
            chips = 50
        worth = worth_of(shown)
        chips += worth * (slide.points == (worth > 0))
        assert float(shown.split()[-1]) == approx(chips, abs=0.051)
        has, needs = map(int, re.search(r"(\d+)(?:% of these| tosses on).*more than (\d+)", shown).groups())
        assert (has > needs) == (worth > 0)
        tosses = re.search("This time: ([HT ]+)", shown)[1].replace(" ", "")
        if "You won" in slide.says and "each toss" not in shown:
            assert tosses.endswith(patterns_in(shown)[0])


def test_a_bet_is_called_good_only_if_its_ticket_pays():
    for slide, _ in verdicts("priced-bets", 12):
        worth = worth_of(slide.picture.description)
        verb, chips = re.search(r"(gain|lose) about ([\d,]+)", slide.picture.description).groups()
        assert int(chips.replace(",", "")) * (1 if verb == "gain" else -1) == approx(worth * 1000, abs=0.51)
        assert (worth > 0) == any(words in slide.says for words in ("Phew", "ruins me", "right to take"))
        assert slide.points == any(words in slide.says for words in ("saw through", "ruins me", "right to take"))


@pytest.mark.parametrize("kind", dict.fromkeys(KINDS))
@pytest.mark.parametrize("good", [True, False])
def test_bets_are_as_good_as_dealt_and_the_chart_follows_their_worth(kind, good):
    assert all((kind(Random(seed), good).worth > 0) == good for seed in range(60))
    bet = kind(Random(0), good)
    assert mean(purse(bet, seed)[1000] for seed in range(3)) / 1000 == approx(float(bet.worth), abs=0.5)


def test_only_a_pattern_that_overlaps_itself_can_come_again_before_three_more_tosses():
    for pattern in PATTERNS:
        bunches = any((pattern + more).endswith(pattern) for more in ("H", "T", "HH", "HT", "TH", "TT"))
        assert bunches == bool(overlap(pattern)) == (wait(pattern) > 8)


@pytest.mark.parametrize("key", ["hustle-back", "long-wait", "priced-bets"])
def test_pictures_draw_the_patterns_and_figures_that_they_describe(key, monkeypatch):
    drawn = []
    for module in (replying, waiting, bet_picture):
        monkeypatch.setattr(module, "draw_pattern", lambda painter, center, pattern, *look: drawn.append(pattern))
        monkeypatch.setattr(module, "draw_text", lambda painter, box, words, *look, **more: drawn.append(words))
    monkeypatch.setattr(bet_picture, "draw_paragraph", replying.draw_text)
    image = QImage(670, 280, QImage.Format.Format_RGB32)
    for picture in [slide.picture for slide, _ in verdicts(key, 2) if slide.picture]:
        drawn.clear()
        with QPainter(image) as painter:
            picture.draw(painter, 1)
        described, painted = (set(re.findall(r"[HT]{3,}|\d+", each)) for each in (picture.description, " ".join(drawn)))
        assert described and described <= painted


@pytest.mark.parametrize("number", range(5))
def test_a_race_is_short_and_speaks_of_your_pick_and_of_luck(number):
    for seed, lane in product(range(8), range(3)):
        notes, pose = Notes(seed, {}).part(number), long_wait.STOP.problems[number]
        (pick := pose(notes).choices[lane]).action()
        race = pose(notes)
        took = {each: int(count) for each, count in re.findall(r"(\w+): There after (\d+)", race.picture.description)}
        assert race.suspense_ms <= 3000 and f"our {pick.label} " in race.says
        if number:
            assert f"took {took[pick.label]} tosses" in race.says
        else:
            assert (f"{pick.label} is back at zero" in race.says) == bool(overlap(pick.label))
        race.choices[0].action()
        end = pose(notes)
        won = took[pick.label] == (max if "slowest" in end.says else min)(took.values())
        assert ("luck" in end.says) == (won != bool(end.points))
