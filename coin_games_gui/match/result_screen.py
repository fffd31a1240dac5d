"""The end of a match: who won, how surprising that was, and what next."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QDeadlineTimer, QRect, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGraphicsOpacityEffect

from coin_games_gui.match.lesson_offer import LessonOffer
from coin_games_gui.match.stage import Stage
from coin_games_gui.play.game import FRIEND, Position
from coin_games_gui.play.lesson_progress import take_offer
from coin_games_gui.rules.score import Outcome
from coin_games_gui.storage.records import OPEN
from coin_games_gui.ui.buttons import BigButton
from coin_games_gui.ui.characters import Portrait, mood_in
from coin_games_gui.ui.confetti import Confetti
from coin_games_gui.ui.controls import Button
from coin_games_gui.ui.fitted import FittedText
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.layouts import STRETCH, column, holder, row
from coin_games_gui.ui.pages import Destination, Place, Screen
from coin_games_gui.ui.theme import SPACE_L, SPACE_M, SPACE_S, SPACE_XS
from coin_games_gui.ui.words import tr

# A key or click counts only once the player has left off for this long.
SETTLING_MS = 550
# Somebody who is still pressing after this long means it.
_LONGEST_SETTLING_MS = 1600
# In a lower window the review needs the room.
_HEIGHT_FOR_PARTING = 440


def verdict(position: Position, names: tuple[str, str]) -> str:
    match = position.match
    seat = int(match.result is Outcome.LOSS)
    score = {"high": match.points[seat], "low": match.points[1 - seat]}
    if match.result is Outcome.TIE:
        return tr("Level at {high}–{low}", **score)
    if match.given_up:
        return tr("{name} gave up", name=names[1 - seat]) if position.two_players else tr("You gave up")
    if seat == 0 and not position.two_players:
        return tr("You win, {high}–{low}", **score)
    return tr("{name} wins, {high}–{low}", name=names[seat], **score)


class ResultScreen(Screen):
    def __init__(self, stage: Stage[Any], pick_opponent: Callable[[], object]) -> None:
        super().__init__()
        model, spec, position = stage.model, stage.spec, stage.scene.position
        character = spec.cast[position.opponent]
        self.settling = QTimer(self, singleShot=True, interval=SETTLING_MS)
        self.headline = FittedText(
            verdict(position, stage.scene.names), "lost" if position.match.result is Outcome.LOSS else "won"
        )
        self.remark = FittedText(stage.ending_remark(), "muted", lines=2)
        self.parting = FittedText("", "speech")
        self.again = BigButton(tr("Play again"), self._once_settled(model.play_again), tr("Enter"), primary=True)
        self.others = Button(tr("Another opponent"), self._once_settled(pick_opponent), "quiet")
        self.quit = Button(tr("Quit"), self._once_settled(lambda: self.window().close()), "quiet")
        later = list(spec.cast)[list(spec.cast).index(position.opponent) + 1 :]
        buttons = row(self.again)
        for key in [key for key in later if key != FRIEND][:1]:
            label = tr("Next: {name}", name=spec.cast[key].name())
            buttons.addWidget(BigButton(label, self._once_settled(partial(model.set_opponent, key))))

        words = column(STRETCH, row(self.parting, STRETCH), self.headline, self.remark, STRETCH, spacing=SPACE_XS)
        top = row(Portrait(character, mood_in(position)), words, spacing=SPACE_L)
        top.setStretch(0, 2)
        top.setStretch(1, 8)
        self.offer: LessonOffer | None = None
        lost = position.match.result is Outcome.LOSS and not position.two_players
        if lost and spec.lesson and take_offer(model.sitting, spec.key):
            self.offer = LessonOffer(
                spec.lesson(), self._once_settled(partial(self.go_to, Destination(Place.LESSON, spec.key)))
            )
            top.addLayout(column(STRETCH, self.offer, STRETCH, spacing=0), 2)
        stored = model.sitting.store.read(lambda history: history.match(model.match_id or ""))
        # While the history is locked, it may not yet hold the end of the match.
        up_to_date = stored is not None and stored.status != OPEN
        self.review = spec.build_review(spec, stored, stage.context) if stored and up_to_date else None
        self._actions = holder(row(buttons, self.others, STRETCH, self.quit))
        layout = column(top, *filter(None, [self.review]), self._actions)
        layout.setStretch(0, 2)
        layout.setStretch(1, 5 if self.review else 0)
        layout.setContentsMargins(SPACE_L, SPACE_S, SPACE_L, SPACE_M)
        self._layout = layout
        self.setLayout(layout)
        spoken = stage.scene.speech if position.match.stopped_by is None else ""
        self.parting.show_if_any(spoken)
        # Screen readers say this as the focus arrives.
        parts = (f"{self.headline.text()}.", self.remark.text(), spoken)
        self.setAccessibleName(" ".join(filter(None, parts)))
        if self.offer:
            self.setAccessibleName(f"{self.accessibleName()} {self.offer.spoken}")
        self.confetti = Confetti(stage.context.settings, self)
        self.confetti.lower()
        self._dimming = QGraphicsOpacityEffect(self._actions, opacity=0.3)
        self._actions.setGraphicsEffect(self._dimming)
        self._patience = QDeadlineTimer(_LONGEST_SETTLING_MS)
        self.settling.timeout.connect(lambda: self._dimming.setEnabled(False))
        self.settling.start()

    def press(self, key: str) -> bool:
        if key in (ENTER, "N"):
            self.again.click()
            return True
        return isinstance(self.review, Screen) and self.review.press(key)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.parting.setVisible(bool(self.parting.text()) and self.height() >= _HEIGHT_FOR_PARTING)
        self._layout.activate()
        self.confetti.fill(self.rect(), behind=self.review.geometry() if self.review else QRect())

    def _once_settled(self, action: Callable[[], object]) -> Callable[[], object]:
        def act() -> None:
            if not self.settling.isActive():
                action()
            else:
                self.settling.start(min(SETTLING_MS, self._patience.remainingTime()))

        return act
