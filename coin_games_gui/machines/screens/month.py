"""A player's days: their state in words, the calendar, and the summary of runs and results."""

from bisect import bisect_left
from calendar import Calendar
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QLocale, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from coin_games_gui.machines.diary import Diary
from coin_games_gui.machines.engine.grades import Grade
from coin_games_gui.machines.screens.wording import day_name, grade_name, grade_summary
from coin_games_gui.ui.controls.buttons import Hotspot
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import LEFT, RIGHT, draw_box, draw_paragraph, draw_text, faded
from coin_games_gui.ui.drawing.stars import draw_stars, stars_in_words
from coin_games_gui.ui.focus import rescuing_focus
from coin_games_gui.ui.keys import LEFT_KEY, RIGHT_KEY
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import calendar, number, tr

# The most throws over par that each bar but the last counts.
_BARS = (-1, 0, 2)
_WIDTH, _GRID = 630, QRectF(0, 98, 630, 290)
_EARLIER, _LATER = QRectF(0, 2, 36, 34), QRectF(214, 2, 36, 34)
_DAYS_BY_KEY = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -7, Qt.Key.Key_Down: 7}


def status_of(day: date, diary: Diary) -> str:
    summary = diary.on(day)
    if summary and summary.stars is not None:
        return stars_in_words(summary.stars)
    return tr("Carry on") if summary and summary.begun else ""


def run_in_words(diary: Diary) -> str:
    return tr("{n} days in a row", "", diary.run) if diary.run > 1 else ""


def _against_par(diary: Diary) -> dict[str, int]:
    bars = [bisect_left(_BARS, each.over_par) for each in diary.played if each.over_par is not None]
    labels = tr("Under par"), tr("On par"), tr("1 or 2 over"), tr("More")
    return {label: bars.count(bar) for bar, label in enumerate(labels)}


def _runs(diary: Diary) -> dict[str, int]:
    return {tr("Days in a row"): diary.run, tr("Best run"): diary.best_run}


def _up_next(diary: Diary) -> tuple[str, str]:
    """The next machine to come, which is today's until that is over."""
    grade = Grade((diary.today + timedelta(not diary.is_waiting)).isoweekday())
    kind = grade_name(grade)
    title = tr("Today: {kind}", kind=kind) if diary.is_waiting else tr("Tomorrow: {kind}", kind=kind)
    return title, grade_summary(grade)


def progress_in_words(diary: Diary) -> str:
    figures = (f"{label}: {number(count)}." for label, count in (_runs(diary) | _against_par(diary)).items())
    return " ".join((*figures, ". ".join(_up_next(diary))))


def draw_progress(painter: QPainter, area: QRectF, diary: Diary) -> None:
    palette, half, bars = colors(), area.width() / 2, _against_par(diary)
    for at, (label, count) in enumerate(_runs(diary).items()):
        box = QRectF(area.left() + at * half, area.top(), half - 4, 52)
        draw_text(painter, box, number(count), 42, palette.text if at else palette.prize, bold=True)
        draw_text(painter, box.adjusted(0, 50, 0, 18), label, 15, palette.muted)
    for at, (label, count) in enumerate(bars.items()):
        row = QRectF(area.left(), area.top() + 92 + at * 29, 96, 24)
        draw_text(painter, row, label, 15, palette.muted, RIGHT)
        bar = QRectF(row.right() + 8, row.top() + 2, 3 + (area.width() - 140) * count / max(1, *bars.values()), 20)
        draw_box(painter, bar, min(4, bar.width() / 2), palette.you if count else palette.line)
        draw_text(painter, QRectF(bar.right() + 6, row.top(), 32, 24), number(count), 15, palette.text, LEFT, True)
    kind, summary = _up_next(diary)
    box = QRectF(area.left(), area.bottom() - 90, area.width(), 90)
    draw_box(painter, box, 11, faded(palette.muted, 0.1))
    draw_text(painter, box.adjusted(8, 6, -8, -60), kind, 17, palette.text, bold=True)
    draw_paragraph(painter, box.adjusted(8, 30, -8, -4), summary, 15, palette.muted)


class _DaySpot(Hotspot):
    def __init__(self, choose: Callable[[], object], step: Callable[[int], object]) -> None:
        super().__init__("", choose)
        self._step = step

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if days := _DAYS_BY_KEY.get(Qt.Key(event.key())):
            self._step(days)
        else:
            super().keyPressEvent(event)


class MonthBoard(Board):
    """Shows the month of `day`. That day is the only one that Tab stops at, and the arrow keys move on from it."""

    def __init__(self, diary: Diary, choose: Callable[[date], object]) -> None:
        super().__init__(_WIDTH, _GRID.bottom())
        self.diary, self.day, self._choose = diary, diary.today, choose
        self.earlier = Hotspot(tr("The month before"), partial(self._turn, -1), [LEFT_KEY])
        self.later = Hotspot(tr("The month after"), partial(self._turn, 1), [RIGHT_KEY])
        self.spots = {each: _DaySpot(partial(self._pick, each), self._step) for each in range(1, 32)}
        self.show_diary(diary)

    def show_diary(self, diary: Diary) -> None:
        self.diary, self.day = diary, min(self.day, diary.last_open_day)
        boxes = self._boxes()
        with rescuing_focus(self.parentWidget() or self):
            self.place(self.earlier, _EARLIER)
            self.place(self.later, _LATER if self._has_later() else None)
            for count, spot in self.spots.items():
                day = self.day.replace(day=1) + timedelta(count - 1)
                spot.set_label(", ".join((day_name(day), grade_name(Grade(day.isoweekday())), status_of(day, diary))))
                spot.setFocusPolicy(Qt.FocusPolicy.TabFocus if day == self.day else Qt.FocusPolicy.NoFocus)
                self.place(spot, boxes.get(day) if diary.is_open(day) else None)
        self.describe(f"{self._title()} {self._praise()}")

    def _pick(self, count: int) -> None:
        self.day = self.day.replace(day=count)
        self._choose(self.day)

    def _step(self, days: int) -> None:
        if self.diary.is_open(self.day + timedelta(days)):
            self.day += timedelta(days)
            self.show_diary(self.diary)
            self.spots[self.day.day].setFocus()

    def _turn(self, months: int) -> None:
        self.day = (self.day.replace(day=15) + timedelta(30 * months)).replace(day=1)
        self.show_diary(self.diary)

    def _has_later(self) -> bool:
        return self.day.replace(day=1) < self.diary.last_open_day.replace(day=1)

    def _boxes(self) -> dict[date, QRectF]:
        weeks = Calendar().monthdatescalendar(self.day.year, self.day.month)
        width, height = _GRID.width() / 7, _GRID.height() / len(weeks)
        return {
            day: QRectF(day.weekday() * width + 2, _GRID.top() + row * height + 2, width - 4, height - 4)
            for row, week in enumerate(weeks)
            for day in week
            if day.month == self.day.month
        }

    def _title(self) -> str:
        return f"{calendar().standaloneMonthName(self.day.month)} {self.day.year}"

    def _praise(self) -> str:
        best = tr("Best run: {n} days", "", self.diary.best_run) if self.diary.best_run > 1 else ""
        return " · ".join(filter(None, (run_in_words(self.diary), best)))

    def draw_board(self, painter: QPainter) -> None:
        palette = colors()
        for box, arrow in ((_EARLIER, "‹"), (_LATER, "›"))[: 1 + self._has_later()]:
            draw_box(painter, box, 10, palette.raised, palette.line, 1.2)
            draw_text(painter, box.translated(0, -2), arrow, 26, palette.text, bold=True)
        draw_text(painter, QRectF(42, 2, 166, 34), self._title(), 21, palette.text, bold=True)
        draw_text(painter, QRectF(262, 2, _WIDTH - 266, 34), self._praise(), 17, palette.prize, RIGHT, True)
        for weekday in range(1, 8):
            head = QRectF((weekday - 1) * _WIDTH / 7, 42, _WIDTH / 7, 19)
            draw_text(
                painter, head, calendar().dayName(weekday, QLocale.FormatType.ShortFormat), 15, palette.text, bold=True
            )
            draw_paragraph(painter, head.adjusted(4, 18, -4, 35), grade_name(Grade(weekday)), 13, palette.muted)
        for day, box in self._boxes().items():
            self._draw_day(painter, box, day)

    def _draw_day(self, painter: QPainter, box: QRectF, day: date) -> None:
        palette, is_open, is_today = colors(), self.diary.is_open(day), day == self.diary.today
        edge = palette.text if is_today else palette.prize if self.diary.has_whole_week(day) else palette.line
        draw_box(painter, box, 10, palette.surface if is_open else None, edge, 3 if is_today else 1.2, not is_open)
        top, foot = box.adjusted(8, 2, -7, -box.height() / 2), box.adjusted(4, box.height() / 2 - 2, -4, -3)
        draw_text(painter, top, number(day.day), 17, palette.text if is_open else palette.muted, LEFT, is_open)
        if (stars := self.diary.stars_on(day)) is not None:
            draw_stars(painter, foot.center(), 22, stars)
        else:
            draw_text(
                painter,
                foot,
                status_of(day, self.diary) or (tr("Today") if is_today else ""),
                15,
                palette.you,
                bold=True,
            )
