"""The chapter's table: the rounds along the top, and below them the cards or heaps to think with."""

from collections.abc import Callable, Collection, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.rps.machines.cases import Sighting, draw_example, draw_sightings
from coin_games_gui.games.rps.machines.strip import draw_rounds
from coin_games_gui.games.rps.machines.wording import answer_names, clause, piece_name
from coin_games_gui.games.rps.stops.habits import HABITS, evidence, heap_of
from coin_games_gui.games.rps.throws import throw_names
from coin_games_gui.opponents.machines.machine import case_after
from coin_games_gui.opponents.machines.rule import Piece, Question
from coin_games_gui.path.pictures import draw_panel
from coin_games_gui.path.steps import PICTURE, Picture
from coin_games_gui.rules.duel import Round
from coin_games_gui.ui.art import draw_art
from coin_games_gui.ui.motion import hop
from coin_games_gui.ui.painting import LEFT, draw_line, draw_paragraph, draw_text, moved, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, tr

SHAKE_MS = 320
_STRIP, _BELOW, _PITCH, _SIGHTINGS = 126, 134, 225, 2
# The strip has columns of 44 units after labels of 40, and is enlarged as far as its rounds allow.
_LABELS, _COLUMN, _LEAST_ZOOM, _MOST_ZOOM = 40, 44, 1.1, 1.2


def round_words(played: Round) -> str:
    return tr("{move} against {reply}.", move=throw_names()[played.move], reply=throw_names()[played.reply])


def spot_of_round(place: int) -> QRectF:
    """On a table of few rounds."""
    return QRectF((_LABELS + place * _COLUMN) * _MOST_ZOOM, 18, (_COLUMN - 3) * _MOST_ZOOM, _STRIP - 18)


def table(
    rounds: Sequence[Round],
    most_rounds: int,
    below: Callable[[Sequence[Round]], Picture],
    *,
    ringed: Collection[int] = (),
    tags: Mapping[int, str] | None = None,
    over: bool = False,
) -> Picture:
    """While the fists shake, it shows the table as it was before the last round."""
    zoom = max(_LEAST_ZOOM, min(_MOST_ZOOM, PICTURE.width() / (_LABELS + most_rounds * _COLUMN)))
    area = QRectF(0, 0, PICTURE.width() / zoom, _STRIP / zoom)

    def draw(painter: QPainter, time: float) -> None:
        shown = rounds if time == 1 else rounds[:-1]
        with moved(painter, QPointF(), zoom, zoom):
            if time == 1:
                draw_rounds(painter, area, shown, ringed, tags, not over)
            else:
                for fist, center in zip(("fist", "fist-opponent"), draw_rounds(painter, area, shown), strict=True):
                    draw_art(painter, fist, square(center - QPointF(0, 6 * hop(time * 2 % 1)), 38))
        below(shown).draw(painter, time)

    told = [
        " ".join(filter(None, (f"{number(place + 1)}:", round_words(each), (tags or {}).get(place))))
        for place, each in enumerate(rounds)
    ]
    return Picture(draw, " ".join([*told, below(rounds).description]).strip())


def habit_cards(lit: Piece | None = None, struck: Collection[Piece] = ()) -> Picture:
    def draw(painter: QPainter, time: float) -> None:
        palette = colors()
        for place, habit in enumerate(HABITS):
            card = QRectF(place % 3 * _PITCH + 2, _BELOW + place // 3 * 74, _PITCH - 8, 68)
            with moved(painter, QPointF(), opacity=0.45 if habit in struck else 1):
                draw_panel(painter, card, palette.prize if habit == lit and time == 1 else None)
                with moved(painter, QPointF(card.left() + 9, card.center().y()), 1.25, 1.25):
                    draw_example(painter, QPointF(), habit)
                draw_paragraph(painter, card.adjusted(94, 3, -6, -3), piece_name(habit), 16, palette.text, LEFT, True)
            if habit in struck:
                draw_line(
                    painter, card.bottomLeft() + QPointF(12, -12), card.topLeft() + QPointF(86, 12), palette.muted, 3
                )

    left = [lit] if lit else [habit for habit in HABITS if habit not in struck]
    return Picture(draw, tr("Its habit could be: {habits}.", habits="; ".join(map(piece_name, left))))


def heaps(
    rounds: Sequence[Round], rule: Sequence[Piece] = (), ringed: Collection[int] = (), lies: Collection[int] = ()
) -> Picture:
    """The latest throws, sorted by who won the round before. Unless some are ringed, the coming round's heap is lit."""
    question, seen = Question.WHO_WON, evidence(rounds)
    coming = question.answer(case_after(rounds, len(rounds))) if rounds and not ringed else None

    def draw(painter: QPainter, time: float) -> None:
        palette = colors()
        for heap, name in enumerate(answer_names(question)):
            panel = QRectF(heap * _PITCH + 2, _BELOW, _PITCH - 8, 143)
            draw_panel(painter, panel, palette.you if heap == coming else None)
            draw_text(painter, panel.adjusted(8, 6, -8, -111), name, 17, palette.text, bold=True)
            latest = [
                Sighting(
                    each.case._replace(earlier=""),
                    each.throw,
                    tr("Lie") if each.place in lies else number(each.place + 1),
                    each.place in ringed and time == 1,
                )
                for each in seen
                if heap_of(each) == heap
            ]
            draw_sightings(
                painter, panel.adjusted(18, 34 if rule else 46, -12, -41 if rule else -29), latest[-_SIGHTINGS:]
            )
            if rule and time == 1:
                draw_paragraph(
                    painter, panel.adjusted(8, 101, -8, -2), piece_name(rule[heap]), 16, palette.opponent, bold=True
                )

    return Picture(draw, " ".join(clause(question, heap, piece) for heap, piece in enumerate(rule)))
