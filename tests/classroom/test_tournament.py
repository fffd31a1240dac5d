"""Penney's tournament: its figures, recounted."""

import re
from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import comb

import pytest
from PySide6.QtGui import QColor

from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.spec import STAGE
from coin_games_gui.classroom.lessons.tournament import challenge, steps
from coin_games_gui.classroom.lessons.tournament.lesson import LESSON
from coin_games_gui.classroom.lessons.tournament.pictures import ShareChart
from coin_games_gui.classroom.printing.export import export_rows
from coin_games_gui.classroom.printing.handout import handout_pdf
from coin_games_gui.ui.theme import colors
from tests.classroom.teaching import choose, numbers, painted, take
from tests.pictures import words_painted

PATTERNS = ["".join(each) for each in product("HT", repeat=3)]


@pytest.fixture
def run(open_class):
    return LessonRun(LESSON.key, open_class)


def followed(pattern, rival, start=""):
    """The pattern's chance and the mean length of a game, by following every way that the tosses can go."""
    going, won, tosses = {start: 1.0}, 0, 0
    for _ in range(150):
        tosses, onward = tosses + sum(going.values()), Counter()
        for (last, chance), side in product(going.items(), "HT"):
            onward[last[-2:] + side] += chance / 2
        won += onward.pop(pattern, 0)
        onward.pop(rival, 0)
        going = onward
    return Fraction(won).limit_denominator(100), tosses


def best_against(pattern):
    return max((followed(each, pattern)[0], each) for each in PATTERNS if each != pattern)


def test_the_example_games_end_at_their_first_pattern(run):
    games = re.findall(r"([HT]+): ([HT]+) wins", steps.play(run).picture.description)
    assert [re.search("THH|HHH", tosses).span() for tosses, _ in games] == [(len(t) - 3, len(t)) for t, _ in games]
    assert [winner for _, winner in games] == [tosses[-3:] for tosses, _ in games] == ["THH", "HHH"]


def test_the_pooled_share_is_drawn_and_its_percentage_waits_for_the_pupils(run):
    take(run, [("", {"wins": each}) for each in (10, 0, 8, 9)] + [("Ana", {"guess": 5})])
    (image, words), chart = painted(steps.check(run)), ShareChart(STAGE, [5])
    for games, wins in ((10, 10), (20, 10), (30, 18), (40, 27)):
        assert image.pixelColor(chart.place(games, wins / games).toPoint()) == QColor(colors().you)
    assert numbers(steps.add_up(run).says) == [27, 40] and not any("7/8" in each for each in words)
    assert numbers(choose(steps.add_up, run, "Enter").says) == [27, 40, 67.5]
    assert [row[:4] for row in export_rows(LESSON, run)][-2:] == [("", "", 9, 10), ("Ana", 5, "", "")]


@pytest.mark.parametrize("wins", [0, 5, 10])
def test_a_pairs_share_lies_level_with_its_label(run, wins):
    chart = ShareChart(STAGE, [wins])
    take(run, [("", {"wins": wins})])
    image, words = painted(steps.check(run))
    assert image.pixelColor(chart.place(10, wins / 10).toPoint()) == QColor(colors().you)
    assert f"{wins * 10}%" in words and {"0%", "100%", "Games played"} <= set(words)


def test_the_computers_games_join_the_pairs_and_settle_at_the_exact_chance(run):
    take(run, [("", {"wins": 2})])
    assert "Where will" in steps.check(run).says and not any("7/8" in w for w in painted(steps.check(run))[1])
    while steps.check(run).choices:
        steps.check(run).choices[-1].action()
    wins, games, share = numbers(steps.check(run).says)
    assert games == 5010 and share == round(100 * wins / games, 1) and abs(share - 87.5) < 3
    assert f"{followed('THH', 'HHH')[0]} =\n87.5%" in painted(steps.check(run))[1]


def test_the_tree_leaves_each_product_to_the_pupils(run):
    start, one, two = (followed("HHH", "THH", "H" * heads)[0] for heads in range(3))
    assert all(followed("HHH", "THH", each)[0] == 0 for each in ("T", "HT", "HHT"))
    assert "Can HHH still win" in steps.explain(run).says and not steps.explain(run).picture.description
    assert not any("THH" in each for each in painted(steps.explain(run))[1])
    assert any("THH always gets there first" in each for each in painted(choose(steps.explain, run, "Enter"))[1])
    assert not numbers(steps.explain(run).says) and str(start) not in painted(steps.explain(run))[1]
    slide = choose(steps.explain, run, "Enter")
    assert f"= {start}, which leaves {1 - start} for THH" in slide.says and str(one) not in painted(slide)[1]
    slide = choose(steps.explain, run, "Enter")
    assert slide.picture.description.endswith(f"{start} {one} {two}") and str(one) in painted(slide)[1]
    assert two == 2 * one == 4 * start


def test_a_race_counts_its_games_and_then_gives_the_exact_odds(run):
    bests = {pattern: best_against(pattern) for pattern in PATTERNS}
    for teacher, reply in permutations(("HHT", "HTH", "THH"), 2):
        for key in (PATTERNS.index(teacher) + 1, PATTERNS.index(reply) + 1, 2):
            slide = choose(challenge.challenge, run, str(key))
        (ours, theirs), chance = numbers(slide.picture.description), followed(reply, teacher)[0]
        assert ours + theirs == 100 and abs(ours - 100 * chance) < 30
        slide, (most, best) = choose(challenge.challenge, run, "Enter"), bests[teacher]
        assert re.findall(r"\d+/\d+", slide.picture.description) == [str(chance), str(1 - chance)]
        assert ("Well picked" if reply == best else f"is {best}, with a chance of {most}") in slide.says
        choose(challenge.challenge, run, "0")


def test_the_class_cannot_take_the_teachers_pattern(run):
    first = challenge.challenge(run).says
    assert "beat HTH" in choose(challenge.challenge, run, "3").says
    assert choose(challenge.challenge, run, "3").says == first


def test_the_rule_gives_every_best_reply(run):
    assert challenge.find_the_rule(run).picture.description.count("beats") == 4
    slide = choose(challenge.find_the_rule, run, "Enter")
    for pattern in PATTERNS:
        chance, best = best_against(pattern)
        assert best == "HT".replace(pattern[1], "") + pattern[:2] and chance > 0.5
        assert f"{best} beats {pattern}: {chance}." in slide.picture.description


def test_the_worksheet_has_two_names_a_row_for_each_game_and_an_empty_tree(qapp):
    with words_painted() as words:
        list(handout_pdf(LESSON.worksheet(), "A4"))
    assert words.count("Name") == 2 and [each for each in words if each.isdigit()] == list(map(str, range(1, 11)))
    assert words.count("H  1/2") == words.count("T  1/2") == 3 and not any("/8" in each for each in words)


def test_the_figures_of_the_plan_and_the_manual(qapp):
    with words_painted() as words:
        list(handout_pdf(LESSON.plan(), "A4"))
    text, (chance, tosses) = " ".join(words), followed("THH", "HHH")

    assert f"Both patterns have a chance of 1/{len(PATTERNS)}" in text

    def share(games, wins):
        return sum(comb(games, each) * chance**each * (1 - chance) ** (games - each) for each in wins)

    assert f"take {round(10 * tosses)} tosses" in text and f"wins {float(100 * chance)}% of games" in text
    assert (
        "{} at the start, {} after one head, and {} after two".format(
            *(followed("HHH", "THH", "H" * heads)[0] for heads in range(3))
        )
        in text
    )
    assert f"{round(100 * share(10, range(7, 11)))}% of pairs get 7" in text
    assert share(150, [wins for wins in range(151) if abs(wins / 150 - chance) <= 0.05]) > 0.9
