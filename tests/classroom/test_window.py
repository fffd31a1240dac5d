from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QTextCursor

from coin_games_gui.classroom.window import ClassroomWindow
from coin_games_gui.ui.habits_window import HabitsWindow
from tests.helpers import click, pick, read_csv, visible_text

REAL, FAKE = "".join(Random(2).choices("HT", k=60)), "HTHTTHHTHT" * 6


@pytest.fixture
def room(open_window):
    window = open_window()
    window.show_classroom()
    return window.findChild(ClassroomWindow)


def paste(room, text, finish=True):
    QGuiApplication.clipboard().setText(text)
    room.editor.paste()
    if finish:
        room.classroom.job.finish()


def names(room):
    shown = room.table.model()
    return [shown.index(row, 0).data() for row in range(shown.rowCount())]


def test_a_class_is_ranked_and_names_stay_text(room, save):
    paste(room, f"=1+1,{REAL}\nShort,HTHTH\n<b>Bo</b>,{FAKE}\nCy,1.01E+49")
    assert names(room) == ["<b>Bo</b>", "=1+1", "Short"]
    assert "1 of 2 (50%)" in room.verdict.text() and "luck alone would flag up to 0.1" in room.verdict.text()
    assert "Line 4, left out" in room.notes.toPlainText() and "1 entry could not be read" in visible_text(room)
    click(room.details)
    assert "<b>Bo</b>. The Oracle would have guessed" in visible_text(room.findChild(HabitsWindow))
    _, fake, real, _ = read_csv(save(room.saving.csv))
    assert (fake[0], real[0], real[-1]) == ("<b>Bo</b>", "'=1+1", REAL)
    assert float(fake[2]) < 0.05 < float(real[2]) and float(fake[5]) > 0.7 > float(real[5])
    room.table.sortByColumn(1, Qt.SortOrder.AscendingOrder)
    assert names(room)[0] == "Short"
    room.table.selectRow(0)
    assert room.classroom.table.rows[room.table.current_row].name == "Short"


def test_a_file_is_opened_and_its_reading_corrected(room, tmp_path):
    (tmp_path / "class.csv").write_text("H,T,T\nH,H,T", encoding="utf-16")
    room.load(tmp_path / "class.csv")
    room.classroom.job.finish()
    assert "2 sequences of 3 tosses: students in rows" in room.notes.toPlainText()
    pick(room.pickers["direction"], "Students in columns")
    room.classroom.job.finish()
    room.load(tmp_path / "missing.csv")
    assert len(names(room)) == 3 and "missing.csv could not be read" in visible_text(room)
    click(room.clear)
    room.classroom.job.finish()
    assert names(room) == []


def test_long_work_can_be_cancelled_and_too_much_is_refused(room, qtbot):
    paste(room, REAL * 2000, finish=False)
    qtbot.waitUntil(lambda: room.classroom.progress > 0)
    click(room.cancel)
    assert "Cancelled" in visible_text(room) and room.classroom.table.rows[0].guessed is None
    click(room.clear)
    paste(room, REAL * 20_000)
    assert "1,000,000 tosses, which is the limit" in visible_text(room)


def test_escape_does_not_throw_the_class_away(room):
    paste(room, f"Ann {REAL}\nBen HTXHTH")
    room.notes.moveCursor(QTextCursor.MoveOperation.End)
    assert room.editor.textCursor().selectedText() == "Ben HTXHTH"
    room.reject()
    room.parent().show_classroom()
    assert room.isVisible() and names(room) == ["Ann"]
