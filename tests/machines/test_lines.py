"""What is said of a machine, read back as English and recounted from the rounds."""

import re
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from coin_games_gui.machines.engine.attempt import GIVE_UP
from coin_games_gui.machines.engine.dealing import first_puzzle
from coin_games_gui.machines.engine.grades import Grade
from coin_games_gui.machines.engine.guesses import Mark
from coin_games_gui.machines.engine.hints import next_step
from coin_games_gui.machines.engine.machine import case_after
from coin_games_gui.machines.engine.review import ThrowReview
from coin_games_gui.machines.engine.rule import PIECES, QUIRKS, Case, MachineRule, Question
from coin_games_gui.machines.engine.standing import called_rule, objection_to
from coin_games_gui.machines.model import PuzzlePosition
from coin_games_gui.machines.screens import lines
from coin_games_gui.machines.screens.reasoning import Reasoning
from coin_games_gui.machines.screens.wording import (
    answer_names,
    evidence_sentence,
    piece_name,
    result_line,
    rule_sentences,
)
from coin_games_gui.rules.duel import RPS
from tests.machines.crackers import careful, fitting_rules, leads_to_a_test
from tests.machines.cracking import BEATEN_BY, attempts, begun, call_of, only_rule, proof
from tests.machines.test_engine import each_grade
from tests.machines.test_proofs import behaviours, blank, counted

pytestmark = pytest.mark.usefixtures("qapp")
WORD = {"R": "rock", "P": "paper", "S": "scissors"}
LETTER = {word: letter for letter, word in WORD.items()}
BEATS = {winner: loser for loser, winner in BEATEN_BY.items()}


def holds(words, rounds):
    """Whether "After you win", or the like, is true of the round that follows these."""
    if found := re.fullmatch(r"In rounds (\d), (\d), (\d+)…", words):
        first, second, third = map(int, found.groups())
        assert third - second == second - first
        return len(rounds) + 1 in range(first, 999, second - first)
    yours, its, earlier = *rounds[-1][:2], rounds[-2:][0].move
    true = {f"After your {WORD[yours]}", f"After its {WORD[its]}"}
    true.add("After a tie" if yours == its else "After you win" if BEATS[yours] == its else "After it wins")
    return words in {*true, "After you repeat" if yours == earlier else "After you switch"}


def done(words, rounds):
    """The throw that "it picks what beats your last throw", or the like, makes after these rounds."""
    verb, what = re.fullmatch(r"it (?:throws|copies|repeats|picks what (beats|loses to)) (.+)", words).groups()
    last = {"your last throw": rounds[-1].move, "its last throw": rounds[-1].reply}
    seen = {**LETTER, **last, "your throw before last": rounds[-2:][0].move}[what]
    return {"beats": BEATEN_BY[seen], "loses to": BEATS[seen]}.get(verb, seen)


def read_out(sentences, rounds):
    """The throw that a rule's sentences give, if they give one."""
    throws = []
    for sentence in sentences:
        if found := re.fullmatch(r"But after your (\w+) against its (\w+), it throws (\w+)\.", sentence):
            yours, its, thrown = map(LETTER.get, found.groups())
            throws = [thrown] if (yours, its) == rounds[-1][:2] else throws
        else:
            case, action = sentence.removesuffix(".").rsplit(", ", 1)
            throws += [done(action, rounds)] * holds(case, rounds)
    assert len(throws) <= 1
    return "".join(throws)


def histories():
    for length, earlier, yours, its in product(range(2, 14), "RPS", "RPS", "RPS"):
        yield [RPS.judge(earlier, "R")] * (length - 1) + [RPS.judge(yours, its)]


def test_every_piece_answer_and_exception_means_what_the_rule_does():
    excepting = [MachineRule(Question.WHO_WON, PIECES[3:6], quirk) for quirk in QUIRKS]
    for rounds in histories():
        case = case_after(rounds, len(rounds))
        assert [done(piece_name(each), rounds) for each in PIECES] == [each.throw(case) for each in PIECES]
        for question in Question:
            true = [at for at, name in enumerate(answer_names(question)) if holds(name, rounds)]
            assert true == [question.answer(case)]
        for rule in excepting if len(rounds) == 2 else ():
            assert read_out(rule_sentences(rule), rounds) == rule.throw(case)


def throws_in(words):
    return "".join(LETTER[each] for each in re.findall("rock|paper|scissors", words))


def test_a_case_is_told_in_the_order_of_play():
    assert evidence_sentence(Case("P", "S", "R", 0), "P") == "Rock, then Paper against Scissors. Then it threw paper."


@each_grade
def test_a_contradicted_call_is_refused_with_the_truth(grade):
    rng, toolbox = Random(0), grade.toolbox
    for attempt in attempts(grade) * 5:
        called, rounds = toolbox.rule(rng.randrange(toolbox.size)), attempt.rounds
        says = lines.after_failed_call(objection_to(called, toolbox, rounds)).says
        places = [int(each) - 1 for each in re.findall(r"\d+", says)]
        given = [read_out(rule_sentences(called), rounds[:place]) for place in places]
        assert all(throw != rounds[place].reply for throw, place in zip(given, places, strict=True))
        if not places:
            assert called in fitting_rules(rounds, toolbox)
        elif toolbox.lies:
            assert 0 < places[1] - places[0] < 5
        else:
            assert throws_in(says) == given[0] + rounds[places[0]].reply


@each_grade
def test_hints_are_true_of_the_rounds(grade):
    for attempt in attempts(grade):
        guesses, says = blank(attempt), ""
        while "Call it" not in says:
            hint, rules = next_step(attempt, guesses), fitting_rules(attempt.rounds, grade.toolbox)
            guesses, says = hint.guesses, lines.giving(hint).says
            if found := re.search("“(.+)”", says):
                pieces = guesses.pieces(answer_names(guesses.question).index(found[1]))
                assert len(pieces) == (1 if "Only one piece" in says else int(says[0]))
            elif "test" in says:
                assert leads_to_a_test(rules, attempt.coming_case, throws_in(says) if "after that" in says else "")
                attempt = attempt.after(throws_in(says)[:1] or "R")
        assert (
            len(behaviours(rules, attempt.rounds, grade.toolbox)) == 1 and called_rule(guesses, attempt.rounds) in rules
        )


@each_grade
def test_banter_is_true_of_the_rounds_and_the_pencil(grade):
    rng, kinds = Random(0), set()

    def pencilled(guesses, rounds):
        line = [holds(each, rounds) for each in answer_names(guesses.question)].index(True)
        throws = {done(piece_name(each), rounds) for each in guesses.pieces(line)}
        pairs = [each[:2] for each in rounds[grade.toolbox.warm_up - 1 :]]
        return {*"RPS"} if throws and grade.toolbox.has_quirk and pairs.count(pairs[-1]) == 1 else throws

    for attempt in attempts(grade) * 6:
        guesses = blank(attempt)
        for line in range(guesses.question.answers):
            guesses = guesses.with_pieces(line, rng.sample(grade.toolbox.pieces, rng.randrange(3)))
        for throw in rng.choices("RPS", k=7):
            before, attempt = attempt, attempt.after(throw)
            says = lines.after_throw(PuzzlePosition(before, guesses), PuzzlePosition(attempt, guesses)).says
            expected, reply = pencilled(guesses, before.rounds), attempt.rounds[-1].reply
            truths = {
                "pencil said": {*throws_in(says)} == expected and reply not in expected,
                "tell you": throws_in(says) == reply and len(expected) > 1,
                "A test": {*throws_in(says)} == pencilled(guesses, attempt.rounds) and len(throws_in(says)) > 1,
                "is new": [each[:2] for each in attempt.rounds[grade.toolbox.warm_up - 1 :]].count((throw, reply)) == 1,
                "costs a star": attempt.after("R").stars_in_reach == attempt.stars_in_reach - 1,
            }
            said = [kind for kind in truths if kind in says]
            assert [truths[kind] for kind in said] == [True] * bool(says)
            kinds.update(said)
    assert len(kinds) == 4 + grade.toolbox.has_quirk


@each_grade
def test_it_counts_the_different_rules_that_the_marks_make(grade):
    rng = Random(0)
    for attempt in attempts(grade) * 3:
        guesses = attempt.solution
        for line in (0, 1):
            guesses = guesses.with_pieces(line, rng.sample(grade.toolbox.pieces, rng.randint(1, 3)))
        says, combinations = lines.after_mark(PuzzlePosition(attempt, guesses)).says, list(guesses.rules())
        count = len(behaviours(combinations, attempt.rounds, grade.toolbox))
        assert f" {count if count > 1 else 'one'} " in says and ("alike" in says) == (1 < count < len(combinations))


@each_grade
def test_it_says_when_a_round_knocks_out_the_called_rule_or_its_rival(grade):
    for start in attempts(grade):
        called = fitting_rules(start.rounds, grade.toolbox)[0]
        rivalry, attempt = objection_to(called, grade.toolbox, start.rounds), start.after_all(proof(start))
        lost = called not in fitting_rules(attempt.rounds, grade.toolbox)
        assert lines.after_rivalry(rivalry, start) is None
        for each in (start.after(throw) for throw in "RPS"):
            throws = {read_out(rule_sentences(rule), each.rounds) for rule in (called, rivalry.rival)}
            assert bool(lines.before_test_of(rivalry, each)) == (len(throws) == 2)
        assert ("you called" if lost else "the rival") in lines.after_rivalry(rivalry, attempt).says


def test_coaching_asks_for_a_wrongly_crossed_piece_back():
    attempt = begun(first_puzzle())
    guesses = blank(attempt).with_mark(0, PIECES[2], Mark.CROSSED)
    assert "bring it back" in lines.coaching(PuzzlePosition(attempt, guesses), next_step(attempt, guesses, False)).says


def test_coaching_leads_to_the_proof_from_any_throws():
    for start in map("".join, product("RPS", repeat=3)):
        for attempt in (begun(first_puzzle()).after_all(start[:length]) for length in range(4)):
            guesses, says = blank(attempt), ""
            while "call it" not in says:
                step = next_step(attempt, guesses, open_first=False)
                guesses, says = step.guesses, lines.coaching(PuzzlePosition(attempt, guesses), step).says
                rules = fitting_rules(attempt.rounds, Grade.FIRST.toolbox)
                if "test" in says:
                    throws = BEATS[throws_in(says)] if "lose to it" in says else throws_in(says)
                    assert leads_to_a_test(rules, attempt.coming_case, throws)
                    attempt = attempt.after(throws[:1] or "R")
            assert attempt.after(call_of(attempt, only_rule(guesses))).ending


@each_grade
def test_the_review_says_what_happened(grade):
    rng, picture, toolbox = Random(3), Reasoning(), grade.toolbox
    for start in attempts(grade):
        attempt = careful(start.after_all(rng.choices("RPS", k=4)), rng)
        review, rounds = ThrowReview(attempt), attempt.rounds
        for place in range(len(start.rounds), len(rounds)):
            picture.show_round(review, place)
            says, _, *standing = picture.accessibleName().splitlines()
            before, after = (
                counted(fitting_rules(rounds[:n], toolbox), start.rounds, toolbox) for n in (place, place + 1)
            )
            fell = re.search(r"knocked out (\d)", says)
            assert throws_in(says)[0] == rounds[place].reply and len(standing) == after
            assert before - after == (int(fell[1]) if fell else before - 1 if "was the proof" in says else 0)
            assert ("was a lie" in says) == (
                rounds[place].reply != attempt.puzzle.machine.rule.throw(case_after(rounds, place))
            )


def test_the_result_adds_up():
    start = attempts(Grade.GENTLE)[0]
    par = start.opening.par
    over = start.after_all([*proof(start).ljust(par + 2, "R"), call_of(start)])
    under = replace(over, opening=start.opening._replace(par=par + 3))
    assert result_line(over) == f"Cracked in {par + 2} throws. Par is {par}."
    assert (
        result_line(under) == f"Cracked in {par + 2} throws: 1 under par!" and "Under par" in lines.greeting(under).says
    )
    assert (
        result_line(start.after_all(["R", GIVE_UP])) == "Gave up after 1 throw."
        and "par" not in lines.greeting(over).says
    )
