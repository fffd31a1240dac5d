import shutil
import sqlite3
from contextlib import closing

import pytest
from coin_games_gui.games.mind_reader.model import MindReaderModel
from coin_games_gui.games.rps.model import RpsModel

from coin_games_gui.games.penney.model import PenneyModel, Phase
from coin_games_gui.players.past_games import PastGames
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.storage.facts import Deletion
from coin_games_gui.storage.history import History
from tests.helpers import ROOT, PenneyScript


def statuses(store):
    return [game.status for game in store.read(History.games)]


@pytest.mark.parametrize("rival", ["classic", "shannon", "oracle"])
def test_an_unfinished_match_comes_back_with_the_opponents_memory(start, rival):
    store = start()
    before = MindReaderModel(Randomness(), store)
    before.set_rival(rival)
    for side in "HHTHTTTHTHHHTH":
        before.choose(side)
    store.close()
    after = MindReaderModel(Randomness(), start())
    before.thinking.finish()
    after.thinking.finish()
    assert (after.rival, after.rounds, after.points, after.resumed) == (rival, before.rounds, before.points, True)
    assert after.opponent.plan() == before.opponent.plan()


def test_an_interrupted_penneys_game_comes_back_paused_with_its_score_and_options(start):
    store = start()
    before = PenneyModel(PenneyScript("TTHH"), store)
    before.set_options(before.options._replace(toss_interval_ms=200))
    before.set_up("THH", "HHT")
    before.finish()
    before.set_up("THH", "HHH")
    before.step()
    before.resume()
    store.close()
    before.pause()
    after = PenneyModel(Randomness(), start())
    assert (after.phase, after.sequences, after.tosses) == (Phase.PAUSED, ["THH", "HHH"], "T")
    assert (after.score, after.options, after.games_at_chance) == ((1, 0, 0), before.options, before.games_at_chance)


def test_a_reset_keeps_the_history_and_stays_reset(start):
    store = start()
    mind, rps = MindReaderModel(Randomness(), store), RpsModel(Randomness(), store)
    while mind.choose("H"):
        pass
    mind.new_game()
    mind.choose("H")
    mind.reset_score()
    rps.choose("R")
    rps.choose("R")
    rps.set_rival("oracle")
    rps.choose("R")
    store.close()
    store = start()
    assert statuses(store) == ["open", "ended", "abandoned", "lost"]
    assert (MindReaderModel(Randomness(), store).score.played, RpsModel(Randomness(), store).score.played) == (0, 1)


def test_deleting_spares_a_game_in_another_window_and_restarts_ones_own(start):
    here, there = start(), start()
    mine, theirs = RpsModel(Randomness(), here), RpsModel(Randomness(), there)
    mine.choose("R")
    theirs.choose("P")
    assert here.delete(None) is Deletion.KEPT_IN_USE
    assert (mine.score.played, statuses(here)) == (0, ["open"])


@pytest.mark.parametrize("state", ["", "[]", '{"score": [1, 2, 3], "opponent": "nobody", "options": {"length": 99}}'])
@pytest.mark.parametrize("kind", [PenneyModel, MindReaderModel, RpsModel])
def test_a_tab_that_cannot_be_picked_up_starts_afresh(start, files, kind, state):
    store = start()
    kind(Randomness(), store).new_game()
    store.close()
    with closing(sqlite3.connect(files.history)) as connection, connection:
        assert connection.execute("UPDATE tabs SET state = ?", [state]).rowcount == 1
    assert kind(Randomness(), start()).score.played == 0


def test_a_file_of_format_1_opens_whole(start, files):
    files.history.parent.mkdir()
    shutil.copy(ROOT / "tests/storage/format-1.sqlite3", files.history)
    store = start()
    past = PastGames(store, {})
    past.reload()
    assert store.notices == []
    assert [(game.game, game.status, len(list(past.rounds(game)))) for game in past.games.rows] == [
        ("rps", "open", 1),
        ("rps", "ended", 3),
        ("mind-reader", "open", 5),
        ("mind-reader", "abandoned", 1),
        ("mind-reader", "lost", 28),
        ("penney", "open", 2),
        ("penney", "won", 6),
    ]
    penney, mind, rps = (kind(Randomness(), store) for kind in (PenneyModel, MindReaderModel, RpsModel))
    assert (penney.phase, penney.sequences, penney.tosses, penney.score) == (
        Phase.PAUSED,
        ["THH", "HHT"],
        "TT",
        (1, 0, 0),
    )
    assert (mind.rival, "".join(each.move for each in mind.rounds)) == ("oracle", "HHTHT")
    assert (rps.rival, rps.score) == ("friend", (0, 1, 0))
    assert mind.choose("H") and penney.finish() and not store.waiting and store.notices == []


def test_a_game_deleted_before_its_tab_is_opened_does_not_come_back(start):
    store = start()
    model = PenneyModel(Randomness(), store)
    model.set_up("HHH", "TTT")
    model.finish()
    store.close()
    store = start()
    store.delete(store.read(History.games)[0].match)
    model = PenneyModel(Randomness(), store)
    assert (model.phase, model.score.played) == (Phase.CHOOSING, 1)
