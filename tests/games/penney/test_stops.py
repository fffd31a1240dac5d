"""What the stops of Penney's game say and draw, recounted."""

import re
from itertools import product

import pytest

from coin_games_gui.games.penney.stops import deals
from coin_games_gui.games.penney.stops.lanes import wins_in_100
from coin_games_gui.games.penney.stops.ticket_picture import PRICE_BUTTONS
from coin_games_gui.ui.theme import colors
from tests.games.penney.recounting import PATTERNS, chance, wait
from tests.path.able import penney as able
from tests.path.able.penney import patterns_in
from tests.path.recounting import saying, screens_of
from tests.path.stop_players import ABLE, open_stop, play

pytestmark = pytest.mark.usefixtures("qapp")


def wins(yours, rival, heads=50):
    return 0 if yours == rival else able.in_100(chance(yours, rival, heads))


def test_par_is_the_shortest_way_round_both_rivals():
    screens = screens_of("be-the-coin")
    for each in saying(screens, "Right past us both"):
        yours, rivals, opening = able.steering_in(each.first.picture.description)
        assert each.numbers == [len(able.shortest_steering(yours, rivals, opening))] == [len(each.moves)]
        assert len(rivals) == 2 and len(able.shortest_steering(yours, (), opening)) < len(each.moves)
    assert all(each.numbers == [len(each.moves)] for each in saying(screens, "work twice"))
    for each in saying(screens, "That made"):
        _, rivals, tosses = able.steering_in(each.shown)
        assert tosses.endswith(made := patterns_in(each.says)[0]) and made in rivals
    for each in saying(screens, "Out of tosses"):
        way, wrong = able.shortest_steering(*able.steering_in(each.first.picture.description)), each.numbers[0] - 1
        assert each.moves[:wrong] == way[:wrong] and each.moves[wrong] != way[wrong]


def test_every_wait_is_the_true_one_and_is_put_down_to_its_overlaps():
    screens = screens_of("long-wait")
    for words, sign in (("too slow", 1), ("too quick", -1)):
        for each in saying(screens, words):
            pattern, goals = each.says.split()[0], re.findall(r"(?:est:|Exactly) (\d+)", each.shown)
            built = [now for now, _ in able.flippables_in(each.shown)]
            goal = next(int(goal) for now, goal in zip(built, goals, strict=True) if wait(now) != int(goal))
            assert each.numbers == [wait(pattern)] and (wait(pattern) - goal) * sign > 0
            assert all(
                pattern.startswith(ends) and pattern.endswith(ends)
                for ends in re.findall(r"ends with (\w+)", each.says)
            )
    for each in (each for each in screens if each.slide.done and each.number != 1):
        sums = re.findall(r"Yours is (\w+),.*?tosses\. ([\d +]+)", each.shown)
        assert len(sums) == 3 and all(wait(pattern) == sum(map(int, parts.split("+"))) for pattern, parts in sums)
    for each in saying(screens, "Here’s why"):
        slow, quick, kept = re.findall(r"\b[HT]+\b", each.says)
        missed = quick[:-1] + "HT".replace(quick[-1], "")
        assert len(set(slow)) == 1 and missed.endswith(kept) and quick.startswith(kept)
    assert (min(waits := set(map(wait, able.rows_of(4)))), max(waits)) == (16, 30)
    assert list(map(wait, ("HHHHHT", "HTTTTH", "HTTTHT", "HTTHTT"))) == [64, 64 + 2, 64 + 4, 64 + 8]


def test_the_trick_flips_the_second_coin_because_the_other_reply_overlaps_itself():
    screens = screens_of("long-wait")
    for each in saying(screens, "that’s why the trick flips it"):
        best, other = re.findall(r"([HT]{3})\. ", each.shown)
        rival = re.search(r"Against (\w+)", each.first.picture.description)[1]
        assert best == able.best_reply(rival) and best[0] != rival[1] == other[0] == other[-1] == best[-1]
        assert wait(best) == 8 < wait(other)
        assert list(map(int, re.findall(r"wins (\d+)", each.shown))) == [wins(best, rival), wins(other, rival)]
    for each in saying(screens, "the way my"):
        reply, rival = patterns_in(each.says)
        assert ("doesn’t end" in each.says) == (reply[1:] != rival[:2]) and ("doesn’t" in each.says or wait(reply) > 8)


def test_a_bent_coin_turns_losers_into_winners():
    screens = screens_of("bent-coin")
    for each in (each for each in screens if "You win" in each.shown):
        races = able.bent_races_in(each.shown)
        assert list(map(int, re.findall(r"You win (\d+)", each.shown))) == [wins(*race) for race in races]
        assert each.slide.done == all(wins(*race) > 50 for race in races)
    for each in (each for each in screens if each.slide.done):
        races = able.bent_races_in(each.shown)
        if each.number == 2:
            assert not any(all(wins(row, rival) > 50 for _, rival, _ in races) for row in able.rows_of(4))
            assert 30 <= races[0][2] <= 70
            continue
        assert all(wins(yours, rival) < 50 for yours, rival, _ in races) and (each.number or "left: 0" in each.shown)
        for yours, rival, heads in races * each.number:
            common = "H" if heads > 50 else "T"
            assert (yours.count(common), len(rival.lstrip(common))) > (rival.count(common), len(yours.lstrip(common)))
    for each in saying(screens, " needed "):
        yours, rival, _ = next(race for race in able.bent_races_in(each.shown) if wins(*race) <= 50)
        assert each.says.startswith(f"{yours} needed a bend towards {'H' if wins(yours, rival, 90) > 50 else 'T'}.")
    for each in saying(screens, "wins only"):
        assert each.numbers == [min(wins(*race) for race in able.bent_races_in(each.shown))]


def test_a_race_shows_50_only_if_it_is_even():
    assert 0.5 < chance("HTH", "TTH", 60) < 0.505
    assert (wins_in_100("HTH", "TTH", 60), wins_in_100("TTH", "HTH", 60), wins_in_100("HTH", "THT")) == (51, 49, 50)


def test_a_copy_of_the_hustlers_pattern_is_never_dealt_and_he_warns_of_one():
    offers = [each for each in screens_of("priced-bets", 20) if "Price" in each.shown and "His is ?" not in each.shown]
    copies = [each for each in offers if len(set(patterns_in(each.shown))) == 1]
    assert copies == saying(offers, "my own pattern")
    assert all(each.moves[-1] in "123" for each in copies)


@pytest.mark.parametrize("stop", ["long-wait", "bent-coin"])
def test_a_raced_copy_of_the_rival_loses_and_is_told_why(stop):
    for each in saying(screens_of(stop, 8, 120), "my own pattern"):
        assert re.search(r"\b([HT]{3,4})\b[^.]*?(\. Against| against) \1\b[^.]*You win 0 races", each.shown)


def test_the_dots_are_the_races_won_and_lost():
    for each in saying(screens_of("bent-coin", 1), "Three losers"):
        dots, won = each.sight().all("oval"), sum(wins(*race) for race in able.bent_races_in(each.shown))
        assert [len(dots.all(fill=ink)) for ink in (colors().you, colors().opponent)] == [won, 300 - won]


def test_the_chips_are_real_and_every_verdict_is_true_of_its_ticket():
    screens, chips, verdicts = screens_of("priced-bets", 6), 100, set()
    for each in screens:
        now, goal = map(int, re.search(r"Chips: (-?\d+)\. Goal: (\d+)", each.shown).groups())
        if not each.moves.endswith(("!", "x")):
            assert now == (chips if each.moves else 100)
            assert ("You win" in each.shown) == (each.number == 0 or not each.slide.choices)
            assert each.slide.done == (not each.slide.choices and now >= goal)
            offer, chips = each, now
            continue
        (yours, keys), price = able.flippables_in(offer.shown)[0], int(re.search(r"Price: (\d+)", offer.shown)[1])
        won = able.ticket_wins(offer.shown, yours)
        most = max(able.ticket_wins(offer.shown, row) for row in ([yours] if "-" in keys else PATTERNS))
        gain = (
            0
            if each.moves.endswith("x")
            else -abs(won - price) * (abs(won - price) > 2)
            if "you name" in offer.says
            else won - price
        )
        assert now == chips + gain
        truths = {
            "nothing in it for me": each.numbers == [won, price] and abs(won - price) <= 2,
            "I’m selling": each.numbers == [price, won] and price > won,
            "I’m buying": each.numbers == [price, won] and price < won,
            "would have paid": each.numbers == [most] and most > price,
            "at the very most": each.numbers == [most] and most < price,
            "worth more than I asked": won == most > price,
            "wasn’t the best": each.numbers == [most] and most > max(won, price),
        }
        (verdict,) = (words for words in truths if words in each.says)
        assert truths[verdict]
        if each.moves.endswith("!") and verdict != "nothing in it for me":
            sums = re.search(r"You (pay|get) (\d+) and \D+(\d+): (\S+)\.", each.shown)
            assert (int(sums[2]), int(sums[3]), int(sums[4].replace("−", "-"))) == (price, won, gain)
            assert gain == (won - price if sums[1] == "pay" else price - won)
        verdicts.add(verdict)
        chips = now
    assert verdicts == set(truths)
    assert all(
        wins(able.best_reply(each), each) == (88 if len(set(each)) == 1 else 75 if each[0] == each[1] else 67)
        for each in PATTERNS
    )


def test_no_night_can_be_won_by_buying_everything_or_by_refusing_everything():
    for seed, night in product(range(20), range(3)):
        (*offers, _), goal = deals.deal_night(str(seed), night)
        assert max(100, 100 + sum(each.wins(each.best) - each.price for each in offers)) < goal


def test_a_price_can_be_dragged_and_stays_between_0_and_100():
    model = open_stop("priced-bets")
    while "you name the price" not in model.slide.says:
        play(model, ABLE["priced-bets"], 1)
    for button, price in zip(PRICE_BUTTONS, (0, 100), strict=True):
        model.drag(lambda button=button: model.slide.picture.drag(button.center()))
        model.choose(next(each for each in model.slide.choices if each.spot == button).action)
        assert f"Price: {price} chips" in model.slide.picture.description
