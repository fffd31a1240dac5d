"""What the stops of Mind Reader say and draw, recounted."""

import re
from collections import Counter
from itertools import product
from random import Random

import pytest

from coin_games_gui.games.mind_reader.stops import pips_habits, reader
from coin_games_gui.games.mind_reader.stops.lamps import deal_bench
from coin_games_gui.games.mind_reader.stops.own_reading import own_reading
from coin_games_gui.games.mind_reader.stops.reader import Choosing, Clue
from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.rules.runs import fair_tosses
from coin_games_gui.saving.path_records import LessonProgress
from coin_games_gui.saving.store import Store
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Retry
from coin_games_gui.slides.stops import stop_model
from coin_games_gui.ui.theme import colors
from tests.path.able import mind_reader as able
from tests.path.recounting import saying, screens_of
from tests.path.stop_players import ABLE, STOPS, play
from tests.saving.records import save_progress

pytestmark = pytest.mark.usefixtures("qapp")


def test_the_maze_bars_the_bigger_number_and_shows_its_route_after_a_failure():
    screens = screens_of("open-book", seeds=6, blind_moves=150)
    for each in saying(screens, "Caught!"):
        room, _, counts = able.maze_in(each.shown)
        heads, tails = counts[room]
        assert f"After {room}, {'H' if heads > tails else 'T'} has the bigger" in each.says and heads != tails
    for each in saying(screens, "Here is the route"):
        route = able.route_through(*able.maze_in(each.first.picture.description))
        assert each.shown.startswith(f"The route {' '.join(route)};") and each.slide.retry is Retry.AFRESH
    for each in saying(screens, "You left the shortest route"):
        route, left = able.route_through(*able.maze_in(each.first.picture.description)), each.numbers[0] - 1
        assert each.moves[:left] == route[:left] and each.moves[left] != route[left] and each.slide.retry is Retry.SAME
    assert all(abs(heads - tails) <= 1 for each in screens for heads, tails in able.counts_in(each.shown).values())
    for each in saying(screens, "Through"):
        (room, _, before), after = able.maze_in(each.first.picture.description), able.counts_in(each.shown)
        assert each.moves == able.route_through(*able.maze_in(each.first.picture.description))
        for name, counts in after.items():
            used = [len(re.findall(f"(?={name}{side})", room + each.moves)) for side in "HT"]
            assert list(counts) == [old + new for old, new in zip(before[name], used, strict=True)]


def test_the_maze_draws_a_bar_for_each_uneven_room_and_each_gem():
    for each in (each for each in screens_of("open-book", 1, 0) if not each.moves):
        sight, (room, gems, counts) = each.sight(), able.maze_in(each.shown)
        barred = [pair for pair in counts.values() if pair[0] != pair[1]]
        assert sorted(mark.name for mark in sight.all("text", ink=colors().on_seat)) == sorted(map(str, counts[room]))
        assert (len(sight.all("line", ink=colors().opponent)), len(sight.all(name="gem"))) == (len(barred), len(gems))


def test_the_fuses_take_exactly_the_moves_given_and_shannon_says_what_its_lamps_show():
    screens = screens_of("teach-and-betray")
    for each in (each for each in screens if not each.moves):
        assert f"Moves left: {len(able.way_to_blow(*able.bench_in(each.shown)))};" in each.shown
    for each in saying(screens, "Fuses to go") + saying(screens, "Out of moves"):
        assert each.numbers == [len(able.bench_in(each.shown)[1])]
    for each in saying(screens, "Lamp lit"):
        (row, lamps), side = able.bench_in(each.shown), re.search("expect (.)", each.says)[1]
        assert any(row.endswith(cue) and taught == side * 2 for cue, taught in lamps)
    for each in saying(screens, "No lamp is watching"):
        row, lamps = able.bench_in(each.shown)
        assert not any(row.endswith(cue) for cue, _ in lamps)


def test_no_lamp_starts_with_a_memory_that_the_row_on_show_denies():
    for seed in range(40):
        bench, _ = deal_bench(str(seed), (1, 2, 3), range(9, 14))
        assert all("".join(re.findall(f"(?<={cue}).", bench.latest)) in ("", taught) for cue, taught in bench.lamps)


def test_each_clue_reads_what_its_name_says():
    played = Choosing("THHTTH", "HHHHTH")
    assert list(reader.filed(list(Clue), played)) == [
        (("T", "H", "H", "THHT", "T", "won", "odd"), "T"),
        (("T", "T", "H", "HHTT", "TT", "lost", "even"), "H"),
    ]


def test_the_fit_is_that_of_the_boxes_shown_and_only_fresh_rounds_clear_a_level():
    screens, failed = screens_of("build-a-reader", 5, 150), set()
    for each in screens:
        failed = failed if each.moves else set()
        if not each.moves.endswith("!"):
            assert f"Tries left: {3 - len(failed)}" in each.shown
            continue
        clues, fresh = re.match(r"Clues: ([^;]*);.*fresh ones: (\d+)", each.shown).groups()
        failed |= {clues} if clues and int(fresh) < 80 else set()
        assert bool(each.slide.retry) == (len(failed) == 3)
        boxes = able.counts_in(each.shown).values()
        assert f"Fits these rounds: {round(100 * sum(map(max, boxes)) / sum(map(sum, boxes)))}%" in each.shown
    assert all(each.numbers[0] >= 80 and each.slide.done for each in saying(screens, "My habit, nine"))
    assert all(each.numbers[1] < min(80, each.numbers[0]) and not each.slide.done for each in saying(screens, "flukes"))
    assert all(each.numbers[0] >= 80 and not each.slide.done for each in saying(screens, "no help"))


def test_a_reader_with_every_clue_fits_the_rounds_seen_and_fails_on_fresh_ones():
    for each in (each for each in screens_of("build-a-reader", 4, 0) if each.number == 1 and not each.moves):
        boxes = able.counts_in(each.shown).values()
        assert len(each.shown.split(";")[0].split(",")) == len(Clue) and sum(map(max, boxes)) >= 0.8 * 24
    for puzzle, seed in product(range(4), "abc"):
        habit, seen, fresh = pips_habits.deal_pip(seed, puzzle, 32)
        assert (
            reader.right_in_100(list(Clue), seen, fresh)
            < 80
            <= reader.right_in_100(reader.clues_after(habit.keys), seen, fresh)
        )


# Each gives his usual choice from his earlier ones, and whether he has just won.
CONFESSIONS = {
    "I flip my choice of two rounds back.": lambda row, won: flip(row[-2]),
    "I flip my choice of three rounds back.": lambda row, won: flip(row[-3]),
    "I choose heads after a win, and tails after a loss.": lambda row, won: "TH"[won],
    "I switch when a run reaches three.": lambda row, won: flip(row[-1], row.endswith(("HHH", "TTT"))),
    "I stay after a win, and switch after a loss.": lambda row, won: flip(row[-1], not won),
    "I switch after a win, and stay after a loss.": lambda row, won: flip(row[-1], won),
    "I stay only after a win, and never past two in a row.": lambda row, won: flip(
        row[-1], not won or row[-1] == row[-2]
    ),
    "I stay only after a loss, and never past two in a row.": lambda row, won: flip(row[-1], won or row[-1] == row[-2]),
    "After a win I copy my choice of two rounds back, and after a loss I flip it.": lambda row, won: flip(
        row[-2], not won
    ),
}


def flip(side, flips=True):
    return "HT".replace(side, "") if flips else side


def test_pip_keeps_to_the_habit_that_he_owns_up_to():
    owned = set()
    for puzzle, seed in product(range(4), range(12)):
        habit, _, (row, guesses) = pips_habits.deal_pip(str(seed), puzzle, 32)
        usual = CONFESSIONS[habit.words()]
        kept = [row[at] == usual(row[:at], row[at - 1] != guesses[at - 1]) for at in range(4, len(row))]
        assert 0.83 <= sum(kept) / len(kept) < 0.97
        owned.add(habit.words())
    assert owned == set(CONFESSIONS)


def test_classic_guesses_by_the_rule_that_he_states_and_says_why_he_caught_you():
    screens = screens_of("closed-book", 2)
    for each in (each for each in screens if each.moves):
        assert each.position.rounds[-1].reply == able.classics_guess(each.moves[:-1], each.first.says)
        assert (each.slide.done, bool(each.slide.retry)) == (
            each.position.match.points.wins == int(re.search(r"Score (\d+)", each.first.says)[1]),
            each.position.match.points.losses == 3,
        )
    for each in saying(screens, "was leading"):
        pattern, side = re.search(r"after (\w+), (\w)", each.says).groups()
        counts = [
            len(re.findall(f"(?={pattern}{next_side})", each.moves[:-1]))
            for next_side in (side, "HT".replace(side, ""))
        ]
        assert each.numbers[:2] == counts and each.moves.endswith(pattern + side)


def ending_after(made_up, moves, context=None, **more_notes):
    """The duel's slides, the notes that it leaves, and the look inside the reader."""
    context, notes = context or PlayContext(Randomness(0), Store(None)), Notes(made_up.count("H"), more_notes)
    save_progress(context, "mind-reader", LessonProgress(notes={"mine": made_up}))
    duel, look_inside = own_reading(context)
    slides = [duel(notes)]
    for move in moves:
        slides[0].choices["HT".index(move)].action()
        slides.append(duel(notes))
    notes.close_table()
    return slides, notes, look_inside(notes)


def run_before(row, at):
    return re.search(r"(H{1,3}|T{1,3}|^)$", row[:at])[1]


def after_runs(*rows):
    return [(run_before(row, at), row[at]) for row in rows for at in range(4, len(row))]


def test_the_ending_uses_the_reader_that_was_built_last():
    context, built = PlayContext(Randomness(0), Store(None)), []
    model = stop_model(*STOPS["build-a-reader"], context)
    play(model, ABLE["build-a-reader"], watch=lambda model: built.append(model.slide.picture.description.split(";")[0]))
    model.start_again()
    play(model, lambda seen: "Enter", 1)
    slides, _, inside = ending_after("", fair_tosses(Random(0), 49), context)
    assert inside.picture.description.startswith(f"{built[-1].replace(', Just won or lost', '')};")
    assert "that you built" in slides[0].says
    assert any(all(clue in each.says for clue in built[-1].removeprefix("Clues: ").split(", ")) for each in slides)


def test_the_reader_guesses_from_what_it_studied_and_can_be_escaped():
    (first, *_, last), notes, _ = ending_after("HHT" * 17, "HHT" * 7)
    assert f"studied {3 * 17 - 4} of your old choices" in first.says and "first to 10" in first.says
    assert notes["guesses"][1:] == notes["moves"][1:] and last.done and re.match("10 to [01]: I got you", last.says)
    (*_, last), notes, _ = ending_after("HHT" * 17, "HTT" * 7)
    caught = sum(map(str.__eq__, notes["moves"], notes["guesses"]))
    assert last.says.startswith(f"10 to {caught}: you got away") and len(notes["moves"]) == 10 + caught
    assert re.search("I learn as we play.*first to 25", ending_after("", "HT" * 25)[0][0].says)


def test_the_reader_gives_the_counts_that_it_guessed_by():
    old = fair_tosses(Random(1), 50)
    slides, notes, _ = ending_after(old, fair_tosses(Random(2), 19))
    moves, guesses = notes["moves"], notes["guesses"]
    for at, slide in enumerate(slides[1 : len(moves)]):
        box = [side for run, side in after_runs(old, moves[:at]) if run == run_before(moves, at)]
        if 2 * box.count("H") == len(box):
            assert "tossed a coin" in slide.says
        else:
            assert (
                f"{guesses[at]} was leading by {box.count(guesses[at])} to {box.count(flip(guesses[at]))}" in slide.says
            )
            assert f"The run so far: {run_before(moves, at)}”" in slide.says
            assert slide.says.startswith("Caught") == (moves[at] == guesses[at])
            assert 2 * box.count(guesses[at]) > len(box)


def test_the_ending_calls_it_a_habit_only_beyond_luck():
    def verdict(old, moves):
        _, notes, slide = ending_after(old, moves)
        runs = after_runs(old if "Your old choices" in slide.picture.description else "", notes["moves"])
        if lean := re.search(r"choose (\w) (\d+) times out of (\d+)", slide.says):
            counts = [(runs.count((box, lean[1])), sum(run == box for run, _ in runs)) for box, _ in runs]
            assert (int(lean[2]), int(lean[3])) in counts
        return re.search("you have a habit|may well be|proves nothing", slide.says)[0]

    switcher = "HTHTTHTHHTHTHTTHTHTHHTHTTHTHTHHTHTHTTHTHHTHTHTTHTH"
    # The last one's old runs of three all ended, which hides the new habit from a table of both.
    for old, moves in (("HHT" * 17, "HHT" * 7), (switcher, switcher[5:]), ("HHHTHHTTTHTT" * 4, "H" * 19)):
        assert verdict(old, moves) == "you have a habit"
    coins = Counter(verdict(row[:50], row[50:]) for row in (fair_tosses(Random(seed), 69) for seed in range(200)))
    assert coins["you have a habit"] <= 3 and 0 < coins["may well be"] <= 15


def test_another_clue_can_find_a_habit_that_the_built_reader_misses():
    def says(clue):
        return ending_after("HHTT" * 12, "HHTT" * 5, clue=clue)[2].says

    assert "proves nothing" in says(Clue.LAST) and "you have a habit" in says(Clue.TWO_BACK)
