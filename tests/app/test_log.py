import re
import sys

import pytest

from tests.helpers import run_python

RECORDS_CRASHES = sys.platform != "win32"
START = """
import logging, os, sys
from pathlib import Path
from coin_games_gui.app import qt_failures
from coin_games_gui.app.log import start_log
log = start_log(Path(sys.argv[1]))
log.record_crashes()
"""
FAILING_SLOT = """
from PySide6.QtCore import QCoreApplication, QTimer
application = QCoreApplication([])
qt_failures.route_exceptions(log, print)
QTimer.singleShot(0, lambda: 1 / 0)
QTimer.singleShot(0, application.quit)
application.exec()
"""


def test_an_error_in_a_slot_is_logged_and_shown(files):
    result = run_python("-c", START + FAILING_SLOT, files.log)
    assert "Something went wrong" in result.stdout and str(files.log) in result.stdout
    assert re.match(r"[\d-]{10} [\d:]{8} Unexpected error\nTraceback.*ZeroDivisionError", files.log.read_text(), re.S)


def test_a_log_that_cannot_be_written_stops_nothing(tmp_path):
    (tmp_path / "file").touch()
    result = run_python("-c", START + FAILING_SLOT, tmp_path / "file" / "coin-games.log")
    assert (result.returncode, result.stderr) == (0, "") and "ZeroDivisionError" in result.stdout


def test_a_full_log_gives_way_to_a_new_one_that_still_records_a_crash(files):
    files.log.parent.mkdir()
    files.log.write_text("x" * 500_000)
    run_python("-c", START + "logging.error('100% new'); os.abort()", files.log)
    assert files.log.with_name("coin-games.old.log").read_text() == "x" * 500_000
    assert re.search("100% new" + ".*Fatal Python error" * RECORDS_CRASHES, files.log.read_text(), re.S)


@pytest.mark.skipif(not RECORDS_CRASHES, reason="Windows would report harmless errors as crashes")
def test_the_app_records_crashes(files):
    crash = (
        "import os; from coin_games_gui.app import desktop, main; desktop.start = lambda *_: os.abort(); main.main()"
    )
    run_python("-c", crash, "--data-dir", files.log.parent)
    assert "Fatal Python error" in files.log.read_text()


def test_a_second_copy_does_not_roll_over_the_log_that_the_first_has_begun(files):
    files.log.parent.mkdir()
    files.log.write_text("x" * 500_000)
    second = "other = start_log(log.path); other.record_crashes(); logging.error('new')"
    run_python("-c", START + second, files.log)
    assert files.log.with_name("coin-games.old.log").read_text().startswith("x" * 500_000)
