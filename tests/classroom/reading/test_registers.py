"""Registers give the pupils' names, and nothing else."""

import csv
from pathlib import Path

import pytest

from coin_games_gui import read_roster
from coin_games_gui.classroom.reading.entries import LONGEST_NAME, MOST_PUPILS
from tests.classroom.reading.reading import FORMS, save_rows, save_sheets

FILES = sorted((Path(__file__).parent / "rosters").glob("*.txt"))
CLASS = ["Ella Abbott", "Jörn O’Neil-Weiß", "María José de la Peña"]
HALVES = [("Ella", "Abbott"), ("Jörn", "O’Neil-Weiß"), ("María José", "de la Peña")]


@pytest.fixture
def names_in(tmp_path):
    def read(text):
        (path := tmp_path / "register.txt").write_text(text, "utf-8")
        return read_roster(path)

    return read


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
@pytest.mark.parametrize("form", [None, *FORMS])
@pytest.mark.parametrize("above", [[], [["Class 9B register"], []]], ids=["bare", "titled"])
def test_each_kind_of_register_in_every_form(path, form, above, tmp_path):
    rows = list(csv.reader(path.read_text("utf-8").splitlines(), delimiter="\t"))
    saved = save_rows(tmp_path, above + rows, form) if form else path
    assert read_roster(saved) == path.with_suffix(".expected").read_text("utf-8").splitlines()


@pytest.mark.parametrize(
    ("top", "line", "bottom"),
    [
        ("", "{first} {last}", ""),
        ("Names", "{n}. {first} {last}", "3 pupils"),
        ("Year 9 Maths\nTeacher: Ms Roy", "• {first} {last}", "Printed on 3 May"),
        ("", "{first} {last} 9B 01/03/2012", ""),
        ("Forename Surname Reg DOB", "{first} {last} 9B 01/03/2012", ""),
        ("", "{first} {last} <p{n}@school.example>", ""),
        ("", "{n}\t{first}\t{last}\tF\t9B\t01/03/2012\t4 Elm Road", ""),
        ("", "p{n}@school.example,{first} {last},Maths", ""),
        ("", "{last}, {first} (Guest)", ""),
        ("", "{n}) {last}, {first}", ""),
        ("Surname,Forename,Gender,Parent name", "{last},{first},F,Pat Roy", "Total,3"),
        ("Nr.;Name;Vorname;Geburtsdatum", "{n};{last};{first};01.03.2012", "Durchschnitt"),
        ("Nº;Apellidos;Nombre;Correo", "{n};{last};{first};p{n}@school.example", ""),
        ("Alumno/a;Nota", "{last}, {first};7", ""),
        ("Teacher name,Ms Roy\nStudent ID,Student Name,Username", '{n},"{last}, {first}",user{n}', ",Class average"),
        ("Name (original name),Email,Duration", "{first} {last},,{n}", ""),
        ("Name\tRole\nPat Roy\tOrganizer", "{first} {last}\tAttendee", "\n3. Activities\nName\tRole"),
        ("", "{first} {last} F 9B 01/03/2012", ""),
        ("", "{first} {last} March 3 2012", ""),
        ("", "{first} {last}, present", ""),
        ("", "{first} {last} SEN nut allergy", "Mrs Roy"),
        ("", "{first} {last} 8{n}\n{first} {last} 9{n}", ""),
        ("Name Gender Notes", "{first} {last} Female asthma", ""),
        ("Legal Forename,Preferred Forename,Surname", "Legal,{first},{last}", ""),
        ("Lp.,Nazwisko,Imię", "{n},{last},{first}", ""),
        ("First,Last,Email", "{first},{last},p{n}@school.example", ""),
        ("Full name,First name,Last name", "{first} {last},{first},{last}", ""),
    ],
)
def test_only_the_names_are_kept(names_in, top, line, bottom):
    rows = [line.format(n=n, first=first, last=last) for n, (first, last) in enumerate(HALVES, 1)]
    assert names_in("\n".join([top, *rows, bottom])) == CLASS


@pytest.mark.parametrize(
    "names",
    [
        ["Ana", "Ben", "Del", "H", "李明"],
        ["Jack 1", "Jack 2", "Sam T.", "Ana B"],
        ["Max Weber", "Page Turner", "Sum Lee", "Nam Tran", "Form Ann"],
        ["प्रिया शर्मा", "محمد علي", "Nguyễn Văn An"],
    ],
)
def test_a_plain_list_stays_as_it_is(names_in, names):
    assert names_in("\n".join(names)) == names_in(", ".join(names)) == names


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ella\t4 Elm Road\nBen\t7 Oak Lane", "Ella, Ben"),
        ("First name,Last name\nJohn,Johnson\nBen,Roy\nBen,Fox", "John Johnson, Ben Roy, Ben Fox"),
        ("Ana, Ben, Cy\nDi, Ed, Flo", "Ana, Ben, Cy, Di, Ed, Flo"),
        ("Name,,Name\nAna,,Cy\nBen,,Di", "Ana, Ben, Cy, Di"),
        ("No\tBoys\tNo\tGirls\n1\tTom Lee\t1\tAna Roy", "Tom Lee, Ana Roy"),
        ("Table 1\tTable 2\nAna\tCy\nBen\tDi", "Ana, Ben, Cy, Di"),
        ("VAN DIJK, Anne\nLee, Bo SEN\nEva DE WIT", "Anne VAN DIJK, Bo Lee, Eva DE WIT"),
        ("Surname,Legal Forename,Preferred Forename\nRoy,Samuel,Sam\nLee,Mai,\nFox,Ann,", "Sam Roy, Mai Lee, Ann Fox"),
        ("Primer apellido;Segundo apellido;Nombre\nGil;Ruiz;Ana", "Ana Gil Ruiz"),
    ],
)
def test_names_in_several_columns(names_in, text, names):
    assert names_in(text) == names.split(", ")


def test_the_sheet_with_a_header_of_names_is_read(tmp_path):
    sheets = {"Notes": [["Bring coins"]], "9B": [["Pupil"], *([name] for name in CLASS)]}
    assert read_roster(save_sheets(tmp_path / "school.xlsx", sheets)) == CLASS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("Name,Email", "has no names"),
        ("Pupil,Medical\nP1041,asthma\nP1077,epilepsy", "has no names"),
        ("a@school.example\nb@school.example", "has no names"),
        ("1041,01/03/2012\n1077,02/04/2012", "has no names"),
        ("Ana\n" + "n" * (LONGEST_NAME + 1), "200 letters on line 2"),
        ("\n".join(f"Pupil {number}" for number in range(MOST_PUPILS + 1)), "more than 400 pupils"),
    ],
    ids=lambda value: value[:12],
)
def test_a_refusal_names_its_cause(names_in, text, cause):
    with pytest.raises(ValueError, match=cause):
        names_in(text)
