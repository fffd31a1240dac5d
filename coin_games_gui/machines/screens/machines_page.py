"""The page for choosing a machine: a day's, a random one of any grade, a friend's by its code, or one to build."""

from PySide6.QtGui import QShowEvent

from coin_games_gui.machines.diary import TODAY, Diary
from coin_games_gui.machines.engine.codes import CODE_LENGTH, CodeError, CodeProblem
from coin_games_gui.machines.engine.dealing import pasted
from coin_games_gui.machines.engine.grades import DAILY_GRADES
from coin_games_gui.machines.screens.builder import BuilderPage
from coin_games_gui.machines.screens.cast import TOCK
from coin_games_gui.machines.screens.help_page import offer_help
from coin_games_gui.machines.screens.launch import DealingPage, open_day
from coin_games_gui.machines.screens.month import MonthBoard
from coin_games_gui.machines.screens.wording import grade_name
from coin_games_gui.match.places import Place
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.basic import Button, Picker, Text
from coin_games_gui.ui.controls.field import Field
from coin_games_gui.ui.drawing.characters import Mood, Portrait
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.layouts import card, column, row
from coin_games_gui.ui.pages import Destination, Page, PageStack
from coin_games_gui.ui.theme import SPACE_L
from coin_games_gui.ui.words import tr


class MachinesPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(tr("Crack the machine"))
        self._context, self.destination = context, Destination(Place.MACHINES)
        self.month = MonthBoard(Diary(context), lambda day: open_day(self.stack, context, day))
        self.grade = Picker(tr("Kind of machine"), {grade: grade_name(grade) for grade in DAILY_GRADES}, lambda _: None)
        self.problem = Text(role="problem", centered=True)
        self.problem.hide()
        self.code = Field(self.problem.say)
        self.code.setPlaceholderText("ABCD-1234")
        self.code.setAccessibleName(tr("A friend’s code"))
        self.code.textEdited.connect(lambda: self.problem.show_if_any(""))
        portrait = Portrait(TOCK, Mood.SMUG)
        portrait.height_ems = 1
        ways = column(
            portrait,
            card(Text(tr("Another machine"), "heading"), self.grade, Button(tr("Deal one"), self._deal_another)),
            card(
                Text(tr("A friend’s code"), "heading"),
                row(self.code, Button(tr("Open"), self._open_code)),
            ),
            Button(tr("Build one for a friend"), lambda: self.open_page(BuilderPage(context))),
        )
        body = row(self.month, ways, spacing=SPACE_L)
        body.setStretch(0, 5)
        body.setStretch(1, 2)
        self.fill(body, self.problem, beside_title=(Button(tr("Help (F1)"), offer_help(self), "quiet"),))
        self.keys[ENTER] = self._enter

    def showEvent(self, event: QShowEvent) -> None:
        self.show_new_day()

    def show_new_day(self) -> None:
        diary, before = Diary(self._context), self.month.diary
        if self.month.day == before.today:
            self.month.day = diary.today
        self.month.show_diary(diary)

    def _enter(self) -> None:
        if self.code.hasFocus():
            self._open_code()
        else:
            self.open_page(DealingPage(self._context, lambda diary: diary.entry_named(TODAY)))

    def _deal_another(self) -> None:
        grade, seed = self.grade.value, self._context.randomness.fresh("machine").getrandbits(64)
        self.open_page(DealingPage(self._context, lambda diary: diary.another(grade, seed)))

    def _open_code(self) -> None:
        try:
            puzzle = pasted(self.code.text())
        except CodeError as error:
            problems = {
                CodeProblem.LENGTH: tr("There is no code here. One has {count} letters and digits.", count=CODE_LENGTH),
                CodeProblem.MISTYPED: tr("No machine has that code. One of its letters or digits must be wrong."),
                CodeProblem.SEVERAL: tr("There is more than one code here. Keep only the one that you want."),
            }
            self.problem.say(problems[error.problem])
        else:
            self.code.clear()
            self.open_page(DealingPage(self._context, lambda diary: diary.entry_of(puzzle)))


def open_machines(destination: Destination, stack: PageStack, context: Context) -> None:
    stack.push(MachinesPage(context))
    if destination.item:
        stack.push(page := DealingPage(context, lambda diary: diary.entry_named(destination.item)))
        page.destination = destination
