"""The picture that these stops share: the rounds along the top, with the latest one large, and room for aids below."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.match.throws import THROW_ART, throw_names
from coin_games_gui.rules.duel import Round
from coin_games_gui.rules.score import Outcome
from coin_games_gui.slides.pictures import draw_panel
from coin_games_gui.slides.slide import Picture
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.characters import Character
from coin_games_gui.ui.drawing.marks import round_tint
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    draw_box,
    draw_cross,
    draw_oval,
    draw_polygon,
    draw_text,
    draw_tick,
    moved,
    square,
)
from coin_games_gui.ui.motion import hop
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, tr

SHAKE_MS = 320
_LABELS, _COLUMN, _COLUMNS = 44, 44, 7
_LATEST, _STATUS = QRectF(356, 0, 204, 134), QRectF(566, 0, 102, 134)


@dataclass(frozen=True)
class Marks:
    """Marks on rounds, by index. A tag replaces the round's number, and `met` says whether the player did as asked."""

    tags: Mapping[int, str] = field(default_factory=dict)
    met: Mapping[int, bool] = field(default_factory=dict)
    ringed: Collection[int] = ()
    stale: Collection[int] = ()
    pickable: Collection[int] = ()


def round_words(played: Round) -> str:
    return tr("{move} against {reply}.", move=throw_names()[played.move], reply=throw_names()[played.reply])


def spot_of_round(place: int, played: int) -> QRectF:
    if place == played - 1:
        return _LATEST
    return QRectF(_LABELS + (place - max(0, played - 1 - _COLUMNS)) * _COLUMN, 0, _COLUMN - 3, _LATEST.height())


def draw_key(painter: QPainter, center: QPointF, key: int) -> None:
    draw_box(painter, square(center, 24), 6, colors().surface, colors().you, 2)
    draw_text(painter, square(center, 24), number(key), 16, colors().text, bold=True)


def _draw_verdict(painter: QPainter, center: QPointF, met: bool) -> None:
    if met:
        draw_tick(painter, center, 18, colors().you)
        return
    draw_cross(painter, center, 6, colors().opponent, 3)


def _draw_frame(painter: QPainter, box: QRectF, place: int, played: Round, marks: Marks) -> None:
    palette, pickable = colors(), place in marks.pickable
    edge = palette.prize if place in marks.ringed else palette.you if pickable else None
    draw_box(painter, box.adjusted(0, 1, 0, 0), 10, round_tint(played.outcome), edge, 2.5)
    if pickable:
        draw_key(painter, QPointF(box.center().x(), box.bottom() - 16), place + 1)
    if place in marks.met:
        _draw_verdict(painter, QPointF(box.center().x(), box.bottom() - 15), marks.met[place])


def _draw_earlier(painter: QPainter, rounds: Sequence[Round], names: Sequence[str], marks: Marks) -> None:
    palette, lanes = colors(), (44, 84)
    for seat, name in enumerate(names):
        draw_text(painter, QRectF(0, lanes[seat] - 12, _LABELS - 3, 24), name, 16, palette.of_seat(seat), LEFT, True)
    for place in range(max(0, len(rounds) - 1 - _COLUMNS), len(rounds) - 1):
        box, tag = spot_of_round(place, len(rounds)), marks.tags.get(place)
        with moved(painter, QPointF(), opacity=0.35 if place in marks.stale else 1):
            _draw_frame(painter, box, place, rounds[place], marks)
            ink = palette.prize if tag else palette.muted
            draw_text(painter, box.adjusted(1, 4, -1, -112), tag or number(place + 1), 14, ink, bold=bool(tag))
            for throw, y in zip(rounds[place][:2], lanes, strict=True):
                draw_art(painter, THROW_ART[throw], square(QPointF(box.center().x(), y), 39))


def _draw_latest(painter: QPainter, rounds: Sequence[Round], names: Sequence[str], marks: Marks, time: float) -> None:
    palette, place, arts = colors(), len(rounds) - 1, ["fist", "fist-opponent"]
    if rounds and time == 1:
        arts, tag = [THROW_ART[throw] for throw in rounds[-1][:2]], marks.tags.get(place)
        _draw_frame(painter, _LATEST, place, rounds[-1], marks)
        heading = {
            Outcome.WIN: tr("Round {number}: you won", number=place + 1),
            Outcome.LOSS: tr("Round {number}: {name} won", number=place + 1, name=names[1]),
            Outcome.TIE: tr("Round {number}: a tie", number=place + 1),
        }[rounds[-1].outcome]
        ink = palette.prize if tag else palette.text
        draw_text(painter, _LATEST.adjusted(6, 4, -6, -110), tag or heading, 15, ink, bold=True)
    else:
        draw_panel(painter, _LATEST)
    for seat, (art, name) in enumerate(zip(arts, names, strict=True)):
        x = _LATEST.center().x() + (seat - 0.5) * 100
        draw_art(painter, art, square(QPointF(x, 67 - 10 * hop(time * 2 % 1)), 88))
        draw_text(painter, QRectF(x - 34, 110, 68, 20), name, 16, palette.of_seat(seat), bold=True)


def _draw_heart(painter: QPainter, center: QPointF, kept: bool) -> None:
    ink = colors().you if kept else colors().line
    scale = 1 if kept else 0.65
    with moved(painter, center, scale, scale):
        for side in (-1, 1):
            draw_oval(painter, square(QPointF(side * 7.5, -5), 18), ink)
        draw_polygon(painter, [QPointF(-14, 1.3), QPointF(0, -4), QPointF(14, 1.3), QPointF(0, 16)], ink)


def status(heading: str, large: str, foot: str = "", hearts: Sequence[bool] = ()) -> Picture:
    """How the match stands, beside the latest round."""

    def draw(painter: QPainter, time: float) -> None:
        palette = colors()
        draw_panel(painter, _STATUS)
        draw_text(painter, _STATUS.adjusted(5, 8, -5, -104), heading, 15, palette.muted)
        draw_text(painter, _STATUS.adjusted(5, 36, -5, -52), large, 30, palette.prize, bold=True)
        draw_text(painter, _STATUS.adjusted(5, 98, -5, -12), foot, 15, palette.text, bold=True)
        for place, kept in enumerate(hearts):
            _draw_heart(painter, QPointF(_STATUS.center().x() + (place - 0.5) * 42, 104), kept)

    left = tr("Hearts: {count}.", count=sum(hearts)) if hearts else foot
    return Picture(draw, f"{heading}: {large}. {left}")


def table(
    rounds: Sequence[Round], opponent: Character, marks: Marks, parts: Callable[[int], Sequence[Picture]]
) -> Picture:
    """`parts` gives the rest of the picture after so many rounds: while the fists shake, it is one round behind."""
    names = (tr("You"), opponent.name())

    def draw(painter: QPainter, time: float) -> None:
        if len(rounds) > 1:
            _draw_earlier(painter, rounds, names, marks if time == 1 else Marks(met=marks.met))
        _draw_latest(painter, rounds, names, marks, time)
        for part in parts(max(0, len(rounds) - 1) if time < 1 else len(rounds)):
            part.draw(painter, time)

    told = [
        " ".join(filter(None, (f"{number(place + 1)}:", round_words(each), marks.tags.get(place))))
        for place, each in enumerate(rounds)
    ]
    return Picture(draw, " ".join([*told, *(part.description for part in parts(len(rounds)))]))
