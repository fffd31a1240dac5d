"""What is saved or copied means the same in a spreadsheet."""

import tempfile

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget
from python_calamine import CalamineWorkbook

from coin_games_gui.play.rows import Column, RowsModel
from coin_games_gui.storage import workbook
from coin_games_gui.ui.controls.basic import Button
from coin_games_gui.ui.controls.confirm import Confirmation
from coin_games_gui.ui.controls.save_bar import SaveBar
from coin_games_gui.ui.controls.saving_files import ask_where_to_save
from coin_games_gui.ui.controls.table import Table
from coin_games_gui.ui.drawing.chart import Chart
from tests.helpers import press


@pytest.fixture
def bar(qtbot):
    def built(*arguments):
        bar = SaveBar("name", *arguments)
        qtbot.addWidget(bar)
        bar.show()
        return bar

    return built


def sheets(path):
    with CalamineWorkbook.from_path(path) as book:
        return [book.get_sheet_by_name(name, load_merged_cells=False).to_python() for name in book.sheet_names]


def test_text_stays_text_and_numbers_stay_numbers(bar, save):
    rows = [["who", "part"], *([name, 0.25] for name in ("007", "3-4", "=1+1", "<r>&</r>", "http://a.b", "Zoë"))]
    saved = save(bar(lambda: [*rows, [3**40, 7]]).workbook)
    assert sheets(saved) == [[*rows, [str(3**40), 7]]]


def test_a_full_sheet_goes_on_in_the_next(bar, save, monkeypatch):
    monkeypatch.setattr(workbook, "ROWS_IN_A_SHEET", 3)
    saved = save(bar(lambda: [["n"], [1], [2], [3], [4]]).workbook)
    assert sheets(saved) == [[["n"], [1], [2]], [["n"], [3], [4]]]


def test_text_too_long_for_a_cell_is_refused_and_not_cut(bar, save):
    saving = bar(lambda: [["tosses"], ["H" * 32_768]])
    assert not save(saving.workbook).exists() and "CSV" in saving.status.text()


def test_a_cancelled_workbook_leaves_nothing_behind(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    pieces = workbook.workbook_pieces([["n"], [1], [2]])
    next(pieces)
    assert list(tmp_path.iterdir())
    pieces.close()
    assert not list(tmp_path.iterdir())


def test_a_picture_is_headed_by_its_title(bar, save, qtbot):
    qtbot.addWidget(chart := Chart(10))
    one, other = (QImage(str(save(bar(list, chart, lambda title=title: title).png))) for title in ("HHT", "THH"))
    assert one.text("Title") == "HHT" and one != other


def test_a_table_copies_whole_in_the_order_shown(qtbot):
    model = RowsModel([Column("Name", str), Column("Letters", lambda name: str(len(name)))])
    model.set_rows(["c", "b", "=1+1"])
    qtbot.addWidget(table := Table("Names", model))
    for key in (Qt.Key.Key_A, Qt.Key.Key_C):
        QTest.keyClick(table, key, Qt.KeyboardModifier.ControlModifier)
    assert QGuiApplication.clipboard().text() == "Name\tLetters\nc\t1\nb\t1\n'=1+1\t4\n"
    table.selectRow(1)
    QTest.keyClick(table, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    assert QGuiApplication.clipboard().text() == "b\t1\n"


def test_the_review_of_a_match_saves_as_a_picture(play, monkeypatch, tmp_path):
    monkeypatch.setattr(
        "coin_games_gui.ui.controls.saving_files.ask_where_to_save", lambda _, name: tmp_path / "review.png"
    )
    game = play("mind-reader")
    game.play_out(lambda _: "H")
    game.see_result()
    game.click("See the replay ›")
    press(game.window, Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    assert QImage(str(tmp_path / "review.png")).text("Title") == "A match, move by move"


def test_the_dialog_opens_where_the_last_file_was_saved(qapp, monkeypatch, tmp_path):
    opened = []
    monkeypatch.setattr(QFileDialog, "exec", lambda dialog: opened.append(dialog.directory().path()) or 1)
    monkeypatch.setattr(QFileDialog, "selectedFiles", lambda _: [str(tmp_path / "a.csv")])
    for _ in range(2):
        ask_where_to_save(None, "a.csv")
    assert opened[0] != "/" and opened[1] == tmp_path.as_posix()


@pytest.fixture
def chooser(qtbot, monkeypatch, tmp_path):
    """Saves as the portal's chooser does, which adds no ending. Gives the name chosen, and the questions asked."""
    (tmp_path / "marks.csv").write_text("last week")
    qtbot.addWidget(parent := QWidget())

    def saved_as(*typed, answer=""):
        names, questions = list(typed), []

        def selected(dialog):
            name = names.pop(0)
            # Qt adds a default ending itself, after the chooser has closed.
            lacks_one = dialog.defaultSuffix() and "." not in name
            return [str(tmp_path / (f"{name}.{dialog.defaultSuffix()}" if lacks_one else name))]

        def ask(question):
            questions.append(question.accessibleDescription())
            QTimer.singleShot(0, next(each for each in question.findChildren(Button) if each.label == answer).click)
            return QDialog.exec(question)

        monkeypatch.setattr(QFileDialog, "exec", lambda _: bool(names))
        monkeypatch.setattr(QFileDialog, "selectedFiles", selected)
        monkeypatch.setattr(Confirmation, "exec", ask, raising=False)
        chosen = ask_where_to_save(parent, "results.csv")
        return chosen and chosen.name, questions

    return saved_as


def test_a_name_typed_without_its_ending_replaces_no_file_unasked(chooser):
    asked = ["There is already a file called “marks.csv” in this folder."]
    assert chooser("marks", answer="Replace") == ("marks.csv", asked)
    assert chooser("marks", "others", answer="Choose another name") == ("others.csv", asked)
    assert chooser("marks", answer="Choose another name") == (None, asked)


@pytest.mark.parametrize(("typed", "name"), [("marks.csv",) * 2, ("NEW.CSV",) * 2, ("class 9.2", "class 9.2.csv")])
def test_the_chooser_is_left_to_ask_about_a_whole_name(chooser, typed, name):
    assert chooser(typed) == (name, [])
