"""Dates and codes are a promise. Whatever makes this file fail must be undone, and never these values changed."""

import hashlib
from datetime import date, timedelta

import pytest

from coin_games_gui import create_puzzle
from coin_games_gui.machines.engine.dealing import named
from tests.helpers import run_python

PLAY = "RRPSPSSRPPRSRPSSPRRP"
WEEK = {
    "2027-01-04": ("9RTV-FSVC", 12, "SRRPSRPSRPPSSRPSSRRR"),
    "2027-01-05": ("PZ7R-H88S", 14, "RPSSSSSSRSSRSRSSSSRP"),
    "2027-01-06": ("1WCA-WFJK", 15, "SSSSSSPPSSRRSSRRSSSS"),
    "2027-01-07": ("YPWF-JBDC", 20, "SRSRRPPPSRRRSSRRPRRS"),
    "2027-01-08": ("1TDQ-0V8V", 21, "RSPRRRRRSSSPPSSRRRSP"),
    "2027-01-09": ("7MNZ-6KG8", 25, "SSPSSPPPRPSSSSPPSPRS"),
    "2027-01-10": ("RK28-X73X", 24, "RRRSPRRPRSRRSSRRPRRR"),
}
OPENINGS = [
    ("PRPSRRPSR", 12),
    ("PSSRRRS", 12),
    ("SSSRPPPRR", 13),
    ("PPRRPSPPSRSPS", 17),
    ("PPRSPRRSPRPPR", 17),
    ("SSPPRSPSS", 14),
    ("PPSRPRSPRSSR", 18),
    ("PSSSRSRRS", 12),
    ("RSSRSSRPP", 12),
    ("SRRPPSRRRS", 14),
    ("PRSPPPP", 10),
    ("PSRRSRPSRSRR", 15),
    ("RPSSRPRP", 12),
    ("PSSPPRRRPSP", 15),
]


def replies_of(name):
    puzzle, replies = create_puzzle(name), ""
    for throw in PLAY:
        replies += puzzle.move()
        puzzle.observe(throw, replies[-1])
    # The middle figure decides which machines the dealer accepts, and was par for the attempts of version 1.
    return puzzle.code, named(name).rounds_from_scratch, replies


def digest(first, days):
    played = [replies_of((first + timedelta(day)).isoformat()) for day in range(days)]
    return hashlib.sha256(repr(played).encode()).hexdigest()[:16]


@pytest.mark.parametrize("day", WEEK)
def test_a_date_and_its_code_give_the_machine_that_they_always_gave(day):
    assert replies_of(day) == replies_of(WEEK[day][0]) == WEEK[day]


def test_so_do_twenty_weeks():
    assert digest(date(2026, 12, 7), 140) == "d3f9cdded5cd0194"


def test_everyone_gets_the_same_openings_and_pars():
    puzzles = [create_puzzle(str(date(2027, 1, 4) + timedelta(day))) for day in range(14)]
    assert [(each.opening, each.par) for each in puzzles] == OPENINGS


def test_another_process_gives_the_same_codes():
    program = f"from coin_games_gui import *; print(*(create_puzzle(day).code for day in {list(WEEK)}))"
    assert run_python("-c", program, PYTHONHASHSEED="1").stdout.split() == [each[0] for each in WEEK.values()]
