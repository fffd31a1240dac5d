"""Keys, tallies, grids, chats and a sheet for each pupil."""

from random import Random

import pytest

from coin_games_gui import read_sequences
from coin_games_gui.classroom.reading.facts import Corrections, Doubt, Failure, Layout, Problem, Role
from tests.classroom.reading.reading import pairs, read, save_rows, save_sheets, spell

NAMES = ["Ines Varga", "Tom", "Jörn Weiß", "Sam T", "Beth"]


def pupils(count=3, length=40):
    rng = Random(count + length)
    return [(name, "".join(rng.choices("HT", k=length))) for name in NAMES[:count]]


def text(rows):
    return "\n".join(",".join(map(str, row)) for row in rows)


def pieces(tosses, width):
    return [(start, tosses[start : start + width]) for start in range(0, len(tosses), width)]


CLASS = pupils()
ZERO_HEADS = [[name, *spell(tosses, "", "01")] for name, tosses in CLASS]
KEYS = [
    [["0 = heads", "1 = tails"]],
    [["Key: heads=0 tails=1"]],
    [["We wrote 0 for heads and 1 for tails"]],
    [["Legende: 1 = Zahl"]],
    [["Cara: 0"], ["Cruz: 1"]],
    [["H=0; T=1"]],
    [["H: 0"], ["T: 1"]],
    [["Key"], [0, "Heads"], [1, "Tails"]],
    [["Kopf", 0], ["Zahl", 1]],
    [["Heads (0) or tails (1)"]],
]


@pytest.mark.parametrize("key", KEYS, ids=str)
@pytest.mark.parametrize("place", ["above", "below", "beside", "sheet"])
@pytest.mark.parametrize("turned", [False, True])
def test_a_key_is_followed_wherever_it_stands(key, place, turned, tmp_path):
    rows = [list(row) for row in zip(*ZERO_HEADS, strict=True)] if turned else ZERO_HEADS
    beside = [[*row, "", *extra] for row, extra in zip(rows, key + [[]] * len(rows), strict=False)]
    sheets = {"Class": {"above": key + rows, "below": [*rows, [], *key], "beside": beside, "sheet": rows}[place]}
    assert read_sequences(save_sheets(tmp_path / "a.xlsx", sheets | {"Notes": key * (place == "sheet")})) == CLASS


@pytest.mark.parametrize(
    ("key", "signs"), [("1 = heads, 2 = tails", "12"), ("A = Kopf, B = Zahl", "AB"), ("1=H 0=T", "10")]
)
def test_a_key_may_bring_its_own_signs(key, signs):
    assert pairs(read(text([[key], *([name, spell(tosses, "", signs)] for name, tosses in CLASS)]))) == CLASS


@pytest.mark.parametrize("title", ["Tails", "is_tails", "Result (0=heads)"])
def test_a_header_may_be_the_key(title):
    rows = [[name, toss] for name, *tosses in ZERO_HEADS for toss in tosses]
    assert pairs(read(text([["Name", title], *rows]))) == CLASS


@pytest.mark.parametrize(
    "key", ["Every time it came up heads we put down 0", "0 = heads\n1 = heads", "0/1 = heads/tails", "0 = orzeł"]
)
def test_an_unclear_key_is_asked_about(key):
    source = f"{key}\n{text(ZERO_HEADS)}"
    assert read(source).error.failure is Failure.WHICH_IS_HEADS and pairs(read(source, heads="0")) == CLASS


@pytest.mark.parametrize("titles", [("Heads", "Tails"), ("Z", "K"), ("Cara", "Cruz"), ("T", "H")])
@pytest.mark.parametrize("marks", [("1", "0"), ("x", ""), ("✓", ""), ("TRUE", "FALSE")])
@pytest.mark.parametrize("shape", ["long", "wide", "titled", "turned", "stacked"])
def test_tallies(titles, marks, shape):
    def marked(toss):
        return marks if (toss == "H") == (titles[0] not in "ZT") else marks[::-1]

    wide = [[n + 1, *(mark for _, tosses in CLASS for mark in marked(tosses[n]))] for n in range(40)]
    named = [["", *(cell for name, _ in CLASS for cell in (name, ""))], ["Toss", *titles * 3], *wide]
    rows = {
        "long": [["Name", "Toss", *titles]]
        + [[name, n, *marked(toss)] for name, tosses in CLASS for n, toss in enumerate(tosses, 1)],
        "wide": [*named, ["Total", *[20] * 6]],
        "titled": [["Toss", *(f"{name} {title}" for name, _ in CLASS for title in titles)], *wide],
        "turned": zip(*named, strict=True),
        "stacked": [
            row
            for name, tosses in CLASS
            for row in ([name], ["Toss", *titles], *([n, *marked(toss)] for n, toss in enumerate(tosses, 1)), [])
        ],
    }[shape]
    assert pairs(read(text(rows))) == CLASS


def test_a_tally_row_with_two_marks_leaves_out_its_sequence():
    rows = [[name, int(toss == "H"), int(toss == "T")] for name, tosses in CLASS for toss in tosses]
    rows[5][1:] = 1, 1
    reading = read(text([["Name", "Heads", "Tails"], *rows]))
    assert pairs(reading) == CLASS[1:] and reading.notes.lines[Problem.NOT_A_TOSS] == [7]


ROWS = {
    "bare": lambda start, part: [*part],
    "count after": lambda start, part: [*part, start + len(part)],
    "count before": lambda start, part: [start + 1, *part],
    "range": lambda start, part: [f"{start + 1}-{start + len(part)}", *part],
    "letter": lambda start, part: ["ABCDEFGHI"[start // len(part)], *part] if len(part) < 20 else [*part],
    "row number": lambda start, part: [f"Row {start // len(part) + 1}", *part],
}


@pytest.mark.parametrize("row", ROWS)
@pytest.mark.parametrize(("count", "width", "signs"), [(1, 10, "HT"), (2, 5, "KZ"), (5, 10, "10"), (4, 20, "HT")])
@pytest.mark.parametrize(("across", "gap"), [(1, 0), (2, 1), (5, 0)])
def test_grids(row, count, width, signs, across, gap):
    grids = [
        [["Name:", name], *(ROWS[row](*piece) for piece in pieces(spell(tosses, "", signs), width))]
        for name, tosses in pupils(count)
    ]
    size = len(grids[0][1]) + gap
    rows = [["Coin tosses"], []]
    for _, band in pieces(grids, across):
        rows += [[cell for part in parts for cell in (part + [""] * size)[:size]] for parts in zip(*band, strict=True)]
        rows.append([])
    assert pairs(read(text(rows))) == pupils(count)


@pytest.mark.parametrize(
    "grid",
    [
        lambda name, tosses: [name, *(f"{n + 1}–{n + 10}: {' '.join(part)}" for n, part in pieces(tosses, 10))],
        lambda name, tosses: [f"Nombre: {name}", *(f"{n // 10 + 1}) {part}" for n, part in pieces(tosses, 10))],
        lambda name, tosses: [name, *(f"{part} ({n + 10})" for n, part in pieces(tosses, 10)), "Heads: 21"],
        lambda name, tosses: [f"{name},{n + 1}-{n + 10},{part}" for n, part in pieces(tosses, 10)],
        lambda name, tosses: [f"Name,{name},Datum,1.2.27", text([range(1, 11), *(p for _, p in pieces(tosses, 10))])],
        lambda name, tosses: [name, "1-8,9-16,17-24,25-32,33-40", text(tosses[n::8] for n in range(8))],
        lambda name, tosses: [name, text([n + 1, tosses[n], n + 21, tosses[n + 20]] for n in range(20))],
    ],
)
def test_worksheets(grid):
    assert pairs(read("\n".join(line for pupil in CLASS for line in grid(*pupil)))) == CLASS


def test_a_slip_in_one_grid_is_corrected_there_alone():
    source = "Ann,,,,,,Ben\nH,T,T,H,H,,H,?,T,H,T\nT,T,H,H,T,,T,H,H,H,T"
    note = read(source).notes.first[Problem.NOT_A_TOSS]
    assert pairs(read(source)) == [("Ann", "HTTHHTTHHT")]
    assert pairs(read(source, cells={(note.line, note.column): "H"}))[1] == ("Ben", "HHTHTTHHHT")


def test_lists_side_by_side():
    group = pupils(4)
    assert (
        pairs(read(text([["Name", "Tosses", ""] * 2, [*group[0], "", *group[2]], [*group[1], "", *group[3]]]))) == group
    )


def test_a_square_without_names_is_asked_about(tmp_path):
    rows = [part for _, part in pieces(pupils(1, 100)[0][1], 10)]
    with pytest.raises(ValueError, match="unclear layout"):
        read_sequences(path := save_rows(tmp_path, rows, ","))
    assert [each.tosses for each in read(path, layout=Layout.ROWS).entries] == rows


@pytest.mark.parametrize(
    "message",
    [
        "[11.01.27, 10:10:11] {}: {}",
        "1/11/27, 9:05\u202fp. m. - {}: {}",
        "[10:10, 11/01/2027] {}: {}",
        "10:10:00 Von {} an Alle:\n\t{}",
        "10:10:00\t From  {} : {}",
        "2027-01-11 10:10:00 De {} para Todos: {}",
        "10:10:00\t{}:\t{}",
        "{} to Everyone 10:10 AM\n{}",
        "[Yesterday 10:10] {}\n{}\n",
        "{} — Today at 10:10 AM\n{}",
        "{}, [11.01.2027 10:10]\n{}",
        "11/01/2027\t10:10 - {}: {}",
        "11/01/2027;10:10 - {}: {}",
        "11 Jan 2027, 10:10 - {}: {}",
        "{}10:10 AM\n{}",
        "{}\n2 min\n{}",
        "{}\n10.10 Uhr\n{}",
        "00:00:10.000,00:00:13.000\n{}: {}\n",
    ],
)
def test_chats(message):
    said = [("Ms Roy", "Send your 40 tosses, please"), CLASS[0], ("Tom", "ok"), *CLASS[1:], ("Ms Roy", "Thanks!")]
    assert pairs(read("\n".join(message.format(*each) for each in said))) == CLASS


def test_a_chat_says_what_it_left_out_or_found_twice():
    (_, one), (_, two), _ = CLASS
    reading = read(f"10:10 Ann: mine: {one[:20]}\n{one[20:]}\n10:11 Ben: {two}G{two}\n10:12 Ann: {two}")
    assert pairs(reading) == [("Ann", one), ("Ann", two)]
    assert reading.notes.lines == {Problem.MISTYPED: [3], Doubt.SENT_AGAIN: [4]}


@pytest.mark.parametrize(
    "sheet",
    [
        lambda name, tosses: [[*part] for _, part in pieces(tosses, 10)],
        lambda name, tosses: [["Coin tosses"], *([part] for _, part in pieces(tosses, 10))],
        lambda name, tosses: [["Toss", "Result"], *enumerate(tosses, 1)],
        lambda name, tosses: [
            ["Toss", "Heads", "Tails"],
            *([n, "x" * (t == "H"), "x" * (t == "T")] for n, t in enumerate(tosses, 1)),
        ],
        lambda name, tosses: [[tosses]],
        lambda name, tosses: [["Name", "Tosses"], [name, tosses]],
    ],
)
def test_a_sheet_for_each_pupil(sheet, tmp_path):
    sheets = {"Read me": [["Toss it", 100, "times"]]} | {name: sheet(name, tosses) for name, tosses in CLASS}
    assert read_sequences(save_sheets(tmp_path / "a.xlsx", sheets)) == CLASS


def test_a_slip_on_another_sheet_is_named_and_its_correction_is_kept(tmp_path):
    (_, one), (_, two), _ = CLASS
    path = save_sheets(tmp_path / "a.xlsx", {"One": [["Ann", one]], "Two": [["Ben", f"{two}G{two}"]]})
    assert read(path).notes.first[Problem.ON_ANOTHER_SHEET].text == "Two"
    mended = {"Two": Corrections(cells={(1, 1): two})}
    assert pairs(read(path, elsewhere=mended)) == [("Ann", one), ("Ben", two)]


@pytest.mark.parametrize(
    "names",
    [
        ["S1000", "S1001", "S1012"],
        ["10010", "10011", "10012"],
        ["20100011", "20100101", "20110010"],
        ["Sam T", "Al H", "Bo"],
        ["Sam T", "Sam H", "Al T"],
        ["TH", "HT", "JB"],
    ],
)
@pytest.mark.parametrize(("between", "signs"), [("", "HT"), (",", "HT"), (",", "10"), ("", "10")])
def test_pupil_numbers_and_initials_are_names(names, between, signs):
    group = [(name, tosses) for name, (_, tosses) in zip(names, CLASS, strict=True)]
    assert pairs(read(text([name, spell(tosses, between, signs)] for name, tosses in group))) == group


def test_running_counts_give_the_tosses():
    rows = [[name, tosses[:n].count("H"), tosses[:n].count("T")] for name, tosses in CLASS for n in range(1, 41)]
    assert pairs(read(text([["Name", "Heads so far", "Tails so far"], *rows]))) == CLASS


def test_a_tally_under_unknown_words_is_asked_about():
    rows = [[name, int(toss == "T"), int(toss == "H")] for name, tosses in CLASS for toss in tosses]
    source = text([["Name", "Reszka", "Orzeł"], *rows])
    assert read(source).error.failure is Failure.UNTITLED_TALLY and pairs(read(source, roles={1: Role.OTHER})) == CLASS


def test_a_numbered_title_is_no_key():
    rows = [[name, spell(tosses)] for name, tosses in CLASS]
    assert pairs(read(text([["Experiment 1: tails and heads"], *rows]))) == CLASS


def test_an_error_in_the_first_toss_is_no_part_of_the_name():
    rows = [[name, *tosses] for name, tosses in CLASS]
    rows[0][1] = "#DIV/0!"
    assert pairs(read(text(rows))) == CLASS[1:]


def test_grids_stay_apart_whatever_stands_between_them():
    headings = ["Name,Ann\nSchool: Elm Road", "Nimi,Ben", "Name"]
    grids = [text([*part, start + 10] for start, part in pieces(tosses, 10)) for _, tosses in CLASS]
    reading = read("\n".join(f"{heading}\n{grid}" for heading, grid in zip(headings, grids, strict=True)))
    assert pairs(reading) == [(name, each[1]) for name, each in zip(["Ann", "Nimi Ben", "Line 13"], CLASS, strict=True)]
