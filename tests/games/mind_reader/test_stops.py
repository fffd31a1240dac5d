"""What the stops of Mind Reader say, recounted from what they show."""

import re
from itertools import combinations
from random import Random

import pytest
from PySide6.QtGui import QImage, QPainter

from coin_games_gui.games.mind_reader.stops import STOPS, pictures, repair
from coin_games_gui.opponents.classic import Classic
from coin_games_gui.opponents.habitual import made_up_tosses
from coin_games_gui.rules.duel import MIND_READER
from coin_games_gui.rules.runs import fair_tosses
from tests.path.able.mind_reader import (
    ABLE,
    OTHER,
    after,
    figure,
    lamps_in,
    passes,
    row_in,
    runs_after_flipping,
    table_in,
    ways_to_blow,
)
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


def test_a_row_passes_by_the_stated_checks_and_the_repair_shown_works():
    verdicts = set()
    for played, end in problems("repair-a-fake"):
        first = played[0][0].picture.description
        rows = [row_in(part) for part in end.picture.description.split("; ") if "Choices" in part]
        assert played[-1][1] == "Enter" and not passes(row_in(first), first)
        assert end.points == passes(rows[0], first) == end.says.startswith("Passed")
        assert end.points or not passes(rows[0], end.says)
        assert passes(rows[-1], first) and sum(map(str.__ne__, row_in(first), rows[-1])) == int(first[0])
        if "lone coins" in played[0][0].says:
            lone = [found.start() for found in re.finditer("(?<!H)H(?!H)|(?<!T)T(?!T)", row_in(first))]
            assert all(max(runs_after_flipping(row_in(first), two)) < 7 for two in combinations(lone, 2))
        verdicts.add(end.points)
    assert verdicts == {0, 1}


def test_a_wrong_flip_can_be_undone():
    def player(seen):
        return ABLE["repair-a-fake"](seen) if len(seen.earlier) > 1 else "Backspace" if seen.earlier else "A"

    assert play_stop("repair-a-fake", player, 0).stars == 3


def test_a_coin_makes_fewer_and_longer_runs_than_pip():
    coin, pip = (runs_after_flipping(tosses(Random(0), 2000)) for tosses in (fair_tosses, made_up_tosses))
    assert len(coin) < len(pip) and max(coin) > max(pip)


def test_pip_gives_a_point_only_for_his_habit_and_always_shows_it():
    openings = set()
    for played, end in problems("read-pip", 12):
        row, guess = row_in(played[-1][0].picture.description), played[-1][1]
        side, cue, listed = re.search(r"habit: (.) after (\w+); .* came: (.*)", end.picture.description).groups()
        assert set(listed.split()) == set(after(cue, row)) == {side}
        assert end.points == (row.endswith(cue) and guess == side)
        assert ("both ways" in end.says) == (guess != "1" and len(set(after(row[-len(cue) :], row))) == 2)
        assert figure("Chances left", played[-1][0].picture.description) == 8 - len(played)
        openings.add(end.says[:5])
    assert len(openings) >= 3


def test_the_open_book_catches_the_bigger_number_and_traps_in_a_level_box():
    for played, end in problems("open-book", 12):
        shields = figure("Shields", played[0][0].picture.description)
        for slide, key in played:
            counts = table_in(slide.picture.description)[row_in(slide.picture.description)]
            assert counts["H"] != counts["T"]
            shields -= counts[key] == max(counts.values())
        last = table_in(end.picture.description)[row_in(end.picture.description)]
        assert end.says.startswith("Caught" if shields < 0 else "Trapped" if last["H"] == last["T"] else "You got")
        assert end.points == end.says.startswith("You got") and not (end.points and shields)


def test_dodging_at_the_last_moment_fails_only_in_the_last_table():
    def player(seen):
        table, box = table_in(seen.shown), row_in(seen.shown)
        side = min("HT", key=table[box].get)
        table[box][side] += 1
        return OTHER[side] if len(set(table[box[1:] + side].values())) == 1 else side

    for seed in range(4):
        slides = []
        play_stop("open-book", player, seed, lambda model, slides=slides: slides.append(model.slide))
        assert [slide.points for slide in slides[1:] if slide.done] == [1, 1, 1, 0]


def test_a_fuse_blows_when_its_lit_lamp_is_betrayed_and_one_move_is_spare():
    for played, end in problems("teach-and-betray"):
        shown = [slide.picture.description for slide, _ in played] + [end.picture.description]
        for (slide, key), before, later in zip(played, shown, shown[1:], strict=False):
            taught = next((each for cue, each in lamps_in(before).items() if row_in(before).endswith(cue)), "")
            assert slide.says.startswith("Lamp lit") == (taught in ("HH", "TT")) == bool(slide.suspense_ms)
            assert len(lamps_in(before)) - len(lamps_in(later)) == (taught == OTHER[key] * 2)
        assert end.points == (not lamps_in(shown[-1]))
        ways = list(ways_to_blow(lamps_in(shown[0]), row_in(shown[0]), moves := figure("Moves left", shown[0])))
        assert min(map(len, ways)) == moves - 1
        assert end.points or re.search(r"start, ([HT ]+) would", end.says)[1].replace(" ", "") in ways
        if "after a switch" in played[0][0].says:
            assert all(re.search("HTH|THT", row_in(shown[0]) + way) for way in ways)


def test_the_boss_catches_what_the_real_classic_would():
    for played, end in problems("closed-book"):
        for place, (slide, key) in enumerate(played, 1):
            classic = Classic(MIND_READER, Random(0), None)
            for move in row_in(slide.picture.description):
                classic.observe(move, classic.move())
            heads, tails = classic.table[classic.pattern]
            assert heads != tails and classic.pattern in slide.says
            assert (classic.move() == key) == (place == len(played) and not end.points)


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


def test_each_lamp_puzzle_has_a_closing_line_of_its_own():
    slides = []
    play_stop("teach-and-betray", ABLE["teach-and-betray"], 0, lambda model: slides.append(model.slide))
    assert len({slide.says for slide in slides if slide.points}) == 4
