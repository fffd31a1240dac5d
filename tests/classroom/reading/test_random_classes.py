"""A random class, written in a random layout, is read as that class or asked about, and is never another class."""

import csv
import io
from itertools import zip_longest
from random import Random

import pytest

from tests.classroom.reading.reading import pairs, read

FIRST = ["Ana", "Ben", "Cara", "Hattie", "Jörn", "Li", "Mary Ann", "Otto", "Sol", "Thi", "Tom", "Zoë", "Heath", "Mo"]
LAST = ["", " Cruz", " T", " Varga", " O'Hara", " Head", " de la Peña"]
SPELLINGS = [("H", "T"), ("h", "t"), ("1", "0"), ("Heads", "Tails"), ("K", "Z"), ("cara", "cruz")]
TITLES = ["Coin tosses", "Year 9 probability, lesson 3", "Münzwurf 8b", "Experiment 2: 11/01/2027", "Results"]


class Writer:
    """Each layout takes some pupils, and gives the rows of one table."""

    def __init__(self, rng):
        self.rng, self.signs = rng, rng.choice(SPELLINGS)
        self.length = rng.choice([20, 30, 40, 50, 100])
        names = rng.sample([first + last for first in FIRST for last in LAST], rng.choice([2, 3, 4, 6, 11, 24, 30]))
        self.people = [(name, "".join(rng.choices("HT", k=self.length))) for name in names]
        # Decided once, so that the tables of one sheet are alike.
        self.has = {part: rng.random() < 0.5 for part in ("header", "numbers", "totals", "running", "once")}
        self.extras = rng.sample(["Class", "Date", "Age", "Comment", "Email"], rng.randint(0, 2))
        self.extras_first, self.between = rng.random() < 0.5, rng.choice(["", " ", ","])

    def spelled(self, tosses):
        return [self.signs[toss == "T"] for toss in tosses]

    def extra(self, title, number):
        comment = self.rng.choice(["", "fun", "dropped it twice", "ok"])
        values = {"Class": "9B", "Date": f"2027-01-{number % 28 + 1:02}", "Age": 13 + number % 2, "Comment": comment}
        return values.get(title, f"pupil{number}@school.example")

    def beside_names(self, titles, lines):
        """`lines` has the number, the name and the other cells of each row."""

        def row(number, name, cells, extras):
            middle = [*extras, *cells] if self.extras_first else [*cells, *extras]
            return [number] * self.has["numbers"] + [name, *middle]

        body = [row(*line, [self.extra(each, at) for each in self.extras]) for at, line in enumerate(lines)]
        return [row("No", "Name", titles, self.extras)] * self.has["header"] + body

    def rows(self, people):
        totals = self.has["totals"]
        lines = [
            (number, name, [self.between.join(self.spelled(tosses))] + [tosses.count("H")] * totals)
            for number, (name, tosses) in enumerate(people, 1)
        ]
        return self.beside_names(["Tosses"] + ["Heads"] * totals, lines)

    def cells(self, people):
        totals = self.has["totals"]
        titles = [f"Toss {number}" for number in range(1, self.length + 1)] + ["Total"] * totals
        lines = [
            (number, name, self.spelled(tosses) + [tosses.count("H")] * totals)
            for number, (name, tosses) in enumerate(people, 1)
        ]
        return self.beside_names(titles, lines)

    def toss_to_a_row(self, people, tally=False):
        def cells(tosses, at):
            own = [int(tosses[at] == side) for side in "HT"] if tally else self.spelled(tosses[at])
            return own + [tosses[: at + 1].count(side) for side in "HT"] * self.has["running"]

        titles = (["Heads", "Tails"] if tally else ["Result"]) + ["Heads so far", "Tails so far"] * self.has["running"]
        lines = [
            (at + 1, "" if at and self.has["once"] else name, cells(tosses, at))
            for name, tosses in people
            for at in range(self.length)
        ]
        return self.beside_names(titles, lines)

    def tally(self, people):
        self.has["header"] = True
        return self.toss_to_a_row(people, tally=True)

    def columns(self, people):
        numbers = [["Toss", *range(1, self.length + 1), "Total"]] * self.has["numbers"]
        columns = [[name, *self.spelled(tosses), tosses.count("H")] for name, tosses in people]
        return list(map(list, zip(*numbers, *columns, strict=True)))[: self.length + 1 + self.has["totals"]]

    def grids(self, people):
        rows = []
        for name, tosses in people:
            rows.append(["Name:", name] if self.has["header"] else [name])
            for at in range(0, self.length, 10):
                ten = tosses[at : at + 10]
                rows.append([f"{at + 1}-{at + 10}"] * self.has["numbers"] + self.spelled(ten))
                rows[-1] += [ten.count("H")] * self.has["running"]
            rows += [["Heads", tosses.count("H")]] * self.has["totals"] + [[]] * self.has["once"]
        return rows


def side_by_side(left, right):
    width = max(map(len, left)) + 1
    return [(one + [""] * width)[:width] + other for one, other in zip_longest(left, right, fillvalue=[])]


def written(layout, seed):
    rng = Random(f"{layout} {seed}")
    writer = Writer(rng)
    people, table, half = writer.people, getattr(writer, layout), len(writer.people) // 2
    first, second = table(people[:half]), table(people[half:])
    rows = rng.choice([table(people), [*first, [], [], *second], side_by_side(first, second)])
    if rng.random() < 0.5:
        rows = [[rng.choice(TITLES)], *[[]] * rng.randint(0, 1), *rows]
    if rng.random() < 0.3:
        rows += [[], ["Collected by Ms Roy"]]
    margin, text = [""] * rng.choice([0, 0, 1]), io.StringIO()
    csv.writer(text, delimiter=rng.choice(",;\t")).writerows(margin + row for row in rows)
    return people, text.getvalue()


LAYOUTS = ["rows", "cells", "columns", "toss_to_a_row", "tally", "grids"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_result_is_that_class_or_a_question(layout):
    asked = 0
    for seed in range(60):
        people, text = written(layout, seed)
        reading = read(text)
        asked += reading.error is not None
        assert reading.error or sorted(pairs(reading)) == sorted(people), (seed, text)
    assert asked <= 3
