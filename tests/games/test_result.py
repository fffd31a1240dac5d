"""The result screen says one thing at most, and it is true."""

from itertools import cycle
from math import comb
from random import Random

import pytest

from coin_games_gui.games.duel.ending import no_luck, tell_in_match
from coin_games_gui.games.duel.tell.page import TellPage
from coin_games_gui.games.duel.tell.upkeep import kept_watch
from coin_games_gui.games.penney.ending import bad_luck
from coin_games_gui.rules.duel import MIND_READER, RPS
from coin_games_gui.rules.match import Match
from coin_games_gui.rules.score import Score
from coin_games_gui.rules.tells import Habit, Occasion, Response
from coin_games_gui.ui.controls.fitted import FittedText
from tests.drivers import losing_move, winning_move
from tests.helpers import PenneyScript, RecordedRandomness
from tests.pictures import art_in

NO_LUCK = "That was no luck: chance wins so clearly in fewer than 1 match out of 100."


def said(game):
    """All the words on the result screen besides the score and the opponent's line, which must both show."""
    result = game.see_result()
    game.land()
    shown = [each.text() for each in result.findChildren(FittedText) if each.isVisible()]
    assert len(set(shown)) == len(shown) and result.parting.isVisible() and result.headline.isVisible()
    assert all(each.text() in shown for each in (result.parting, result.headline))
    return [each for each in shown if each not in (result.parting.text(), result.headline.text())]


def duel(play, key, opponent, goal):
    game = play(key, RecordedRandomness(Random(0)))
    game.window.resize(760, 440)
    game.model.set_opponent(opponent)
    game.model.set_goal(goal)
    return game


def finish(game, choose):
    game.model.play_again()
    while game.model.match.result is None:
        game.model.thinking.finish()
        game.model.choose(choose(game.model))
    return said(game)


def test_an_ordinary_match_gets_no_finding_no_praise_and_no_odds(play):
    game, rng = duel(play, "rps", "oracle", 10), Random(1)
    for _ in range(3):
        assert finish(game, lambda _: rng.choice("RPS")) == []


def test_a_clear_win_is_called_no_luck_and_gets_no_advice(play):
    game, rng = duel(play, "rps", "oracle", 10), Random(1)
    assert finish(game, lambda model: winning_move(model) if model.rounds else rng.choice("RPS")) == [NO_LUCK]


@pytest.mark.parametrize("choose", [winning_move, losing_move])
def test_against_pure_chance_no_score_is_called_no_luck(play, choose):
    assert finish(duel(play, "rps", "random", 10), choose) == []


@pytest.mark.parametrize("goal", [3, 10, 25])
def test_no_luck_is_said_only_of_what_chance_rarely_gives(qapp, goal):
    for conceded in range(goal):
        by_chance = sum(comb(goal - 1 + lost, lost) / 2 ** (goal + lost) for lost in range(conceded + 1))
        for score in (Score(goal, conceded), Score(conceded, goal)):
            assert no_luck(Match(goal, score)) == (NO_LUCK if by_chance < 0.01 else "")
    assert no_luck(Match(None, Score(40, 0), stopped_by=0)) == ""


def test_a_tell_is_announced_counted_in_the_next_match_and_fades_and_goes(play):
    game, moves, rng = duel(play, "rps", "random", 25), cycle("RRP"), Random(0)
    assert finish(game, lambda _: next(moves)) == ["I have been watching you, and I have found something."]
    assert "characters/oracle/smug" in art_in(game.tab.result, children=True)
    game.enter()
    assert isinstance(game.page, TellPage)
    game.window.open_tab("rps")
    remark = finish(game, lambda model: next(moves) if len(model.rounds) != 9 else "S")
    played = [each.move for each in game.model.rounds]
    kept = [now == before for now, before in zip(played[3:], played, strict=False)]
    count = f"{sum(kept)} times out of {len(kept)}"
    assert remark == [f"Your tell, “You repeat your move from 3 rounds before”, showed {count} in this match."]
    remarks = []
    while kept_watch(RPS, game.model.context).watch.tell:
        remarks += finish(game, lambda _: rng.choice("RPS"))
    assert remarks[-2:] == ["Your tell is fading: it is 67% of the way to gone.", "Your tell… I can no longer see it."]
    assert game.tab.result.onward.label == "Show me"


@pytest.mark.parametrize("moves", ["HTH", "HHTTHHTTH", "HHHHHHT", "HTHTTHHTH"])
def test_a_tell_that_did_not_show_is_not_counted(qapp, moves):
    rounds = list(map(MIND_READER.judge, moves, moves))
    assert tell_in_match(MIND_READER, Habit(Occasion.ANY, Response.SWITCH), rounds, {}) == ""


def penney(play, opponent, tosses, goal):
    script = PenneyScript(tosses * goal, "HHT")
    script.scripts |= {"penney/opener": [1] * 9, "penney/computer": ["HHT"] * 9}
    game = play("penney", script)
    game.window.resize(760, 440)
    game.model.set_opponent(opponent)
    game.model.set_goal(goal)
    return game


@pytest.mark.parametrize(
    ("opponent", "pattern", "tosses", "remark"),
    [
        ("computer", "THH", "HHT", ["You had the better odds in every game, and lost only to luck."]),
        ("computer", "THH", "THH", []),
        ("computer", "HTT", "HHT", ["Against HHT, your HTT had a 33.3% chance, and THH would have had 75%."]),
        ("hustler", "HHH", "THH", []),
    ],
)
def test_penneys_game_says_only_what_is_of_use(play, opponent, pattern, tosses, remark):
    game = penney(play, opponent, tosses, 1)
    game.type(pattern)
    game.type("F")
    assert said(game) == remark


def test_one_game_without_the_better_odds_is_enough_not_to_blame_luck(qapp):
    assert bad_luck({0.75: 4, 0.5: 1}) == ""


def test_a_line_does_not_linger_into_the_next_game(play):
    game, lines = penney(play, "computer", "HHT", 5), []
    for _ in range(4):
        game.type("THH")
        game.type("F")
        lines += filter(None, [game.scene.speech])
        game.enter()
        assert game.scene.speech == ""
    assert lines and len(set(lines)) == len(lines)


def test_the_paths_card_knows_whether_the_oracle_has_been_beaten(play):
    game = play("mind-reader", RecordedRandomness(Random(0)))
    game.face("The Oracle")
    for choose, dare in ((losing_move, "Can you beat the Oracle?"), (winning_move, "Can you beat the Oracle again?")):
        game.model.play_again()
        game.play_out(choose)
        assert game.tab.spec.challenge(game.window.context).title == dare
