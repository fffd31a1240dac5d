from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coin_games_gui.classroom.reading.facts import Area, Doubt, Failure, Layout, Problem, Role
from tests.classroom.reading.reading import A, B, pairs, read, spell

SPELLINGS = [("H", "T"), ("h", "t"), ("1", "0"), ("heads", "tails"), ("Head", "TAIL"), ("K", "Z"), ("cara", "cruz")]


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
    if [entry.tosses for entry in reading.entries] != sequences:
        assert "Matt T" in names and Doubt.INITIAL_OR_TOSS in reading.notes.first, text
    elif names:
        assert [entry.name for entry in reading.entries] == names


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
    assert [entry.tosses for entry in reading.entries] == sequences
    assert not names or [entry.name for entry in reading.entries] == names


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
        (f"10,TH,{','.join(A)}\n11,Ann,{','.join(B)}", [("TH", A), ("Ann", B)]),
        (f"Ann {' '.join(A)}\nT {' '.join(B)}", [("Ann", A), ("T", B)]),
        (f'sep=,\n"Smith, Ann",{A},,\n,,,\n"Lee, Bo",{B}', [("Smith, Ann", A), ("Lee, Bo", B)]),
        (f"Name,{','.join(map(str, range(1, 12)))}\nAnn,{spell(A[:11], ',')}", [("Ann", A[:11])]),
        ("Ann;1,0;0,0;0,0;1,0", [("Ann", "HTTH")]),
        ("Student 1 1 0 0 1 1\nStudent 2 0 0 1 1 0", [("Student 1", "HTTHH"), ("Student 2", "TTHHT")]),
        ("Tom H. H T T H T\nAnn B. H T T H T", [("Tom H.", "HTTHT"), ("Ann B.", "HTTHT")]),
        (f"When,Tosses\n1/2/26 10:01:11,{spell(A)}", [("1/2/26 10:01:11", A)]),
        ("Name,Real,1,2,3,4,5\nAnn,T,H,T,T,H,H\nBen,F,H,H,T,H,T", [("Ann", "HTTHH"), ("Ben", "HHTHT")]),
        ("Ann,Ben\n1,H,T\n2,T,T\n3,H,H", [("Ann", "HTH"), ("Ben", "TTH")]),
        ("Toss,Ann,Ben\n1,H,T\n2,T,T\n3,H,H\nTotal,2,1", [("Ann", "HTH"), ("Ben", "TTH")]),
        ("S1,H,T\nS2,T,T\nS3,H,H", [("S1", "HT"), ("S2", "TT"), ("S3", "HH")]),
        (f"Heads, Tails\nAnn {A}", [("Ann", A)]),
        ("Ann,Ben\n-,-\nH,T\nT,T\nH,H", [("Ann", "HTH"), ("Ben", "TTH")]),
        ("HTTHH THTTT HHT", [("Line 1", A[:13])]),
        (f"Ann\u00a0{'-'.join(A)}.", [("Ann", A)]),
        (f"Ann\tBen\n{A}\t{B}", [("Ann", A), ("Ben", B)]),
        ("Ann Ben\n" + "\n".join(map(" ".join, zip(A, B, strict=True))), [("Ann", A), ("Ben", B)]),
        ("Name,1,2,3,4,5,6\nAnn: H,T,T,H,H,T\nBen: T,T,H,H,T,H", [("Ann", "HTTHHT"), ("Ben", "TTHHTH")]),
        (f"Na,{A}\nCount,{B}\nTotal,11", [("Na", A), ("Count", B)]),
        ("907,412,655,130\nH,T,T,H\nT,T,H,H", [("907", "HT"), ("412", "TT"), ("655", "TH"), ("130", "HH")]),
        ("Heads or tails\nH T\nT T\nH H", [("Column 1", "HTH"), ("Column 2", "TTH")]),
        ("Name,Tosses\n1 H T T\n2 T T H\n3 H H H\n4 T H T", [("1", "HTT"), ("2", "TTH"), ("3", "HHH"), ("4", "THT")]),
        ("1;HTTTT", [("1", "HTTTT")]),
        ("Cruz|110000\nBeth|101000\nTH|011110", [("Cruz", "HHTTTT"), ("Beth", "HTHTTT"), ("TH", "THHHHT")]),
        ("Ann,Ben\nH,T\nT,\nH", [("Ann", "HTH"), ("Ben", "T")]),
    ],
)
def test_examples(text, expected):
    assert pairs(read(text)) == expected


@pytest.mark.parametrize(
    ("line", "cause", "found"),
    [
        ("Ben,1.01E+49", Problem.DAMAGED, "1.01E+49"),
        ("Ben;1,01E+49", Problem.DAMAGED, "01E+49"),
        ("Ben,101101001011011" + "0" * 35, Problem.DAMAGED, "101101"),
        (f"Ben {A}X{B}", Problem.MISTYPED, "X21"),
        (f"Ben {' '.join(A)} X {' '.join(B)}", Problem.NOT_A_TOSS, "X"),
        (f"Ben,X,{','.join(B)}", Problem.NOT_A_TOSS, "X"),
        (f"Ben {A} oops", Problem.NOT_A_TOSS, "oops"),
        (f"Ben {A} fake {B}", Problem.NOT_A_TOSS, "fake"),
        (f"Ben,{spell(A, ',')},10", Problem.MAY_BE_A_TOTAL, "10"),
        (f"Ben,{','.join(A)},1", Problem.MIXED, "1"),
        ("Ben", Problem.NO_TOSSES, "Ben"),
        ("Ben: HTTHT HHTHT xx HTHHT", Problem.NOT_A_TOSS, "xx"),
        ("Ben HTTGH HTHHT THTTH", Problem.MISTYPED, "G4"),
        ("Ben 1 0 2 1 0 0 1", Problem.NOT_A_TOSS, "2"),
        (f"Ben,{spell(A)},11", Problem.MAY_BE_A_TOTAL, "11"),
    ],
)
def test_an_unclear_line_is_left_out_with_its_number_and_the_cause(line, cause, found):
    reading = read(f"Ann,{A}\n\n{line}\nCy,{B}")
    assert pairs(reading) == [("Ann", A), ("Cy", B)]
    note = next(iter(reading.notes))
    assert (note.cause, note.line) == (cause, 3) and found in f"{note.text} {note.letter}{note.place}"


def test_an_answer_may_follow_typed_tosses():
    assert read(f"Ann,{A}\nBen {B} fake").entries == [("Ann", A, None), ("Ben", B, False)]


def test_damage_on_the_first_line_is_not_taken_for_a_title():
    assert read(f"1.01E+49\n{A}").notes.lines[Problem.DAMAGED] == [1]


def test_an_unclear_cell_leaves_out_its_column():
    reading = read("Ann,Ben\nH,T\nT,H\nT,?\nH,H\nH,T")
    assert pairs(reading) == [("Ann", "HTTHH")] and reading.notes.lines == {Problem.NOT_A_TOSS: [4]}


def test_spaces_do_not_show_whose_toss_is_missing():
    error = read("Ann Ben Cy\nH T T\nT H\nH H T\nT T T\nH T H").error
    assert (error.failure, error.detail) == (Failure.UNEVEN_SPACES, "3")


def test_a_stray_quotation_mark_costs_no_other_line():
    assert pairs(read(f'Ann,{A}\n"Ben,{B}\nCy,{B}'))[::2] == [("Ann", A), ("Cy", B)]


def test_the_user_can_correct_the_reading():
    def tosses(text, **choices):
        return [entry.tosses for entry in read(text, **choices).entries]

    assert tosses("H,T,T\nH,H,T", layout=Layout.COLUMNS) == ["HH", "TH", "TT"]
    assert tosses("H,T\nH,H\nT,T", layout=Layout.ROWS) == ["HT", "HH", "TT"]
    assert tosses("H,T,T\nH,H,T", layout=Layout.ONE_SEQUENCE) == ["HTTHHT"]
    assert tosses("H,T,T\nH,H,T", areas=(Area(range(2, 3), range(3)),)) == ["HHT"]
    assert tosses("H,T,T\nT,H,T", roles={0: Role.NAME}) == ["TT", "HT"]
    assert tosses("H T T\nT H T", roles={0: Role.NAME}) == ["TT", "HT"]
    assert tosses(f"TH {A}", roles={0: Role.TOSSES}) == ["TH" + A]
    assert tosses(f"Ann,{A},{B}", layout=Layout.ROWS) == [A + B]
    assert tosses(f"Ann {A}\n{B}", layout=Layout.GRIDS) == [A + B]


@settings(max_examples=600)
@given(
    st.lists(st.sampled_from([*'HT10 ,,;\t\n\n:."a-E+2', "Name", "real", "NA", "Total", A]), max_size=40).map("".join),
    st.none() | st.sampled_from(Layout),
    st.lists(st.builds(Area, *[st.builds(range, st.integers(0, 2), st.integers(3, 5))] * 2), max_size=2).map(tuple),
    st.dictionaries(st.integers(0, 3), st.sampled_from(Role)),
)
def test_any_text_is_read_or_refused(text, layout, areas, roles):
    reading = read(text, layout=layout, areas=areas, compare=True, roles=roles)
    assert reading.entries or reading.error or isinstance(next(iter(reading.notes)).cause, Problem)
    assert all(entry.name and entry.tosses and not entry.tosses.strip("HT") for entry in reading.entries)


def test_one_sequence_may_run_over_more_than_a_thousand_lines():
    assert pairs(read(f"{A}\n" * 1500, layout=Layout.ONE_SEQUENCE)) == [("All lines", A * 1500)]
