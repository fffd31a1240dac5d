"""Pictures of a tell: highlighted in the player's own rounds, and on a scale that compares it with chance."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.duel.kit import DuelKit
from coin_games_gui.games.duel.strip import draw_move
from coin_games_gui.games.duel.tell.drill import DRILL_ROUNDS, Drill, usual_times
from coin_games_gui.games.duel.tell.wording import count_words, habit_words
from coin_games_gui.rules.duel import Round
from coin_games_gui.rules.lasting_tell import Tell
from coin_games_gui.rules.score import Outcome
from coin_games_gui.rules.tells import count
from coin_games_gui.slides.pictures import draw_panel
from coin_games_gui.slides.slide import PICTURE, Picture
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.marks import draw_mark
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    RIGHT,
    draw_box,
    draw_line,
    draw_polygon,
    draw_text,
    faded,
    moved,
    square,
    text_width,
)
from coin_games_gui.ui.motion import between, mix, smooth
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import percent, tr

_ACROSS, _ROUNDS_SHOWN = 16, 48
_SCALE = QRectF(30, 206, 610, 22)


def finding_picture(kit: DuelKit, tell: Tell, match: Sequence[Round]) -> Picture:
    rounds = match[-_ROUNDS_SHOWN:]
    found = count(kit.duel, tell.habit, rounds)
    caption = tr("Your latest rounds")
    expected = tr("Chance gives {share}", share=percent(tell.chance))

    def draw(painter: QPainter, time: float) -> None:
        palette, lines = colors(), ceil(len(rounds) / _ACROSS)
        draw_panel(painter, PICTURE)
        draw_text(painter, QRectF(18, 10, 440, 30), caption, 19, palette.prize, LEFT, True)
        draw_text(painter, QRectF(462, 10, 190, 30), expected, 17, palette.muted, RIGHT)
        for place, played in enumerate(rounds):
            line, column = divmod(place, _ACROSS)
            tile = QRectF(16 + column * 40, 160 + (line - lines / 2) * 74, 37, 66)
            lit = place in found.places and time >= place / len(rounds)
            draw_box(
                painter, tile, 10, faded(palette.heads, 0.22) if lit else None, palette.prize if lit else None, 2.5
            )
            with moved(painter, QPointF(), opacity=1 if lit else 0.55):
                draw_move(painter, kit, played.move, square(QPointF(tile.center().x(), tile.top() + 23), 30))
                draw_mark(painter, QPointF(tile.center().x(), tile.bottom() - 13), played.outcome)

    return Picture(draw, f"{caption}: {count_words(found.times, found.cases)}. {expected}.")


def _place_of(share: float, y: float) -> QPointF:
    return QPointF(_SCALE.left() + share * _SCALE.width(), y)


def _draw_scale(painter: QPainter, chance: float, cases: int) -> None:
    palette, usual = colors(), usual_times(chance, cases)
    draw_box(painter, _SCALE, 11, faded(palette.opponent, 0.25))
    low, high = _place_of((usual[0] - 0.5) / cases, _SCALE.top()), _place_of((usual[-1] + 0.5) / cases, _SCALE.bottom())
    draw_box(painter, QRectF(low, high), 4, palette.you_soft, palette.you, 2)
    words = QRectF(_SCALE.left(), _SCALE.bottom() + 6, _SCALE.width(), 24)
    draw_text(painter, words, tr("Too seldom"), 16, palette.opponent, LEFT, True)
    draw_text(painter, words, tr("Too often"), 16, palette.opponent, RIGHT, True)
    middle = QRectF(_place_of(chance, 0).x() - 80, words.top(), 160, 24)
    draw_text(painter, middle, tr("Like chance"), 16, palette.you, bold=True)


def _draw_pointer(painter: QPainter, share: float, label: str, ink: str) -> None:
    tip = _place_of(share, _SCALE.top() - 2)
    draw_line(painter, tip, _place_of(share, _SCALE.bottom()), ink, 3)
    draw_polygon(painter, [tip, tip + QPointF(-9, -14), tip + QPointF(9, -14)], ink)
    width = text_width(label, 18, True)
    left = min(max(tip.x() - width / 2, 12), PICTURE.width() - 12 - width)
    draw_text(painter, QRectF(left, tip.y() - 40, width + 1, 24), label, 18, ink, bold=True)


def drill_picture(kit: DuelKit, tell: Tell, drill: Drill) -> Picture:
    names, played, situation = kit.names(), len(drill.kept), drill.situation
    results = {Outcome.WIN: tr("You win"), Outcome.LOSS: tr("You lose"), Outcome.TIE: tr("A tie")}
    result = results[situation[-1].outcome] if situation[-1].reply else ""
    standing = count_words(sum(drill.kept), played) if played else ""

    def draw(painter: QPainter, time: float) -> None:
        palette = colors()
        draw_panel(painter, PICTURE)
        draw_text(painter, QRectF(18, 8, 520, 28), habit_words(tell.habit, names), 17, palette.prize, LEFT, True)
        if played < DRILL_ROUNDS:
            left = tr("{count} to go", count=DRILL_ROUNDS - played)
            draw_text(painter, QRectF(540, 8, 112, 28), left, 17, palette.muted, RIGHT)
            _draw_situation(painter, kit, situation, result, time)
        else:
            draw_text(painter, QRectF(20, 56, 630, 70), percent(sum(drill.kept) / played), 60, palette.text, bold=True)
        _draw_scale(painter, tell.chance, DRILL_ROUNDS)
        if played:
            before = sum(drill.kept[:-1]) / (played - 1) if played > 1 else tell.chance
            _draw_pointer(painter, mix(before, sum(drill.kept) / played, smooth(time)), standing, palette.text)

    shown = ", ".join(names[each.move] for each in situation) if played < DRILL_ROUNDS else ""
    return Picture(draw, ". ".join(filter(None, (standing, shown, result if shown else ""))))


def _draw_situation(painter: QPainter, kit: DuelKit, situation: Sequence[Round], result: str, time: float) -> None:
    # A slot for each move and one for the next pick. A result adds two: the reply, and the words.
    palette, slots = colors(), len(situation) + (3 if result else 1)
    pitch = min(104, 630 / slots)
    centres = [QPointF(335 + (place - (slots - 1) / 2) * pitch, 100) for place in range(slots)]
    for place, played in enumerate(situation):
        grown = mix(0.6, 1, smooth(time)) if place == len(situation) - 1 else 1
        draw_art(painter, kit.art[played.move], square(centres[place], pitch * 0.86), grown, grown)
    if result:
        card = QRectF(centres[1].x() - 38, 50, 76, 100)
        draw_box(painter, card, 9, palette.paper, palette.line, 1)
        draw_art(painter, kit.art[situation[0].reply], square(card.center(), 64), across=max(0.05, time))
        ink = palette.of_seat(situation[0].outcome.winning_seat)
        draw_text(painter, square(centres[2], pitch), result, 21, ink, bold=True)
    slot = square(centres[-1], pitch * 0.8)
    draw_box(painter, slot, pitch, faded(palette.you, 0.08), palette.you, 2.5, dashed=True)
    draw_text(painter, slot, "?", 38, palette.you, bold=True)


def retirement_picture(kit: DuelKit, before: Tell, lately: Tell) -> Picture:
    """A pointer slides from the habit's old rate to its recent one, and then the habit is struck out."""
    habit = habit_words(before.habit, kit.names())
    then = tr("Before: {count}", count=count_words(before.times, before.cases))
    now = tr("Lately: {count}", count=count_words(lately.times, lately.cases))

    def draw(painter: QPainter, time: float) -> None:
        palette, was = colors(), before.times / before.cases
        draw_panel(painter, PICTURE, palette.prize)
        draw_text(painter, QRectF(30, 22, 610, 60), habit, 32, palette.text, bold=True)
        if struck := between(time, 0.6, 0.9):
            width = min(610, text_width(habit, 32, True)) + 20
            start = QPointF(335 - width / 2, 58)
            draw_line(painter, start, start + QPointF(width, -8) * struck, palette.opponent, 5)
        _draw_scale(painter, before.chance, lately.cases)
        draw_text(painter, QRectF(30, 92, 610, 30), then, 19, palette.opponent, bold=True)
        _draw_pointer(painter, was, "", palette.opponent)
        _draw_pointer(painter, mix(was, lately.times / lately.cases, smooth(between(time, 0, 0.6))), now, palette.you)

    return Picture(draw, f"{habit}. {then}. {now}.")
