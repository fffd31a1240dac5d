"""The Oracle learns every round of a player once, whatever happens in between."""

import shutil

import pytest

from coin_games_gui import create_opponent
from coin_games_gui.app.games import GAMES
from coin_games_gui.play.context import PlayContext
from coin_games_gui.play.job import Job
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.saving.store import Store
from coin_games_gui.storage.records import FIRST_PLAYER, WON
from tests.helpers import ROOT
from tests.players.people import from_picker, locked, query
from tests.storage.entries import entry, write_history


def table(store, game="mind-reader", player=FIRST_PLAYER, opponent="oracle"):
    model = next(spec for spec in GAMES if spec.key == game).build_model(PlayContext(Randomness(), store, player))
    model.start()
    model.set_opponent(opponent)
    return model


def move(model, rounds):
    for number in range(rounds):
        assert model.choose(model.duel.moves[number % 2])


def finish(model, rounds):
    move(model, rounds)
    match = model.match_id
    assert model.give_up() and model.play_again()
    return match


def known(model):
    """What the opponent itself counts, which must also be what is said of it."""
    model.thinking.finish()
    if model.match_id is None:
        assert model.remembered_rounds() == model.opponent.remembered_rounds
    return model.opponent.remembered_rounds


@pytest.mark.parametrize("game", ["mind-reader", "rps"])
def test_it_remembers_across_matches_and_restarts_but_only_that_player(start, game):
    store = start()
    model = table(store, game)
    while model.choose(model.duel.moves[0]):
        pass
    played = model.match.points.played
    model.play_again()
    finish(model, 4)
    assert known(model) == played + 4
    store.close()
    store = start()
    again = table(store, game)
    assert known(again) == played + 4 and again.opponent.memory_state() == model.opponent.memory_state()
    assert known(table(store, game, "ann")) == 0


@pytest.mark.parametrize("opponent", ["classic", "shannon"])
def test_the_others_start_empty(start, opponent):
    model = table(start(), opponent=opponent)
    finish(model, 5)
    assert known(model) == 0


def test_a_seeded_run_remembers_within_the_run(qapp):
    store = Store(None)
    model = table(store)
    finish(model, 5)
    assert known(model) == 5
    store.close()


@pytest.mark.parametrize(("goal", "before"), [(25, 7), (None, 330)])
def test_a_resumed_match_is_learned_once(start, goal, before):
    store = start()
    model = table(store)
    finish(model, 3)
    model.set_goal(goal)
    move(model, before)
    store.close()
    model = table(start())
    finish(model, 2)
    assert known(model) == 3 + before + 2


def test_a_kill_before_the_memory_is_saved_loses_no_match(start, files):
    store = start()
    finish(table(store), 3)
    store.close()
    write_history(files.history, [entry("a", "oracle", (25, 4, 0), WON)])
    assert known(table(start())) == 32 and known(table(start())) == 32


@pytest.mark.parametrize("quits", [False, True])
def test_matches_that_wait_for_a_lock_are_learned_once(start, files, qtbot, quits):
    store = start()
    model = table(store)
    finish(model, 2)
    with locked(files):
        finish(model, 3)
        finish(model, 4)
        assert known(model) == 9
        if quits:
            store.close()
    if quits:
        model = table(start())
    else:
        qtbot.waitUntil(lambda: not store.unsaved.waiting)
    finish(model, 1)
    assert known(model) == 10 and known(table(start())) == 10


def test_two_copies_learn_each_others_matches(start):
    here, there = table(start()), table(start())
    move(there, 2)
    finish(here, 3)
    finish(there, 2)
    finish(here, 1)
    assert known(here) == 8 and known(table(start())) == 8


def test_a_deleted_match_leaves_its_memory_even_during_another(start):
    store = start()
    model = table(store)
    first, _ = finish(model, 3), finish(model, 4)
    move(model, 2)
    store.remover.delete(first)
    assert known(model) == 4 and len(model.rounds) == 2
    finish(model, 1)
    assert known(model) == 7
    store.remover.delete(None)
    assert known(model) == 0


def test_another_copy_cannot_bring_a_deleted_match_back(start):
    store, there = start(), table(start())
    first = finish(there, 3)
    move(there, 2)
    store.remover.delete(first)
    finish(there, 0)
    assert known(there) == 2


def test_what_was_forgotten_stays_forgotten(start):
    store = start()
    model = table(store)
    finish(model, 5)
    move(model, 4)
    store.remover.forget(FIRST_PLAYER)
    finish(model, 2)
    assert known(model) == 2
    store.remover.delete(finish(model, 1))
    assert known(model) == 2 and known(table(start())) == 2


@pytest.mark.parametrize("column", ["state", "learned"])
def test_a_damaged_memory_is_learned_again(start, files, column):
    finish(table(start()), 5)
    query(files, f"UPDATE memories SET {column} = 'noise'")
    assert known(table(start())) == 5


def test_the_rounds_of_format_1_count(start, files):
    files.history.parent.mkdir()
    shutil.copy(ROOT / "tests/storage/format-1.sqlite3", files.history)
    query(files, "UPDATE games SET opponent = 'oracle' WHERE game = 'mind-reader'")
    model = table(start())
    finish(model, 0)
    assert known(model) == 28 + 1 + 5


@pytest.fixture
def earlier_oracle(files):
    """A history in which an Oracle with other coin models saved its memory of 383 tosses and 59 throws."""
    files.history.parent.mkdir()
    shutil.copy(ROOT / "tests/players/earlier-oracle.sqlite3", files.history)
    return lambda: query(files, "SELECT state FROM memories WHERE game = 'mind-reader'")


def test_an_outdated_memory_is_rebuilt_whole_while_no_move_waits_for_it(earlier_oracle, start, qtbot):
    outdated, model = earlier_oracle(), table(start())
    finish(model, 3)
    move(model, 2)
    assert known(model) == model.opponent.ROUNDS_TO_RELEARN and earlier_oracle() == outdated
    qtbot.waitUntil(lambda: earlier_oracle() != outdated, timeout=60_000)
    finish(model, 1)
    assert known(model) == 383 + 3 + 3 == known(table(start()))


def test_quitting_while_it_is_rebuilt_forgets_nothing(earlier_oracle, start, qtbot):
    outdated, store = earlier_oracle(), start()
    finish(table(store), 3)
    store.close()
    model = table(start())
    qtbot.waitUntil(lambda: earlier_oracle() != outdated, timeout=60_000)
    finish(model, 1)
    assert known(model) == 383 + 3 + 1


def test_rebuilding_does_not_bring_back_what_was_forgotten_meanwhile(earlier_oracle, start):
    store = start()
    model = table(store)
    move(model, 1)
    store.remover.forget(FIRST_PLAYER)
    for job in store.findChildren(Job):
        job.finish()
    finish(model, 2)
    assert known(model) == 2 == known(table(start()))


def test_a_memory_of_throws_is_still_of_use(earlier_oracle, start, files):
    ((state,),) = query(files, "SELECT state FROM memories WHERE game = 'rps'")
    assert create_opponent("rps", "oracle").restore(state) and known(table(start(), "rps")) == 59


def test_it_says_what_it_remembers_until_told_to_forget(play):
    game = play("mind-reader")
    game.face("The Oracle")
    assert "remember" not in game.scene.speech
    finish(game.model, 6)
    assert game.scene.speech == "You again. I remember 6 of your moves."
    game.face("Classic")
    game.face("The Oracle")
    assert "remember 6" in game.scene.speech
    from_picker(game, "Forget me…")
    game.click("Forget me")
    assert "remember" not in game.scene.speech and known(game.model) == 0
