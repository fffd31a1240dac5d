"""The pictures of "How does it know?", against a recount of the rounds."""

from collections import defaultdict
from itertools import product
from random import Random
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from coin_games_gui.games.duel import insights
from coin_games_gui.games.mind_reader.insights import relays, tally
from coin_games_gui.rules.randomness import Randomness
from tests.games.test_review import NAMES, result_of
from tests.models import new_model
from tests.pictures import words_painted

pytestmark = pytest.mark.usefixtures("qapp")


def after_play(game, opponent, insight):
    """The moves and replies of forty rounds, the words of the picture, and the model."""
    model, rng = new_model(game, randomness=Randomness(1)), Random(3)
    model.set_opponent(opponent)
    model.set_goal(None)
    for _ in range(40):
        assert model.choose(rng.choice(model.duel.moves))
        model.thinking.finish()
    kit = SimpleNamespace(duel=model.duel, names=lambda: NAMES, art=NAMES)
    shown, image = insight(kit, model, model.position()), QImage(720, 240, QImage.Format.Format_ARGB32)
    with words_painted() as words, QPainter(image) as painter:
        shown.draw(painter, QRectF(image.rect()))
    moves, replies, _ = zip(*model.rounds, strict=True)
    return "".join(moves), "".join(replies), words, model


def test_the_random_opponent_shows_its_own_throws_and_your_results():
    moves, replies, words, _ = after_play("rps", "random", insights.pure_chance)
    won, lost, tied = map(list(map(result_of, moves, replies)).count, ("win", "loss", "tie"))
    throws = [f"{replies.count(each)} times" for each in "RPS"]
    assert words == [*throws, f"You have won {won}, lost {lost} and tied {tied}."]


def test_classic_s_boxes_count_what_followed_each_four_choices():
    moves, _, words, _ = after_play("mind-reader", "classic", tally)
    fives, boxes = [moves[start : start + 5] for start in range(len(moves) - 4)], []
    for four in map("".join, product("HT", repeat=4)):
        boxes += [four, *(str(times) for side in "HT" if (times := fives.count(four + side)))]
    assert [word for word in words[:-1] if word not in ("H", "T")] == boxes


def test_shannon_s_lamps_name_what_you_did_the_last_two_times():
    moves, replies, words, _ = after_play("mind-reader", "shannon", relays)
    followed, boxes = defaultdict(list), []
    for n in range(2, len(moves)):
        step = "stayed" if moves[n - 2] == moves[n - 1] else "switched"
        situation = result_of(moves[n - 2], replies[n - 2]), step, result_of(moves[n - 1], replies[n - 1])
        followed[situation].append("You stay" if moves[n] == moves[n - 1] else "You switch")
    for situation in product(("win", "loss"), ("stayed", "switched"), ("win", "loss")):
        last = followed[situation][-2:]
        boxes += [situation[1], last[0] if len(last) == 2 and last[0] == last[1] else "Not sure"]
    assert words[:-1] == boxes and {"You stay", "You switch", "Not sure"} <= set(boxes)


def test_a_bar_is_filled_where_the_oracle_read_you_and_as_tall_as_it_was_sure(monkeypatch):
    bars = []
    monkeypatch.setattr(insights, "_draw_bar", lambda _, box, right: bars.append((box.height(), right)))
    moves, _, _, model = after_play("mind-reader", "oracle", insights.confidence)
    (heights, filled), plans = zip(*bars[:-2], strict=True), model.position().plans
    assert list(filled) == [plan.expected == move for plan, move in zip(plans, moves, strict=True)]
    sure = [plan.confidence or 0.5 for plan in plans]
    assert [height / heights[0] for height in heights] == pytest.approx([each / sure[0] for each in sure])


def test_the_key_calls_the_filled_bar_a_right_hunch(monkeypatch):
    drawn = []
    monkeypatch.setattr(insights, "_draw_bar", lambda _, box, right: drawn.append((box.left(), right)))
    monkeypatch.setattr(insights, "draw_text", lambda _, box, text, *__: drawn.append((box.left(), text)))
    after_play("mind-reader", "oracle", insights.confidence)
    *key, _ = [what for _, what in sorted(drawn[-5:])]
    assert key == [True, "Right hunch", False, "Wrong, or none"]
