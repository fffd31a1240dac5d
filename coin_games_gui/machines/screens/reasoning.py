"""The review, one throw at a time: the rules that stood, what each expected, and any quicker throw."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.machines.engine.review import Shortcut, ThrowReview, Worth
from coin_games_gui.machines.engine.rule import Case, MachineRule, Source
from coin_games_gui.machines.screens.notebook import NOTEBOOK
from coin_games_gui.machines.screens.tiles import DIAGRAM, case_tiles, draw_example, draw_piece, draw_tile
from coin_games_gui.machines.screens.wording import (
    answer_names,
    in_turn,
    quirk_sentence,
    rule_sentences,
    short_name,
    throw_word,
)
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    RIGHT,
    draw_box,
    draw_cross,
    draw_paragraph,
    draw_text,
    draw_tick,
    faded,
    inset,
    moved,
    square,
)
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, tr

_RULES, _COLUMN, _LIES = QRectF(10, 100, 532, 246), 128, 104


class _Column(NamedTuple):
    """What each of `rules` gives in a case. `reply` is what the machine threw there, for the round under review."""

    title: str
    case: Case
    rules: list[MachineRule]
    reply: str = ""
    better: bool = False


def _worth_in_words(review: ThrowReview, place: int) -> str:
    before, after = (len(review.standing(played)) for played in (place, place + 1))
    reply, lied = throw_word(review.attempt.rounds[place].reply), review.attempt.puzzle.machine.lies_at(place)
    thrown = tr("Tock’s {throw} was a lie.", throw=reply) if lied else tr("Tock threw {throw}.", throw=reply)
    match review.worth(place):
        case Worth.NARROWED if after == 1:
            verdict = tr("Only one rule was left standing: that was the proof.")
        case Worth.NARROWED:
            verdict = tr("That knocked out {n} rules.", "", before - after)
            if review.chose_well(place):
                verdict += " " + tr("And you chose well: your throw headed for the next test.")
        case Worth.MAYBE_LIE:
            verdict = tr("No rule fell, since those that missed could still blame a lie.")
        case Worth.STEERED:
            verdict = tr("No rule fell yet, but you chose well: your throw was on the shortest way to a test.")
        case Worth.WAITED:
            verdict = tr("No rule fell, and no throw of yours could have brought a test sooner.")
        case Worth.NOTHING:
            verdict = tr("This round taught nothing, and your throw went a long way round.")
        case Worth.SPARE:
            verdict = tr("You had the proof already, so your throw taught nothing.")
    return f"{thrown} {verdict}"


def _way_in_words(way: Shortcut) -> str:
    if not way.throws:
        return tr("One more throw, whichever you liked, would have proved it.")
    return tr(
        "Throwing {throws}, and then anything, would have proved it in round {round}.",
        throws=in_turn(way.throws),
        round=way.proved_by,
    )


def _draw_whole_rule(painter: QPainter, box: QRectF, rule: MachineRule) -> None:
    if rule.quirk:
        draw_paragraph(painter, box, " ".join(rule_sentences(rule)), 15, colors().text, LEFT)
        return
    width = box.width() / len(rule.actions)
    for line, (name, piece) in enumerate(zip(answer_names(rule.question), rule.actions, strict=True)):
        words = QRectF(box.left() + line * width, box.top(), width - DIAGRAM - 14, box.height())
        draw_paragraph(painter, words, name, 14, colors().text, RIGHT, True)
        draw_example(painter, QPointF(words.right() + 6, box.center().y()), piece)


class Reasoning(Board):
    """`place_shown` is the round under review, from 0."""

    def __init__(self) -> None:
        super().__init__(NOTEBOOK.width(), NOTEBOOK.height())
        self.review: ThrowReview | None = None
        self.place_shown, self._says, self._columns = 0, "", list[_Column]()

    def show_round(self, review: ThrowReview, place: int) -> None:
        self.review, self.place_shown, rounds = review, place, review.attempt.rounds
        self._says, self._columns = tr("These rules still fitted when play ended."), []
        left = review.standing(min(place + 1, len(rounds)))
        if place < len(rounds):
            case, played = review.case(place), rounds[place]
            self._says = _worth_in_words(review, place)
            title = tr("Before round {round}", round=place + 1)
            self._columns = [_Column(title, case, review.standing(place), played.reply)]
            if len(left) > 1:
                title = tr("Your throw set up")
                self._columns.append(_Column(title, case.after(played.move, played.reply), left))
        if way := review.shortcut(place) if place < len(rounds) else review.careful_way(place):
            self._says = f"{self._says} {_way_in_words(way)}"
            self._columns.append(_Column(tr("The nearest test"), way.test, left, better=True))
        elif place < len(rounds) and (test := review.test_further_on(place)):
            self._columns.append(_Column(tr("The nearest test"), test, left))
        standing = (" ".join(rule_sentences(each)) for each in left)
        self.describe("\n".join((self._says, tr("Still standing:"), *standing)))

    def draw_board(self, painter: QPainter) -> None:
        palette, review = colors(), self.review
        draw_box(painter, inset(NOTEBOOK, 1), 16, palette.surface, palette.line, 1)
        if review is None:
            return
        draw_paragraph(painter, QRectF(18, 5, _RULES.width() - 14, 68), self._says, 18, palette.text, LEFT, True)
        # An exception that all the rules share is in none of their rows, but decides some of their throws.
        quirk, *others = {each.quirk for each in review.rules}
        footnote = QRectF(_RULES.left() + 8, _RULES.bottom() - 22, _RULES.width(), 22 if quirk and not others else 0)
        if quirk and not others:
            draw_text(painter, footnote, quirk_sentence(quirk), 15, palette.muted, LEFT, True)
        pitch = min(78, (_RULES.height() - footnote.height()) / len(review.rules))
        rows = {
            rule: QRectF(_RULES.left(), _RULES.top() + at * pitch, _RULES.width(), pitch - 3)
            for at, rule in enumerate(review.rules)
        }
        self._draw_rules(painter, rows, review)
        for at, column in enumerate(self._columns):
            area = QRectF(_RULES.right() + 4 + at * _COLUMN, 6, _COLUMN - 5, _RULES.top() + len(rows) * pitch - 7)
            self._draw_column(painter, area, column, rows, review)

    def _draw_rules(self, painter: QPainter, rows: dict[MachineRule, QRectF], review: ThrowReview) -> None:
        """Only the parts in which the rules differ are drawn."""
        palette, rules = colors(), list(review.rules)
        alike = len({each.question for each in rules}) == 1
        lines = [at for at in range(len(rules[0].actions)) if alike and len({each.actions[at] for each in rules}) > 1]
        quirks = len({each.quirk for each in rules}) > 1
        lies = _LIES * review.attempt.puzzle.machine.toolbox.lies
        width = (_RULES.width() - 8 - lies) / max(1, len(lines) + quirks)
        if lies:
            head = QRectF(_RULES.right() - lies, _RULES.top() - 22, lies, 20)
            draw_text(painter, head, tr("Lies in rounds"), 15, palette.muted, bold=True)
        titles = [answer_names(rules[0].question)[line] for line in lines] + [tr("The exception")] * (quirks and alike)
        for at, title in enumerate(titles):
            head = QRectF(_RULES.left() + 8 + at * width, _RULES.top() - 22, width - 6, 20)
            draw_text(painter, head, title, 15, palette.muted, LEFT, True)
        standing = review.standing(min(self.place_shown + 1, len(review.attempt.rounds)))
        for rule, row in rows.items():
            proved = standing == [rule]
            with moved(painter, QPointF(), opacity=1 if rule in standing else 0.35):
                fill = faded(palette.muted, 0.12) if rule in standing else None
                draw_box(painter, row, 10, fill, palette.prize if proved else None, 2.5)
                if lies:
                    needed = ", ".join(number(each + 1) for each in review.lies_needed(rule, self.place_shown + 1))
                    draw_paragraph(
                        painter, row.adjusted(row.width() - lies, 0, -4, 0), needed, 16, palette.prize, bold=True
                    )
                cell = QRectF(row.left() + 8, row.top() + 1, width - 6, row.height() - 2)
                if not alike or not (lines or quirks):
                    _draw_whole_rule(painter, row.adjusted(8, 0, -4 - lies, 0), rule)
                    continue
                for at, line in enumerate(lines):
                    words = short_name(rule.actions[line]) if width < 200 else ""
                    draw_piece(painter, cell.translated(at * width, 0), rule.actions[line], words)
                if quirks:
                    words = quirk_sentence(rule.quirk) if rule.quirk else tr("No exception ever shows.")
                    draw_paragraph(painter, cell.translated(len(lines) * width, 0), words, 15, palette.text, LEFT, True)

    def _draw_column(
        self, painter: QPainter, area: QRectF, column: _Column, rows: dict[MachineRule, QRectF], review: ThrowReview
    ) -> None:
        palette, x = colors(), area.center().x()
        draw_box(painter, area, 12, faded(palette.muted, 0.08), palette.prize if column.better else None, 2.5)
        title = QRectF(area.left() + 4, area.top() + 2, area.width() - 8, 36)
        draw_paragraph(painter, title, column.title, 14, palette.text, bold=True)
        tiles = case_tiles(review.attempt.puzzle.machine.toolbox.seen(column.case))
        for at, (whose, throw) in enumerate(tiles):
            draw_tile(painter, square(QPointF(x + (at - (len(tiles) - 1) / 2) * 36, 60), 34), whose, throw)
        agree = len({rule.throw(column.case) for rule in column.rules}) == 1
        verdict, ink = (tr("All agree"), palette.muted) if agree else (tr("A test!"), palette.prize)
        draw_text(
            painter, QRectF(area.left() + 4, _RULES.top() - 22, area.width() - 8, 20), verdict, 14, ink, bold=True
        )
        for rule in column.rules:
            tile = square(QPointF(x, rows[rule].center().y()), min(52, rows[rule].height()))
            throw = rule.throw(column.case)
            draw_tile(painter, tile, Source.ITS, throw)
            beside = QPointF(tile.right() + 16, tile.center().y())
            if throw == column.reply:
                draw_tick(painter, beside, 15, palette.you)
            elif column.reply:
                draw_cross(painter, beside, 6, palette.opponent, 3)
