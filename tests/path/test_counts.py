"""Every count and side in the lessons' sentences, recounted from what was played."""

import re
from itertools import groupby
from random import Random

import pytest

from coin_games_gui import human_odds, win_probability
from coin_games_gui.games.mind_reader.lesson import steps as coins
from coin_games_gui.games.penney.lesson import steps as hustle
from coin_games_gui.games.rps.lesson import steps as throws
from tests.path.learner import Learner

pytestmark = pytest.mark.usefixtures("qapp")
BEATS = {"R": "S", "P": "R", "S": "P"}


def at(game, step, seed):
    learner = Learner(game, seed)
    learner.reach(step)
    return learner


def numbers(text):
    return [int(each.replace(",", "")) for each in re.findall(r"\d[\d,]*\d|\d", text)]


def lead_in(rounds):
    return sum((BEATS[each.move] == each.reply) - (BEATS[each.reply] == each.move) for each in rounds)


def rows_in(learner):
    return ["".join(row.split()) for row in re.findall(r"(?:[HT] ){49}[HT]", learner.slide.picture.description)]


def runs_in(tosses):
    return len(list(groupby(tosses)))


@pytest.mark.parametrize("throw", "RPS")
def test_pip_counts_his_throws_and_knows_who_won(throw):
    learner = Learner("rps", 1)
    learner.type("1" + throw)
    while not learner.slide.done:
        replies = [each.reply for each in learner.slide.table.position.rounds]
        assert numbers(learner.says) == [*map(replies.count, "RPS"), 12 - len(replies)]
        learner.key(throw)
    assert learner.says.startswith("You beat me") == (lead_in(learner.slide.table.position.rounds) > 0)


def test_the_oracle_knows_who_came_out_ahead_and_what_your_mix_gives_away():
    seen = set()
    for seed in range(8):
        learner, mine = at("rps", throws.play_oracle, seed), Random(seed).choices("RPS", k=20)
        learner.type(mine)
        seen.add(behind := lead_in(learner.slide.table.position.rounds) < 0)
        assert learner.says.startswith("I came out ahead") == behind
        learner.key("Enter")
        if max(map(mine.count, "RPS")) - min(map(mine.count, "RPS")) <= 3:
            assert learner.says.startswith("Your mix was nearly even")
            mine = "R" * 5 + "P" * 5 + "S" * 10
        assert numbers(learner.slide.picture.description) == [*map(mine.count, "RPS")]
        gains = {reply: mine.count(BEATS[reply]) - mine.count(BEATS[BEATS[reply]]) for reply in "RPS"}
        learner.key(min(gains, key=gains.get))
        assert learner.says.startswith("I can do better")
        learner.key(max(gains, key=gains.get))
        assert numbers(learner.says) == [5 * max(gains.values()), 100]
    assert seen == {True, False}


def test_classic_picks_the_likelier_fake_and_owns_up():
    seen = set()
    for seed in range(8):
        learner = Learner("mind-reader", seed)
        learner.type(["1", *Random(seed).choices("HT", k=50), "Enter", "Enter", "Enter"])
        mine, real = rows_in(learner)
        seen.add(fooled := human_odds(mine) <= human_odds(real))
        assert ("you fooled me" in learner.says) == fooled
    assert seen == {True, False}


@pytest.mark.parametrize("seed", range(4))
def test_the_fakes_spotted_are_counted(seed):
    learner, spotted = at("mind-reader", coins.spot_the_fake, seed), 0
    for pair in range(4):
        assert numbers(learner.says) == [pair + 1, 4]
        rows = rows_in(learner)
        learner.key("1")
        shown = learner.slide.picture.description
        spotted += (right := shown.index("The fake") < shown.index("Row 2"))
        if pair < 3:
            first, second = map(runs_in, rows)
            assert learner.says.startswith("Right") == right
            plain = "switches more often" in learner.says or "has more runs" in learner.says
            assert plain == (first > second if right else second > first)
            learner.key("Enter")
    assert numbers(learner.says) == [spotted, 4]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("stored", ["", "TTHT", "THHTTHT"])
def test_classic_knows_who_was_caught_however_many_guesses_were_stored(seed, stored):
    learner = at("mind-reader", coins.read_a_mind, seed)
    learner.key("Enter")
    pip = coins.made_up_tosses(learner.model.notes.chance("pip"), coins.WATCHED + coins.GUESSES)
    if stored:
        learner.model.choose(learner.model.notes.setter(guesses=stored))
    else:
        learner.key("H")
        assert learner.says.startswith("Caught him") == (pip[coins.WATCHED] == "H")
        learner.type("HH")
    heads, tails = (len(re.findall(f"(?={pip[-4:]}{side})", pip)) for side in "HT")
    assert learner.slide.done
    assert learner.says.startswith(
        "You escaped" if heads < tails else "I caught you" if heads > tails else "These numbers"
    )


def test_the_share_of_long_runs_is_that_of_a_coin():
    learner = at("mind-reader", coins.long_runs, 0)
    learner.type(["6", "Enter"])
    # Of all rows of 50 tosses, 82% have a run of five.
    assert learner.says.startswith("Yes") and numbers(learner.says)[1] == pytest.approx(82, abs=4)


@pytest.mark.parametrize("seed", range(6))
def test_the_hustler_gives_the_score_and_each_games_winner(seed):
    learner, wins = at("penney", hustle.play_him, seed), 0
    for game in range(3):
        learner.type(["H", "T", "H", "Enter", "F"])
        wins += (won := learner.slide.table.position.tosses.endswith("HTH"))
        if game < 2:
            assert learner.says.startswith("Yours" if won else "Mine")
            learner.key("Enter")
    assert numbers(learner.says) == sorted([wins, 3 - wins], reverse=True)
    assert ("You beat me" in learner.says) == (wins >= 2)


@pytest.mark.parametrize("seed", range(4))
def test_the_hustler_gives_your_true_odds(seed):
    learner = at("penney", hustle.hustle_him_back, seed)
    his = learner.slide.table.position.patterns[1]
    learner.type(yours := "HT".replace(his[1], "") + his[:2])
    part, whole = win_probability(yours, his).as_integer_ratio()
    assert f"Your {yours} beats my {his} in {part} games out of {whole}" in learner.says
