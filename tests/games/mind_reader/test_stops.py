"""What the stops of Mind Reader say, recounted from what they show."""

import re
from random import Random

import pytest
from PySide6.QtGui import QImage, QPainter

from coin_games_gui.games.mind_reader.stops import STOPS, pictures, repair
from coin_games_gui.opponents.classic import Classic
from coin_games_gui.opponents.habitual import made_up_tosses
from coin_games_gui.rules.duel import MIND_READER
from coin_games_gui.rules.runs import fair_tosses
from tests.path.able.mind_reader import ABLE, after, row_in, runs_after_flipping
from tests.path.stop_players import constant, play_stop

pytestmark = pytest.mark.usefixtures("qapp")


def problems(key, seeds=6):
    """The slides of each problem, with the keys pressed, as a player who sometimes slips meets them."""
    for seed in range(seeds):
        rng, slides, keys = Random(seed), [], []

        def player(seen, rng=rng, keys=keys):
            try:
                best = ABLE[key](seen)
            except AssertionError:
                best = None
            keys.append(best if best in seen.choices and rng.random() < 0.8 else rng.choice(list(seen.choices)))
            return keys[-1]

        play_stop(key, player, seed, lambda model, slides=slides: slides.append(model.slide))
        pressed, problem = iter(keys), []
        for slide in slides[1:]:
            if slide.done:
                yield problem, slide
                problem = []
            else:
                problem.append((slide, next(pressed)))


@pytest.mark.parametrize("key", [stop.key for stop in STOPS])
def test_skill_wins_three_stars_and_one_key_wins_none(key):
    assert play_stop(key, ABLE[key], 0).stars == 3
    assert [play_stop(key, constant(place), 0).stars for place in (0, 1, -1)] == [0, 0, 0]


def test_a_row_passes_by_the_stated_rule_and_the_repair_shown_works():
    verdicts = set()
    for played, end in problems("repair-a-fake"):
        rows = list(map(row_in, end.picture.description.split("; ")))
        start, runs = row_in(played[0][0].picture.description), runs_after_flipping(rows[0])
        verdicts.add(verdict := "Still" if len(runs) > 10 else "Few" if max(runs) < 5 else "Passed")
        assert end.says.startswith(verdict) and end.points == (verdict == "Passed")
        assert f"{len(runs)} runs, longest {max(runs)}" in end.picture.description
        assert len(best := runs_after_flipping(rows[-1])) <= 10 and max(best) >= 5
        assert sum(map(str.__ne__, start, rows[-1])) == len(played)
    assert verdicts >= {"Still", "Passed"}


def test_a_coin_makes_fewer_and_longer_runs_than_pip():
    coin, pip = (runs_after_flipping(tosses(Random(0), 2000)) for tosses in (fair_tosses, made_up_tosses))
    assert len(coin) < len(pip) and max(coin) > max(pip)


def test_pip_gives_a_point_only_for_his_habit():
    openings = set()
    for played, end in problems("read-pip", 12):
        row, guess = row_in(end.picture.description), played[-1][1]
        cue, listed = re.search(r"After (\w+) came: (.*)", end.picture.description).groups()
        assert row[:-1].endswith(cue) and listed.split() == after(cue, row[:-1])
        sure = len(set(listed.split())) == 1
        assert end.points == (sure and guess == row[-1])
        assert ("both ways" in end.says) != sure
        assert ("lucky" in end.says) == (not sure and guess == row[-1])
        if named := re.search(r"fter ([HT]+)\b", end.says):
            assert len(set(after(named[1], row))) == 1
        openings.add(end.says[:6])
    assert len(openings) >= 4


def test_the_open_book_is_never_level_and_the_smaller_number_escapes():
    for played, end in problems("open-book"):
        for place, (slide, key) in enumerate(played, 1):
            shown = slide.picture.description
            box = row_in(shown) if shown.startswith("Choices") else "[HT]+"
            heads, tails = map(int, re.search(rf"After {box}: heads (\d+), tails (\d+)", shown).groups())
            assert heads != tails
            assert ((key == "H") == (heads > tails)) == (place == len(played) and not end.points)
        assert end.says.startswith(f"{len(played)} escapes" if end.points else "Caught")


def test_shannon_counts_only_rounds_with_a_lit_lamp():
    for played, end in problems("teach-and-betray"):
        lit = [(slide.picture.description, key) for slide, key in played if "lamp is lit" in slide.picture.description]
        for place, (shown, key) in enumerate(lit, 1):
            stayed, caught = key == row_in(shown)[-1], place == len(lit) and end.says.startswith("Click")
            if "You s" in shown:
                assert (("You stay" in shown) == stayed) == caught
            if caught:
                assert ("would stay" in end.says) == stayed
        assert end.says.startswith(f"Betrayed {len(lit)} times") == bool(end.points)


def test_the_real_classic_never_guesses_in_a_graded_round_of_the_boss():
    def player(seen):
        classic = Classic(MIND_READER, Random(0), None)
        for played in seen.position.rounds:
            classic.observe(played.move, played.reply)
        heads, tails = classic.table[classic.pattern]
        assert heads != tails and classic.pattern in seen.says
        assert all(played.move != played.reply for played in seen.position.rounds[14:])
        return "H" if heads < tails else "T"

    assert [play_stop("closed-book", player, seed).stars for seed in range(3)] == [3] * 3


@pytest.mark.parametrize(("key", "painted_by"), [("repair-a-fake", repair), ("read-pip", pictures)])
def test_the_coins_drawn_are_those_described(key, painted_by, monkeypatch):
    drawn, image = [], QImage(670, 280, QImage.Format.Format_RGB32)
    monkeypatch.setattr(painted_by, "draw_chip", lambda painter, box, side: drawn.append(side))
    for played, end in problems(key, 1):
        for picture in (played[0][0].picture, end.picture):
            drawn.clear()
            with QPainter(image) as painter:
                picture.draw(painter, 1)
            assert drawn == " ".join(re.findall(r"Choices: ([HT ]*)", picture.description)).split()
