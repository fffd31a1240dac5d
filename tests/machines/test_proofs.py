"""Openings, par, calls, hints, stars and the review."""

from dataclasses import replace
from datetime import date
from itertools import product
from random import Random
from statistics import mean

import pytest

from coin_games_gui.machines.engine.attempt import GIVE_UP, HINT, PuzzleEnding
from coin_games_gui.machines.engine.dealing import built, first_puzzle, of_day
from coin_games_gui.machines.engine.grades import Grade
from coin_games_gui.machines.engine.guesses import Guesses, Mark
from coin_games_gui.machines.engine.hints import HintKind, next_step
from coin_games_gui.machines.engine.machine import case_after
from coin_games_gui.machines.engine.review import ThrowReview, Worth
from coin_games_gui.machines.engine.rule import PIECES, Case, MachineRule, Question, Quirk
from coin_games_gui.machines.engine.solver import is_proved
from coin_games_gui.machines.engine.standing import called_rule, standing_rules
from tests.machines.crackers import careful, careful_throw, careless, fits, fitting_rules, leads_to_a_test
from tests.machines.cracking import attempts, begun, call_of, only_rule, proof
from tests.machines.test_engine import each_grade

ROCK, PAPER, SCISSORS, COPY, BEAT_YOURS, LOSE_YOURS, REPEAT, BEAT_ITS, LOSE_ITS, *_ = PIECES


def behaviours(rules, rounds, toolbox):
    """The rules' throws against the same long random play from here. A liar can be met in any case."""
    case, found = case_after(rounds, len(rounds)), set()
    if toolbox.lies:
        return {tuple(rule.throw(Case(*each, "", 0)) for each in product("RPS", "RPS")) for rule in rules}
    for rule in rules:
        rng, thrown = Random(0), ""
        for _ in range(40):
            met = case
            for yours in rng.choices("RPS", k=12):
                thrown += rule.throw(met)
                met = met.after(yours, thrown[-1])
        found.add(thrown)
    return found


def counted(rules, rounds, toolbox):
    """How many rules a player is told of. On a Friday, that leaves out those whose exception does nothing."""

    def shows(rule):
        plain = rule._replace(quirk=None)
        return not fits(plain, rounds, toolbox) or len(behaviours([rule, plain], rounds, toolbox)) == 2

    return len(behaviours(filter(shows, rules) if toolbox is Grade.EXCEPTION.toolbox else rules, rounds, toolbox))


def blank(attempt):
    toolbox = attempt.puzzle.machine.toolbox
    return Guesses(toolbox, toolbox.questions[0])


@each_grade
def test_the_rules_that_stand_are_those_that_fit_each_behaviour_once(grade):
    attempt = attempts(grade)[0]
    toolbox, fitting = grade.toolbox, fitting_rules(attempt.rounds, grade.toolbox)
    sample = [toolbox.rule(number) for number in Random(0).choices(range(toolbox.size), k=2000)]
    standing = standing_rules(attempt.suspects, attempt.rounds)
    assert all(fits(rule, attempt.rounds, toolbox) == (rule in fitting) for rule in (*sample, *fitting))
    assert behaviours(standing, attempt.rounds, toolbox) <= behaviours(fitting, attempt.rounds, toolbox)
    assert (
        len(standing) == len(behaviours(standing, attempt.rounds, toolbox)) == counted(fitting, attempt.rounds, toolbox)
    )


@each_grade
def test_an_opening_leaves_a_handful_that_care_always_settles_within_par_and_luck_seldom(grade):
    rng = Random(0)
    for attempt in attempts(grade):
        assert 7 <= len(attempt.rounds) <= 13 and 3 <= attempt.opening.par <= 6
        assert 2 <= len(standing_rules(attempt.suspects, attempt.rounds)) <= 8
        assert {careful(attempt, rng).stars for _ in range(8)} == {3}
    lucky = mean(careless(each, rng).stars == 3 for each in attempts(grade) * 60)
    assert lucky <= (0.52 if grade is Grade.CLOCKWORK else 0.3)


@pytest.mark.parametrize("grade", list(Grade)[:5], ids=lambda grade: grade.name)
def test_any_machine_that_can_be_built_has_a_par_that_care_makes(grade):
    rng = Random(1)
    rules = [grade.toolbox.rule(number) for number in (0, *rng.sample(range(grade.toolbox.size), 5))]
    for puzzle in filter(None, (first_puzzle(), *(built(grade, rule) for rule in rules))):
        played = careful(begun(puzzle), rng)
        assert played.stars == 3 and played.throws > 0


@each_grade
def test_a_call_is_contradicted_or_has_a_rival_or_is_proved(grade):
    rng, answers, toolbox = Random(0), set(), grade.toolbox
    for start in attempts(grade):
        for attempt in (start, start.after_all(proof(start))):
            fitting = fitting_rules(attempt.rounds, toolbox)
            for called in (*rng.choices(fitting, k=3), *(toolbox.rule(rng.randrange(toolbox.size)) for _ in range(9))):
                after = attempt.after(call_of(attempt, called))
                if called not in fitting:
                    misfits = after.failed_calls[0].misfits
                    assert all(called.throw(each.case) != attempt.rounds[each.place].reply for each in misfits)
                    assert len(misfits) == 1 + toolbox.lies and misfits[-1].place - misfits[0].place < 5
                elif len(behaviours(fitting, attempt.rounds, toolbox)) > 1:
                    rival = after.failed_calls[0].rival
                    assert (
                        fits(rival, attempt.rounds, toolbox)
                        and len(behaviours([called, rival], attempt.rounds, toolbox)) == 2
                    )
                else:
                    assert not after.failed_calls
                assert bool(after.ending) != bool(after.failed_calls)
                answers.add((called in fitting, after.ending))
    assert answers == {(False, None), (True, None), (True, PuzzleEnding.CRACKED)}


@each_grade
def test_a_hint_does_not_tell_which_rule_is_true(grade):
    for attempt in attempts(grade):
        for truth in standing_rules(attempt.suspects, attempt.rounds):
            imagined = replace(
                attempt, puzzle=attempt.puzzle._replace(machine=replace(attempt.puzzle.machine, rule=truth))
            )
            assert next_step(imagined, blank(attempt)) == next_step(attempt, blank(attempt))


def test_the_seal_the_review_and_the_hints_keep_to_the_players_wording():
    start = begun(of_day(date(2027, 3, 5)))
    attempt = start.after_all(proof(start))
    wordings = fitting_rules(attempt.rounds, Grade.EXCEPTION.toolbox)
    assert len({each.question for each in wordings}) > 1
    for called in wordings:
        cracked = attempt.after(call_of(attempt, called))
        assert ThrowReview(cracked).standing(len(cracked.rounds)) == [only_rule(cracked.solution)]
        assert (
            cracked.rule == called
            and next_step(attempt, cracked.solution._replace(quirk=Quirk("", "", ""))).guesses.question
            is called.question
        )


def test_marks_that_all_come_to_the_same_can_be_called():
    # It throws rock in rounds 2, 5, 8 and so on, so to repeat that in the next round is to throw rock.
    rule = MachineRule(Question.EVERY_3, (COPY, ROCK, ROCK))
    attempt = begun(built(Grade.CLOCKWORK, rule))
    attempt, guesses = attempt.after_all(proof(attempt)), blank(attempt).with_rule(rule)
    assert attempt.after(call_of(attempt, called_rule(guesses.with_pieces(2, [ROCK, REPEAT]), attempt.rounds))).ending
    assert called_rule(guesses.with_pieces(2, [ROCK, COPY]), attempt.rounds) is None


@each_grade
def test_the_true_rule_is_accepted_just_when_the_rounds_prove_it(grade):
    rng = Random(4)
    for attempt in attempts(grade) * 3:
        while not attempt.after(call_of(attempt)).ending:
            assert not is_proved(attempt.puzzle.machine, attempt.suspects)
            attempt = attempt.after(rng.choice("RPS"))
        assert is_proved(attempt.puzzle.machine, attempt.suspects)


def test_a_machine_that_needs_a_longer_opening_gets_a_par_that_care_makes():
    attempt = begun(of_day(date(2028, 4, 16)))
    assert attempt.opening.par <= 6 and careful(attempt, Random(0)).stars == 3


def test_a_rule_in_other_words_is_the_same_rule():
    attempt = begun(built(Grade.LIAR, MachineRule(Question.WHO_WON, (COPY, REPEAT, ROCK))))
    attempt = attempt.after_all(proof(attempt))
    assert attempt.after(call_of(attempt, MachineRule(Question.WHO_WON, (BEAT_ITS, BEAT_YOURS, ROCK)))).ending


@each_grade
def test_the_pieces_offered_for_a_line_all_differ_there_and_leave_none_out(grade):
    cases = [Case(*each) for each in product("RPS", "RPS", "RPS", range(12))]
    for question in grade.toolbox.questions:
        for line in range(question.answers):
            own, offered = (
                [case for case in cases if question.answer(case) == line],
                grade.toolbox.offered(question, line),
            )
            shown, every = (
                {tuple(map(each.throw, own)) for each in pieces} for pieces in (offered, grade.toolbox.pieces)
            )
            assert shown == every and len(offered) == len(shown)


def test_marks_under_another_question_count_once_they_are_whole_and_until_it_is_crossed_out():
    case = Case("R", "R", "", 0)
    other = Guesses.of_rule(Grade.MIRROR.toolbox, MachineRule(Question.ITS_THROW, (PAPER,) * 3))
    both = other.with_rule(MachineRule(Question.YOUR_THROW, (ROCK,) * 3))
    assert both.expects(case) == "RP" and len(list(both.live_rules())) == 2
    assert both._replace(crossed_questions=frozenset({Question.ITS_THROW})).expects(case) == "R"
    assert other.with_pieces(2, []).with_rule(only_rule(both)).expects(case) == "R"


def test_several_exceptions_can_be_suspected_but_only_one_called():
    rule = attempts(Grade.EXCEPTION)[0].puzzle.machine.rule._replace(actions=(ROCK,) * 3, quirk=Quirk("R", "R", "P"))
    other = Quirk("S", "P", "S")
    both = blank(attempts(Grade.EXCEPTION)[0]).with_rule(rule).with_quirk_toggled(other)
    assert only_rule(both) is None and both.expects(Case("R", "R", "", 0)) == "RP"
    assert only_rule(both.with_quirk_toggled(other)) == rule
    assert only_rule(both.with_quirk_toggled(rule.quirk)) == rule._replace(quirk=other)


def test_a_line_is_what_is_pencilled_or_else_what_is_not_crossed_out():
    guesses = blank(attempts(Grade.GENTLE)[0])
    assert guesses.pieces(0) == []
    for piece in (ROCK, PAPER, SCISSORS, COPY):
        guesses = guesses.with_mark(0, piece, Mark.CROSSED)
    assert guesses.pieces(0) == [BEAT_YOURS, LOSE_YOURS] and guesses.expects(Case("P", "R", "", 0)) == "RS"
    assert guesses.with_mark(0, ROCK, Mark.PENCILLED).pieces(0) == [ROCK]
    assert only_rule(guesses.with_pieces(1, [ROCK]).with_pieces(2, [ROCK])) is None
    settled = guesses.with_mark(0, LOSE_YOURS, Mark.CROSSED).with_pieces(1, [ROCK]).with_pieces(2, [COPY])
    assert only_rule(settled) == MachineRule(Question.WHO_WON, (BEAT_YOURS, ROCK, COPY))


@pytest.mark.parametrize(
    ("pars", "more", "hints", "failures", "stars"),
    [
        (1, 0, 0, 0, 3),
        (1, 1, 0, 0, 2),
        (2, 0, 0, 0, 2),
        (2, 1, 0, 0, 1),
        (1, 0, 1, 0, 2),
        (1, 0, 0, 1, 2),
        (1, 0, 2, 0, 1),
        (2, 1, 2, 4, 1),
        (1, 0, 3, 0, 0),
    ],
)
def test_stars(pars, more, hints, failures, stars):
    attempt = attempts(Grade.GENTLE)[0]
    throws = proof(attempt).ljust(pars * attempt.opening.par + more, "R")
    attempt = attempt.after_all([*[HINT] * hints, *[call_of(attempt)] * failures, *throws])
    assert attempt.stars == 0 == attempt.after(GIVE_UP).stars
    cracked = attempt.after(call_of(attempt))
    assert cracked.ending is PuzzleEnding.CRACKED and cracked.stars == stars and cracked.after("R") == cracked


@each_grade
def test_hints_alone_lead_to_the_proof_within_par_and_to_no_star(grade):
    for start in attempts(grade):
        for attempt in (start, start.after_all(proof(start))):
            guesses = blank(attempt)
            while (hint := next_step(attempt, guesses)).kind is not HintKind.CALL:
                rules = fitting_rules(attempt.rounds, grade.toolbox)
                if hint.kind in (HintKind.STEER, HintKind.TEST):
                    assert leads_to_a_test(
                        rules, attempt.coming_case, hint.throws if hint.kind is HintKind.STEER else ""
                    )
                    attempt = attempt.after(hint.throws[:1] or "R")
                elif hint.kind is HintKind.LINE:
                    used = {each.actions[hint.line] for each in rules if each.question is hint.guesses.question}
                    assert set(hint.guesses.pieces(hint.line)) <= used and hint.guesses != guesses
                attempt, guesses = attempt.after(hint.action), hint.guesses
            attempt = attempt.after(call_of(attempt, called_rule(hint.guesses, attempt.rounds)))
            assert attempt.ending and attempt.throws <= attempt.opening.par and attempt.stars == 0


@each_grade
def test_the_review_recounts_each_throw_and_its_shortcuts_keep_their_promise(grade):
    rng, worths, shortcuts, toolbox = Random(2), set(), 0, grade.toolbox
    for start in attempts(grade) * 2:
        attempt = start.after_all(rng.choices("RPS", k=5))
        attempt = attempt.after_all([*proof(attempt), "R", call_of(attempt)])
        review = ThrowReview(attempt)
        fitting = {n: fitting_rules(attempt.rounds[:n], toolbox) for n in range(review.first, len(attempt.rounds) + 1)}
        left = {played: counted(rules, start.rounds, toolbox) for played, rules in fitting.items()}
        assert review.first == len(start.rounds) and left == {each: len(review.standing(each)) for each in left}
        for place in list(left)[:-1]:
            rounds, worth = attempt.rounds[:place], review.worth(place)
            assert (worth is Worth.NARROWED) == (left[place + 1] < left[place])
            assert (worth is Worth.SPARE) == (left[place] == 1)
            if worth in (Worth.STEERED, Worth.WAITED, Worth.NOTHING):
                wise = {careful_throw(fitting[place], rounds, toolbox, rng) for _ in range(25)}
                assert (attempt.rounds[place].move in wise, len(wise) == 3) == (
                    worth is not Worth.NOTHING,
                    worth is Worth.WAITED,
                )
            if shortcut := review.shortcut(place):
                instead = start.after_all([*attempt.actions[: place - review.first], *shortcut.throws, "S"])
                assert instead.after(call_of(instead)).ending
                assert len(instead.rounds) == shortcut.proved_by < review.proved_after
                assert shortcut.test in [case_after(instead.rounds, n) for n in range(place + 1, len(instead.rounds))]
                shortcuts += 1
            worths.add(worth)
    assert shortcuts and worths >= {Worth.NARROWED, Worth.STEERED, Worth.NOTHING, Worth.SPARE}


@each_grade
def test_after_giving_up_the_review_ends_with_a_way_to_the_proof(grade):
    for start in attempts(grade):
        review = ThrowReview(start.after(GIVE_UP))
        way = review.careful_way(*review.places)
        for last in "RPS":
            played = start.after_all([*way.throws, last, call_of(start)])
            assert played.stars == 3 and len(played.rounds) == way.proved_by
