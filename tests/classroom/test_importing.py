"""The import page, as a teacher uses it."""

from threading import Event

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtTest import QTest

from coin_games_gui.classroom.importing import layout_choice, wording
from coin_games_gui.classroom.importing.page import ImportPage
from coin_games_gui.classroom.reading.facts import Doubt, Failure, Layout, Problem, Role, SheetError, SheetNote
from coin_games_gui.classroom.reading.reader import Reader
from coin_games_gui.ui.controls.list_row import ListRow
from coin_games_gui.ui.words import number
from tests.classroom.reading.reading import A, B, pairs, save_sheets
from tests.helpers import click, pick, press

# The offscreen platform says this of every menu.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)
FORM = f"When,Name,Tosses,Q4\n2026-03-09,<b>Ann</b>,{A},yes\n2026-03-09,Ben,{B},no"


@pytest.fixture
def importing(room):
    """Opens the page on a source. The driver's `added` gets what the page hands over."""

    def opened(source, finish=True, shown=True):
        game = room()
        game.added = []
        game.tab.open_page(ImportPage(source, game.added.extend))
        if finish:
            game.page.job.finish()
        if finish and shown and game.page.reveal.isVisible():
            click(game.page.reveal)
        return game

    return opened


def previewed(game):
    game.page.job.finish()
    model = game.page.preview.model()
    return [model.index(row).data() for row in range(model.rowCount())]


def roles(game):
    model = game.page.grid.model()
    return [model.headerData(column, Qt.Orientation.Horizontal) for column in range(model.columnCount())]


def choose_role(game, name):
    menu = game.page.grid.menu
    assert menu.isVisible()
    action = next(each for each in menu.actions() if each.text() == name)
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
    game.page.job.finish()


def test_the_guess_is_shown_with_its_reason_and_enter_adds_it(importing):
    game = importing(FORM)
    assert roles(game) == ["Ignore", "Name", "Tosses", "Ignore"] and "Each row is one sequence" in game.text
    assert previewed(game)[0].startswith("<b>Ann</b>: 20 tosses. It begins H T T H")
    game.enter()
    assert game.added == [("<b>Ann</b>", A, None), ("Ben", B, None)] and game.page is game.tab


def test_a_click_on_a_role_changes_it(importing):
    game = importing(FORM)
    before, header = game.picture(), game.page.grid.horizontalHeader()
    place = QPoint(header.sectionViewportPosition(3) + 9, 9)
    QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=place)
    choose_role(game, "True answer")
    assert roles(game)[3] == "True answer" and game.picture() != before and "taken to mean a real coin" in game.text
    game.click("Add 2 sequences")
    assert [entry.real for entry in game.added] == [True, False]


def test_several_columns_get_a_role_by_keyboard(importing):
    game = importing("Ann,H,T,T,H,H\nBen,T,T,H,H,T")
    game.page.grid.go_to(1, 4)
    press(game.window, Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    press(game.window, Qt.Key.Key_Space)
    choose_role(game, "Ignore")
    game.click("Add 2 sequences")
    assert [entry.tosses for entry in game.added] == ["HTT", "TTH"]


def test_an_unsure_direction_says_so_and_can_be_turned(importing):
    game = importing("H,T,T\nH,H,T")
    assert "Please check" in game.text and len(previewed(game)) == 2
    game.click("Read it another way")
    game.page.job.finish()
    game.click("3 sequences of 2 tosses")
    game.enter()
    assert [entry[:2] for entry in game.added] == [("Column 1", "HH"), ("Column 2", "TH"), ("Column 3", "TT")]


def test_the_encoding_and_the_sheet_are_offered_where_there_is_one(importing, tmp_path):
    (tmp_path / "class.csv").write_bytes(f"Ayşe,{A}".encode("cp1254"))
    game = importing(tmp_path / "class.csv")
    assert game.page.encoding.isVisible() and not game.page.sheet.isVisible()
    pick(game.page.encoding, "Turkish letters")
    assert previewed(game)[0].startswith("Ayşe")
    game = importing(save_sheets(tmp_path / "school.xlsx", {"9a": [["Ann", A]], "9b": [["Ben", B]]}))
    assert game.page.sheet.isVisible() and not game.page.encoding.isVisible()
    pick(game.page.sheet, "9b")
    assert len(previewed(game)) == 2
    pick(game.page.all_sheets, "Add this sheet only")
    assert [each[:3] for each in previewed(game)] == ["Ben"]


def test_one_cause_gives_one_message_that_leads_to_its_line(importing):
    game = importing(f"Name,Tosses\nAnn,{A}\n" + "Ben,1.01E+49\n" * 900)
    assert game.text.count("left out") == 1 and "900 left out" in game.text
    game.click("Line 3 and 899 more ›")
    assert game.page.grid.currentIndex().data() == "1.01E+49"


def test_a_refusal_offers_nothing_to_add_but_can_be_corrected(importing):
    game = importing(f"{A}\n" * 1500)
    assert "sequences, which is the limit" in game.text and not game.page.add.isVisible()
    game.click("1 sequence of 30,000 tosses")
    assert previewed(game)[0].startswith(f"Column 1: {number(30_000)} tosses")


def test_a_missing_file_is_named_and_escape_adds_nothing(importing, tmp_path):
    game = importing(tmp_path / "gone.csv")
    assert "gone.csv" in game.text and "could not be opened" in game.text
    game.enter()
    press(game.window, Qt.Key.Key_Escape)
    assert game.page is game.tab and not game.added


def test_reading_is_done_on_another_thread_while_the_page_says_so(importing, qtbot, monkeypatch):
    go_on, read = Event(), Reader.read
    monkeypatch.setattr(Reader, "read", lambda *arguments: go_on.wait(10) and read(*arguments))
    game = importing(f"Ann,{A}", finish=False)
    qtbot.waitUntil(lambda: "Reading…" in game.text)
    assert not game.page.add.isVisible()
    go_on.set()
    qtbot.waitUntil(game.page.add.isVisible)
    assert "Reading…" not in game.text


def test_every_fact_has_words_of_its_own(qapp):
    texts = [wording.remark(SheetNote(cause, 1, "x"), [1], False) for cause in (*Problem, *Doubt)]
    texts += [wording.failure(SheetError(failure)) for failure in Failure]
    assert len(set(texts)) == len(texts)


def test_a_typo_is_named_and_corrected_in_its_cell_and_a_phrase_is_chosen_as_real(importing):
    game = importing(f"Name,Tosses,Answer\nAnn,{A},red\nBen,{B}Y{A},blue")
    assert "Ben: " in game.page.remarks.text
    game.page.grid.go_to(3, 1)
    QTest.keyClick(game.page.grid, Qt.Key.Key_F2)
    editor = game.window.focusWidget()
    QTest.qWait(1)
    assert (editor.selectionStart(), editor.selectedText()) == (len(B), "Y")
    assert editor.rect().contains(editor.cursorRect().center())
    editor.setText(B)
    QTest.keyClick(editor, Qt.Key.Key_Return)
    QTest.qWait(20)
    game.page.job.finish()
    game.page.model.set_role([2], Role.ANSWER)
    game.page.job.finish()
    pick(game.page.phrase, "“blue” means real")
    game.page.job.finish()
    game.click("Add 2 sequences")
    assert game.added == [("Ann", A, False), ("Ben", B, True)]


@pytest.mark.parametrize(
    "said",
    [
        ("I tossed a coin", "I made it up"),
        ("Lancé una moneda", "Me los inventé"),
        ("Echt: Ich habe geworfen", "Ich habe sie erfunden"),
    ],
)
def test_answers_in_whole_sentences_are_understood(importing, said):
    game = importing(f"Name,Tosses,How?\nAnn,{A},{said[0]}\nBen,{B},{said[1]}")
    game.enter()
    assert [each.real for each in game.added] == [True, False]


@pytest.mark.parametrize(
    "source",
    [
        f"Name,Tosses,Answer\nOrla,{A},fake\nQuentin,{B}Y{A},fake\nXenia,,",
        "Orla,Quentin\nfake,fake\n" + "H,T\nT,T\n" * 5,
        f"Orla {A} fake\nQuentin {B}",
        f"10:10 Orla: fake: {A}\n10:11 Orla: {B}\n10:12 Xenia: Quentin is ill",
    ],
)
def test_names_and_answers_are_hidden_until_asked_for(importing, source):
    def secrets():
        cells = game.page.grid.model()
        table = [cells.text(row, column) for row in range(cells.rowCount()) for column in range(cells.columnCount())]
        seen = " ".join([game.text, *previewed(game), *table])
        return {word for word in ("Orla", "Quentin", "Xenia", "fake") if word in seen}

    game = importing(source, shown=False)
    assert not secrets()
    game.click("Show names and answers")
    assert secrets() >= {"Orla", "fake"}
    game.click("Hide names and answers")
    assert not secrets()
    game.enter()
    assert game.added[0][::2] == ("Orla", False)


def test_nothing_is_added_until_the_digit_for_heads_is_chosen(importing):
    game = importing("0 = heads\n1 = heads\nAnn,0010111010")
    assert "Choose above" in game.text and not game.page.add.isVisible()
    pick(game.page.heads, "0 is heads")
    game.page.job.finish()
    game.enter()
    assert game.added[0].tosses == "HHTHTTTHTH"


def test_an_unclear_table_offers_each_reading_and_adds_the_one_that_is_picked(importing):
    game = importing("H,T,T,H,T\n" * 6, shown=False)
    offered = [each.words[:2] for each in game.page.options.findChildren(ListRow)]
    assert offered == [
        ("6 sequences of 5 tosses", "Along rows: HTTHT…"),
        ("5 sequences of 6 tosses", "Down columns: HHHHHH…"),
        ("1 sequence of 30 tosses", "All as one: HTTHTHTT…"),
    ]
    press(game.window, Qt.Key.Key_Tab)
    game.enter()
    assert not game.added
    game.page.job.finish()
    game.enter()
    assert [each.tosses for each in game.added] == [side * 6 for side in "HTTHT"]


def test_the_cells_that_hold_the_tosses_can_be_selected_by_keyboard(importing):
    game = importing(f"Name,Practice,Real thing\nAnn,{B},{A}\nBen,{A},{B}\nMe,{A},{A}")
    game.click("Read the selected cells")
    assert "First drag over" in game.text and len(previewed(game)) == 6
    game.page.grid.go_to(2, 2)
    press(game.window, Qt.Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    game.click("Read the selected cells")
    game.page.job.finish()
    assert pairs(game.page.model.reading) == [("Ann", A), ("Ben", B)]
    game.click("Read the whole table")
    assert len(previewed(game)) == 6


def test_a_name_that_is_added_does_not_give_its_answer_away(importing):
    game = importing(f"Name,Your real tosses,Made up\nAmy Lee,{A},{B}")
    game.enter()
    assert game.added == [("Amy Lee", A, True), ("Amy Lee", B, False)]
    game = importing(f"Name,Tosses,Answer\nAna Real,{A},real")
    game.enter()
    assert game.added == [("Ana Real", A, True)]


@pytest.mark.parametrize(
    ("layout", "frames", "shape"),
    [
        (Layout.ROWS, 4, "wide"),
        (Layout.COLUMNS, 4, "tall"),
        (Layout.SEVERAL_IN_A_ROW, 8, "wide"),
        (Layout.GRIDS, 2, "wide"),
        (Layout.ONE_SEQUENCE, 1, "square"),
    ],
)
def test_a_previews_picture_frames_the_sequences_as_its_layout_reads_them(qapp, monkeypatch, layout, frames, shape):
    boxes = []
    monkeypatch.setattr(layout_choice, "draw_box", lambda _, box, *looks: boxes.append(box))
    monkeypatch.setattr(layout_choice, "draw_oval", lambda *_: None)
    layout_choice._draw_layout(layout, None, QRectF(0, 0, 56, 56))
    shapes = {
        "wide" if box.width() > box.height() else "tall" if box.width() < box.height() else "square" for box in boxes
    }
    assert (len(boxes), shapes) == (frames, {shape})


@pytest.mark.parametrize(
    ("source", "sentence", "count"),
    [
        (f"Ann,{A}\nBen,{B}", "Each row is one sequence.", 2),
        ("Ann,Ben,Cy\n" + "H,T,T\nT,T,H\n" * 5, "The sequences run down the columns.", 3),
        (f"Name,Real,Fake\nAnn,{A},{B}\nBen,{B},{A}", "Each row holds more than one sequence.", 4),
        (f"Ann\n{A}\n{B}\nBen\n{B}\n{A}", "Each block of rows is one sequence.", 2),
        (f"10:10 Ann: {A}\n10:11 Ben: {B}", "Read as a chat", 2),
    ],
    ids=["rows", "columns", "several", "grids", "chat"],
)
def test_the_page_says_how_it_read_and_how_many_it_adds(importing, source, sentence, count):
    game = importing(source)
    assert sentence in game.text
    game.click(f"Add {count} sequences")
    assert len(game.added) == count
