"""What the machine says. It mentions only what the player can already see, or has asked for."""

from typing import NamedTuple

from coin_games_gui.machines.engine.attempt import Attempt, PuzzleEnding
from coin_games_gui.machines.engine.grades import Grade
from coin_games_gui.machines.engine.guesses import Guesses, Mark
from coin_games_gui.machines.engine.hints import Hint, HintKind
from coin_games_gui.machines.engine.machine import hashed
from coin_games_gui.machines.engine.rule import MachineRule
from coin_games_gui.machines.engine.standing import FailedCall, distinct_rules, objection_to
from coin_games_gui.machines.model import PuzzlePosition
from coin_games_gui.machines.screens.wording import answer_names, either, in_turn, throw_word
from coin_games_gui.ui.drawing.characters import Mood
from coin_games_gui.ui.words import tr


class Speech(NamedTuple):
    says: str
    mood: Mood = Mood.WAITING


def greeting(attempt: Attempt, ends_a_week: bool = False) -> Speech:
    if attempt.ending is PuzzleEnding.GIVEN_UP:
        return Speech(tr("Here is my rule. Shall we see how it could be proved?"), Mood.TRIUMPHANT)
    if ends_a_week:
        return Speech(tr("All seven of this week’s rules! I need a holiday."), Mood.BEATEN)
    if attempt.ending and attempt.throws < attempt.opening.par and attempt.stars == 3:
        return Speech(tr("Under par! I hardly had time to tick."), Mood.BEATEN)
    if attempt.ending:
        lines = (
            tr("All right! You can read me like a clock."),
            tr("Ow, my springs!"),
            tr("My secret! My poor cogs!"),
            tr("I’ll have a new rule by morning. Just you wait."),
            tr("There’s no arguing with that."),
        )
        return Speech(lines[hashed(attempt.puzzle.code) % len(lines)], Mood.BEATEN)
    tips = {
        Grade.MIRROR: tr("Try both ways of sorting. Rules may still fit under either, so mark both."),
        Grade.CLOCKWORK: tr("Find my cycle first. If no piece fits one of the tables, that cycle is wrong."),
        Grade.MEMORY: tr("“You before” is your throw two rounds back. Find the sorting where every table fits."),
        Grade.EXCEPTION: tr(
            "One pair of throws breaks my rule, maybe one that you haven’t seen yet. Suspect a row? Click its number."
        ),
        Grade.LIAR: tr("Think that a row is a lie? Click its number. After a lie, my next four throws are true."),
        Grade.MASTER: tr("I look back, and I have an exception too. Suspect a row? Click its number."),
    }
    return Speech(
        tips.get(attempt.puzzle.grade, tr("Pencil in every piece that fits. Where two do, throw to test them."))
    )


def after_mark(position: PuzzlePosition) -> Speech:
    """Once every line is marked, it counts the rules that the marks make, without judging them."""
    attempt, guesses, _ = position
    count = len(distinct_rules(guesses.live_rules(), guesses.toolbox, attempt.rounds))
    if count > 1 and count < len(list(guesses.live_rules())):
        return Speech(tr("Your marks make only {count} different rules, as some always throw alike.", count=count))
    if count > 1:
        return Speech(tr("Your marks make {count} different rules. Where do they disagree?", count=count))
    if count:
        return Speech(tr("Your marks make one rule. Does it fit, and does no other?"))
    return Speech("") if attempt.throws else greeting(attempt)


def after_rivalry(rivalry: FailedCall, attempt: Attempt) -> Speech | None:
    """None while the rounds contradict neither the called rule nor its rival."""

    def has_fallen(rule: MachineRule | None) -> bool:
        objection = rule and objection_to(rule, attempt.puzzle.machine.toolbox, attempt.rounds)
        return bool(objection and objection.misfits)

    if has_fallen(rivalry.rule):
        return Speech(tr("That round knocks out the rule that you called!"), Mood.SMUG)
    return Speech(tr("That round knocks out the rival!"), Mood.RATTLED) if has_fallen(rivalry.rival) else None


def before_test_of(rivalry: FailedCall, attempt: Attempt) -> Speech | None:
    case, rival = attempt.coming_case, rivalry.rival
    if case and rival and rival.throw(case) != rivalry.rule.throw(case):
        return Speech(tr("A test! Your rule and its rival disagree about my next throw."), Mood.RATTLED)
    return None


def after_throw(before: PuzzlePosition, after: PuzzlePosition) -> Speech:
    """It speaks of the player's marks, and never of which rules really stand."""
    attempt, reply = after.attempt, after.attempt.rounds[-1].reply
    expected, next_up = before.expected, after.expected
    if expected and reply not in expected:
        said = either([*map(throw_word, expected)])
        taunt = tr("Your pencil said {expected}. Is it wrong, or was I lying?", expected=said)
        return Speech(
            taunt if after.guesses.toolbox.lies else tr("Ha! Your pencil said {expected}.", expected=said), Mood.SMUG
        )
    if len(expected) > 1:
        return Speech(tr("I threw {throw}. What does that tell you?", throw=throw_word(reply)), Mood.RATTLED)
    if after.attempt.coming_case and 0 < len(after.guesses.expects(after.attempt.coming_case)) < len(next_up):
        return Speech(tr("That pair of throws is new. Could it be my exception? Throw to see."), Mood.RATTLED)
    if len(next_up) > 1:
        choices, guesses = either([*map(throw_word, next_up)]), after.guesses
        if sum(len(guesses.pieces(line)) != 1 for line in range(guesses.question.answers)) > 1:
            words = tr(
                "A test! Will I throw {choices}? Throw to see, and think what that throw sets up.", choices=choices
            )
        else:
            words = tr("A test! Will I throw {choices}? Throw to see.", choices=choices)
        return Speech(words, Mood.RATTLED)
    if attempt.throws == attempt.opening.par and attempt.stars_in_reach == 3:
        return Speech(tr("That’s par. One more throw costs a star."), Mood.SMUG)
    return Speech("")


def after_failed_call(failure: FailedCall) -> Speech:
    rounds = [each.place + 1 for each in failure.misfits]
    if not rounds:
        return Speech(tr("It fits, but so does this rival. Make a test that tells them apart."), Mood.SMUG)
    if len(rounds) == 1:
        (misfit,) = failure.misfits
        throws = {"expected": throw_word(failure.rule.throw(misfit.case)), "thrown": throw_word(misfit.throw)}
        words = tr("No! In round {round} your rule gives {expected}, but I threw {thrown}.", round=rounds[0], **throws)
    else:
        words = tr(
            "No! Your rule misses rounds {first} and {second}, and my lies are never so close.",
            first=rounds[0],
            second=rounds[1],
        )
    return Speech(words, Mood.TRIUMPHANT)


def giving(hint: Hint) -> Speech:
    case, count = answer_names(hint.guesses.question)[hint.line], len(hint.guesses.pieces(hint.line))
    if hint.kind is HintKind.LINE and count > 1 and hint.guesses.toolbox.lies:
        words = tr("{count} pieces fit “{case}”, if the rows that each misses are lies.", count=count, case=case)
    elif hint.kind is HintKind.LINE and count > 1:
        words = tr("{count} pieces still fit “{case}”. I have pencilled them in.", count=count, case=case)
    elif hint.kind is HintKind.LINE:
        words = tr("Only one piece fits “{case}”. I have pencilled it in.", case=case)
    elif hint.kind is HintKind.EXCEPTION:
        words = tr("The rounds settle my exception. I have pencilled it in.")
    elif hint.kind is HintKind.CALL:
        words = tr("Only one rule is left, and it’s in your notebook. Call it!")
    elif hint.kind is HintKind.STEER:
        words = tr("Throw {throws}. The round after that is a test.", throws=in_turn(hint.throws))
    elif hint.throws:
        words = tr(
            "The next round is a test. Throw {throw} in it: that heads for the test after, if you need one.",
            throw=in_turn(hint.throws),
        )
    else:
        words = tr("The next round is a test. Throw anything, and watch what I do.")
    return Speech(words, Mood.RATTLED)


def before_a_call(guesses: Guesses) -> Speech:
    """Why the marks make no rule yet."""
    if (line := guesses.unsettled_line()) is None:
        several = tr("I have only one exception. Unmark the rows that you no longer suspect.")
        return Speech(
            several if guesses.other_quirks else tr("My rule has an exception. Fill in the bottom line first.")
        )
    return Speech(tr("A rule needs just one piece for “{case}”.", case=answer_names(guesses.question)[line]))


def coaching(position: PuzzlePosition, step: Hint) -> Speech:
    """The first machine says one thing at a time: how to take the next step, without taking it."""
    attempt, guesses, _ = position
    if step.kind is HintKind.LINE:
        case = answer_names(step.guesses.question)[step.line]
        standing = set(step.guesses.pieces(step.line))
        marked = {each for each in guesses.pieces(step.line) if guesses.mark(step.line, each)}
        if not guesses.marks:
            words = tr("I’m Tock. What do I throw “{case}”? Read the table, then click that piece below me.", case=case)
        elif any(guesses.mark(step.line, each) is Mark.CROSSED for each in standing):
            words = tr("You have crossed out a piece that fits “{case}”. Click it to bring it back.", case=case)
        elif marked > standing and attempt.throws:
            words = tr("There’s your answer! One of your pieces missed the new row. Click it to cross it out.")
        elif marked - standing:
            words = tr("One of your pieces misses a row of “{case}”. Click it again to cross it out.", case=case)
        elif len(standing) > 1:
            words = tr("More than one piece fits “{case}”. Pencil in all that do.", case=case)
        else:
            words = tr("Now “{case}”. Which piece fits every row?", case=case)
    elif step.kind is HintKind.CALL:
        words = tr("Only one rule is left. That’s a proof, so call it!")
    elif step.kind is HintKind.TEST:
        words = tr("A test! Your pieces disagree on what I do now. Throw anything, and see.")
    elif len(step.throws) == 1 and attempt.coming_case:
        its = throw_word(guesses.expects(attempt.coming_case))
        words = tr(
            "To test them, make me win again. Your marks say that I throw {throw} next, so lose to it!", throw=its
        )
    else:
        words = tr("To test them, I must win with another throw. Try {throws}.", throws=in_turn(step.throws))
    return Speech(words, Mood.WAITING if step.kind is HintKind.LINE else Mood.RATTLED)
