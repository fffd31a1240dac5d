"""What stands around the tosses never changes the class, and what cannot be known is asked."""

import zipfile
from itertools import pairwise
from random import Random

import pytest

from coin_games_gui import read_sequences
from coin_games_gui.classroom.reading import archives
from coin_games_gui.classroom.reading.facts import Area, Doubt, Failure, Layout, Problem
from tests.classroom.reading.reading import A, B, C, pairs, read, save_rows, save_sheets, spell

TWO = [("Ann", A), ("Ben", B)]


def lines(rows):
    return "\n".join(",".join(map(str, row)) for row in rows)


def down(*columns):
    return lines(zip(*columns, strict=True))


NUMBERS, SUMMARY = range(1, 21), ["", "Heads,11", "Tails,9", *[""] * 17]
SWITCHES = [0, *(int(one != other) for one, other in pairwise(A))]
READ = {
    "summary on the right": (f"Name,Tosses,,Side,Count\nAnn,{A},,Heads,21\nBen,{B},,Tails,19", TWO),
    "summary beside columns": (f"Ann,Ben\n{down(A, B, [''] * 20, SUMMARY)}", TWO),
    "summary below": (f"Ann\n{down(A)}\nHeads,11\nTails,9", TWO[:1]),
    "totals without a label": (f"Ann,Ben\n{down(A, B)}\n10,9", TWO),
    "guesses": (f"Toss,Guess,Result\n{down(NUMBERS, B, A)}", [("Result", A)]),
    "switches": (f"Toss,Result,Switch\n{down(NUMBERS, A, SWITCHES)}", [("Result", A)]),
    "a pupil who wrote digits": (f"Ann,Ben\n{down(A, spell(B))}", TWO),
    "a tick after named rows": (lines([["Name", *NUMBERS, "Done"], ["Ann", *A, 1], ["Ben", *B, 0]]), TWO),
    "ids in digits": (lines([["ID", "Name", "Tosses"], [1, "Ann", spell(A)], [0, "Ben", spell(B)]]), TWO),
    "first and last": (f"First name,Last name,Class,Tosses\nAnn,Lee,9B,{A}", [("Ann Lee", A)]),
    "group and name": (f"Group name,Student ID,Student name,Tosses\nRed,1041,Ann,{A}\nRed,1077,Ben,{B}", TWO),
    "names last": (f"{A},Ann\n{B},Ben", TWO),
    "halves": (f"Name,First half,Second half\nAnn,{A},{B}", [("Ann", A + B)]),
    "tries": (f"Name,First try,Second try\nAnn,{A},{B}", [("Ann First try", A), ("Ann Second try", B)]),
    "numbered parts": (
        lines([["Name", "Row", "Tosses"], ["Ann", 1, A], ["Ann", 2, B]] + [["Ben", n, C] for n in (1, 2)]),
        [("Ann", A + B), ("Ben", C + C)],
    ),
    "header again": (
        f"Toss,Ann,Ben\n{down(NUMBERS, A, B)}\nToss,Ann,Ben\n{down(range(21, 41), C, A)}",
        [("Ann", A + C), ("Ben", B + A)],
    ),
    "names over pairs of columns": (f"Ann,,Ben,\nToss,Result,Toss,Result\n{down(NUMBERS, A, NUMBERS, B)}", TWO),
    "names over kinds": (
        f"Ann,,Ben,\nReal,Fake,Real,Fake\n{down(A, B, C, A)}",
        [("Ann Real", A), ("Ann Fake", B), ("Ben Real", C), ("Ben Fake", A)],
    ),
    "names that are sides": (f"Sol,Cara\n{down(spell(A), spell(B))}", [("Sol", A), ("Cara", B)]),
    "first toss beside the name": (f"Ann {','.join(A)}\nBen {','.join(B)}", TWO),
    "a number before the tosses": (f"1 Ann {A}\n10 {B}", [("1 Ann", A), ("10", B)]),
    "reply and reaction": (
        f'09:30:05 From Ann to Everyone:\n\t{A}\n09:31:05 From Cy to Everyone:\n\tReacted to "{A[:15]}..."\n'
        f'09:32:05 From Ben to Everyone:\n\tReplying to "{A[:15]}..."\n\n\t{B}',
        TWO,
    ),
    "real and fake in digits": (f"Coin,Fake\n{down(spell(A), spell(B))}", [("Coin", A), ("Fake", B)]),
    "a team among pupils": (f"Team Red,Computer\n{down(A, B)}", [("Team Red", A), ("Computer", B)]),
    "two Jacks": (f"Ann,Jack 1,Jack 2\n{down(*map(spell, (A, B, C)))}", [("Ann", A), ("Jack 1", B), ("Jack 2", C)]),
    "a coin beside a sequence": (f"Coin,My sequence\n{down(A, B)}", [("Coin", A), ("My sequence", B)]),
    "letters outside the series": (
        lines([["Name", "Prediction", *NUMBERS, "Most common"], ["Ann", "H", *A, "T"], ["Ben", "T", *B, "T"]]),
        TWO,
    ),
    "a pupil called Suma": (
        lines([["Name", *NUMBERS, "Total"], ["Ann", *spell(A), 10], ["Suma", *spell(B), 10]]),
        [("Ann", A), ("Suma", B)],
    ),
    "two Anns": (f"Ann,Lee,{A}\nAnn,Roy,{B}", [("Ann Lee", A), ("Ann Roy", B)]),
    "two Sams": (
        f"Sam,{A}\n,{B}\nBen,{B}\n,{C}\nSam,{C}\n,{A}",
        [("Sam", A + B), ("Ben", B + C), ("Sam", C + A)],
    ),
    "pasted lists": (f"Ann = {list(A)}\nBen = {list(B)}", TWO),
    "ids in blocks": (f"id,flip\n{down('1' * 20 + '2' * 20, A + B)}", [("1", A), ("2", B)]),
    "uneven turns": (
        f"{down(['Ann', 'Ben'] * 10, A)}\n{down(['Ann'] * 20, B)}",
        [("Ann", A[::2] + B), ("Ben", A[1::2])],
    ),
    "sorted by result": (
        "Name,Toss,Result\n" + lines(sorted((["Ann", *each] for each in enumerate(A, 1)), key=lambda row: row[2])),
        TWO[:1],
    ),
    "true for tails": (f"Name,Landed tails\n{down(['Ann'] * 20, [toss == 'T' for toss in A])}", TWO[:1]),
    "a summary in letters": (f"Toss,Ann,Ben\n{down(NUMBERS, A, B)}\nHeads,10,10\nMost common,H,T", TWO),
    "names over kinds, numbered": (
        f",Ann,,Ben,\nToss,Real,Fake,Real,Fake\n{down(NUMBERS, A, B, C, A)}",
        [("Ann Real", A), ("Ann Fake", B), ("Ben Real", C), ("Ben Fake", A)],
    ),
    "an example": (f"Name,Tosses\nExample,{C}\nAnn,{A}\nBen,{B}", TWO),
    "pupils in turn": (
        lines(
            [
                ["Name", "Toss", "Result"],
                *(
                    [name, n + 1, "HT"[n % (at + 2) > 0]]
                    for n in range(20)
                    for at, name in enumerate(["Amy", "Ben", "Cy", "Dev"])
                ),
            ]
        ),
        [
            (name, "".join("HT"[n % (at + 2) > 0] for n in range(20)))
            for at, name in enumerate(["Amy", "Ben", "Cy", "Dev"])
        ],
    ),
    "a summary row": (f"Ann,{A}\nBen,{B}\nMost common,{C}", TWO),
    "a remark in a chat": (f"10:10 Ann: {A} done, miss!\n10:11 Ben: {B} lol", TWO),
    "a blank line in a counted grid": (f"Ann\n{A},20\n\n{B},40\n{C},60", [("Ann", A + B + C)]),
    "a worksheet's fields": (f"Name: Ann\nClass: 9B\n{A}\n{B}", [("Ann", A + B)]),
    "fields over ranges": (f"Name: Ann\nDate: 1.2.27\n1-20: {A}\n21-40: {B}", [("Ann", A + B)]),
    "total heads": (f"Toss,Ann,Ben\n{down(NUMBERS, A, B)}\nTotal heads,10,10", TWO),
    "a typed summary": (f"Toss,Ann,Ben\n{down(NUMBERS, A, B)}\nTotal: 10,10\nCount: 1,1", TWO),
    "odd sender": (f"09:30:05 From Ann to Everyone:\n\t{A}\n09:31:05 x; y | z:\n\t{B}", [TWO[0], ("x; y | z", B)]),
}


@pytest.mark.parametrize("kind", READ)
def test_it_is_read_with_no_question_and_nothing_left_out(kind):
    text, expected = READ[kind]
    assert pairs(reading := read(text)) == expected and not reading.notes.problems


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        (f"Real\nAnn,{A}\nBen,{B}\n\nFake\nAnn,{B}\nBen,{C}", [True, True, False, False]),
        (f"Name,Kind,Tosses\nAnn,real,{A}\n,fake,{B}\nBen,real,{C}\n,fake,{A}", [True, False, True, False]),
        (f"10:10 Ann: {A} fake\n10:11 Ben: {B}", [False, None]),
        (f"Trial,Coin 1,Coin 2\n{down(NUMBERS, A, B)}", [None, None]),
    ],
)
def test_true_answers_follow_their_own_tosses(text, answers):
    assert [each.real for each in read(text).entries] == answers


def test_a_pupil_with_an_empty_column_is_reported():
    reading = read(f"Ann,Cy,Ben\n{down(A, [''] * 20, B)}")
    assert pairs(reading) == TWO and reading.notes.first[Problem.NO_TOSSES].text == "Cy"


@pytest.mark.parametrize("slip", ["#DIV/0!", "oops", "12"])
def test_a_slip_in_the_first_row_is_reported_and_not_skipped_as_a_title(slip):
    for text in (
        f"Toss,Ann,Cy,Ben\n{down(NUMBERS, A, [slip, *C[1:]], B)}",
        lines(
            [["Name", "Side"], ["Cy", slip], *([name, toss] for name, tosses in [("Cy", C), *TWO] for toss in tosses)]
        ),
    ):
        assert pairs(reading := read(text)) == TWO and reading.notes.problems[0].owner == "Cy"


@pytest.mark.parametrize(
    "text",
    [
        "Name,Heads,Tails\nAnn,10,10\nBen,11,9\nCy,10,11",
        "Name,H,T\nAnn,6,4\nBen,1,9\nCy,5,5\nDi,0,10\nEd,3,7",
        "Outcome,Count\nHeads,27\nTails,23",
        "Ann,Heads,27\nAnn,Tails,23\nBen,Heads,25\nBen,Tails,25",
        ",Ann,Ben,Cy\nHeads,11,10,9\nTails,9,10,11",
        "Heads: 48\nTails: 52",
        "Ann 27\nBen 23",
        "Heads so far,Amy,Ben,Cy,Di\n" + lines([n, n // 2, n // 3, n // 2, (n + 1) // 2] for n in NUMBERS),
    ],
)
def test_totals_alone_hold_no_sequences(text, tmp_path):
    (path := tmp_path / "totals.csv").write_text(text)
    with pytest.raises(ValueError, match="holds no sequences, only totals"):
        read_sequences(path)


@pytest.mark.parametrize(
    ("text", "one", "other"),
    [
        (f"{A}\n{B}\n{C}\n\n{C}\n{B}\n{A}", [A, B, C, C, B, A], [A + B + C, C + B + A]),
        (f"Ann {A}\n{B}", [A, B], [A + B]),
    ],
)
def test_where_two_readings_fit_both_are_offered(text, one, other):
    reading = read(text)
    offered = [[entry.tosses for entry in entries] for entries in reading.options.values()]
    assert reading.error.failure is Failure.WHICH_LAYOUT and one in offered and other in offered


@pytest.mark.parametrize(
    "text",
    [
        f"Ann {A}; Ben {B}; Cy {C}",
        f"Ann\n{A}\n{B}\nMo\n{B}\n{C}\nTH\n{C}\n{A}",
        f"Toss,Side\n{down([*NUMBERS, *range(1, 31)], A + B + C[:10])}",
    ],
    ids=["several on a line", "initials over a grid", "counted anew at odd places"],
)
def test_what_cannot_be_known_is_a_question(text):
    assert read(text).error.failure in (Failure.WHICH_LAYOUT, Failure.STRAY_TOSSES)


@pytest.mark.parametrize(
    ("rows", "columns", "sequences"),
    [(13, 20, 13), (14, 20, 0), (20, 39, 0), (20, 40, 20), (40, 20, 20), (5, 10, 0), (5, 9, 5)],
)
def test_a_nameless_table_is_read_along_its_longer_side_only_if_that_is_much_longer(rows, columns, sequences):
    rng = Random(0)
    reading = read(lines(rng.choices("HT", k=columns) for _ in range(rows)))
    assert len(reading.entries) == sequences and (reading.is_by_shape or reading.options)


@pytest.mark.parametrize("typed", ["Like so: HTTH\n{}", "{}\n\nFirst toss: H,T"])
def test_a_typed_line_does_not_shift_the_columns_of_a_table(typed):
    reading = read(typed.format(f"Ann,Ben\n{down(A, B)}"))
    assert {line.cells[0] for line in reading.lines if line.cells[-1] in ("H", "T")} - {"First toss"} == {"H", "T"}


def test_a_mistyped_word_is_no_new_pupil():
    words = spell(B, ", ", ("heads", "tails")).replace("heads", "haeds", 1)
    reading = read(f"Ann {A}\nZoë {words}\nBen {B}")
    assert pairs(reading) == TWO and reading.notes.problems[0].owner == "Zoë"


def test_tosses_that_no_reading_accounts_for_are_asked_about():
    text = f"Name,Tosses,Comment\nAnn,{A},fun\nCy,,{C}\nBen,{B},ok"
    assert (read(text).error.failure, read(text).error.detail) == (Failure.STRAY_TOSSES, "3")
    assert pairs(read(text, layout=Layout.ROWS)) == TWO


def test_selected_cells_take_the_names_of_their_own_table():
    text = f"Name,Tosses,,Name,Tosses\nCy,{C},,Ann,{A}\nDi,{C},,Ben,{B}"
    for columns in (range(4, 5), range(3, 5)):
        assert pairs(read(text, areas=(Area(range(1, 4), columns),))) == TWO


def zipped(folder, files):
    with zipfile.ZipFile(folder / "class.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return folder / "class.zip"


def test_a_zip_opens_like_the_files_in_it(tmp_path):
    junk = {"__MACOSX/._form.csv": b"\0\5\26\7", "photo.png": b"\x89PNG\r\n\x1a\n" + bytes(100)}
    assert read_sequences(zipped(tmp_path, junk | {"form/form.csv": lines(TWO)})) == TWO
    assert read_sequences(zipped(tmp_path, {"a.xlsx": save_rows(tmp_path, TWO, "xlsx").read_bytes()})) == TWO
    moodle = {f"{name}_1234_assignsubmission_file_/coins.txt": A for name in ("Ann", "Ben")}
    reading = read(zipped(tmp_path, moodle | {"Cy.txt": "Heads: 11"}))
    assert pairs(reading) == [("Ann", A), ("Ben", A)] and reading.notes.first[Doubt.EMPTY_SHEET].text == "Cy"
    book = save_sheets(tmp_path / "b.xlsx", {"Sheet1": [[B]]}).read_bytes()
    assert read_sequences(zipped(tmp_path, {"9b/Ann.txt": A, "9b/Ben.xlsx": book})) == TWO


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({f"{each}.txt": bytes(archives.MOST_MEGABYTES * 10**6 // 2 + 1) for each in "ab"}, "50 MB, unpacked"),
        ({f"{each}.txt": A for each in range(archives.MOST_FILES + 1)}, "more than 1,000 files"),
        ({"photo.png": b"\x89PNG\r\n\x1a\n" + bytes(100)}, "neither text nor a workbook"),
    ],
    ids=["size", "count", "pictures"],
)
def test_a_zip_is_refused_with_its_cause(files, cause, tmp_path):
    with pytest.raises(ValueError, match=cause):
        read_sequences(zipped(tmp_path, files))
