"""What the stops say is recounted from what their screens show."""

import re
from itertools import pairwise
from random import Random

import pytest
from PySide6.QtGui import QImage, QPainter

from coin_games_gui.games.rps.lesson.steps import beat_yourself
from coin_games_gui.games.rps.stops import change_of_rule, liar, line_up, one_habit, pictures, sore_loser, two_suspects
from coin_games_gui.slides.notes import Notes
from tests.path.able import rps as able
from tests.path.stop_players import Seen

pytestmark = pytest.mark.usefixtures("qapp")


def seen_on(slide):
    return Seen(
        slide.says, slide.picture.description, {each.key: each.label for each in slide.choices if each.key}, None, []
    )


def plays(stop, slips, seeds=8):
    """The screens of each problem and its points, for a player who is able but for a share of random keys."""
    for seed in range(seeds):
        rng = Random(seed)
        for number, pose in enumerate(stop.problems):
            notes, screens = Notes(seed, {}).part(number), []
            while not (slide := pose(notes)).done:
                screens.append(seen := seen_on(slide))
                key = rng.choice(list(seen.choices)) if rng.random() < slips else able.ABLE[stop.key](seen)
                next(each for each in slide.choices if each.key == key).action()
            yield [*screens, seen_on(slide)], slide.points


def test_pip_keeps_to_one_card_and_four_wins_in_a_row_earn_the_point():
    earned = set()
    for screens, points in plays(one_habit.STOP, 0.3):
        rounds = able.rounds_in(screens[-1])
        assert not able.breaks(able.best_habit(rounds), rounds) and len(rounds) <= 9
        assert points == ([able.result(each) for each in rounds[-4:]] == [1] * 4)
        earned.add(points)
    assert earned == {True, False}


@pytest.mark.parametrize("stop", [one_habit.STOP, sore_loser.STOP, liar.STOP, change_of_rule.STOP])
def test_a_mistake_is_told_the_throw_that_was_needed(stop):
    told = 0
    for screens, _ in plays(stop, 0.4):
        for before, after in pairwise(screens):
            if needed := re.search(r"you needed (\w+)", after.says):
                told += 1
                yours, its = able.rounds_in(after)[-1]
                order = 2 if "Now lose" in before.says else 0 if "Now make" in before.says else 1
                assert needed[1] == able.WORDS[(its + order) % 3] != able.WORDS[yours]
    assert told


def test_the_sore_loser_forgives_one_miss_and_never_asks_for_a_blind_throw():
    earned = set()
    for screens, points in plays(sore_loser.STOP, 0.4):
        rounds = able.rounds_in(screens[-1])
        thrown = [able.THROWS[yours] for yours, _ in rounds[1 - len(screens) :]]
        misses = sum(throw != able.obey(each) for throw, each in zip(thrown, screens, strict=False))
        assert points == (misses < 2) and f"Hearts: {2 - misses}." in screens[-1].shown
        assert "?" not in screens[0].shown
        earned.add(points)
    assert earned == {True, False}


def test_one_throw_parts_the_suspects_and_it_may_lose():
    results = set()
    for screens, _ in plays(two_suspects.STOP, 0.5):
        ((yours, its),) = able.rounds_in(last := screens[-1])
        (telling,) = [each for each in range(3) if len(set(able.predictions(last.shown, each, its))) == 2]
        results.add(able.result((telling, its)))
        assert ("learn nothing" in last.says) == (yours != telling)
        if yours != telling:
            then = able.WORDS[able.predictions(last.shown, yours, its)[0]]
            assert f"with {then}," in last.says and f"Only {able.WORDS[telling]} " in last.says
    assert results == {0, 1, 2}


def test_one_card_fits_all_rounds_but_the_lie():
    named = 0
    for screens, points in plays(liar.STOP, 0.4):
        rounds, last = able.rounds_in(screens[0]), screens[-1]
        (habit,) = [each for each in able.HABITS if len(able.breaks(each, rounds)) < 3]
        (lie,) = able.breaks(habit, whole := able.rounds_in(last))
        assert points == (len(whole) == 9 and able.result(whole[-1]) == 1)
        if len(whole) == 8:
            named += 1
            assert (
                f"round {lie + 1}, where the card says {able.WORDS[able.follow(habit, rounds[lie - 1])]}" in last.says
            )
    assert named


def test_tock_changes_once_and_never_blames_a_player_who_trusts_the_newest_rounds():
    for screens, points in plays(change_of_rule.STOP, 0):
        assert points == 2 and len(screens) == 11
        (switched,) = [each for each in screens if "I switched" in each.says]
        assert switched.shown.count("→") == 1
        rounds, change = able.rounds_in(last := screens[-1]), len(able.rounds_in(switched)) - 1
        steps = {}
        for place in range(1, len(rounds)):
            if not re.search(rf"\b{place + 1}: [^.]*\. Lie", last.shown):
                case = (place >= change, able.result(rounds[place - 1]))
                steps.setdefault(case, set()).add((rounds[place][1] - rounds[place - 1][1]) % 3)
        assert all(len(each) == 1 and each != steps.get((not late, heap)) for (late, heap), each in steps.items())


def test_the_second_slip_loses_to_tock():
    lost = [screens for screens, points in plays(change_of_rule.STOP, 0.6) if not points]
    assert lost and all(sum("gold box" in each.says for each in screens) == 2 for screens in lost)


@pytest.mark.parametrize("stop", [one_habit.STOP, sore_loser.STOP, liar.STOP, change_of_rule.STOP])
def test_the_table_draws_the_rounds_that_it_describes(stop, monkeypatch):
    notes, drawn = Notes(0, {"problem 0": {"throws": "RP"}}).part(0), []
    slide, image = stop.problems[0](notes), QImage(670, 280, QImage.Format.Format_RGB32)
    monkeypatch.setattr(pictures, "draw_art", lambda painter, art, box: drawn.append(art))
    with QPainter(image) as painter:
        slide.picture.draw(painter, 1)
    assert drawn and drawn == [able.WORDS[throw] for played in able.rounds_in(seen_on(slide)) for throw in played]


def test_the_lesson_asks_about_no_nearly_even_mix_but_keeps_a_saved_answer():
    throws = "R" * 7 + "P" * 6 + "S" * 7
    assert beat_yourself(Notes(0, {"oracle": throws})).picture.description.endswith("Rock 5, Paper 5, Scissors 10")
    assert beat_yourself(Notes(0, {"oracle": throws, "reply": "R"})).done
    assert beat_yourself(Notes(0, {"oracle": throws, "reply": "S"})).choices


def test_tocks_first_throw_matters_in_every_case():
    for (first, *_), _ in plays(two_suspects.STOP, 0):
        telling = {tuple(len(set(able.predictions(first.shown, yours, its))) for yours in range(3)) for its in range(3)}
        assert len(telling) > 1


def test_the_suspects_hold_up_their_answers_only_after_the_accusation(monkeypatch):
    held, lit, image = [], [], QImage(670, 280, QImage.Format.Format_RGB32)
    monkeypatch.setattr(line_up, "_draw_robot", lambda painter, place, answer, caught: held.append(answer))
    monkeypatch.setattr(line_up, "_draw_rule", lambda painter, rule, row: lit.append(row >= 0))
    notes = Notes(0, {}).part(0)
    for _ in range(3):
        slide = two_suspects.question_them(notes)
        with QPainter(image) as painter:
            slide.picture.draw(painter, 1)
        if not slide.done:
            next(each for each in slide.choices if each.key == able.two_suspects(seen_on(slide))).action()
    assert list(map(bool, held)) == lit == [False] * 4 + [True] * 2
    assert [word[0].upper() for word in re.findall(r"holds up (\w+)", slide.picture.description)] == held[-2:]
