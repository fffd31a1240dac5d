"""Rock-paper-scissors on stage: two fists shake, and the throws clash."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.duel.model import DuelPosition
from coin_games_gui.games.duel.scene import DECK, DuelScene
from coin_games_gui.games.duel.strip import draw_both_sides
from coin_games_gui.rules.duel import Round
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.painting import draw_box, draw_line, draw_oval, draw_text, faded, square
from coin_games_gui.ui.motion import between, hop, smooth
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

_HANDS = (QPointF(205, 100), QPointF(455, 100))
_FISTS = ("fist", "fist-opponent")
_HAND_SIZE, _LUNGE, _SHAKES = 170, 95, 2
# The throws collide when `consequence`, which runs from 0 to 1, reaches this.
_IMPACT = 0.4


class RpsScene(DuelScene):
    start_cue = Cue.SHAKE

    def words(self, position: DuelPosition) -> tuple[str, str]:
        if position.two_players and (any(position.chosen) or not position.rounds):
            return self._turn(position)
        if not position.rounds:
            return tr("Its throw is sealed. What’s yours?"), tr("Rock beats scissors beats paper beats rock.")
        played = position.rounds[-1]
        if played.outcome is Outcome.TIE:
            return tr("The same throw."), tr("A tie: nobody scores.")
        seat = played.outcome.winning_seat
        why = {"R": tr("Rock smashes scissors."), "P": tr("Paper wraps rock."), "S": tr("Scissors cut paper.")}
        whose = tr("{name} scores.", name=self.names[seat]) if seat or position.two_players else tr("You score.")
        return why[played.reply if seat else played.move], whose

    def deck_label(self) -> str:
        return tr("Next throw") if self.position.rounds else tr("Its throw")

    @property
    def seal_box(self) -> QRectF:
        return DECK

    @property
    def shows_opened_card(self) -> bool:
        return False

    def draw_round(self, painter: QPainter, played: Round | None) -> None:
        waiting = played is None or self.coming or any(self.position.chosen)
        order = (1, 0) if played and played.outcome is Outcome.WIN else (0, 1)
        for seat in order:
            self._draw_stand(painter, seat)
        for seat in order:
            if waiting or played is None:
                self._draw_fist(painter, seat)
            else:
                self._draw_throw(painter, seat, played)
        if played and not waiting:
            self._draw_sparks(painter, played.outcome)

    def draw_past_rounds(self, painter: QPainter, area: QRectF) -> None:
        draw_both_sides(painter, area, self.kit, self.position, self.names)

    def _turn(self, position: DuelPosition) -> tuple[str, str]:
        if not any(position.chosen):
            return tr("Throw together, or take turns."), tr("Use your own keys, or click one after the other.")
        if position.handing_over:
            detail = tr("Hand over the mouse, or {name} can use their keys.", name=self.names[1])
            return tr("{name} has chosen.", name=self.names[0]), detail
        return tr("{name}, your throw.", name=self.names[position.chosen.index(False)]), tr("Click, or use your keys.")

    def _draw_stand(self, painter: QPainter, seat: int) -> None:
        center = _HANDS[seat]
        draw_oval(painter, QRectF(center.x() - 78, center.y() + 72, 156, 22), faded(colors().of_seat(seat), 0.3))

    def _draw_fist(self, painter: QPainter, seat: int) -> None:
        facing, swing = -1 if seat else 1, hop(self.anticipation * _SHAKES % 1)
        box = square(_HANDS[seat] - QPointF(0, 26 * swing), _HAND_SIZE)
        draw_art(painter, _FISTS[seat], box, facing, 1, -16 * swing * facing)
        if self.position.chosen[seat] and not self.coming:
            tag = QRectF(_HANDS[seat].x() - 50, 6, 100, 28)
            draw_box(painter, tag, 14, colors().of_seat(seat))
            draw_text(painter, tag.adjusted(8, 0, -8, 0), tr("Ready"), 16, colors().on_seat, bold=True)

    def _draw_throw(self, painter: QPainter, seat: int, played: Round) -> None:
        facing, time = -1 if seat else 1, self.consequence
        art, center = self.kit.art[(played.move, played.reply)[seat]], QPointF(_HANDS[seat])
        charge = between(time, 0, _IMPACT) ** 2 - smooth(between(time, _IMPACT, 1))
        if played.outcome is Outcome.TIE:
            draw_art(painter, art, square(center + QPointF(facing * charge * _LUNGE / 2, 0), _HAND_SIZE), facing)
        elif seat == played.outcome.winning_seat:
            draw_art(painter, art, square(center + QPointF(facing * charge * _LUNGE, 0), _HAND_SIZE), facing)
        elif time < _IMPACT:
            draw_art(painter, art, square(center, _HAND_SIZE), facing)
        else:
            knock = smooth(between(time, _IMPACT, 1))
            center += QPointF(-facing * 22 * hop(knock), 12 * knock)
            size = 1 - 0.14 * knock
            draw_art(painter, f"{art}-beaten", square(center, _HAND_SIZE), facing * size, size, -facing * 9 * knock)

    def _draw_sparks(self, painter: QPainter, outcome: Outcome) -> None:
        spread = between(self.consequence, _IMPACT, 1)
        if 0 < spread < 1:
            center = (_HANDS[0] + _HANDS[1]) / 2 + QPointF(outcome.value * _LUNGE / 2, 0)
            for ray in range(10):
                way = QPointF(cos(ray * pi / 5), sin(ray * pi / 5))
                ink = faded(colors().prize, 1 - spread**2)
                draw_line(painter, center + way * (20 + 70 * spread), center + way * (44 + 56 * spread), ink, 4)
