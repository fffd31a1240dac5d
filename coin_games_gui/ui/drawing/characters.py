"""The opponents as characters: a name, a face with moods, and lines to say."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.play.game import FRIEND, Position
from coin_games_gui.rules.drama import STREAK, Moment, moment_after, streak
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.drawing.art import Art, draw_art
from coin_games_gui.ui.drawing.canvas import Canvas
from coin_games_gui.ui.drawing.painting import (
    balanced_width,
    draw_box,
    draw_paragraph,
    draw_polygon,
    draw_stroke,
    fit_paragraph,
    inset,
    square,
)
from coin_games_gui.ui.motion import hop
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

Lines = Mapping[Moment, Sequence[str]]
_CLEAR_LEAD = 3
# How many rounds a character stays quiet after speaking. Only small talk, streaks and boasts wait for this.
_PAUSE, _PAUSE_BEFORE_SMALL_TALK = 2, 5
_SMALL_TALK = (Moment.MY_POINT, Moment.YOUR_POINT)
_STREAKS = (Moment.MY_STREAK, Moment.YOUR_STREAK)


class Mood(Enum):
    WAITING = "waiting"
    SMUG = "smug"
    RATTLED = "rattled"
    BEATEN = "beaten"
    TRIUMPHANT = "triumphant"


@dataclass(frozen=True)
class Character:
    """Texts are functions, so that they are translated when they are used. `art` names a folder of drawings."""

    art: str
    name: Callable[[], str]
    summary: Callable[[], str]
    lines: Callable[[], Lines] = dict
    # Its greeting for a returning player, given how many of their rounds it remembers.
    remembering: Callable[[int], str] = lambda rounds: ""

    def face(self, mood: Mood) -> Art:
        return f"characters/{self.art}/body", f"characters/{self.art}/{mood.value}"


# A game's opponents, by their keys.
Cast = Mapping[str, Character]
FRIEND_CHARACTER = Character(FRIEND, lambda: tr("A friend"), lambda: tr("Two players at one computer."))


def mood_in(position: Position) -> Mood:
    """The opponent's mood. It depends only on past results, so that a face never gives away the next move."""
    match, outcomes = position.match, position.outcomes
    if match.result is not None:
        return {Outcome.WIN: Mood.BEATEN, Outcome.LOSS: Mood.TRIUMPHANT, Outcome.TIE: Mood.WAITING}[match.result]
    if not outcomes or outcomes[-1] is Outcome.TIE:
        return Mood.WAITING
    seat = outcomes[-1].winning_seat
    lead = match.points[seat] - match.points[1 - seat]
    if streak(outcomes) >= STREAK - 1 or lead >= _CLEAR_LEAD or match.at_match_point(seat) or len(outcomes) == 1:
        return Mood.SMUG if seat else Mood.RATTLED
    return Mood.WAITING


class Voice:
    """Decides what a character says in one match. It says nothing twice."""

    def __init__(self, character: Character, rng: Random) -> None:
        self._lines, self._rng = character.lines(), rng
        self._said: set[object] = set()
        self._spoke_at = -_PAUSE_BEFORE_SMALL_TALK
        self._lingering = ""

    def line(self, moment: Moment) -> str:
        self._lingering = ""
        unsaid = [line for line in self._lines.get(moment, ()) if line not in self._said]
        self._said.add(line := self._rng.choice(unsaid) if unsaid else "")
        return line

    def hush(self) -> None:
        self._lingering = ""

    def react(self, position: Position, boast: tuple[object, str] | None = None) -> str:
        """The line to say after a round, or "". `boast` is as `Stage.boast` returns it: a habit and a line about it."""
        moment, played = moment_after(position.match, position.outcomes), position.match.points.played
        quiet_for, line, lingers = played - self._spoke_at, "", False
        if moment is not None and moment not in _SMALL_TALK + _STREAKS:
            line = self.line(moment)
        elif boast and boast[0] not in self._said and quiet_for > _PAUSE:
            self._said.add(boast[0])
            line = boast[1]
        elif moment is not None and quiet_for > (_PAUSE if moment in _STREAKS else _PAUSE_BEFORE_SMALL_TALK):
            line, lingers = self.line(moment), True
        if line:
            self._spoke_at, self._lingering = played, line if lingers else ""
            return line
        # Small talk or a streak's line stays briefly while one side keeps scoring, so a quick player can read it.
        return self._lingering if quiet_for <= _PAUSE and streak(position.outcomes) > quiet_for else ""


def draw_character(painter: QPainter, box: QRectF, character: Character, mood: Mood, reaction: float = 1) -> None:
    """As `reaction` runs from 0 to 1, a pleased character hops and a troubled one flinches."""
    bounce = hop(reaction) * box.height() * 0.05
    shift = {Mood.SMUG: QPointF(0, -bounce), Mood.TRIUMPHANT: QPointF(0, -bounce), Mood.WAITING: QPointF()}
    draw_art(painter, character.face(mood), box.translated(shift.get(mood, QPointF(bounce, 0))))


def draw_speech(painter: QPainter, room: QRectF, text: str, toward_x: float, size: float = 16) -> None:
    """A bubble whose tail points at the speaker: down from the bottom of `room`, or sideways if they are beyond it."""
    palette, margin, sideways = colors(), size * 0.6, toward_x > room.right()
    width = balanced_width(text, room.width() - margin * 3, size, slack=size * 2.6)
    size, taken = fit_paragraph(text, width, room.height() - margin * 1.6, size, True)
    width, height = taken.width() + margin * 3 + 2, taken.height() + margin * 1.6
    left = max(room.left(), min(room.right() - width, toward_x - width / 2))
    bubble = QRectF(left, room.center().y() - height / 2 if sideways else room.bottom() - height, width, height)
    root = QPointF(bubble.right(), bubble.center().y()) if sideways else QPointF(toward_x, bubble.bottom())
    out = QPointF(1, 0) if sideways else QPointF(0, 1)
    across, tip = QPointF(out.y(), out.x()) * margin, root + out * margin
    draw_box(painter, bubble.translated(0, 1), margin * 1.4, palette.shadow, palette.shadow, 3)
    draw_stroke(painter, [root - across, tip + out, root + across], palette.shadow, 3)
    draw_box(painter, bubble, margin * 1.4, palette.paper)
    draw_polygon(painter, [tip, root - across - out, root + across - out], palette.paper)
    draw_paragraph(painter, bubble.adjusted(margin * 1.5, 0, -margin * 1.5, 0), text, size, palette.ink, bold=True)


class Portrait(Canvas):
    """A character on a page, as large as its room allows."""

    def __init__(self, character: Character, mood: Mood) -> None:
        super().__init__(height_ems=6, grows=True)
        self.character, self.mood = character, mood
        self.describe(character.name())

    def draw(self, painter: QPainter, area: QRectF) -> None:
        draw_character(
            painter, inset(square(area.center(), min(area.width(), area.height())), 1), self.character, self.mood
        )
