"""The picture for "The suspects": the staged rounds, above a card for each robot and its rule."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.machines.engine.rule import THROWS, Case, MachineRule, Question, Source
from coin_games_gui.machines.screens.cast import TOCK
from coin_games_gui.machines.screens.tiles import draw_then_arrow, draw_tile
from coin_games_gui.machines.screens.wording import round_sentence, rule_sentences, throw_word
from coin_games_gui.slides.pictures import draw_panel
from coin_games_gui.slides.slide import Picture
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_paragraph, draw_text, faded, inset, moved, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, tr

_TOP = 80


class Staged(NamedTuple):
    """A round that the player set up, and Tock's throw after it. Each is empty until it is known."""

    yours: str = ""
    its: str = ""
    answer: str = ""

    @property
    def case(self) -> Case:
        return Case(self.yours, self.its, "", 0)


def suspect_name(place: int) -> str:
    return tr("Suspect {number}", number=place + 1)


def _watches(question: Question) -> str:
    return {
        Question.YOUR_THROW: tr("Watches what you throw"),
        Question.ITS_THROW: tr("Watches what Tock throws"),
        Question.WHO_WON: tr("Watches who wins"),
    }[question]


def cell_of(place: int, count: int) -> QRectF:
    rows, across = (1, count) if count <= 3 else (2, (count + 1) // 2)
    width, height = min(300, 670 / across), (280 - _TOP) / rows
    return inset(QRectF(335 + (place % across - across / 2) * width, _TOP + place // across * height, width, height), 2)


def _draw_staged(painter: QPainter, middle: float, staged: Staged, is_next: bool) -> None:
    labels, whose = (tr("You"), TOCK.name(), tr("Tock’s next")), (Source.YOURS, Source.ITS, Source.ITS)
    for place, (x, throw) in enumerate(zip((-104, -40, 84), staged, strict=True)):
        box = square(QPointF(middle + x, 48), 54)
        draw_text(
            painter,
            QRectF(box.center().x() - 56, 0, 112, 20),
            labels[place],
            15,
            colors().of_seat(place > 0),
            bold=True,
        )
        if is_next and place == staged.index(""):
            draw_box(painter, inset(box, -2), 12 if place else 29, faded(colors().prize, 0.25), colors().prize, 3)
        draw_tile(painter, box, whose[place], throw)
    draw_then_arrow(painter, QPointF(middle, 48), 44)


def _draw_rule(painter: QPainter, table: QRectF, rule: MachineRule, lit: int) -> None:
    """A column for each case: what happened on top, and what the robot then throws beneath."""
    palette, results = colors(), (tr("You win", "a case"), tr("Tock wins"), tr("A tie", "a case"))
    for place, action in enumerate(rule.actions):
        column = QRectF(table.left() + place * table.width() / 3, table.top(), table.width() / 3, table.height())
        side = min(column.width() - 6, column.height() * 0.39)
        cause, effect = (
            square(QPointF(column.center().x(), y), side)
            for y in (column.top() + side / 2 + 2, column.bottom() - side / 2 - 2)
        )
        if place == lit:
            draw_box(painter, column, 8, faded(palette.prize, 0.16), palette.prize, 2)
        if rule.question is Question.WHO_WON:
            draw_paragraph(
                painter,
                QRectF(column.left() + 1, cause.top(), column.width() - 2, side + 2),
                results[place],
                15,
                palette.text,
                bold=True,
            )
        else:
            draw_tile(
                painter, cause, Source.YOURS if rule.question is Question.YOUR_THROW else Source.ITS, THROWS[place]
            )
        with moved(painter, QPointF(column.center().x(), cause.bottom() + 2), degrees=90):
            draw_then_arrow(painter, QPointF(), effect.top() - cause.bottom() - 3)
        draw_tile(painter, effect, Source.ITS, THROWS[action.step])


def _draw(
    rules: Sequence[MachineRule],
    rounds: Sequence[Staged],
    tested: Staged | None,
    freed: Collection[int],
    caged: int,
    painter: QPainter,
    time: float,
) -> None:
    upcoming = next((place for place, staged in enumerate(rounds) if not staged.its), -1)
    for place, staged in enumerate(rounds):
        is_coming = time < 1 and not any(each.yours for each in rounds[place + 1 :])
        _draw_staged(
            painter,
            335 + (place - (len(rounds) - 1) / 2) * 330,
            staged._replace(answer="") if is_coming else staged,
            place == upcoming,
        )
    for place, rule in enumerate(rules):
        cell = cell_of(place, len(rules))
        if len(rules) <= 3:
            body, table = square(QPointF(cell.left() + 50, cell.top() + 46), 86), cell.adjusted(8, 92, -8, -4)
        else:
            body, table = square(QPointF(cell.left() + 36, cell.center().y()), 78), cell.adjusted(66, 3, -4, -3)
        with moved(painter, QPointF(), opacity=0.42 if place in freed and time == 1 else 1):
            draw_panel(painter, cell, colors().prize if place == caged else None)
            if len(rules) <= 3:
                caption = QRectF(body.right(), cell.top() + 6, cell.right() - body.right() - 6, 80)
                draw_paragraph(painter, caption, _watches(rule.question), 17, colors().text, LEFT, True)
            draw_art(painter, f"suspect-{place % 2 + 1}", body)
            draw_text(
                painter,
                square(body.topLeft() + QPointF(0.44, 0.72) * body.width(), 20),
                number(place + 1),
                15,
                colors().ink,
                bold=True,
            )
            _draw_rule(painter, table, rule, rule.question.answer(tested.case) if tested and time == 1 else -1)
            if place == caged:
                draw_art(painter, "cage", body)


def line_up(
    rules: Sequence[MachineRule],
    rounds: Sequence[Staged],
    tested: Staged | None = None,
    freed: Collection[int] = (),
    caged: int = -1,
) -> Picture:
    """Each robot's answer to the round `tested` is framed. Those `freed` are faded, and the one `caged` is guilty."""
    told = [f"{suspect_name(place)}: {' '.join(rule_sentences(rule))}" for place, rule in enumerate(rules)]
    for staged in rounds:
        if staged.its:
            told.append(round_sentence(staged.yours, staged.its))
        elif staged.yours:
            told.append(tr("Your throw is {throw}.", throw=throw_word(staged.yours)))
        if staged.answer:
            told.append(tr("Then Tock throws {throw}.", throw=throw_word(staged.answer)))
    return Picture(partial(_draw, rules, rounds, tested, freed, caged), " ".join(told))
