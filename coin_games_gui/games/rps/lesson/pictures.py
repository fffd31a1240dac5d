"""The pictures of "The unbeatable throw"."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.match.throws import THROW_ART, throw_names
from coin_games_gui.rules.duel import RPS
from coin_games_gui.rules.mixes import ALL_MIXES, PARTS, Mix, best_earnings, best_reply, mix_of, nearest_mix
from coin_games_gui.rules.score import Score
from coin_games_gui.slides.pictures import draw_panel
from coin_games_gui.slides.slide import PICTURE, Picture
from coin_games_gui.ui.drawing.art import Art, draw_art
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    RIGHT,
    draw_box,
    draw_oval,
    draw_paragraph,
    draw_polygon,
    draw_stroke,
    draw_text,
    faded,
    inset,
    square,
)
from coin_games_gui.ui.motion import smooth
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, percent, tr

CORNERS = (QPointF(200, 40), QPointF(72, 258), QPointF(328, 258))
_CORNER_ART = (QPointF(150, 28), QPointF(28, 246), QPointF(372, 246))


class Trial(NamedTuple):
    """One way of playing and, once it has been tried, its wins, losses and ties."""

    label: str
    art: Art
    score: Sequence[int] | None


def rules() -> Picture:
    beats = (tr("Rock smashes scissors."), tr("Paper wraps rock."), tr("Scissors cut paper."))

    def draw(painter: QPainter, time: float) -> None:
        for place, (throw, words) in enumerate(zip(RPS.moves, beats, strict=True)):
            x = PICTURE.center().x() + (place - 1) * 220
            draw_art(painter, THROW_ART[throw], square(QPointF(x, 112), 170))
            draw_paragraph(painter, QRectF(x - 106, 204, 212, 56), words, 18, colors().text, bold=True)

    return Picture(draw, " ".join(beats))


def _draw_score(painter: QPainter, lane: QRectF, score: Score, grown: float) -> None:
    palette = colors()
    for seat, align in enumerate((LEFT, RIGHT)):
        width, count = lane.width() * grown * score[seat] / score.played, round(score[seat] * grown)
        left = lane.right() - width if seat else lane.left()
        draw_box(painter, QRectF(left, lane.top(), width, lane.height()), 8, palette.of_seat(seat))
        words = tr("Lost {count}", count=count) if seat else tr("Won {count}", count=count)
        draw_text(painter, lane.translated(0, -27), words, 18, palette.of_seat(seat), align, True)


def trials(title: str, tried: Sequence[Trial], latest: int) -> Picture:
    """Wins grow from the left and losses from the right, which leaves the ties between them."""

    def draw(painter: QPainter, time: float) -> None:
        palette, pitch = colors(), 228 / len(tried)
        draw_panel(painter, inset(PICTURE, 2))
        draw_text(painter, QRectF(20, 10, 630, 28), title, 18, palette.muted)
        for place, trial in enumerate(tried):
            y = 42 + pitch * (place + 0.5)
            draw_art(painter, trial.art, square(QPointF(52, y), 62))
            draw_paragraph(painter, QRectF(92, y - 30, 140, 60), trial.label, 19, palette.text, LEFT, True)
            lane = QRectF(240, y - 1, 406, 26)
            draw_box(painter, lane, 8, faded(palette.muted, 0.2))
            if trial.score:
                _draw_score(painter, lane, Score(*trial.score), smooth(time) if place == latest else 1)
            else:
                draw_text(painter, lane, "?", 19, palette.muted, bold=True)

    told = [
        tr("{way}: won {won}, lost {lost}", way=each.label, won=each.score[0], lost=each.score[1])
        for each in tried
        if each.score
    ]
    return Picture(draw, "; ".join([title, *told]))


def tally(title: str, throws: str) -> Picture:
    counts = dict(zip(RPS.moves, mix_of(throws), strict=True))

    def draw(painter: QPainter, time: float) -> None:
        pitch = min(56, 520 / max(counts.values()))
        draw_panel(painter, inset(PICTURE, 2))
        draw_text(painter, QRectF(20, 10, 630, 28), title, 18, colors().muted)
        for line, (throw, count) in enumerate(counts.items()):
            y = 80 + line * 76
            draw_text(painter, QRectF(16, y - 24, 60, 48), number(count), 34, colors().you, bold=True)
            for place in range(max(1, count)):
                box = square(QPointF(116 + place * pitch, y), 60)
                draw_art(painter, THROW_ART[throw], box, opacity=1 if count else 0.2)

    return Picture(draw, ", ".join([title, *(f"{throw_names()[throw]} {number(n)}" for throw, n in counts.items())]))


def place_of(mix: Mix) -> QPointF:
    return sum((corner * (parts / PARTS) for corner, parts in zip(CORNERS, mix, strict=True)), QPointF())


def mix_at(place: QPointF) -> Mix:
    top, left, right = CORNERS
    rock = (left.y() - place.y()) / (left.y() - top.y())
    lean = (place.x() - top.x()) / (right.x() - left.x())
    return nearest_mix((rock, (1 - rock) / 2 - lean, (1 - rock) / 2 + lean))


def _draw_reply(painter: QPainter, mix: Mix) -> None:
    palette, earned = colors(), best_earnings(mix)
    draw_panel(painter, QRectF(420, 2, 248, 104))
    draw_text(painter, QRectF(432, 8, 224, 24), tr("Your mix"), 17, palette.you, bold=True)
    for place, (throw, parts) in enumerate(zip(RPS.moves, mix, strict=True)):
        x = 468 + place * 76
        draw_art(painter, THROW_ART[throw], square(QPointF(x, 54), 42))
        draw_text(painter, QRectF(x - 36, 76, 72, 24), percent(parts / PARTS), 19, palette.text, bold=True)
    draw_panel(painter, QRectF(420, 114, 248, 164))
    draw_text(painter, QRectF(432, 120, 224, 24), tr("The best reply"), 17, palette.opponent, bold=True)
    replies = best_reply(mix) if earned else RPS.moves
    for place, reply in enumerate(replies):
        center = QPointF(482 + (place - (len(replies) - 1) / 2) * 34, 184)
        draw_art(painter, THROW_ART[reply], square(center, 70 if earned else 40))
    lead = tr("+{lead}", lead=round(earned * 100)) if earned else number(0)
    draw_text(painter, QRectF(540, 152, 116, 62), lead, 46, palette.opponent if earned else palette.you, bold=True)
    draw_paragraph(
        painter, QRectF(432, 224, 224, 46), tr("points ahead of you, on average, after 100 rounds"), 16, palette.muted
    )


def triangle(mix: Mix, seen: Collection[Mix], move_to: Callable[[Mix], object] | None) -> Picture:
    """A dot for every mix. For those `seen`, the more that the best reply earns, the larger the dot."""
    dots = [(place_of(each), float(best_earnings(each)) if each in seen else 0) for each in ALL_MIXES]

    def draw(painter: QPainter, time: float) -> None:
        palette = colors()
        draw_polygon(painter, list(CORNERS), palette.surface)
        draw_stroke(painter, [*CORNERS, CORNERS[0]], palette.line, 2)
        for throw, center in zip(RPS.moves, _CORNER_ART, strict=True):
            draw_art(painter, THROW_ART[throw], square(center, 56))
        for place, earned in dots:
            if earned:
                draw_oval(painter, square(place, 5 + 15 * earned), faded(palette.opponent, 0.5 + earned / 2))
            else:
                draw_oval(painter, square(place, 4), faded(palette.muted, 0.6))
        draw_oval(painter, square(place_of(mix), 38), faded(palette.you, 0.25))
        draw_box(painter, square(place_of(mix), 22), 11, palette.you, palette.surface, 2.5)
        _draw_reply(painter, mix)

    rock, paper, scissors = (percent(parts / PARTS) for parts in mix)
    told = tr(
        "Rock {rock}, paper {paper}, scissors {scissors}: the best reply gets {lead} ahead in 100 rounds",
        rock=rock,
        paper=paper,
        scissors=scissors,
        lead=round(best_earnings(mix) * 100),
    )

    def drag(place: QPointF) -> None:
        if move_to and place.x() < _CORNER_ART[-1].x() + 40:
            move_to(mix_at(place))

    return Picture(draw, told, drag if move_to else None)
