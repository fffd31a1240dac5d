"""Files that look like others are read right, or refused with their cause."""

import zipfile
from random import Random

import pytest

from coin_games_gui import read_sequences
from coin_games_gui.classroom.reading.facts import Area, Failure, Layout, Role
from tests.classroom.reading.reading import pairs, read, spell


def pupils(*names):
    rng = Random(len(names))
    return [(name, "".join(rng.choices("HT", k=50))) for name in names]


def text(rows, between=","):
    return "\n".join(between.join(map(str, row)) for row in rows)


def in_rows(people):
    return [[name, *tosses] for name, tosses in people]


def turned(rows):
    return list(zip(*rows, strict=True))


def tens(tosses):
    return [tosses[start : start + 10] for start in range(0, len(tosses), 10)]


CLASS = pupils("Ines Varga", "Tom", "Jörn Weiß", "Beth")
ZERO_HEADS = [[name, *spell(tosses, "", "01")] for name, tosses in CLASS]
NUMBERS = ["Toss", *range(1, 51)]
GRIDS_SIDE_BY_SIDE = [[cell for _, tosses in CLASS for cell in (*tens(tosses)[row], "")] for row in range(5)]


@pytest.mark.parametrize("names", ["Ann T Bob H", "H Tom T Beth", "T1001 T1002 T1003", "T1001 T1010 T1011 T1100"])
def test_names_that_look_like_tosses_or_their_numbers_stay_names(names):
    people = pupils(*names.split())
    rows = in_rows(people)
    for source in (text(rows), text(rows, " "), text(turned(rows)), text(turned([NUMBERS, *rows]))):
        assert pairs(read(source)) == people


def test_a_class_of_just_h_and_t_is_asked_about_unless_a_header_shows_it():
    people = pupils("H", "T")
    rows = in_rows(people)
    assert read(text(rows)).error.failure is read(text(turned(rows))).error.failure is Failure.WHICH_LAYOUT
    assert pairs(read(text(rows), layout=Layout.ROWS, roles={0: Role.NAME})) == people
    assert pairs(read(text(turned(rows)), areas=(Area(range(2, 52), range(2)),))) == people
    assert pairs(read(text(turned([NUMBERS, *rows])))) == people


def test_nameless_grids_with_an_empty_column_between_them_are_asked_about():
    assert read(text(GRIDS_SIDE_BY_SIDE)).error.failure is Failure.WHICH_LAYOUT
    chosen = read(text(GRIDS_SIDE_BY_SIDE), layout=Layout.GRIDS)
    assert [entry.tosses for entry in chosen.entries] == [tosses for _, tosses in CLASS]


def test_a_grid_without_a_name_is_asked_about_and_not_joined_to_its_neighbour():
    names = [cell for name, _ in CLASS for cell in (name.replace("Tom", ""), *[""] * 10)]
    source = text([names, *GRIDS_SIDE_BY_SIDE])
    assert read(source).error.failure is Failure.WHICH_LAYOUT
    found = pairs(read(source, layout=Layout.GRIDS))
    assert found == [CLASS[0], (found[1][0], CLASS[1][1]), *CLASS[2:]]


@pytest.mark.parametrize(("first", "step"), [(1, 1), (0, 10)])
def test_grids_with_numbered_rows_and_columns_and_the_name_in_the_corner(first, step):
    rows = []
    for name, tosses in CLASS:
        rows += [[name, *range(first, first + 10)], *([first + at * step, *ten] for at, ten in enumerate(tens(tosses)))]
        rows.append([])
    assert pairs(read(text(rows))) == CLASS


def test_one_grid_whose_rows_are_called_rows():
    name, tosses = CLASS[0]
    rows = [[name], ["", *range(1, 11)], *([f"Row {at}", *ten] for at, ten in enumerate(tens(tosses), 1))]
    assert pairs(read(text(rows))) == CLASS[:1]


@pytest.mark.parametrize(
    "message",
    [
        '"11/01/2027, 10:1{at} - {name}: {tosses}"',
        '"11/01/2027","10:1{at}","{name}: {tosses}"',
        '"[11.01.27, 10:1{at}:00]","{name}","{tosses}"',
        '"10:1{at} AM" "{name}" "{tosses}"',
        "{name} {at} minutes ago\n{tosses}",
        "{name}\n{at} hours ago\n{tosses}\nReply",
        "{name}\nvor {at} Minuten\n{tosses}",
        "by {name} - Monday, 11 January 2027, 10:1{at} AM\n{tosses}",
    ],
)
def test_the_time_of_a_message_is_no_part_of_the_name(message):
    chat = "\n".join(message.format(at=at, name=name, tosses=tosses) for at, (name, tosses) in enumerate(CLASS, 2))
    assert pairs(read(chat)) == CLASS


@pytest.mark.parametrize(
    "key",
    [
        "0 stands for H",
        "H -> 0",
        "H/T = 0/1",
        "Heads/Tails: 0/1",
        "Coding: H0 T1",
        "tails count as one",
        "We used O for heads",
        "Number of tails in each toss",
    ],
)
def test_a_key_that_cannot_be_made_out_is_asked_about(key):
    for source in (text([[key], *ZERO_HEADS]), text([*turned(ZERO_HEADS), [], [key]])):
        assert read(source).error.failure is Failure.WHICH_IS_HEADS
        assert pairs(read(source, heads="0"))[-4:] == CLASS


@pytest.mark.parametrize("title", ["Landed tails", "tails_up", "Zahl geworfen", "T"])
def test_digits_under_a_title_about_tails_are_asked_about(title):
    source = text([["Name", title], *([name, digit] for name, *digits in ZERO_HEADS for digit in digits)])
    assert read(source).error.failure is Failure.WHICH_IS_HEADS
    assert pairs(read(source, heads="0")) == CLASS


@pytest.mark.parametrize("between", " ,")
def test_an_initial_before_digits_is_no_key(between):
    people = [("Sam H", "T" + CLASS[0][1]), ("Sam T", "H" + CLASS[1][1])]
    assert pairs(read("\n".join(f"{name}: {spell(tosses, between)}" for name, tosses in people))) == people


def test_a_tally_under_unknown_titles_is_not_read_as_all_heads():
    rows = [[name, *(("1", "") if toss == "H" else ("", "1"))] for name, tosses in CLASS for toss in tosses]
    assert read(text([["Name", "Side A", "Side B"], *rows])).error.failure is Failure.UNTITLED_TALLY
    assert pairs(read(text([["Name", "Heads tally", "Tally of tails"], *rows]))) == CLASS


def test_a_binary_workbook_is_refused_with_a_cure(tmp_path):
    with zipfile.ZipFile(tmp_path / "class.xlsb", "w") as archive:
        archive.writestr("xl/workbook.bin", b"\x83\x01\x00")
    with pytest.raises(ValueError, match=r"binary workbook \(\.xlsb\); save it as \.xlsx"):
        read_sequences(tmp_path / "class.xlsb")
