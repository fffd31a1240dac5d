"""Today's machine, at the head of the Path, and the tally on Your page."""

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.machines import record
from coin_games_gui.machines.engine.grades import Grade
from coin_games_gui.machines.screens.cast import CRACKED_FACE, TOCK
from coin_games_gui.machines.screens.week import is_open, run_in_words, status_of, week_of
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
    known = record.standings(context)
    stars = [each.stars for each in known.values() if each.stars]
    face = CRACKED_FACE if stars else TOCK.face(Mood.WAITING)
    return MachineTally(face, len(stars), stars.count(MOST_STARS), record.run_of_days(known, record.today()))


def todays_invitation(context: PlayContext) -> Invitation:
    known, today = record.standings(context), record.today()
    standing, over = known.get(today.isoformat()), record.is_over(known, today.isoformat())

    def draw_week(painter: QPainter, area: QRectF) -> None:
        palette, pitch = colors(), area.width() / 7
        for place, day in enumerate(week_of(today)):
            box = QRectF(area.left() + place * pitch, area.top(), pitch - 4, area.height())
            edge = palette.text if day == today else faded(palette.muted, 0.6)
            draw_box(painter, box, 7, None, edge, 2 if day == today else 1, dashed=not is_open(day, known))
            if day.isoformat() in known and known[day.isoformat()].stars:
                draw_art(painter, "star", inset(box, 2))
            else:
                letter = calendar().dayName(day.isoweekday(), QLocale.FormatType.NarrowFormat)
                draw_text(painter, box, letter, 14, palette.text if day == today else palette.muted, bold=True)

    return Invitation(
        CRACKED_FACE if standing and standing.stars else TOCK.face(Mood.SMUG),
        run_in_words(known) or grade_name(Grade(today.isoweekday())),
        tr("Today’s machine"),
        status_of(today, known),
        tr("More machines") if over else tr("Carry on") if standing and standing.begun else tr("Crack it"),
        Destination(Place.MACHINES, item="" if over else today.isoformat()),
        not over,
        draw_week,
    )
