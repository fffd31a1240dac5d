from random import Random

import pytest

from coin_games_gui.play.settings import Settings
from tests.helpers import run_python

WRITE = """
import sys
from PySide6.QtCore import QByteArray
from coin_games_gui.play.settings import Settings
settings = Settings(sys.argv[1])
settings.set_theme("dark"); settings.set_animations(False); settings.set_last_tab("rps")
settings.set_sound(False); settings.set_geometry(QByteArray(b"\\0place"))
"""


def values(settings):
    return settings.theme, settings.animations, settings.sound, settings.geometry.data(), settings.size_of_first_release


def test_settings_survive_into_another_process(qapp, files):
    assert run_python("-c", WRITE, files.settings).returncode == 0
    settings = Settings(files.settings)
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
    assert values(Settings(path)) == ("system", True, True, b"", (None, False))
    assert run_python("-c", WRITE, path).returncode == 0
    assert Settings(path).theme == "dark"
