"""The Classroom's home, a lesson's home, and a computer room from the pupil's screen to the teacher's."""

import zipfile

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from coin_games_gui.classroom.collecting.hand_in import HandIn, to_line
from coin_games_gui.classroom.lessons.offered import LESSONS
from coin_games_gui.classroom.printing.paper import paper_of
from coin_games_gui.classroom.reading.entries import MOST_PUPILS, TossSequence
from coin_games_gui.slides.asks import NumberAsk, TossesAsk
from tests.classroom.dropping import drop
from tests.helpers import all_text, pick, read_csv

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
    path = save(game.page.save)
    game.enter()
    assert path.read_text().strip() == QGuiApplication.clipboard().text() and not game.tab.room.content.pupils
    for label in ("Done", "‹ Back"):
        game.click(label)
    drop(game, path)
    game.click("Add 1 hand-in")
    assert game.page.lesson is lesson and game.page.handed_in() == [("Ana 1", work)]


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
    made_up = len(game.page.handed_in())
    assert "Made-up class" in game.text and made_up >= 12 and "Ana" not in all_text(game.window)
    game.click("Print and export")
    for paper, width, button in (("Letter", b"612", game.page.worksheet), ("A4", b"595", game.page.plan)):
        pick(game.page.paper, paper)
        pdf = save(button).read_bytes()
        assert pdf.count(b"/Type /Page\n") == 1 and b"/MediaBox [0 0 " + width in pdf
    assert len(read_csv(save(game.page.saving.csv))) == 1 + made_up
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
    game.click("Add 2 hand-ins")
    game.page.roll.table.selectRow(0)
    game.page.roll.table.setFocus()
    QTest.keyClick(game.page.roll.table, key)
    assert [name for name, _ in game.page.run.work] == ["Ben"]


def test_the_roll_shows_who_is_missing_and_no_answers_and_an_entry_can_be_removed(game):
    game.click("Class list")
    save_list(game, "Ana\n\nBen  Lee\nCleo")
    paste(game, runs("ben lee", "Ana", "Ana"))
    assert "1 pupil is missing: Cleo" in game.text and "Handed in twice" in all_text(game.window)
    game.click("Add 2 hand-ins")
    assert "Handed in: 2. Missing: 1." in game.text and "41" not in all_text(game.window)
    game.page.roll.table.selectRow(1)
    game.click("Remove")
    assert game.tab.room.content.missing_from("unusual") == ["Ana", "Cleo"]
    game.click("Undo")
    game.click("‹ Back")
    assert [card.progress for card in game.tab.cards[:2]] == ["", "2 answers are in"]


def test_too_many_pupils_are_refused_with_the_limit(game):
    names = [f"Pupil {number}" for number in range(MOST_PUPILS + 1)]
    paste(game, runs(*names))
    game.enter()
    assert "at most 400 answers" in game.text
    game.click("Class list")
    paste(game, "\n".join(names))
    game.page.draft.job.finish()
    assert "at most 400 names" in game.text and not game.tab.room.content.pupils


def test_a_lesson_carries_on_and_starts_again_only_when_confirmed(game):
    paste(game, runs("Ana"))
    game.enter()
    game.click("Start the lesson")
    game.click("Next")
    game.click("‹ Back")
    for answer, label, left in (("Keep", "Carry on: 2 of", 1), ("Start again", "Start the lesson", 0)):
        game.click("Start again")
        game.click(answer)
        assert game.page.start.label.startswith(label) and len(game.page.run.work) == left


def test_fake_or_real_asks_before_clearing_votes_and_a_second_hand_in_replaces_the_first(room):
    game = room(TossSequence("Ana", "HT" * 10, True))
    game.tab.classroom.vote(True, None)
    for answer, started in (("Keep", True), ("Start again", False)):
        game.click("Start again")
        game.click(answer)
        assert game.tab.classroom.started is started
    paste(game, to_line(HandIn("fake-or-real", "Ana", {"tosses": "HHTT" * 25, "truth": "fake"}, 1)))
    assert "Replaces the earlier" in all_text(game.window)
    game.enter()
    assert game.tab.classroom.entries == [TossSequence("Ana", "HHTT" * 25, False)]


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
    assert all(part in all_text(game.window) for part in ("notes.txt", "not a hand-in", "the zip is damaged"))
    game.click("Add 2 hand-ins")
    assert [name for name, _ in game.page.run.work] == ["Ana", "Ben"]
