"""Rules, grades and results as sentences."""

from datetime import date

from PySide6.QtCore import QDate

from coin_games_gui.machines.engine.attempt import Attempt, PuzzleEnding
from coin_games_gui.machines.engine.grades import Grade
from coin_games_gui.machines.engine.rule import PIECES, THROWS, Case, MachineRule, Piece, Question, Quirk
from coin_games_gui.machines.engine.toolbox import Toolbox
from coin_games_gui.match.throws import throw_names
from coin_games_gui.ui.words import calendar, tr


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
        tr("it beats your last throw"),
        tr("it loses to your last throw"),
        tr("it repeats its last throw"),
        tr("it beats its last throw"),
        tr("it loses to its last throw"),
        tr("it copies your throw before last"),
        tr("it beats your throw before last"),
        tr("it loses to your throw before last"),
    )[PIECES.index(piece)]


def throw_word(throw: str) -> str:
    """The throw's name as it is written inside a sentence."""
    return dict(zip(THROWS, (tr("rock"), tr("paper"), tr("scissors")), strict=True)).get(throw, "?")


def clause(question: Question, answer: int, piece: Piece) -> str:
    return tr("{case}, {action}.", case=answer_names(question)[answer], action=piece_name(piece))


def quirk_sentence(quirk: Quirk) -> str:
    yours, its, throw = map(throw_word, quirk)
    return tr("But after your {yours} against its {its}, it throws {throw}.", yours=yours, its=its, throw=throw)


def rule_sentences(rule: MachineRule) -> list[str]:
    clauses = [clause(rule.question, answer, piece) for answer, piece in enumerate(rule.actions)]
    return [*clauses, quirk_sentence(rule.quirk)] if rule.quirk else clauses


def case_words(case: Case, toolbox: Toolbox) -> str:
    names = throw_names()
    last = tr("{move} against {reply}.", move=names[case.yours], reply=names[case.its])
    return last if toolbox.warm_up == 1 else tr("{earlier}, then {last}", earlier=names[case.earlier], last=last)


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
    rounds, par = len(attempt.rounds), attempt.puzzle.par
    if attempt.ending is PuzzleEnding.GIVEN_UP:
        return tr("Gave up after {n} rounds.", "", rounds)
    if attempt.penalty:
        return tr(
            "{n} rounds and a penalty of {penalty} make {score}. Par is {par}.",
            "",
            rounds,
            penalty=attempt.penalty,
            score=attempt.score,
            par=par,
        )
    if rounds < par:
        return tr("Cracked in {n} rounds: {under} under par!", "", rounds, under=par - rounds)
    return tr("Cracked in {n} rounds. Par is {par}.", "", rounds, par=par)


def shared_result(attempt: Attempt, day: date | None) -> str:
    """The result as text to share. It shows no throws and no winners, which would give the rule away."""
    marks = [{"call": "✗", "hint": "?", "give-up": ""}.get(action.split()[0], "•") for action in attempt.actions]
    marks[-1] = "✓" if attempt.stars else ""
    title = tr("Coin Games: crack the machine")
    kind = " · ".join(
        filter(None, (day.isoformat() if day else "", grade_name(attempt.puzzle.grade), attempt.puzzle.code))
    )
    return "\n".join((title, kind, f"{'★' * attempt.stars:☆<3} {result_line(attempt)}", "".join(marks)))
