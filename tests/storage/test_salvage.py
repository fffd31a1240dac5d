"""A damaged history keeps all that still reads, and the notice says what did not."""

import errno
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication

from coin_games_gui.app.notices import notice_text
from coin_games_gui.players.export import export_rows
from coin_games_gui.players.past_match import MatchPage, PastMatch
from coin_games_gui.storage import database, inspection
from coin_games_gui.storage.notices import Loss, Trouble
from coin_games_gui.storage.records import WON, Player
from tests.helpers import visible_text
from tests.models import SPECS
from tests.saving.records import store_text
from tests.storage.entries import entry
from tests.storage.mishaps import full_disk

PAGE, TABLES = 4096, ("players", "progress", "matches", "games", "rounds", "tabs")


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        return {table: set(connection.execute(f"SELECT * FROM {table}")) for table in TABLES}


def root_page(path, name):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (name,)).fetchone()[0]


def leaves(path, name):
    """The pages that hold a table's rows, each with how many it holds. The file format says where to look."""
    data = path.read_bytes()

    def number(page, offset, size):
        return int.from_bytes(data[(page - 1) * PAGE + offset :][:size])

    def under(page):
        cells = number(page, 3, 2)
        if number(page, 0, 1) in (10, 13):
            return [(page, cells)]
        children = [number(page, number(page, 12 + 2 * cell, 2), 4) for cell in range(cells)] + [number(page, 8, 4)]
        return [leaf for child in children for leaf in under(child)]

    return under(root_page(path, name))


def spoil(path, *pages):
    with path.open("r+b") as file:
        for page in pages:
            file.seek((page - 1) * PAGE)
            file.write(b"\xff" * PAGE)


@pytest.fixture
def before(start, files):
    """Two players, with stars and 150 matches between them."""
    store = start()
    store.roster.save(Player("ann", "Ann"))
    for player in ("you", "ann"):
        store_text(store, "stars/rps/liar", "3", player)
    played = [entry(f"m{each}", points=(5, 2, 0), status=WON, player=("you", "ann")[each % 2]) for each in range(149)]
    store.file.write(lambda history: history.write([*played, entry("long", points=(700, 0, 0))]))
    store.close()
    return contents(files.history)


def mended(start, files):
    damaged = files.history.read_bytes()
    (store := start()).close()
    (notice,) = store.notices
    assert notice.trouble is Trouble.SET_ASIDE and notice.subject.read_bytes() == damaged
    assert not list(files.history.parent.glob("*rescued*"))
    return notice, contents(files.history)


@pytest.mark.parametrize("places", [[0], [3], [-3], [-1], [1, -5, -3]])
def test_a_bad_page_of_rounds_costs_those_rounds_alone(start, files, before, places):
    bad = [leaves(files.history, "rounds")[place] for place in places]
    spoil(files.history, *(page for page, _ in bad))
    notice, after = mended(start, files)
    lost = before["rounds"] - after["rounds"]
    assert after == before | {"rounds": before["rounds"] - lost} and len(lost) == sum(rows for _, rows in bad)
    assert notice_text(notice) == (
        f"The history was damaged, and has been mended. The moves of {len(lost)} rounds were lost. "
        f"Everything else is still here. The damaged file is kept as {notice.subject}"
    )


def test_a_bad_index_costs_nothing(start, files, before):
    spoil(files.history, root_page(files.history, "matches_for_records"))
    notice, after = mended(start, files)
    assert after == before and "Nothing was lost" in notice_text(notice)


@pytest.mark.parametrize(
    ("table", "loss", "words"),
    [
        ("progress", Loss(progress=True), "Some stars and progress were lost."),
        ("tabs", Loss(unfinished=True), "Unfinished matches cannot be carried on."),
        ("players", Loss(names=True), "Players whose names were lost"),
    ],
)
def test_a_bad_table_costs_only_itself(start, files, before, table, loss, words):
    spoil(files.history, root_page(files.history, table))
    notice, after = mended(start, files)
    assert notice.loss == loss and words in notice_text(notice) and after | {table: before[table]} == before
    assert {player.id for player in start().roster.all()} == {"you", "ann"}


def test_a_bad_page_of_matches_costs_those_matches_and_leaves_none_of_their_rounds(start, files, before):
    page, rows = leaves(files.history, "matches")[1]
    spoil(files.history, page)
    notice, after = mended(start, files)
    assert notice.loss == Loss(matches=True) and "Some matches were lost." in notice_text(notice)
    assert [len(before[table] - after[table]) for table in TABLES] == [0, 0, rows, rows, 7 * rows, 0]


@pytest.mark.parametrize("cut", [1, 2000, 4096, 9000])
def test_a_file_that_is_cut_short_keeps_its_players_and_invents_nothing(start, files, before, cut):
    files.history.write_bytes(files.history.read_bytes()[:-cut])
    notice, after = mended(start, files)
    assert (after["players"], after["progress"]) == (before["players"], before["progress"])
    assert all(after[table] <= before[table] for table in TABLES) and len(after["rounds"]) > 1000
    assert any(notice.loss) == (after != before)


def test_damage_in_a_large_history_is_mended_when_a_read_meets_it(start, files, before, monkeypatch):
    monkeypatch.setattr(inspection, "_CHECKED_UP_TO_BYTES", 0)
    page, rows = leaves(files.history, "rounds")[-3]
    spoil(files.history, page)
    store = start()
    assert not store.notices
    assert len(store.read(lambda history: history.rounds("gamelong"))) == 700 - rows
    assert [notice.loss for notice in store.notices] == [Loss(rounds=rows)]


def test_a_player_whose_row_is_lost_is_not_learned_again(start, files, before):
    spoil(files.history, root_page(files.history, "players"))
    assert start().read(lambda history: history.memories.finished("ann", "mind-reader")) == []


def test_mending_that_fails_is_not_repeated_at_every_move(start, files, before, monkeypatch):
    def refuse(path):
        tries.append(path)
        raise PermissionError(errno.EACCES, "In use")

    spoil(files.history, root_page(files.history, "matches_for_records"))
    monkeypatch.setattr(database, "set_aside", refuse)
    tries = []
    store = start()
    for name in "xyz":
        store.tabs.write(entry(name))
    assert len(tries) == 1 and [each.cause for each in store.unsaved.waiting] == ["In use"]


def test_what_a_kill_left_of_a_mending_is_removed(start, files, before):
    shutil.copy(files.history, leftover := inspection.beside(files.history, ".rescued-0123abcd"))
    start()
    assert not leftover.exists()


def test_a_full_disk_leaves_the_damaged_file_for_another_try(start, files, before):
    spoil(files.history, root_page(files.history, "matches_for_records"))
    with full_disk():
        start().close()
    assert mended(start, files)[1] == before


@pytest.mark.parametrize("sample", ["format-1.sqlite3", "format-2.sqlite3"])
def test_every_game_goes_on_and_every_match_opens_without_its_rounds(open_window, files, start, sample):
    files.history.parent.mkdir()
    shutil.copy(Path(__file__).with_name(sample), files.history)
    start().close()
    whole = contents(files.history)
    shutil.copy(Path(__file__).with_name(sample), files.history)
    spoil(files.history, leaves(files.history, "rounds")[0][0])
    window = open_window("path")
    store = window.context.store
    assert "rounds were lost" in visible_text(window.banner)
    assert len(contents(files.history)["matches"]) == len(whole["matches"])
    for game in SPECS:
        window.open_tab(game)
        window.grab()
    for match in store.read(lambda history: history.matches("you")):
        window.tab.push(MatchPage(PastMatch(match, SPECS[match.game], store, "you"), window.context, str))
        QCoreApplication.processEvents()
        window.grab()
    assert next(export_rows(store, SPECS, "you")) and list(export_rows(store, SPECS, "you"))
