from random import Random

import pytest

from coin_games_gui.play.settings import Settings
from coin_games_gui.saving.unsaved import Unsaved
from tests.helpers import run_python

WRITE = """
import sys
from pathlib import Path
from PySide6.QtCore import QByteArray
from coin_games_gui.play.settings import Settings
from coin_games_gui.saving.unsaved import Unsaved
settings = Settings(Path(sys.argv[1]), Unsaved())
settings.set_theme("dark"); settings.set_animations(False); settings.set_last_tab("rps")
settings.set_sound(False); settings.set_geometry(QByteArray(b"\\0place"))
"""


def values(settings):
    return settings.theme, settings.animations, settings.sound, settings.geometry.data(), settings.size_of_first_release


def test_settings_survive_into_another_process(qapp, files):
    assert run_python("-c", WRITE, files.settings).returncode == 0
    settings = Settings(files.settings, Unsaved())
    assert values(settings) == ("dark", False, False, b"\0place", (None, False))
    assert settings.last_tab == "rps"


@pytest.mark.parametrize(
    "damage",
    [
        Random(0).randbytes(500),
        b"[General]\ntheme=a,b\nwindow=-5x99999999999\nanimations=@Size(1 2)\n",
        b"[Gen",
    ],
    ids=["noise", "wrong values", "cut short"],
)
def test_damaged_settings_fall_back_to_defaults_and_can_be_set_again(qapp, tmp_path, damage):
    path = tmp_path / "settings.ini"
    path.write_bytes(damage)
    assert values(Settings(path, Unsaved())) == ("system", True, True, b"", (None, False))
    assert run_python("-c", WRITE, path).returncode == 0
    assert Settings(path, Unsaved()).theme == "dark"


def test_lines_that_cannot_be_read_are_kept_in_a_copy(qapp, tmp_path):
    path, damaged = tmp_path / "settings.ini", b"[General]\ntheme dark\nsound=off\n"
    path.write_bytes(damaged)
    settings = Settings(path, Unsaved())
    settings.set_last_tab("rps")
    settings.set_animations(False)
    assert [copy.read_bytes() for copy in tmp_path.glob("settings.ini.damaged-*")] == [damaged]
    assert values(Settings(path, Unsaved()))[:3] == ("system", False, False)


def test_a_file_that_could_not_be_read_counts_once_it_can(qapp, tmp_path):
    path, unsaved = tmp_path / "settings.ini", Unsaved()
    path.mkdir()
    settings = Settings(path, unsaved)
    assert unsaved.waiting
    settings.set_sound(False)
    path.rmdir()
    path.write_text("[General]\ntheme=dark\nsound=on\n")
    assert unsaved.retry()
    assert values(settings)[:3] == values(Settings(path, Unsaved()))[:3] == ("dark", True, False)


def test_a_choice_is_stored_even_if_only_another_copy_had_chosen_otherwise(qapp, files):
    settings = Settings(files.settings, Unsaved())
    settings.set_theme("light")
    assert run_python("-c", WRITE, files.settings).returncode == 0
    settings.set_theme("light")
    assert values(Settings(files.settings, Unsaved()))[:3] == ("light", False, False)
