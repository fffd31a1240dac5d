"""The sheet that each pair fills in."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.lessons.tournament.facts import GAMES, GUESS, WINS, pattern_names, tails_question
from coin_games_gui.classroom.printing.handout import HandoutPart, blanks, heading, paragraph
from coin_games_gui.classroom.printing.paper import GREY, INK, RULE, WIDTH
from coin_games_gui.rules.coin import HEADS, TAILS
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_line, draw_text
from coin_games_gui.ui.words import coin_letters, number, tr

_DOWN, _ROW, _HEAD = GAMES // 2, 25, 18


def _draw_games(painter: QPainter, box: QRectF) -> None:
    for game in range(GAMES):
        left, top = game // _DOWN * 350, box.top() + _HEAD + game % _DOWN * _ROW
        draw_text(painter, QRectF(left, top, 22, _ROW), number(game + 1), 12, GREY, LEFT)
        for start, width, label in ((22, 244, tr("Tosses")), (266, 64, tr("Winner"))):
            draw_box(painter, QRectF(left + start, top, width, _ROW), 0, None, RULE, 1)
            if game % _DOWN == 0:
                draw_text(painter, QRectF(left + start, box.top(), width, _HEAD), label, 12, GREY, LEFT)


def _draw_tree(painter: QPainter, box: QRectF) -> None:
    """As on the screen, with boxes for the chances and for who wins after tails."""
    top = box.top() + _HEAD
    for heads, label in enumerate((tr("At the start"), tr("After one heads"), tr("After two heads"))):
        x = 60 + 190 * heads
        draw_text(painter, QRectF(x - 60, box.top(), 120, _HEAD), label, 12, GREY)
        draw_box(painter, QRectF(x - 35, top, 70, 30), 6, None, INK, 1)
        draw_line(painter, QPointF(x + 35, top + 15), QPointF(x + 155, top + 15), INK)
        draw_text(painter, QRectF(x + 35, top - 5, 120, 20), f"{coin_letters(HEADS)}  1/2", 14, INK)
        draw_line(painter, QPointF(x, top + 30), QPointF(x, top + 60), INK)
        draw_text(painter, QRectF(x + 8, top + 35, 80, 20), f"{coin_letters(TAILS)}  1/2", 14, INK, LEFT)
    draw_box(painter, won := QRectF(595, top, WIDTH - 595, 30), 6, None, INK, 1)
    draw_text(painter, won.adjusted(3, 0, -3, 0), tr("{hhh} wins", **pattern_names()), 14, INK)
    draw_box(painter, lost := QRectF(25, top + 60, 450, 28), 6, None, INK, 1)
    draw_text(painter, lost.adjusted(10, 0, 0, 0), tr("Who wins now?"), 12, GREY, LEFT)


def worksheet_blocks() -> list[HandoutPart]:
    names = pattern_names()
    how = tr(
        "Toss one coin until the last three tosses spell {thh} or {hhh}. "
        "Write down each toss and the winner. Start each game afresh.",
        **names,
    )
    challenge = tr(
        "Your teacher names a pattern. Pick one to beat it, and estimate its chance from the race on the screen."
    )
    return [
        heading(tr("1. Predict")),
        paragraph(GUESS.prompt()),
        blanks(GUESS.label()),
        heading(tr("2. Play ten games")),
        paragraph(how),
        HandoutPart(_HEAD + _DOWN * _ROW, _draw_games),
        blanks(WINS.label(), tr("The whole class’s wins"), tr("The whole class’s games"), tr("As a percentage")),
        heading(tr("3. Explain")),
        paragraph(tails_question()),
        blanks(""),
        paragraph(tr("Use the tree to work out the chance that {hhh} wins.", **names)),
        HandoutPart(_HEAD + 88, _draw_tree),
        heading(tr("4. Beat your teacher")),
        paragraph(challenge),
        blanks(tr("Teacher’s pattern"), tr("Our pattern"), tr("Estimated chance"), tr("Exact chance")),
        paragraph(tr("Write a rule for beating any pattern of three coins.")),
        blanks(""),
    ]
