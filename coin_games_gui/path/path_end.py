"""The ending of the whole Path, which the Oracle hosts. Nothing that is done in it is stored."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.match.invitation import Invitation
from coin_games_gui.players.chapters import Chapter
from coin_games_gui.saving.store import Store
from coin_games_gui.slides.host_page import HostPage
from coin_games_gui.slides.lesson_model import LessonModel
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.pictures import draw_panel
from coin_games_gui.slides.slide import Choice, Picture, Slide, Step
from coin_games_gui.slides.taught_game import Giveaway
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.characters import Mood, draw_character
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_paragraph, draw_polygon, draw_text, moved, square
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.motion import between, hop
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr


def _curtain(chapters: Sequence[Chapter], notes: Notes) -> Slide:
    hosts = list({each.host.art: each.host for chapter in chapters for each in chapter.stations}.values())

    def draw(painter: QPainter, time: float) -> None:
        for place, chapter in enumerate(chapters):
            x = 335 + (place - (len(chapters) - 1) / 2) * 170
            draw_art(painter, "trophy", square(QPointF(x, 62), 120))
            stars = tr("{stars} of {most}", stars=chapter.stars, most=chapter.most_stars)
            draw_text(painter, QRectF(x - 80, 124, 160, 26), stars, 20, colors().prize, bold=True)
        for place, host in enumerate(hosts):
            wave = hop(between(time, 0.6 * place / len(hosts), 0.4 + 0.6 * place / len(hosts)))
            center = QPointF(670 * (place + 0.5) / len(hosts), 226 - 24 * wave)
            draw_character(painter, square(center, min(110, 720 / len(hosts))), host, Mood.TRIUMPHANT)

    stars, most = sum(each.stars for each in chapters), sum(each.most_stars for each in chapters)
    says = tr(
        "You have walked the whole Path, and won {stars} of {most} stars. Chance has few tricks left to play on you.",
        stars=stars,
        most=most,
    )
    return Slide(says, Picture(draw, tr("Trophy won")), cue=Cue.WIN, suspense_ms=1200, done=True)


def _draw_giveaways(rows: Sequence[tuple[str, Giveaway]], is_answered: bool, painter: QPainter, time: float) -> None:
    palette, pitch = colors(), 252 / len(rows)
    for seat, heading in enumerate((tr("What you give away"), tr("What it is answered with"))):
        draw_text(painter, QRectF(150 + 276 * seat, 0, 236, 24), heading, 17, palette.of_seat(seat), bold=True)
    for place, (title, giveaway) in enumerate(rows):
        row = QRectF(2, 28 + place * pitch, 666, pitch - 4)
        draw_panel(painter, row)
        draw_paragraph(painter, QRectF(14, row.top(), 130, row.height()), title, 17, palette.text, LEFT, True)
        come = between(time, place / len(rows), (place + 1) / len(rows)) if is_answered else 0
        for seat, arts in enumerate((giveaway.shown, giveaway.answer)):
            with moved(painter, QPointF(268 + 276 * seat, row.center().y()), opacity=come if seat else 1):
                draw_box(painter, QRectF(-116, -33, 232, 66), 33, palette.soft_of_seat(seat), palette.of_seat(seat), 2)
                for at, art in enumerate(arts):
                    side = min(54, 216 / len(arts))
                    draw_art(painter, art, square(QPointF((at - (len(arts) - 1) / 2) * side, 0), side))
                if seat:
                    draw_polygon(painter, [QPointF(-126, 0), QPointF(-148, -13), QPointF(-148, 13)], palette.opponent)


def _in_common(rows: Sequence[tuple[str, Giveaway]], notes: Notes) -> Slide:
    is_answered = "answered" in notes
    picture = Picture(partial(_draw_giveaways, rows, is_answered), " ".join(each.words() for _, each in rows))
    if not is_answered:
        says = tr("A pattern picked first, a habit, a favourite throw. What do the three games have in common?")
        return Slide(says, picture, [Choice(tr("Show me"), ENTER, notes.setter(answered=True), cue=Cue.WHIRR)])
    says = tr(
        "Whatever you give away can be answered. So give nothing away: "
        "in Penney’s game choose second, and in the other two let chance choose."
    )
    return Slide(says, picture, mood=Mood.TRIUMPHANT, cue=Cue.WIN, suspense_ms=1500, done=True)


class PathEndingPage(HostPage):
    def __init__(self, chapters: Sequence[Chapter], challenge: Invitation, context: Context) -> None:
        specs = [chapter.spec for chapter in chapters]
        last_words = next(spec.last_words for spec in specs if spec.last_words)
        rows = [(spec.title(), spec.giveaway) for spec in specs if spec.giveaway]
        steps: list[Step] = [last_words.step(context), partial(_in_common, rows), partial(_curtain, chapters)]
        model = LessonModel("ending", steps, replace(context, store=Store(None)))
        super().__init__(tr("The Path"), last_words.host, model, context)
        self._challenge = challenge
        self.aside.set_label(tr("Face the Oracle"))
        self.show_slide()

    def show_slide(self, after_choice: bool = False) -> None:
        super().show_slide(after_choice or self.model.at_last_step)
        if self.model.at_last_step:
            self.confetti.burst()

    def show_progress(self) -> None:
        self.step_back.setVisible(self.model.step > 0)
        self.again.hide()
        self.onward.set_label(tr("Back to the Path") if self.model.at_last_step else tr("Next"))

    def finish(self) -> None:
        self.close_page()

    def go_aside(self) -> None:
        self.leave_for(self._challenge.destination)
