"""create_puzzle, as a program that imports the package meets it."""

from datetime import date
from itertools import product
from random import Random
from string import ascii_uppercase, digits

import pytest

from coin_games_gui import create_puzzle

WEEK = [f"2027-01-{day:02}" for day in range(4, 11)]
THROWS = "".join(Random(1).choices("RPS", k=40))
LOOK_ALIKES = {"I": "1", "L": "1", "O": "0"}


def replies(puzzle, throws=THROWS):
    shown = ""
    for throw in throws:
        shown += puzzle.move()
        puzzle.observe(throw, shown[-1])
    return shown


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *((each, "as text") for each in (None, 20270104, b"2027-01-04", date(2027, 1, 4), ["2027-01-04"])),
        *((each, "not a day of the calendar") for each in ("2027-02-29", "2027-13-01", "0000-01-01")),
        *((each, "8 letters and digits") for each in ("", " ", "today", "2027-1-4", "2027-01-04T10:00", "A" * 9999)),
        *((each, "is wrong") for each in ("ABCD-1234", "04/01/2027", "ЖЖЖЖ-ЖЖЖЖ")),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_name_is_refused_briefly_with_its_cause(name, cause):
    with pytest.raises(ValueError, match=cause) as refusal:
        create_puzzle(name)
    assert len(str(refusal.value)) < 200


@pytest.mark.parametrize("bad", ["H", "", "RP", None, 0])
def test_a_bad_throw_is_refused_and_leaves_no_trace(bad):
    puzzle = create_puzzle(WEEK[2])
    for pair in ((bad, "R"), ("R", bad)):
        with pytest.raises(ValueError, match="R, P, S"):
            puzzle.observe(*pair)
    assert replies(puzzle) == replies(create_puzzle(WEEK[2]))


@pytest.mark.parametrize("day", WEEK)
def test_a_code_gives_the_throws_the_opening_and_the_par_of_its_date(day):
    dated = create_puzzle(day)
    coded = create_puzzle(dated.code)
    assert (coded.code, coded.par, coded.opening) == (dated.code, dated.par, dated.opening)
    assert replies(coded) == replies(dated) == replies(create_puzzle(f" {day}\n"), THROWS.lower())


@pytest.mark.parametrize("day", WEEK)
def test_the_opening_proves_nothing_and_a_few_more_throws_can(day):
    opening, par = create_puzzle(day).opening, create_puzzle(day).par

    def proves(throws):
        replies(puzzle := create_puzzle(day), throws)
        return puzzle.proved

    assert not proves("") and not proves(opening) and 3 <= par - len(opening) <= 6
    assert any(proves(opening + "".join(more)) for more in product("RPS", repeat=par - len(opening)))


def test_rounds_that_the_machine_did_not_play_prove_nothing():
    puzzle = create_puzzle(WEEK[0])
    for throw in THROWS:
        puzzle.observe(throw, "R")
    assert not puzzle.proved


def test_asking_for_the_move_again_does_not_change_it():
    puzzle, shown = create_puzzle(WEEK[5]), ""
    for throw in THROWS:
        (reply,) = {puzzle.move() for _ in range(3)}
        puzzle.observe(throw, reply)
        shown += reply
    assert shown == replies(create_puzzle(WEEK[5]))


@pytest.mark.parametrize("day", WEEK[:3])
def test_a_code_is_read_in_any_case_or_spacing(day):
    code = create_puzzle(day).code
    signs = code.replace("-", "")
    typings = [signs, code.lower(), code.title(), " ".join(signs), f"\t{code}\n", code.replace("-", "\N{EN DASH}")]
    typings += [code.replace("-", "\N{NO-BREAK SPACE}"), code.replace("0", "o").replace("1", "l")]
    assert {create_puzzle(each).code for each in typings} == {code}


@pytest.mark.parametrize("day", WEEK)
def test_every_mistyped_swapped_dropped_or_doubled_sign_is_refused(day):
    signs, slips = create_puzzle(day).code.replace("-", ""), set()
    for at, sign in enumerate(signs):
        before, after = signs[:at], signs[at + 1 :]
        slips |= {before + each + after for each in digits + ascii_uppercase if LOOK_ALIKES.get(each) != sign}
        slips |= {before + after, before + sign * 2 + after, before + after[:1] + sign + after[1:]}
    slips.remove(signs)
    assert len(slips) > 8 * 33
    for slip in sorted(slips):
        with pytest.raises(ValueError, match="code"):
            create_puzzle(slip)
