"""A bet's ticket, and where making it again and again leads."""

from functools import lru_cache, partial
from itertools import accumulate
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.penney.cast import HUSTLER
from coin_games_gui.games.penney.drawing import UNKNOWN, centered, draw_pattern
from coin_games_gui.games.penney.lesson.pictures import race_picture
from coin_games_gui.games.penney.stops.bets import Bet
from coin_games_gui.path.pictures import draw_panel
from coin_games_gui.path.steps import Picture
from coin_games_gui.rules.coin import FAIR, HEADS, TAILS
from coin_games_gui.ui.motion import mix
from coin_games_gui.ui.painting import LEFT, draw_box, draw_line, draw_paragraph, draw_stroke, draw_text, moved
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, number, percent, side_name, tr

REPEATS = 1000
_TICKET, _CHART = QRectF(2, 4, 346, 272), QRectF(376, 74, 276, 160)


def bet_picture(bet: Bet, seed: int | None) -> Picture:
    """With a `seed`, the bet is played over and over."""
    race = race_picture((bet.patterns[0], bet.patterns[-1]), bet.start).description
    parts = [race if bet.is_race else f"{coin_letters(bet.patterns[0])}.", _coin(bet), *_prices(bet)]
    return Picture(partial(_draw, bet, seed), " ".join(parts if seed is None else [*parts, _average(bet), _odds(bet)]))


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
        return tr("You win {chance} of these races.", chance=percent(bet.chance))
    wait = round((bet.worth + bet.stake) / bet.prize)
    return tr("{pattern} takes {wait} tosses on average.", pattern=coin_letters(bet.patterns[0]), wait=wait)


def _average(bet: Bet) -> str:
    facts = {"bets": number(REPEATS), "chips": number(round(abs(bet.worth) * REPEATS))}
    if bet.worth > 0:
        return tr("{bets} such bets gain about {chips} chips.", **facts)
    return tr("{bets} such bets lose about {chips} chips.", **facts)


@lru_cache(maxsize=1)
def purse(bet: Bet, seed: int) -> list[int]:
    rng = Random(seed)
    return list(accumulate((bet.play(rng) for _ in range(REPEATS)), initial=0))


def _draw(bet: Bet, seed: int | None, painter: QPainter, time: float) -> None:
    with moved(painter, QPointF(160 if seed is None else 0, 0)):
        _draw_ticket(painter, bet)
    if seed is None:
        return
    palette, totals = colors(), purse(bet, seed)
    low, high, ink = min(totals), max(totals), palette.of_seat(bet.worth < 0)

    def point(bets: int, chips: int) -> QPointF:
        across, up = bets / REPEATS, (chips - low) / (high - low)
        return QPointF(mix(_CHART.left(), _CHART.right(), across), mix(_CHART.bottom(), _CHART.top(), up))

    draw_panel(painter, QRectF(358, 4, 310, 272))
    draw_line(painter, point(0, 0), point(REPEATS, 0), palette.muted, 1.5, dashed=True)
    draw_text(painter, centered(point(0, 0) - QPointF(9, 0), 14, 20), number(0), 14, palette.muted)
    draw_stroke(painter, [point(*each) for each in enumerate(totals[: 2 + round(REPEATS * time)])], ink, 3)
    if time == 1:
        draw_paragraph(painter, QRectF(370, 10, 286, 56), _average(bet), 20, ink, bold=True)
        draw_paragraph(painter, QRectF(364, 236, 298, 38), _odds(bet), 16, palette.text)


def _draw_ticket(painter: QPainter, bet: Bet) -> None:
    palette, middle = colors(), _TICKET.center().x()
    draw_panel(painter, _TICKET, palette.prize)
    for seat, pattern in enumerate(bet.patterns):
        x, name = middle + (seat * 168 - 84) * bet.is_race, HUSTLER.name() if seat else tr("You")
        draw_text(painter, centered(QPointF(x, 28), 160, 26), name, 19, palette.of_seat(seat), bold=True)
        draw_pattern(painter, QPointF(x, 72), pattern, 44, seat)
    if bet.start:
        draw_text(painter, QRectF(24, 120, 170, 36), tr("The tosses"), 20, palette.prize, LEFT, True)
        draw_pattern(painter, QPointF(middle + 84, 138), bet.start + UNKNOWN, 36)
    else:
        bent = bet.p_heads != FAIR
        draw_text(
            painter, QRectF(14, 120, 322, 36), _coin(bet), 21, palette.prize if bent else palette.muted, bold=bent
        )
    for seat, words in enumerate(_prices(bet)):
        box = QRectF(16, 172 + 48 * seat, 318, 42)
        draw_box(painter, box, 12, palette.soft_of_seat(seat))
        draw_text(painter, box.adjusted(8, 0, -8, 0), words, 22, palette.text, bold=True)
