"""How a lesson is written. `stops.py` and classroom/lessons/spec.py add what stops and class lessons need.

A lesson is a list of steps. A step is a function from the player's `Notes` to the `Slide` that they should see now.
The runner calls it again after every action, and saves the notes, so a step keeps no state of its own:

    def bet(notes: Notes) -> Slide:
        if "bet" not in notes:
            choices = [Choice(tr("Heads"), "H", notes.setter(bet="H")), Choice(tr("Tails"), "T", notes.setter(bet="T"))]
            return Slide(tr("I have a coin. Call it."), choices=choices)
        side = toss(notes.chance("coin"))
        won = side == notes["bet"]
        return Slide(
            tr("Well called.") if won else tr("Bad luck."),
            Picture(partial(draw_coin, side), side_name(side)),
            mood=Mood.RATTLED if won else Mood.SMUG,
            cue=Cue.POINT_YOU if won else Cue.POINT_OPPONENT,
            suspense_ms=400,
            done=True,
        )

    LESSON = Lesson(lambda: tr("Call it"), HOST, [bet, ...], "oracle")

It goes in the `lesson` of the game's spec. A slide says two sentences at most, and a step is not `done` until
the player has done something. After the last step the runner leads to the first stop, or to the game.
To play on the game's own stage, see `table.py`. tests/path/test_lessons.py plays every game's lesson by pressing its
choices' keys at random, so a puzzle that chance would never solve needs a hint or a way out after some tries.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple, TypedDict

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.rules.coin import SIDES
from coin_games_gui.slides.asks import NumberAsk
from coin_games_gui.slides.notes import Action, Notes
from coin_games_gui.slides.table import LessonTable
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.art import COIN_ART
from coin_games_gui.ui.drawing.characters import Character, Mood
from coin_games_gui.ui.words import coin_letters, side_name

# The room that a picture has, in its own units.
PICTURE = QRectF(0, 0, 670, 280)


class Choice(NamedTuple):
    """A button under the picture or, given a `spot`, a clickable part of it.

    `key` is as `key_name` names it. A `hidden` choice has its key and nothing else.
    """

    label: str
    key: str
    action: Action
    art: str = ""
    cue: Cue | None = Cue.TICK
    spot: QRectF | None = None
    hidden: bool = False


class Picture(NamedTuple):
    """`draw(painter, time)` paints within PICTURE, or STAGE in class. `time` runs from 0 to 1 in the suspense.

    `description` is for screen readers. `drag` is given the place of a press or a drag of the mouse.
    """

    draw: Callable[[QPainter, float], None]
    description: str
    drag: Callable[[QPointF], object] | None = None


class Retry(Enum):
    """How a puzzle that has gone wrong is tried again: as the same one, or afresh since its answer has been shown."""

    SAME = auto()
    AFRESH = auto()


@dataclass(frozen=True)
class Slide:
    """What a step shows at one moment: the words that it `says`, a picture, and choices.

    After a choice the picture moves for `suspense_ms`, and only then come the words, the mood and the `cue`.
    On the Path, `done` brings up the Next button, `host` replaces the lesson's own, a `table` takes the picture's
    place, and `retry` marks a stop's puzzle as failed. In class, `collects` is what the pupils call out, `group`
    is stored with each call, and `takes_sheets` lets the teacher type a sheet of tosses.
    """

    says: str
    picture: Picture | None = None
    choices: Sequence[Choice] = ()
    mood: Mood = Mood.WAITING
    cue: Cue | None = None
    suspense_ms: int = 0
    done: bool = False
    retry: Retry | None = None
    host: Character | None = None
    table: LessonTable[Any] | None = None
    collects: Sequence[NumberAsk] = ()
    group: Mapping[str, str] | None = None
    takes_sheets: bool = False


Step = Callable[[Notes], Slide]


class Lesson(NamedTuple):
    """`opponent` is the one on whom the player is sent to try what they have learned."""

    title: Callable[[], str]
    host: Character
    steps: Sequence[Step]
    opponent: str


def numbered(notes: Notes, name: str, answers: Mapping[Any, str], cue: Cue = Cue.TICK) -> list[Choice]:
    """The answers to a question, on the keys 1, 2 and so on. The one that is picked is noted under `name`."""
    return [
        Choice(label, str(key), notes.setter(**{name: answer}), cue=cue)
        for key, (answer, label) in enumerate(answers.items(), 1)
    ]


def side_choices(action_for: Callable[[str], Action], cue: Cue | None = Cue.TICK) -> list[Choice]:
    """Heads and Tails, on their own keys. `action_for` is given each side."""
    return [Choice(side_name(side), coin_letters(side), action_for(side), COIN_ART[side], cue) for side in SIDES]


class Reaction(TypedDict):
    mood: Mood
    cue: Cue


def reaction(player_won: bool) -> Reaction:
    """The mood and the sound of a slide that settles a bet, to be passed as `**reaction(...)`."""
    return (
        Reaction(mood=Mood.RATTLED, cue=Cue.POINT_YOU)
        if player_won
        else Reaction(mood=Mood.SMUG, cue=Cue.POINT_OPPONENT)
    )
