"""A duel's replay: a chart of the lead with each move beneath it, and why the opponent played as it did."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coin_games_gui.games.duel.kit import DuelKit
from coin_games_gui.games.duel.reasons import explain, move_names
from coin_games_gui.games.duel.strip import draw_move
from coin_games_gui.match.review_card import Review, ReviewCard
from coin_games_gui.match.spec import GameSpec
from coin_games_gui.opponents.base import plan_from_json
from coin_games_gui.play.game import FRIEND
from coin_games_gui.rules.score import Outcome
from coin_games_gui.storage.history import History
from coin_games_gui.storage.records import MatchRow, RoundRow
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.drawing.marks import draw_mark
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    RIGHT,
    draw_line,
    draw_oval,
    draw_stroke,
    draw_text,
    square,
    text_width,
)
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, percent, tr

_ROUNDS_READ = 300
_AXIS_WIDTH, _LARGEST_MOVE = 38, 26
_MARK_ROW, _LONGEST_KEY = 14, 110


class DuelCard(ReviewCard):
    """`leads` holds the first seat's lead after each round."""

    def __init__(self, kit: DuelKit, match: MatchRow, rows: Sequence[RoundRow], names: tuple[str, str]) -> None:
        self._kit, self._rows, self._names, self._two_players = kit, rows, names, match.opponent == FRIEND
        self._outcomes = [kit.duel.judge(each.move, each.reply).outcome for each in rows]
        points = [each.value for each in self._outcomes]
        earlier_lead = match.wins - match.losses - sum(points)
        self.leads = list(accumulate(points, initial=earlier_lead))[1:]
        self._baseline = 0 if rows[0].number == 1 else earlier_lead
        super().__init__(len(rows), len(rows) - 1)

    def caption(self) -> str:
        played, outcome = self._rows[self.step], self._outcomes[self.step]
        moves, plan = move_names(self._kit.duel) or self._kit.names(), plan_from_json(played.plan)
        facts = {"number": played.number, "move": moves[played.move], "reply": moves[played.reply]}
        if outcome is Outcome.TIE:
            sentences = [tr("Round {number}: a tie, with {move} each.", **facts)]
        elif self._two_players:
            if seat := outcome.winning_seat:
                facts |= {"move": facts["reply"], "reply": facts["move"]}
            sentences = [
                tr("Round {number}: {name} won, with {move} against {reply}.", name=self._names[seat], **facts)
            ]
        elif outcome is Outcome.WIN:
            sentences = [tr("Round {number}: you chose {move} and it chose {reply}, so you won.", **facts)]
        else:
            sentences = [tr("Round {number}: you chose {move} and it chose {reply}, so you lost.", **facts)]
        if plan and plan.expected and plan.expected in moves:
            sentences.append(
                tr("It was {share} sure of {move}.", share=percent(plan.confidence), move=moves[plan.expected])
                if plan.confidence
                else tr("It expected {move}.", move=moves[plan.expected])
            )
        if plan:
            sentences.append(explain(self._kit.duel, plan.reason, moves))
        return " ".join(sentences)

    def legend(self) -> str:
        line = tr("The line is your lead.")
        if self._two_players:
            line = tr("The line is how far ahead {name} was.", name=self._names[0])
        if self._rows[0].number > 1:
            return " ".join([tr("These are the last {rounds} rounds.", rounds=self.steps), line])
        return line

    def lane(self, area: QRectF) -> QRectF:
        return area.adjusted(_AXIS_WIDTH, 0, 0, 0)

    def draw_steps(self, painter: QPainter, area: QRectF, columns: dict[int, QRectF]) -> None:
        palette, first = colors(), next(iter(columns.values()))
        side = min(_LARGEST_MOVE, first.width() - 1.5, area.height() / 4)
        plot = self.lane(area).adjusted(0, 8, 0, 0)
        plot.setBottom(first.bottom() - side - _MARK_ROW - 12)
        low, high = min(self._baseline, *self.leads), max(self._baseline, *self.leads)

        def height_of(lead: int) -> float:
            return plot.bottom() - (lead - low) / max(1, high - low) * plot.height()

        level = height_of(self._baseline)
        draw_line(painter, QPointF(plot.left(), level), QPointF(plot.right(), level), palette.line, 1, dashed=True)
        for lead in sorted({low, self._baseline, high}):
            if lead == self._baseline or abs(height_of(lead) - level) >= 11:
                box = QRectF(area.left(), height_of(lead) - 8, _AXIS_WIDTH - 5, 16)
                draw_text(painter, box, ("+" if lead > 0 else "") + number(lead), 12, palette.muted, RIGHT)
        points = {place: QPointF(box.center().x(), height_of(self.leads[place])) for place, box in columns.items()}
        draw_stroke(painter, list(points.values()), palette.you, 1.6)
        for place, box in columns.items():
            move = QPointF(box.center().x(), box.bottom() - side / 2 - 3)
            draw_oval(painter, square(points[place], 4), palette.you)
            draw_mark(painter, move - QPointF(0, (side + _MARK_ROW) / 2 + 1), self._outcomes[place], self._two_players)
            draw_move(painter, self._kit, self._rows[place].move, square(move, side))

    def draw_legend(self, painter: QPainter, box: QRectF) -> None:
        """Puts a key to the marks in front of the legend's text."""
        won, lost = self._names if self._two_players else (tr("You won"), tr("You lost"))
        for outcome, words in ((Outcome.WIN, won), (Outcome.LOSS, lost), (Outcome.TIE, tr("Tie"))):
            if outcome in self._kit.duel.outcomes:
                label = QRectF(box.left() + 17, box.top(), min(_LONGEST_KEY, text_width(words, 13) + 2), box.height())
                draw_mark(painter, QPointF(box.left() + 6, box.center().y()), outcome, self._two_players)
                draw_text(painter, label, words, 13, colors().muted, LEFT)
                box = box.adjusted(label.width() + 32, 0, 0, 0)
        super().draw_legend(painter, box)


def _last_rounds(match: MatchRow, history: History) -> list[RoundRow]:
    return [each for game in history.games_of(match.id, 1) for each in history.rounds(game.id, _ROUNDS_READ)]


def build_review(kit: DuelKit, spec: GameSpec, match: MatchRow, context: Context) -> QWidget | None:
    store, moves = context.store, set(kit.duel.moves)
    rows = [each for each in store.read(partial(_last_rounds, match)) or () if {each.move, each.reply} <= moves]
    return Review(DuelCard(kit, match, rows, spec.names_in(match, store))) if rows else None
