from dataclasses import replace

import pytest

from coin_games_gui.games.penney.sandbox.model import SandboxModel
from coin_games_gui.play.context import PlayContext
from coin_games_gui.play.lesson_progress import load_progress, save_progress, take_offer
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.storage.notices import Deletion, Trouble
from coin_games_gui.storage.records import Player
from tests.storage.entries import troubles
from tests.storage.mishaps import locked


def append(store, letter, player="you"):
    store.progress.change(player, "word", lambda text: text + letter)


def test_reads_include_what_waits_and_what_another_copy_stored(start, files):
    here, there = start(), start()
    append(there, "a")
    with locked(files.history):
        append(here, "c")
        assert here.progress.read("you", "word") == "ac"
    append(there, "b")
    assert here.progress.under("you", "wo") == {"word": "abc"} and here.progress.under("you", "x") == {}
    assert here.unsaved.retry() and there.progress.read("you", "word") == "abc"


def test_what_cannot_be_read_is_not_empty_and_appears_once_it_can_be(start, files, qtbot):
    SandboxModel(PlayContext(Randomness(), first := start())).set_tally(0, 12)
    first.close()
    with locked(files.history, even_to_readers=True):
        context = PlayContext(Randomness(), store := start())
        sandbox = SandboxModel(context)
        assert store.progress.read("you", "word") is None and not take_offer(context, "rps")
    assert troubles(store) == [Trouble.PROGRESS_LOCKED]
    qtbot.waitUntil(lambda: sandbox.tally == (12, 0))
    assert store.progress.read("you", "word") == "" and take_offer(context, "rps") and not take_offer(context, "rps")


def test_a_damaged_text_is_set_aside(start):
    store = start()
    for damaged in ("{", "[]"):
        store.progress.change("you", "lesson/rps", lambda _, text=damaged: text)
        context = PlayContext(Randomness(), store)
        save_progress(context, "rps", replace(load_progress(context, "rps"), step=1))
    assert store.progress.under("you", "damaged/") == {"damaged/lesson/rps/1": "{", "damaged/lesson/rps/2": "[]"}
    assert load_progress(context, "rps").step == 1 and troubles(store) == [Trouble.PROGRESS_SET_ASIDE] * 2


def test_a_lesson_can_step_back_and_start_again_and_stays_finished(start):
    context = PlayContext(Randomness(), start())
    progress = load_progress(context, "rps")
    for step, seed, finished in ((6, 1, True), (5, 1, False), (0, 2, False)):
        save_progress(context, "rps", replace(progress, step=step, seed=seed, finished=finished))
        assert load_progress(context, "rps") == replace(progress, step=step, seed=seed, finished=True)


@pytest.mark.parametrize("renames", [False, True])
def test_nothing_is_stored_for_a_player_whom_another_copy_deleted(start, renames):
    here, there = start(), start()
    here.roster.save(Player("ann", "Ann"))
    assert there.remover.delete_player("ann") is Deletion.DONE
    here.roster.save(Player("ann", "Anna")) if renames else append(here, "a", "ann")
    assert there.progress.under("ann", "") == {} and there.roster.all() == [Player("you")]
    assert troubles(here) == [Trouble.PLAYER_DELETED] and not here.unsaved.waiting


def test_a_player_who_waits_or_went_with_a_damaged_file_keeps_their_progress(start, files):
    store = start()
    with locked(files.history):
        store.roster.save(Player("ann", "Ann"))
        append(store, "a", "ann")
    append(store, "b", "ann")
    assert start().progress.read("ann", "word") == "ab"
    store.read(lambda history: history._sql.execute("DROP TABLE progress"))
    append(store, "c", "ann")
    assert start().progress.read("ann", "word") == "c" and Player("ann", "Ann") in start().roster.all()
