import sys

import pytest

from coin_games_gui import __version__
from coin_games_gui.app.diagnosis import explain_import_error
from coin_games_gui.app.folders import locate_files
from tests.helpers import run_python

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")


def assert_explained(tmp_path, words, code, *flags, **environment):
    result = run_python("-m", "coin_games_gui", "--data-dir", tmp_path, *flags, **environment)
    assert result.returncode == code
    for text in (result.stderr, (tmp_path / "coin-games.log").read_text()):
        assert all(word in text for word in words) and "Traceback" not in text


@pytest.mark.parametrize("flags", [["--game", "chess"], ["--seed", "many"], ["--loud"]])
def test_a_bad_flag(tmp_path, flags):
    assert_explained(tmp_path, [flags[-1], "--help"], 2, *flags)


@on_linux
def test_no_display(tmp_path):
    assert_explained(
        tmp_path, ["no display", "graphical desktop"], 1, QT_QPA_PLATFORM=None, XDG_RUNTIME_DIR=str(tmp_path)
    )


def test_an_unknown_platform(tmp_path):
    assert_explained(tmp_path, ["Unset QT_QPA_PLATFORM"], 1, QT_QPA_PLATFORM="nonsense")


@pytest.mark.parametrize(
    ("library", "package"),
    [("libEGL.so.1", "libegl1"), ("libxcb-cursor.so.0", "libxcb-cursor0"), ("libdbus-1.so.3", "libdbus-1-3")],
)
def test_a_missing_library_names_its_package(library, package):
    message = explain_import_error(ImportError(f"{library}: cannot open shared object file: No such file"))
    assert library in message and message.endswith(f"apt install {package}")


def test_version_and_the_public_functions_need_no_qt():
    assert run_python("-m", "coin_games_gui", "--version").stdout.strip() == f"Coin Games {__version__}"
    loaded = run_python("-c", "import sys; from coin_games_gui import *; print(*sys.modules)").stdout
    assert "coin_games_gui" in loaded and "PySide6" not in loaded


def test_the_usual_folders(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path))
    assert locate_files(None, "linux").history == tmp_path / "coin-games" / "history.sqlite3"
    assert locate_files(None, "win32").settings == tmp_path / "Coin Games" / "settings.ini"
    assert locate_files(None, "darwin").log.parent.parent.name == "Application Support"
