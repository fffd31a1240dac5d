"""Predict, toss, pool, simulate, and read a tail."""

from collections.abc import Callable, Sequence
from statistics import median

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.lessons.dot_plot import DotPlot
from coin_games_gui.classroom.lessons.fake_or_real.sequence_picture import draw_sequence
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.spec import STAGE, reveal
from coin_games_gui.classroom.lessons.unusual.facts import GUESS, MANY, RUN, TOSSES, chance_of_run, simulated_rows
from coin_games_gui.rules.runs import longest_run
from coin_games_gui.slides.slide import Choice, Picture, Slide
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    RIGHT,
    draw_box,
    draw_line,
    draw_paragraph,
    draw_text,
    inset,
    square,
)
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, number, percent, tr

_AXIS, _USUAL_TAIL = range(1, 15), 9
_EXAMPLE = "HTTHHTHTTTTTHHTHHHTH"
_UPPER, _LOWER = QRectF(150, 0, 730, 136), QRectF(150, 146, 730, 144)
_BESIDE, _OPENED = QRectF(0, 0, 590, 290), QRectF(604, 0, 276, 290)


def predict(run: LessonRun) -> Slide:
    plot = DotPlot(STAGE, run.numbers(GUESS), _AXIS, GUESS.label(), hollow=True)
    says = tr("You will toss a coin 50 times. How long will your longest run of one side be?")
    return Slide(says, Picture(plot.draw, plot.description), collects=[GUESS])


def toss(run: LessonRun) -> Slide:
    caption = tr("A run goes on across lines. Here the longest is {length}.", length=longest_run(_EXAMPLE))

    def draw(painter: QPainter, time: float) -> None:
        draw_sequence(painter, QRectF(110, 10, 660, 200), _EXAMPLE, colors())
        draw_text(painter, QRectF(0, 230, STAGE.width(), 44), caption, 26, colors().text)

    says = tr("Now toss 50 times, and write each toss down. Ring your longest run.")
    return Slide(says, Picture(draw, f"{coin_letters(_EXAMPLE)}. {caption}"))


def _one_above_the_other(guesses: list[int], runs: list[int], middles: bool) -> Picture:
    axis = range(1, max([_AXIS[-1], *guesses, *runs]) + 1)
    rows = [
        (tr("We predicted"), _UPPER, guesses, DotPlot(_UPPER, guesses, axis, "", hollow=True)),
        (tr("We tossed"), _LOWER, runs, DotPlot(_LOWER, runs, axis, "")),
    ]

    def draw(painter: QPainter, time: float) -> None:
        for name, box, values, plot in rows:
            draw_paragraph(painter, QRectF(0, box.top(), 142, box.height() - 28), name, 24, colors().text, LEFT, True)
            plot.draw(painter, time if values is runs and not middles else 1)
            if middles and values:
                x = plot.x_of(median(values))
                draw_line(
                    painter, QPointF(x, box.top()), QPointF(x, box.bottom() - 30), colors().opponent, 4, dashed=True
                )

    return Picture(draw, " ".join(f"{name}{plot.description}" for name, _, _, plot in rows))


def pool(run: LessonRun) -> Slide:
    picture = _one_above_the_other(run.numbers(GUESS), run.numbers(RUN), middles=False)
    return Slide(tr("Call out your longest run."), picture, collects=[RUN])


def _middle(values: Sequence[int]) -> str:
    return number(median(values), int(median(values) % 1 > 0))


def compare(run: LessonRun) -> Slide:
    guesses, runs = run.numbers(GUESS), run.numbers(RUN)
    shown = bool(guesses and runs) and run.kept("middles", False)
    says = tr("Find the middle dot of each row. Did the coins make longer runs than we predicted, or shorter?")
    if shown:
        says = tr(
            "Our middle prediction was {guess}. Our middle coin made a run of {run}.",
            guess=_middle(guesses),
            run=_middle(runs),
        )
    choices = [reveal(run, middles=True)] if guesses and runs and not shown else []
    return Slide(says, _one_above_the_other(guesses, runs, shown), choices)


def _rows(run: LessonRun) -> list[str]:
    return simulated_rows(run.chance("rows").getrandbits(64))


def simulate(run: LessonRun) -> Slide:
    count = max(0, min(MANY, run.kept("simulated", 0)))
    rows, added = _rows(run)[:count], run.kept("added", 1)
    plot = DotPlot(_BESIDE, list(map(longest_run, rows)), _AXIS, RUN.label())
    opened = run.kept("opened", count - 1) % count if count else None
    caption = "" if opened is None else tr("Longest run: {length}", length=longest_run(rows[opened]))

    def draw(painter: QPainter, time: float) -> None:
        plot.draw(painter, time, added)
        if opened is not None:
            draw_box(painter, _OPENED, 16, colors().surface, colors().line, 1)
            draw_sequence(painter, inset(_OPENED, 12).adjusted(0, 0, 0, -40), rows[opened], colors(), time)
            if time == 1:
                plot.ring(painter, opened)
                draw_text(
                    painter, QRectF(_OPENED.left(), 244, _OPENED.width(), 36), caption, 24, colors().text, bold=True
                )

    def open_dot(place: QPointF) -> None:
        if (dot := plot.dot_at(place)) not in (None, opened):
            run.keep(opened=dot)

    def adding(more: int) -> Callable[[], None]:
        total = min(MANY, count + more)
        return run.keeper(simulated=total, added=total - count, opened=total - 1)

    if count == MANY:
        says = tr(
            "Each of these {count} dots is 50 tosses of a fair coin. Click any dot to see its tosses.", count=MANY
        )
        longer = next((dot for dot, value in enumerate(plot.values) if value == _next_longer(plot.values, opened)), 0)
        choices = [Choice(tr("Open another dot"), "1", run.keeper(opened=longer, added=0))]
    else:
        says = tr("The computer can toss 50 times too. Each go makes one dot.")
        choices = [
            Choice(label, key, adding(more), cue=Cue.TOSS)
            for key, label, more in (("1", tr("One go"), 1), ("2", tr("Ten goes"), 10), ("3", number(MANY), MANY))
        ]
    shown = "" if opened is None else coin_letters(rows[opened])
    return Slide(
        says, Picture(draw, f"{plot.description} {shown} {caption}", open_dot), choices, suspense_ms=900 if added else 0
    )


def _next_longer(values: Sequence[int], opened: int | None) -> int:
    return min((value for value in values if value > values[opened or 0]), default=min(values))


def _tail_start(run: LessonRun) -> int:
    return max(1, min(TOSSES, run.kept("tail", max(run.numbers(RUN), default=_USUAL_TAIL))))


def read_a_tail(run: LessonRun) -> Slide:
    start, values, shown = _tail_start(run), list(map(longest_run, _rows(run))), run.kept("share", False)
    axis, inside = range(1, max(_AXIS[-1], start) + 1), sum(value >= start for value in values)
    plot = DotPlot(STAGE, values, axis, RUN.label(), marked=lambda value: value >= start)
    tally = tr("{count} of {total}", count=inside, total=MANY)

    def draw(painter: QPainter, time: float) -> None:
        palette, edge = colors(), plot.x_of(start - 0.5)
        plot.draw(painter)
        draw_line(painter, QPointF(edge, 0), QPointF(edge, 234), palette.opponent, 4)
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
    if shown:
        says = tr(
            "{share} of these fair coins made a run of {length} or more. Drag the line.",
            share=percent(inside / MANY, 1),
            length=start,
        )
    else:
        says = tr("The squares are fair coins with a run of {length} or more. What percentage is that?", length=start)
        choices.append(reveal(run, share=True))
    return Slide(says, Picture(draw, tally, lambda place: move_to(plot.value_at(place))), choices)


def conclude(run: LessonRun) -> Slide:
    runs = run.numbers(RUN)
    longest, shown = max(runs, default=_USUAL_TAIL), run.kept("concluded", False)
    alone = chance_of_run(longest)
    lines = [
        tr(
            "One fair coin makes a run of {length} or more with a chance of {share}. That chance is called a p-value.",
            length=longest,
            share=percent(alone, 1),
        )
    ]
    if len(runs) > 1:
        somebody = percent(1 - (1 - alone) ** len(runs))
        lines.append(
            tr(
                "But we tossed {count} coins. The chance that at least one goes that far is {share}.",
                count=len(runs),
                share=somebody,
            )
        )
    lines.append(tr("A p-value under 5% is called unusual. It is evidence that more than luck is at work, not proof."))

    def draw(painter: QPainter, time: float) -> None:
        if not shown:
            draw_text(painter, STAGE, number(longest), 200, colors().opponent, bold=True)
        for place, line in enumerate(lines if shown else ()):
            draw_box(painter, box := QRectF(0, place * 97, STAGE.width(), 89), 16, colors().surface, colors().line, 1)
            draw_paragraph(painter, box.adjusted(22, 4, -22, -4), line, 26, colors().text, LEFT)

    says = tr("Somebody gets a run of {length}. Is that good evidence of a trick coin?", length=longest)
    choices = [] if shown else [reveal(run, concluded=True)]
    return Slide(says, Picture(draw, " ".join(lines) if shown else ""), choices)


STEPS = (predict, toss, pool, compare, simulate, read_a_tail, conclude)
