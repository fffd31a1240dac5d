"""The class list, as a teacher fills it."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from coin_games_gui.classroom.lessons.model import LessonRun
from tests.classroom.dropping import drop
from tests.classroom.teaching import take
from tests.helpers import all_text, pick, press

ROSTERS = Path(__file__).parent / "reading" / "rosters"
PUPILS = (ROSTERS / "wide.expected").read_text().splitlines()


@pytest.fixture
def game(play):
    game = play("classroom")
    game.click("Class list")
    return game


def paste(game, text):
    QGuiApplication.clipboard().setText(text)
    press(game.window, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    game.page.draft.job.finish()


def shown(game):
    items = map(game.page.pupils.item, range(game.page.pupils.count()))
    return {item.text(): item.checkState() is Qt.CheckState.Checked for item in items}


def test_a_pasted_register_shows_its_pupils_with_ticks_and_saves_those_ticked(game):
    paste(game, (ROSTERS / "gradebook.txt").read_text())
    assert shown(game) == {"Points Possible": False, **dict.fromkeys(PUPILS, True), "Test Student": False}
    assert "6 new pupils were found" in game.text and not game.tab.room.content.class_list
    game.page.pupils.setFocus()
    game.page.pupils.setCurrentRow(1)
    press(game.window, Qt.Key.Key_Space)
    game.click("Save 5 pupils")
    assert game.tab.room.content.class_list == PUPILS[1:]


def test_nothing_but_names_is_shown_or_stored(game):
    drop(game, ROSTERS / "wide.txt")
    game.page.draft.job.finish()
    seen = all_text(game.window) + "".join(shown(game))
    game.enter()
    stored = game.tab.room.stored.path.read_text()
    assert all(name in stored for name in PUPILS)
    assert not any(private in seen + stored for private in ("@", "5100", "Example Road", "Science"))


def test_two_jacks_are_two_pupils_and_a_log_or_a_second_paste_adds_nobody_twice(game):
    for _ in range(2):
        QTest.keyClicks(game.window.focusWidget(), "Ana")
        game.enter()
    paste(game, "Name\tAction\nANA\tJoined\nBen\tJoined\nBen\tLeft\nANA\tLeft")
    assert game.page.draft.names == ["Ana", "Ana", "Ben"] and "more than once" in game.text
    for _ in range(2):
        paste(game, "Jack\nCleo\nJack\nEve Roy\nDev\nEve Roy")
    game.enter()
    assert game.tab.room.content.class_list == ["Ana", "Ana", "Ben", "Jack", "Jack", "Cleo", "Eve Roy", "Dev"]


def answers(game):
    return {key: sorted(game.tab.room.content.work_in(key), key=str) for key in ("unusual", "tournament")}


def test_answers_follow_a_register_a_new_name_and_a_merge_and_undo_parts_them_again(game):
    game.click("‹ Back")
    take(LessonRun("unusual", game.tab.room), [("zoe", {"run": 5}), ("Tom", {"guess": 3}), ("Jack", {"run": 9})])
    take(LessonRun("unusual", game.tab.room), [("Speedy", {"run": 6})])
    take(LessonRun("tournament", game.tab.room), [("Speedy", {"wins": 8})])
    before = answers(game)
    game.click("Class list")
    paste(game, "Wright, Zoë\nSmith, Jack\nBrown, Jack")
    pupils = game.page.pupils
    pupils.item(1).setText("Thomas Hughes")
    for line in (1, 3):
        pupils.item(line).setSelected(True)
    game.click("Merge into one pupil")
    game.enter()
    assert answers(game) == {
        "unusual": [("Jack", {"run": 9}), ("Thomas Hughes", {"guess": 3, "run": 6}), ("Zoë Wright", {"run": 5})],
        "tournament": [("Thomas Hughes", {"wins": 8})],
    }
    LessonRun("minds", game.tab.room).keep(step=1)
    game.click("Undo")
    assert answers(game) == before and not game.tab.room.content.class_list


def test_another_column_or_encoding_replaces_only_what_the_register_gave(game, tmp_path):
    game.page.draft.add("Zoe")
    (path := tmp_path / "9b.csv").write_bytes("Pat Roy;Begoña Gil\nJo Lee;Ben Day".encode("mac-roman"))
    drop(game, path)
    game.page.draft.job.finish()
    pick(game.page.columns, "Names from: Column 2")
    pick(game.page.encoding, "Western letters (Mac)")
    game.page.draft.job.finish()
    assert list(shown(game)) == ["Zoe", "Begoña Gil", "Ben Day"]


def test_two_untitled_columns_are_pointed_out_and_one_can_be_taken_alone(game):
    paste(game, "Amelia\tAsthma\nTom\tDiabetes")
    assert "Check that both are names" in game.text
    pick(game.page.columns, "Names from: Column 1")
    assert list(shown(game)) == ["Amelia", "Tom"] and "Check that both" not in game.text


def test_a_paste_with_no_names_says_so_and_loses_nothing(game):
    paste(game, "Ana\nBen")
    paste(game, "1041\n1077")
    assert "No names were found" in game.text and list(shown(game)) == ["Ana", "Ben"]
