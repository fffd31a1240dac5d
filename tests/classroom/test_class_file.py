"""Class files of each release, and a class's way to another computer."""

import json
import shutil
from pathlib import Path

import pytest

from coin_games_gui.classroom.classes.class_format import decode, encode
from coin_games_gui.classroom.classes.entries import Origin, Stamp
from coin_games_gui.classroom.collecting.inbox import gather, sort_out
from coin_games_gui.classroom.collecting.intake import Intake
from coin_games_gui.classroom.lessons.fake_or_real.facts import counts_of
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.offered import LESSONS
from tests.classroom.dropping import drop
from tests.classroom.teaching import list_pupils, painted, sequences_in, take

# Each was written by the release that brought in its format. In the first, the fourth vote has just been taken.
FORMAT_1, FORMAT_2, HAND_IN = map(Path(__file__).with_name, ("format-1.json", "format-2.json", "hand-in-1.txt"))


def test_a_class_of_format_1_opens_where_it_was_and_survives_a_save(room, files):
    folder, old = files.history.with_name("classes"), json.loads(FORMAT_1.read_bytes())
    folder.mkdir(parents=True)
    path = Path(shutil.copy(FORMAT_1, folder))
    game = room()
    game.click("Carry on: 3 of 8")
    assert old["format"] == 1 and path.read_bytes() == FORMAT_1.read_bytes() and "The class says" in game.text
    take(LessonRun("unusual", game.tab.room), [("Ben", {"run": 5}), ("", {"run": 6})])
    game.window.close()
    new = json.loads(path.read_bytes())
    assert (new["format"], new["name"]) == (3, old["name"])
    assert all(one.items() <= other.items() for one, other in zip(old["sequences"], new["sequences"], strict=True))
    assert sequences_in(room().tab.room.content) == [(at["name"], at["tosses"], at["real"]) for at in old["sequences"]]


def test_a_class_of_format_2_opens_whole_and_each_sheet_counts_once(open_class):
    old, content = json.loads(FORMAT_2.read_bytes()), decode(FORMAT_2.read_bytes(), "stem")
    assert old["format"] == 2 and decode(encode(content)) == content
    new = json.loads(encode(content))
    assert all(one.items() <= other.items() for one, other in zip(old["sequences"], new["sequences"], strict=True))
    for lesson in ("unusual", "tournament", "minds"):
        kept = [(each["name"], each["results"][lesson]) for each in old["pupils"] if lesson in each["results"]]
        assert content.work_in(lesson) == kept and kept
    assert content.class_list == ["Amy", "Ben", "Cleo Day"] and content.id == "stem"
    counts = counts_of(content.entries_in("fake-or-real"))
    assert (len(counts.sheets), counts.left_out) == (5, 1) and len(content.missing_from("fake-or-real")) == 1
    open_class.replace(content)
    steps = [
        each.steps[LessonRun(each.key, open_class).kept("step", 0)](LessonRun(each.key, open_class)) for each in LESSONS
    ]
    assert "What is the truth?" in steps[0].says and "median" in steps[1].says and "is shaded" in steps[3].says
    assert all(painted(step(LessonRun(each.key, open_class)))[1] for each in LESSONS for step in each.steps)


def test_a_hand_in_of_the_last_release_is_taken_with_its_time(open_class):
    arrivals, rest = sort_out(gather([HAND_IN]), "unusual", LESSONS[1].asks)
    content = Intake(open_class.content, "unusual", arrivals).result
    assert content.work_in("unusual") == [("Zoë O'Neil", {"guess": 4, "run": 7})] and not rest
    assert content.entries_in("unusual")[0].latest == Stamp(1_790_000_000, Origin.HAND_IN)


def test_an_old_hand_in_does_not_silently_replace_an_answer_of_unknown_age(qapp):
    (arrival,), _ = sort_out(gather([HAND_IN]), "unusual", LESSONS[1].asks)
    assert Intake(decode(FORMAT_2.read_bytes()), "unusual", [arrival._replace(name="Amy", work={"run": 9})]).unclear


def test_two_call_outs_of_one_pupil_keep_their_order_and_their_stamps(open_class):
    list_pupils(open_class, ["Amy"])
    calls = [("Amy", "real", 48), ("", "real", 50), ("Amy", "fake", 61)]
    for name, truth, switches in calls:
        take(LessonRun("fake-or-real", open_class), [(name, {"switches": switches, "longest_run": 5, "truth": truth})])
    assert decode(encode(open_class.content)) == open_class.content and len(open_class.content.pupils) == 1


@pytest.fixture
def saved(play, save):
    """A class in its window, and the file that it was saved to."""
    game = play("classroom")
    game.tab.room.replace(decode(FORMAT_2.read_bytes(), "stem"))
    return game, save(game.tab.save)


def test_a_saved_class_opens_elsewhere_with_everything_and_the_same_simulations(saved):
    game, path = saved
    content, chance = game.tab.room.content, LessonRun("minds", game.tab.room).chance("any").random()
    assert "Saved saved.coinclass." in game.text and game.window.banner.isHidden()
    game.click("Delete class")
    game.click("Delete")
    for _ in range(2):
        drop(game, path)
        assert [each.content for each in game.tab.room.folder.classes] == [game.tab.room.content] == [content]
    assert LessonRun("minds", game.tab.room).chance("any").random() == chance


@pytest.mark.parametrize(
    ("answer", "counts"), [("Cancel", [4]), ("Keep both", [4, 3]), ("Replace it with the file", [3])]
)
def test_a_class_that_differs_from_its_file_is_replaced_only_if_the_teacher_says_so(saved, answer, counts):
    game, path = saved
    take(LessonRun("unusual", game.tab.room), [("", {"run": 9})])
    drop(game, path)
    game.click(answer)
    assert [len(each.content.entries_in("unusual")) for each in game.tab.room.folder.classes] == counts


@pytest.mark.parametrize(
    ("data", "cause"), [(b"{", "is damaged"), (b'{"format": 3}', "is damaged"), (b'{"format": 4}', "newer")]
)
def test_a_file_that_is_no_class_is_refused_with_the_cause(saved, data, cause):
    game, path = saved
    path.write_bytes(data)
    drop(game, path)
    assert cause in game.text and len(game.tab.room.folder.classes) == 1
