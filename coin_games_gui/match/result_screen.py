"""The screen at the end of a match: who won, the opponent's last line, one remark, and buttons for what to do next."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QDeadlineTimer, QTimer
from PySide6.QtWidgets import QGraphicsOpacityEffect, QSizePolicy

from coin_games_gui.match.lesson_offer import LessonOffer, take_offer
from coin_games_gui.match.places import Place
from coin_games_gui.match.review_page import ReviewPage
from coin_games_gui.match.spec import GameSpec
from coin_games_gui.match.stage import Stage, TellNews
from coin_games_gui.play.game import FRIEND, Position
from coin_games_gui.rules.score import Outcome
from coin_games_gui.storage.records import OPEN
from coin_games_gui.ui.controls.basic import Button
from coin_games_gui.ui.controls.buttons import BigButton
from coin_games_gui.ui.controls.fitted import FittedText
from coin_games_gui.ui.drawing.characters import Mood, Portrait, mood_in
from coin_games_gui.ui.drawing.confetti import Confetti
from coin_games_gui.ui.keys import ENTER, RIGHT_KEY
from coin_games_gui.ui.layouts import STRETCH, column, holder, row
from coin_games_gui.ui.pages import Destination, Screen
from coin_games_gui.ui.theme import SPACE_L, SPACE_M, SPACE_S
from coin_games_gui.ui.words import tr

# The buttons ignore input until it pauses for this long, so that a player still making moves does not skip the result.
SETTLING_MS = 550
# After this long the buttons work even without a pause.
_LONGEST_SETTLING_MS = 1600


def verdict(position: Position, names: tuple[str, str]) -> str:
    match = position.match
    seat = int(match.result is Outcome.LOSS)
    score = {"high": match.points[seat], "low": match.points[1 - seat]}
    if match.result is Outcome.TIE:
        return tr("Level at {high}–{low}", **score)
    if match.given_up:
        return tr("{name} gave up", name=names[1 - seat]) if position.two_players else tr("You gave up")
    is_you = seat == 0 and not position.two_players
    if match.goal is None:
        return (
            tr("You led, {high}–{low}", **score)
            if is_you
            else tr("{name} led, {high}–{low}", name=names[seat], **score)
        )
    if is_you:
        return tr("You win, {high}–{low}", **score)
    return tr("{name} wins, {high}–{low}", name=names[seat], **score)


def _announcement(news: TellNews | None) -> str:
    if news is TellNews.FOUND:
        return tr("I have been watching you, and I have found something.")
    return tr("Your tell… I can no longer see it.") if news is TellNews.RETIRED else ""


def _remark(stage: Stage[Any], news: TellNews | None) -> FittedText:
    match = stage.model.match
    words = stage.ending_remark(news)
    if not words and match.given_up:
        words = tr("The score was {wins}–{losses}.", wins=match.points.wins, losses=match.points.losses)
    return FittedText(words, "lead", lines=2)


class ResultScreen(Screen):
    """`onward` is the button that Enter presses: "Play again", or "Show me" if there is news of the player's tell.

    The lesson is offered only once. With `keeps_offer`, this screen replaces the one that offered it.
    """

    def __init__(
        self, spec: GameSpec, stage: Stage[Any], pick_opponent: Callable[[], object], keeps_offer: bool
    ) -> None:
        super().__init__()
        model, position = stage.model, stage.scene.position
        self._spec, self._stage, character = spec, stage, spec.cast[position.opponent]
        watcher, news = stage.look_for_tell() or (None, None)
        event, lost = _announcement(news), position.match.result is Outcome.LOSS
        self.settling = QTimer(self, singleShot=True, interval=SETTLING_MS)
        self.headline = FittedText(verdict(position, stage.scene.names), "lost" if lost else "won")
        self.parting = FittedText(stage.scene.speech if position.match.stopped_by is None else "", "speech")
        self.remark = FittedText(event, "speech", lines=2) if event else _remark(stage, news)
        self.replay = Button(tr("See the replay ›"), self._once_settled(self.open_replay), "quiet", [RIGHT_KEY])
        self.again = self.onward = BigButton(
            tr("Play again"), self._once_settled(model.play_again), "" if event else ENTER, primary=not event
        )
        self.again.keys = [*self.again.keys, "N"]
        if event:
            to_tell = self._once_settled(partial(self.go_to, Destination(Place.TELL, spec.key)))
            self.onward = BigButton(tr("Show me"), to_tell, ENTER, primary=True)
        buttons = [self.onward, self.again] if event else [self.again, *self._next_opponent()]
        self.others = Button(tr("Another opponent"), self._once_settled(pick_opponent), "quiet")
        self.quit = Button(tr("Quit"), self._once_settled(lambda: self.window().close()), "quiet")
        self._actions = holder(row(*buttons, self.others, STRETCH, self.quit))

        sentence = row(self.remark, STRETCH) if event else row(self.remark)
        if event and watcher is character:
            self.parting.setText("")
        elif event and watcher:
            face = Portrait(watcher, Mood.SMUG if news is TellNews.FOUND else Mood.RATTLED)
            face.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
            sentence.insertWidget(0, face)
        words = column(STRETCH, row(self.parting, STRETCH), self.headline, sentence, row(self.replay, STRETCH), STRETCH)
        top = row(Portrait(character, mood_in(position)), words, spacing=SPACE_L)
        top.setStretch(0, 4)
        top.setStretch(1, 7)
        self.offer: LessonOffer | None = None
        could_offer = lost and not (event or position.two_players) and spec.lesson_title()
        if could_offer and (keeps_offer or take_offer(model.context, spec.key)):
            self.offer = LessonOffer(
                spec.lesson_title(), self._once_settled(partial(self.go_to, Destination(Place.LESSON, spec.key)))
            )
            words.insertLayout(words.count() - 1, row(self.offer, STRETCH))
        layout = column(top, self._actions)
        layout.setStretch(0, 1)
        layout.setContentsMargins(SPACE_L, SPACE_S, SPACE_L, SPACE_M)
        self.setLayout(layout)
        for label in (self.parting, self.remark):
            label.show_if_any(label.text())
        self.replay.setVisible(position.match.points.played > 0)
        # Screen readers say this as the focus arrives.
        offered = self.offer.spoken if self.offer else ""
        parts = (f"{self.headline.text()}.", self.parting.text(), self.remark.text(), offered)
        self.setAccessibleName(" ".join(filter(None, parts)))
        self.confetti = Confetti(stage.context.settings, self)
        self.confetti.lower()
        self._dimming = QGraphicsOpacityEffect(self._actions, opacity=0.3)
        self._actions.setGraphicsEffect(self._dimming)
        self._settling_deadline = QDeadlineTimer(_LONGEST_SETTLING_MS)
        self.settling.timeout.connect(lambda: self._dimming.setEnabled(False))
        self.settling.start()

    def _next_opponent(self) -> list[BigButton]:
        model, cast = self._stage.model, self._spec.cast
        later = [key for key in list(cast)[list(cast).index(model.opponent_key) + 1 :] if key != FRIEND]
        return [
            BigButton(tr("Next: {name}", name=cast[key].name()), self._once_settled(partial(model.set_opponent, key)))
            for key in later[:1]
        ]

    def open_replay(self) -> ReviewPage:
        model, spec = self._stage.model, self._spec
        stored = model.context.store.read(lambda history: history.match(model.match_id or ""))
        # While the history is locked, it may not yet hold the end of the match.
        review = spec.build_review(spec, stored, self._stage.context) if stored and stored.status != OPEN else None
        page = ReviewPage(self.headline.text(), review)
        self.open_page(page, lambda tab: tab.result and tab.result.open_replay().take_place_of(page))
        return page

    def _once_settled(self, action: Callable[[], object]) -> Callable[[], object]:
        def act() -> None:
            if not self.settling.isActive():
                action()
            else:
                self.settling.start(min(SETTLING_MS, self._settling_deadline.remainingTime()))

        return act
