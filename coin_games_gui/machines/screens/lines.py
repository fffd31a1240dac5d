"""What the machine says. Except in a hint, it mentions only what the player can already see."""

from typing import NamedTuple

from coin_games_gui.machines.engine.attempt import PENALTY, QUESTION_HINT, QUIRK_HINT, Attempt, PuzzleEnding
from coin_games_gui.machines.engine.grades import Grade
from coin_games_gui.machines.engine.machine import evidence_in
from coin_games_gui.machines.engine.rule import Question
from coin_games_gui.machines.model import LAP_WINS, PuzzlePosition
from coin_games_gui.machines.screens.wording import (
    answer_names,
    clause,
    question_name,
    quirk_sentence,
    throw_word,
)
from coin_games_gui.rules.drama import streak
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.drawing.characters import Mood
from coin_games_gui.ui.words import tr

_STREAK, _THROWS_BEFORE_A_NUDGE = 3, 3


class Speech(NamedTuple):
    says: str
    mood: Mood = Mood.WAITING


def speech_in(position: PuzzlePosition, expected: str = "") -> Speech:
    """`expected` is what the pencilled rule gave for the round that has just been played."""
    attempt = position.attempt
    last = attempt.actions[-1].split()[0] if attempt.actions else ""
    if attempt.ending is PuzzleEnding.CRACKED:
        return Speech(_in_victory_lap(position), Mood.BEATEN)
    if attempt.ending is PuzzleEnding.GIVEN_UP:
        return Speech(tr("Here is my rule. Hold it against your rounds."), Mood.TRIUMPHANT)
    if last == "call":
        return Speech(_after_wrong_call(attempt), Mood.TRIUMPHANT)
    if last == "hint":
        return Speech(_hint(attempt), Mood.RATTLED)
    return _coaching(position) if attempt.puzzle.grade is Grade.FIRST else _banter(attempt, expected)


def _in_victory_lap(position: PuzzlePosition) -> str:
    left = LAP_WINS - position.lap_wins
    if not left:
        return tr("All right, all right! You can read me like a clock.")
    if position.coming_case is None:
        return tr("I haven’t even warmed up! Throw anything.")
    if position.lap and position.lap[-1].outcome is not Outcome.WIN:
        return tr("Missed! The lit line tells you what I throw next.")
    if position.lap:
        return tr("Ow, my springs! {n} more and I’m scrap.", "", left)
    if position.attempt.right_call != position.attempt.puzzle.machine.rule:
        return tr("I word it differently, but it comes to the same. Beat me {count} times!", count=left)
    lines = (
        tr("Now you know my every move. Beat me {count} times!", count=left),
        tr("My secret! Go on, then: beat me {count} times.", count=left),
        tr("Don’t look at my cogs! Oh, just beat me {count} times.", count=left),
    )
    return lines[len(position.rounds) % len(lines)]


def _after_wrong_call(attempt: Attempt) -> str:
    assert attempt.refutation is not None
    if shown := attempt.refutation.shown:
        return tr(
            "Wrong! In round {round} your rule gives {expected}, but I threw {thrown}.",
            round=shown.place + 1,
            expected=throw_word(attempt.wrong_calls[-1].throw(shown.case)),
            thrown=throw_word(shown.throw),
        )
    if attempt.puzzle.machine.toolbox.lies:
        return tr("Wrong! It fails in a case where you haven’t heard the truth from me. I have ringed it.")
    return tr("Wrong! It fails in a case that you haven’t tested. I have ringed it: make it happen.")


def _hint(attempt: Attempt) -> str:
    rule, part = attempt.puzzle.machine.rule, attempt.hints[-1]
    if part == QUESTION_HINT:
        return tr("Oh, very well. My question is “{question}”.", question=question_name(rule.question))
    told = (
        quirk_sentence(rule.quirk)
        if part == QUIRK_HINT and rule.quirk
        else clause(rule.question, part, rule.actions[part])
    )
    return tr("From my manual: “{sentence}”", sentence=told)


def _banter(attempt: Attempt, expected: str) -> Speech:
    rounds, toolbox = attempt.rounds, attempt.puzzle.machine.toolbox
    if not rounds:
        return Speech(
            tr(
                "Crack me within par for three stars. A hint or a wrong call costs {penalty}, and the third star.",
                penalty=PENALTY,
            )
        )
    if len(rounds) < toolbox.warm_up:
        return Speech(tr("Still warming up. I need two rounds to look back on."))
    if len(rounds) == toolbox.warm_up:
        return Speech(tr("Warmed up! From now on my rule decides."))
    if len(rounds) == toolbox.warm_up + 1 and toolbox.lies:
        return Speech(tr("The numbers on a card are rounds. Mind how far apart my lies are."))
    if len(rounds) == toolbox.warm_up + 1 > 2:
        return Speech(tr("On each card, the throw in the blue frame is your throw before last."))
    if attempt.score == attempt.puzzle.par and not attempt.penalty:
        return Speech(tr("That’s par. Call now for three stars, if you dare."), Mood.SMUG)
    if expected == rounds[-1].reply:
        lines = tr("Your pencil saw that coming."), tr("Just as you pencilled. Hmph."), tr("Stop reading my cogs!")
        return Speech(lines[len(rounds) % len(lines)], Mood.RATTLED)
    if expected:
        return Speech(tr("Ha! Your pencil said {expected}.", expected=throw_word(expected)), Mood.SMUG)
    *earlier, latest = (toolbox.seen(each.case) for each in evidence_in(rounds, toolbox))
    running = streak([each.outcome for each in rounds])
    if running >= _STREAK and rounds[-1].outcome is Outcome.WIN:
        return Speech(tr("{count} wins running! But do you know why?", count=running), Mood.RATTLED)
    if latest in earlier and not toolbox.lies:
        lines = tr("You had tried that case before."), tr("That case again? Tick, tock."), tr("Nothing new there!")
        return Speech(lines[len(rounds) % len(lines)], Mood.SMUG)
    if len(earlier) == _THROWS_BEFORE_A_NUDGE:
        return Speech(tr("Pencil in a hunch. The dashed case then shows what it expects of me."))
    return Speech("")


def _coaching(position: PuzzlePosition) -> Speech:
    """The first machine says one thing at a time: whatever the player should do next."""
    attempt, guesses = position.attempt, position.guesses
    evidence = evidence_in(attempt.rounds, attempt.puzzle.machine.toolbox)
    if not attempt.rounds:
        return Speech(tr("I’m Tock, and I follow a secret rule. Throw anything, and watch me."))
    if not evidence:
        return Speech(tr("The round just played decides my next throw. Throw again!"))
    if guesses.question is not Question.WHO_WON:
        return Speech(tr("That sorts my throws another way. Other machines go by it, but I go by who won."))
    names, coming = answer_names(guesses.question), position.coming_case
    seen = [[each for each in evidence if guesses.question.answer(each.case) == answer] for answer in range(3)]
    tried = [{each.case.yours for each in line} for line in seen]
    for name, guess, line in zip(names, guesses.open_actions, seen, strict=True):
        if guess and any(guess.throw(each.case) != each.throw for each in line):
            return Speech(tr("Look again at “{case}”. Does your guess fit all my throws there?", case=name), Mood.SMUG)
    for name, guess, throws in zip(names, guesses.open_actions, tried, strict=True):
        if len(throws) > 1 and not guess:
            return Speech(tr("See a pattern in “{case}”? Pencil it into the gold box.", case=name))
    if all(len(each) > 1 for each in tried):
        return Speech(tr("You don’t think you’ve got me, do you? Then call the rule!"), Mood.RATTLED)
    if len(evidence) == 1:
        return Speech(tr("The notebook files each throw of mine under the round before it. Go on."))
    if coming and coming.yours not in tried[guesses.question.answer(coming)]:
        return Speech(tr("The dashed case is new. Throw, and see what I do there."))
    lacking = min(range(3), key=lambda answer: len(tried[answer]))
    return Speech(
        tr("You know too little of “{case}”. Guess my next throw, and make that happen.", case=names[lacking])
    )
