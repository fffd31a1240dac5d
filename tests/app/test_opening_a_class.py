"""A saved class, given to the command or double-clicked."""

import shutil

import pytest

from tests.helpers import ROOT, run_python

# Prints the open tab, its class and its complaint, once the app has started.
RUN = """
import sys
from PySide6.QtGui import QFileOpenEvent
from coin_games_gui.app import desktop, main
from coin_games_gui.app.window.main_window import MainWindow

def report(application):
    if as_on_a_mac:
        application.sendEvent(application, QFileOpenEvent(as_on_a_mac))
    application.processEvents()
    (window,) = [each for each in application.topLevelWidgets() if isinstance(each, MainWindow)]
    tab = window.tab.top
    if not hasattr(tab, "room"):
        return print(type(tab).__name__)
    print(tab.room.name, bool(tab.room.content.entries), tab.problem.isVisible() and tab.problem.text(), sep="|")

as_on_a_mac = sys.argv.pop(1)
desktop.Application.exec = report
main.main()
"""


@pytest.fixture
def start(tmp_path):
    def started(*arguments, event=""):
        result = run_python("-c", RUN, event, "--data-dir", tmp_path / "data", *arguments, PYTHONUTF8="1")
        return result.stdout.strip().split("|")

    return started


@pytest.fixture
def saved(tmp_path):
    return shutil.copy(ROOT / "tests/classroom/format-2.json", tmp_path / "7 B é.coinclass")


def test_an_argument_and_a_macs_event_open_the_class_and_add_it_once(start, saved, tmp_path):
    opened = start(saved)
    assert opened[0] != "My class" and opened[1:] == ["True", "False"]
    assert start(event=saved) == opened
    assert len(list(tmp_path.glob("data/classes/*.json"))) == 1


def test_a_macs_echo_of_the_commands_own_arguments_is_no_class(start, tmp_path):
    assert start("--game", "rps", event=tmp_path / "data") == ["GameTab"]


@pytest.mark.parametrize(("content", "cause"), [(None, "Could not read"), (b"Ann,HTH", "is not a saved class")])
def test_a_file_that_cannot_be_opened_is_named_with_the_cause(start, tmp_path, content, cause):
    path = tmp_path / "7b.coinclass"
    if content:
        path.write_bytes(content)
    name, _, complaint = start(path)
    assert name == "My class" and cause in complaint and path.name in complaint


def test_a_class_and_a_game_cannot_both_come_first(saved, tmp_path):
    result = run_python("-m", "coin_games_gui", "--data-dir", tmp_path, "--game", "rps", saved)
    assert result.returncode == 2 and "not allowed with" in result.stderr
