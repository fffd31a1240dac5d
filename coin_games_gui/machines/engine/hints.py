"""A hint does the player's next step for them. It comes from the rounds alone, never from the sealed rule."""

from enum import StrEnum, auto
from typing import NamedTuple

from coin_games_gui.machines.engine.attempt import HINT, Attempt, line_hint
from coin_games_gui.machines.engine.guesses import Guesses
from coin_games_gui.machines.engine.rule import THROWS
from coin_games_gui.machines.engine.standing import HANDFUL, called_rule, objection_to, standing_rules
from coin_games_gui.machines.engine.steering import careful_throws, shortest_route


class HintKind(StrEnum):
    LINE = auto()  # pencils in every piece that still stands on `line`
    EXCEPTION = auto()  # pencils in the exception
    STEER = auto()  # `throws` lead to a test
    TEST = auto()  # the next round is a test; `throws` has a throw that heads for another, if it matters
    CALL = auto()  # the pencilled rule is proved


class Hint(NamedTuple):
    """`guesses` are the player's marks once the hint is written in."""

    kind: HintKind
    guesses: Guesses
    line: int = 0
    throws: str = ""

    @property
    def action(self) -> str:
        """As it is stored. The same hint has the same action, so that it is not paid for twice."""
        return line_hint(self.guesses.question, self.line) if self.kind is HintKind.LINE else f"{HINT} {self.kind}"


def _to_pencil(attempt: Attempt, guesses: Guesses, open_first: bool) -> Hint | None:
    rules = list(standing_rules(attempt.suspects, attempt.rounds, guesses))
    if len(rules) > HANDFUL:
        return None
    if all(each.question is not guesses.question for each in rules):
        guesses = guesses._replace(question=rules[0].question)
    rules = [each for each in rules if each.question is guesses.question]
    standing = [{each.actions[line] for each in rules} for line in range(guesses.question.answers)]
    for line, pieces in sorted(enumerate(standing), key=lambda each: (len(each[1]) > 1) != open_first):
        if pieces != set(guesses.pieces(line)):
            return Hint(HintKind.LINE, guesses.with_pieces(line, pieces), line)
    quirk, *others = {each.quirk for each in rules}
    if quirk and not others and {quirk} != guesses.quirks:
        return Hint(HintKind.EXCEPTION, guesses._replace(quirk=quirk, other_quirks=frozenset()))
    return None


def next_step(attempt: Attempt, guesses: Guesses, open_first: bool = True) -> Hint:
    """With `open_first`, lines on which several pieces stand come before the settled ones, which are easier."""
    rule, case = called_rule(guesses, attempt.rounds), attempt.coming_case
    if rule and not objection_to(rule, guesses.toolbox, attempt.rounds):
        return Hint(HintKind.CALL, guesses)
    if hint := _to_pencil(attempt, guesses, open_first):
        return hint
    if case is None:
        return Hint(HintKind.STEER, guesses, throws=THROWS[: guesses.toolbox.warm_up - len(attempt.rounds)])
    if route := shortest_route(attempt.suspects, case):
        careful = careful_throws(attempt.suspects, case)
        if route.throws:
            return Hint(HintKind.STEER, guesses, throws=route.throws)
        return Hint(HintKind.TEST, guesses, throws="" if careful == THROWS else careful[0])
    # The marks were right under another question than the selected one.
    return Hint(HintKind.CALL, guesses.with_rule(next(iter(standing_rules(attempt.suspects, attempt.rounds, guesses)))))
