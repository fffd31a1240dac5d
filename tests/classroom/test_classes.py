"""Getting a class in, keeping it, and taking it away."""

import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from coin_games_gui import read_sequences
from coin_games_gui.classroom.classes.class_format import decode
from coin_games_gui.classroom.reading.entries import MOST_SEQUENCES, TossSequence
from tests.classroom.dropping import drop
from tests.classroom.teaching import sequences_in
from tests.helpers import pick, press

ONE, OTHER = TossSequence("Desk 1", "HTTHHHTHTTHTHHTHTTTH", True), TossSequence("Desk 2", "HTHTHTHHTHTHTTHTHTHT")
THIRD = TossSequence("Desk 3", "HHTHTTTHHT")


@pytest.fixture
def folder(files):
    return files.history.with_name("classes")


def stored(folder):
    classes = [decode(path.read_bytes()) for path in folder.glob("*.json")]
    return {each.name: sequences_in(each) for each in classes}


def finish_import(game, qtbot):
    before = game.tab.run.entries
    qtbot.waitUntil(game.page.add.isVisible)
    game.click(game.page.add.text())
    assert game.page is game.tab and game.tab.run.entries != before


def on_the_class_bar(game, *labels):
    game.click("‹ Back")
    for label in labels:
        game.click(label)
    game.click("Fake or real?")


def test_classes_are_named_reopened_and_deleted_only_when_confirmed(room, folder):
    game = room(ONE)
    game.click("‹ Back")
    game.page.bar.name.selectAll()
    QTest.keyClicks(game.page.bar.name, "<b>7 & 8")
    game.click("New class")
    assert game.page.bar.name.hasFocus() and game.page.bar.name.selectedText() == "My class"
    game.click("Fake or real?")
    game.click("Try a sample class")
    game.window.close()
    game = room()
    assert game.tab.room.name == "<b>7 & 8"
    game.click("‹ Back")
    for answer, left in (("Keep", 2), ("Delete", 1)):
        game.click("Delete class")
        game.click(answer)
        assert len(stored(folder)) == left
    assert list(stored(folder)) == ["Sample class (simulated)"]


def test_pasting_brings_a_class_in(room, qtbot):
    game = room()
    QGuiApplication.clipboard().setText(f"Desk 2\t{OTHER.tosses}\nDesk 2\t{OTHER.tosses}")
    press(game.window, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    finish_import(game, qtbot)
    assert [each.tosses for each in sequences_in(game.tab.room.content)] == [OTHER.tosses] * 2


@pytest.mark.parametrize(
    "data",
    [b"", b"[]", b"\xff\xfe{", b'{"format": 4}', b'{"format": 1, "name": "a", "sequences": [{"tosses": "HX"}]}'],
)
def test_a_file_that_cannot_be_read_is_reported_and_left_alone(room, folder, data):
    folder.mkdir(parents=True)
    (folder / "a.json").write_bytes(data)
    game = room(ONE)
    assert "a.json" in game.text and ("newer" if b"4" in data else "damaged") in game.text
    assert (folder / "a.json").read_bytes() == data


def test_two_copies_of_the_app_keep_both_their_changes(room, folder):
    first, second = room(ONE), room()
    first.tab.take_table([THIRD])
    second.tab.take_table([OTHER])
    assert stored(folder) == {"My class": [ONE, THIRD], "My class (2)": [ONE, OTHER]} and "Both are kept" in second.text


def test_many_damaged_classes_push_out_no_other_notice(room, folder):
    folder.mkdir(parents=True)
    for name in "abcde":
        (folder / f"{name}.json").write_text("{")
    game = room()
    game.window.notify("Earlier news")
    for name in "fghi":
        (folder / f"{name}.json").write_text("{")
    game.tab.room.catch_up("")
    assert all(part in game.text for part in ("Earlier news", "a.json", "3 more classes", "g.json", "2 more classes"))


def test_a_folder_that_cannot_be_listed_is_not_taken_as_empty(room, folder):
    folder.parent.mkdir(parents=True)
    folder.write_text("in the way")
    assert f"Could not read the class in {folder}" in room().text


def test_a_class_is_deleted_only_as_this_copy_showed_it(room, folder):
    first, second = room(ONE), room()
    second.click("‹ Back")
    first.tab.take_table([OTHER])
    for label in ("Delete class", "Delete", "Fake or real?"):
        second.click(label)
    assert stored(folder) == {"My class": [ONE, OTHER]} and "has not been deleted" in second.text
    assert sequences_in(second.tab.room.content) == [ONE, OTHER]
    on_the_class_bar(second, "Delete class", "Delete")
    first.window.close()
    assert stored(folder) == {}


def test_a_class_that_another_copy_deleted_is_closed_unless_it_is_changed_first(room, folder):
    looking, changing, deleting = room(ONE), room(), room()
    on_the_class_bar(deleting, "Delete class", "Delete")
    looking.tab.room.catch_up("Next")
    assert (looking.tab.room.name, sequences_in(looking.tab.room.content), stored(folder)) == ("Next", [], {})
    changing.tab.take_table([OTHER])
    assert stored(folder) == {"My class": [ONE, OTHER]} and "was deleted elsewhere" in changing.text


def test_classes_whose_folder_is_removed_are_saved_again_on_quitting(room, folder):
    game = room(ONE)
    on_the_class_bar(game, "New class")
    game.tab.take_table([OTHER])
    game.window.open_tab("rps")
    shutil.rmtree(folder)
    assert game.window.close() and stored(folder) == {"My class": [ONE], "My class (2)": [OTHER]}


def test_a_class_whose_file_is_spoilt_while_open_is_saved_beside_it(room, folder):
    game = room(ONE)
    (path,) = folder.glob("*.json")
    path.write_text("{")
    game.window.close()
    assert path.read_text() == "{"
    path.unlink()
    assert stored(folder) == {"My class": [ONE]}


def test_a_deleted_class_that_waited_is_not_saved_later(room, folder):
    game = room()
    folder.write_text("in the way")
    game.tab.take_table([ONE])
    on_the_class_bar(game, "Delete class", "Delete")
    folder.unlink()
    assert game.window.close() and stored(folder) == {}


@pytest.mark.parametrize("kind", ["workbook", "csv"])
@pytest.mark.parametrize("truths", [(True, False, None), (None,), (True,)])
def test_an_export_reopens_as_the_same_class(room, save, qtbot, kind, truths):
    names = ("007", "3-4", "=1+1", 'Zoë, "Z"', "HT", "Desk 1", "Desk 1", "-", "1")
    entries = [TossSequence(name, ONE.tosses[at:], truths[at % len(truths)]) for at, name in enumerate(names)]
    game = room(*entries)
    game.click("Print and export")
    path = save(getattr(game.page.saving, kind))
    assert read_sequences(path) == [entry[:2] for entry in entries]
    game.click("‹ Back")
    on_the_class_bar(game, "New class")
    drop(game, path)
    finish_import(game, qtbot)
    assert sequences_in(game.tab.room.content) == entries


@pytest.mark.parametrize("key", [Qt.Key.Key_Delete, Qt.Key.Key_Backspace])
def test_the_key_marked_delete_removes_a_sequence_on_a_mac_too(room, key):
    game = room(ONE, OTHER)
    game.click("Show names")
    game.tab.roll.table.selectRow(0)
    game.tab.roll.table.setFocus()
    QTest.keyClick(game.tab.roll.table, key)
    assert sequences_in(game.tab.room.content) == [OTHER]


def test_several_rows_are_removed_together(room):
    game = room(ONE, ONE, OTHER)
    game.click("Show names")
    game.tab.roll.table.selectRow(0)
    QTest.keyClick(game.tab.roll.table, Qt.Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    game.click("Remove")
    assert sequences_in(game.tab.room.content) == [OTHER]


def test_the_pad_takes_one_sheet_after_another_apart_from_the_sample(room, folder):
    game = room()
    game.click("Try a sample class")
    game.click("Type a sheet")
    game.type("HT1G0H")
    assert "“G” is not a toss. It was left out after toss 3." in game.text
    for key in (Qt.Key.Key_Left, Qt.Key.Key_Backspace):
        press(game.window, key)
    QTest.keyClicks(game.page.name, "Desk 3")
    game.enter()
    game.enter()
    game.click("Tails")
    pick(game.page.truth, "Truth: fake")
    game.click("Add the sheet")
    game.enter()
    assert stored(folder)["My class"] == [TossSequence("Desk 3", "HTHH"), TossSequence("", "T", False)]
    assert len(stored(folder)["Sample class (simulated)"]) == 28


def test_editing_and_removing_can_be_undone(room, folder):
    game = room(ONE, OTHER)
    game.click("Show names")
    game.tab.roll.table.selectRow(0)
    game.click("Edit")
    game.type("TT")
    game.enter()
    game.tab.roll.table.selectRow(1)
    game.click("Remove")
    assert stored(folder)["My class"] == [ONE._replace(tosses=ONE.tosses + "TT")]
    game.click("Undo")
    game.click("Undo")
    assert stored(folder)["My class"] == [ONE, OTHER]


def test_a_table_past_the_limit_adds_nothing(room):
    game = room(*[OTHER] * MOST_SEQUENCES)
    game.tab.take_table([ONE])
    assert "Nothing was added" in game.text
    game.enter()
    assert len(game.tab.run.entries) == MOST_SEQUENCES


def test_nameless_rows_that_have_moved_down_are_not_added_again(room, qtbot):
    game = room()
    for rows in ([ONE, OTHER], [ONE._replace(tosses="T" * 20), ONE, OTHER]):
        game.tab.receive("\n".join(each.tosses for each in rows))
        game.page.job.finish()
        game.enter()
    game.click("Add 1 answer")
    assert [each.name for each in sequences_in(game.tab.room.content)] == [""] * 3
