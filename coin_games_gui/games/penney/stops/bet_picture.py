"""Draws a bet's terms, the player's chips, and a chart of making the same bet many times."""

import re
from fractions import Fraction
from functools import lru_cache, partial
from itertools import accumulate
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.penney.cast import HUSTLER
from coin_games_gui.games.penney.drawing import UNKNOWN, centered, draw_pattern, draw_plate
from coin_games_gui.games.penney.lesson.pictures import race_picture
from coin_games_gui.games.penney.stops.bets import Bet
from coin_games_gui.games.penney.stops.waiting import wait_in_words
from coin_games_gui.rules.coin import FAIR, HEADS, TAILS
from coin_games_gui.rules.penney.odds import expected_tosses
from coin_games_gui.slides.pictures import draw_panel
from coin_games_gui.slides.slide import Picture
from coin_games_gui.ui.drawing.painting import (
    draw_box,
    draw_chip,
    draw_line,
    draw_paragraph,
    draw_stroke,
    draw_text,
    square,
)
from coin_games_gui.ui.motion import between, mix
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, number, percent, side_name, tr

REPEATS = 1000
_TICKET, _CHART = QRectF(2, 4, 346, 272), QRectF(380, 122, 272, 92)
_TRAIL = 9
# Finer steps would be lost in the line's thickness, and are slow to draw.
_BETS_A_POINT = 10


def offer_picture(bet: Bet, chips: Fraction) -> Picture:
    return Picture(partial(_draw_offer, bet, chips), f"{_ticket(bet)} {_chips(chips)}")


def outcome_picture(bet: Bet, tosses: str, seed: int, before: Fraction, after: Fraction) -> Picture:
    """The bet is played once with `tosses`, and then over and over. The chips go from `before` to `after`."""
    once = tr("This time: {tosses}.", tosses=" ".join(coin_letters(tosses)))
    words = " ".join((_ticket(bet), once, _average(bet), _odds(bet), _chips(after)))
    return Picture(partial(_draw_outcome, bet, tosses, seed, before, after), words)


def _ticket(bet: Bet) -> str:
    race = race_picture((bet.patterns[0], bet.patterns[-1]), bet.start).description
    return " ".join((race if bet.is_race else f"{coin_letters(bet.patterns[0])}.", _coin(bet), *_prices(bet)))


def _chips(chips: Fraction | float) -> str:
    return tr("Your chips, with luck left out: {chips}", chips=number(float(chips), 1))


def _coin(bet: Bet) -> str:
    if bet.p_heads == FAIR:
        return tr("The coin is fair.")
    side, chance = side_name(HEADS if bet.p_heads > FAIR else TAILS), max(bet.p_heads, 1 - bet.p_heads)
    return tr("Bent coin: {chance} {side}.", side=side, chance=percent(chance))


def _prices(bet: Bet) -> tuple[str, str]:
    if bet.is_race:
        return tr("Win, and you get {prize}.", prize=bet.prize), tr("Lose, and you pay {stake}.", stake=bet.stake)
    return tr("You get {prize} for each toss.", prize=bet.prize), tr("You pay {stake} to play.", stake=bet.stake)


def _odds(bet: Bet) -> str:
    if bet.is_race:
        odds, needed = tr("You win {chance} of these races.", chance=percent(bet.chance)), percent(bet.break_even)
    else:
        odds, needed = wait_in_words(bet.patterns[0]), number(round(bet.break_even))
    return " ".join((odds, tr("At this price you need more than {needed}.", needed=needed)))


def _average(bet: Bet) -> str:
    facts = {"bets": number(REPEATS), "chips": number(round(abs(bet.worth) * REPEATS))}
    if bet.worth > 0:
        return tr("{bets} such bets gain about {chips} chips.", **facts)
    return tr("{bets} such bets lose about {chips} chips.", **facts)


@lru_cache(maxsize=1)
def purse(bet: Bet, seed: int) -> list[int]:
    """The chips after each of many such bets. Playing each toss by toss would take longer than a frame."""
    rng = Random(seed)
    if bet.is_race:
        gains = rng.choices((bet.prize, -bet.stake), cum_weights=(float(bet.chance), 1), k=REPEATS)
    else:
        # One row of fair tosses, twice as long as the waits need on average, is cut after each finished pattern.
        row = f"{rng.getrandbits(2 * REPEATS * round(expected_tosses(bet.patterns[0]))):b}"
        waits = re.findall(f".*?{bet.patterns[0]}", row.replace("1", HEADS).replace("0", TAILS))
        gains = list(map(bet.gain, waits[:REPEATS]))
    return list(accumulate(gains, initial=0))


def _draw_offer(bet: Bet, chips: Fraction, painter: QPainter, time: float) -> None:
    _draw_ticket(painter, bet, bet.start)
    _draw_pile(painter, QRectF(358, 4, 310, 272), float(chips), 15)


def _draw_pile(painter: QPainter, box: QRectF, chips: float, thickness: float) -> None:
    """Draw the chips in stacks of ten."""
    palette, count = colors(), round(chips)
    draw_panel(painter, box)
    draw_text(painter, QRectF(box.left() + 10, box.top() + 6, 290, 24), _chips(chips), 17, palette.text, bold=True)
    for chip in range(count):
        x = box.center().x() + (chip // 10 - (count - 1) // 10 / 2) * 33
        y = box.bottom() - thickness * (2 + chip % 10)
        draw_box(painter, centered(QPointF(x, y), 30, thickness * 0.85), thickness / 3, palette.of_seat(0))


def _draw_outcome(
    bet: Bet, tosses: str, seed: int, before: Fraction, after: Fraction, painter: QPainter, time: float
) -> None:
    _draw_ticket(painter, bet, tosses[: round(mix(len(bet.start), len(tosses), between(time, 0, 0.6)))])
    time = between(time, 0.6, 1)
    _draw_pile(painter, QRectF(358, 4, 310, 76), mix(float(before), float(after), time), 3.6)
    palette, totals = colors(), purse(bet, seed)
    low, high, ink = min(totals), max(totals), palette.of_seat(bet.worth < 0)

    def point(bets: int, chips: int) -> QPointF:
        across, up = bets / REPEATS, (chips - low) / (high - low)
        return QPointF(mix(_CHART.left(), _CHART.right(), across), mix(_CHART.bottom(), _CHART.top(), up))

    draw_panel(painter, QRectF(358, 86, 310, 190))
    draw_line(painter, point(0, 0), point(REPEATS, 0), palette.muted, 1.5, dashed=True)
    draw_text(painter, centered(point(0, 0) - QPointF(9, 0), 14, 20), number(0), 14, palette.muted)
    reached = range(0, min(REPEATS, round(REPEATS * time) + _BETS_A_POINT) + 1, _BETS_A_POINT)
    draw_stroke(painter, [point(bets, totals[bets]) for bets in reached], ink, 3)
    if time == 1:
        draw_paragraph(painter, QRectF(364, 88, 298, 34), _average(bet), 16, ink, bold=True)
        draw_paragraph(painter, QRectF(364, 216, 298, 58), _odds(bet), 16, palette.text)


def _draw_tosses(painter: QPainter, bet: Bet, tosses: str) -> None:
    """Draw the latest tosses, and highlight the pattern that ended them."""
    shown = tosses[-_TRAIL:] if tosses.endswith(bet.patterns) else tosses[1 - _TRAIL :] + UNKNOWN
    centers = [QPointF(_TICKET.center().x() + (place - (len(shown) - 1) / 2) * 34, 147) for place in range(len(shown))]
    for seat, pattern in enumerate(bet.patterns):
        if shown.endswith(pattern):
            draw_plate(painter, centered((centers[-len(pattern)] + centers[-1]) / 2, 34 * len(pattern) + 4, 40), seat)
    for center, side in zip(centers, shown, strict=True):
        if side == UNKNOWN:
            draw_box(painter, square(center, 30), 15, None, colors().muted, 1.2, dashed=True)
        else:
            draw_chip(painter, square(center, 30), side)


def _draw_ticket(painter: QPainter, bet: Bet, tosses: str) -> None:
    palette, middle = colors(), _TICKET.center().x()
    draw_panel(painter, _TICKET, palette.prize)
    for seat, pattern in enumerate(bet.patterns):
        x = middle + seat * 168 - 84 if bet.is_race else middle
        name = HUSTLER.name() if seat else tr("You")
        draw_text(painter, centered(QPointF(x, 28), 160, 26), name, 19, palette.of_seat(seat), bold=True)
        draw_pattern(painter, QPointF(x, 72), pattern, 44, seat)
    bent = bet.p_heads != FAIR
    line, size = (QRectF(14, 102, 322, 24), 16) if tosses else (QRectF(14, 120, 322, 36), 21)
    caption = tr("The tosses") if bet.start else _coin(bet)
    if tosses and not bet.is_race:
        caption = tr("Tosses: {count}", count=len(tosses))
    draw_text(painter, line, caption, size, palette.prize if bent else palette.muted, bold=bent)
    if tosses:
        _draw_tosses(painter, bet, tosses)
    for seat, words in enumerate(_prices(bet)):
        box = QRectF(16, 172 + 48 * seat, 318, 42)
        draw_box(painter, box, 12, palette.soft_of_seat(seat))
        draw_text(painter, box.adjusted(8, 0, -8, 0), words, 22, palette.text, bold=True)
