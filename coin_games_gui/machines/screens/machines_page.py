"""The page for choosing a machine: a day's, a random one of any grade, a friend's by its code, or one to build."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QShowEvent

from coin_games_gui.machines import record
from coin_games_gui.machines.engine.codes import CODE_LENGTH, CodeError, CodeProblem
from coin_games_gui.machines.engine.dealing import of_code
from coin_games_gui.machines.engine.grades import DAILY_GRADES
from coin_games_gui.machines.record import MachineSummary
from coin_games_gui.machines.screens.builder import BuilderPage
from coin_games_gui.machines.screens.cast import CRACKED_FACE, TOCK
from coin_games_gui.machines.screens.opening import open_another, open_day, open_named, open_puzzle
from coin_games_gui.machines.screens.week import day_in_words, draw_day, is_open, run_in_words, week_of
from coin_games_gui.machines.screens.wording import grade_name
from coin_games_gui.match.places import Place
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.basic import Button, Picker, Text
from coin_games_gui.ui.controls.buttons import Hotspot
from coin_games_gui.ui.controls.field import Field
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.characters import Mood
from coin_games_gui.ui.drawing.painting import LEFT, draw_text
from coin_games_gui.ui.keys import ENTER, LEFT_KEY, RIGHT_KEY
from coin_games_gui.ui.layouts import card, row
from coin_games_gui.ui.pages import Destination, Page, PageStack
from coin_games_gui.ui.theme import SPACE_M, colors
from coin_games_gui.ui.words import calendar, tr

_DAYS = [QRectF(168 + place * 104, 50, 98, 150) for place in range(7)]
_EARLIER, _LATER = QRectF(600, 8, 142, 32), QRectF(748, 8, 142, 32)


class WeekBoard(Board):
    def __init__(self, choose: Callable[[date], object]) -> None:
        super().__init__(900, 210)
        self._choose = choose
        self.days, self.known = week_of(record.today()), dict[str, MachineSummary]()
        self.spots = [Hotspot("", partial(self._pick, place), [str(place + 1)]) for place in range(7)]
        self.earlier = Hotspot(tr("‹ Earlier"), partial(self.turn, -1), [LEFT_KEY])
        self.later = Hotspot(tr("Later ›"), partial(self.turn, 1), [RIGHT_KEY])

    @property
    def has_later(self) -> bool:
        return self.days[-1].isoformat() < max([record.today().isoformat(), *filter(record.is_date, self.known)])

    def _pick(self, place: int) -> None:
        self._choose(self.days[place])

    def turn(self, weeks: int) -> None:
        self.days = week_of(self.days[0] + timedelta(weeks=weeks))
        self.show_standings(self.known)

    def show_standings(self, known: dict[str, MachineSummary]) -> None:
        self.known = known
        for spot, day, box in zip(self.spots, self.days, _DAYS, strict=True):
            spot.set_label(day_in_words(day, known))
            self.place(spot, box if is_open(day, known) else None)
        self.place(self.earlier, _EARLIER)
        self.place(self.later, _LATER if self.has_later else None)
        self.describe(f"{self._month()} {self._praise()}")

    def draw_board(self, painter: QPainter) -> None:
        palette = colors()
        face = CRACKED_FACE if self._all_cracked() else TOCK.face(Mood.SMUG)
        draw_art(painter, face, QRectF(0, 40, 164, 164))
        draw_text(painter, QRectF(170, 8, 210, 32), self._month(), 20, palette.text, LEFT, True)
        draw_text(painter, QRectF(390, 8, 200, 32), self._praise(), 17, palette.prize, LEFT, True)
        draw_text(painter, _EARLIER, self.earlier.label, 16, palette.muted, bold=True)
        if self.has_later:
            draw_text(painter, _LATER, self.later.label, 16, palette.muted, bold=True)
        for day, box in zip(self.days, _DAYS, strict=True):
            draw_day(painter, box, day, self.known)

    def _all_cracked(self) -> bool:
        return all(day.isoformat() in self.known and self.known[day.isoformat()].stars for day in self.days)

    def _praise(self) -> str:
        return tr("The whole week cracked!") if self._all_cracked() else run_in_words(self.known)

    def _month(self) -> str:
        middle = self.days[3]
        return f"{calendar().standaloneMonthName(middle.month)} {middle.year}"


class MachinesPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(tr("Crack the machine"))
        self._context, self.destination = context, Destination(Place.MACHINES)
        self.week = WeekBoard(lambda day: open_day(self.stack, context, day))
        self.grade = Picker(tr("Kind of machine"), {grade: grade_name(grade) for grade in DAILY_GRADES}, lambda _: None)
        another = Button(tr("Deal one"), lambda: open_another(self.stack, context, self.grade.value))
        self.problem = Text(role="problem", centered=True)
        self.code = Field(self.problem.say)
        self.code.setPlaceholderText("ABCD-1234")
        self.code.setAccessibleName(tr("A friend’s code"))
        self.code.textEdited.connect(self.problem.clear)
        build = Button(tr("Build one for a friend"), lambda: self.open_page(BuilderPage(context)))
        ways = row(spacing=SPACE_M)
        for way in (
            card(Text(tr("Another machine"), "heading"), row(self.grade, another)),
            card(Text(tr("A friend’s code"), "heading"), row(self.code, Button(tr("Open"), self._open_code))),
            card(Text(tr("Your own rule"), "heading"), build),
        ):
            ways.addWidget(way, 1)
        self.fill(self.week, ways, self.problem)
        self.keys[ENTER] = self._enter

    def showEvent(self, event: QShowEvent) -> None:
        self.week.show_standings(record.standings(self._context))

    def _enter(self) -> None:
        if self.code.hasFocus():
            self._open_code()
        else:
            open_day(self.stack, self._context, record.today())

    def _open_code(self) -> None:
        try:
            open_puzzle(self.stack, self._context, of_code(self.code.text()))
        except CodeError as error:
            if error.problem is CodeProblem.LENGTH:
                self.problem.say(tr("A code has {count} letters and digits.", count=CODE_LENGTH))
            else:
                self.problem.say(tr("No machine has that code. One of its letters or digits must be wrong."))


def open_machines(destination: Destination, stack: PageStack, context: Context) -> None:
    stack.push(MachinesPage(context))
    if destination.item:
        open_named(stack, context, destination.item)
