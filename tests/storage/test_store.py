from contextlib import closing

import pytest

from coin_games_gui.app.notices import notice_text
from coin_games_gui.saving.store import Store
from coin_games_gui.saving.unsaved import DataKind
from coin_games_gui.storage.history import History
from coin_games_gui.storage.notices import Deletion, Notice, Trouble
from coin_games_gui.storage.records import ENDED, FIRST_PLAYER, LOST, WON
from tests.storage.entries import as_saved, entry, resume, write_history
from tests.storage.mishaps import locked


def test_each_opponent_keeps_a_tab_and_the_last_one_played_comes_back(start, files):
    classic, oracle, second_window = entry("a"), entry("b", "oracle"), entry("c", "oracle")
    write_history(files.history, [classic, oracle, second_window, entry("d", "shannon", player="ann")])
    store = start()
    assert resume(store) == as_saved(oracle) and resume(store, "classic") == as_saved(classic)
    assert resume(store, "shannon") is None
    assert resume(start()) == as_saved(second_window) and resume(start()) is None


def test_a_released_tab_can_be_resumed_here_or_elsewhere(start):
    here, there, played = start(), start(), entry("a")
    here.tabs.write(played)
    assert resume(there) is None
    here.tabs.release("a")
    assert resume(there) == as_saved(played) and resume(here) is None
    there.tabs.release("a")
    assert resume(here) == as_saved(played)


def test_a_released_tab_is_held_until_its_waiting_rounds_are_written(start, files, qtbot):
    here, there, played = start(), start(), entry("a", points=(2, 1, 0))
    here.tabs.write(entry("a"))
    with locked(files.history):
        here.tabs.write(played)
        here.tabs.release("a")
        assert resume(there) is None and len(resume(here).rounds) == 3
        here.tabs.release("a")
    qtbot.waitUntil(lambda: not here.unsaved.waiting)
    assert resume(there).match.points == (2, 1, 0)


def test_records_and_lists_of_matches(start):
    store = start()
    results = [((25, 20, 0), WON), ((25, 3, 1), WON), ((25, 9, 0), WON), ((4, 25, 0), LOST), ((40, 0, 2), ENDED)]
    for name, (points, status) in zip("abcde", results, strict=True):
        store.tabs.write(entry(name, points=points, status=status))
    lost = entry("f", "oracle", (9, 1, 0), LOST)
    store.tabs.write(lost._replace(match=lost.match._replace(given_up=True)))
    store.tabs.write(entry("g", points=(25, 0, 0), status=WON, player="ann"))
    assert store.read(lambda history: history.records(FIRST_PLAYER)) == {
        ("mind-reader", "classic"): (3, 1, (25, 3, 1), (119, 57, 3)),
        ("mind-reader", "oracle"): (0, 1, None, (9, 1, 0)),
    }
    latest = store.read(lambda history: history.matches(FIRST_PLAYER, 2))
    assert [(match.id, match.given_up) for match in latest] == [("f", True), ("e", False)]
    assert store.read(lambda history: history.games_of("f")) == [lost.game]


def test_deleting_a_match_takes_its_games_and_spares_one_in_use(start):
    here, there, deleted = start(), start(), []
    here.remover.deleted.connect(deleted.append)
    for store, name in ((here, "a"), (here, "b"), (there, "c")):
        store.tabs.write(entry(name))
    assert [here.remover.delete(each) for each in ("a", "c")] == [Deletion.DONE, Deletion.KEPT_IN_USE]
    assert [game.match for game in here.read(History.games)] == ["c", "b"]
    assert here.remover.delete(None) is Deletion.KEPT_IN_USE and deleted == [{"a"}, set(), None]
    assert [match.id for match in here.read(lambda history: history.matches(FIRST_PLAYER))] == ["c"]


def assert_works_within_the_run(store):
    played = entry("x", "shannon", (25, 1, 0), WON)
    store.tabs.write(played)
    store.tabs.release("x")
    store.tabs.write(entry("y", "oracle"))
    assert resume(store, "shannon") == as_saved(played)


def test_a_seeded_run_has_a_history_in_memory_only(qapp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with closing(Store(None)) as store:
        store.open()
        assert_works_within_the_run(store)
        assert store.read(lambda history: history.records(FIRST_PLAYER))["mind-reader", "shannon"].won == 1
        assert store.remover.delete("x") is Deletion.DONE
    assert not list(tmp_path.iterdir())


def test_a_store_that_cannot_save_plays_on_from_what_was_stored(start, files):
    before = entry("a")
    write_history(files.history, [before])
    (files.history.parent / "running").touch()
    store = start()
    assert_works_within_the_run(store)
    assert resume(store, "classic") == as_saved(before) and [each.kind for each in store.lost_by_quitting()] == [
        DataKind.GAMES
    ]
    assert store.remover.delete("a") is Deletion.UNAVAILABLE


def test_a_store_that_cannot_read_plays_on_from_nothing(start, files):
    files.history.mkdir(parents=True)
    assert_works_within_the_run(start())


@pytest.mark.parametrize("trouble", Trouble)
def test_every_notice_has_words(qapp, trouble, files):
    text = notice_text(Notice(trouble, files.history, "{no}"))
    about_the_file = (Trouble.SET_ASIDE, Trouble.TAKEN_AWAY, Trouble.DAMAGED, Trouble.NEWER)
    of_a_class = trouble.name.startswith("CLASS_")
    named = of_a_class or trouble in (*about_the_file, Trouble.LOG_SET_ASIDE, Trouble.UNWRITABLE, Trouble.UNUSABLE)
    assert text and (str(files.history) in text) == named
