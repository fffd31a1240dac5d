"""Build a machine for a friend, from the pieces that they will crack it with."""

from functools import partial
from itertools import product

from PySide6.QtGui import QGuiApplication

from coin_games_gui.machines.engine.dealing import Puzzle, built
from coin_games_gui.machines.engine.grades import DAILY_GRADES, Grade
from coin_games_gui.machines.engine.guesses import Guesses, Mark
from coin_games_gui.machines.engine.machine import Observation
from coin_games_gui.machines.engine.rule import THROWS, Case, MachineRule
from coin_games_gui.machines.engine.solver import all_cases, quirk_shows
from coin_games_gui.machines.screens.notebook import Notebook, NotebookView
from coin_games_gui.machines.screens.wording import grade_name, grade_summary
from coin_games_gui.play.job import Job, JobSteps
from coin_games_gui.storage.long_call import long_call
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.basic import Picker, Text
from coin_games_gui.ui.controls.buttons import BigButton
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.layouts import keep_place, row
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.words import tr

_ALL_THROWS = list(product(THROWS, THROWS, THROWS))


def _examples(guesses: Guesses) -> list[Observation]:
    """Three made-up observations for each line that is filled in, to show what the rule would throw."""
    # Pieces that were tried under other questions are no part of this rule.
    question, guesses = guesses.question, guesses._replace(crossed_questions=frozenset(guesses.toolbox.questions))
    cases = [guesses.toolbox.seen(Case(*throws, phase)) for phase in range(question.period) for throws in _ALL_THROWS]
    found = []
    for answer in range(question.answers):
        own = [case for case in dict.fromkeys(cases) if question.answer(case) == answer]
        found += [Observation(0, case, guesses.expects(case)) for case in own[:: (len(own) - 1) // 2][:3]]
    return [each for each in found if each.throw]


class BuilderPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(tr("Build a machine"))
        self._sound = context.sound
        self.puzzle: Puzzle | None = None
        self._drafts: dict[Grade, Guesses] = {}
        self._copied: dict[Grade, Guesses] = {}
        self.grade = Picker(tr("Kind of machine"), {grade: grade_name(grade) for grade in DAILY_GRADES}, self._begin)
        self.grade.show_value(Grade.MIRROR)
        self.notebook = Notebook(self._sheet_of(Grade.MIRROR), tr("Its rule goes by"), "")
        self.checking = Job(self)
        self.notebook.pencilled.connect(self._follow)
        self.status = Text(role="lead")
        self.copy = BigButton(tr("Copy its code"), self._copy, ENTER, primary=True)
        keep_place(self.copy)
        foot = row(self.status, self.copy)
        foot.setStretch(0, 1)
        self.fill(self.notebook, foot, beside_title=(self.grade,))
        self._begin(Grade.MIRROR)

    def press(self, key: str) -> bool:
        return self.notebook.press(key) or super().press(key)

    def unsaved_work(self) -> str:
        uncopied = (draft for grade, draft in self._drafts.items() if draft != self._copied.get(grade))
        begun = any(any(draft.marks) or any(draft.quirk) for draft in uncopied)
        return tr("Your machine is not kept here. Finish it and copy its code first.") if begun else ""

    def _sheet_of(self, grade: Grade) -> NotebookView:
        draft = self._drafts.get(grade, Guesses(grade.toolbox, grade.toolbox.questions[0]))
        return NotebookView(draft, grade.toolbox.questions, _examples(draft))

    def _follow(self, guesses: Guesses) -> None:
        """A rule that is being built has no use for crosses, so a line keeps only the piece that was pencilled last."""
        before = self.notebook.sheet.guesses.marks
        new = [key for key, mark in guesses.marks.items() if mark is Mark.PENCILLED and key not in before]
        for _, line, piece in new:
            guesses = guesses.with_pieces(line, [piece])
        pencilled = {key: mark for key, mark in guesses.marks.items() if mark is Mark.PENCILLED}
        self._drafts[self.grade.value] = guesses._replace(marks=pencilled, crossed_questions=frozenset())
        self._sound.play(Cue.TICK)
        self._begin(self.grade.value)

    def _begin(self, grade: Grade) -> None:
        self.notebook.show_sheet(self._sheet_of(grade))
        self.puzzle = None
        self.copy.hide()
        if rule := next(self.notebook.sheet.guesses.rules(), None):
            self.checking.start(self._check(grade, rule))
        else:
            self.checking.cancel()
            self._tell(tr("{kind} Fill in every gold box.", kind=grade_summary(grade)))

    def _check(self, grade: Grade, rule: MachineRule) -> JobSteps:
        puzzle = yield from long_call(partial(built, grade, rule))
        if puzzle is None:
            self._tell(tr("Play could not always tell this rule from another in time. Change a piece to make it fair."))
        elif not quirk_shows(rule, all_cases(puzzle.machine)):
            self._tell(tr("That exception would never change a throw. Choose another."))
        elif len(set(map(rule.throw, all_cases(puzzle.machine)))) == 1:
            self._tell(tr("It would make the same throw for ever, which is no puzzle. Change a piece."))
        else:
            self.puzzle = puzzle
            self.copy.show()
            self._sound.play(Cue.CLUNK)
            self._tell(tr("Its code is {code}.", code=puzzle.code))

    def _copy(self) -> None:
        if self.puzzle:
            self._copied[self.grade.value] = self.notebook.sheet.guesses
            QGuiApplication.clipboard().setText(self.puzzle.code)
            self._tell(tr("Copied {code}. Your friend types it under “A friend’s code”.", code=self.puzzle.code))

    def _tell(self, words: str) -> None:
        if words != self.status.text():
            self.status.say(words)
