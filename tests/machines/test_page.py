"""A machine in the real window: play, the evidence and the ending."""

import re
from datetime import date

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from coin_games_gui.machines.engine.dealing import of_code, of_day
from coin_games_gui.machines.engine.grades import Grade
from coin_games_gui.machines.engine.guesses import Mark
from coin_games_gui.machines.engine.machine import case_after, evidence_in
from coin_games_gui.machines.engine.rule import PIECES
from coin_games_gui.machines.model import PuzzleModel
from coin_games_gui.machines.record import FIRST
from coin_games_gui.machines.screens.builder import BuilderPage
from coin_games_gui.machines.screens.help_page import HelpPage
from coin_games_gui.machines.screens.machines_page import MachinesPage
from coin_games_gui.machines.screens.wording import rule_sentences
from coin_games_gui.match.places import Place
from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.ui.controls.confirm import Confirmation
from coin_games_gui.ui.motion import LANDING
from coin_games_gui.ui.pages import Destination
from tests.clipping import LongerLanguage, clipped_texts
from tests.helpers import click, pick, press
from tests.machines.crackers import fitting_rules
from tests.machines.cracking import call, crack, only_rule, proof
from tests.machines.solver import FRIDAY, MONDAY, SATURDAY, SUNDAY, TUESDAY, WEDNESDAY, WEEK, Key
from tests.machines.test_model import RELEASED
from tests.machines.test_proofs import counted
from tests.meanings.looking import look
from tests.saving.records import store_text


def test_the_first_machine_is_cracked_by_doing_as_told_and_leads_to_the_days(solver):
    solver.open_today()
    page, heard = solver.page, []
    for key in "3114PR1C":
        heard.append(page.board.speech.says)
        solver.type(key)
    steps = (
        "After you win",
        "After a tie",
        "Pencil in all",
        "Pencil in all",
        "throw scissors",
        "A test",
        "cross it",
        "proof",
    )
    assert all(step in words for step, words in zip(steps, heard, strict=True))
    assert page.model.entry.name == FIRST and page.card.isVisible() and solver.attempt.stars == 3
    solver.press(Key.Key_Return)
    assert solver.page.model.puzzle == of_day(TUESDAY) and solver.window.daily_mark.isVisible()
    solver.crack()
    solver.use("More machines")
    assert isinstance(solver.page, MachinesPage) and not solver.window.daily_mark.isVisible()
    assert "3 stars" in solver.page.month.spots[TUESDAY.day].label


def test_the_header_mark_leads_in_and_the_first_machine_can_be_skipped(solver):
    solver.tab_to(solver.window.daily_mark)
    solver.press(Key.Key_Space)
    solver.use("I know how")
    solver.type("R")
    assert solver.page.model.puzzle == of_day(TUESDAY) and solver.diary.on(TUESDAY).begun


@pytest.mark.parametrize("day", WEEK, ids=str)
def test_each_day_can_be_cracked_by_keyboard_and_says_how_many_rules_fit(solver, day):
    page = solver.begin(day)
    rounds, toolbox = solver.attempt.rounds, page.model.puzzle.machine.toolbox
    fitting = counted(fitting_rules(rounds, toolbox), rounds, toolbox)
    words = [each.name for each in look(page.board).all("text")]
    assert f"{fitting} rules fitted at the start" in words and page.model.puzzle.code not in " ".join(words)
    solver.crack()
    assert solver.diary.stars_on(day) == 3


def test_nothing_shows_before_the_beat_lands(solver):
    page = solver.begin(TUESDAY)

    def shown():
        return page.notebook.grab().toImage(), *(each.accessibleName() for each in (page.notebook, page.strip))

    before, beat = shown(), page.board.beat
    page.press("S")
    beat.pause()
    beat.setCurrentTime(int(beat.duration() * LANDING) - 1)
    assert shown() == before
    beat.setCurrentTime(int(beat.duration() * LANDING) + 1)
    assert [now != then for now, then in zip(shown(), before, strict=True)] == [True] * len(before)


def test_quick_input_is_never_dropped(solver):
    page = solver.begin(MONDAY)
    solver.type("RPS1SS2PR3")
    assert "".join(page.board.position.attempt.actions) == "RPSSSPR" and len(page.notebook.sheet.guesses.marks) == 3


def test_a_piece_is_pencilled_crossed_out_and_cleared_and_each_mark_can_be_undone(solver):
    notebook = solver.begin(MONDAY).notebook
    spot, marks = notebook.spots["piece", "2"], []

    def right_click():
        QApplication.sendEvent(spot, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, QPoint(5, 5), QPoint()))

    for act in (
        *[lambda: solver.type("2")] * 3,
        right_click,
        lambda: solver.press(Key.Key_Backspace),
        lambda: solver.press(Key.Key_Z, Qt.KeyboardModifier.ControlModifier),
        lambda: solver.use("Undo"),
    ):
        act()
        marks.append(notebook.sheet.guesses.mark(0, PIECES[1]))
    assert marks == [Mark.PENCILLED, Mark.CROSSED, None, Mark.CROSSED, None, Mark.CROSSED, Mark.PENCILLED]


def test_a_way_of_sorting_is_crossed_out_by_choosing_it_again(solver):
    page = solver.begin(TUESDAY)
    question = page.notebook.sheet.guesses.question
    click(page.notebook.spots[question])
    solver.press(Key.Key_Escape)
    assert solver.begin(TUESDAY).notebook.spots[question].label.endswith("crossed out")


@pytest.mark.parametrize("day", [FRIDAY, SATURDAY], ids=str)
def test_a_click_on_a_rows_number_suspects_it(solver, day):
    notebook = solver.begin(day).notebook
    row = notebook.tables[-1].rows[0]
    click(notebook.spots[row.places[0]])
    guesses = notebook.sheet.guesses
    assert (guesses.quirks, guesses.lies) == (({row.as_quirk}, set()) if day == FRIDAY else (set(), {*row.places}))
    click(notebook.spots[row.places[0]])
    assert not row.is_set_aside(notebook.sheet.guesses)


def test_a_failed_call_lights_its_round_or_shows_its_rival(solver):
    page = solver.begin(MONDAY)
    machine = page.model.puzzle.machine
    solver.type("C")
    assert "just one piece" in page.board.speech.says and not solver.attempt.actions
    solver.pencil(machine.toolbox.rule(0))
    solver.type("C")
    named = int(re.search(r"round (\d+)", page.board.speech.says)[1])
    assert page.strip.view.lit == page.notebook.sheet.lit == [named - 1]
    solver.pencil(machine.rule)
    solver.type("CR")
    rival = solver.attempt.failed_calls[-1].rival
    assert all(each in page.notebook.accessibleName() for each in rule_sentences(rival)) and not solver.attempt.ending
    solver.press(Key.Key_Escape)
    assert solver.page is page and "rival" not in page.notebook.accessibleName()


@pytest.mark.parametrize("size", [(760, 440), (1100, 680)])
@pytest.mark.parametrize("day", [date(2026, 12, 27), WEDNESDAY, SATURDAY], ids=str)
def test_no_evidence_is_tiny_and_all_of_it_can_be_seen(solver, day, size):
    page = solver.begin(day)
    solver.window.resize(*size)
    solver.type("RPSSRRPSPPRSRPSSPRRP")
    notebook, toolbox = page.notebook, page.model.puzzle.machine.toolbox
    for question in toolbox.questions:
        seen = set()
        for line, (table, bar) in enumerate(zip(notebook.tables, notebook.scrollers, strict=False)):
            assert bar.isVisible() == (len(table.boxes(0)) < len(table.rows))
            for scrolled in range(bar.maximum() + 1):
                bar.setValue(scrolled)
                sight = look(notebook)
                for row, box in table.boxes(scrolled):
                    hands = sight.within(notebook.to_widget.mapRect(box)).all("art")
                    case = row.case
                    assert (
                        "".join(each.name[0].upper() for each in hands)
                        == case.earlier + case.yours + case.its + row.throw
                    )
                    assert all(each.box.width() >= 21 for each in hands) and question.answer(case) == line
                    seen |= {(place, row.throw) for place in row.places if row.throw}
        assert seen == {(each.place, each.throw) for each in evidence_in(solver.attempt.rounds, toolbox)}
        solver.type("Q")
    numbers = set()
    for scrolled in (0, page.strip.scroller.maximum()):
        page.strip.scroller.setValue(scrolled)
        numbers |= {each.name for each in look(page.strip).all("text")}
    assert numbers >= {str(each + 1) for each in range(len(solver.attempt.rounds))}


@pytest.mark.parametrize(("spare", "hints", "stars"), [(0, 0, 3), (1, 0, 2), (0, 2, 1), (0, 3, 0)])
def test_the_card_and_the_copied_result_count_right_and_spoil_nothing(solver, spare, hints, stars):
    page = solver.begin(MONDAY)
    puzzle, start = page.model.puzzle, solver.attempt
    solver.type("H" * hints + proof(start).ljust(start.opening.par + spare, "R"))
    solver.crack()
    assert look(page.card).stars() == stars and f"{stars} star" in page.card.accessibleName()
    solver.type("C")
    copied, rounds = QApplication.clipboard().text(), solver.attempt.rounds
    title, result, marks, key, invitation = copied.splitlines()
    left = [len(fitting_rules(rounds[:n], puzzle.machine.toolbox)) for n in range(len(start.rounds), len(rounds) + 1)]
    story = "".join("●" if left[at + 1] < left[at] else "○" for at in range(len(left) - 1))
    assert (
        title.endswith(f"{MONDAY} · Gentle")
        and marks.replace("◐", "○") == "?" * hints + story + "✓"
        and ("hint" in key) == bool(hints)
    )
    assert result.startswith("★" * stars + "☆" * (3 - stars)) and f" {len(story)} throws" in result
    assert invitation.endswith(puzzle.code) and not re.search(r"rock|paper|scissors|after|\bwin|\btie", copied, re.I)


def test_the_ending_shows_the_runs_the_results_against_par_and_tomorrow(solver):
    for day, spare in ((MONDAY, 0), (WEDNESDAY, 2), (WEEK[3], 3)):
        solver.begin(day)
        solver.type(proof(solver.attempt).ljust(solver.attempt.opening.par + spare, "R"))
        solver.crack()
    shown = "Days in a row: 2. Best run: 2. Under par: 0. On par: 1. 1 or 2 over: 1. More: 1. Tomorrow: One exception."
    assert shown in solver.page.card.accessibleName()
    sight = look(solver.page.card)
    for label, count in {"Under par": "0", "On par": "1", "1 or 2 over": "1", "More": "1"}.items():
        words = sight.one(name=label)
        assert [each.name for each in sight.all("text") if each.x > words.x and abs(each.y - words.y) < 4] == [count]


def test_only_the_last_machine_of_a_week_is_greeted_as_such(solver):
    said = []
    for day in WEEK:
        crack(solver.begin(day).model)
        said.append("All seven" in solver.page.board.speech.says)
    assert said == [False] * 6 + [True]


def test_the_reasoning_steps_through_each_own_throw_and_back_to_the_result(solver):
    page = solver.begin(MONDAY)
    solver.crack()
    first, rounds, lit = len(solver.attempt.opening.throws), solver.attempt.rounds, []
    for _ in rounds[first:]:
        solver.press(Key.Key_Return)
        lit += page.strip.view.lit
        assert page.reasoning.isVisible()
    assert lit == list(range(first, len(rounds))) and page.strip.view.rules_left[lit[-1]] == 1
    solver.press(Key.Key_Left)
    assert page.strip.view.lit == lit[-2:-1]
    solver.press(Key.Key_Right)
    solver.press(Key.Key_Return)
    assert page.card.isVisible() and not page.reasoning.isVisible()
    solver.press(Key.Key_Return)
    solver.press(Key.Key_Escape)
    assert solver.page is page and page.card.isVisible()


def test_the_reasoning_draws_what_each_rule_expected_and_ticks_those_that_were_right(solver):
    page = solver.begin(MONDAY)
    solver.crack()
    rounds, toolbox = solver.attempt.rounds, page.model.puzzle.machine.toolbox
    for place in range(len(solver.attempt.opening.throws), len(rounds)):
        solver.press(Key.Key_Return)
        sight, case = look(page.reasoning), case_after(rounds, place)
        title = sight.one(name=f"Before round {place + 1}")
        column = sight.within(sight.box_around(title).box)
        drawn = [each.name[0].upper() for each in sorted(column.all("art"), key=lambda each: (round(each.y), each.x))]
        expected = [rule.throw(case) for rule in fitting_rules(rounds[:place], toolbox)]
        assert drawn == [case.yours, case.its, *expected]
        assert column.all("text", name="A test!" if len({*expected}) > 1 else "All agree")
        assert len(column.all("stroke")) == expected.count(rounds[place].reply)


def test_giving_up_asks_first_shows_the_rule_and_puts_out_the_mark(solver):
    page = solver.begin(TUESDAY)
    solver.use("Give up")
    assert not solver.attempt.ending
    QTest.keyClick(solver.window.findChild(Confirmation).answers[0], Key.Key_Space)
    assert solver.diary.stars_on(TUESDAY) == 0 and not solver.window.daily_mark.isVisible()
    page.later.click()
    assert "still fitted" in page.reasoning.accessibleName() and look(page.reasoning).all("art")
    page.turn.click()
    page.turn.click()
    assert page.notebook.isVisible() and only_rule(page.notebook.sheet.guesses) == page.model.puzzle.machine.rule


@pytest.mark.parametrize("name", list(RELEASED)[1:])
def test_every_screen_of_a_released_attempt_can_be_shown(solver, name):
    for each in (FIRST, name):
        store_text(solver.window.context.store, f"machine/{each}", RELEASED[each]["text"])
    solver.window.go_to(Destination(Place.MACHINES, item=name))
    page = solver.page
    assert look(page.board).stars() == RELEASED[name]["stars"]
    if not solver.attempt.ending:
        page.hint.click()
        crack(page.model)
    page.copy.click()
    assert page.model.puzzle.code in QApplication.clipboard().text()
    for _ in range(len(solver.attempt.rounds) + 1):
        solver.press(Key.Key_Return)
        assert look(page.panel).all("text")


def test_f1_explains_the_machine_and_par_there_and_on_the_calendar(solver):
    solver.begin(MONDAY)
    for _ in range(2):
        below = solver.page
        solver.press(Key.Key_F1)
        assert isinstance(solver.page, HelpPage) and any("Par is" in each.name for each in look(solver.page))
        solver.press(Key.Key_Escape)
        assert solver.page is below
        solver.press(Key.Key_Escape)


def test_the_builder_gives_the_code_of_the_rule_that_was_built(solver):
    rule = of_day(TUESDAY).machine.rule
    solver.begin(MONDAY)
    solver.press(Key.Key_Escape)
    solver.use("Build one")
    assert isinstance(solver.page, BuilderPage) and not solver.page.copy.isVisible()
    solver.pencil(rule._replace(actions=PIECES[:1] * 3))
    assert "same throw" in solver.page.status.text() and not solver.page.copy.isVisible()
    solver.pencil(rule)
    said = solver.page.status.text()
    solver.press(Key.Key_Return)
    puzzle = of_code(QApplication.clipboard().text())
    assert (puzzle.grade, puzzle.machine.rule) == (Grade.MIRROR, rule) and said == f"Its code is {puzzle.code}."


@pytest.fixture
def longer_language(qapp):
    language = LongerLanguage()
    qapp.installTranslator(language)
    yield
    qapp.removeTranslator(language)


@pytest.mark.parametrize("day", [WEDNESDAY, SATURDAY, SUNDAY], ids=str)
def test_nothing_is_clipped_in_the_smallest_window(longer_language, solver, day):
    clipped = set()

    def check():
        for _ in range(4):
            solver.land()
        assert solver.window.size().toTuple() == (760, 440)
        clipped.update(clipped_texts(solver.window))

    solver.window.resize(760, 440)
    solver.today = day
    solver.open_today()
    check()
    model = solver.begin(day).model
    for step in (
        lambda: call(model),
        lambda: call(model, model.puzzle.machine.toolbox.rule(0)),
        lambda: solver.type("RRR") or model.hint(),
        lambda: solver.press(Key.Key_F1),
        lambda: solver.press(Key.Key_Escape) or crack(model),
        lambda: solver.press(Key.Key_Return),
        lambda: solver.press(Key.Key_Return),
        lambda: solver.page.close_page(),
        lambda: solver.enter_code("ABCD-1234"),
        lambda: solver.use("Build one"),
    ):
        step()
        check()
    assert not clipped


def test_turning_back_to_the_window_shows_what_another_copy_played(solver, start, qtbot):
    page = solver.begin(MONDAY)
    solver.type("R")
    solver.pencil(page.model.puzzle.machine.rule)
    qtbot.addWidget(elsewhere := QWidget())
    with qtbot.waitActive(elsewhere):
        elsewhere.show()
        elsewhere.activateWindow()
    there = PuzzleModel(page.model.entry, PlayContext(Randomness(), start()))
    assert there.throw("P") and there.throw("S")
    with qtbot.waitActive(solver.window):
        solver.window.activateWindow()
    solver.land()
    assert page.board.position == there.position and there.position.attempt.throws == 3
    assert "pencil" not in page.board.speech.says


def test_the_builders_examples_follow_only_the_question_that_is_chosen(play):
    game = play("rps")
    game.window.go_to(Destination(Place.MACHINES))
    game.click("Build one for a friend")
    pick(game.page.grade, "Whose throw?")
    for piece in "12":
        for _ in range(3):
            game.type(piece)
            press(game.window, Qt.Key.Key_Right)
        shown = {each.throw for each in game.page.notebook.sheet.evidence}
        game.type("Q")
    assert shown == {"P"}
