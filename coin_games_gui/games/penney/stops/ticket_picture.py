"""Draws one of the Hustler's deals beside the player's chips."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.penney.cast import HUSTLER
from coin_games_gui.games.penney.drawing import UNKNOWN, centered, draw_pattern
from coin_games_gui.games.penney.stops.deals import PRICE_STEP, Ticket
from coin_games_gui.games.penney.stops.hammer import coin_in_words
from coin_games_gui.games.penney.stops.lanes import Flippable, draw_races, wins_in_words
from coin_games_gui.slides.pictures import draw_key, draw_panel
from coin_games_gui.slides.slide import Picture
from coin_games_gui.ui.drawing.painting import LEFT, RIGHT, draw_box, draw_line, draw_oval, draw_text, faded, square
from coin_games_gui.ui.motion import mix
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, number, tr

YOURS = QPointF(130, 74)
PRICE_BUTTONS = (square(QPointF(38, 250), 40), square(QPointF(442, 250), 40))
_SLIDER, _PURSE = QRectF(76, 246, 328, 8), QRectF(488, 2, 180, 276)
_CHIPS_A_DISC, _DISCS_A_STACK = 5, 10


class Offering(NamedTuple):
    """What is on the table. `wins` is None while it is hidden, and the chips go from `before` to `after`."""

    ticket: Ticket
    yours: Flippable
    flips: str
    his: str
    wins: int | None
    price: int
    terms: str
    before: int
    after: int
    goal: int
    title: str


def _condition(ticket: Ticket) -> str:
    if ticket.opening:
        return tr("Every race has begun with {tosses}", tosses=" ".join(coin_letters(ticket.opening)))
    return "" if ticket.heads_percent == 50 else tr("A bent coin: {bend}", bend=coin_in_words(ticket.heads_percent))


def _draw_purse(painter: QPainter, chips: int, offering: Offering) -> None:
    palette = colors()
    draw_panel(painter, _PURSE)
    lines = (
        (offering.title, 8, 16, palette.muted),
        (number(chips), 44, 44, palette.you),
        (tr("chips"), 78, 17, palette.text),
        (tr("Goal: {chips}", chips=offering.goal), 240, 19, palette.prize),
    )
    for words, top, size, ink in lines:
        draw_text(painter, QRectF(_PURSE.left() + 8, top, _PURSE.width() - 16, 28), words, size, ink, bold=True)
    have, wanted = chips // _CHIPS_A_DISC, offering.goal // _CHIPS_A_DISC
    for disc in range(min(4 * _DISCS_A_STACK, max(have, wanted))):
        box = QRectF(_PURSE.left() + 12 + disc // _DISCS_A_STACK * 40, 222 - disc % _DISCS_A_STACK * 12, 36, 10)
        draw_box(painter, box, 4, palette.you if disc < have else None, None if disc < have else palette.prize, 1)


def _draw_slider(painter: QPainter, price: int) -> None:
    palette, knob = colors(), QPointF(_SLIDER.left() + _SLIDER.width() * price / 100, _SLIDER.center().y())
    draw_box(painter, _SLIDER, 4, faded(palette.muted, 0.3))
    draw_oval(painter, square(knob, 24), palette.you)
    for box, sign, key in zip(PRICE_BUTTONS, "−+", "12", strict=True):
        draw_box(painter, box, 10, palette.raised, palette.you)
        draw_text(painter, box, sign, 24, palette.text, bold=True)
        draw_key(painter, box.center() - QPointF(0, 32), key)


def _draw(offering: Offering, is_naming: bool, painter: QPainter, time: float) -> None:
    palette, ticket = colors(), offering.ticket
    draw_panel(painter, QRectF(2, 2, 476, 276), palette.prize)
    draw_text(painter, QRectF(12, 60, 46, 28), tr("You"), 17, palette.you, RIGHT, True)
    draw_text(painter, QRectF(384, 60, 88, 28), HUSTLER.name(), 17, palette.opponent, LEFT, True)
    draw_text(painter, QRectF(14, 6, 452, 24), _condition(ticket), 18, palette.prize, bold=True)
    offering.yours.draw(painter, offering.flips)
    draw_pattern(painter, QPointF(310, YOURS.y()), offering.his or UNKNOWN * 3, 40, 1)
    draw_races(painter, QRectF(70, 108, 340, 82), offering.wins, time)
    draw_line(painter, QPointF(14, 200), QPointF(466, 200), palette.line, 1.5, dashed=True)
    terms = centered(QPointF(240, 220), 350, 30) if is_naming else centered(QPointF(240, 238), 450, 34)
    draw_text(painter, terms, offering.terms if time == 1 else "", 22, palette.text, bold=True)
    if is_naming:
        _draw_slider(painter, offering.price)
    _draw_purse(painter, round(mix(offering.before, offering.after, time)), offering)


def ticket_picture(offering: Offering, name_price: Callable[[int], object] | None = None) -> Picture:
    """With `name_price`, the price is on a slider."""

    def drag(place: QPointF) -> None:
        if name_price and place.y() > 200 and place.x() < _PURSE.left():
            share = min(1, max(0, (place.x() - _SLIDER.left()) / _SLIDER.width()))
            name_price(PRICE_STEP * round(share * 100 / PRICE_STEP))

    spoken = (
        offering.title,
        offering.yours.words(offering.flips)[:-1],
        tr("His is {pattern}", pattern=coin_letters(offering.his) or UNKNOWN),
        _condition(offering.ticket),
        wins_in_words(offering.wins),
        offering.terms,
        tr("Chips: {chips}", chips=offering.after),
        tr("Goal: {chips}", chips=offering.goal),
    )
    return Picture(
        partial(_draw, offering, bool(name_price)), ". ".join(filter(None, spoken)), drag if name_price else None
    )
