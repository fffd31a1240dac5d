"""What the stops of this chapter are built from: lanes, coins that can be flipped, and a hundred races at once."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.penney.drawing import coin_box, draw_pattern
from coin_games_gui.rules.coin import other_side
from coin_games_gui.rules.penney.odds import odds_for
from coin_games_gui.slides.pictures import draw_key
from coin_games_gui.slides.slide import Choice
from coin_games_gui.slides.stop_model import Solving
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_oval, draw_text, draw_tick, faded, inset, square
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, tr

HEADING = QRectF(6, 0, 658, 24)
LANES = [QRectF(2, 28 + lane * 85, 666, 81) for lane in range(3)]
# The move that tries out what has been built.
TEST, TEST_MS = "!", 600
_PITCH = 40


class Flippable(NamedTuple):
    """A pattern as it was dealt. `keys` has the key that flips each coin, or a space for one that is fixed."""

    dealt: str
    keys: str
    center: QPointF

    def after(self, moves: str) -> str:
        return "".join(
            other_side(side) if moves.count(key) % 2 else side for side, key in zip(self.dealt, self.keys, strict=True)
        )

    def box(self, place: int) -> QRectF:
        return coin_box(self.center, len(self.dealt), _PITCH, place)

    def choices(self, solving: Solving) -> list[Choice]:
        return [
            Choice(
                tr("Flip coin {number}", number=key),
                key,
                solving.move(key),
                cue=Cue.FLIP,
                spot=self.box(place).adjusted(-2, -26, 2, 4),
            )
            for place, key in enumerate(self.keys)
            if key != " "
        ]

    def draw(self, painter: QPainter, moves: str) -> None:
        draw_pattern(painter, self.center, self.after(moves), _PITCH, 0)
        for place, key in enumerate(self.keys):
            if key != " ":
                draw_box(painter, self.box(place), _PITCH, None, colors().you, 2.5)
                draw_key(painter, self.box(place).center() - QPointF(0, 32), key)

    def words(self, moves: str) -> str:
        keys = " ".join(self.keys.replace(" ", "-"))
        return tr("Yours is {pattern}, with the keys {keys}.", pattern=coin_letters(self.after(moves)), keys=keys)


def trial_choice(solving: Solving, label: str) -> Choice:
    return Choice(label, ENTER, solving.move(TEST), cue=Cue.TOSS)


def last_tested(moves: str) -> str | None:
    """The moves up to the latest test, if there was one."""
    return moves[: moves.rindex(TEST)] if TEST in moves else None


def wins_in_100(yours: str, rival: str, heads_percent: int = 50, opening: str = "") -> int:
    """The exact chance, rounded, so that no luck is left in the result. Only an even race rounds to 50."""
    if yours == rival:
        return 0
    wins = 100 * odds_for(len(yours), Fraction(heads_percent, 100)).chance(yours, rival, opening)
    if round(wins) == 50 and wins != 50:
        return 51 if wins > 50 else 49
    return round(wins)


def copied_in_words() -> str:
    return tr("That is my own pattern, and a dead heat goes to me. Build a different one!")


def wins_in_words(wins: int | None) -> str:
    return tr("100 races") if wins is None else tr("You win {wins} races in 100", wins=wins)


def draw_races(painter: QPainter, box: QRectF, wins: int | None, time: float, is_enough: bool = False) -> None:
    """A dot for each race, under a caption. The player's fill up from the left, and the rival's from the right."""
    palette, pitch = colors(), box.width() / 25
    won, lost = (0, 0) if wins is None else (round(wins * time), round((100 - wins) * time))
    inks: Sequence[str] = (
        [palette.you] * won + [faded(palette.muted, 0.25)] * (100 - won - lost) + [palette.opponent] * lost
    )
    for race, ink in enumerate(inks):
        center = box.bottomLeft() + QPointF(race // 4 + 0.5, race % 4 - 3.5) * pitch
        draw_oval(painter, inset(square(center, pitch), pitch * (0.08 if race < won else 0.2)), ink)
    caption, shown = QRectF(box.left(), box.top(), box.width() - 26, 24), wins if time == 1 else None
    draw_text(painter, caption, wins_in_words(shown), 17, palette.muted if shown is None else palette.text, LEFT, True)
    if is_enough and time == 1:
        draw_tick(painter, QPointF(box.right() - 12, caption.center().y()), 20, palette.you)


def races_box(lane: QRectF) -> QRectF:
    return QRectF(lane.right() - 276, lane.top() + 5, 264, lane.height() - 12)
