"""With one computer: pupils call out their switches and longest run, which land beside those of simulated coins."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.classes.pupils import Work
from coin_games_gui.classroom.lessons.dot_plot import DotPlot
from coin_games_gui.classroom.lessons.fake_or_real.handouts import TOSSES, plan, worksheet
from coin_games_gui.classroom.lessons.fake_or_real.model import members_of
from coin_games_gui.classroom.lessons.fake_or_real.simulated import sample_entries
from coin_games_gui.classroom.lessons.fake_or_real.wording import evidence_text, terms_text
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.spec import STAGE, ClassLesson
from coin_games_gui.rules.binomial import at_least, at_most, longest_run_at_most
from coin_games_gui.rules.fake_or_real import figures_of, simulated_coin, usual_longest_runs, usual_switches
from coin_games_gui.slides.asks import NumberAsk
from coin_games_gui.slides.slide import Choice, Picture, Slide
from coin_games_gui.storage.spreadsheet import Cell
from coin_games_gui.ui.drawing.painting import LEFT, draw_paragraph
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

SWITCHES = NumberAsk("switches", lambda: tr("Switches"), lambda: tr("How many switches?"), range(TOSSES))
LONGEST = NumberAsk(
    "longest_run", lambda: tr("Longest run"), lambda: tr("How long is your longest run?"), range(1, TOSSES + 1)
)
COINS = 100
_AXES = {SWITCHES: range(35, 71), LONGEST: range(1, 15)}
_NAMES_WIDTH, _UPPER = 124, 132


def _counts_of(tosses: str) -> Work:
    figures = figures_of(tosses)
    return {SWITCHES.key: figures.switches, LONGEST.key: figures.longest_run}


def _usual(ask: NumberAsk) -> tuple[range, float]:
    """The usual range of this count, and the chance that a fair coin falls outside it."""
    if ask is SWITCHES:
        usual = usual_switches(TOSSES)
        return usual, at_most(usual.start - 1, TOSSES - 1, 0.5) + at_least(usual.stop, TOSSES - 1, 0.5)
    usual = usual_longest_runs(TOSSES)
    return usual, 1 - longest_run_at_most(usual[-1], TOSSES, 2) + longest_run_at_most(usual.start - 1, TOSSES, 2)


def _plots(run: LessonRun, ask: NumberAsk, left: float, width: float, usual: range | None = None) -> list[DotPlot]:
    """The class above the coins, on one scale."""
    rng = run.chance("coins")
    ours, coins = run.numbers(ask), [_counts_of(simulated_coin(rng, TOSSES))[ask.key] for _ in range(COINS)]
    every = [*_AXES[ask], *ours, *coins]
    axis, lower = range(min(every), max(every) + 1), QRectF(left, _UPPER + 4, width, STAGE.height() - _UPPER - 4)

    def marked(value: int) -> bool:
        return usual is not None and value not in usual

    return [
        DotPlot(QRectF(left, 0, width, _UPPER), ours, axis, "", marked),
        DotPlot(lower, coins, axis, ask.label(), marked, colors().text),
    ]


def _slide(headline: str, run: LessonRun, plots: Sequence[DotPlot]) -> Slide:
    names = tr("The class: {count}", count=len(run.work)), tr("{n} simulated coins", "", COINS)

    def draw(painter: QPainter, time: float) -> None:
        for line, name in enumerate(names):
            box = QRectF(0, line * _UPPER + 10, _NAMES_WIDTH - 6, 96)
            draw_paragraph(painter, box, name, 20, colors().text if line else colors().you, LEFT, True)
        for place, plot in enumerate(plots):
            plot.draw(painter, time, falling=1 - place % 2)

    return Slide(headline, Picture(draw, " ".join(f"{names[at % 2]} {of.description}" for at, of in enumerate(plots))))


def call_out(run: LessonRun) -> Slide:
    plots = [*_plots(run, SWITCHES, _NAMES_WIDTH, 430), *_plots(run, LONGEST, 584, 296)]
    entries = [each.entry for each in members_of(run.room.content) if len(each.entry.tosses) == TOSSES]
    typed = Choice(
        tr("Count {n} sequences", "", len(entries)),
        "",
        lambda: run.take((name, _counts_of(tosses)) for name, tosses, _ in entries),
    )
    slide = _slide(" ".join((tr("Call out your switches, then your longest run."), terms_text())), run, plots)
    return replace(slide, collects=[SWITCHES, LONGEST], choices=[typed] if entries and not run.work else [])


def compare(ask: NumberAsk, run: LessonRun) -> Slide:
    (usual, chance), ours = _usual(ask), run.numbers(ask)
    ends, outside = {"low": usual[0], "high": usual[-1]}, sum(value not in usual for value in ours)
    plots = _plots(run, ask, _NAMES_WIDTH, STAGE.width() - _NAMES_WIDTH, usual)
    if ours and run.kept(ask.key, False):
        found = tr("Outside the usual range: {count} of {all}.", count=outside, all=len(ours))
        return _slide(f"{found} {evidence_text(outside, len(ours), chance)}", run, plots)
    if ask is SWITCHES:
        fact = tr("Coins usually make {low} to {high} switches.", **ends)
    else:
        fact = tr("A coin’s longest run is usually {low} to {high}.", **ends)
    if not ours:
        return _slide(fact, run, plots)
    slide = _slide(" ".join((fact, tr("How many of ours are outside? Could that be luck?"))), run, plots)
    return replace(slide, choices=[Choice(tr("Show the answer"), ENTER, run.keeper(**{ask.key: True}))])


def _sample(rng: Random) -> list[Work]:
    return [_counts_of(each.tosses) for each in sample_entries(rng)]


def _export(run: LessonRun) -> Iterator[Sequence[Cell]]:
    yield "name", SWITCHES.key, LONGEST.key
    for name, work in run.work:
        yield name, work.get(SWITCHES.key, ""), work.get(LONGEST.key, "")


COUNTS = ClassLesson(
    "fake-or-real-counts",
    lambda: tr("Call out counts"),
    lambda: tr("Call out your switches, then your longest run."),
    "heads",
    [SWITCHES, LONGEST],
    _sample,
    worksheet,
    plan,
    _export,
    [call_out, partial(compare, SWITCHES), partial(compare, LONGEST)],
)
