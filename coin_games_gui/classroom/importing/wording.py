"""The reader's facts, in words."""

from coin_games_gui.classroom.reading.entries import LONGEST_NAME, MOST_SEQUENCES, MOST_TOSSES, TossSequence
from coin_games_gui.classroom.reading.facts import (
    Direction,
    Doubt,
    Failure,
    Problem,
    Role,
    SheetError,
    SheetNote,
    StandIns,
    Why,
)
from coin_games_gui.classroom.reading.files import MOST_MEGABYTES
from coin_games_gui.classroom.reading.plan import SheetLayout
from coin_games_gui.classroom.reading.workbooks import MOST_CELLS
from coin_games_gui.ui.words import tr

HIDDEN = "•••"
# These notes may quote a name or a true answer, so their quotes are hidden along with those.
_TELLING = (
    Problem.NO_TOSSES,
    Problem.ON_ANOTHER_SHEET,
    Doubt.GARBLED,
    Doubt.TOSS_OR_NAME,
    Doubt.UNKNOWN_ANSWER,
    Doubt.SKIPPED,
    Doubt.OTHER_SHEETS,
    Doubt.SENT_AGAIN,
    Doubt.NO_TOSSES_SAID,
)


def stand_ins() -> StandIns:
    return StandIns(tr("Line {number}", number="{number}"), tr("Column {number}", number="{number}"), tr("All lines"))


def role_names() -> dict[Role, str]:
    return {
        Role.NAME: tr("Name"),
        Role.TOSSES: tr("Tosses"),
        Role.ANSWER: tr("True answer"),
        Role.IGNORE: tr("Ignore"),
    }


def direction_names() -> dict[Direction, str]:
    return {
        Direction.ROWS: tr("A sequence in each row"),
        Direction.COLUMNS: tr("Sequences run down columns"),
        Direction.SEVERAL_IN_A_ROW: tr("Several in each row"),
        Direction.WRAPPED: tr("Each runs over several lines"),
        Direction.SINGLE: tr("All one long sequence"),
    }


def encoding_names() -> dict[str, str]:
    return {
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


def reason(plan: SheetLayout) -> str:
    return {
        Why.CHOSEN: tr("Read the way you chose."),
        Why.ROWS_HOLD_SEQUENCES: tr("Read row by row, because each row holds a string of tosses."),
        Why.NAMES_BESIDE: tr("Read row by row, because each row has a name of its own."),
        Why.NAMES_ABOVE: tr("Read down the columns, because the names are on top."),
        Why.TOSSES_NUMBERED_ACROSS: tr("Read row by row, because the header numbers the tosses."),
        Why.TOSSES_NUMBERED_DOWN: tr("Read down the columns, because the rows number the tosses."),
        Why.ONE_TOSS_TO_A_ROW: tr("Read downwards, because each row holds one toss."),
        Why.SEQUENCES_SIDE_BY_SIDE: tr("Kept apart, because each row holds more than one whole sequence."),
        Why.LINES_FOLLOW_NAMES: tr("Lines were joined, because those without a name follow one that has a name."),
        Why.LINES_IN_GROUPS: tr("Lines were joined, because blank lines split them into equal groups."),
        Why.BLOCKS: tr("Each grid was read as one sequence."),
        Why.CHAT: tr("Read as a chat: each message with tosses is one sequence."),
        Why.PADDING: tr("Read this way because the blanks come at the ends of the shorter sequences."),
        Why.SHAPE: tr("Only the shape of the table suggests this direction. Please check it."),
    }[plan.why]


def details(entry: TossSequence) -> str:
    if entry.real is None:
        return tr("{n} tosses", "", len(entry.tosses))
    if entry.real:
        return tr("{n} tosses · real", "", len(entry.tosses))
    return tr("{n} tosses · fake", "", len(entry.tosses))


def failure(error: SheetError) -> str:
    return {
        Failure.UNREADABLE: tr("The file could not be opened: {cause}.", cause=error.detail),
        Failure.NOT_A_TABLE: tr("This file is neither text nor a workbook. Copy the tosses and paste them instead."),
        Failure.BROKEN_WORKBOOK: tr(
            "This file is not a workbook, or it is damaged or has a password. Save it as CSV, or paste its cells."
        ),
        Failure.FILE_TOO_LARGE: tr("This file is over {size} MB, which is the limit.", size=MOST_MEGABYTES),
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
        Failure.UNTITLED_TALLY: tr("Two columns form a tally. Title them Heads and Tails in the file."),
        Failure.NAMES_OR_TOSSES: tr(
            "The first H and T could be names or tosses. Choose above which way the sequences run, then check them."
        ),
        Failure.WHICH_IS_HEADS: tr("Is 0 or 1 heads? The file’s key is unclear. Choose above."),
        Failure.WHICH_COLUMN: tr("Two columns are opposites, as in a tally. Set the one that marks tails to “Ignore”."),
        Failure.WHICH_DIRECTION: tr("Which way do the sequences run? The table does not show it. Choose above."),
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
        Doubt.JOINED: tr("Two long strings were joined. If they are two sequences, choose “Several in each row”."),
        Doubt.GAP: tr("An empty cell among the tosses was skipped."),
        Doubt.INITIAL_OR_TOSS: tr("“{text}” was read as tosses. If it is part of a name, add a colon.", text=text),
        Doubt.TOSS_OR_NAME: tr("“{text}” was read as a name, and adds no tosses.", text=text),
        Doubt.NAMELESS: tr("A line with no name was read as a sequence of its own."),
        Doubt.LONG_NAME: tr("A name was cut to {most} letters.", most=LONGEST_NAME),
        Doubt.UNKNOWN_ANSWER: tr("“{text}” says neither real nor fake, so the answer is left open.", text=text),
        Doubt.YES_MEANS_REAL: tr("Yes, true and 1 were taken to mean a real coin."),
        Doubt.REORDERED: tr("The tosses were put in the order of the numbers in the header."),
        Doubt.SKIPPED: tr("“{text}” was skipped as a title or a total.", text=text),
        Doubt.OTHER_SHEETS: tr("The sheet “{text}” seems to hold tosses too, and was not read.", text=text),
        Problem.ON_ANOTHER_SHEET: tr(
            "Something on the sheet “{text}” is unclear. Choose that sheet to see it.", text=text
        ),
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
