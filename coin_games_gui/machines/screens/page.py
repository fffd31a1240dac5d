"""One machine to crack."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from coin_games_gui.machines.engine.attempt import PENALTY, PuzzleEnding
from coin_games_gui.machines.engine.grades import Grade
from coin_games_gui.machines.engine.machine import evidence_in
from coin_games_gui.machines.model import LAP_WINS, PuzzleModel, PuzzlePosition
from coin_games_gui.machines.screens.board import PuzzleBoard
from coin_games_gui.machines.screens.cases import CaseCard
from coin_games_gui.machines.screens.lines import Speech, speech_in
from coin_games_gui.machines.screens.notebook import NOTEBOOK, Notebook, NotebookView
from coin_games_gui.machines.screens.opened_rule import OPENING_MS, OpenedRule
from coin_games_gui.machines.screens.wording import grade_summary, shared_result
from coin_games_gui.match.throws import THROW_ART, throw_keys, throw_names
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.basic import announce
from coin_games_gui.ui.controls.buttons import BigButton
from coin_games_gui.ui.controls.confirm import Confirmation
from coin_games_gui.ui.controls.fitted import Link
from coin_games_gui.ui.drawing.characters import Mood
from coin_games_gui.ui.drawing.confetti import Confetti
from coin_games_gui.ui.focus import rescuing_focus, set_tab_order
from coin_games_gui.ui.keys import ENTER, ESCAPE
from coin_games_gui.ui.layouts import column
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.words import tr

NOTEBOOK_PLACE = NOTEBOOK.translated(14, 140)
BACK_PLACE, MAIN_PLACE = QRectF(8, 3, 84, 30), QRectF(718, 415, 176, 53)
_LINKS = (QRectF(12, 415, 176, 26), QRectF(12, 441, 176, 26))
_MIDDLE = [QRectF(194 + place * 174, 415, 170, 53) for place in range(3)]


def sheet_of(position: PuzzlePosition) -> NotebookView:
    attempt, toolbox = position.attempt, position.attempt.puzzle.machine.toolbox
    evidence, ringed = evidence_in(attempt.rounds, toolbox), None
    if refutation := attempt.refutation:
        answered = [each for each in evidence if toolbox.seen(each.case) == toolbox.seen(refutation.case)]
        # On a machine that lies, ringing a played card would give away whether that throw was a lie.
        shown = refutation.shown or (answered[-1] if answered and not toolbox.lies else None)
        ringed = CaseCard(refutation.case, shown.throw if shown else "")
    cracked = attempt.ending is PuzzleEnding.CRACKED
    return NotebookView(toolbox, position.guesses, evidence, position.coming_case, ringed, attempt.told, cracked)


class PuzzlePage(Page):
    """`onward` is the label and the action of the main button once the puzzle is over."""

    def __init__(
        self,
        model: PuzzleModel,
        title: str,
        day: date | None,
        context: Context,
        onward: tuple[str, Callable[[], object]],
    ) -> None:
        super().__init__(title)
        self.model, self._day, self._sound = model, day, context.sound
        model.setParent(self)
        self._shows_result = model.position.attempt.ending is PuzzleEnding.CRACKED
        self._just_cracked = False
        self.board = PuzzleBoard(title, model.position, context.settings)
        self.notebook = Notebook(sheet_of(model.position), tr("Its throws, sorted by"))
        self.card = OpenedRule(model.position.attempt, context.settings)
        self.throws = {
            throw: BigButton(name, partial(self._throw, throw), throw_keys()[throw], THROW_ART[throw])
            for throw, name in throw_names().items()
        }
        call_key = tr("C", "the key for Call the rule")
        self.call = BigButton(tr("Call the rule"), self._call, call_key, primary=True)
        self.hint = Link(tr("Hint (costs {penalty})", penalty=PENALTY), model.hint)
        self.give_up = Link(tr("Give up"), self._ask_to_give_up)
        self.copy = BigButton(tr("Copy result"), self._copy, call_key)
        self.turn_card = Link("", self._turn_card)
        self.lap = BigButton(tr("Now beat it"), self._turn_card, ENTER, primary=True)
        self.onward = BigButton(*onward, ENTER, primary=True)
        self.confetti = Confetti(context.settings, self)
        self.setLayout(column(self.board))
        self.confetti.raise_()
        self.board.place(self.back, BACK_PLACE)
        self.board.beat.landed.connect(self._land)
        self.notebook.pencilled.connect(model.pencil)
        model.moved.connect(self._follow)
        self._show(model.position)
        main = *self.throws.values(), self.call, self.lap, self.onward, self.copy
        set_tab_order(self, *main, self.hint, self.give_up, self.turn_card, self.back)

    def press(self, key: str) -> bool:
        self.card.opening.skip()
        if self.notebook.isVisibleTo(self) and (key != ESCAPE or self.notebook.picking is not None):
            self.board.beat.skip()
            if self.notebook.press(key):
                return True
        return super().press(key)

    def leave(self) -> None:
        self.board.beat.skip()

    def _throw(self, throw: str) -> None:
        if self.notebook.picking is not None:
            self.notebook.pick(None)
        self.model.throw(throw)

    def _call(self) -> None:
        self.board.beat.skip()
        if self.model.call():
            return
        if self.model.position.guesses.rule(self.model.puzzle.machine.toolbox):
            self._say(Speech(tr("You have called that one already. It’s still wrong."), Mood.SMUG))
        elif self.notebook.open_first_gap():
            self._say(Speech(tr("A rule needs every line. Pencil in this one first.")))
        else:
            self._say(Speech(tr("My rule has an exception. Fill in the bottom line first.")))

    def _ask_to_give_up(self) -> None:
        detail = tr("You will see its rule, and this machine earns no star. A hint would keep you in the game.")
        answers = {tr("Give up"): self.model.give_up}
        Confirmation(self, tr("Give up on this machine?"), detail, tr("Keep playing"), answers).open()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(shared_result(self.model.position.attempt, self._day))
        self._say(Speech(tr("Copied. It gives nothing away."), self.board.speech.mood))

    def _turn_card(self) -> None:
        self._shows_result, self._just_cracked = not self._shows_result, False
        self._show(self.board.position)

    def _follow(self, before: PuzzlePosition, after: PuzzlePosition) -> None:
        self.board.beat.skip()
        if len(after.rounds) > len(before.rounds):
            self._sound.play(Cue.WHIRR)
            self.board.beat.begin(after)
        else:
            self._land(after)

    def _land(self, after: PuzzlePosition) -> None:
        before = self.board.position
        news = expected = ""
        if len(after.rounds) > len(before.rounds):
            played, names = after.rounds[-1], throw_names()
            news = tr("{move} against {reply}.", move=names[played.move], reply=names[played.reply])
            # Several rounds arrive at once from another copy of the app, and the pencil foretold only the first.
            if before.coming_case and len(after.rounds) == len(before.rounds) + 1:
                expected = before.guesses.expects(before.coming_case)
            won_in_lap = after.lap and played.outcome is Outcome.WIN
            self._sound.play(Cue.SPRING if won_in_lap else Cue.CLUNK)
            self._shows_result = after.lap_wins == LAP_WINS
        elif after.attempt.actions == before.attempt.actions:
            self._sound.play(Cue.TICK)
        elif after.attempt.ending is PuzzleEnding.CRACKED:
            self._shows_result = self._just_cracked = True
            self._sound.play(Cue.CRACK)
            self.card.opening.run(OPENING_MS)
            self.confetti.burst()
        else:
            wrong = after.attempt.wrong_calls != before.attempt.wrong_calls
            self._sound.play(Cue.BUZZ if wrong else Cue.LOSS if after.attempt.ending else Cue.FLIP)
        said = self.board.speech.says
        self._show(after, expected)
        words = (
            news,
            self.card.accessibleName() if self._just_cracked else "",
            self.board.speech.says if self.board.speech.says != said else "",
        )
        if any(words):
            announce(self.board, " ".join(filter(None, words)))

    def _say(self, speech: Speech) -> None:
        self.board.speech = speech
        self.board.update()
        announce(self.board, speech.says)

    def _show(self, position: PuzzlePosition, expected: str = "") -> None:
        board, attempt, card = self.board, position.attempt, self._shows_result
        board.position, board.speech = position, speech_in(position, expected)
        if card and not self._just_cracked and position.can_throw:
            board.speech = Speech("")
        playing, throwing = attempt.ending is None, position.can_throw and not card
        scored, cracked = attempt.puzzle.grade is not Grade.FIRST, attempt.ending is PuzzleEnding.CRACKED
        self.turn_card.set_label(tr("See the notebook") if card else tr("See the result"))
        places: list[tuple[QWidget, QRectF, bool]] = [
            (self.notebook, NOTEBOOK_PLACE, not card),
            (self.card, NOTEBOOK_PLACE, card),
            *((button, box, throwing) for button, box in zip(self.throws.values(), _MIDDLE, strict=True)),
            (self.call, MAIN_PLACE, playing),
            (self.lap, MAIN_PLACE, self._just_cracked),
            (self.onward, MAIN_PLACE.adjusted(-60, 0, 0, 0), not playing and not throwing and not self._just_cracked),
            (self.copy, _MIDDLE[2].adjusted(-100, 0, -60, 0), not playing and not throwing and scored),
            (self.hint, _LINKS[0], playing and scored and attempt.next_hint(position.guesses) is not None),
            (self.give_up, _LINKS[1], playing and scored),
            (self.turn_card, _LINKS[0].translated(0, 13), cracked and not self._just_cracked),
        ]
        with rescuing_focus(self):
            self.notebook.show_sheet(sheet_of(position))
            for widget, box, shown in places:
                board.place(widget, box if shown else None)
        if card:
            self.card.show_attempt(attempt)
        board.describe(
            " ".join((board.title, grade_summary(attempt.puzzle.grade), board.score_line(), board.speech.says))
        )
