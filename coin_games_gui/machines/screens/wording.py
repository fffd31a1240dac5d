"""Rules, grades and results as sentences."""

from collections.abc import Sequence
from datetime import date
from functools import reduce
from itertools import count

from PySide6.QtCore import QDate

from coin_games_gui.machines.engine.attempt import HINT, Attempt, PuzzleEnding
from coin_games_gui.machines.engine.grades import Grade
from coin_games_gui.machines.engine.review import ThrowReview, Worth
from coin_games_gui.machines.engine.rule import PIECES, THROWS, Case, MachineRule, Piece, Question, Quirk, Source
from coin_games_gui.match.throws import throw_names
from coin_games_gui.ui.words import calendar, tr

_THROW_MARKS = {Worth.NARROWED: "●", Worth.STEERED: "◐"}


def question_name(question: Question) -> str:
    return {
        Question.WHO_WON: tr("Who won"),
        Question.YOUR_THROW: tr("Your last throw"),
        Question.ITS_THROW: tr("Its last throw"),
        Question.REPEATED: tr("Did you repeat?"),
        Question.EVERY_2: tr("Odd or even"),
        Question.EVERY_3: tr("Every 3 rounds"),
        Question.EVERY_4: tr("Every 4 rounds"),
    }[question]


def answer_names(question: Question) -> list[str]:
    match question:
        case Question.WHO_WON:
            return [tr("After you win"), tr("After it wins"), tr("After a tie")]
        case Question.YOUR_THROW:
            return [tr("After your rock"), tr("After your paper"), tr("After your scissors")]
        case Question.ITS_THROW:
            return [tr("After its rock"), tr("After its paper"), tr("After its scissors")]
        case Question.REPEATED:
            return [tr("After you repeat"), tr("After you switch")]
    step = question.period
    return [tr("In rounds {a}, {b}, {c}…", a=first, b=first + step, c=first + 2 * step) for first in range(1, step + 1)]


def piece_name(piece: Piece) -> str:
    return (
        tr("it throws rock"),
        tr("it throws paper"),
        tr("it throws scissors"),
        tr("it copies your last throw"),
        tr("it picks what beats your last throw"),
        tr("it picks what loses to your last throw"),
        tr("it repeats its last throw"),
        tr("it picks what beats its last throw"),
        tr("it picks what loses to its last throw"),
        tr("it copies your throw before last"),
        tr("it picks what beats your throw before last"),
        tr("it picks what loses to your throw before last"),
    )[PIECES.index(piece)]


def brief_name(piece: Piece) -> str:
    """For a piece under a heading that says which throw it looks at."""
    steps = (tr("the same", "the same throw"), tr("what beats that"), tr("what loses to that"))
    return throw_word(THROWS[piece.step]) if piece.source is Source.NOTHING else steps[piece.step]


def short_name(piece: Piece) -> str:
    """For little room. It begins with the heading of the table's column that the piece looks at."""
    columns = {Source.YOURS: tr("You"), Source.ITS: tr("It", "the machine"), Source.EARLIER: tr("You before")}
    return f"{columns[piece.source]}: {brief_name(piece)}" if piece.source in columns else brief_name(piece)


def throw_word(throw: str) -> str:
    """The throw's name as it is written inside a sentence."""
    return dict(zip(THROWS, (tr("rock"), tr("paper"), tr("scissors")), strict=True)).get(throw, "?")


def either(choices: Sequence[str]) -> str:
    return (
        reduce(lambda first, second: tr("{first} or {second}", first=first, second=second), choices) if choices else ""
    )


def in_turn(throws: str) -> str:
    if len(throws) > 2:
        return ", ".join(map(throw_word, throws))
    return reduce(lambda first, then: tr("{first}, then {then}", first=first, then=then), map(throw_word, throws))


def quirk_sentence(quirk: Quirk) -> str:
    yours, its, throw = map(throw_word, quirk)
    return tr("But after your {yours} against its {its}, it throws {throw}.", yours=yours, its=its, throw=throw)


def rule_sentences(rule: MachineRule) -> list[str]:
    lines = zip(answer_names(rule.question), map(piece_name, rule.actions), strict=True)
    clauses = [tr("{case}, {action}.", case=case, action=action) for case, action in lines]
    return [*clauses, quirk_sentence(rule.quirk)] if rule.quirk else clauses


def round_sentence(yours: str, its: str) -> str:
    names = throw_names()
    return tr("{move} against {reply}.", move=names[yours], reply=names[its])


def evidence_sentence(case: Case, throw: str) -> str:
    """For a case as its toolbox sees it. With no throw, it is the coming round's."""
    words = round_sentence(case.yours, case.its)
    if case.earlier:
        words = tr("{first}, then {then}", first=throw_names()[case.earlier], then=words)
    if not throw:
        return tr("{case} Next.", case=words)
    return tr("{case} Then it threw {throw}.", case=words, throw=throw_word(throw))


def grade_name(grade: Grade) -> str:
    return (
        tr("First machine"),
        tr("Gentle"),
        tr("Whose throw?"),
        tr("Clockwork"),
        tr("Long memory"),
        tr("One exception"),
        tr("The liar"),
        tr("Masterpiece"),
    )[grade]


def grade_summary(grade: Grade) -> str:
    return (
        tr("It follows a secret rule. Find it."),
        tr("Its throw depends on who won the last round."),
        tr("It goes by your last throw, or by its own. Which?"),
        tr("Its rule goes round in a cycle of 2, 3 or 4 rounds."),
        tr("Its rule can look back two rounds."),
        tr("After one pair of throws, it makes an exception to its rule."),
        tr("Now and then it breaks its rule, but never twice in five rounds."),
        tr("Its rule can look back two rounds, and has one exception."),
    )[grade]


def day_name(day: date) -> str:
    return calendar().toString(QDate(day.year, day.month, day.day), tr("dddd d MMMM", "a date, in Qt's letters"))


def result_line(attempt: Attempt) -> str:
    throws, par = attempt.throws, attempt.opening.par
    if attempt.ending is PuzzleEnding.GIVEN_UP:
        return tr("Gave up after {n} throws.", "", throws)
    if not attempt.opening.throws:
        return tr("Cracked in {n} throws, with no rounds given.", "", throws)
    if throws < par:
        return tr("Cracked in {n} throws: {under} under par!", "", throws, under=par - throws)
    return tr("Cracked in {n} throws. Par is {par}.", "", throws, par=par)


def shared_result(review: ThrowReview, day: date | None) -> str:
    """The result as text to share. It shows no throws and no winners, which would give the rule away."""
    attempt, marks = review.attempt, ""
    places = count(len(attempt.opening.throws))
    for action in attempt.actions[:-1]:
        if action in tuple(THROWS):
            marks += _THROW_MARKS.get(review.worth(next(places)), "○")
        else:
            marks += "?" if action.startswith(HINT) else "✗"
    marks += "✓" if attempt.ending is PuzzleEnding.CRACKED else ""
    meanings = {
        "●": tr("knocked out a rule"),
        "◐": tr("set up a test"),
        "○": tr("did neither"),
        "?": tr("a hint"),
        "✗": tr("a failed call"),
    }
    title = tr("Coin Games: crack the machine"), str(day or ""), grade_name(attempt.puzzle.grade)
    lines = (
        " · ".join(filter(None, title)),
        f"{'★' * attempt.stars:☆<3} {result_line(attempt)}",
        marks,
        ", ".join(f"{mark} {meaning}" for mark, meaning in meanings.items() if mark in marks),
        tr("Can you crack it? Paste this under “A friend’s code”: {code}", code=attempt.puzzle.code),
    )
    return "\n".join(filter(None, lines))
