"""The vote as the room sees it: the score, one sequence, the Oracle, and the three answers."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.lessons.fake_or_real.voting import VotedSequence, VoteScore, VoteStep, verdict_on
from coin_games_gui.classroom.lessons.fake_or_real.wording import answer_text, figures_text, sure_text, terms_text
from coin_games_gui.classroom.lessons.sequence_picture import draw_sequence
from coin_games_gui.slides.pictures import draw_panel
from coin_games_gui.ui.drawing.characters import Character, Mood, draw_character, draw_speech
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    RIGHT,
    draw_box,
    draw_cross,
    draw_paragraph,
    draw_text,
    draw_tick,
    moved,
)
from coin_games_gui.ui.motion import between, hop
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, tr

ORACLE = Character("oracle", lambda: tr("The Oracle"), lambda: tr("Tells real tosses from fake."))
_SEQUENCE = QRectF(2, 56, 590, 284)
_CARDS = (QRectF(2, 352, 220, 94), QRectF(232, 352, 416, 94), QRectF(658, 352, 220, 94))


def draw_vote(
    sequence: VotedSequence, score: VoteScore, speech: str, mood: Mood, painter: QPainter, time: float
) -> None:
    """Until `time` reaches 1, the latest answer is still on its way."""
    palette, (_, tosses, truth, progress) = colors(), sequence
    step = progress.step if time == 1 else max(0, progress.step - 1)
    draw_panel(painter, _SEQUENCE)
    draw_sequence(painter, _SEQUENCE.adjusted(8, 8, -8, -66), tosses, 1 if progress.step else time, ringed=step > 0)
    caption = figures_text(verdict_on(tosses).figures) if step else terms_text()
    draw_paragraph(painter, QRectF(16, _SEQUENCE.bottom() - 62, 562, 56), caption, 22, palette.text, bold=step > 0)
    is_pending = step < progress.step == VoteStep.TOLD and sequence.can_score
    for seat, (name, answer) in enumerate(((tr("The class"), progress.vote), (ORACLE.name(), progress.call))):
        ink, points = palette.of_seat(seat), score[seat] - (is_pending and answer == truth)
        draw_text(painter, QRectF(816 if seat else 0, 0, 64, 52), number(points), 46, ink, bold=True)
        draw_text(painter, QRectF(612 if seat else 68, 6, 200, 42), name, 24, ink, RIGHT if seat else LEFT, True)
    waits = step < progress.step
    sway = hop(time * 3 % 1) * 5 if waits else 0
    draw_character(painter, QRectF(686, 234 - sway, 112, 112), ORACLE, Mood.WAITING if waits else mood)
    draw_speech(painter, QRectF(602, 56, 276, 172), tr("Hmm…") if waits else speech, 742, 21)
    for place, box in enumerate(_CARDS):
        height = 1 - between(time, 0.8, 1) if waits and place == progress.step else 1
        with moved(painter, box.center(), 1, height):
            _draw_card(painter, box.translated(QPointF() - box.center()), place, sequence, step)


def _draw_card(painter: QPainter, card: QRectF, place: int, sequence: VotedSequence, step: int) -> None:
    palette, progress = colors(), sequence.progress
    title, answer, shown, ink, fill = (
        (tr("The class says"), progress.vote, progress.step > 0, palette.you, palette.you_soft),
        (tr("The Oracle says"), progress.call, step > 0, palette.opponent, palette.opponent_soft),
        (tr("The truth"), sequence.real, step == VoteStep.TOLD, palette.ink, palette.paper),
    )[place]
    draw_box(painter, card, 14, fill if shown else None, ink if shown else palette.line, 2, not shown)
    words, ink = card.adjusted(16, 6, -16, -4), ink if shown else palette.muted
    if place == 1 and shown:
        sure = sure_text(verdict_on(sequence.tosses))
        draw_paragraph(painter, words.adjusted(210, 2, 0, -4), sure, 26, palette.text, LEFT, True)
        words.setWidth(196)
    draw_text(painter, QRectF(words.left(), words.top(), words.width(), 26), title, 20, ink, LEFT, True)
    is_marked = step == VoteStep.TOLD and place < 2 and None not in (sequence.real, answer)
    word = words.adjusted(0, 24, -44 * is_marked, 0)
    said = tr("No answer") if answer is None and place < 2 else answer_text(answer)
    draw_text(painter, word, said if shown else "?", 42, ink, LEFT, True)
    if is_marked and answer == sequence.real:
        draw_tick(painter, QPointF(word.right() + 20, word.center().y()), 32, ink)
    elif is_marked:
        draw_cross(painter, QPointF(word.right() + 20, word.center().y()), 11, ink, 6)


def draw_score(score: VoteScore, speech: str, mood: Mood, painter: QPainter, time: float) -> None:
    palette = colors()
    draw_character(painter, QRectF(30, 150, 280, 280), ORACLE, mood, time)
    draw_speech(painter, QRectF(10, 20, 320, 116), speech, 170, 22)
    for seat, name in enumerate((tr("The class"), ORACLE.name()) if score.out_of else ()):
        top, tally = 130 + seat * 130, tr("{right} of {all} right", right=score[seat], all=score.out_of)
        draw_text(painter, label := QRectF(360, top, 250, 44), name, 32, palette.of_seat(seat), LEFT, True)
        draw_text(painter, label.translated(260, 0), tally, 32, palette.text, RIGHT, True)
        draw_box(painter, QRectF(360, top + 52, 510, 30), 15, palette.line)
        draw_box(painter, QRectF(360, top + 52, 510 * score[seat] / score.out_of * time, 30), 15, palette.of_seat(seat))
