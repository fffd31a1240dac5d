"""Teach Shannon a habit, then betray it. Only the rounds in which it is sure count."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.mind_reader.cast import SHANNON
from coin_games_gui.games.mind_reader.insights import draw_relays
from coin_games_gui.games.mind_reader.lesson.pictures import draw_latest, spelled
from coin_games_gui.games.mind_reader.lesson.steps import side_choices
from coin_games_gui.match.spec import Stop
from coin_games_gui.opponents.shannon import Recollection, Shannon
from coin_games_gui.path.notes import Notes
from coin_games_gui.path.pictures import draw_panel
from coin_games_gui.path.steps import Picture, Slide, reaction
from coin_games_gui.rules.duel import MIND_READER
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.characters import Mood
from coin_games_gui.ui.words import tr

BETRAYALS, OPEN_PROBLEMS, MOST_ROUNDS = (2, 3, 3, 3, 4), 3, 30


def _lamp(shannon: Shannon) -> Recollection | None:
    """What it is sure of for the coming round."""
    memory = shannon.memory.get(shannon.situation) if shannon.situation else None
    return memory if memory and memory.same_as_before else None


def _picture(shannon: Shannon, moves: str, marks: Sequence[bool], covered: bool, caught: str = "") -> Picture:
    def draw(painter: QPainter, time: float) -> None:
        draw_latest(painter, moves, marks, caught)
        draw_panel(painter, QRectF(0, 70, 670, 208))
        painter.translate(10, 76)
        painter.scale(1.16, 1.16)
        draw_relays(painter, QRectF(0, 0, 560, 164), shannon.memory, shannon.situation, covered)

    told = [spelled(moves + caught), tr("The lamp is lit") if (lamp := _lamp(shannon)) else tr("Not sure")]
    if lamp and not covered:
        told.append(tr("You switch") if lamp.changed else tr("You stay"))
    return Picture(draw, "; ".join(told))


def betray(notes: Notes) -> Slide:
    shannon, moves = Shannon(MIND_READER, notes.chance("guesses"), None), notes.get("moves", "")
    left, covered, just_betrayed = BETRAYALS[notes.number], notes.number >= OPEN_PROBLEMS, False
    marks: list[bool] = []
    for place, move in enumerate(moves):
        lamp, guess = _lamp(shannon), shannon.move()
        if lamp and guess == move:
            says = (
                tr("Click. My lamp said that you would switch, and you did.")
                if lamp.changed
                else tr("Click. My lamp said that you would stay, and you did.")
            )
            return Slide(says, _picture(shannon, moves[:place], marks, False, move), done=True, **reaction(False))
        shannon.observe(move, guess)
        marks.append(guess != move)
        left -= (just_betrayed := lamp is not None)
    picture, choices = _picture(shannon, moves, marks, covered), side_choices(notes, "moves", None)
    if not left:
        says = tr("Betrayed {count} times. Does not compute!", count=BETRAYALS[notes.number])
        return Slide(says, picture, done=True, points=1, **reaction(True))
    if len(moves) >= MOST_ROUNDS:
        says = tr("Out of rounds. Keep to one side, and my lamps light sooner.")
        return Slide(says, picture, done=True, **reaction(False))
    if _lamp(shannon):
        says = (
            tr("Lamp lit, label covered. Do you remember what you taught me?")
            if covered
            else tr("Lamp lit in the marked box. Now I am sure of you!")
        )
        return Slide(says, picture, choices, Mood.SMUG, Cue.CLUNK)
    if just_betrayed:
        return Slide(tr("Bzzt, betrayed! Betrayals to go: {count}.", count=left), picture, choices, **reaction(True))
    says = tr("I am only guessing, so this round does not count. Teach me a habit, such as staying on one side.")
    return Slide(says, picture, choices, cue=Cue.TICK if moves else None)


STOP = Stop(
    "teach-and-betray",
    lambda: tr("Teach and betray"),
    lambda: tr("Repeat yourself, and my lamps light up. When the marked box is lit, do the opposite!"),
    lambda: tr("A machine that learns your habit can be taught a false one."),
    SHANNON,
    [betray] * len(BETRAYALS),
    (3, 4, 5),
    lambda count: tr("Fool Shannon in {count} of 5 matches", count=count),
)
