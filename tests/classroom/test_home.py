"""The Classroom's home, a lesson's home, and a computer room from the pupil's screen to the teacher's."""

import zipfile

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from coin_games_gui.classroom.collecting.hand_in import HandIn, to_line
from coin_games_gui.classroom.lessons.fake_or_real.voting import Vote
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.offered import LESSONS
from coin_games_gui.classroom.printing.paper import paper_of
from coin_games_gui.classroom.reading.entries import MOST_PUPILS, TossSequence
from coin_games_gui.slides.asks import NumberAsk, TossesAsk
from tests.classroom.dropping import drop
from tests.classroom.teaching import list_pupils, take
from tests.helpers import all_text, pick, press, read_csv
from tests.pictures import words_painted
from tests.ui.test_saving import sheets

each_lesson = pytest.mark.parametrize("key", range(1, len(LESSONS) + 1), ids=[each.key for each in LESSONS])


@pytest.fixture
def game(play):
    driver = play("classroom")
    driver.window.context.settings.set_animations(False)
    return driver


def runs(*names):
    return "\n".join(to_line(HandIn("unusual", name, {"guess": 37, "run": 41}, 1)) for name in names)


def paste(game, text):
    QGuiApplication.clipboard().setText(text)
    game.page.receiver.paste()


def save_list(game, text):
    paste(game, text)
    game.enter()


@each_lesson
def test_a_pupils_file_reaches_the_teacher(game, save, key):
    lesson, work = LESSONS[key - 1], {}
    game.click("I’m a pupil")
    game.type(str(key))
    QTest.keyClicks(game.window.focusWidget(), "Ana 1")
    game.enter()
    for ask in lesson.asks:
        question = game.page.question
        game.enter()
        assert game.page.question is question and game.page.problem.isVisible()
        if isinstance(ask, NumberAsk):
            work[ask.key] = ask.allowed[-1]
            QTest.keyClicks(game.window.focusWidget(), str(work[ask.key]))
            game.enter()
        elif isinstance(ask, TossesAsk):
            work[ask.key] = ("HTT" * ask.length)[: ask.length]
            for each in ("H", "Backspace", "X", *work[ask.key], "H"):
                game.page.press(each)
            game.enter()
        else:
            work[ask.key] = list(ask.options())[1]
            game.type("2")
    assert "made them up" not in all_text(game.window)
    path = save(game.page.save)
    game.enter()
    assert path.read_text().strip() == QGuiApplication.clipboard().text() and not game.tab.room.content.pupils
    for label in ("Done", "‹ Back"):
        game.click(label)
    drop(game, path)
    game.click("Add 1 answer")
    assert game.page.lesson is lesson and game.page.run.work == [("Ana 1", work)]


@pytest.mark.parametrize("saves", [False, True])
def test_a_pupil_is_warned_only_of_answers_that_are_not_handed_in(game, save, saves):
    game.click("I’m a pupil")
    game.type("3")
    for typed in ("Ana", "5", "9"):
        QTest.keyClicks(game.window.focusWidget(), typed)
        game.enter()
    assert "Predicted wins for THH: 5" in game.text and "Wins for THH: 9" in game.text
    game.click("Next pupil")
    game.click("Stay")
    save(game.page.save) if saves else game.enter()
    game.click("‹ Back")
    game.page.question.line.setText("8")
    game.click("‹ Back")
    game.click("Stay")
    game.page.question.line.setText("9")
    game.enter()
    game.click("Next pupil")
    if not saves:
        game.click("Leave")
    assert "What is your name?" in game.text and not any(each.line.text() for each in game.page.questions)


@each_lesson
def test_a_rehearsal_is_labelled_prints_exports_and_leaves_the_class_alone(game, save, key):
    game.click("Class list")
    save_list(game, "Ana\nBen")
    own = game.tab.room.content
    game.type(str(key))
    game.click("Try a sample class")
    lesson, run, made_up = game.page.lesson, game.page.run, len(game.page.run.work)
    assert "Made-up class" in game.text and made_up >= 12 and "Ana" not in all_text(game.window)
    game.click("Print and export")
    for paper, width, button in (("Letter", b"612", game.page.worksheet), ("A4", b"595", game.page.plan)):
        pick(game.page.paper, paper)
        pdf = save(button).read_bytes()
        assert pdf.count(b"/Type /Page\n") == 1 and b"/MediaBox [0 0 " + width in pdf
    assert len(read_csv(save(game.page.saving.csv))) == 1 + made_up
    findings, workbook = list(filter(None, lesson.findings(run))), save(game.page.saving.workbook)
    rows, summary = sheets(workbook)
    assert len(rows) == 1 + made_up and findings and [line for (line,) in summary if line][2:] == findings
    assert "xl/media/image1.png" in zipfile.ZipFile(workbook).namelist()
    with words_painted() as words:
        assert save(game.page.report).read_bytes().count(b"/Type /Page\n") == 1
    assert {*findings, lesson.results(run.entries).title} <= set(words) and "Simulated pupil" not in " ".join(words)
    game.click("‹ Back")
    game.click("Back to my class")
    assert game.tab.room.content == own and "Made-up class" not in game.text


def test_hand_ins_during_a_rehearsal_go_to_the_real_class(game):
    paste(game, runs("Ana"))
    game.enter()
    game.click("Try a sample class")
    sample = game.tab.room.stored
    game.tab.room.rename("7b")
    paste(game, runs("Ben"))
    game.enter()
    assert [name for name, _ in game.page.run.work] == ["Ana", "Ben"]
    assert all(each.name.startswith("Simulated") for each in sample.content.pupils)


@pytest.mark.parametrize("key", [Qt.Key.Key_Delete, Qt.Key.Key_Backspace])
def test_the_key_marked_delete_removes_from_the_roll_on_a_mac_too(game, key):
    paste(game, runs("Ana", "Ben"))
    game.click("Add 2 answers")
    game.click("Show names")
    game.page.roll.table.selectRow(0)
    game.page.roll.table.setFocus()
    QTest.keyClick(game.page.roll.table, key)
    assert [name for name, _ in game.page.run.work] == ["Ben"]


def test_too_many_pupils_are_refused_with_the_limit(game):
    names = [f"Pupil {number}" for number in range(MOST_PUPILS + 1)]
    paste(game, runs(*names))
    assert "at most 400 answers" in game.text
    game.enter()
    game.click("Class list")
    paste(game, "\n".join(names))
    game.page.draft.job.finish()
    assert "at most 400 names" in game.text and not game.tab.room.content.pupils


@pytest.mark.parametrize(("system", "paper"), [("en_DE", "A4"), ("es_US", "Letter")])
def test_the_paper_follows_the_territory_and_not_the_language(game, monkeypatch, system, paper):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    assert paper_of(game.window.context.settings) == paper


def test_a_zip_of_hand_ins_opens_like_its_files(game, tmp_path):
    with zipfile.ZipFile(tmp_path / "work.zip", "w") as archive:
        for name in ("Ana", "Ben"):
            archive.writestr(f"9b/{name}.txt", runs(name))
        archive.writestr("9b/notes.txt", "Bring coins")
    (tmp_path / "broken.zip").write_bytes(b"PK")
    drop(game, tmp_path / "work.zip", tmp_path / "broken.zip")
    game.click("Show names")
    assert all(part in all_text(game.window) for part in ("notes.txt", "not a hand-in", "the zip is damaged"))
    game.click("Add 2 answers")
    assert [name for name, _ in game.page.run.work] == ["Ana", "Ben"]


def test_names_are_shown_only_on_request(game):
    list_pupils(game.tab.room, ["Ana", "Ben Lee", "Cleo"])
    paste(game, runs("ben lee", "Ana", "Ana"))
    assert "Ana" not in all_text(game.window) and "1 × In already" in game.text
    game.click("Add 2 answers")
    assert "2 pupils have answered. 1 is missing." in game.text and "Cleo" not in all_text(game.window)
    game.click("Show names")
    assert "Cleo\n— missing —" in all_text(game.window) and "37 · 41\nHanded in, " in all_text(game.window)
    game.page.roll.table.selectRow(1)
    pick(game.page.roll.owner, "Cleo")
    assert [each.name for each in game.tab.room.content.missing_from("unusual")] == ["Ben Lee"]
    game.click("‹ Back")
    assert [card.progress for card in game.tab.cards[:2]] == ["", "2 answers are in"]


def test_unclear_names_are_sorted_out_before_anything_is_added(game):
    list_pupils(game.tab.room, ["Jack Smith", "Jack Brown", "Harry Lewis"])
    paste(game, runs("Jack", "dragon", "Joker", "Ned", "Una"))
    game.click("Sort out 5 names")
    game.click("Jack Brown")
    pick(game.page.others, "Harry Lewis")
    game.click("Leave it out")
    game.click("All the rest are new pupils")
    assert not game.tab.room.content.work_in("unusual")
    game.click("Add 4 answers")
    assert [name for name, _ in game.page.run.work] == ["Jack Brown", "Harry Lewis", "Ned", "Una"]


def test_two_rounds_of_nameless_calls_are_one_class(game, save):
    list_pupils(game.tab.room, [f"Pupil {number}" for number in range(29)])
    take(LessonRun("unusual", game.tab.room), [("", {key: 5}) for key in ("guess", "run") for _ in range(27)])
    game.type("2")
    assert "27 pupils have answered. 2 are missing." in game.text
    game.click("Print and export")
    assert [row[:4] for row in read_csv(save(game.page.saving.csv))[1:]] == [["", "5", "5", "unpaired"]] * 27


def test_a_chat_goes_to_its_newest_lesson_and_to_the_class_that_it_names(game):
    names, room = ["Ana", "Ben", "Cleo"], game.tab.room
    list_pupils(room, names)
    own = room.stored
    room.open(room.folder.new_class("9c"))
    list_pupils(room, ["Dev"])
    room.open_sample("Sample")
    today = "\n".join(to_line(HandIn("tournament", name, {"guess": 5, "wins": 9}, 99)) for name in names)
    paste(game, f"{runs(*names, 'Eve', 'Fay')}\n{today}")
    game.click("Add 3 answers")
    assert room.stored is own and len(own.content.work_in("tournament")) == 3 and len(room.folder.own_classes) == 2


def test_hand_ins_can_be_pasted_in_the_middle_of_the_lesson(game):
    game.type("2")
    game.enter()
    QGuiApplication.clipboard().setText(runs("Ana"))
    game.page.quick_list.line.paste()
    game.enter()
    assert "37: 1." in game.text and not game.page.quick_list.line.text()


def test_starting_again_keeps_or_clears_the_answers_as_the_teacher_says(room):
    game = room(TossSequence("Ana", "HT" * 10, True))
    Vote(game.tab.run).vote(True)
    game.tab.run.keep(step=2)
    for answer, label, steps in (
        ("Cancel", "Carry on: 3", [1]),
        ("Keep the answers", "Start", [0]),
        ("Clear the answers", "Start", []),
    ):
        game.click("Start again")
        game.click(answer)
        assert (
            game.page.start.label.startswith(label)
            and [each.progress.step for each in Vote(game.tab.run).order] == steps
        )
    game.tab.take_table([TossSequence("Ana", "HT" * 10, True)])
    assert len(game.tab.run.entries) == 1


def test_comparing_classes_leaves_the_lesson_where_it_was(game):
    room = game.tab.room
    for name in ("9a", "9b"):
        room.open(room.folder.new_class(name))
        take(LessonRun("unusual", room), [("", {"run": 5})])
    game.type("2")
    game.click("Compare classes")
    assert "2 classes pooled" in game.text
    game.enter()
    assert game.buttons("Start the lesson")


def test_escape_cancels_a_new_name(game):
    game.tab.bar.name.setFocus()
    QTest.keyClicks(game.tab.bar.name, "x")
    press(game.window, Qt.Key.Key_Escape)
    assert game.tab.room.name == game.tab.bar.name.text() == "My class"


def test_the_key_for_the_first_jack_does_not_overwrite_him_with_the_second(game):
    list_pupils(game.tab.room, ["Jack Smith", "Jack Brown"])
    paste(game, "\n".join(to_line(HandIn("unusual", "Jack", {"guess": 4, "run": run}, run)) for run in (5, 9)))
    game.enter()
    game.type("112")
    game.enter()
    assert [(name, work["run"]) for name, work in game.page.run.work] == [("Jack Smith", 5), ("Jack Brown", 9)]
