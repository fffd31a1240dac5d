"""Draws the Path: two cards at the top, then a row of stations (the lesson and the stops) for each chapter."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from coin_games_gui.match.invitation import Invitation, draw_invitation
from coin_games_gui.match.places import Place
from coin_games_gui.players.chapters import Chapter, Station
from coin_games_gui.slides.stops import emblem_of
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.characters import Mood, draw_character
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    draw_box,
    draw_oval,
    draw_paragraph,
    draw_text,
    draw_tick,
    faded,
    inset,
    square,
    text_width,
)
from coin_games_gui.ui.drawing.stars import draw_stars
from coin_games_gui.ui.pages import Destination
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

ENDING = Destination(Place.FINALE)
CARDS = (QRectF(14, 8, 430, 96), QRectF(456, 8, 430, 96))
_TOP, _HEIGHT, _HEADING, _DISC = 112, 367, 128, 56


def band_of(row: int, rows: int) -> QRectF:
    return QRectF(14, _TOP + row * _HEIGHT / rows, 872, _HEIGHT / rows - 5)


def station_box(band: QRectF, place: int, count: int) -> QRectF:
    width = (band.width() - _HEADING - 4) / count
    return QRectF(band.left() + _HEADING + place * width, band.top() + 1, width, band.height() - 2)


def link_box(band: QRectF) -> QRectF:
    return QRectF(band.left() + 10, band.bottom() - 33, _HEADING - 18, 27)


def link_of(chapter: Chapter, chapters: Sequence[Chapter]) -> tuple[Destination, str, str] | None:
    """Where the button beside a chapter leads, its label, and its description."""
    if sandbox := chapter.spec.sandbox:
        return Destination(Place.SANDBOX, chapter.spec.key), sandbox.title(), sandbox.summary()
    if chapter is chapters[-1] and all(each.finished for each in chapters):
        return ENDING, tr("Grand finale"), tr("See the ending again")
    return None


def tally_box(band: QRectF) -> QRectF:
    return QRectF(band.left() + 8, band.top() + 49, _HEADING - 14, 28)


def _centre(band: QRectF, place: int, count: int) -> QPointF:
    return QPointF(station_box(band, place, count).center().x(), band.top() + (47 if place % 2 else 44))


class PathMap(Board):
    def __init__(self) -> None:
        super().__init__(900, 484)
        self.chapters: Sequence[Chapter] = ()
        self.invitations: Sequence[Invitation] = ()
        self.next: Station | None = None

    def draw_board(self, painter: QPainter) -> None:
        for box, invitation in zip(CARDS, self.invitations, strict=False):
            if self.needs_drawing(box):
                draw_invitation(painter, box, invitation)
        for row, chapter in enumerate(self.chapters):
            if self.needs_drawing(band := band_of(row, len(self.chapters))):
                self._draw_chapter(painter, band, chapter)

    def _draw_chapter(self, painter: QPainter, band: QRectF, chapter: Chapter) -> None:
        palette, count = colors(), len(chapter.stations)
        draw_box(painter, band, 16, faded(palette.muted, 0.07))
        title = QRectF(band.left() + 12, band.top() + 6, _HEADING - 16, 44)
        draw_paragraph(painter, title, chapter.spec.title(), 16, palette.text, LEFT, True)
        tally = tally_box(band)
        draw_art(
            painter,
            "trophy" if chapter.finished else "star",
            square(QPointF(tally.left() + 14, tally.center().y()), 24),
        )
        stars = tr("{stars} of {most}", stars=chapter.stars, most=chapter.most_stars)
        draw_text(painter, tally.adjusted(31, 0, 0, 0), stars, 15, palette.prize, LEFT, True)
        if link := link_of(chapter, self.chapters):
            draw_box(painter, link_box(band), 9, palette.raised, palette.line, 1.2)
            draw_text(painter, inset(link_box(band), 4), link[1], 14, palette.text, bold=True)
        for place in range(count - 1):
            walked = chapter.stations[place].done
            _draw_trail(painter, _centre(band, place, count), _centre(band, place + 1, count), walked)
        for place, station in enumerate(chapter.stations):
            is_boss = station.stop is not None and place == count - 1
            self._draw_station(painter, station_box(band, place, count), _centre(band, place, count), station, is_boss)

    def _draw_station(self, painter: QPainter, box: QRectF, centre: QPointF, station: Station, is_boss: bool) -> None:
        palette, is_next = colors(), station is self.next
        disc = square(centre, _DISC + 6 if is_next else _DISC)
        if is_next:
            draw_oval(painter, inset(disc, -4), faded(palette.you, 0.25))
        edge = (
            palette.text if is_next else palette.you if station.done else palette.opponent if is_boss else palette.line
        )
        fill = palette.opponent_soft if is_boss else palette.you_soft if station.done else palette.surface
        draw_box(painter, disc, 14 if is_boss else _DISC, fill, edge, 3 if is_next or station.done else 1.6)
        if station.stop and not is_boss:
            draw_art(painter, emblem_of(station.stop), inset(disc, 6))
        else:
            mood = Mood.WAITING if not is_boss else Mood.BEATEN if station.done else Mood.SMUG
            face = inset(disc, -2).translated(0, 2) if is_boss else inset(disc, 3)
            draw_character(painter, face, station.host, mood)
        label = QRectF(box.left() + 5, box.bottom() - 42, box.width() - 10, 40)
        draw_paragraph(painter, label, station.title, 14, palette.text, bold=is_next or is_boss)
        top = QPointF(centre.x(), disc.top() - 4)
        if is_next:
            flag = QPointF(centre.x(), disc.bottom() - 6) if station.stars else top
            _draw_flag(painter, flag, tr("Carry on") if station.under_way else tr("Next"))
        if station.stars:
            draw_stars(painter, top, 21, station.stars)
        elif station.done and not is_next:
            draw_oval(painter, square(top, 21), palette.you)
            draw_tick(painter, top, 12, palette.on_seat)


def _draw_trail(painter: QPainter, start: QPointF, end: QPointF, walked: bool) -> None:
    trail, bend = QPainterPath(start), QPointF((end.x() - start.x()) / 2, 0)
    trail.cubicTo(start + bend, end - bend, end)
    pen = QPen(QColor(colors().you if walked else faded(colors().muted, 0.55)), 4, c=Qt.PenCapStyle.RoundCap)
    if not walked:
        pen.setDashPattern([0.01, 2.4])
    painter.strokePath(trail, pen)


def _draw_flag(painter: QPainter, centre: QPointF, words: str) -> None:
    width = text_width(words, 14, True) + 18
    flag = QRectF(centre.x() - width / 2, centre.y() - 10, width, 21)
    draw_box(painter, flag, 10, colors().text)
    draw_text(painter, flag, words, 14, colors().window, bold=True)
