"""The picture for "Two suspects": two robots, each with its rule, under the round that tests them."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.rps.stops.pictures import round_words
from coin_games_gui.machines.engine.rule import THROWS, Case, MachineRule, Question, Source
from coin_games_gui.machines.screens.cast import TOCK
from coin_games_gui.machines.screens.tiles import draw_example, draw_then_arrow
from coin_games_gui.machines.screens.wording import piece_name, rule_sentences, throw_word
from coin_games_gui.match.throws import THROW_ART
from coin_games_gui.rules.duel import RPS
from coin_games_gui.slides.pictures import draw_panel
from coin_games_gui.slides.slide import Picture
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.painting import draw_box, draw_line, draw_paragraph, draw_text, faded, moved, square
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


def _draw_robot(painter: QPainter, place: int, held_up: str, caught: bool) -> None:
    palette = colors()
    body = QRectF(6, 50, 136, 136)
    draw_art(painter, f"suspect-{place + 1}", body)
    draw_text(painter, square(QPointF(66, 148), 26), number(place + 1), 19, palette.ink, bold=True)
    if caught:
        draw_art(painter, "cage", body)
    if held_up:
        draw_line(painter, QPointF(120, 112), QPointF(120, 60), palette.muted, 5)
        draw_box(painter, square(QPointF(120, 36), 58), 10, palette.surface, palette.opponent, 3)
        draw_art(painter, THROW_ART[held_up], square(QPointF(120, 36), 54))


def _draw_rule(painter: QPainter, rule: MachineRule, lit: int) -> None:
    palette = colors()
    by_result = rule.question is Question.WHO_WON
    given, ink = (tr("Result"), palette.text) if by_result else (tr("You throw"), palette.you)
    draw_text(painter, QRectF(154, 5, 84, 22), given, 15, ink, bold=True)
    draw_text(painter, QRectF(248, 5, 78, 22), tr("It throws"), 15, palette.opponent, bold=True)
    if rule.actions[0].source is Source.YOURS:
        with moved(painter, QPointF(168, 62), 2.1, 2.1):
            draw_example(painter, QPointF(), rule.actions[0])
        draw_paragraph(painter, QRectF(156, 102, 164, 72), piece_name(rule.actions[0]), 19, palette.text, bold=True)
        return
    # The suspects' other rules give a fixed throw in each row, which `step` names.
    for row, action in enumerate(rule.actions):
        y = 54 + row * 53
        if row == lit:
            draw_box(painter, QRectF(153, y - 26, 168, 52), 12, faded(palette.prize, 0.14), palette.prize, 2)
        if not by_result:
            _draw_throw(painter, square(QPointF(196, y), 46), THROWS[row], palette.you)
        else:
            result = (tr("You win", "a case"), tr("Tock wins"), tr("A tie", "a case"))[row]
            draw_paragraph(painter, QRectF(156, y - 25, 76, 50), result, 17, palette.text, bold=True)
        draw_then_arrow(painter, QPointF(234, y), 26)
        _draw_throw(painter, square(QPointF(289, y), 46), THROWS[action.step], palette.opponent)


def line_up(
    rules: Sequence[MachineRule], its: str, yours: str = "", then: str = "", answered: bool = False, guilty: int = -1
) -> Picture:
    """Tock threw `its` against `yours`, and `then` in the round after.

    Once `answered`, each robot holds up what its rule would have thrown. The one at the place `guilty` is caged.
    """
    case = Case(yours, its, earlier="", phase=1)

    def draw(painter: QPainter, time: float) -> None:
        _draw_round(painter, (yours, its, then if time == 1 else ""))
        held_up = answered and time > 0.3
        for place, (cell, rule) in enumerate(zip(CELLS, rules, strict=True)):
            draw_panel(painter, cell, colors().prize if place == guilty else None)
            with moved(painter, cell.topLeft()):
                _draw_robot(painter, place, rule.throw(case) if held_up else "", place == guilty)
                _draw_rule(painter, rule, rule.question.answer(case) if held_up else -1)

    told = [f"{suspect_name(place)}: {' '.join(rule_sentences(rule))}" for place, rule in enumerate(rules)]
    if yours:
        told += [round_words(RPS.judge(yours, its)), tr("Then Tock throws {throw}.", throw=throw_word(then))]
    if answered:
        told += [
            tr("{suspect} holds up {throw}.", suspect=suspect_name(place), throw=throw_word(rule.throw(case)))
            for place, rule in enumerate(rules)
        ]
    return Picture(draw, " ".join(told))
