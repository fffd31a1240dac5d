"""How to play a machine: three pictures, and what par and the stars mean."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QKeySequence, QPainter, QShortcut

from coin_games_gui.machines.engine.rule import PIECES, Source
from coin_games_gui.machines.screens.tiles import draw_piece, draw_then_arrow, draw_tile
from coin_games_gui.match.throws import throw_keys
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import draw_box, draw_line, draw_paragraph, draw_text, square
from coin_games_gui.ui.drawing.stars import draw_stars
from coin_games_gui.ui.pages import Page, Screen
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

_ROCK, _COPY = PIECES[0], PIECES[3]


def _steps() -> list[tuple[str, str]]:
    return [
        (
            tr("1. Study"),
            tr(
                "Tock’s rule picks each throw from the rounds before. Every table needs one piece. "
                "Pencil in the pieces that fit all its rows. Here, two do."
            ),
        ),
        (
            tr("2. Test"),
            tr(
                "Work out Tock’s next throw. Choose yours to make a row on which your pieces disagree. "
                "The answer comes one round later."
            ),
        ),
        (
            tr("3. Prove"),
            tr("Call the rule once no other fits. Two rules that no throws could ever tell apart count as one."),
        ),
    ]


def _twists() -> str:
    return tr(
        "A row’s number is the round of Tock’s answer, and ×2 means that it came up twice. "
        "Some days have several ways of sorting, and only one is true: click the selected one to cross it out. "
        "On some, a row may be the exception or a lie: click its number to suspect it."
    )


def _scoring() -> str:
    return tr(
        "Par is how many throws a careful player needs, even with bad luck. You lose a star for going over "
        "par, another for going over twice par, and one for each hint or failed call. A proof keeps one star, unless "
        "hints gave it away."
    )


class _Help(Board):
    def __init__(self) -> None:
        super().__init__(900, 490)
        self._keys = tr(
            "Keys: {R}, {P} and {S} throw. Left and Right choose a table, and digits mark its pieces. "
            "Q changes the sorting, and Backspace undoes a mark.",
            **throw_keys(),
        )
        self.describe(" ".join((*(": ".join(each) for each in _steps()), _twists(), _scoring(), self._keys)))

    def draw_board(self, painter: QPainter) -> None:
        palette = colors()
        for step, (title, words) in enumerate(_steps()):
            card = QRectF(step * 303 + 1, 1, 292, 298)
            draw_box(painter, card, 16, palette.surface, palette.line, 1.2)
            draw_text(painter, card.adjusted(0, 6, 0, -262), title, 21, palette.text, bold=True)
            row = ("RPR", "PS", "PSP")[step]
            for x, whose, throw in zip(
                (86, 132, 204), (Source.YOURS, Source.ITS, Source.ITS), [*row, ""], strict=False
            ):
                draw_tile(painter, square(QPointF(card.left() + x, 68), 44), whose, throw)
            draw_then_arrow(painter, QPointF(card.left() + 159, 68), 18)
            for at, piece in enumerate((_ROCK, _COPY)):
                box = QRectF(card.left() + 20, 100 + at * 42, 252, 38)
                draw_box(painter, box, 9, None, palette.line if step == 2 and piece == _ROCK else palette.prize, 1.8)
                draw_piece(painter, box.adjusted(6, 3, -4, -3), piece)
                if step == 2 and piece == _ROCK:
                    draw_line(
                        painter, box.bottomLeft() + QPointF(8, -6), box.topRight() + QPointF(-8, 6), palette.muted, 2.5
                    )
            draw_paragraph(painter, card.adjusted(12, 186, -12, -6), words, 16, palette.text)
        draw_paragraph(painter, QRectF(0, 304, 900, 68), _twists(), 16, palette.text)
        draw_stars(painter, QPointF(70, 412), 38, 3)
        draw_paragraph(painter, QRectF(146, 376, 750, 74), _scoring(), 16, palette.text)
        draw_paragraph(painter, QRectF(0, 454, 900, 34), self._keys, 15, palette.muted)


class HelpPage(Page):
    def __init__(self) -> None:
        super().__init__(tr("How to crack a machine"))
        self.fill(_Help())


def offer_help(screen: Screen) -> Callable[[], None]:
    """Makes F1 open the help over this screen, and returns the same action for a button."""

    def open_help() -> None:
        screen.open_page(HelpPage())

    QShortcut(QKeySequence("F1"), screen, open_help)
    return open_help
