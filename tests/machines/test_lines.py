"""What is said of a machine, read back as English and recounted from the rounds."""

import re
from collections import Counter
from itertools import product, takewhile
from random import Random

import pytest

from coin_games_gui.machines.engine.attempt import Attempt
from coin_games_gui.machines.engine.dealing import deal, first_puzzle
from coin_games_gui.machines.engine.grades import DAILY_GRADES, Grade
from coin_games_gui.machines.engine.guesses import Guesses
from coin_games_gui.machines.engine.machine import case_after
from coin_games_gui.machines.engine.rule import PIECES, QUIRKS, Case, MachineRule, Question
from coin_games_gui.machines.model import PuzzlePosition
from coin_games_gui.machines.screens.lines import speech_in
from coin_games_gui.machines.screens.wording import (
    answer_names,
    case_words,
    piece_name,
    question_name,
    result_line,
    rule_sentences,
)
from coin_games_gui.rules.duel import RPS
from tests.machines.cracking import BEATEN_BY, call, model_of, throw, winning_throw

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
    """The throw that "it beats your last throw", or the like, makes after these rounds."""
    verb, what = re.fullmatch(r"it (throws|copies|repeats|beats|loses to) (.+)", words).groups()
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


def says(attempt, guesses=None, expected=""):
    guesses = guesses or Guesses(attempt.puzzle.machine.toolbox.questions[0])
    return speech_in(PuzzlePosition(attempt, guesses), expected).says


def case_at(rounds, place, grade):
    """All that a machine of this grade could go by in the round at `place`."""
    far = rounds[place - 2].move if grade in (Grade.MEMORY, Grade.MASTER) else ""
    return *rounds[place - 1][:2], far, place % 12 if grade is Grade.CLOCKWORK else 0


def first_ruled(grade):
    return 2 if grade in (Grade.MEMORY, Grade.MASTER) else 1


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


def test_a_case_is_told_in_the_order_of_play():
    case = Case(yours="R", its="P", earlier="S", phase=0)
    assert case_words(case, Grade.GENTLE.toolbox) == "Rock against Paper."
    assert case_words(case, Grade.MEMORY.toolbox) == "Scissors, then Rock against Paper."


@pytest.mark.parametrize("grade", DAILY_GRADES)
def test_hints_quote_the_rule_that_is_played(grade):
    model, quoted = model_of(deal(grade, "lines")), []
    while model.hint():
        kind, words = re.fullmatch(r"(.*)“(.*)”\.?", speech_in(model.position).says).groups()
        if "question" in kind:
            assert words == question_name(model.puzzle.machine.rule.question)
        else:
            quoted.append(words)
    rounds = model.puzzle.machine.play("".join(Random(1).choices("RPS", k=60)))
    quoted.sort(key=lambda each: each.startswith("But"))
    broken = [at for at in range(first_ruled(grade), 60) if read_out(quoted, rounds[:at]) != rounds[at].reply]
    assert broken == [at for at in range(60) if model.puzzle.machine.lies_at(at)]


@pytest.mark.parametrize("grade", DAILY_GRADES)
def test_a_wrong_call_is_refused_with_the_truth(grade):
    rng, puzzle, heard = Random(2), deal(grade, "lines"), Counter()
    rule, toolbox = puzzle.machine.rule, puzzle.machine.toolbox
    for _ in range(120):
        actions = list(rule.actions)
        actions[rng.randrange(len(actions))] = rng.choice(toolbox.pieces)
        called = rule._replace(actions=tuple(actions))
        attempt = Attempt(puzzle).after_all([*rng.choices("RPS", k=rng.randrange(9)), f"call {toolbox.number(called)}"])
        line, rounds = says(attempt), attempt.rounds
        if found := re.fullmatch(r"Wrong! In round (\d+) your rule gives (\w+), but I threw (\w+)\.", line):
            place, gives, threw = int(found[1]) - 1, LETTER[found[2]], LETTER[found[3]]
            assert read_out(rule_sentences(called), rounds[:place]) == gives != threw == rounds[place].reply
            assert read_out(rule_sentences(rule), rounds[:place]) == threw
            heard["round"] += 1
        elif "haven’t tested" in line:
            tested = [case_at(rounds, at, grade) for at in range(first_ruled(grade), len(rounds))]
            assert tuple(toolbox.seen(attempt.refutation.case)) not in tested, attempt.actions
            heard["case"] += 1
        elif "haven’t heard the truth" in line:
            truths = [
                at for at in range(1, len(rounds)) if read_out(rule_sentences(rule), rounds[:at]) == rounds[at].reply
            ]
            assert tuple(toolbox.seen(attempt.refutation.case)) not in [case_at(rounds, at, grade) for at in truths]
            heard["case"] += 1
    assert heard.keys() == {"round", "case"}


def test_banter_is_true_of_the_rounds():
    rng, heard = Random(3), set()
    for grade, _ in product(DAILY_GRADES, range(4)):
        attempt = Attempt(deal(grade, "lines"))
        assert "costs 5," in says(attempt) and attempt.after("hint 0").score == 5
        for played in range(1, attempt.puzzle.par + 3):
            winner = BEATEN_BY[attempt.puzzle.machine.throw(attempt.rounds)]
            attempt, expected = attempt.after(rng.choice("RPS" + winner * 2)), rng.choice(["", "", "", *"RPS"])
            line, rounds = says(attempt, expected=expected), attempt.rounds
            wins = len(list(takewhile(lambda each: BEATS[each.move] == each.reply, reversed(rounds))))
            cases = [case_at(rounds, at, grade) for at in range(first_ruled(grade), played)]
            facts = {
                "Still warming up": played < first_ruled(grade) == 2,
                "Warmed up": played == first_ruled(grade),
                "my lies": grade is Grade.LIAR,
                "blue frame": first_ruled(grade) == 2,
                "That’s par": played == attempt.puzzle.par,
                "saw that coming|as you pencilled|Stop reading": expected == rounds[-1].reply,
                "Your pencil said": expected != rounds[-1].reply and line.endswith(f" {WORD.get(expected)}."),
                "wins running": line.startswith(f"{wins} "),
                "tried that case|That case again|Nothing new": bool(cases) and cases[-1] in cases[:-1],
                "Pencil in a hunch": not expected,
            }
            said = {each for each in facts if re.search(each, line)}
            assert len(said) == bool(line) and all(facts[each] for each in said), (line, attempt.actions)
            heard |= said
    assert heard == set(facts)


def test_coaching_is_true_of_the_rounds_and_the_pencil():
    rng, puzzle, heard = Random(4), first_puzzle(), set()
    pieces, names = puzzle.machine.toolbox.pieces, answer_names(Question.WHO_WON)
    for _ in range(400):
        attempt = Attempt(puzzle).after_all(rng.choices("RPS", k=rng.randrange(2, 14)))
        pencil = [rng.choice([None, right, right, right, rng.choice(pieces)]) for right in puzzle.machine.rule.actions]
        line = says(attempt, Guesses(Question.WHO_WON, {(Question.WHO_WON, at): pencil[at] for at in range(3)}))
        rounds = attempt.rounds
        places = {name: [at for at in range(1, len(rounds)) if holds(name, rounds[:at])] for name in names}
        tried = {name: {rounds[at - 1][:2] for at in places[name]} for name in names}
        guess = dict(zip(names, pencil, strict=True))
        misfits = {
            name
            for name in filter(guess.get, names)
            if any(done(piece_name(guess[name]), rounds[:at]) != rounds[at].reply for at in places[name])
        }
        name = next((each for each in names if each in line), names[0])
        facts = {
            "Look again": name in misfits,
            "See a pattern": len(tried[name]) > 1 and not guess[name],
            "call the rule": all(pencil) and not misfits,
            "notebook files": len(rounds) > 1,
            "dashed case is new": rounds[-1][:2] not in [each[:2] for each in rounds[:-1]],
            "too little": len(tried[name]) < 2,
        }
        (said,) = (each for each in facts if each in line)
        assert facts[said], (line, attempt.actions)
        heard.add(said)
    assert heard == set(facts)


@pytest.mark.parametrize("grade", DAILY_GRADES)
def test_the_lap_counts_down_the_wins_and_owns_up_to_a_miss(grade):
    model = model_of(deal(grade, "lines"))
    throw(model, "RPS")
    call(model)
    assert "3 times" in speech_in(model.position).says
    for line in ("2 more", "1 more", "read me like a clock"):
        throw(model, BEATS[winning_throw(model)])
        assert speech_in(model.position).says.startswith("Missed!")
        throw(model, BEATEN_BY[read_out(rule_sentences(model.puzzle.machine.rule), model.position.rounds)])
        assert line in speech_in(model.position).says


def test_the_result_adds_up():
    puzzle = deal(Grade.MIRROR, "lines")
    par, right = puzzle.par, f"call {puzzle.machine.toolbox.number(puzzle.machine.rule)}"
    for actions, line in (
        (["R", right], f"Cracked in 1 round: {par - 1} under par!"),
        ([*"R" * par, right], f"Cracked in {par} rounds. Par is {par}."),
        ([*"R" * (par + 1), right], f"Cracked in {par + 1} rounds. Par is {par}."),
        ([*"RP", "hint 0", "call 0", right], f"2 rounds and a penalty of 10 make 12. Par is {par}."),
        ([*"RPS", "hint 0", "give-up"], "Gave up after 3 rounds."),
    ):
        assert result_line(Attempt(puzzle).after_all(actions)) == line
