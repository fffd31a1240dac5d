"""The days of a week of machines: their state in words, and the tile of each."""

from collections.abc import Mapping
from datetime import date, timedelta

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.machines import record
from coin_games_gui.machines.engine.grades import Grade
from coin_games_gui.machines.record import MachineSummary
from coin_games_gui.machines.screens.wording import day_name, grade_name
from coin_games_gui.ui.drawing.painting import draw_box, draw_paragraph, draw_text, faded
from coin_games_gui.ui.drawing.stars import draw_stars, stars_in_words
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import calendar, number, tr


def week_of(day: date) -> list[date]:
    return [day + timedelta(offset - day.weekday()) for offset in range(7)]


def is_open(day: date, known: Mapping[str, MachineSummary]) -> bool:
    """A day that was begun stays open, even if the clock has since been put back."""
    return day <= record.today() or day.isoformat() in known


def status_of(day: date, known: Mapping[str, MachineSummary]) -> str:
    standing = known.get(day.isoformat())
    if standing and standing.stars is not None:
        return stars_in_words(standing.stars) if standing.stars else tr("Gave up")
    return tr("Carry on") if standing and standing.begun else tr("Play") if is_open(day, known) else ""


def day_in_words(day: date, known: Mapping[str, MachineSummary]) -> str:
    return ", ".join((day_name(day), grade_name(Grade(day.isoweekday())), status_of(day, known)))


def run_in_words(known: Mapping[str, MachineSummary]) -> str:
    days = record.run_of_days(known, record.today())
    return tr("{n} days in a row", "", days) if days > 1 else ""


def draw_day(painter: QPainter, box: QRectF, day: date, known: Mapping[str, MachineSummary]) -> None:
    palette, standing, is_today = colors(), known.get(day.isoformat()), day == record.today()
    if is_open(day, known):
        draw_box(painter, box, 14, palette.surface, palette.text if is_today else palette.line, 3 if is_today else 1.2)
    else:
        draw_box(painter, box, 14, None, faded(palette.muted, 0.6), 1.2, dashed=True)
    ink = palette.text if is_open(day, known) else palette.muted
    weekday = tr("Today") if is_today else calendar().dayName(day.isoweekday(), QLocale.FormatType.ShortFormat)
    words = box.adjusted(5, 0, -5, 0)
    draw_text(painter, QRectF(words.left(), box.top() + 8, words.width(), 20), weekday, 15, ink, bold=is_today)
    draw_text(painter, QRectF(words.left(), box.top() + 28, words.width(), 36), number(day.day), 30, ink, bold=True)
    kind = QRectF(words.left(), box.top() + 66, words.width(), 42)
    draw_paragraph(painter, kind, grade_name(Grade(day.isoweekday())), 14, palette.muted)
    foot = QRectF(words.left(), box.bottom() - 36, words.width(), 26)
    if standing and standing.stars:
        draw_stars(painter, foot.center(), 24, standing.stars)
    else:
        over = record.is_over(known, day.isoformat())
        draw_text(painter, foot, status_of(day, known), 15, palette.muted if over else palette.you, bold=True)
