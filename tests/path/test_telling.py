"""What a lesson shows and says agrees with what has just happened."""

import re

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPixmap

from coin_games_gui.games.duel import strip
from coin_games_gui.games.mind_reader.lesson import steps as random_lesson
from coin_games_gui.games.mind_reader.lesson.pictures import ROW_BOXES, TOSSES, _toss_box
from coin_games_gui.games.penney.lesson import steps as hustle
from coin_games_gui.games.rps.lesson import steps as throw_lesson
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.slides.notes import Notes
from tests.games.penney.recounting import chance
from tests.meanings.looking import look
from tests.models import SPECS
from tests.path.learner import Learner, WindowLearner
from tests.pictures import words_in


def picture_afresh(painter, size, draw, *subject):
    draw(*subject, painter, QRectF(QPointF(), size))
    return QPixmap(1, 1)


def test_the_rules_come_first_and_the_row_shows_both_throws(open_window, monkeypatch):
    learner = WindowLearner(open_window("path", Randomness(0)), "rps")
    assert "Paper wraps rock." in words_in(learner.page.board)
    learner.type("1" + "S" * 12)
    scene = learner.page.table_view.scene
    assert {"You", "Pip"} <= set(words_in(scene))
    lanes = []
    monkeypatch.setattr(strip, "draw_move", lambda painter, kit, move, box: lanes.append(move))
    monkeypatch.setattr(strip, "picture_for", picture_afresh)
    scene.grab()
    assert lanes == [throw for played in scene.position.rounds for throw in ("S", played.reply)] and len(lanes) == 24


def test_pip_owns_up_when_luck_hid_his_habit(qapp):
    seen = set()
    for seed in range(12):
        learner = Learner("rps", seed)
        learner.type("1" + "P" * 12)
        rocks = learner.slide.table.position.match.points.wins
        learner.type(["Enter", "P"])
        seen.add(unusual := abs(rocks - 8) > 1)
        assert (f"it was {rocks} in 12, but that was just luck" in learner.says) == unusual
    assert seen == {True, False}


def test_a_nearly_even_mix_has_its_loss_explained_and_gives_nothing_away(qapp):
    learner = Learner("rps", 0)
    learner.reach(throw_lesson.play_oracle)
    learner.type(("RPS" * 7)[:20])
    assert "luck, or a habit in the order" in learner.says
    learner.reach(throw_lesson.worst_mix)
    assert "gets 25 ahead" in learner.slide.picture.description


def test_the_lesson_asks_about_no_nearly_even_mix_but_keeps_a_saved_answer():
    def slide(**more):
        return throw_lesson.beat_yourself(Notes(0, {"oracle": "R" * 7 + "P" * 6 + "S" * 7, **more}))

    assert slide().picture.description.endswith("Rock 5, Paper 5, Scissors 10")
    assert slide(reply="R").done and slide(reply="S").choices


def test_the_race_that_the_hustler_asks_about_is_not_fair(qapp):
    learner = Learner("penney")
    learner.reach(hustle.bet)
    yours, his = re.findall(r"\b[HT]{3}\b", learner.slide.picture.description)
    assert "Is that a fair game?" in learner.says and chance(yours, his) < 0.4


@pytest.mark.parametrize("side", "HT")
def test_your_choice_for_pip_fills_the_empty_place_whether_or_not_it_escapes(qapp, side):
    learner = Learner("mind-reader")
    learner.reach(random_lesson.read_a_mind)
    learner.type(["Enter", "H", "H", side])
    assert not look(lambda painter: learner.slide.picture.draw(painter, 1)).all(name="?")


@pytest.mark.parametrize("game", SPECS)
def test_each_host_is_named_on_screen_and_the_first_gives_its_name(open_window, game):
    learner, name = WindowLearner(open_window("path"), game), SPECS[game].lesson.host.name()
    assert name in words_in(learner.page.board) and name.removeprefix("The ") in learner.says


def test_the_bigger_number_is_advised_only_when_there_is_one(qapp):
    seen = set()
    for seed in range(30):
        learner = Learner("mind-reader", seed)
        learner.reach(random_lesson.read_a_mind)
        learner.type(["Enter", "H", "H", "H"])
        heads, tails = learner.slide.picture.description.split("heads ")[1].split(", tails ")
        seen.add(heads == tails)
        assert ("bigger number" in learner.says) == (heads != tails)
        assert learner.slide.done
        if len(seen) == 2:
            break
    assert seen == {True, False}


def test_fifty_tosses_fit_on_one_line():
    first, last = (_toss_box(ROW_BOXES[0], place, "H") for place in (0, TOSSES - 1))
    assert first.top() == last.top() and ROW_BOXES[0].contains(first.united(last))
