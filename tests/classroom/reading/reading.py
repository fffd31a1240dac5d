"""Short ways to read a text, and to save rows as a file."""

import csv
import zipfile
from xml.sax.saxutils import escape

import xlsxwriter

from coin_games_gui.classroom.reading.facts import Corrections
from coin_games_gui.classroom.reading.public import ENGLISH
from coin_games_gui.classroom.reading.reader import Reader

A, B, C = "HTTHHTHTTTHHTHTHHTTH", "THHHTTHTHHTTTTHTHHTH", "TTHTHHHHTHTTHTTTHHTH"
FORMS = [",", ";", "\t", "xlsx", "ods"]


def read(source, **choices):
    return Reader(source, ENGLISH).read(Corrections(**choices))


def pairs(reading):
    return [entry[:2] for entry in reading.entries]


def spell(tosses, between="", spelling=("1", "0")):
    return between.join(spelling[toss == "T"] for toss in tosses)


def save_rows(folder, rows, form):
    """`form` is a delimiter, or a kind of workbook."""
    path = folder / f"class.{form if form.isalpha() else 'csv'}"
    if form == "xlsx":
        save_sheets(path, {"Class": rows})
    elif form == "ods":
        _save_ods(path, rows)
    else:
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, delimiter=form).writerows(rows)
    return path


def save_sheets(path, sheets):
    with xlsxwriter.Workbook(path, {"strings_to_formulas": False}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return path


def _ods_cell(value):
    if isinstance(value, bool):
        return f'<table:table-cell office:value-type="boolean" office:boolean-value="{str(value).lower()}"/>'
    if isinstance(value, int | float):
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
    lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in value.split("\n"))
    return f'<table:table-cell office:value-type="string">{lines}</table:table-cell>'


def _save_ods(path, rows):
    body = "".join(f"<table:table-row>{''.join(map(_ods_cell, row or ['']))}</table:table-row>" for row in rows)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr(
            "content.xml", f'<office:body><table:table table:name="Class">{body}</table:table></office:body>'
        )
