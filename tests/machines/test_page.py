"""Machines in the real window, by keyboard."""

import re
from collections import Counter
from datetime import date, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from coin_games_gui.machines import record
from coin_games_gui.machines.engine.dealing import of_code, of_day
from coin_games_gui.machines.engine.grades import Grade
from coin_games_gui.machines.engine.rule import PIECES, Question
from coin_games_gui.machines.screens import cases, notebook, opened_rule, strip
from coin_games_gui.machines.screens.builder import BuilderPage
from coin_games_gui.machines.screens.machines_page import MachinesPage
from coin_games_gui.machines.screens.page import PuzzlePage
from coin_games_gui.match.throws import THROW_ART
from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.ui.controls.confirm import Confirmation
from coin_games_gui.ui.motion import LANDING
from tests.clipping import LongerLanguage, clipped_texts
from tests.helpers import press, run_out, type_keys
from tests.machines.cracking import BEATEN_BY, call, model_of, winning_throw

MONDAY, TUESDAY, WEDNESDAY, *_, SUNDAY = WEEK = [date(2027, 1, day) for day in range(4, 11)]
Key = Qt.Key


class Solver:
    """Somebody at the keyboard, on a day that the test sets."""

    def __init__(self, open_window, monkeypatch):
        self.today = TUESDAY
        monkeypatch.setattr(record, "today", lambda: self.today)
        self.window = open_window("rps")

    @property
    def page(self):
        return self.window.tab.top

    @property
    def known(self):
        return record.standings(self.window.context)

    def land(self):
        if isinstance(self.page, PuzzlePage):
            self.page.board.beat.skip()
            self.page.card.opening.skip()
        QApplication.processEvents()

    def type(self, keys):
        type_keys(self.window, keys)
        self.land()

    def press(self, key, *modifier):
        press(self.window, key, *modifier)
        self.land()

    def tab_to(self, wanted):
        for _ in range(60):
            if QApplication.focusWidget() is wanted:
                return
            self.press(Key.Key_Tab)
        pytest.fail(f"Tab never reaches {wanted}")

    def use(self, label):
        self.land()
        shown = [each for each in self.window.findChildren(QAbstractButton) if each.isVisible()]
        self.tab_to(next(each for each in shown if label in f"{each.text()} {each.accessibleName()}"))
        self.press(Key.Key_Space)

    def open_today(self):
        self.press(Key.Key_D, Qt.KeyboardModifier.ControlModifier)

    def begin(self, day):
        self.today = day
        self.open_today()
        if self.page.model.name == record.FIRST:
            self.crack()
            self.open_today()
        return self.page

    def pencil(self, rule):
        for _ in Question:
            if self.page.notebook.sheet.guesses.question is not rule.question:
                self.press(Key.Key_Right)
        for line, piece in enumerate(rule.actions, 1):
            if line - 1 not in self.page.notebook.sheet.told:
                self.type(f"{line}{'123456789XYZ'[PIECES.index(piece)]}")
        for key, throw in zip("456", rule.quirk or (), strict=False):
            self.type(key * ("RPS".index(throw) + 1))

    def crack(self):
        self.pencil(self.page.model.puzzle.machine.rule)
        self.type("C")

    def take_the_lap(self):
        self.press(Key.Key_Return)
        for _ in range(3):
            self.type(winning_throw(self.page.model))

    def enter_code(self, typed):
        self.tab_to(self.page.code)
        self.page.code.selectAll()
        QTest.keyClicks(self.page.code, typed)
        self.press(Key.Key_Return)


@pytest.fixture
def solver(open_window, monkeypatch):
    return Solver(open_window, monkeypatch)


def drawn(monkeypatch, module, name, widget):
    """What a function of this module is given, after its painter, while the widget is painted."""
    calls = []
    with monkeypatch.context() as patch:
        patch.setattr(module, name, lambda _, *given, **__: calls.append(given))
        widget.grab()
    return calls


def test_the_first_machine_leads_to_the_days_and_that_to_the_rest(solver):
    solver.open_today()
    for name in (record.FIRST, TUESDAY.isoformat()):
        assert solver.page.model.name == name and solver.window.daily_mark.isVisible()
        solver.type("RPSSR")
        solver.crack()
        assert solver.page.card.isVisible() and solver.known[name].stars == 3
        solver.take_the_lap()
        solver.press(Key.Key_Return)
    assert isinstance(solver.page, MachinesPage) and not solver.window.daily_mark.isVisible()
    assert "3 stars" in solver.page.week.spots[1].label


def test_the_header_mark_leads_in_and_the_first_machine_can_be_skipped(solver):
    solver.tab_to(solver.window.daily_mark)
    solver.press(Key.Key_Space)
    solver.use("I know how")
    solver.type("R")
    assert solver.page.model.puzzle == of_day(TUESDAY) and solver.known[TUESDAY.isoformat()].begun


def test_the_opponents_lead_in(solver):
    solver.use("Choose an opponent")
    solver.use("Tock")
    assert isinstance(solver.page, MachinesPage)
    solver.type("3")
    assert isinstance(solver.page, MachinesPage)
    solver.type("1")
    solver.use("I know how")
    assert solver.page.model.puzzle == of_day(MONDAY)


def test_nothing_shows_before_the_beat_lands(solver, monkeypatch):
    page = solver.begin(TUESDAY)
    solver.type("RP")

    def shown():
        hands = Counter(art for art, *_ in drawn(monkeypatch, strip, "draw_art", page.board))
        return hands, page.notebook.grab().toImage(), page.notebook.accessibleName(), page.board.accessibleName()

    before, beat = shown(), page.board.beat
    page.press("S")
    beat.pause()
    beat.setCurrentTime(int(beat.duration() * LANDING) - 1)
    assert shown() == before
    beat.setCurrentTime(int(beat.duration() * LANDING) + 1)
    assert all(now != then for now, then in zip(shown(), before, strict=True))


def test_quick_input_is_never_dropped(solver):
    page = solver.begin(MONDAY)
    solver.type("RPS12SS2PR33R")
    assert "".join(each.move for each in page.board.position.rounds) == "RPSSSPRR"
    assert page.notebook.sheet.guesses.open_actions == [PIECES[1], None, PIECES[2]]


def test_the_strip_and_the_notebook_draw_each_throw_in_its_line(solver, monkeypatch):
    page = solver.begin(MONDAY)
    solver.type("RRPSSPRPS")
    rounds = [each[:2] for each in page.model.position.rounds]
    hands = sorted(drawn(monkeypatch, strip, "draw_art", page.board), key=lambda each: each[1].center().toTuple())
    assert [art for art, _ in hands] == [THROW_ART[throw] for pair in rounds for throw in pair]
    lines = [Counter(), Counter(), Counter()]
    for (yours, its), (_, then) in zip(rounds, [*rounds[1:], ("", "")], strict=True):
        lines[2 if yours == its else 0 if BEATEN_BY[its] == yours else 1][yours, its, then] += 1
    cards = []
    for _, seen in sorted(drawn(monkeypatch, notebook, "draw_cards", page.notebook), key=lambda each: each[0].top()):
        cards.append({(*each.case[:2], each.throw): int(each.note[1:] or 1) for each in seen})
    assert cards == lines
    pictures = [art for art, *_ in drawn(monkeypatch, cases, "draw_art", page.notebook)]
    assert pictures == [THROW_ART[throw] for line in lines for card in line for throw in card if throw]


@pytest.mark.parametrize(("over_par", "hints", "stars"), [(0, 0, 3), (1, 0, 2), (6, 0, 1), (-6, 1, 2)])
def test_the_card_and_the_copied_result_count_right_and_spoil_nothing(solver, monkeypatch, over_par, hints, stars):
    page = solver.begin(MONDAY)
    puzzle, rounds = page.model.puzzle, page.model.puzzle.par + over_par
    solver.type(("RPS" * 20)[:rounds])
    for _ in range(hints):
        solver.use("Hint")
    solver.crack()
    assert [each[2] for each in drawn(monkeypatch, opened_rule, "draw_stars", page.card)] == [stars]
    assert f"{stars} star" in page.card.accessibleName()
    solver.type("C")
    copied = QApplication.clipboard().text()
    *_, kind, result, marks = copied.splitlines()
    assert kind == f"{MONDAY} · Gentle · {puzzle.code}" and marks == "•" * rounds + "?" * hints + "✓"
    assert result.startswith("★" * stars + "☆" * (3 - stars) + " ") and f" {rounds} round" in result
    assert not re.search(r"rock|paper|scissors|throw|after|\bwin|\btie", copied, re.IGNORECASE)


def test_giving_up_asks_first_and_puts_out_the_mark(solver):
    page = solver.begin(TUESDAY)
    solver.type("RP")
    solver.use("Give up")
    assert not page.model.position.attempt.ending
    QTest.keyClick(solver.window.findChild(Confirmation).answers[0], Key.Key_Space)
    assert solver.known[TUESDAY.isoformat()].stars == 0 and not solver.window.daily_mark.isVisible()


def test_midnight_during_play_keeps_the_machine_and_the_run(solver):
    solver.begin(MONDAY)
    solver.type("RP")
    solver.today = TUESDAY
    solver.type("S")
    solver.crack()
    assert solver.known[MONDAY.isoformat()].stars == 3 and solver.window.daily_mark.isVisible()
    solver.begin(TUESDAY)
    solver.crack()
    assert record.run_of_days(solver.known, TUESDAY) == 2 and not solver.window.daily_mark.isVisible()
    solver.today = WEDNESDAY
    run_out(solver.window.daily_mark.midnight)
    assert solver.window.daily_mark.isVisible() and 0 < solver.window.daily_mark.midnight.interval() <= 25 * 3_600_001


def test_midnight_between_opening_a_machine_and_the_first_throw_keeps_the_run(solver):
    solver.begin(MONDAY)
    solver.today = TUESDAY
    solver.type("RPS")
    solver.crack()
    assert record.run_of_days(solver.known, TUESDAY) == 1


@pytest.mark.parametrize("days_back", [1, 30])
def test_a_day_that_was_begun_stays_open_when_the_clock_is_put_back(solver, days_back):
    solver.begin(WEDNESDAY)
    solver.type("RPS")
    solver.today -= timedelta(days_back)
    solver.open_today()
    solver.press(Key.Key_Escape)
    for _ in range(6):
        solver.press(Key.Key_Right)
    solver.type("3")
    assert isinstance(solver.page, PuzzlePage)
    assert solver.page.model.name == WEDNESDAY.isoformat() and len(solver.page.board.position.rounds) == 3


def test_a_typed_code_opens_its_machine_and_a_slip_is_named_and_kept(solver):
    code = of_day(SUNDAY).code
    solver.begin(MONDAY)
    solver.press(Key.Key_Escape)
    for typed, problem in ((code[:-1], "8 letters"), (code[:-1] + "23"[code[-1] == "2"], "must be wrong")):
        solver.enter_code(typed)
        assert problem in solver.page.problem.text() and solver.page.code.text() == typed
    solver.enter_code(code.lower().replace("-", "  "))
    assert solver.page.model.puzzle == of_day(SUNDAY) and not solver.page.model.position.rounds


def test_the_code_of_a_cracked_machine_opens_its_result(solver):
    solver.begin(MONDAY)
    solver.press(Key.Key_Escape)
    solver.enter_code(of_day(TUESDAY).code)
    solver.crack()
    solver.press(Key.Key_Escape)
    solver.enter_code(of_day(TUESDAY).code)
    assert isinstance(solver.page, PuzzlePage) and solver.page.card.isVisible()


def test_the_builder_gives_the_code_of_the_rule_that_was_built(solver):
    rule = of_day(TUESDAY).machine.rule
    solver.begin(MONDAY)
    solver.press(Key.Key_Escape)
    solver.use("Build one")
    assert isinstance(solver.page, BuilderPage) and not solver.page.copy.isVisible()
    solver.type("112131")
    assert "same throw" in solver.page.status.text() or "stuck" in solver.page.status.text()
    assert not solver.page.copy.isVisible()
    solver.pencil(rule)
    said = solver.page.status.text()
    solver.press(Key.Key_Return)
    puzzle = of_code(QApplication.clipboard().text())
    assert (puzzle.grade, puzzle.machine.rule) == (Grade.MIRROR, rule)
    assert said == f"Its code is {puzzle.code}, and par is {puzzle.par}."


@pytest.fixture
def longer_language(qapp):
    language = LongerLanguage()
    qapp.installTranslator(language)
    yield
    qapp.removeTranslator(language)


@pytest.mark.parametrize("day", [WEDNESDAY, WEEK[5], SUNDAY], ids=str)
def test_nothing_is_clipped_in_the_smallest_window(longer_language, solver, day):
    clipped = set()

    def look():
        for _ in range(4):
            solver.land()
        assert solver.window.size().toTuple() == (760, 440)
        clipped.update(clipped_texts(solver.window))

    solver.window.resize(760, 440)
    solver.today = day
    solver.open_today()
    look()
    model = solver.begin(day).model
    for step in (
        lambda: solver.type("RPSSRRPSPP"),
        lambda: solver.type("1"),
        lambda: call(model, model.puzzle.machine.toolbox.rule(0)),
        lambda: solver.type("R") or model.hint(),
        model.hint,
        lambda: call(model),
        solver.take_the_lap,
        lambda: solver.press(Key.Key_Escape),
        lambda: solver.enter_code("ABCD-1234"),
        lambda: solver.use("Build one"),
    ):
        step()
        look()
    assert not clipped


def test_turning_back_to_the_window_shows_what_another_copy_played(solver, start, qtbot):
    page = solver.begin(MONDAY)
    solver.type("R")
    solver.pencil(page.model.puzzle.machine.rule)
    qtbot.addWidget(elsewhere := QWidget())
    with qtbot.waitActive(elsewhere):
        elsewhere.show()
        elsewhere.activateWindow()
    there = model_of(page.model.puzzle, PlayContext(Randomness(), start()), page.model.name)
    assert there.throw("P") and there.throw("S")
    with qtbot.waitActive(solver.window):
        solver.window.activateWindow()
    solver.land()
    assert page.board.position == there.position and len(there.position.rounds) == 3
    assert not re.search("pencil said|saw that coming|as you pencilled|Stop reading", page.board.speech.says)
