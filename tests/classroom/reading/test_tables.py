"""Each kind of table, saved in every form."""

import csv
from pathlib import Path
from random import Random

import pytest

from coin_games_gui import read_sequences
from coin_games_gui.classroom.reading.facts import Doubt, Layout, Problem, Role
from tests.classroom.reading.reading import FORMS, A, B, C, pairs, read, save_rows, spell

SAMPLES = Path(__file__).parent / "class-files"
FILES = sorted(
    path for path in SAMPLES.iterdir() if path.suffix != ".expected" and path.with_suffix(".expected").exists()
)
CLASS = [("Ann", A, True), ("Ben", B, False), ("Cy", C, True)]
UNANSWERED = [(name, tosses, None) for name, tosses, _ in CLASS]
BOTH = [("Ann Real", A, True), ("Ann Fake", B, False), ("Ben Real", C, True), ("Ben Fake", A, False)]
WHEN = "2026-03-09 10:01:11"


def expected(path):
    return [tuple(line.split("\t")) for line in path.with_suffix(".expected").read_text("utf-8").splitlines()]


def numbered(title, count=20):
    return [f"{title}{number}" for number in range(1, count + 1)]


def bits(tosses):
    return [int(toss == "H") for toss in tosses]


def each(header, row):
    return [header] * bool(header) + [row(*pupil) for pupil in CLASS]


def each_toss(header, row):
    rows = [row(name, number, toss, real) for name, tosses, real in CLASS for number, toss in enumerate(tosses, 1)]
    return [header] * bool(header) + rows


def down(header, row=lambda number, tosses: tosses):
    return [header] + [row(number, list(tosses)) for number, tosses in enumerate(zip(A, B, C, strict=True), 1)]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_the_sample_files(path):
    assert read_sequences(path) == expected(path)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("above", [[], [["Coin tosses, class 9b"], []]], ids=["bare", "titled"])
@pytest.mark.parametrize("path", [each for each in FILES if each.suffix == ".csv"], ids=lambda path: path.stem)
def test_the_samples_in_other_forms(path, above, form, tmp_path):
    encoding = path.stem if path.stem.startswith("windows") else "cp1250" if "central" in path.stem else "utf-8"
    with path.open(encoding=encoding, newline="") as file:
        rows = list(csv.reader(file, delimiter=";" if path.stem in ("na-wide-transposed", "central-european") else ","))
    assert read_sequences(save_rows(tmp_path, above + rows, form)) == expected(path)


KINDS = {
    "form": (
        each(
            ["Timestamp", "Email Address", "Your name", "Tosses", "Did you make them up?", "Comments"],
            lambda name, tosses, real: [WHEN, f"{name}@example.org", name, tosses, "No" if real else "Yes", "fun; ok"],
        ),
        CLASS,
    ),
    "office form": (
        each(
            ["ID", "Start time", "Completion time", "Email", "Name", "What is your name?", "Your 20 tosses"],
            lambda name, tosses, _: [ord(name[0]) - 64, WHEN, WHEN, "anonymous", "", name, ", ".join(tosses)],
        ),
        UNANSWERED,
    ),
    "spanish form": (
        each(
            ["Marca temporal", "Nombre", "Lanzamientos", "¿Usaste una moneda?"],
            lambda name, tosses, real: [WHEN, name, spell(tosses, " ", ("cara", "cruz")), "Sí" if real else "No"],
        ),
        CLASS,
    ),
    "german wide": (
        each(
            ["Schüler", *numbered("Wurf "), "Echt oder erfunden"],
            lambda name, tosses, real: [name, *spell(tosses, "", "KZ"), "echt" if real else "erfunden"],
        ),
        CLASS,
    ),
    "name last": (
        each(["Real?", "Tosses", "Name"], lambda name, tosses, real: [real, tosses, name]),
        CLASS,
    ),
    "no header, answer and count": (
        each([], lambda name, tosses, real: [name, tosses, tosses.count("H"), "real" if real else "made up"]),
        CLASS,
    ),
    "no header, tick after letters": (each([], lambda name, tosses, real: [name, *tosses, int(real)]), UNANSWERED),
    "tick before digits": (
        each(["name", "is_real", *numbered("V")], lambda name, tosses, real: [name, int(real), *bits(tosses)]),
        CLASS,
    ),
    "tick after a run of digits": (
        each(["name", "flips", "fake"], lambda name, tosses, real: [name, spell(tosses), int(not real)]),
        CLASS,
    ),
    "tick that could mean either": (
        each(["name", *numbered(""), "real or fake"], lambda name, tosses, real: [name, *bits(tosses), int(real)]),
        UNANSWERED,
    ),
    "summaries": (
        [
            *each(["Name", *numbered("T"), "Heads", "Share"], lambda name, tosses, _: [name, *bits(tosses), 10, 0.5]),
            ["Total", *[2] * 20],
        ],
        UNANSWERED,
    ),
    "titles sorted as text": (
        each(
            ["Name", *sorted(numbered("toss"))],
            lambda name, tosses, _: [name, *(tosses[int(number) - 1] for number in sorted(numbered("")))],
        ),
        UNANSWERED,
    ),
    "parts": (
        each(["Name", "Tosses 1-10", "Tosses 11-20"], lambda name, tosses, _: [name, tosses[:10], tosses[10:]]),
        UNANSWERED,
    ),
    "groups of five": (
        each([], lambda name, tosses, _: [name, *(tosses[start : start + 5] for start in range(0, 20, 5))]),
        UNANSWERED,
    ),
    "two each": ([["When", "Name", "Real", "Fake"], [WHEN, "Ann", A, B], [WHEN, "Ben", C, A]], BOTH),
    "two each, wide": (
        [["Name", *numbered("Real "), *numbered("Fake ")], ["Ann", *A, *B], ["Ben", *C, *A]],
        BOTH,
    ),
    "two each, no header": ([["Ann", A, B]], [("Ann 1", A, None), ("Ann 2", B, None)]),
    "two each, long": (
        [["Name", "Toss", "Real", "Fake"]]
        + [[name, n + 1, one[n], two[n]] for name, one, two in (("Ann", A, B), ("Ben", C, A)) for n in range(20)],
        BOTH,
    ),
    "two tries, long": (
        [["Name", "Try", "Toss", "Side"]]
        + [["Ann", attempt, n + 1, tosses[n]] for attempt, tosses in ((1, A), (2, B)) for n in range(20)],
        [("Ann 1", A, None), ("Ann 2", B, None)],
    ),
    "long, dated": (
        each_toss(["date", "result", "who", "faked"], lambda name, _, toss, real: [WHEN, toss, name, int(not real)]),
        CLASS,
    ),
    "long, digits": (
        each_toss(["student", "flip", "heads", "real"], lambda name, n, toss, real: [name, n, *bits(toss), int(real)]),
        CLASS,
    ),
    "long, no header": (each_toss([], lambda name, n, toss, _: [n, name, toss]), UNANSWERED),
    "long, named once": (
        each_toss(["Name", "Ergebnis"], lambda name, n, toss, _: [name * (n == 1), spell(toss, "", ("Kopf", "Zahl"))]),
        UNANSWERED,
    ),
    "long, taking turns": (
        [["toss", "pupil", "side"]] + [[n + 1, name, tosses[n]] for n in range(20) for name, tosses, _ in CLASS],
        UNANSWERED,
    ),
    "long, numbered pupils": (
        [["group no", "outcome"]] + [[pupil, toss] for pupil, tosses in ((1, A), (2, B)) for toss in bits(tosses)],
        [("1", A, None), ("2", B, None)],
    ),
    "diary with weekdays, remarks and a copy in digits": (
        [["no", "weekday", "side", "is_head", "remark"]]
        + [[n + 1, ["Mon", "Tue"][n % 2], toss, *bits(toss), "dropped" * (n % 9 == 0)] for n, toss in enumerate(A)],
        [("side", A, None)],
    ),
    "stacked in one column": ([[cell] for name, tosses, _ in CLASS for cell in (name, *tosses)], UNANSWERED),
    "numbered from 0": ([["", *range(20)], [0, *bits(A)], [1, *bits(B)]], [("0", A, None), ("1", B, None)]),
    "side by side, answers below": ([["Ann", "Ben", "Cy"], [A, B, C], ["real", "fake", "real"]], CLASS),
    "long, names typed unevenly": (
        each_toss(["Name", "Side"], lambda name, n, toss, _: [{3: name.upper(), 7: f"{name}."}.get(n, name), toss]),
        UNANSWERED,
    ),
    "long, counted from 1 again": (
        each_toss(["toss", "side"], lambda _, n, toss, __: [n, toss]),
        [("side 1", A, None), ("side 2", B, None), ("side 3", C, None)],
    ),
    "columns, with decimals and a footnote": (
        [*down(["No", "Ann", "Ben", "Cy"], lambda n, tosses: [f"{n}.0", *tosses]), ["Tossed on Monday"]],
        UNANSWERED,
    ),
    "columns, dated": (down(["Date", "Ann", "Ben", "Cy"], lambda n, tosses: [f"2026-01-{n:02}", *tosses]), UNANSWERED),
    "columns, with a count": (
        down(["Wurf", "Ann", "Ben", "Cy", "Summe"], lambda n, tosses: [n, *bits(tosses), tosses.count("H")]),
        UNANSWERED,
    ),
    "columns, logical": (down(["Ann", "Ben", "Cy"], lambda _, tosses: [each == "H" for each in tosses]), UNANSWERED),
    "columns, answers below": ([*down(["Ann", "Ben", "Cy"]), ["real", "fake", "real"]], CLASS),
    "columns, answers above": ([["Ann", "Ben", "Cy"], *down(["real", "fake", "real"])], CLASS),
    "columns, counts below": (
        [*down(["No", "Ann", "Ben", "Cy"], lambda n, tosses: [n, *tosses]), ["Heads", 10, 10, 10]],
        UNANSWERED,
    ),
    "wrapped beside names": (
        [["Name", "Tosses"]] + [row for name, tosses, _ in CLASS for row in ([name, tosses[:10]], ["", tosses[10:]])],
        UNANSWERED,
    ),
    "wrapped below names": (
        [row for name, tosses, _ in CLASS for row in ([name], list(tosses[:10]), list(tosses[10:]))],
        UNANSWERED,
    ),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("kind", KINDS)
def test_kinds_of_table(kind, form, tmp_path):
    rows, entries = KINDS[kind]
    reading = read(save_rows(tmp_path, rows, form))
    assert reading.entries == entries
    assert not any(isinstance(note.cause, Problem) for note in reading.notes)


@pytest.mark.parametrize("title", ["Student ", "Alumno ", "Schüler ", "S", "Sequence "])
def test_numbered_pupils_are_columns_even_when_they_outnumber_their_tosses(title, tmp_path):
    rows = [numbered(title, 30), *([toss] * 30 for toss in A)]
    assert read_sequences(save_rows(tmp_path, rows, ",")) == [(name, A) for name in rows[0]]


@pytest.mark.parametrize("padding", ["NA", "", "#N/A", "-"])
@pytest.mark.parametrize("turned", [False, True])
def test_a_nameless_table_whose_shape_could_mislead_is_asked_about(padding, turned, tmp_path):
    rng = Random(1)
    sequences = ["".join(rng.choices("HT", k=rng.randint(15, 20))) for _ in range(30)]
    rows = [[*tosses, *[padding] * (20 - len(tosses))] for tosses in sequences]
    reading = read(save_rows(tmp_path, list(zip(*rows, strict=True)) if turned else rows, ","))
    assert not reading.entries
    assert [entry.tosses for entry in reading.options[Layout.COLUMNS if turned else Layout.ROWS]] == sequences


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        (f"Title\nPupil 1\n{A}\n{B}\n\nMatt T\n{B}\n{C}", [("Pupil 1", A + B), ("Matt T", B + C)]),
        (f"Ann: {A}\n  {B}\nBen: {B}\n  {C}", [("Ann", A + B), ("Ben", B + C)]),
        (f"Ann\n{A}\nBen\n{B}", [("Ann", A), ("Ben", B)]),
        (f"Ann:\n{' '.join(A)}\nHT\nBen:\n{' '.join(B)}\n{' '.join(C)}", [("Ben", B + C)]),
        (f"```text\n| Name | Tosses |\n|---|---|\n| Ann | {A} |\n```", [("Ann", A)]),
        ("Ann,\uff11,0,\uff10,1", [("Ann", "HTTH")]),
        (f"Cara,{A}\nCruz,{B}\nK,{C}\nZ,{A}", [("Cara", A), ("Cruz", B), ("K", C), ("Z", A)]),
    ],
)
def test_lines_as_people_type_and_paste_them(text, entries):
    assert pairs(read(text)) == entries


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("answered", [True, False])
@pytest.mark.parametrize("tosses", [A, "HT", "H", A * 20])
@pytest.mark.parametrize(
    "words",
    [
        ["Name", "Sequence", "True answer", "Tosses", "Switches", "Odds", "Machine’s call", "real", "fake"],
        ["Nombre", "Secuencia", "Respuesta", "Lanzamientos", "Cambios", "Razón", "La máquina dice", "real", "falsa"],
        ["Name", "Folge", "Lösung", "Würfe", "Wechsel", "Quote", "Ergebnis", "echt", "gefälscht"],
    ],
    ids=["en", "es", "de"],
)
def test_a_class_with_figures_and_calls_reopens_as_itself(words, tosses, answered, form, tmp_path):
    *header, real, fake = words
    names = ["007", "3-4", "=1+1", "HTH", "10", "Lee, Bo", "NA", "1/2/26", "real", "Total"]
    entries = [(name, tosses, [True, False, None][n % 3] if answered else None) for n, name in enumerate(names)]
    said = {True: real, False: fake, None: ""}
    rows = [[name, tosses, said[answer], 100, 1, 1.5e30, fake] for name, _, answer in entries]
    assert read(save_rows(tmp_path, [header, *rows], form)).entries == entries
    assert read(save_rows(tmp_path, [header, rows[0]], form)).entries == entries[:1]


def test_marks_that_keep_a_name_as_text_are_taken_off():
    text = f'Name,Tosses\n\'=1+1,{A}\n\'007,{A}\n"=""3-4""",{A}\n\'t Hooft,{A}'
    assert [entry.name for entry in read(text).entries] == ["=1+1", "007", "3-4", "'t Hooft"]


def test_two_long_strings_on_a_typed_line_are_not_joined_silently():
    assert Doubt.JOINED in read(f"Ann {A} {B}").notes.first
    assert pairs(read(f"Ann,{A},{B}")) == [("Ann 1", A), ("Ann 2", B)]


@pytest.mark.parametrize("header", [True, False])
@pytest.mark.parametrize("column", [0, 1, 7])
@pytest.mark.parametrize("slip", ["?", "NA", "oops", "", "HH"])
def test_slips_in_a_column_cost_no_other_column(slip, column, header, tmp_path):
    rows = [[toss] * 8 for toss in A]
    rows[3][column] = rows[9][column] = slip
    reading = read(save_rows(tmp_path, [["Title"]] + [numbered("Student ", 8)] * header + rows, ","))
    assert [entry.tosses for entry in reading.entries].count(A) == 7
    assert 5 + header in [note.line for note in reading.notes]


def test_one_cause_gives_one_note():
    reading = read("Name,Tosses\n" + f"Ann,{A}\n" * 50 + f"Ben,{A}?{B}\n" * 900)
    assert len(reading.entries) == 50 and [note.cause for note in reading.notes] == [Problem.MISTYPED]
    assert len(reading.notes.lines[Problem.MISTYPED]) == 900


def test_a_first_pupil_without_tosses_is_reported():
    reading = read(f"Name,Tosses,Comment\nAnn,,ill\nBen,{B},\nCy,{C},ok")
    assert len(reading.entries) == 2 and reading.notes.lines == {Problem.NO_TOSSES: [2]}


def test_a_tick_chosen_as_the_answer_says_how_it_was_taken():
    reading = read(f"Name,Tosses,Q3\nAnn,{A},yes\nBen,{B},no\nCy,{C},maybe", roles={2: Role.ANSWER})
    assert [entry.real for entry in reading.entries] == [True, False, None]
    assert reading.notes.lines == {Doubt.YES_MEANS_REAL: [2, 3], Doubt.UNKNOWN_ANSWER: [4]}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    "ways", [[("C", "X"), ("cara ", "cruz "), ("C", "+")], [("Kopf ", "Zahl "), ("K", "Z"), ("W", "Z")]]
)
def test_each_pupil_may_write_the_sides_their_own_way(tmp_path, form, ways):
    rows = [
        [name, spell(tosses * 2, "", way).strip(), real] for (name, tosses, real), way in zip(CLASS, ways, strict=True)
    ]
    path = save_rows(tmp_path, [["Name", "Tosses", "Real?"], *rows], form)
    assert read_sequences(path) == [(name, tosses * 2) for name, tosses, _ in CLASS]
