import shutil
import sqlite3
from contextlib import closing

import pytest

from coin_games_gui.games.penney.position import Phase
from coin_games_gui.storage.history import History
from coin_games_gui.storage.notices import Deletion
from tests.helpers import ROOT, PenneyScript
from tests.models import SPECS, new_model


def statuses(store):
    return [game.status for game in store.read(History.games)]


@pytest.mark.parametrize("rival", ["classic", "shannon", "oracle"])
def test_an_unfinished_match_comes_back_with_the_opponents_memory(start, rival):
    store = start()
    before = new_model("mind-reader", store)
    before.set_opponent(rival)
    for side in "HHTHTTTHTHHHTH":
        before.choose(side)
    store.close()
    after = new_model("mind-reader", start())
    before.thinking.finish()
    after.thinking.finish()
    assert (after.opponent_key, after.rounds, after.match) == (
        rival,
        before.rounds,
        before.match,
    )
    assert [plan.reason for plan in after.plans] == [plan.reason for plan in before.plans]
    assert after.opponent.plan() == before.opponent.plan()


def test_an_interrupted_penneys_game_comes_back_paused_with_its_score_and_options(start):
    store = start()
    before = new_model("penney", store, PenneyScript("TTHH", "HHT"))
    before.set_options(before.options._replace(toss_interval_ms=200))
    assert all(map(before.add, "THH")) and before.skip() and before.next_game()
    assert all(map(before.add, "HTH")) and before.step() and before.run()
    store.close()
    before.pause()
    after = new_model("penney", start())
    assert (after.phase, after.patterns, after.tosses) == (Phase.PAUSED, ("HTH", "HHT"), "TT")
    assert (after.match, after.options) == ((5, (1, 0, 0), None), before.options)
    assert after.games_at_chance == before.games_at_chance


def test_a_finished_match_stays_in_the_history_and_is_not_resumed(start):
    store = start()
    mind, rps = new_model("mind-reader", store), new_model("rps", store)
    while mind.choose("H"):
        pass
    assert mind.play_again() and mind.choose("H") and mind.give_up()
    assert rps.set_goal(None) and rps.choose("R") and rps.choose("R") and rps.give_up()
    assert rps.set_opponent("oracle") and rps.choose("R")
    store.close()
    store = start()
    assert statuses(store) == ["open", "ended", "lost", "lost"]
    assert [new_model(game, store).match.points.played for game in ("mind-reader", "rps")] == [0, 1]


def test_deleting_spares_a_game_in_another_window_and_restarts_ones_own(start):
    here, there = start(), start()
    mine, theirs = new_model("rps", here), new_model("rps", there)
    mine.choose("R")
    theirs.choose("P")
    assert here.remover.delete(None) is Deletion.KEPT_IN_USE
    assert (mine.match.points.played, statuses(here)) == (0, ["open"])


@pytest.mark.parametrize("state", ["", "[]", '{"score": [1, 2, 3], "opponent": "nobody", "options": {"length": 99}}'])
@pytest.mark.parametrize("game", ["penney", "mind-reader", "rps"])
def test_a_tab_that_cannot_be_picked_up_starts_afresh(start, files, game, state):
    store = start()
    new_model(game, store).set_goal(None)
    store.close()
    with closing(sqlite3.connect(files.history)) as connection, connection:
        assert connection.execute("UPDATE tabs SET state = ?", [state]).rowcount == 1
    assert new_model(game, start()).match.points.played == 0


def test_a_file_of_format_1_opens_whole(start, files):
    files.history.parent.mkdir()
    shutil.copy(ROOT / "tests/storage/format-1.sqlite3", files.history)
    store = start()

    def rounds(game):
        return list(SPECS[game.game].read_rounds(game, store.read(lambda history: history.rounds(game.id))))

    assert store.notices == []
    assert [(game.game, game.status, len(rounds(game))) for game in store.read(History.games)] == [
        ("rps", "open", 1),
        ("rps", "ended", 3),
        ("mind-reader", "open", 5),
        ("mind-reader", "abandoned", 1),
        ("mind-reader", "lost", 28),
        ("penney", "open", 2),
        ("penney", "won", 6),
    ]
    penney, mind, rps = (new_model(game, store) for game in ("penney", "mind-reader", "rps"))
    assert (penney.phase, penney.patterns, penney.tosses, penney.match.points) == (
        Phase.PAUSED,
        ("THH", "HHT"),
        "TT",
        (1, 0, 0),
    )
    assert (mind.opponent_key, "".join(each.move for each in mind.rounds)) == ("oracle", "HHTHT")
    assert (rps.opponent_key, rps.match.points) == ("friend", (0, 1, 0))
    assert (penney.match.goal, mind.match.goal, rps.match.goal) == (None, 25, None)
    assert mind.choose("H") and penney.skip() and not store.unsaved.waiting and store.notices == []


def test_a_game_deleted_before_its_tab_is_opened_does_not_come_back(start):
    store = start()
    model = new_model("penney", store)
    for side in "HHHT":
        model.add(side)
    model.skip()
    store.close()
    store = start()
    store.remover.delete(store.read(History.games)[0].match)
    model = new_model("penney", store)
    assert (model.phase, model.match.points.played, statuses(store)) == (Phase.CHOOSING, 0, [])


@pytest.mark.parametrize("restarts", [False, True])
def test_the_match_of_a_second_copy_gets_its_turn(start, restarts):
    stores = [start(), start()]
    for store, rounds in zip(stores, (3, 7), strict=True):
        model = new_model("mind-reader", store)
        assert all(model.choose("H") for _ in range(rounds))
    for store in stores:
        store.close()
    model = new_model("mind-reader", store := start())
    assert len(model.rounds) == 3 and model.give_up()
    if restarts:
        store.close()
        model = new_model("mind-reader", start())
    else:
        model.play_again()
    assert len(model.rounds) == 7 and model.give_up() and model.play_again() and not model.rounds
