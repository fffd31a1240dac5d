"""What has come in, before any of it joins the class. It shows no answers."""

from collections.abc import Callable, Sequence

from coin_games_gui.classroom.classes.pupils import SchoolClass, Work, name_key
from coin_games_gui.classroom.collecting.inbox import TAKEN, Delivery, sort_out
from coin_games_gui.classroom.collecting.wording import missing_text, status_text
from coin_games_gui.classroom.lessons.spec import ClassLesson
from coin_games_gui.play.rows import Column, RowsModel
from coin_games_gui.ui.controls.basic import Text
from coin_games_gui.ui.controls.buttons import BigButton
from coin_games_gui.ui.controls.table import Table
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.layouts import row
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.words import tr


class InboxPage(Page):
    def __init__(
        self,
        lesson: ClassLesson,
        deliveries: Sequence[Delivery],
        earlier: Sequence[tuple[str, Work]],
        content: SchoolClass,
        accept: Callable[[list[tuple[str, Work]]], object],
    ) -> None:
        super().__init__(tr("Hand-ins") if deliveries else tr("No hand-ins were found"))
        judged = sort_out(deliveries, lesson.key, lesson.asks, earlier, content.class_list)
        self._accept = accept
        self._taken = [
            (each.hand_in.name, each.hand_in.work) for each in judged if each.hand_in and each.status in TAKEN
        ]
        self.rows: RowsModel[Delivery] = RowsModel(
            [
                Column(tr("From"), lambda each: each.hand_in.name if each.hand_in else each.origin),
                Column(tr("What happens"), status_text),
            ]
        )
        self.rows.set_rows(judged)
        table = Table(tr("Hand-ins"), self.rows, even_columns=True)
        arriving = {name_key(name) for name, _ in self._taken}
        missing = [name for name in content.missing_from(lesson.key) if name_key(name) not in arriving]
        label = tr("Add {n} hand-ins", "", len(self._taken)) if self._taken else tr("Nothing to add")
        foot = row(Text(missing_text(missing)), BigButton(label, self._add, ENTER, primary=True))
        foot.setStretch(0, 1)
        self.fill(table, foot, beside_title=(Text(lesson.title(), "muted", wraps=False),))

    def _add(self) -> None:
        self.close_page()
        if self._taken:
            self._accept(self._taken)
