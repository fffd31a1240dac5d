"""Today's machine, at the head of the Path, and the tally on Your page."""

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.machines.diary import TODAY, Diary, week_of
from coin_games_gui.machines.engine.grades import Grade
from coin_games_gui.machines.screens.cast import CRACKED_FACE, TOCK
from coin_games_gui.machines.screens.month import run_in_words, status_of
from coin_games_gui.machines.screens.wording import grade_name
from coin_games_gui.match.invitation import Invitation
from coin_games_gui.match.places import Place
from coin_games_gui.play.context import PlayContext
from coin_games_gui.players.chapters import MachineTally
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.characters import Mood
from coin_games_gui.ui.drawing.painting import draw_box, draw_text, faded, inset
from coin_games_gui.ui.drawing.stars import MOST_STARS
from coin_games_gui.ui.pages import Destination
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import calendar, tr


def machine_tally(context: PlayContext) -> MachineTally:
    diary = Diary(context)
    stars = [each.stars for each in diary.played if each.stars]
    face = CRACKED_FACE if stars else TOCK.face(Mood.WAITING)
    return MachineTally(face, len(stars), stars.count(MOST_STARS), diary.run, not diary.is_beginner)


def todays_invitation(context: PlayContext) -> Invitation:
    diary = Diary(context)
    today, status = diary.today, status_of(diary.today, diary)

    def draw_week(painter: QPainter, area: QRectF) -> None:
        palette, pitch = colors(), area.width() / 7
        for place, day in enumerate(week_of(today)):
            box = QRectF(area.left() + place * pitch, area.top(), pitch - 4, area.height())
            edge = palette.text if day == today else faded(palette.muted, 0.6)
            draw_box(painter, box, 7, None, edge, 2 if day == today else 1, dashed=not diary.is_open(day))
            if diary.stars_on(day):
                draw_art(painter, "star", inset(box, 2))
            else:
                letter = calendar().dayName(day.isoweekday(), QLocale.FormatType.NarrowFormat)
                draw_text(painter, box, letter, 14, palette.text if day == today else palette.muted, bold=True)

    return Invitation(
        CRACKED_FACE if diary.stars_on(today) else TOCK.face(Mood.SMUG),
        run_in_words(diary) or grade_name(Grade(today.isoweekday())),
        tr("Today’s machine"),
        status,
        (status or tr("Crack it")) if diary.is_waiting else tr("More machines"),
        Destination(Place.MACHINES, item=TODAY if diary.is_waiting else ""),
        diary.is_waiting,
        draw_week,
    )
