"""Class files of the first release, and of today."""

import json
import shutil
from pathlib import Path

from coin_games_gui.classroom.classes.class_file import decode, encode
from coin_games_gui.classroom.classes.pupils import SchoolClass
from coin_games_gui.classroom.lessons.model import LessonRun

# Saved by the first release with the fourth vote just taken. Some names are alike, and some empty.
FORMAT_1 = Path(__file__).with_name("format-1.json")


def test_a_class_of_format_1_opens_where_it_was_and_survives_a_save(room, files):
    folder, old = files.history.with_name("classes"), json.loads(FORMAT_1.read_bytes())
    folder.mkdir(parents=True)
    path = Path(shutil.copy(FORMAT_1, folder))
    game = room()
    assert old["format"] == 1 and path.read_bytes() == FORMAT_1.read_bytes() and game.buttons("Carry on: 4 of 6")
    LessonRun("unusual", game.tab.room).take([("ANA", {"run": 5}), ("", {"run": 6})])
    game.window.close()
    new = json.loads(path.read_bytes())
    assert (new["format"], new["name"]) == (2, old["name"])
    assert new["sequences"] == [each | {"place": place} for place, each in enumerate(old["sequences"])]
    assert [each._asdict() for each in room().tab.classroom.entries] == [
        {key: each[key] for key in ("name", "tosses", "real")} for each in old["sequences"]
    ]


def test_a_class_list_keeps_results_and_outlasts_them():
    content = SchoolClass("7b").with_work("unusual", [("ben", {"run": 5}), ("Cleo", {"run": 6})])
    content = decode(encode(content.with_list(["Ana", "Ben"])))
    assert content.work_in("unusual") == [("Ben", {"run": 5}), ("Cleo", {"run": 6})]
    assert content.missing_from("unusual") == ["Ana"]
    assert content.with_work("unusual", []).missing_from("unusual") == ["Ana", "Ben"]
    assert [each.name for each in content.with_list([]).pupils] == ["Ben", "Cleo"]
