"""A puzzle in play: throws, pencilled guesses, calls and hints, each saved at once."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from coin_games_gui.machines import record
from coin_games_gui.machines.engine.attempt import GIVE_UP, Attempt, PuzzleEnding
from coin_games_gui.machines.engine.dealing import Puzzle
from coin_games_gui.machines.engine.guesses import Guesses
from coin_games_gui.machines.engine.machine import case_after
from coin_games_gui.machines.engine.rule import PIECES, THROWS, Case, Question, Quirk
from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules.duel import RPS, Round
from coin_games_gui.rules.score import Outcome
from coin_games_gui.saving.progress import MALFORMED

LAP_WINS = 3


@dataclass(frozen=True)
class PuzzlePosition:
    """`lap` holds the rounds played after cracking it, which count for nothing and are not stored."""

    attempt: Attempt
    guesses: Guesses
    lap: tuple[Round, ...] = ()

    @property
    def rounds(self) -> tuple[Round, ...]:
        return self.attempt.rounds + self.lap

    @property
    def lap_wins(self) -> int:
        return sum(each.outcome is Outcome.WIN for each in self.lap)

    @property
    def can_throw(self) -> bool:
        return self.attempt.ending is None or (self.attempt.ending is PuzzleEnding.CRACKED and self.lap_wins < LAP_WINS)

    @property
    def coming_case(self) -> Case | None:
        warmed_up = len(self.rounds) >= self.attempt.puzzle.machine.toolbox.warm_up
        return case_after(self.rounds, len(self.rounds)) if warmed_up and self.can_throw else None


def _pencil_marks(guesses: Guesses) -> dict[str, Any]:
    actions = {f"{question}/{at}": piece and PIECES.index(piece) for (question, at), piece in guesses.actions.items()}
    return {"question": guesses.question, "quirk": list(guesses.quirk), **actions}


def _guesses_from(marks: Mapping[str, Any], puzzle: Puzzle) -> Guesses:
    toolbox = puzzle.machine.toolbox
    guesses = Guesses(Question(marks.get("question", toolbox.questions[0])), quirk=Quirk(*marks.get("quirk", [""] * 3)))
    for question in toolbox.questions:
        for answer in range(question.answers):
            if (place := marks.get(f"{question}/{answer}")) is not None:
                guesses = guesses.with_action(question, answer, PIECES[place])
    strange = {*guesses.actions.values()} - {*toolbox.pieces} or {*guesses.quirk} - {"", *THROWS}
    if strange or guesses.question not in toolbox.questions:
        raise ValueError("not this machine's pieces")
    return guesses


def _read(text: str, puzzle: Puzzle) -> tuple[Attempt, dict[str, Any]]:
    stored = json.loads(text or "{}")
    marks = dict(stored.get("pencil", {}))
    _guesses_from(marks, puzzle)
    return Attempt(puzzle).after_all(stored.get("deeds", ())), marks


def _changed(puzzle: Puzzle, actions: list[str], marks: Mapping[str, Any], today: str) -> Callable[[str], str]:
    """Adds to what is stored, so that two copies of the app play one game between them."""

    def change(text: str) -> str:
        before, pencil = _read(text, puzzle)
        attempt = before.after_all(actions)
        stars = attempt.stars if attempt.ending else None
        begun_on = json.loads(text or "{}").get("begun_on", today)
        played = {"deeds": attempt.actions, "pencil": {**pencil, **marks}, "stars": stars}
        return json.dumps({"grade": puzzle.grade, "begun_on": begun_on, **played})

    return change


class PuzzleModel(QObject):
    """`name` is the date or the code under which it is kept. A command that is not allowed returns False.

    Signals:
        moved(PuzzlePosition, PuzzlePosition): from the first position to the second.
    """

    moved = Signal(object, object)

    def __init__(self, name: str, puzzle: Puzzle, context: PlayContext) -> None:
        super().__init__()
        self.name, self.puzzle, self._context = name, puzzle, context
        self.position = PuzzlePosition(Attempt(puzzle), _guesses_from({}, puzzle))
        self._key, self._text = record.PREFIX + name, ""
        self._opened_on = record.today().isoformat()
        self._follow_store()
        context.store.progress.changed.connect(self._follow_store)

    def throw(self, throw: str) -> bool:
        position, machine = self.position, self.puzzle.machine
        if throw not in tuple(THROWS) or not position.can_throw:
            return False
        if position.attempt.ending is None:
            return self._save([throw], {})
        # A cracked machine lies no more.
        reply = machine.rule.throw(position.coming_case) if position.coming_case else machine.throw(position.rounds)
        self._move(replace(position, lap=(*position.lap, RPS.judge(throw, reply))))
        return True

    def pencil(self, guesses: Guesses) -> bool:
        before = _pencil_marks(self.position.guesses)
        marks = {name: mark for name, mark in _pencil_marks(guesses).items() if mark != before.get(name)}
        return bool(marks) and self._save([], marks)

    def call(self) -> bool:
        """Calls the pencilled rule, unless it has a gap or was called before."""
        toolbox = self.puzzle.machine.toolbox
        rule = self.position.guesses.rule(toolbox)
        if rule is None or rule in self.position.attempt.wrong_calls:
            return False
        return self._save([f"call {toolbox.number(rule)}"], {})

    def hint(self) -> bool:
        part = self.position.attempt.next_hint(self.position.guesses)
        return part is not None and self._save([f"hint {part}"], {})

    def give_up(self) -> bool:
        return self._save([GIVE_UP], {})

    def _save(self, actions: list[str], marks: Mapping[str, Any]) -> bool:
        if self.position.attempt.ending:
            return False
        change = _changed(self.puzzle, actions, marks, self._opened_on)
        # While the history cannot be read, play goes on from what is on screen.
        unread = change(self._text)
        self._context.store.progress.change(self._context.player, self._key, change)
        if self._context.store.progress.read(self._context.player, self._key) is None:
            self._take_up(unread)
        return True

    def _follow_store(self) -> None:
        self._take_up(self._context.store.progress.read(self._context.player, self._key))

    def _take_up(self, text: str | None) -> None:
        if text is None or text == self._text:
            return
        # A damaged text is set aside by the first change.
        with suppress(*MALFORMED):
            attempt, marks = _read(text, self.puzzle)
            self._text = text
            self._move(PuzzlePosition(attempt, attempt.with_hints(_guesses_from(marks, self.puzzle))))

    def _move(self, position: PuzzlePosition) -> None:
        before, self.position = self.position, position
        self.moved.emit(before, position)
