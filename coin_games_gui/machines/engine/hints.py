"""A hint does the player's next step for them. It comes from the rounds alone, never from the sealed rule."""

from enum import Enum, auto
from typing import NamedTuple

from coin_games_gui.machines.engine.attempt import Attempt
from coin_games_gui.machines.engine.guesses import Guesses
from coin_games_gui.machines.engine.rule import THROWS
from coin_games_gui.machines.engine.standing import HANDFUL, objection_to, standing_rules
from coin_games_gui.machines.engine.steering import careful_throws, shortest_route


class Help(Enum):
    LINE = auto()  # pencils in every piece that still stands on `line`
    EXCEPTION = auto()  # pencils in the exception
    STEER = auto()  # `throws` lead to a test
    TEST = auto()  # the next round is a test; `throws` has a throw that heads for another, if it matters
    CALL = auto()  # the pencilled rule is proved


class Hint(NamedTuple):
    """`guesses` are the player's marks once the hint is written in."""

    help: Help
    guesses: Guesses
    line: int = 0
    throws: str = ""


def _to_pencil(attempt: Attempt, guesses: Guesses, open_first: bool) -> Hint | None:
    rules = list(standing_rules(attempt.suspects, attempt.rounds))
    if len(rules) > HANDFUL:
        return None
    if all(each.question is not guesses.question for each in rules):
        guesses = guesses._replace(question=rules[0].question)
    rules = [each for each in rules if each.question is guesses.question]
    standing = [{each.actions[line] for each in rules} for line in range(guesses.question.answers)]
    for line, pieces in sorted(enumerate(standing), key=lambda each: (len(each[1]) > 1) != open_first):
        if pieces != set(guesses.pieces(line)):
            return Hint(Help.LINE, guesses.with_pieces(line, pieces), line)
    quirk, *others = {each.quirk for each in rules}
    if quirk and not others and {quirk} != guesses.quirks:
        return Hint(Help.EXCEPTION, guesses._replace(quirk=quirk, other_quirks=frozenset()))
    return None


def next_step(attempt: Attempt, guesses: Guesses, open_first: bool = True) -> Hint:
    """With `open_first`, lines on which several pieces stand come before the settled ones, which are easier."""
    rule, case = guesses.rule(), attempt.coming_case
    if rule and not objection_to(rule, guesses.toolbox, attempt.rounds):
        return Hint(Help.CALL, guesses)
    if hint := _to_pencil(attempt, guesses, open_first):
        return hint
    if case is None:
        return Hint(Help.STEER, guesses, throws=THROWS[0])
    if route := shortest_route(attempt.suspects, case):
        careful = careful_throws(attempt.suspects, case)
        if route.throws:
            return Hint(Help.STEER, guesses, throws=route.throws)
        return Hint(Help.TEST, guesses, throws="" if careful == THROWS else careful[0])
    # The marks were right under another question than the selected one.
    return Hint(Help.CALL, guesses.with_rule(next(iter(standing_rules(attempt.suspects, attempt.rounds)))))
