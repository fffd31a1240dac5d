"""The Learn tab's home: a card for each lesson, and one for each sandbox."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QShowEvent

from coin_games_gui.match.spec import Context, GameSpec, Lesson, Sandbox
from coin_games_gui.path.board import draw_dots
from coin_games_gui.path.runner import LessonPage
from coin_games_gui.play.lesson_progress import LessonProgress, load_progress
from coin_games_gui.ui.art import draw_art, upright
from coin_games_gui.ui.buttons import CardButton
from coin_games_gui.ui.characters import Mood, draw_character
from coin_games_gui.ui.controls import Text
from coin_games_gui.ui.keys import ENTER, LEFT_KEY, RIGHT_KEY
from coin_games_gui.ui.layouts import column, row
from coin_games_gui.ui.pages import Place, Screen
from coin_games_gui.ui.painting import draw_paragraph, draw_text, square
from coin_games_gui.ui.theme import SPACE_L, SPACE_M, colors
from coin_games_gui.ui.words import tr

_CARD = QRectF(-115, -180, 230, 360)


class Card(CardButton):
    def __init__(self, title: str, summary: str, action: Callable[[], object]) -> None:
        super().__init__(title, _CARD, action)
        self.summary, self.status = summary, ""
        self.setAccessibleDescription(summary)

    def draw_card(self, painter: QPainter, lit: bool) -> None:
        palette = colors()
        self.draw_face(painter, QRectF(-80, -168, 160, 160), lit)
        draw_paragraph(painter, QRectF(-104, -6, 208, 40), self.label, 21, palette.text, bold=True)
        draw_paragraph(painter, QRectF(-100, 34, 200, 72), self.summary, 17, palette.muted)
        draw_text(painter, QRectF(-104, 138, 208, 26), self.status, 18, palette.you, bold=True)

    def draw_face(self, painter: QPainter, box: QRectF, lit: bool) -> None:
        raise NotImplementedError


class LessonCard(Card):
    def __init__(self, lesson: Lesson, action: Callable[[], object]) -> None:
        super().__init__(lesson.title(), lesson.summary(), action)
        self.lesson, self.progress = lesson, LessonProgress()

    def show_progress(self, progress: LessonProgress) -> None:
        self.progress, count = progress, len(self.lesson.steps)
        if progress.begun and progress.step < count:
            self.status = tr("Carry on: step {step} of {count}", step=progress.step + 1, count=count)
        else:
            self.status = tr("Done! Play it again") if progress.finished else tr("Start: about 5 minutes")
        self.setAccessibleDescription(f"{self.summary} {self.status}")
        self.update()

    def draw_face(self, painter: QPainter, box: QRectF, lit: bool) -> None:
        progress = self.progress
        draw_character(painter, box, self.lesson.host, Mood.SMUG if lit else Mood.WAITING)
        draw_dots(painter, QRectF(-96, 112, 192, 20), progress.step, len(self.lesson.steps), progress.begun)
        if progress.finished:
            draw_art(painter, "star", square(QPointF(82, -148), 44))


class SandboxCard(Card):
    def __init__(self, sandbox: Sandbox, action: Callable[[], object]) -> None:
        super().__init__(sandbox.title(), sandbox.summary(), action)
        self.sandbox, self.status = sandbox, tr("Try anything")

    def draw_face(self, painter: QPainter, box: QRectF, lit: bool) -> None:
        pictures = self.sandbox.pictures
        for place, picture in enumerate(pictures):
            offset = place - (len(pictures) - 1) / 2
            center = box.center() + QPointF(offset * 150 / len(pictures), 22 if place % 2 else -12)
            draw_art(painter, picture, upright(picture, square(center, 88)))


class LearnTab(Screen):
    def __init__(self, games: Sequence[GameSpec], context: Context) -> None:
        super().__init__()
        self._games, self._context = {spec.key: spec for spec in games}, context
        self.lessons = {
            spec.key: LessonCard(spec.lesson(), partial(self.open, Place.LESSON, spec.key))
            for spec in games
            if spec.lesson
        }
        sandboxes = [
            SandboxCard(spec.sandbox, partial(self.open, Place.SANDBOX, spec.key)) for spec in games if spec.sandbox
        ]
        self.cards: list[Card] = [*self.lessons.values(), *sandboxes]
        heading = Text(tr("Every game has a trick. Find it by playing."), "headline", centered=True)
        layout = column(heading, row(*self.cards, spacing=SPACE_M), margin=SPACE_L)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setAccessibleName(heading.text())

    def open(self, place: Place, game: str) -> None:
        spec = self._games[game]
        if place is Place.LESSON and spec.lesson:
            self.open_page(LessonPage(spec, spec.lesson(), self._context))
        elif place is Place.SANDBOX and spec.sandbox:
            self.open_page(spec.sandbox.build(self._context))
        elif spec.daily:
            spec.daily.open(place, self.stack, self._context)

    def press(self, key: str) -> bool:
        """Any of these keys leads to the first lesson that is left, and the arrows go on from there."""
        if key not in (ENTER, LEFT_KEY, RIGHT_KEY) or not self.cards:
            return False
        if self.hasFocus():
            next((card for card in self.lessons.values() if not card.progress.finished), self.cards[0]).setFocus()
        return True

    def showEvent(self, event: QShowEvent) -> None:
        for game, card in self.lessons.items():
            card.show_progress(load_progress(self._context.sitting, game))
