"""Reads a student from each line. What one line leaves open, the header or the other lines may settle."""

from collections import Counter
from collections.abc import Iterator

from coin_games_gui.storage.sheets.reading import Reading, Remark, Unclear
from coin_games_gui.storage.sheets.row import LABEL_WORDS, SHORT, Row, words_of
from coin_games_gui.storage.sheets.words import Line, counts_up, not_a_toss, shortened


def _label_columns(rows: list[Row]) -> int:
    """How many cells the labels fill, if the lines form a table in which most agree; otherwise 0."""
    if len({len(row.line.cells) for row in rows}) != 1:
        return 0
    votes = Counter(row.label_cells for row in rows if row.label_fills_its_cells)
    return next((cells for cells, count in votes.items() if count * 2 > len(rows)), 0)


def _settle_labels(rows: list[Row], reading: Reading) -> None:
    """Finds labels that look like tosses, such as a row number 1 before 1 0 0."""
    firsts = [row.words[0].text for row in rows]
    numbered = counts_up(firsts) and all(first.rstrip(".)").isdigit() for first in firsts)
    shapes = Counter((row.start, len(row.words)) for row in rows)
    usual_start, usual_words = max(shapes, key=lambda shape: (shapes[shape], shape), default=(0, 0))
    mostly_labelled = sum(row.start > 0 for row in rows) * 2 >= len(rows)
    label_columns = _label_columns(rows)
    for place, row in enumerate(rows):
        if row.marked or row.start == len(row.words):
            continue
        next_word = row.words[row.start]
        is_short = len(next_word.sides) <= SHORT
        has_room_for_label = not row.start and not next_word.cell and len(row.words) > 1
        must_have_label = reading.layout.names or numbered or firsts[place : place + 2] == ["1", "2"]
        label_is_a_word_short = row.start + 1 == usual_start and len(row.words) == usual_words
        may_be_a_number = next_word.in_digits and row.start < usual_start
        may_be_initials = mostly_labelled and not row.start
        if has_room_for_label and must_have_label:
            row.start = 1
        elif label_columns:
            row.take_cells_as_label(label_columns)
        elif is_short and label_is_a_word_short:
            row.start += 1
        elif is_short and (may_be_a_number or may_be_initials):
            text = f"{shortened(next_word.text)} was read as tosses. If it belongs to a name, put a colon after it."
            reading.remarks.append(Remark(row.line.number, text))
        if mostly_labelled and not row.start and place:
            text = "It has no name, and was read as a student of its own. If it continues the line above, join them."
            reading.remarks.append(Remark(row.line.number, text))


def _follow_header(header: list[str], rows: list[Row]) -> None:
    """Under Name, Class, 1, 2, 3, the tosses begin at the 1."""
    first = next((place for place in range(min(len(header) - 2, LABEL_WORDS)) if counts_up(header[place:])), 0)
    for row in rows:
        if len(row.line.cells) == len(header):
            row.take_cells_as_label(first)


def read_rows(lines: list[Line], reading: Reading) -> Iterator[None]:
    layout, rows = reading.layout, []
    for line in lines:
        rows.append(Row(line, (yield from words_of(line))))
        yield
    headings = 0
    while layout.header is not False and headings < len(rows) - 1 and rows[headings].is_heading:
        headings += 1
    headings = headings or int(bool(layout.header))
    reading.remarks += [Remark(row.line.number, "Read as a title or header.") for row in rows[:headings]]
    rows = rows[headings:]
    if layout.names is False:
        for row in rows:
            row.start = 0
    else:
        _follow_header(lines[headings - 1].cells if headings else [], rows)
        _settle_labels(rows, reading)
    usual_cells = Counter(row.label_cells for row in rows if row.start).most_common(1)
    for row in rows:
        try:
            tosses = row.tosses()
            label_is_overlong = usual_cells and row.label_cells > usual_cells[0][0]
            if label_is_overlong and len(slip := row.words[row.start - 1].text) == 1:
                raise not_a_toss(slip)
        except Unclear as unclear:
            reading.remarks.append(Remark(row.line.number, str(unclear), left_out=True))
        else:
            yield
            reading.add(row.label or f"Line {row.line.number}", tosses)
            reading.remarks += [Remark(row.line.number, doubt) for doubt in row.doubts()]
        yield
    reading.layout = layout._replace(header=headings > 0, names=any(row.start for row in rows))
