"""What has come in, before any of it joins the class. It shows no answers, and names only on request."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtGui import QShowEvent

from coin_games_gui.classroom.classes.class_bar import short_name
from coin_games_gui.classroom.classes.class_folder import StoredClass
from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.classes.names import plain_name
from coin_games_gui.classroom.collecting.inbox import Delivery, sort_out
from coin_games_gui.classroom.collecting.intake import Arrival, Fate, Intake
from coin_games_gui.classroom.collecting.whose_page import WhosePage
from coin_games_gui.classroom.collecting.wording import fate_text, status_text, too_much_text
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.spec import ClassLesson
from coin_games_gui.play.rows import Column, RowsModel
from coin_games_gui.ui.controls.basic import Button, Picker, Text
from coin_games_gui.ui.controls.buttons import BigButton
from coin_games_gui.ui.controls.table import Table
from coin_games_gui.ui.focus import rescuing_focus
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.layouts import STRETCH, card, row
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.words import number, tr

# Enough names to tell which class they are from.
_NAMES_TRIED = 30


def _likeliest_class(room: OpenClass, arrivals: Sequence[Arrival]) -> StoredClass:
    """The open one, unless another knows most of the names, and twice as many."""
    names = [plain_name(each.name) for each in arrivals[:_NAMES_TRIED] if each.name]

    def known_in(stored: StoredClass) -> int:
        return sum(any(name.fits(plain_name(each.name)) for each in stored.content.pupils) for name in names)

    best = max(room.folder.own_classes, key=known_in, default=room.stored)
    return best if known_in(best) > max(len(names) / 2, 2 * known_in(room.stored), 2) else room.stored


class InboxPage(Page):
    """Takes hand-ins as `deliveries`, and the rows of a table as `rows`."""

    def __init__(
        self,
        lesson: ClassLesson,
        room: OpenClass,
        deliveries: Sequence[Delivery],
        rows: Sequence[Arrival] = (),
        offers_other_classes: bool = True,
    ) -> None:
        super().__init__(lesson.title())
        self._lesson, self._room, self._shows_names = lesson, room, False
        arrivals, self._problems = sort_out(deliveries, lesson.key, lesson.asks)
        self._arrivals = [*arrivals, *rows]
        classes = [room.stored, *(room.folder.own_classes if offers_other_classes else ())]
        self._stored = _likeliest_class(room, self._arrivals) if offers_other_classes else room.stored
        self.intake = Intake(self._stored.content, lesson.key, self._arrivals)
        labels = {each: tr("For {name}", name=short_name(each.content.name)) for each in classes}
        self.classes = Picker(tr("Which class are they for?"), labels, self._begin)
        self.classes.offer_if_any(labels, self._stored)
        self.rows: RowsModel[tuple[str, str, str]] = RowsModel(
            [
                Column(tr("From"), lambda each: each[0]),
                Column(tr("Pupil"), lambda each: each[1]),
                Column(tr("What happens"), lambda each: each[2]),
            ]
        )
        self.table, self.summary = Table(tr("Hand-ins"), self.rows), Text(role="headline", centered=True)
        self._card = card(self.summary)
        self._card.setSizePolicy(self.table.sizePolicy())
        self.names = Button("", self._switch_names, "quiet")
        self.again = Button(tr("Take those again"), lambda: self._begin(self._stored, again=True), "quiet")
        self.add = BigButton("", self._go_on, ENTER, primary=True)
        self.fill(self._card, self.table, row(self.names, self.again, STRETCH, self.add), beside_title=(self.classes,))

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _begin(self, stored: StoredClass, again: bool = False) -> None:
        self._stored, self.intake = stored, Intake(stored.content, self._lesson.key, self._arrivals, again)
        self._refresh()

    def _switch_names(self) -> None:
        self._shows_names = not self._shows_names
        self._refresh()

    def _go_on(self) -> None:
        if self.intake.unclear and not self.intake.is_too_much:
            self.open_page(WhosePage(self.intake))
            return
        if not self.intake.is_too_much and self._arrivals:
            self._room.open(self._stored)
            LessonRun(self._lesson.key, self._room).accept(self.intake)
        self.close_page()

    def _refresh(self) -> None:
        intake, names = self.intake, self.intake.result.names
        lines = [(each.name, names.get(pupil, ""), fate_text(fate)) for each, pupil, fate in intake.fates]
        lines += [(each.name, "", tr("The name is unclear")) for each in intake.unclear]
        lines += [
            (each.hand_in.name if each.hand_in else each.origin, "", status_text(each)) for each in self._problems
        ]
        counts = Counter(what for _, _, what in lines)
        self.rows.set_rows(sorted(lines, key=lambda each: (counts[each[2]], each[2], each[0].casefold())))
        summary = "\n".join(f"{number(count)} × {what}" for what, count in counts.items())
        self.summary.say(too_much_text() if intake.is_too_much else summary or tr("No hand-ins were found"))
        if intake.is_too_much or not (intake.unclear or intake.count(Fate.ADDED, Fate.REPLACES)):
            self.add.set_label(tr("Nothing to add"))
        elif intake.unclear:
            self.add.set_label(tr("Sort out {n} names", "", len(intake.unclear)))
        else:
            self.add.set_label(tr("Add {n} answers", "", intake.count(Fate.ADDED, Fate.REPLACES)))
        self.names.set_label(tr("Hide names") if self._shows_names else tr("Show names"))
        with rescuing_focus(self):
            self.names.setVisible(bool(lines))
            self.again.setVisible(bool(intake.count(Fate.CHANGED_SINCE)))
            self.table.setVisible(self._shows_names)
            self._card.setVisible(not self._shows_names)
