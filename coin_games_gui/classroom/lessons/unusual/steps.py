"""Predict, toss, pool, simulate, and read a tail."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.classes.entries import ClassEntry
from coin_games_gui.classroom.lessons.conclusions import (
    Significance,
    borderline_text,
    conclusion,
    median_text,
    with_median,
)
from coin_games_gui.classroom.lessons.dot_plot import DotPlot, DotRow
from coin_games_gui.classroom.lessons.model import LessonRun, numbers_in
from coin_games_gui.classroom.lessons.sequence_picture import draw_sequence
from coin_games_gui.classroom.lessons.spec import STAGE, Results, reveal
from coin_games_gui.classroom.lessons.unusual.facts import (
    GUESS,
    MANY,
    RUN,
    chance_in_class,
    chance_of_run,
    simulated_classes,
    simulated_rows,
)
from coin_games_gui.rules.runs import longest_run
from coin_games_gui.slides.pictures import draw_panel
from coin_games_gui.slides.slide import Choice, Picture, Slide
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.painting import RIGHT, draw_box, draw_line, draw_text, inset, square
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, number, percent, tr

_AXIS, _USUAL_TAIL = range(1, 15), 9
_EXAMPLE = "HTTHHTHTTTTTHHTHHHTH"
_BESIDE, _OPENED = QRectF(0, 0, 590, 450), QRectF(604, 50, 274, 320)


def _class_rows(entries: Sequence[ClassEntry]) -> list[DotRow]:
    return [
        DotRow(tr("We predicted"), rings=numbers_in(entries, GUESS)),
        DotRow(tr("We tossed"), numbers_in(entries, RUN)),
    ]


def _picture(rows: Sequence[DotRow]) -> Picture:
    return DotPlot(STAGE, rows, _AXIS, RUN.label()).picture()


def predict(run: LessonRun) -> Slide:
    says = tr("You will toss a coin 50 times. How long will your longest run of one side be?")
    return Slide(says, _picture(_class_rows(run.entries)[:1]), collects=[GUESS])


def toss(run: LessonRun) -> Slide:
    caption = tr("A run goes on across lines. Here the longest is {length}.", length=longest_run(_EXAMPLE))

    def draw(painter: QPainter, time: float) -> None:
        draw_sequence(painter, QRectF(60, 40, 760, 240), _EXAMPLE)
        draw_text(painter, QRectF(0, 330, STAGE.width(), 44), caption, 28, colors().text)

    says = tr("Now toss 50 times, and write each toss down. Ring your longest run.")
    return Slide(says, Picture(draw, f"{coin_letters(_EXAMPLE)}. {caption}"))


def pool(run: LessonRun) -> Slide:
    return Slide(tr("Call out your longest run."), _picture(_class_rows(run.entries)), collects=[RUN])


def _medians_text(run: LessonRun) -> str:
    if not all(both := (run.numbers(GUESS), run.numbers(RUN))):
        return ""
    guess, tossed = map(median_text, both)
    return tr("Our median prediction was {guess}. Our median longest run was {run}.", guess=guess, run=tossed)


def compare(run: LessonRun) -> Slide:
    rows, answer = _class_rows(run.entries), _medians_text(run)
    if answer and run.kept("middles", False):
        return Slide(answer, _picture(list(map(with_median, rows))))
    says = tr("Find the median of each row. Did the coins make longer runs than we predicted, or shorter?")
    return Slide(says, _picture(rows), [reveal(run, middles=True)] if answer else [])


def _rows(run: LessonRun) -> list[str]:
    return simulated_rows(run.chance("rows").getrandbits(64))


def simulate(run: LessonRun) -> Slide:
    count = max(0, min(MANY, run.kept("simulated", 0)))
    rows, added = _rows(run)[:count], run.kept("added", 1)
    lengths = list(map(longest_run, rows))
    plot = DotPlot(_BESIDE, [DotRow("", lengths)], _AXIS, RUN.label())
    opened = run.kept("opened", count - 1) % count if count else None
    caption = "" if opened is None else tr("Longest run: {length}", length=lengths[opened])

    def draw(painter: QPainter, time: float) -> None:
        palette = colors()
        plot.draw(painter, time, added)
        if opened is not None:
            draw_text(
                painter,
                QRectF(_OPENED.left(), 0, _OPENED.width(), 44),
                tr("{n} dots", "", count),
                28,
                palette.text,
                bold=True,
            )
            draw_panel(painter, _OPENED)
            draw_sequence(painter, inset(_OPENED, 12).adjusted(0, 0, 0, -40), rows[opened], time)
            if time == 1:
                draw_box(
                    painter,
                    square(plot.places[0][opened], plot.side + 6 if count < 100 else 16),
                    plot.side,
                    None,
                    palette.text,
                    3,
                )
                draw_text(painter, _OPENED.adjusted(0, 264, 0, -12), caption, 24, palette.text, bold=True)

    def open_dot(place: QPointF) -> None:
        if (dot := plot.dot_at(place)) not in (None, opened):
            run.keep(opened=dot)

    def adding(more: int) -> Callable[[], None]:
        total = min(MANY, count + more)
        return run.keeper(simulated=total, added=total - count, opened=total - 1)

    if count == MANY:
        says = tr("Each of these {count} dots is 50 tosses of a fair coin. Click a stack to see one.", count=MANY)
        longer = min((each for each in lengths if each > lengths[opened or 0]), default=min(lengths))
        choices = [Choice(tr("Open another dot"), "1", run.keeper(opened=lengths.index(longer), added=0))]
    else:
        says = tr("The computer can toss 50 times too. Each go makes one dot.")
        planned = 1 if not count else 10 if count <= 10 else MANY
        choices = [
            Choice(label, ENTER if more == planned else key, adding(more), cue=Cue.TOSS)
            for key, label, more in (("1", tr("One go"), 1), ("2", tr("Ten goes"), 10), ("3", number(MANY), MANY))
        ]
    shown = "" if opened is None else coin_letters(rows[opened])
    picture = Picture(draw, f"{plot.description} {shown} {caption}", open_dot)
    return Slide(says, picture, choices, suspense_ms=900 if added else 0, done=True)


def read_a_tail(run: LessonRun) -> Slide:
    start = max(1, min(RUN.allowed[-1], run.kept("tail", max(run.numbers(RUN), default=_USUAL_TAIL))))
    values, shown = list(map(longest_run, _rows(run))), run.kept("share", False)
    size, title = len(run.numbers(RUN)), RUN.label()
    if of_classes := size > 1 and run.kept("classes", False):
        values, title = (
            simulated_classes(run.chance("classes"), size),
            tr("Longest run in a class of {count}", count=size),
        )
    axis, inside = range(1, max(_AXIS[-1], start) + 1), sum(value >= start for value in values)
    plot = DotPlot(STAGE.adjusted(0, 40, 0, 0), [DotRow("", values)], axis, title, marked=lambda value: value >= start)
    tally = tr("{count} of {total}", count=inside, total=MANY)

    def draw(painter: QPainter, time: float) -> None:
        palette, edge = colors(), plot.x_of(start - 0.5)
        plot.draw(painter)
        draw_line(painter, QPointF(edge, 0), QPointF(edge, plot.frames[0].bottom()), palette.opponent, 4)
        draw_box(painter, knob := square(QPointF(edge, 20), 38), 19, palette.opponent)
        draw_text(painter, knob, "‹›", 26, palette.on_seat, bold=True)
        draw_text(painter, QRectF(STAGE.width() - 260, 44, 250, 44), tally, 34, palette.opponent, RIGHT, True)

    def move_to(value: int) -> None:
        if value != start and value in plot.axis:
            run.keep(tail=value)

    choices = [
        Choice(tr("Shorter"), "1", lambda: move_to(start - 1)),
        Choice(tr("Longer"), "2", lambda: move_to(start + 1)),
    ]
    if of_classes:
        words = {"share": percent(inside / MANY, 1), "length": start, "count": size}
        says = tr(
            "Now each dot is the longest run in a class of {count}. Of these classes, {share} reach {length}.", **words
        )
        choices.append(Choice(tr("Single coins"), "3", run.keeper(classes=False)))
    elif shown:
        if size > 1:
            choices.append(Choice(tr("Whole classes"), ENTER, run.keeper(classes=True), cue=Cue.TOSS))
        says = tr(
            "{share} of these fair coins made a run of {length} or more. Drag the line.",
            share=percent(inside / MANY, 1),
            length=start,
        )
    else:
        says = tr(
            "The shaded dots are fair coins with a run of {length} or more. What percentage is that?", length=start
        )
        choices.append(reveal(run, share=True))
    return Slide(says, Picture(draw, tally, lambda place: move_to(plot.value_at(place))), choices, done=True)


def _question(runs: Sequence[int]) -> str:
    return tr("Our longest run was {length}. Is that good evidence of a trick coin?", length=max(runs))


def _findings(runs: Sequence[int]) -> list[str]:
    """We picked the longest of all our runs, so the p-value is the chance that any of our coins goes that far."""
    alone, p_value = chance_of_run(max(runs)), chance_in_class(max(runs), len(runs))
    # A chance can be too small for a float to hold, but it is never zero.
    one, anybody = (percent(max(1e-9, each), 1) for each in (alone, p_value))
    lines = [
        tr(
            "Worked out exactly, one fair coin makes a run of {length} or more with a chance of {share}.",
            length=max(runs),
            share=one,
        )
    ]
    if len(runs) > 1:
        words = {"count": len(runs), "share": anybody}
        lines.append(
            tr("But we picked the longest of {count}. The chance that at least one goes that far is {share}.", **words)
        )
    lines[-1] += " " + tr("That is our p-value.")
    significance = Significance.of(p_value)
    if significance is Significance.NONE:
        answer = tr(
            "No. The usual line is 5%, and our p-value is {share}. Luck could have made our run.",
            share=anybody,
        )
    elif significance.is_borderline:
        answer = " ".join((borderline_text(significance), tr("Check the count, and toss that coin again.")))
    else:
        answer = tr(
            "It is evidence, since our p-value is under 5%, but not proof. Check the count, and toss that coin again."
        )
    return [*lines, answer]


def conclude(run: LessonRun) -> Slide:
    if not (runs := run.numbers(RUN)):
        return Slide(tr("No runs are in yet. Step back to add them."), _picture(_class_rows(run.entries)))
    plot = DotPlot(STAGE, _class_rows(run.entries)[1:], _AXIS, RUN.label(), lambda value: value >= max(runs))
    return conclusion(run, _question(runs), plot.picture, partial(_findings, runs))


def summary(run: LessonRun) -> list[str]:
    runs = run.numbers(RUN)
    return [_medians_text(run), _question(runs), *_findings(runs)] if runs else []


def results(entries: Sequence[ClassEntry]) -> Results:
    rows = list(map(with_median, _class_rows(entries)))
    return Results(RUN.label(), _AXIS, rows, rows[1]._replace(name=""), rows[1].note)


STEPS = (predict, toss, pool, compare, simulate, read_a_tail, conclude)
