import sys

import pytest

from coin_games_gui import __version__
from tests.helpers import run_python

START = """
import os, sys
from pathlib import Path
from coin_games_gui.app import desktop, folders
application, running = desktop.start(folders.locate_files(Path(sys.argv[1])), None, None)
application.processEvents()
print(os.environ.get("QT_QPA_PLATFORMTHEME"))
"""
WINDOWED = """
import sys
from coin_games_gui.app import main, reporting
reporting._show_on_windows = lambda text, icon: sys.stderr.write(text)
sys.stdout = None
sys.exit(main.main())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the portal")
@pytest.mark.parametrize(
    ("chosen", "used"), [(None, "xdgdesktopportal"), ("qt6ct", "xdgdesktopportal"), ("kde", "kde")]
)
def test_the_portal_is_asked_unless_a_theme_that_qt_has_is_chosen(tmp_path, chosen, used):
    no_bus = f"unix:path={tmp_path}/no-bus"
    result = run_python("-c", START, tmp_path, QT_QPA_PLATFORMTHEME=chosen, DBUS_SESSION_BUS_ADDRESS=no_bus)
    assert result.stdout.split()[0] == used and "portal" not in result.stderr


@pytest.mark.parametrize(("flag", "words"), [("--version", f"Coin Games {__version__}"), ("--help", "--data-dir DIR")])
def test_a_program_with_no_output_answers_in_a_box(tmp_path, flag, words):
    result = run_python("-c", WINDOWED, "--data-dir", tmp_path, flag)
    assert result.returncode == 0 and words in result.stderr
    assert result.stderr.split() == run_python("-m", "coin_games_gui", flag).stdout.split()
