import pytest

from coin_games_gui.games.penney.sandbox.model import SandboxModel
from coin_games_gui.match.lesson_offer import take_offer
from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.saving.path_records import LessonProgress, LessonRecord
from coin_games_gui.storage.notices import Deletion, Trouble
from coin_games_gui.storage.records import Player
from tests.saving.records import TextRecord, load_progress, save_progress, store_text, stored_text, texts_under
from tests.storage.entries import troubles
from tests.storage.mishaps import locked


def append(store, letter, player="you"):
    store.progress.save(player, TextRecord("word"), "", letter)


def test_reads_include_what_waits_and_what_another_copy_stored(start, files):
    here, there = start(), start()
    append(there, "a")
    with locked(files.history):
        append(here, "c")
        assert stored_text(here, "word") == "ac"
    append(there, "b")
    assert texts_under(here, "wo") == {"word": "abc"} and texts_under(here, "x") == {}
    assert here.unsaved.retry() and stored_text(there, "word") == "abc"


def test_what_cannot_be_read_is_not_empty_and_appears_once_it_can_be(start, files, qtbot):
    SandboxModel(PlayContext(Randomness(), first := start())).set_tally(0, 12)
    first.close()
    with locked(files.history, even_to_readers=True):
        context = PlayContext(Randomness(), store := start())
        sandbox = SandboxModel(context)
        assert stored_text(store, "word") is None and not take_offer(context, "rps")
    assert troubles(store) == [Trouble.PROGRESS_LOCKED]
    qtbot.waitUntil(lambda: sandbox.tally == (12, 0))
    assert stored_text(store, "word") == "" and take_offer(context, "rps") and not take_offer(context, "rps")


def test_a_damaged_text_is_set_aside(start):
    store = start()
    for damaged in ("{", "[]"):
        store_text(store, "lesson/rps", damaged)
        context = PlayContext(Randomness(), store)
        save_progress(context, "rps", LessonProgress(step=1))
    assert texts_under(store, "damaged/") == {"damaged/lesson/rps/1": "{", "damaged/lesson/rps/2": "[]"}
    assert load_progress(context, "rps").step == 1 and troubles(store) == [Trouble.PROGRESS_SET_ASIDE] * 2


def test_a_lesson_can_step_back_and_start_again_and_stays_finished(start):
    context = PlayContext(Randomness(), start())
    before = LessonProgress()
    for step, seed, finished in ((6, 1, True), (5, 1, False), (0, 2, False)):
        context.save_progress(
            LessonRecord("rps"), before._replace(finished=False), after := LessonProgress(step, seed, finished=finished)
        )
        assert load_progress(context, "rps") == after._replace(finished=True)
        before = after


@pytest.mark.parametrize("renames", [False, True])
def test_nothing_is_stored_for_a_player_whom_another_copy_deleted(start, renames):
    here, there = start(), start()
    here.roster.save(Player("ann", "Ann"))
    assert there.remover.delete_player("ann") is Deletion.DONE
    here.roster.save(Player("ann", "Anna")) if renames else append(here, "a", "ann")
    assert texts_under(there, "", "ann") == {} and there.roster.all() == [Player("you")]
    assert troubles(here) == [Trouble.PLAYER_DELETED] and not here.unsaved.waiting


def test_a_player_who_waits_or_went_with_a_damaged_file_keeps_their_progress(start, files):
    store = start()
    with locked(files.history):
        store.roster.save(Player("ann", "Ann"))
        append(store, "a", "ann")
    append(store, "b", "ann")
    assert stored_text(start(), "word", "ann") == "ab"
    store.read(lambda history: history._sql.execute("DROP TABLE progress"))
    append(store, "c", "ann")
    assert stored_text(start(), "word", "ann") == "c" and Player("ann", "Ann") in start().roster.all()
