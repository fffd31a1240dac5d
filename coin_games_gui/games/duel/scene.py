"""A duel's scene: your move, the opponent's sealed card turning over beside it, and the rounds so far."""

from collections.abc import Callable
from math import cos, pi

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.duel.kit import DuelKit, Insight
from coin_games_gui.games.duel.model import DuelPosition
from coin_games_gui.games.duel.strip import draw_strip
from coin_games_gui.match.scene import STAGE_WIDTH, Scene
from coin_games_gui.rules.duel import Round
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.characters import Cast
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    draw_box,
    draw_oval,
    draw_paragraph,
    draw_text,
    faded,
    inset,
    moved,
    square,
)
from coin_games_gui.ui.motion import between, hop, mix, smooth
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

YOURS, THEIRS = QPointF(215, 106), QPointF(445, 106)
CARD = QRectF(THEIRS.x() - 70, THEIRS.y() - 93, 140, 186)
DECK = QRectF(612, 138, 63, 84)
OPPONENT = QRectF(686, 76, 194, 194)
INSIGHT = QRectF(30, 8, 560, 256)
_SPEECH = QRectF(600, 2, 284, 64)
_WORDS = QPointF(330, 226)
_STRIP = QRectF(30, 272, 840, 56)
_MOVE_SIDE = 164


class DuelScene(Scene[DuelPosition]):
    """The computer fixes its move before the player chooses. That "sealed" move is drawn as a face-down card.

    `drawn_seal` is the hash of the last sealed move that was painted. The stage uses it to make sure that the player
    has seen the card before their move counts. `seal_is_new`: the match was resumed, so the move was sealed again.
    """

    start_cue = Cue.FLIP

    def __init__(
        self, cast: Cast, context: Context, position: DuelPosition, kit: DuelKit, fingerprint: Callable[[], str]
    ) -> None:
        super().__init__(cast, context, position)
        self.kit = kit
        self.insight: Insight | None = None
        self.drawn_seal = ""
        self.seal_is_new = self.can_be_checked = False
        self._fingerprint = fingerprint

    def words(self, position: DuelPosition) -> tuple[str, str]:
        """The headline and its detail."""
        if not position.rounds:
            return tr("Make your move."), ""
        first, second = self.names
        outcome = position.rounds[-1].outcome
        winner = first if outcome is Outcome.WIN else second
        headline = tr("A tie.") if outcome is Outcome.TIE else tr("Point: {name}", name=winner)
        return headline, ""

    def lane_labels(self) -> tuple[str, str]:
        return self.names if self.position.two_players else (tr("Won"), tr("Lost"))

    def card_title(self) -> str:
        return tr("Its move")

    def deck_label(self) -> str:
        return tr("Next move")

    @property
    def seal_box(self) -> QRectF:
        """Where the face-down card lies: centre stage before the first round, and on the deck after it."""
        return DECK if self.position.rounds or self.coming or self.insight else CARD

    @property
    def moving_part(self) -> QRectF:
        part = super().moving_part
        part.setBottom(_STRIP.top() + self.slack - 1)
        part.setLeft(INSIGHT.right() + 2 if self.insight else 0)
        return part

    @property
    def shows_opened_card(self) -> bool:
        return bool(self.position.rounds) and not self.insight

    def draw_board(self, painter: QPainter) -> None:
        if self.position.rounds and self.needs_drawing(strip := _STRIP.translated(0, self.slack)):
            self.draw_past_rounds(painter, strip)
        if self.position.two_players:
            self._draw_seat_keys(painter)
            painter.translate(STAGE_WIDTH / 2 - _WORDS.x(), 0)
        else:
            self.draw_opponent(painter, OPPONENT, _SPEECH)
            self._draw_seal(painter)
        if self.insight:
            self._draw_insight(painter, self.insight)
        else:
            latest = (self.coming or self.position).rounds
            self.draw_round(painter, latest[-1] if latest else None)
            # The words describe the previous round, so they fade out while the next is being revealed.
            opacity = 1 - between(self.anticipation, 0, 0.4) if self.coming else 1
            self.draw_words(painter, _WORDS + QPointF(0, self.slack * 0.4), 560, opacity=opacity)

    def draw_past_rounds(self, painter: QPainter, area: QRectF) -> None:
        draw_strip(painter, area, self.kit, self.position, self.lane_labels())

    def _draw_insight(self, painter: QPainter, insight: Insight) -> None:
        panel = INSIGHT.adjusted(0, 0, 0, self.slack * 0.8)
        if self.needs_drawing(panel):
            draw_box(painter, panel, 16, colors().surface, colors().line, 1)
            room = inset(panel, 14)
            caption = QRectF(room.left(), room.top() - 6, room.width(), 46)
            draw_paragraph(painter, caption, insight.caption, 16, colors().text, LEFT, bold=True)
            insight.draw(painter, room.adjusted(0, 46, 0, 0))

    def _draw_seat_keys(self, painter: QPainter) -> None:
        """Each player's keys, on their own side. They never light up, as that would give a move away."""
        pitch = min(56, 200 / len(self.kit.duel.moves))
        for seat, digits in enumerate(self.kit.seat_keys):
            ink, x = colors().of_seat(seat), STAGE_WIDTH - 124 if seat else 76
            for place, (digit, move) in enumerate(zip(digits, self.kit.duel.moves, strict=True)):
                cap = square(QPointF(x, 50 + place * pitch), pitch * 0.62)
                draw_box(painter, cap, 8, faded(ink, 0.14), ink, 1.5)
                draw_text(painter, cap, digit, pitch * 0.36, ink, bold=True)
                draw_art(painter, self.kit.art[move], square(cap.center() + QPointF(48, 0), pitch * 0.85))

    def draw_round(self, painter: QPainter, played: Round | None) -> None:
        palette, box = colors(), square(YOURS, _MOVE_SIDE)
        if played is None:
            draw_box(painter, inset(box, 4), _MOVE_SIDE / 2, faded(palette.you, 0.08), palette.you, 2.5, dashed=True)
            draw_paragraph(painter, inset(box, 26), tr("Your choice"), 19, palette.you, bold=True)
            return
        if not self.coming and played.outcome is not Outcome.TIE:
            self._draw_glow(painter, played.outcome.winning_seat)
        grown = mix(0.7, 1, smooth(between(self.anticipation, 0, 0.45)))
        draw_art(painter, self.kit.art[played.move], box, grown, grown)
        self._draw_card(painter, played.reply)

    def _draw_glow(self, painter: QPainter, seat: int) -> None:
        """A ring spreads from whichever side took the point, and a thin one stays."""
        ink, spread = colors().of_seat(seat), smooth(self.consequence)
        box, radius = (CARD, 13) if seat else (square(YOURS, _MOVE_SIDE), _MOVE_SIDE / 2)
        draw_box(painter, inset(box, -6), radius + 6, None, ink, 4)
        if spread < 1:
            draw_box(painter, inset(box, -6 - 22 * spread), radius + 6 + 22 * spread, None, faded(ink, 1 - spread), 3)

    def _draw_card(self, painter: QPainter, reply: str) -> None:
        """The card slides from the deck face down, and has turned over by the time that the result shows."""
        palette, face = colors(), CARD.translated(-THEIRS)
        first = len((self.coming or self.position).rounds) == 1
        travel = 1 if first else smooth(between(self.anticipation, 0, 0.55))
        opened = -cos(between(self.anticipation, 0.4, 1) * pi)
        if opened <= 0:
            size = mix(DECK.height() / CARD.height(), 1, travel)
            center = DECK.center() + (THEIRS - DECK.center()) * travel
            draw_art(painter, "card-back", face.translated(center), -opened * size, size)
            return
        with moved(painter, THEIRS, opened, 1):
            draw_box(painter, face, 13, palette.paper, palette.line, 1)
            draw_text(painter, QRectF(-62, -86, 124, 26), self.card_title(), 16, palette.ink, bold=True)
            if self.can_be_checked and self.isEnabled():
                draw_text(painter, QRectF(-62, 62, 124, 22), tr("Check the seal"), 14, faded(palette.ink, 0.75))
        draw_art(painter, self.kit.art[reply], square(THEIRS + QPointF(0, 1), 112), across=opened)

    def _draw_seal(self, painter: QPainter) -> None:
        palette, box, fingerprint = colors(), self.seal_box, self._fingerprint()
        if (self.coming or self.position).match.result is not None:
            return
        if fingerprint:
            draw_oval(painter, QRectF(box.left(), box.bottom() - 3, box.width(), 9), faded(palette.shadow, 0.6))
            draw_art(painter, "card-back", box.translated(0, -5 * hop(self.consequence)))
            self.drawn_seal = fingerprint
        elif not self.coming:
            draw_box(painter, box, 8, None, palette.muted, dashed=True)
        if box is DECK:
            label = tr("Sealed anew") if self.seal_is_new else self.deck_label()
            draw_text(painter, QRectF(box.center().x() - 50, box.bottom() + 8, 100, 20), label, 14, palette.muted)
