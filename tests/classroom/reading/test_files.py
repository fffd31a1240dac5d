"""Encodings, workbooks, limits and refusals."""

import struct
import zipfile
from pathlib import Path

import pytest
import xlsxwriter

from coin_games_gui import read_sequences
from coin_games_gui.classroom.reading import files, workbooks
from coin_games_gui.classroom.reading.entries import LONGEST_NAME, MOST_SEQUENCES, MOST_TOSSES
from coin_games_gui.classroom.reading.facts import Doubt, Failure, Problem
from tests.classroom.reading.reading import A, B, pairs, read, save_rows, save_sheets
from tests.helpers import run_python

SAMPLES = Path(__file__).parent / "class-files"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (tmp_path / "class.csv").write_bytes(data.encode() if isinstance(data, str) else data)
        return tmp_path / "class.csv"

    return save


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *((encoding, ["Zoë O’Neil"]) for encoding in UNICODE),
        ("utf-8", ["MZ", "李"]),
        ("cp1252", ["Begoña", "Jürgen", "Weiß"]),
        ("cp1250", ["Łukasz", "Michał", "Żaneta"]),
        ("cp1253", ["Γιώργος", "Μαρία", "Νίκος"]),
        ("cp932", ["田中", "佐藤", "さくら"]),
    ],
)
def test_encodings(saved, encoding, names):
    path = saved("".join(f"{name};{A}\r\n" for name in names).encode(encoding))
    assert read_sequences(str(path)) == [(name, A) for name in names]


def test_an_accent_far_down_a_file_still_counts(saved):
    assert read_sequences(saved((f"Ann,{A * 50}\n" * 300 + f"José,{B}").encode()))[-1] == ("José", B)


def test_a_wrong_encoding_is_noticed_and_can_be_corrected(saved):
    path = saved(f"Ayşe,{A}".encode("cp1254"))
    assert Doubt.GARBLED in read(path, encoding="utf-8").notes.first
    assert pairs(read(path, encoding="cp1254")) == [("Ayşe", A)]
    assert pairs(read(saved(f"Begoña,{A}".encode("mac-roman")), encoding="mac-roman")) == [("Begoña", A)]


def test_the_sheet_with_the_tosses_is_opened_and_others_are_named(tmp_path):
    sheets = {"Notes": [["Toss it", 100, "times"]], "Empty": [], "9a": [["Ann", A]] * 7, "9b": [["Ben", B]]}
    path = save_sheets(tmp_path / "school.xlsx", sheets)
    reading = read(path)
    assert pairs(reading) == [("Ann", A)] * 7 and reading.notes.first[Doubt.OTHER_SHEETS].text == "9b"
    assert pairs(read(path, sheet="9b")) == [("Ben", B)]
    assert pairs(read(path, all_sheets=True))[-2:] == [("Ann", A), ("Ben", B)]


@pytest.mark.parametrize("form", ["xlsx", "ods"])
def test_digits_that_a_workbook_has_lost_are_refused(form, tmp_path):
    reading = read(save_rows(tmp_path, [[], ["Ann", 101100101101], ["Ben", 10110010110100110101.0]], form))
    assert pairs(reading) == [("Ann", "HTHHTTHTHHTH")] and reading.notes.lines[Problem.DAMAGED] == [3]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"Name,Tosses\n", "has no tosses"),
        (b"Dear all,\nbring a coin.", "has no tosses"),
        (b"PK\3\4\x14\0\0\0", "save it as CSV"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "save it as CSV"),
        (b"%PDF-1.4\nH T T H", "neither text nor a workbook"),
        (b"\x89PNG\r\n\x1a\n" + bytes(100), "neither text nor a workbook"),
        (b"Ann,1.01E+49\nBen,1.1E+49", "line 1: '1.01E\\+49' is a spreadsheet's damage"),
        (f"Ann,{A}X{B}", "'X' at place 21"),
        (f"{A}\n" * (MOST_SEQUENCES + 1), "1,000 sequences"),
        (f"Ann,{A}\n" * 20_000, "1,000 sequences"),
        ("H" * (MOST_TOSSES + 1), "1,000,000 tosses"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_names_its_cause(saved, data, cause):
    with pytest.raises(ValueError, match=cause):
        read_sequences(saved(data))


def test_a_path_that_is_no_file_is_refused(tmp_path):
    for path, cause in ((tmp_path / "gone.csv", "gone.csv could not be read"), (tmp_path, "could not"), (3, "path")):
        with pytest.raises(ValueError, match=cause):
            read_sequences(path)


def test_exactly_the_limit_is_read_whatever_the_names(saved):
    name = "Matthew Thatcher-Whitworth the Thirteenth"
    assert read_sequences(saved(f"{name},{A * 50}\n" * MOST_SEQUENCES)) == [(name, A * 50)] * MOST_SEQUENCES


def test_a_name_past_the_limit_is_refused_and_never_cut():
    reading = read(f"{'n' * (LONGEST_NAME + 1)},{A}\n{'n' * LONGEST_NAME},{B}")
    assert pairs(reading) == [("n" * LONGEST_NAME, B)] and reading.notes.lines == {Problem.LONG_NAME: [1]}


@pytest.mark.parametrize("unit", ["H,", "0,1,", "heads\n", "K Z "])
def test_far_too_many_tosses_are_refused_before_they_are_split(unit, monkeypatch):
    monkeypatch.delattr(files, "split_text")
    assert read(unit * 1_100_000).error.failure is Failure.TOO_MANY_TOSSES


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("far-cell.ods", "stray cell far from the rest, at Z10485"),
        ("far-cell.xls", "stray cell far from the rest, at IV65536"),
        ("word-table.docx", "Word file.*copy the table"),
    ],
)
def test_some_files_are_refused_before_they_are_loaded(name, cause, monkeypatch):
    monkeypatch.delattr(files, "read_workbook")
    with pytest.raises(ValueError, match=cause):
        read_sequences(SAMPLES / name)


@pytest.mark.parametrize(("name", "cause"), [("huge-duration", "out of range in row"), ("tens-lost-zeros", "zeros")])
def test_what_a_workbook_cannot_give_is_named(name, cause):
    with pytest.raises(ValueError, match=cause):
        read_sequences(SAMPLES / f"{name}.xlsx")


@pytest.mark.parametrize(("cell", "value", "cause"), [("XFD9000", 1, "at XFD9000"), ("C1", -1e300, "range in row 1")])
def test_a_far_cell_or_an_impossible_date_is_located(cell, value, cause, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "class.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Ann", A])
        sheet.write(cell, value, book.add_format({"num_format": "yyyy-mm-dd"}))
    with pytest.raises(ValueError, match=cause):
        read_sequences(tmp_path / "class.xlsx")


def test_an_error_cell_leaves_out_its_sequence():
    reading = read(SAMPLES / "error-cell.xlsx")
    note = reading.notes.first[Problem.NOT_A_TOSS]
    assert (note.text, note.owner) == ("#DIV/0!", "Íñigo") and {len(each.tosses) for each in reading.entries} == {30}


def test_an_error_cell_in_the_old_format_leaves_out_its_sequence(tmp_path):
    data = (SAMPLES / "far-cell.xls").read_bytes()
    far = data.index(b"\xfd\x00\x0a\x00\xff\xff\xff\x00")
    # The far cell becomes an error in C2, and the sheet ends two bytes sooner.
    error = struct.pack("<5H2B", 0x205, 8, 1, 2, 15, 7, 1)
    (tmp_path / "class.xls").write_bytes(data[:far] + error + data[far + 14 : far + 40] + bytes(2) + data[far + 40 :])
    assert "#DIV/0!" in read(tmp_path / "class.xls").lines[1].cells


def test_an_oversized_workbook_is_refused_before_it_is_loaded(tmp_path, monkeypatch):
    monkeypatch.delattr(files, "read_workbook")
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b"<c><v>0</v></c>" * (workbooks.MOST_CELLS + 100))
    with pytest.raises(ValueError, match="1,000,000 tosses"):
        read_sequences(tmp_path / "big.xlsx")


def test_the_libraries_wait_until_they_are_needed():
    check = "import sys, coin_games_gui; print({'chardet', 'python_calamine'} & set(sys.modules))"
    assert run_python("-c", check).stdout.strip() == "set()"


def test_an_error_cell_from_libreoffice_leaves_out_its_sequence(tmp_path):
    error = b'office:string-value="" calcext:value-type="error"><text:p>#DIV/0!'
    path = save_rows(tmp_path, [["Ann", *A], ["Ben", *B[:5], "?", *B[6:]]], "ods")
    with zipfile.ZipFile(path) as plain, zipfile.ZipFile(tmp_path / "error.ods", "w") as spoiled:
        for name in plain.namelist():
            spoiled.writestr(name, plain.read(name).replace(b"><text:p>?", b" " + error))
    assert read_sequences(tmp_path / "error.ods") == [("Ann", A)]
