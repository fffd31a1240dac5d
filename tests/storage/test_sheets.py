from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coin_games_gui.storage.sheets.decoding import read_text
from coin_games_gui.storage.sheets.reader import read_sheet
from coin_games_gui.storage.sheets.reading import COLUMNS, ROWS, SINGLE, Layout, SheetError

A, B = "HTTHHTHTTTHHTHTHHTTH", "THHHTTHTHHTTTTHTHHTH"
SPELLINGS = [("H", "T"), ("h", "t"), ("1", "0"), ("heads", "tails"), ("Head", "TAIL")]


def read(text, **layout):
    steps = read_sheet(text, Layout(**layout))
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            return stop.value


def spell(tosses, between="", spelling=("1", "0")):
    return between.join(spelling[toss == "T"] for toss in tosses)


@st.composite
def classes(draw):
    rng = Random(draw(st.integers(0, 10**6)))
    count, length = draw(st.integers(1, 13)), draw(st.integers(20, 30))
    people = ["Beth", "TH", "Mary Ann", "Hat", "Zoë", "<b>", "=1+1", "Heath", "Matt T", "O'Hara", "Thi", "李", "Tot"]
    names = draw(st.sampled_from([None, rng.sample(people, count), [str(n + 1) for n in range(count)]]))
    return names, ["".join(rng.choices("HT", k=length)) for _ in range(count)]


@settings(max_examples=400)
@given(
    classes(),
    st.sampled_from(SPELLINGS),
    st.sampled_from(["", " ", ",", ";", "\t", ", "]),
    st.sampled_from([",", ";", "\t", ": "]),
    st.sampled_from(["", "Year 10 coin tosses\n\n", "Name,Tosses\n", "Heads or tails\n"]),
    st.sampled_from(["\n", "\r\n", "\n\n"]),
)
def test_students_in_rows_are_read_right_or_remarked_on(group, spelling, between, after_name, title, newline):
    names, sequences = group
    if names == ["1"] and spelling[0] == "1":
        return  # 1,0,1,… cannot be told from tosses.
    labels = [name + after_name for name in names] if names else [""] * len(sequences)
    text = title + newline.join(
        label + spell(each, between, spelling) for label, each in zip(labels, sequences, strict=True)
    )
    reading = read(text)
    if [student.tosses for student in reading.students] != sequences:
        assert "Matt T" in names and any("initial" in remark.text for remark in reading.remarks), text
    elif names:
        assert [student.name for student in reading.students] == names


@settings(max_examples=200)
@given(
    classes(), st.sampled_from(SPELLINGS), st.sampled_from(",;\t"), st.booleans(), st.sampled_from(["", "Class 9b\n"])
)
def test_students_in_columns(group, spelling, between, numbered, title):
    names, sequences = group
    if names == ["1"]:
        return
    lines = [["Toss"] * numbered + names] if names else []
    for number, tosses in enumerate(zip(*sequences, strict=True), 1):
        lines.append([str(number)] * numbered + [spell(toss, "", spelling) for toss in tosses])
    reading = read(title + "\n".join(map(between.join, lines)))
    assert [student.tosses for student in reading.students] == sequences
    assert not names or [student.name for student in reading.students] == names


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"Beth {A}", [("Beth", A)]),
        (f"TH {A}\nBeth T. {B}", [("TH", A), ("Beth T.", B)]),
        (f"TH {' '.join(A)}", [("TH", A)]),
        (f"10 {spell(A)}", [("10", A)]),
        (f"10 {spell(A, ' ')}\n11 {spell(B, ' ')}", [("10", A), ("11", B)]),
        (f"1 {spell(A, ' ')}\n2 {spell(B, ' ')}", [("1", A), ("2", B)]),
        (f"1. TH {A}\n10) Beth {B}", [("1. TH", A), ("10) Beth", B)]),
        (f"10,TH,{','.join(A)}\n11,Ann,{','.join(B)}", [("10 TH", A), ("11 Ann", B)]),
        (f"Ann {A}\n{B}", [("Ann", A), ("Line 2", B)]),
        (f"Ann {' '.join(A)}\nT {' '.join(B)}", [("Ann", A), ("T", B)]),
        (f'sep=,\n"Smith, Ann",{A},,\n,,,\n"Lee, Bo",{B}', [("Smith, Ann", A), ("Lee, Bo", B)]),
        (f"Name,{','.join(map(str, range(1, 12)))}\nAnn,{spell(A[:11], ',')}", [("Ann", A[:11])]),
        ("Ann;1,0;0,0;0,0;1,0", [("Ann", "HTTH")]),
        ("Student 1 1 0 0 1 1\nStudent 2 0 0 1 1 0", [("Student 1", "HTTHH"), ("Student 2", "TTHHT")]),
        ("Tom H. H T T H T\nAnn B. H T T H T", [("Tom H.", "HTTHT"), ("Ann B.", "HTTHT")]),
        (f"When,Tosses\n1/2/26 10:01:11,{spell(A)}", [("1/2/26 10:01:11", A)]),
        ("Name,Real,1,2,3,4,5\nAnn,T,H,T,T,H,H\nBen,F,H,H,T,H,T", [("Ann T", "HTTHH"), ("Ben F", "HHTHT")]),
        ("Ann,Ben\n1,H,T\n2,T,T\n3,H,H", [("Ann", "HTH"), ("Ben", "TTH")]),
        ("Toss,Ann,Ben\n1,H,T\n2,T,T\n3,H,H\nTotal,2,1", [("Ann", "HTH"), ("Ben", "TTH")]),
        ("S1,H,T\nS2,T,T\nS3,H,H", [("S1", "HT"), ("S2", "TT"), ("S3", "HH")]),
        (f"Heads, Tails\nAnn {A}", [("Ann", A)]),
        ("Ann,Ben\n-,-\nH,T\nT,T\nH,H", [("Ann", "HTH"), ("Ben", "TTH")]),
        ("HTTHH THTTT HHT", [("Line 1", A[:13])]),
        (f"Ann\u00a0{'-'.join(A)}.", [("Ann", A)]),
        (f"Ann\tBen\n{A}\t{B}", [("Ann", A), ("Ben", B)]),
        ("Ann Ben\n" + "\n".join(map(" ".join, zip(A, B, strict=True))), [("Ann", A), ("Ben", B)]),
        ("Ann,Ben\nH,T\nT,\nH", [("Ann", "HTH"), ("Ben", "T")]),
    ],
)
def test_examples(text, expected):
    assert read(text).students == expected


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Ben,1.01E+49", "spreadsheet’s damage"),
        ("Ben;1,01E+49", "spreadsheet’s damage"),
        ("Ben,101101001011011" + "0" * 35, "spreadsheet’s damage"),
        (f"Ben {A}X{B}", "“X” at place 21"),
        (f"Ben {' '.join(A)} X {' '.join(B)}", "“X” is not a toss"),
        (f"Ben,X,{','.join(B)}", "“X” is not a toss"),
        (f"Ben {A} fake", "“fake” is not a toss"),
        (f"Ben,{spell(A, ',')},10", "Is it a total"),
        (f"Ben,{','.join(A)},1", "mixes digits"),
        ("Ben", "no tosses"),
        ("Ben: HTTHT HHTHT xx HTHHT", "“xx” is not a toss"),
        ("Ben HTTGH HTHHT THTTH", "“G” at place 4"),
        ("Ben 1 0 2 1 0 0 1", "“2” is not a toss"),
        (f"Ben,{spell(A)},11", "Is it a total"),
    ],
)
def test_an_unclear_line_is_left_out_with_its_number_and_the_cause(line, cause):
    reading = read(f"Ann,{A}\n\n{line}\nCy,{B}")
    assert reading.students == [("Ann", A), ("Cy", B)]
    assert str(reading.remarks[0]).startswith("Line 3, left out") and cause in reading.remarks[0].text


def test_damage_on_the_first_line_is_not_taken_for_a_title():
    assert "damage" in read(f"1.01E+49\n{A}").remarks[0].text


def test_an_unclear_cell_leaves_out_its_column():
    reading = read("Ann,Ben\nH,T\nT,H\nT,?\nH,H\nH,T")
    assert reading.students == [("Ann", "HTTHH")] and str(reading.remarks[0]).startswith("Line 4, left out")


def test_the_user_can_correct_the_reading():
    def tosses(text, **layout):
        return [student.tosses for student in read(text, **layout).students]

    assert tosses("H,T,T\nH,H,T", direction=COLUMNS) == ["HH", "TH", "TT"]
    assert tosses("H,T\nH,H\nT,T", direction=ROWS) == ["HT", "HH", "TT"]
    assert tosses("H,T,T\nH,H,T", direction=SINGLE) == ["HTTHHT"]
    assert tosses("H,T,T\nH,H,T", header=True) == ["HHT"]
    assert tosses("H,T,T\nH,H,T", names=True) == ["TT", "HT"]
    assert tosses(f"TH {A}", names=False) == ["TH" + A]


@settings(max_examples=300)
@given(
    st.text('HT10 ,;\t\n:."a-E+2', max_size=40),
    st.sampled_from([None, ROWS, COLUMNS, SINGLE]),
    st.none() | st.booleans(),
    st.none() | st.booleans(),
)
def test_any_text_is_read_or_refused(text, direction, header, names):
    try:
        students = read(text, direction=direction, header=header, names=names).students
    except SheetError as error:
        assert str(error)
    else:
        assert all(student.tosses and not student.tosses.strip("HT") for student in students)


@pytest.mark.parametrize(
    ("text", "limit"),
    [(f"{A}\n" * 1001, "1,000 sequences"), ("H" * 1_000_001, "1,000,000"), ("H," * 2_000_000, "1,000,000")],
    ids=["lines", "just", "far"],
)
def test_limits_are_named(text, limit):
    with pytest.raises(SheetError, match=limit):
        read(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_encodings(tmp_path, encoding):
    (tmp_path / "class.csv").write_bytes(f"Zoë O’Neil;{A}\r\n".encode(encoding))
    assert read(read_text(tmp_path / "class.csv")).students == [("Zoë O’Neil", A)]


def test_a_workbook_is_refused_with_advice(tmp_path):
    (tmp_path / "class.xlsx").write_bytes(b"PK\3\4\x14\0\0\0")
    with pytest.raises(SheetError, match="save as CSV"):
        read_text(tmp_path / "class.xlsx")


def test_one_sequence_may_run_over_more_than_a_thousand_lines():
    assert read(f"{A}\n" * 1500, direction=SINGLE).students == [("All lines", A * 1500)]


def test_one_long_line_is_read_in_slices():
    assert len(list(read_sheet("H T " * 25_000, Layout()))) >= 50
