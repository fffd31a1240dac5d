"""The reader's facts, in words."""

import re

from coin_games_gui.classroom.reading.entries import (
    LONGEST_NAME,
    MOST_PUPILS,
    MOST_SEQUENCES,
    MOST_TOSSES,
    TossSequence,
)
from coin_games_gui.classroom.reading.facts import (
    MOST_CELLS,
    MOST_FILES,
    MOST_MEGABYTES,
    Doubt,
    Failure,
    Layout,
    Problem,
    Role,
    SheetError,
    SheetNote,
    StandIns,
)
from coin_games_gui.classroom.reading.sheets import Reading
from coin_games_gui.ui.words import coin_letters, tr

HIDDEN = "•••"
# These notes may quote a name or a true answer, so their quotes are hidden along with those.
_TELLING = (
    Problem.NO_TOSSES,
    Problem.ON_ANOTHER_SHEET,
    Doubt.GARBLED,
    Problem.LONG_NAME,
    Doubt.COPY,
    Doubt.EMPTY_SHEET,
    Doubt.UNKNOWN_ANSWER,
    Doubt.SKIPPED,
    Doubt.OTHER_SHEETS,
    Doubt.SENT_AGAIN,
    Doubt.NO_TOSSES_SAID,
)


def is_stand_in(name: str) -> bool:
    """Whether the reader made this name up for a sequence that had none."""
    numbers = re.findall(r"\d+", name)
    return any(name == each.format(number=numbers[0] if numbers else "") for each in stand_ins())


def stand_ins() -> StandIns:
    return StandIns(tr("Line {number}", number="{number}"), tr("Column {number}", number="{number}"), tr("All lines"))


def role_names() -> dict[Role, str]:
    return {
        Role.NAME: tr("Name"),
        Role.TOSSES: tr("Tosses"),
        Role.ANSWER: tr("True answer"),
        Role.OTHER: tr("Ignore"),
    }


def encoding_names(used: str | None, was_picked: bool) -> dict[str | None, str]:
    """Those to pick from, and the one that was `used`. None for Unicode, which is never mistaken."""
    if used is None or (used.startswith("utf") and not was_picked):
        return {}
    names: dict[str | None, str] = {
        "utf-8": tr("Unicode (UTF-8)"),
        "utf-16-le": tr("Unicode (UTF-16 LE)"),
        "utf-16-be": tr("Unicode (UTF-16 BE)"),
        "cp1252": tr("Western letters"),
        "mac-roman": tr("Western letters (Mac)"),
        "cp850": tr("Western letters (DOS)"),
        "cp1250": tr("Central European letters"),
        "cp1257": tr("Baltic letters"),
        "cp1254": tr("Turkish letters"),
        "cp1251": tr("Cyrillic letters"),
        "cp1253": tr("Greek letters"),
        "cp1255": tr("Hebrew letters"),
        "cp1256": tr("Arabic letters"),
        "cp932": tr("Japanese"),
        "cp949": tr("Korean"),
        "gb18030": tr("Simplified Chinese"),
        "cp950": tr("Traditional Chinese"),
    }
    return names | {used: names.get(used, used.upper())}


def reason(reading: Reading) -> str:
    if reading.is_by_shape:
        return tr("Nothing names the sequences, so the table was read along its longer side. Please check it.")
    if reading.is_chat:
        return tr("Read as a chat: each message with tosses is one sequence.")
    if len(set(reading.layouts)) > 1:
        return tr("The tables on this sheet differ, and each was read in its own way.")
    return {
        Layout.ROWS: tr("Each row is one sequence."),
        Layout.COLUMNS: tr("The sequences run down the columns."),
        Layout.SEVERAL_IN_A_ROW: tr("Each row holds more than one sequence."),
        Layout.GRIDS: tr("Each block of rows is one sequence."),
        Layout.ONE_SEQUENCE: tr("All the rows together are one sequence."),
    }[reading.layouts[0]]


def option_words(layout: Layout, entries: list[TossSequence]) -> tuple[str, str]:
    """What a layout would give, and how it reads the table, with its first tosses."""
    lengths = [len(each.tosses) for each in entries]
    shortest, longest = min(lengths), max(lengths)
    length = f"{shortest}–{longest}" if shortest < longest else longest
    way = {
        Layout.ROWS: tr("Along rows"),
        Layout.COLUMNS: tr("Down columns"),
        Layout.SEVERAL_IN_A_ROW: tr("Several in a row"),
        Layout.GRIDS: tr("In blocks"),
        Layout.ONE_SEQUENCE: tr("All as one"),
    }[layout]
    start = coin_letters(entries[0].tosses[:8])
    return tr("{n} sequences of {length} tosses", "", len(entries), length=length), f"{way}: {start}…"


def details(entry: TossSequence) -> str:
    if entry.real is None:
        return tr("{n} tosses", "", len(entry.tosses))
    if entry.real:
        return tr("{n} tosses · real", "", len(entry.tosses))
    return tr("{n} tosses · fake", "", len(entry.tosses))


def failure(error: SheetError) -> str:
    return {
        Failure.UNREADABLE: tr("The file could not be opened: {cause}.", cause=error.detail),
        Failure.NOT_A_TABLE: tr("This file is neither text nor a workbook. Copy what is in it, and paste that."),
        Failure.BROKEN_WORKBOOK: tr(
            "This file is not a workbook, or it is damaged or has a password. Save it as CSV, or paste its cells."
        ),
        Failure.BROKEN_ZIP: tr("This zip or workbook is damaged or has a password. Unpack it, or save it as CSV."),
        Failure.FILE_TOO_LARGE: tr("This file holds over {size} MB, which is the limit.", size=MOST_MEGABYTES),
        Failure.TOO_MANY_FILES: tr("Not read: more than {count} files at once.", count=MOST_FILES),
        Failure.TOO_MANY_PUPILS: tr("A class list holds at most {count} names.", count=MOST_PUPILS),
        Failure.LONG_NAME: tr("The name on line {line} has over {most} letters.", line=error.detail, most=LONGEST_NAME),
        Failure.NO_NAMES: tr("No names were found. Put them in a column titled Name, or one on each line."),
        Failure.ONLY_TOTALS: tr(
            "There are no sequences here, only totals or other numbers. Each toss is needed, in order."
        ),
        Failure.WORKBOOK_TOO_LARGE: tr(
            "This workbook is too large. The limit is {tosses} tosses in {cells} cells.",
            tosses=MOST_TOSSES,
            cells=MOST_CELLS,
        ),
        Failure.TOO_MANY_TOSSES: tr("That is more than {most} tosses, which is the limit.", most=MOST_TOSSES),
        Failure.TOO_MANY_SEQUENCES: tr(
            "Read this way, that is more than {most} sequences, which is the limit.", most=MOST_SEQUENCES
        ),
        Failure.EMPTY: tr("There is nothing in it."),
        Failure.NO_TOSSES: tr("No tosses were found. Write them as H and T, heads and tails, or 1 and 0."),
        Failure.UNEVEN_SPACES: tr(
            "Line {line} has too few tosses, and spaces do not show whose is missing. Use commas or tabs.",
            line=error.detail,
        ),
        Failure.WORD_FILE: tr("This is a Word file or another text document. Copy the table in it and paste it."),
        Failure.FAR_CELL: tr(
            "Cell {cell} lies far from the rest. Delete it, or copy the table and paste it.", cell=error.detail
        ),
        Failure.IMPOSSIBLE_DATE: tr(
            "Row {row} has an impossible date or duration. Delete it, or save the file as CSV.", row=error.detail
        ),
        Failure.LOST_ZEROS: tr(
            "A spreadsheet took the tosses for numbers and dropped their first zeros. Enter them as H and T."
        ),
        Failure.BINARY_WORKBOOK: tr("This is a binary workbook (.xlsb). Save it as .xlsx or CSV, or paste its cells."),
        Failure.UNTITLED_TALLY: tr(
            "Two columns look like a tally, but which is heads? Title them Heads and Tails in the file."
        ),
        Failure.WHICH_IS_HEADS: tr("Is 0 or 1 heads? The file’s key is unclear. Choose above."),
        Failure.WHICH_LAYOUT: tr(
            "The table does not show how it is meant. Pick a way, or select the cells with tosses."
        ),
        Failure.STRAY_TOSSES: tr(
            "Line {line} has tosses apart from the rest. Move them, select the cells to read, or go on without them.",
            line=error.detail,
        ),
    }[error.failure]


def _cause(note: SheetNote) -> str:
    text = note.text
    return {
        Problem.DAMAGED: tr(
            "A spreadsheet took “{text}” for a number and lost tosses. Enter them again as H and T.", text=text
        ),
        Problem.MISTYPED: tr(
            "“{text}” has “{letter}” at place {place}, which is not a toss.",
            text=text,
            letter=note.letter,
            place=note.place,
        ),
        Problem.NOT_A_TOSS: tr("“{text}” is not a toss.", text=text),
        Problem.MIXED: tr("“{text}” is written another way than the tosses before it.", text=text),
        Problem.MAY_BE_A_TOTAL: tr("“{text}” is unlike the other tosses. Is it a total?", text=text),
        Problem.NO_TOSSES: tr("“{text}” has no tosses.", text=text),
        Doubt.GARBLED: tr("Some letters of “{text}” could not be read. Try another encoding.", text=text),
        Doubt.ROUNDED: tr("All digits after the 15th are 0. A spreadsheet may have rounded them away."),
        Doubt.JOINED: tr("Two long strings were joined. If they are two sequences, put a comma between them."),
        Doubt.GAP: tr("An empty cell among the tosses was skipped."),
        Doubt.INITIAL_OR_TOSS: tr("“{text}” was read as tosses. If it is part of a name, add a colon.", text=text),
        Problem.LONG_NAME: tr("A name can have at most {count} letters.", count=LONGEST_NAME),
        Doubt.COPY: tr("The tosses of “{text}” stand in two tables, and count once.", text=text),
        Doubt.UNKNOWN_ANSWER: tr("“{text}” says neither real nor fake, so the answer is left open.", text=text),
        Doubt.YES_MEANS_REAL: tr("Yes, true and 1 were taken to mean a real coin."),
        Doubt.SKIPPED: tr("“{text}” was skipped as a title or a total.", text=text),
        Doubt.OTHER_SHEETS: tr("The sheet “{text}” seems to hold tosses too, and was not read.", text=text),
        Problem.ON_ANOTHER_SHEET: tr(
            "Something on the sheet “{text}” is unclear. Choose that sheet to see it.", text=text
        ),
        Doubt.EMPTY_SHEET: tr("No sequence was found in “{text}”.", text=text),
        Doubt.KEY: tr("“{text}” was read as heads, as the file says.", text=text),
        Doubt.SENT_AGAIN: tr("“{text}” sent tosses more than once. Each message is a sequence of its own.", text=text),
        Doubt.NO_TOSSES_SAID: tr("The message “{text}” holds no sequence, and was skipped.", text=text),
    }[note.cause]


def remark(note: SheetNote, lines: list[int], hidden: bool) -> str:
    """One message for a cause, however many `lines` share it."""
    cause = _cause(note._replace(text=HIDDEN) if hidden and note.cause in _TELLING else note)
    if note.owner and hidden:
        cause = tr("{cause} Double-click the cell to correct it.", cause=cause)
    elif note.owner:
        cause = tr("{name}: {cause} Double-click the cell to correct it.", name=note.owner, cause=cause)
    if isinstance(note.cause, Problem):
        return tr("{n} left out. The first: {cause}", "", len(lines), cause=cause)
    return cause


def where(lines: list[int]) -> str:
    others = len(set(lines)) - 1
    if others:
        return tr("Line {line} and {n} more", "", others, line=lines[0])
    return tr("Line {number}", number=lines[0])
