"""Two robots in a line-up, each with its rule in pictures, under the round that tests them."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.rps.machines.cases import draw_example, draw_then_arrow
from coin_games_gui.games.rps.machines.cast import TOCK
from coin_games_gui.games.rps.machines.wording import piece_name, rule_sentences, throw_word
from coin_games_gui.games.rps.stops.pictures import round_words
from coin_games_gui.games.rps.throws import THROW_ART
from coin_games_gui.opponents.machines.rule import THROWS, Case, MachineRule, Question, Source
from coin_games_gui.path.pictures import draw_panel
from coin_games_gui.path.steps import Picture
from coin_games_gui.rules.duel import RPS
from coin_games_gui.ui.art import draw_art
from coin_games_gui.ui.painting import draw_box, draw_line, draw_paragraph, draw_text, faded, moved, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, tr

CELLS = (QRectF(2, 88, 328, 190), QRectF(340, 88, 328, 190))


def suspect_name(place: int) -> str:
    return tr("Suspect {number}", number=place + 1)


def _draw_throw(painter: QPainter, box: QRectF, throw: str, ink: str) -> None:
    draw_box(painter, box, 12, faded(ink, 0.22))
    if throw:
        draw_art(painter, THROW_ART[throw], box)
    else:
        draw_text(painter, box, "?", 30, ink, bold=True)


def _draw_round(painter: QPainter, throws: Sequence[str]) -> None:
    labels = (tr("You"), TOCK.name(), tr("Then Tock"))
    for x, seat, label, throw in zip((180, 335, 560), (0, 1, 1), labels, throws, strict=True):
        draw_paragraph(painter, QRectF(x - 108, 16, 64, 50), label, 17, colors().of_seat(seat), bold=True)
        _draw_throw(painter, square(QPointF(x, 41), 80), throw, colors().of_seat(seat))
    draw_then_arrow(painter, QPointF(390, 41), 44)


def _draw_robot(painter: QPainter, place: int, answer: str, caught: bool) -> None:
    palette = colors()
    for y in range(24, 180, 26):
        draw_line(painter, QPointF(10, y), QPointF(146, y), palette.line, 1.5)
    draw_art(painter, f"suspect-{place + 1}", QRectF(0, 58, 128, 128))
    draw_text(painter, square(QPointF(58, 148), 26), number(place + 1), 20, palette.ink, bold=True)
    if answer:
        draw_line(painter, QPointF(110, 128), QPointF(110, 70), palette.muted, 5)
        draw_box(painter, square(QPointF(110, 42), 68), 10, palette.surface, palette.opponent, 3)
        draw_art(painter, THROW_ART[answer], square(QPointF(110, 42), 64))
    for x in range(16, 150, 26) if caught else ():
        draw_line(painter, QPointF(x, 84), QPointF(x, 182), palette.prize, 4)


def _draw_rule(painter: QPainter, rule: MachineRule, lit: int) -> None:
    palette = colors()
    if rule.actions[0].source is Source.YOURS:
        with moved(painter, QPointF(168, 62), 2.1, 2.1):
            draw_example(painter, QPointF(), rule.actions[0])
        draw_paragraph(painter, QRectF(156, 102, 164, 72), piece_name(rule.actions[0]), 19, palette.text, bold=True)
        return
    for answer, piece in enumerate(rule.actions):
        y = 36 + answer * 59
        if answer == lit:
            draw_box(painter, QRectF(153, y - 28, 168, 56), 12, faded(palette.prize, 0.14), palette.prize, 2)
        if rule.question is Question.YOUR_THROW:
            _draw_throw(painter, square(QPointF(196, y), 50), THROWS[answer], palette.you)
        else:
            result = (tr("You win", "a case"), tr("Tock wins"), tr("A tie", "a case"))[answer]
            draw_paragraph(painter, QRectF(156, y - 25, 76, 50), result, 17, palette.text, bold=True)
        draw_then_arrow(painter, QPointF(234, y), 26)
        _draw_throw(painter, square(QPointF(291, y), 50), THROWS[piece.step], palette.opponent)


def line_up(rules: Sequence[MachineRule], its: str, yours: str = "", then: str = "", guilty: int = -1) -> Picture:
    """After the player's throw the robots hold up their answers, and then Tock shows its own."""
    case = Case(yours, its, "", 1)

    def draw(painter: QPainter, time: float) -> None:
        _draw_round(painter, (yours, its, then if time == 1 else ""))
        answered = bool(yours) and time > 0.3
        for place, (cell, rule) in enumerate(zip(CELLS, rules, strict=True)):
            draw_panel(painter, cell, colors().prize if place == guilty else None)
            with moved(painter, cell.topLeft()):
                _draw_robot(painter, place, rule.throw(case) if answered else "", place == guilty)
                _draw_rule(painter, rule, rule.question.answer(case) if answered else -1)

    told = [f"{suspect_name(place)}: {' '.join(rule_sentences(rule))}" for place, rule in enumerate(rules)]
    if yours:
        told += [round_words(RPS.judge(yours, its)), tr("Then Tock throws {throw}.", throw=throw_word(then))]
    return Picture(draw, " ".join(told))
