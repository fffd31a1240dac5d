"""The replay of a match, against a recount of its rounds."""

import re
from itertools import accumulate, cycle

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from coin_games_gui.games.duel import review as view
from coin_games_gui.games.penney import review as penney_review
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.storage.records import ENDED, LOST
from tests.helpers import press
from tests.storage.entries import entry

NAMES = {"H": "heads", "T": "tails", "R": "rock", "P": "paper", "S": "scissors"}
WINS = {"HT", "TH", "RS", "SP", "PR"}


def result_of(move, reply):
    return "win" if move + reply in WINS else "tie" if move == reply and move in "RPS" else "loss"


def replayed(game, opponent, moves):
    game.model.set_opponent(opponent)
    game.model.set_goal(10)
    moves = cycle(moves)
    game.play_out(lambda _: next(moves))
    game.see_result()
    game.click("See the replay ›")
    return game.page.review.card


def review_of(game, written):
    game.model.context.store.tabs.write(written)
    review = game.tab.spec.build_review(game.tab.spec, written.match, game.tab.context)
    review.setParent(game.window)
    assert not review.card.grab().isNull()
    return review.card


def stored_review(game, name, moves, status=LOST):
    """A match without plans, as format 1 has, in which every move was guessed."""
    written = entry(name, "classic", (0, len(moves), 0), status)
    rounds = tuple(each._replace(move=m, reply=m, plan=None) for each, m in zip(written.rounds, moves, strict=True))
    return review_of(game, written._replace(rounds=rounds))


def test_a_replay_is_stepped_through_by_key_and_mouse_and_has_room_in_the_smallest_window(play):
    game = play("mind-reader", Randomness(1))
    game.window.resize(760, 440)
    card, played = replayed(game, "classic", "HT"), len(game.model.rounds)
    assert (
        f"Round {played}: " in card.accessibleName()
        and "so you lost" in card.accessibleName()
        and "you had picked" in card.accessibleName()
    )
    assert card.to_widget.mapRect(card.columns()[card.step]).height() > 150
    before = card.grab().toImage()
    press(game.window, Qt.Key.Key_Left)
    assert f"Round {played - 1}:" in card.accessibleName() and card.grab().toImage() != before
    point = card.to_widget.map(card.columns()[played - 4].center()).toPoint()
    QTest.mouseClick(card, Qt.MouseButton.LeftButton, pos=point)
    assert f"Round {played - 3}:" in card.accessibleName()
    press(game.window, Qt.Key.Key_Escape)
    assert game.page is game.tab and game.tab.result


@pytest.mark.parametrize(
    ("key", "opponent", "moves"),
    [("mind-reader", "classic", "HHTHTT"), ("rps", "oracle", "RRPS"), ("rps", "random", "RPS")],
)
def test_each_round_is_told_truly_and_the_line_is_always_the_lead(play, monkeypatch, key, opponent, moves):
    game, marks = play(key, Randomness(1)), []
    card, rounds = replayed(game, opponent, moves), game.model.rounds
    results = [result_of(*each[:2]) for each in rounds]
    assert card.leads == list(accumulate({"win": 1, "tie": 0, "loss": -1}[each] for each in results))
    for place, ((move, reply, _), plan) in enumerate(zip(rounds, game.model.plans, strict=True)):
        card.go_to(place)
        both = f"you chose {NAMES[move]} and it chose {NAMES[reply]}"
        told = {"win": f"{both}, so you won", "loss": f"{both}, so you lost", "tie": f"a tie, with {NAMES[move]} each"}
        assert card.caption().startswith(f"Round {place + 1}: {told[results[place]]}.")
        if plan.confidence:
            sure = re.search(rf"It was (\d+)% sure of {NAMES[plan.expected]}\.", card.caption())
            assert int(sure[1]) == pytest.approx(100 * plan.confidence, abs=0.6)
        assert card.accessibleName() == f"{card.caption()}\nThe line is your lead."
    monkeypatch.setattr(view, "draw_mark", lambda painter, center, outcome, two_players: marks.append(outcome))
    card.grab()
    assert marks[: len(card.columns())] == [rounds[place].outcome for place in card.columns()]


def test_between_two_people_the_winner_of_a_round_is_named(play):
    written = entry("a", "friend", (0, 10, 0), ENDED)
    rounds = tuple(each._replace(move="R", reply="P", plan=None) for each in written.rounds)
    game = play("rps")
    card = review_of(game, written._replace(rounds=rounds))
    first, second = game.tab.spec.names_in(written.match, game.model.context.store)
    assert card.caption() == f"Round 10: {second} won, with paper against rock."
    assert card.legend() == f"The line is how far ahead {first} was." and card.leads[-1] == -10


def test_very_short_and_very_long_matches_are_reviewed(play):
    game = play("mind-reader")
    assert "Round 1: you chose heads and it chose heads, so you lost" in stored_review(game, "a", "H").accessibleName()
    card = stored_review(game, "b", "HHT" * 4000, ENDED)
    assert "last 300 rounds" in card.accessibleName()
    assert "Round 12000:" in card.accessibleName().replace(",0", "0")
    card.move_by(1)
    assert card.step == 0 and 0 in card.columns()


def test_penneys_review_shows_the_better_reply(play):
    game, written = play("penney"), entry("a", "computer", (0, 1, 0), LOST)
    for opener, verdict in ((1, "Against HHT, THH wins 75% of games. Your HTT wins 33.3%."), (0, "No first pick can")):
        setup = f'{{"sequences": ["HTT", "HHT"], "heads_percent": 50, "opener": {opener}}}'
        card = review_of(game, written._replace(game=written.game._replace(id=f"g{opener}", setup=setup), rounds=()))
        card.go_to(card.steps - 1)
        assert verdict in card.accessibleName()


def test_penneys_better_choice_is_compared_with_yours_alone(play, monkeypatch):
    drawn, written = [], entry("a", "computer", (0, 1, 0), LOST)
    monkeypatch.setattr(penney_review, "_draw_pattern", lambda painter, box, *row: drawn.append(row[:2]))
    setup = '{"sequences": ["HTT", "HHT"], "heads_percent": 50, "opener": 1}'
    review_of(play("penney"), written._replace(game=written.game._replace(setup=setup), rounds=()))
    assert set(drawn) == {("You", "HTT"), ("Better", "THH")}
