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
from coin_games_gui.slides.slide import Choice, Picture, Slide, Step, reaction
from coin_games_gui.slides.taught_game import Giveaway, LastWords
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.characters import Mood, draw_character
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_paragraph, draw_polygon, draw_text, moved, square
from coin_games_gui.ui.motion import between, hop
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr


def _curtain(chapters: Sequence[Chapter], last_words: LastWords, notes: Notes) -> Slide:
    cast = {each.host.art: each.host for chapter in chapters for each in chapter.stations}
    hosts = [*(host for art, host in cast.items() if art != last_words.host.art), last_words.guest]

    def draw(painter: QPainter, time: float) -> None:
        for place, chapter in enumerate(chapters):
            x = 335 + (place - (len(chapters) - 1) / 2) * 210
            draw_art(painter, "trophy", square(QPointF(x, 52), 104))
            draw_text(painter, QRectF(x - 102, 106, 204, 24), chapter.spec.title(), 18, colors().text, bold=True)
            stars = tr("{stars} of {most} stars", stars=chapter.stars, most=chapter.most_stars)
            draw_text(painter, QRectF(x - 80, 130, 160, 24), stars, 18, colors().prize, bold=True)
        for place, host in enumerate(hosts):
            wave = hop(between(time, 0.6 * place / len(hosts), 0.4 + 0.6 * place / len(hosts)))
            center = QPointF(670 * (place + 0.5) / len(hosts), 226 - 24 * wave)
            draw_character(painter, square(center, min(110, 720 / len(hosts))), host, Mood.TRIUMPHANT)

    stars, most = sum(each.stars for each in chapters), sum(each.most_stars for each in chapters)
    says = tr(
        "You have won every trophy, and {stars} of {most} stars. Chance has few tricks left to play on you.",
        stars=stars,
        most=most,
    )
    return Slide(says, Picture(draw, tr("Trophy won")), cue=Cue.WIN, suspense_ms=1200, done=True)


def _draw_giveaways(rows: Sequence[tuple[str, Giveaway]], answered: int, painter: QPainter, time: float) -> None:
    """The rows that are answered, and the one that is being asked."""
    palette, pitch = colors(), 252 / len(rows)
    for column, heading in enumerate((tr("They give away"), tr("You answer"))):
        draw_text(painter, QRectF(150 + 276 * column, 0, 236, 24), heading, 17, palette.of_seat(1 - column), bold=True)
    for place, (title, giveaway) in enumerate(rows[: answered + 1]):
        row = QRectF(2, 28 + place * pitch, 666, pitch - 4)
        draw_panel(painter, row)
        draw_paragraph(painter, QRectF(14, row.top(), 130, row.height()), title, 17, palette.text, LEFT, True)
        for column, arts in enumerate((giveaway.shown, giveaway.answer if place < answered else ())):
            with moved(painter, QPointF(268 + 276 * column, row.center().y())):
                pill, ink = QRectF(-116, -33, 232, 66), palette.of_seat(1 - column)
                draw_box(painter, pill, 33, palette.soft_of_seat(1 - column), ink, 2)
                draw_text(painter, pill, "" if arts else "?", 34, ink, bold=True)
                for at, art in enumerate(arts):
                    side = min(54, 216 / len(arts))
                    draw_art(painter, art, square(QPointF((at - (len(arts) - 1) / 2) * side, 0), side))
                if column:
                    draw_polygon(painter, [QPointF(-126, 0), QPointF(-148, -13), QPointF(-148, 13)], ink)


def _in_common(rows: Sequence[tuple[str, Giveaway]], notes: Notes) -> Slide:
    answered = notes.get("answered", 0)
    spoken = "; ".join(f"{title}: {list(each.replies())[each.best]}" for title, each in rows[:answered])
    picture = Picture(partial(_draw_giveaways, rows, answered), spoken)
    if answered == len(rows):
        says = tr(
            "Three games, one secret: whoever gives something away can be beaten. "
            "To be safe yourself, pick second in Penney’s game, and in the others let a coin or a die pick."
        )
        return Slide(says, picture, mood=Mood.TRIUMPHANT, cue=Cue.WIN, done=True)
    giveaway, right = rows[answered][1], notes.setter(answered=answered + 1, missed="")
    choices = [
        Choice(reply, key, right if place == giveaway.best else notes.setter(missed=reply), cue=None)
        for place, (reply, key) in enumerate(giveaway.replies().items())
    ]
    if missed := notes.get("missed", ""):
        says = " ".join((tr("{reply} will not do.", reply=missed), giveaway.hint()))
        return Slide(says, picture, choices, **reaction(False))
    opening = tr("Just so.") if answered else tr("I am the Oracle, and I ask you to read others, once in each game.")
    return Slide(f"{opening} {giveaway.question()}", picture, choices, cue=Cue.POINT_YOU if answered else None)


class PathEndingPage(HostPage):
    def __init__(self, chapters: Sequence[Chapter], challenge: Invitation, context: Context) -> None:
        specs = [chapter.spec for chapter in chapters]
        game, last_words = next((spec, spec.last_words) for spec in specs if spec.last_words)
        rows = [(spec.title(), spec.giveaway) for spec in specs if spec.giveaway]
        steps: list[Step] = [
            *last_words.steps(context),
            partial(_in_common, rows),
            partial(_curtain, chapters, last_words),
        ]
        model = LessonModel("ending", steps, replace(context, store=Store(None)))
        super().__init__(tr("The Path"), last_words.host, model, context, game)
        self._challenge = challenge
        self.aside.set_label(tr("Face the Oracle"))
        self.show_slide()

    def show_slide(self, after_choice: bool = False) -> None:
        super().show_slide(after_choice or self.model.slide.suspense_ms > 0)
        if self.model.at_last_step:
            self.confetti.burst()

    def show_progress(self) -> None:
        self.step_back.setVisible(self.model.step > 0)
        self.again.hide()
        self.onward.set_label(tr("Back to the Path") if self.model.at_last_step else tr("Next"))

    def finish(self) -> None:
        # The second half of a double click on Next must not close the last slide unseen.
        if self.board.suspense.time > 0.4:
            self.close_page()

    def go_aside(self) -> None:
        self.leave_for(self._challenge.destination)
