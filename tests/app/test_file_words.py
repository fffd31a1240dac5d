"""Saved files are named, and workbooks headed, in the player's language. CSV is for programs, and never changes."""

import ast
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import QLocale

import coin_games_gui
from coin_games_gui.app.language import languages, use_language
from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.collecting.hand_in import HandIn
from coin_games_gui.classroom.collecting.pupil_page import HandInPage
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.offered import LESSONS
from coin_games_gui.classroom.printing import export
from coin_games_gui.classroom.printing.print_page import PrintPage
from coin_games_gui.games.penney.cast import HUSTLER
from coin_games_gui.games.penney.odds_page import OddsPage
from coin_games_gui.players.export import export_rows
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.storage.workbook import workbook_pieces
from coin_games_gui.ui.controls import saving_files
from coin_games_gui.ui.controls.save_bar import SaveBar
from coin_games_gui.ui.file_words import column_titles, with_titles
from tests.classroom.reading.reading import read
from tests.classroom.teaching import take
from tests.games.penney.test_sandbox import open_sandbox
from tests.ui.test_saving import sheets


@pytest.fixture
def speak(qapp):
    before = QLocale()
    yield use_language
    use_language("en")
    QLocale.setDefault(before)


@pytest.fixture
def exports(play):
    """The rows of everything that saves as a workbook."""
    game = play("penney", Randomness(0))
    game.type("HHHTF")
    window, context = game.window, game.window.context
    found = {"odds": OddsPage(game.model, ("Ann", "Ben"), HUSTLER, str)._numbers()}
    found["history"] = export_rows(context.store, {spec.key: spec for spec in window.games}, context.player)
    found |= {view.title: view.numbers() for view in open_sandbox(window).links}
    room = OpenClass(window.classes, window.classes.new_class("7b"), Random(0), window)
    for lesson in LESSONS:
        work = enumerate(lesson.sample(Random(0)))
        take(run := LessonRun(lesson.key, room), [(f"Pupil {place}", each) for place, each in work])
        found[lesson.key] = export.export_rows(lesson, run)
    return {name: list(rows) for name, rows in found.items()}


def test_every_column_of_every_export_has_a_title_of_its_own_in_every_language(speak, exports):
    for code in languages():
        speak(code)
        for name, (header, *_) in exports.items():
            titles = column_titles(header)
            assert set(header) <= titles.keys(), name
            assert len({titles[column] for column in header}) == len(header), (code, name)


def test_a_workbook_is_read_as_a_class_whatever_the_language_of_its_header(speak, exports, tmp_path):
    def entries_in(rows):
        (path := tmp_path / "export.xlsx").write_bytes(
            b"".join(each() or b"" if callable(each) else each for each in workbook_pieces(rows))
        )
        return read(path).entries

    readable = {name: entries for name, rows in exports.items() if (entries := entries_in(rows))}
    assert [each[1:] for each in readable["fake-or-real"]] == [
        (each["tosses"], each["truth"] == "real") for each in LESSONS[0].sample(Random(0))
    ]
    for code in languages():
        speak(code)
        for name, entries in readable.items():
            found = entries_in(with_titles(exports[name]))
            # A table of odds holds no class, so the reader can only guess at it.
            assert found == entries if "name" in exports[name][0] else found, (code, name)


def test_the_workbook_is_translated_and_the_csv_is_not(speak, qtbot, save):
    speak("de")
    qtbot.addWidget(bar := SaveBar("", lambda: [["name", "longest_run"], ["name", 4]]))
    bar.show()
    assert sheets(save(bar.workbook)) == [[["Name", "Längste Serie"], ["name", 4]]]
    assert "longest_run" in save(bar.csv).read_text("utf-8-sig")


def test_suggested_names_are_translated_and_valid_on_windows(speak, open_window, monkeypatch):
    window, asked = open_window("classroom"), []
    monkeypatch.setattr(saving_files, "ask_where_to_save", lambda _, name: asked.append(name))
    speak("es")
    lesson = LESSONS[0]
    printing = PrintPage(lesson, LessonRun(lesson.key, window.tab.home.room), window.context.settings)
    handing_in = HandInPage(HandIn(lesson.key, 'Zoë "Z" a/b\\c:*.', lesson.sample(Random(0))[0], 0), lesson)
    for button in (printing.worksheet, printing.saving.workbook, handing_in.save):
        button.click()
    assert asked == ["Falsa o real - ficha.pdf", "Falsa o real - My class.xlsx", "Falsa o real - Zoë Z a b c.txt"]


def test_no_name_bypasses_translation():
    written = [
        f"{path.name}:{call.lineno}"
        for path in Path(coin_games_gui.__file__).parent.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "SaveBar"
        if isinstance(call.args[0], ast.Constant | ast.JoinedStr)
    ]
    assert not written
