"""One machine to crack: the notebook during play, and afterwards the result and the reasoning."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from coin_games_gui.machines.diary import Diary
from coin_games_gui.machines.engine.attempt import Attempt, PuzzleEnding
from coin_games_gui.machines.engine.grades import Grade
from coin_games_gui.machines.engine.hints import Hint, HintKind, next_step
from coin_games_gui.machines.engine.machine import Observation, evidence_in
from coin_games_gui.machines.engine.review import ThrowReview
from coin_games_gui.machines.engine.standing import FailedCall
from coin_games_gui.machines.model import PuzzleModel, PuzzlePosition
from coin_games_gui.machines.screens import lines
from coin_games_gui.machines.screens.board import PuzzleBoard
from coin_games_gui.machines.screens.help_page import offer_help
from coin_games_gui.machines.screens.lines import Speech
from coin_games_gui.machines.screens.notebook import NOTEBOOK, Notebook, NotebookView
from coin_games_gui.machines.screens.reasoning import Reasoning
from coin_games_gui.machines.screens.result import TURNING_MS, ResultCard
from coin_games_gui.machines.screens.strip import STRIP, Strip, StripView
from coin_games_gui.machines.screens.wording import day_name, grade_name, round_sentence, shared_result
from coin_games_gui.match.throws import THROW_ART, throw_keys, throw_names
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.basic import announce
from coin_games_gui.ui.controls.buttons import BigButton
from coin_games_gui.ui.controls.confirm import Confirmation
from coin_games_gui.ui.controls.fitted import Link
from coin_games_gui.ui.drawing.confetti import Confetti
from coin_games_gui.ui.focus import rescuing_focus, set_tab_order
from coin_games_gui.ui.keys import BACKSPACE, ENTER, ESCAPE, LEFT_KEY, RIGHT_KEY
from coin_games_gui.ui.layouts import column
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.words import tr

_PANEL, _MAIN = NOTEBOOK.translated(12, 150), QRectF(760, 505, 190, 54)
_LINKS = [QRectF(10 + place // 2 * 150, 505 + place % 2 * 27, 148 - place // 2 * 28, 27) for place in range(4)]
_SKIP = QRectF(770, 3, 180, 30)
_THROWS = [QRectF(284 + 159 * place, 505, 157, 54) for place in range(3)]
_AFTERWARDS = [QRectF(left, 505, width, 54) for left, width in ((200, 226), (428, 226), (656, 294))]


def _sheet(position: PuzzlePosition, lit: Collection[int]) -> NotebookView:
    attempt, guesses, _ = position
    evidence, questions = evidence_in(attempt.rounds, guesses.toolbox), guesses.toolbox.questions
    if attempt.coming_case:
        evidence.append(Observation(len(attempt.rounds), attempt.coming_case, ""))
    if attempt.ending:
        guesses = attempt.solution
    if attempt.ending or (attempt.puzzle.grade is Grade.FIRST and guesses.question is questions[0]):
        questions = (guesses.question,)
    return NotebookView(guesses, questions, evidence, lit)


class PuzzlePage(Page):
    """`onward` is the label and the action of the button that leads on from the result.

    `panel` is the notebook, the card or the reasoning, whichever is shown.
    """

    def __init__(
        self,
        model: PuzzleModel,
        context: Context,
        onward: tuple[str, Callable[[], object]],
        skip: Callable[[], object] | None = None,
    ) -> None:
        super().__init__("")
        position = model.position
        self.model, self._context, self._teaching = model, context, model.puzzle.grade is Grade.FIRST
        model.setParent(self)
        self._diary, self._lit = Diary(context), list[int]()
        self._review: ThrowReview | None = None
        self.board = PuzzleBoard(position, context.settings)
        self.strip = Strip(StripView(position), self.board.beat)
        advice = tr("Click to pencil in, and again to cross out")
        self.notebook = Notebook(_sheet(position, ()), tr("Its throws, sorted by"), advice)
        self.card, self.reasoning = ResultCard(position.attempt, self._diary, context.settings), Reasoning()
        self.panel: QWidget = self.card if position.attempt.ending else self.notebook
        self.throws = {
            throw: BigButton(name, partial(model.throw, throw), throw_keys()[throw], THROW_ART[throw])
            for throw, name in throw_names().items()
        }
        call_key, hint_key = tr("C", "the key for Call the rule"), tr("H", "the key for Hint")
        self.call = BigButton(tr("Call the rule"), self._call, call_key, primary=True)
        self.hint = Link(tr("Hint ({key}), for a star", key=hint_key), model.hint)
        self.undo, self.help = Link(tr("Undo a mark"), model.undo), Link(tr("Help (F1)"), offer_help(self))
        self.hint.keys, self.undo.keys = [hint_key], [BACKSPACE]
        self.give_up = Link(tr("I know how: skip"), skip) if skip else Link(tr("Give up"), self._ask_to_give_up)
        self.copy = BigButton(tr("Copy result"), self._copy, call_key)
        self.turn = Link("", lambda: self._open(self.notebook if self.panel is self.card else self.card))
        self.onward = BigButton(*onward, ENTER if self._teaching else "", primary=self._teaching)
        self.earlier = BigButton(tr("‹ Before"), partial(self._step, -1))
        self.later = BigButton("", partial(self._step, 1), ENTER, primary=True)
        self.earlier.keys = [LEFT_KEY]
        self.confetti = Confetti(context.settings, self)
        QShortcut(QKeySequence.StandardKey.Undo, self, model.undo)
        self.setLayout(column(self.board))
        self.confetti.raise_()
        self.board.place(self.back, QRectF(8, 3, 84, 30))
        self.board.place(self.strip, STRIP.translated(12, 34))
        self.board.beat.landed.connect(self._land)
        self.notebook.pencilled.connect(model.pencil)
        model.moved.connect(self._follow)
        self.board.speech = self._coach(position) or lines.greeting(position.attempt)
        self.show_new_day()
        buttons = *self.throws.values(), self.call, self.later, self.earlier, self.onward, self.copy
        set_tab_order(self, *buttons, self.hint, self.give_up, self.undo, self.help, self.turn, self.back)

    def show_new_day(self) -> None:
        self._diary, day = Diary(self._context), self.model.entry.day
        if day == self._diary.today:
            self.board.title = tr("Today’s machine")
        else:
            self.board.title = day_name(day) if day and day < self._diary.today else grade_name(self.model.puzzle.grade)
        self.setAccessibleName(self.board.title)
        self._show()

    def press(self, key: str) -> bool:
        self.card.turning.skip()
        self.board.beat.skip()
        if key == RIGHT_KEY and self.panel is self.reasoning:
            self._step(1)
            return True
        if key == ESCAPE and self.model.position.attempt.ending and self.panel is not self.card:
            self._open(self.card)
            return True
        return (self.panel is self.notebook and self.notebook.press(key)) or super().press(key)

    def leave(self) -> None:
        self.board.beat.skip()

    def opening_words(self) -> str:
        return self.board.speech.says

    def _call(self) -> None:
        self.board.beat.skip()
        if not self.model.call():
            guesses = self.model.position.guesses
            self.notebook.select(guesses.unsettled_line() or 0)
            self._say(lines.before_a_call(guesses))

    def _ask_to_give_up(self) -> None:
        detail = tr("You will see its rule, and this machine earns no star. A hint would keep you in the game.")
        answers = {tr("Give up"): self.model.give_up}
        Confirmation(self, tr("Give up on this machine?"), detail, tr("Keep playing"), answers).open()

    def _copy(self) -> None:
        assert self._review is not None
        day = self.model.entry.day
        shown = day if day and day <= self._diary.today else None
        QGuiApplication.clipboard().setText(shared_result(self._review, shown))
        self._say(Speech(tr("Copied. It gives nothing away."), self.board.speech.mood))

    def _open(self, panel: QWidget, says: str = "") -> None:
        self.panel, self._lit, self.board.speech = panel, [], self.board.speech._replace(says=says)
        self._show()

    def _step(self, rounds: int) -> None:
        """Moves through the reasoning, which begins and ends at the result."""
        assert self._review is not None
        place = self.reasoning.place_shown + rounds if self.panel is self.reasoning else self._review.first
        if place not in self._review.places:
            self._open(self.card)
            return
        self.reasoning.show_round(self._review, place)
        key = tr("The gold numbers count the rules that were left after each round.")
        self._open(self.reasoning, key if self._review.first == place < len(self._review.attempt.rounds) else "")
        announce(self.reasoning, self.reasoning.accessibleName())

    def _follow(self, before: PuzzlePosition, after: PuzzlePosition) -> None:
        self.board.beat.skip()
        if len(after.attempt.rounds) > len(before.attempt.rounds):
            self._context.sound.play(Cue.WHIRR)
            self.board.beat.begin(after)
        else:
            self._land(after)

    def _land(self, after: PuzzlePosition) -> None:
        before, self.board.position, said = self.board.position, after, self.board.speech
        news, coaching = "", self._coach(after)
        if after.attempt.ending:
            speech, cue = self._end(after.attempt)
        elif after.attempt.rounds != before.attempt.rounds:
            played = after.attempt.rounds[-1]
            news = round_sentence(played.move, played.reply)
            speech, cue = self._follow_round(before, after), Cue.CLUNK
        elif isinstance(after.answer, FailedCall):
            self._lit = [each.place for each in after.answer.misfits]
            self.notebook.rivalry = after.answer if after.answer.rival else None
            speech, cue = lines.after_failed_call(after.answer), Cue.BUZZ
        elif isinstance(after.answer, Hint):
            self.notebook.line, self.notebook.rivalry = after.answer.line, None
            speech, cue = lines.giving(after.answer), Cue.FLIP
        else:
            speech, cue = lines.after_mark(after), Cue.TICK
        self._context.sound.play(cue)
        self.board.speech = speech = coaching if coaching and not after.answer else speech
        self._show()
        result = self.card.accessibleName() if after.attempt.ending else ""
        if words := " ".join(filter(None, (news, result, speech.says if speech != said else ""))):
            announce(self.board, words)

    def _end(self, attempt: Attempt) -> tuple[Speech, Cue]:
        self.panel, self._lit, self._diary = self.card, [], Diary(self._context)
        self.card.turning.run(TURNING_MS)
        if attempt.stars:
            self.confetti.burst()
        speech = lines.greeting(attempt, self._diary.has_whole_week(self.model.entry.day))
        return speech, Cue.CRACK if attempt.ending is PuzzleEnding.CRACKED else Cue.LOSS

    def _follow_round(self, before: PuzzlePosition, after: PuzzlePosition) -> Speech:
        notebook, case = self.notebook, before.attempt.coming_case
        self._lit = [len(after.attempt.rounds) - 1]
        # After a test, the player's next mark is on the line that it was about.
        if case and len(before.expected) != 1 and not self._teaching:
            notebook.line = after.guesses.question.answer(case)
        if notebook.rivalry and (fallen := lines.after_rivalry(notebook.rivalry, after.attempt)):
            notebook.rivalry = None
            return fallen
        if notebook.rivalry and (test := lines.before_test_of(notebook.rivalry, after.attempt)):
            return test
        # Several rounds arrive at once from another copy of the app, and the marks foretold only the first.
        return lines.after_throw(before, after) if after.attempt.throws == before.attempt.throws + 1 else Speech("")

    def _coach(self, position: PuzzlePosition) -> Speech | None:
        """On the first machine, select the line that the next step is about, and return the words for that step."""
        if not (self._teaching and position.attempt.opening.throws) or position.attempt.ending:
            return None
        step = next_step(position.attempt, position.guesses, open_first=False)
        if step.kind is HintKind.LINE:
            self.notebook.line = step.line
        return lines.coaching(position, step)

    def _say(self, speech: Speech) -> None:
        self.board.speech = speech
        self.board.refresh()
        announce(self.board, speech.says)

    def _show(self) -> None:
        position, panel, review = self.board.position, self.panel, self._review
        attempt, strip = position.attempt, StripView(position, self._lit)
        playing, scored, reviewing = attempt.ending is None, not self._teaching, panel is self.reasoning
        if not playing:
            self._review = review = review or ThrowReview(attempt)
            self.notebook.rivalry = None
            self.card.show_attempt(attempt, self._diary)
        self.later.set_label(tr("See the reasoning"))
        if review and reviewing:
            place, own = self.reasoning.place_shown, range(review.first, len(attempt.rounds))
            strip = StripView(position, [place], {each: len(review.standing(each + 1)) for each in own})
            self.later.set_label(tr("Next ›") if place + 1 in review.places else tr("See the result"))
        self.turn.set_label(tr("See the notebook") if panel is self.card else tr("See the result"))
        places: list[tuple[QWidget, QRectF, bool]] = [
            *((each, _PANEL, each is panel) for each in (self.notebook, self.card, self.reasoning)),
            *((button, box, playing) for button, box in zip(self.throws.values(), _THROWS, strict=True)),
            (self.call, _MAIN, playing),
            (self.hint, _LINKS[0], playing and scored),
            (self.give_up, _LINKS[1] if scored else _SKIP, playing),
            (self.undo, _LINKS[2], playing and self.model.can_undo),
            (self.help, _LINKS[3], playing),
            (self.turn, _LINKS[0].translated(0, 13), not playing and scored),
            (self.copy, _AFTERWARDS[0], not playing and scored and not reviewing),
            (self.onward, _AFTERWARDS[1 if scored else 2], not playing and not reviewing),
            (self.earlier, _AFTERWARDS[1], reviewing),
            (self.later, _AFTERWARDS[2], scored and bool(review and review.rules)),
        ]
        with rescuing_focus(self):
            self.strip.show_view(strip)
            self.notebook.show_sheet(_sheet(position, self._lit))
            for widget, box, shown in places:
                self.board.place(widget, box if shown else None)
        self.board.refresh()
