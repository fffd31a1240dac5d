"""An export is complete, or says that it was not made."""

import sqlite3
import sys
from contextlib import closing

import pytest
from PySide6.QtWidgets import QMessageBox
from shiboken6 import isValid

from coin_games_gui.play.export import Ending, Export, running_exports
from coin_games_gui.players.export import export_rows
from coin_games_gui.players.your_page import Section
from coin_games_gui.storage.records import WON
from coin_games_gui.storage.spreadsheet import csv_lines
from coin_games_gui.ui.controls import saving_files
from tests.helpers import click, read_csv, run_python
from tests.storage.entries import entry, write_history

MATCHES, ROUNDS_EACH = 30, 1000
ON_A_FULL_DISK = """
import resource, sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from coin_games_gui.play.export import Export
application = QCoreApplication([])
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
export = Export(Path(sys.argv[1]), [b"x" * 100] * int(sys.argv[2]))
export.finish()
print(export.ending.name, bool(export.cause))
"""


@pytest.fixture
def warnings(monkeypatch):
    shown = []
    monkeypatch.setattr(QMessageBox, "exec", lambda box: shown.append(box.text()))
    return shown


@pytest.fixture
def target(tmp_path, monkeypatch):
    path = tmp_path / "exports" / "history.csv"
    path.parent.mkdir()
    path.write_text("earlier")
    monkeypatch.setattr(saving_files, "ask_where_to_save", lambda *_: path)
    return path


@pytest.fixture
def open_history(open_window, files, warnings):
    matches = [entry(f"m{number}", "shannon", (ROUNDS_EACH, 0, 0), WON, tab="a") for number in range(MATCHES)]
    write_history(files.history, [each._replace(tab=each.tab._replace(game="unplayed")) for each in matches])

    def opened():
        window = open_window("rps")
        window.show_your_page()
        page = window.tab.top
        page.loading.finish()
        page.show_section(Section.MATCHES)
        return window, page

    return opened


def zero_a_page_of_rounds(path):
    data = bytearray(path.read_bytes())
    middle = len(data) // 8192 * 4096
    assert b"sure" in data[middle : middle + 4096]
    data[middle : middle + 4096] = bytes(4096)
    path.write_bytes(data)


def assert_untouched(target):
    assert list(target.parent.iterdir()) == [target] and target.read_text() == "earlier"


def wait_for_exports(qtbot):
    qtbot.waitUntil(lambda: not running_exports(), timeout=60_000)


def test_damage_met_half_way_fails_the_export(open_history, files, target, qtbot):
    zero_a_page_of_rounds(files.history)
    _, history = open_history()
    click(history.saving.csv)
    wait_for_exports(qtbot)
    assert history.saving.status.text().startswith("Could not save")
    assert_untouched(target)


@pytest.mark.parametrize("elsewhere", [False, True])
def test_deleting_half_way_fails_the_export(open_history, target, qtbot, start, elsewhere):
    window, history = open_history()
    store = start() if elsewhere else window.context.store
    click(history.saving.csv)
    running_exports()[0].advanced.connect(lambda _: store.remover.delete(None))
    wait_for_exports(qtbot)
    assert history.saving.status.text().startswith("Could not save")
    assert_untouched(target)


def test_a_newer_history_is_not_exported_as_if_it_were_empty(start, files, target):
    write_history(files.history, [entry("a")])
    with closing(sqlite3.connect(files.history)) as newer:
        newer.execute("PRAGMA user_version = 99")
    export = Export(target, csv_lines(export_rows(start(), {}, "you")))
    export.finish()
    assert export.ending is Ending.UNREADABLE
    assert_untouched(target)


@pytest.mark.parametrize("damaged", [False, True])
@pytest.mark.parametrize("quits", [False, True])
def test_an_export_outlives_its_window(open_history, files, target, qtbot, warnings, quits, damaged):
    if damaged:
        zero_a_page_of_rounds(files.history)
    window, history = open_history()
    click(history.saving.csv)
    assert running_exports()
    if quits:
        window.close()
    else:
        history.close_page()
        qtbot.waitUntil(lambda: not isValid(history))
        wait_for_exports(qtbot)
    if damaged:
        assert len(warnings) == 1 and str(target) in warnings[0]
        assert_untouched(target)
    else:
        assert len(read_csv(target)) == 1 + MATCHES * ROUNDS_EACH and not warnings


def test_cancelling_keeps_the_earlier_file(open_history, target, qtbot):
    _, history = open_history()
    click(history.saving.csv)
    qtbot.waitUntil(history.saving.cancel.isVisible)
    history.saving.cancel.click()
    assert "Cancelled" in history.saving.status.text() and not running_exports()
    assert_untouched(target)


@pytest.mark.skipif(sys.platform == "win32", reason="uses Unix limits")
@pytest.mark.parametrize("pieces", [11, 5000])
def test_a_full_disk_keeps_the_earlier_file(target, pieces):
    assert run_python("-c", ON_A_FULL_DISK, target, pieces).stdout.split() == ["UNWRITABLE", "True"]
    assert_untouched(target)
