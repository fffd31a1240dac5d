"""The lesson as the room sees it: the score, one sequence, the Oracle, and the three answers."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.lessons.fake_or_real.sequence_picture import draw_sequence
from coin_games_gui.classroom.lessons.fake_or_real.voting import VoteScore, VoteStep
from coin_games_gui.classroom.lessons.fake_or_real.wording import (
    answer_text,
    fallible_text,
    figures_text,
    is_close,
    oracle_answer_text,
    reason_text,
    result_text,
    score_text,
    sure_text,
    terms_text,
)
from coin_games_gui.play.settings import Settings
from coin_games_gui.rules.fake_or_real import Verdict
from coin_games_gui.ui.drawing.canvas import Board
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
from coin_games_gui.ui.motion import Reveal, between, hop
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, tr

ORACLE = Character("oracle", lambda: tr("The Oracle"), lambda: tr("Tells real tosses from fake."))
# The share of the animation that passes before the answer shows.
_LANDING = 0.7
# A fair coin gets odds of being fake above this less than once in this many sequences.
_BEYOND_LUCK_ODDS = 1000
_SEQUENCE = QRectF(20, 62, 570, 252)
_AROUND_SEQUENCE = (QRectF(0, 0, 900, 60), QRectF(642, 60, 258, 256), QRectF(0, 316, 900, 104))
_CARDS = (QRectF(20, 324, 215, 90), QRectF(245, 324, 410, 90), QRectF(665, 324, 215, 90))


class VotingView(NamedTuple):
    """One moment of the lesson. `tosses` is empty after the last sequence, and `verdict` None while it is read.

    `owner` is the name of the pupil who made the sequence, or None until the teacher asks whose it is.
    """

    number: int
    total: int
    score: VoteScore
    tosses: str = ""
    verdict: Verdict | None = None
    step: VoteStep = VoteStep.UNSEEN
    vote: bool | None = None
    call: bool | None = None
    truth: bool | None = None
    owner: str | None = None

    @property
    def mood(self) -> Mood:
        lead = self.score.of_oracle - self.score.of_class
        if not self.tosses:
            return Mood.TRIUMPHANT if lead > 0 else Mood.BEATEN if lead else Mood.WAITING
        if self.step is VoteStep.TOLD and self.truth is not None and self.call is not None:
            return Mood.SMUG if self.call == self.truth else Mood.RATTLED
        return Mood.WAITING

    @property
    def speech(self) -> str:
        if not self.tosses:
            return {
                Mood.TRIUMPHANT: tr("Do not feel bad. I have studied a great many people."),
                Mood.BEATEN: tr("So many eyes, and I have only one."),
            }.get(self.mood, tr("We see alike, you and I."))
        if self.verdict is None:
            return tr("So many tosses. Let me read them.")
        if self.step is VoteStep.UNSEEN:
            return tr("A real coin, or made up? You first.")
        if self.step is VoteStep.TOLD and self.call is None:
            return tr("I gave no answer, so nobody scores.")
        if self.owner is not None:
            return (
                tr("Ask {name}. Was it real?", name=self.owner)
                if self.owner
                else tr("It has no name. Who knows these tosses?")
            )
        if self.mood is Mood.RATTLED and is_close(self.verdict):
            return tr("That was a close one, and I guessed wrong.")
        if self.mood is Mood.RATTLED and self.truth and self.verdict.odds > _BEYOND_LUCK_ODDS:
            return tr("A coin almost never does that. Was it written down right?")
        if self.mood is Mood.RATTLED:
            owning_up = tr("An honest coin, and I doubted it.") if self.truth else tr("Well made. It fooled me.")
            return f"{owning_up} {fallible_text(self.verdict)}"
        return reason_text(self.verdict)

    @property
    def heading(self) -> str:
        return tr("Sequence {number} of {total}", number=self.number, total=self.total)

    def spoken(self) -> str:
        if not self.tosses:
            return " ".join((result_text(self.score), score_text(self.score), self.speech))
        parts = [self.heading]
        if self.step and self.verdict:
            said = {"vote": answer_text(self.vote), "call": oracle_answer_text(self.call)}
            parts.append(figures_text(self.verdict.figures))
            parts += [tr("The class says: {vote}. The Oracle says: {call}.", **said), sure_text(self.verdict)]
        if self.step is VoteStep.TOLD:
            parts += [tr("The truth: {truth}.", truth=answer_text(self.truth)), score_text(self.score)]
        return "\n".join([*parts, self.speech])


class LessonScene(Board):
    """Draws `slide`. While an answer is on its way, `beat.coming` is the slide that will show it."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(900, 420)
        self.slide = VotingView(0, 0, VoteScore(0, 0, 0))
        self.beat: Reveal[VotingView] = Reveal(settings, self, _LANDING)
        self.beat.advanced.connect(self._advance)

    def _advance(self) -> None:
        if self.slide.tosses and self.slide.step is VoteStep.UNSEEN and not self.beat.coming:
            self.update_part(_SEQUENCE)
        else:
            self.update()

    def draw_board(self, painter: QPainter) -> None:
        slide, palette = self.slide, colors()
        after = 1.0 if self.beat.coming else between(self.beat.time, _LANDING, 1)
        if not slide.tosses:
            self._draw_ending(painter, after)
            return
        voted = slide.step > VoteStep.UNSEEN
        dealt = self.beat.time if slide.step is VoteStep.UNSEEN and not self.beat.coming else 1
        draw_box(painter, _SEQUENCE, 16, palette.surface, palette.line, 1)
        draw_sequence(painter, _SEQUENCE.adjusted(8, 8, -8, -76), slide.tosses, palette, dealt, ringed=voted)
        caption = QRectF(38, _SEQUENCE.bottom() - 70, 534, 62)
        if slide.verdict and voted:
            draw_text(painter, caption, figures_text(slide.verdict.figures), 22, palette.text, bold=True)
        else:
            draw_paragraph(painter, caption, terms_text(), 20, palette.text)
        if not any(map(self.needs_drawing, _AROUND_SEQUENCE)):
            return
        self._draw_score(painter, after)
        thinking = self.beat.coming is not None and self.beat.coming.step is VoteStep.VOTED
        sway = hop(self.beat.time / _LANDING * 3 % 1) * 5 if thinking else 0
        draw_character(painter, QRectF(688, 216 - sway, 106, 106), ORACLE, slide.mood, after)
        draw_speech(painter, QRectF(600, 60, 284, 152), tr("Hmm…") if thinking else slide.speech, 741, 21)
        self._draw_answers(painter, after)

    def _draw_score(self, painter: QPainter, after: float) -> None:
        slide, palette = self.slide, colors()
        for seat, (name, answer) in enumerate(((tr("The class"), slide.vote), (ORACLE.name(), slide.call))):
            ink, scored = (
                palette.of_seat(seat),
                slide.step is VoteStep.TOLD and slide.call is not None and answer == slide.truth,
            )
            swell = 1 + 0.35 * hop(after) * scored
            with moved(painter, QPointF(850 if seat else 50, 30), swell, swell):
                draw_text(painter, QRectF(-32, -28, 64, 56), number(slide.score[seat]), 46, ink, bold=True)
            draw_text(painter, QRectF(630 if seat else 86, 10, 184, 42), name, 22, ink, RIGHT if seat else LEFT, True)
        draw_text(painter, QRectF(290, 6, 320, 30), slide.heading, 21, palette.text, bold=True)
        draw_box(painter, QRectF(320, 42, 260, 7), 3.5, palette.line)
        draw_box(painter, QRectF(320, 42, max(7, 260 * slide.number / slide.total), 7), 3.5, palette.prize)

    def _draw_answers(self, painter: QPainter, after: float) -> None:
        slide, palette = self.slide, colors()
        vote, told = (self.beat.coming or slide).vote, slide.step is VoteStep.TOLD
        cards = (
            (tr("The class says"), vote, vote is not None, palette.you, palette.you_soft),
            (tr("The Oracle says"), slide.call, slide.step > VoteStep.UNSEEN, palette.opponent, palette.opponent_soft),
            (tr("The truth"), slide.truth, told, palette.ink, palette.paper),
        )
        for place, (box, (title, answer, shown, ink, fill)) in enumerate(zip(_CARDS, cards, strict=True)):
            turning = self.beat.coming is not None and self.beat.coming.step == place
            height = 1 - between(self.beat.time, _LANDING - 0.15, _LANDING) if turning else 1
            swell = 1 + 0.07 * hop(after) * (place > 0 and slide.step == place)
            with moved(painter, box.center(), swell, swell * height):
                card = box.translated(QPointF() - box.center())
                draw_box(painter, card, 14, fill if shown else None, ink if shown else palette.line, 2, not shown)
                words, ink = card.adjusted(16, 6, -16, -4), ink if shown else palette.muted
                if place == 1 and shown and slide.verdict and answer is not None:
                    odds = words.adjusted(200, 2, 0, -4)
                    draw_paragraph(painter, odds, sure_text(slide.verdict), 26, palette.text, LEFT, True)
                    words.setWidth(188)
                draw_text(painter, QRectF(words.left(), words.top(), words.width(), 26), title, 20, ink, LEFT, True)
                marked = told and place < 2 and slide.truth is not None and answer is not None
                word = words.adjusted(0, 24, -44 * marked, 0)
                said = oracle_answer_text(answer) if place == 1 else answer_text(answer)
                draw_text(painter, word, said if shown else "?", 42, ink, LEFT, True)
                if marked:
                    _draw_mark(painter, QPointF(word.right() + 20, word.center().y()), answer == slide.truth, ink)

    def _draw_ending(self, painter: QPainter, after: float) -> None:
        slide, palette = self.slide, colors()
        draw_character(painter, QRectF(50, 130, 260, 260), ORACLE, slide.mood, after)
        if not slide.score.out_of:
            words = tr("There is no score: that needs a known truth and an answer from the Oracle.")
            draw_paragraph(painter, QRectF(350, 130, 520, 200), words, 40, palette.text, LEFT, True)
            return
        draw_speech(painter, QRectF(30, 24, 300, 94), slide.speech, 180, 20)
        ink = {Mood.TRIUMPHANT: palette.opponent, Mood.BEATEN: palette.you}.get(slide.mood, palette.text)
        draw_text(painter, QRectF(360, 90, 520, 70), result_text(slide.score), 48, ink, LEFT, True)
        for seat, name in enumerate((tr("The class"), ORACLE.name())):
            top, right = 190 + seat * 84, slide.score[seat]
            label, tally = QRectF(360, top, 250, 32), tr("{right} of {all} right", right=right, all=slide.score.out_of)
            draw_text(painter, label, name, 24, palette.of_seat(seat), LEFT, True)
            draw_text(painter, label.translated(250, 0), tally, 24, palette.text, RIGHT, True)
            draw_box(painter, QRectF(360, top + 38, 500, 22), 11, palette.line)
            filled = 500 * right / slide.score.out_of * between(self.beat.time, 0, _LANDING)
            draw_box(painter, QRectF(360, top + 38, filled, 22), 11, palette.of_seat(seat))


def _draw_mark(painter: QPainter, center: QPointF, right: bool, ink: str) -> None:
    if right:
        draw_tick(painter, center, 32, ink)
    else:
        draw_cross(painter, center, 11, ink, 6)
