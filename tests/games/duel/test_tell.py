"""A tell in the app: kept from match to match, announced, drilled and retired."""

import json
import re
import sqlite3
from itertools import pairwise
from random import Random

import pytest

from coin_games_gui import create_opponent, find_tell
from coin_games_gui.games.duel.tell import upkeep
from coin_games_gui.games.duel.tell.drill import DRILL_ROUNDS, drill_after, usual_times
from coin_games_gui.games.duel.tell.record import TellRecord, mark_told
from coin_games_gui.games.duel.tell.upkeep import kept_watch
from coin_games_gui.games.duel.tell.watcher import tell_news
from coin_games_gui.games.duel.tell.wording import habit_words
from coin_games_gui.match.places import Place
from coin_games_gui.match.stage import TellNews
from coin_games_gui.play.job import Job
from coin_games_gui.rules.duel import MIND_READER, RPS
from coin_games_gui.rules.lasting_tell import rounds_of, tallies_of
from coin_games_gui.rules.score import Outcome
from coin_games_gui.rules.tells import count, habits_of
from coin_games_gui.storage.history import History
from coin_games_gui.ui.pages import Destination
from tests.helpers import RecordedRandomness
from tests.models import SPECS, new_model
from tests.pictures import words_in
from tests.rules.reacting import typed_blind
from tests.saving.records import store_text, stored_text, texts_under

NAMES = {"H": "Heads", "T": "Tails", "R": "Rock", "P": "Paper", "S": "Scissors"}
BEATS = {"R": "P", "P": "S", "S": "R"}
each_habit = pytest.mark.parametrize(
    ("duel", "habit"), [(duel, each) for duel in (MIND_READER, RPS) for each in habits_of(duel)]
)


def keeps_to(words, rounds, place):
    """The habit's sentence, read as a player would: None where it says nothing of this round."""
    moves = [each.move for each in rounds[: place + 1]]
    if favourite := re.fullmatch(r"You favour (\w+)", words):
        return NAMES[moves[-1]] == favourite[1]
    back = int(cycle[1]) if (cycle := re.search(r"from (\d) rounds before", words)) else 1
    if place < back:
        return None
    occasion = {
        "After a win": rounds[place - 1].outcome is Outcome.WIN,
        "After a loss": rounds[place - 1].outcome is Outcome.LOSS,
        "After a tie": rounds[place - 1].outcome is Outcome.TIE,
        "After a switch": place >= 2 and moves[-3] != moves[-2],
        "After two the same": place >= 2 and len(set(moves[-3:-1])) == 1,
        "After three the same": place >= 3 and len(set(moves[-4:-1])) == 1,
    }.get(words.split(",")[0], True)
    last, now, response = moves[-1 - back], moves[-1], words.split(",")[-1]
    if "beats" in response or "loses to" in response:
        return (BEATS[last] == now if "beats" in response else BEATS[now] == last) if occasion else None
    return (last != now) == ("switch" in response) if occasion else None


@each_habit
def test_each_sentence_says_what_is_counted(qapp, duel, habit):
    rng, words = Random(0), habit_words(habit, NAMES)
    rounds = [duel.judge(*rng.choices(duel.moves, k=2)) for _ in range(120)]
    read, found = [keeps_to(words, rounds, place) for place in range(120)], count(duel, habit, rounds)
    assert (list(found.places), found.cases) == ([at for at, kept in enumerate(read) if kept], 120 - read.count(None))


@each_habit
def test_the_drill_keeps_putting_you_in_the_situation(qapp, duel, habit):
    picks, words = "".join(Random(1).choices(duel.moves, k=12)), habit_words(habit, NAMES)
    states = [drill_after(duel, habit, picks[:made], Random(0)) for made in range(13)]
    for (before, after), pick in zip(pairwise(states), picks, strict=True):
        assert after.kept[-1] is keeps_to(words, [*before.situation, duel.judge(pick, pick)], len(before.situation))
        assert after.situation[-1].move == pick


@pytest.mark.parametrize("chance", [1 / 3, 1 / 2, 2 / 3])
def test_chance_mostly_ends_in_the_blue(chance):
    rng, usual = Random(0), usual_times(chance)
    assert (
        0.86 < sum(sum(rng.random() < chance for _ in range(DRILL_ROUNDS)) in usual for _ in range(2000)) / 2000 < 0.96
    )


def play_match(model, choose):
    """Returns the news, and the match as `find_tell` takes it."""
    model.play_again()
    while model.match.result is None:
        model.choose(choose(len(model.rounds)))
    played = tuple("".join(each[seat] for each in model.rounds) for seat in (0, 1))
    return tell_news(model.duel, model.context), played


def cycling(place):
    return "RRP"[place % 3]


def test_the_watch_follows_the_matches_across_restarts_as_find_tell_does(start):
    rng, matches, news = Random(0), [], []
    for number in range(9):
        model = new_model("rps", store := start(), RecordedRandomness(rng))
        model.set_goal(25)
        told, played = play_match(model, cycling if number in (1, 2) else lambda _: rng.choice("RPS"))
        matches.append(played)
        news.append(told)
        assert tell_news(RPS, model.context) is told
        assert kept_watch(RPS, model.context).watch.tell == find_tell("rps", matches)
        store.close()
    assert news[:2] == [TellNews.WATCHING, TellNews.FOUND] and news[-1] is TellNews.RETIRED


@pytest.mark.parametrize("remove", [lambda remover: remover.forget("you"), lambda remover: remover.delete(None, "you")])
def test_forgetting_and_deleting_take_the_tell_along(start, remove):
    model, watcher = new_model("rps", start()), SPECS["rps"].watcher
    model.set_goal(25)
    play_match(model, cycling)
    assert watcher.standing(model.context)
    remove(model.context.store.remover)
    assert watcher.standing(model.context) is None and tell_news(RPS, model.context) is TellNews.WATCHING


def with_a_tell(store):
    model = new_model("rps", store, RecordedRandomness(Random(0)))
    model.set_goal(25)
    assert play_match(model, cycling)[0] is TellNews.FOUND
    return model


def remaining_matches(store):
    def read(history):
        return [history.memories.latest_moves(each, 200) for each in history.memories.finished("you", "rps")]

    return [tuple(map("".join, zip(*each, strict=True))) for each in store.read(read)]


def finish_rebuilding(store):
    for job in store.findChildren(Job):
        job.finish()


def play_one_round(model):
    model.play_again()
    assert model.choose("R") and model.give_up()
    tell_news(RPS, model.context)


@pytest.mark.parametrize("short_matches", [10, 205])
@pytest.mark.parametrize("deleted", ["rps", "mind-reader"])
def test_deleting_a_match_that_proved_nothing_leaves_the_tell_and_those_broken(start, short_matches, deleted):
    model, watcher, rng = with_a_tell(store := start()), SPECS["rps"].watcher, Random(0)
    model.set_opponent("random")
    while not watcher.broken(model.context):
        play_match(model, lambda _: rng.choice("RPS"))
    while not watcher.standing(model.context):
        play_match(model, lambda _: "S")
    for _ in range(short_matches):
        play_one_round(model)
    mark_told(RPS, model.context, before := kept_watch(RPS, model.context))
    other = new_model("mind-reader", store)
    assert other.choose("H") and other.give_up()
    store.remover.delete((model if deleted == "rps" else other).match_id, "you")
    for _ in ("while it is rebuilt", "afterwards"):
        after = kept_watch(RPS, model.context)
        assert (after.watch.tell.habit, after.watch.broken) == (before.watch.tell.habit, 1)
        assert after.since == before.since and not after.has_news
        finish_rebuilding(store)
    assert after.edition != before.edition and after.watch.tell == find_tell("rps", remaining_matches(store))


def test_deleting_the_match_that_showed_the_tell_takes_it_away(start):
    model, watcher = with_a_tell(store := start()), SPECS["rps"].watcher
    telling = model.match_id
    play_one_round(model)
    store.remover.delete(telling, "you")
    assert watcher.standing(model.context) is None and telling not in stored_text(store, "tell/rps")


def test_a_rebuild_takes_in_what_is_played_and_deleted_meanwhile(start, monkeypatch):
    model, played = with_a_tell(store := start()), []
    monkeypatch.setattr(upkeep, "_MATCHES_AT_ONCE", 1)
    for _ in range(3):
        play_match(model, cycling)
        played.append(model.match_id)
    store.remover.delete(played[0], "you")
    kept_watch(RPS, model.context)
    store.remover.delete(played[1], "you")
    play_match(model, cycling)
    finish_rebuilding(store)
    kept = kept_watch(RPS, model.context)
    assert len(kept.seen) == 3 and kept.watch.tell == find_tell("rps", remaining_matches(store))


@pytest.mark.parametrize("remove", [lambda remover: remover.forget("you"), lambda remover: remover.delete(None, "you")])
def test_forgetting_and_deleting_leave_nothing_of_the_tell_on_disk(start, files, remove):
    with_a_tell(store := start())
    for key in ("damaged/tell/rps/1", "stars/rps/one-habit"):
        store_text(store, key, "3")
    store.file.settle()
    assert b"tell/rps" in files.history.read_bytes()
    remove(store.remover)
    assert texts_under(store, "") == {"stars/rps/one-habit": "3"}
    assert not any(b"tell/" in path.read_bytes() for path in files.history.parent.glob("history.sqlite3*"))


def test_a_tell_that_version_1_left_behind_goes_at_the_first_look(start):
    model = with_a_tell(store := start())
    left_behind = stored_text(store, "tell/rps")
    store.remover.forget("you")
    store_text(store, "tell/rps", left_behind)
    assert SPECS["rps"].watcher.standing(model.context) is None
    assert store.read(lambda history: history.players.progress("you")) == {}


def test_the_tell_stands_while_the_history_cannot_be_read(start, monkeypatch):
    def refuse(*_):
        raise sqlite3.OperationalError("database is locked")

    model = with_a_tell(start())
    monkeypatch.setattr("coin_games_gui.storage.memories.Memories.stored", refuse)
    assert SPECS["rps"].watcher.standing(model.context)


def test_the_rounds_lit_up_are_from_a_match_in_which_the_tell_showed(play):
    game = play("rps", RecordedRandomness(Random(0)))
    game.model.set_goal(25)
    play_match(game.model, cycling)
    game.model.play_again()
    assert game.model.choose("R") and game.model.give_up()
    game.window.go_to(Destination(Place.TELL, "rps"))
    assert re.search(r"(\d\d) times out of \1", game.page.slide.picture.description)


def test_forgetting_takes_the_tell_off_the_path_at_once(play):
    game = play("rps", RecordedRandomness(Random(0)))
    game.model.set_goal(25)
    play_match(game.model, cycling)
    game.window.open_tab("path")
    assert "Break it" in words_in(game.page.map)
    game.window.context.store.remover.forget("you")
    assert "Break it" not in words_in(game.page.map)


def test_deleting_the_only_match_on_your_page_leaves_no_tell_on_disk(play):
    game = play("rps", RecordedRandomness(Random(0)))
    game.model.set_goal(25)
    play_match(game.model, cycling)
    store = game.model.context.store
    game.window.show_your_page()
    game.page.loading.finish()
    assert stored_text(store, "tell/rps")
    store.remover.delete(game.model.match_id, "you")
    game.page.loading.finish()
    assert store.read(lambda history: history.players.progress("you")) == {}


def test_two_copies_count_each_match_once(start):
    first, second = with_a_tell(start()), new_model("rps", start())
    for model in (second, first, second):
        play_match(model, cycling)
    matches = remaining_matches(first.context.store)
    assert len(matches) == 4 and kept_watch(RPS, first.context).watch.tell == find_tell("rps", matches)


@pytest.mark.parametrize(
    ("place", "damage"),
    [
        (2, [["any", "cycle", "", 3], 0, 0, 0.3]),
        (3, [["tie", "pick", "X", 0], 1, 2, 0.3]),
        (4, "x"),
        (5, []),
        (7, None),
        (8, [[1, 2]]),
    ],
)
def test_a_damaged_watch_is_made_again_from_the_matches(start, place, damage):
    model, watcher = with_a_tell(store := start()), SPECS["rps"].watcher
    before, stored = kept_watch(RPS, model.context).watch, json.loads(stored_text(store, "tell/rps"))
    stored["watch"][place] = damage
    store_text(store, "tell/rps", json.dumps(stored))
    assert watcher.standing(model.context) is None and watcher.broken(model.context) == 0
    assert tell_news(RPS, model.context) is TellNews.FOUND and kept_watch(RPS, model.context).watch == before


@pytest.mark.parametrize(
    ("picks", "verdict"),
    [
        ("RRP" * 10, "You followed your habit too often"),
        ("RRRPPP" * 5, "You avoided your habit too often"),
        ("RRRRRRRRRRRRPPPSSSPPPSSSPPPSSS", "In the blue, but I can still read you. You"),
        ("RPSRRPSPSSPRPPRSRSPPSRRSPRRPSS", "Just like chance"),
    ],
)
def test_it_is_announced_once_stands_on_the_path_and_is_drilled_for_nothing(play, picks, verdict):
    game = play("rps", RecordedRandomness(Random(0)))
    game.window.context.settings.set_animations(False)
    game.model.set_goal(25)
    context, (_, (moves, _)) = game.model.context, play_match(game.model, cycling)
    count_said, stored = f"{len(moves) - 3} times out of {len(moves) - 3}", context.store.read(History.games)
    game.window.open_tab("path")
    assert {"You repeat your move from 3 rounds before", count_said} < set(words_in(game.page.map))
    game.click("Break it: You repeat your move from 3 rounds before")
    assert game.page.slide.says == f"I have found your tell. You repeat your move from 3 rounds before: {count_said}."
    assert tell_news(RPS, context) is TellNews.STANDING
    kept = texts_under(context.store, "")
    game.enter()
    game.type(picks)
    assert game.page.slide.says.startswith(verdict)
    assert (context.store.read(History.games), texts_under(context.store, "")) == (stored, kept)


def test_the_farewell_gives_the_counts_before_and_lately(play):
    game, rng = play("rps", RecordedRandomness(Random(0))), Random(0)
    game.model.set_goal(25)
    (_, (first, _)), later = play_match(game.model, cycling), []
    game.window.go_to(Destination(Place.TELL, "rps"))
    while kept_watch(RPS, game.window.context).watch.tell:
        game.window.open_tab("rps")
        later.append(play_match(game.model, lambda _: rng.choice("RPS"))[1][0])
    game.window.go_to(Destination(Place.TELL, "rps"))
    repeats = [moves[at] == moves[at - 3] for moves in later for at in range(3, len(moves))]
    before, lately = f"{len(first) - 3} times out of {len(first) - 3}", f"{sum(repeats)} times out of {len(repeats)}"
    assert len(later) >= 2 and f"Before: {before}. Lately: {lately}." in game.page.slide.picture.description
    game.page.close_page()
    assert "1 tell broken" in words_in(game.page.map)


# As the first release stored them: one tell broken, and then a search under way or a false reaction found.
_BROKEN = '[[["any", "pick", "H", 0], 20, 20, 0.5], [["any", "pick", "H", 0], 64, 150, 0.5]]'
RELEASED_SEARCH = (
    '{"watch": [[[0.9, [[69, 147], [78, 147], [0, 0], [0, 0], [0, 0], [0, 0], [34, 75], [41, 75], [33, 69], [36, 69], '
    "[16, 33], [64, 150], [86, 150], [74, 144], [77, 141], [71, 138], [84, 135], [63, 132]]]], 3, null, null, 0, 0, "
    + _BROKEN
    + ', 2], "edition": "0123456789ABCDEF", "seen": ["m1", "m2"], "told": 2, "since": 1800000000.0}'
)
RELEASED_REACTION = (
    '{"watch": [[], 0, [["win", "switch", "", 0], 22, 22, 0.5], [["win", "switch", "", 0], 22, 22, 0.5], 0, 0, '
    + _BROKEN
    + ', 3], "edition": "0123456789ABCDEF", "seen": ["m1", "m2"], "told": 3, "since": 1800000000.0}'
)


@pytest.mark.parametrize("text", [RELEASED_SEARCH, RELEASED_REACTION], ids=["search", "reaction"])
def test_a_released_record_opens_whole(start, text):
    model = new_model("mind-reader", store := start())
    assert model.choose("H") and model.give_up()
    tell_news(MIND_READER, model.context)
    text = text.replace("0123456789ABCDEF", kept_watch(MIND_READER, model.context).edition)
    store_text(store, "tell/mind-reader", text)
    kept, released = kept_watch(MIND_READER, model.context), json.loads(text)
    assert kept.watch.broken == 1 and not kept.has_news
    assert json.loads(TellRecord(MIND_READER).encode(kept)) == released | {"watch": [*released["watch"], []]}


def test_a_false_reaction_in_a_released_record_is_corrected_and_announced_after_more_play(qapp):
    kept, oracle = TellRecord(MIND_READER).decode(RELEASED_REACTION), create_opponent("mind-reader", "oracle", 0)
    assert kept.watch.tell.reacts
    for typed in ("HTHHTHTTHHTHTTHTHHTHTTHTHTHHTTHTHHTTH", "THHTTHTHHTHTTHHTHHTTHTTHTHHTTHHTHTTHH"):
        rounds = rounds_of(MIND_READER, *typed_blind(oracle, typed))
        kept = kept.after(MIND_READER, typed, tallies_of(MIND_READER, rounds), 0)
    assert habit_words(kept.watch.tell.habit, NAMES) == "After two the same, you switch"
    assert kept.has_news and kept.watch.broken == 1


def test_a_false_reaction_in_a_released_record_is_corrected_on_opening_if_its_matches_are_there(start):
    model = new_model("mind-reader", store := start())
    assert all(model.choose(side) for side in "HHTT" * 6) and model.give_up()
    tell_news(MIND_READER, model.context)
    kept = kept_watch(MIND_READER, model.context)
    store_text(
        store,
        "tell/mind-reader",
        json.dumps(json.loads(RELEASED_REACTION) | {"edition": kept.edition, "seen": kept.seen}),
    )
    for _ in range(2):
        watch = kept_watch(MIND_READER, model.context).watch
        assert (watch.tell.habit, watch.broken) == (kept.watch.tell.habit, 1) and not watch.tell.reacts
        tell_news(MIND_READER, model.context)
