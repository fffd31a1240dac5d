"""Write, count, vote, call out the counts by group, compare, and conclude."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.classes.entries import FAKE, REAL, TOSSES_KEY, TRUTH_KEY, ClassEntry
from coin_games_gui.classroom.lessons.conclusions import (
    Significance,
    borderline_text,
    conclusion,
    median_text,
    with_median,
)
from coin_games_gui.classroom.lessons.dot_plot import DotPlot, DotRow
from coin_games_gui.classroom.lessons.fake_or_real.facts import (
    LONGEST,
    SWITCHES,
    ClassCounts,
    counts_of,
)
from coin_games_gui.classroom.lessons.fake_or_real.vote_step import vote_step
from coin_games_gui.classroom.lessons.fake_or_real.voting import ROUND
from coin_games_gui.classroom.lessons.fake_or_real.wording import answer_text, terms_text
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.sequence_picture import draw_sequence
from coin_games_gui.classroom.lessons.spec import STAGE, ClassStep, Results, reveal, task_cards
from coin_games_gui.classroom.reading.entries import MOST_PUPILS
from coin_games_gui.rules.binomial import at_least
from coin_games_gui.rules.fake_or_real import figures_of
from coin_games_gui.rules.permutation import shuffle_tails
from coin_games_gui.slides.asks import NumberAsk
from coin_games_gui.slides.slide import Picture, Slide
from coin_games_gui.ui.drawing.painting import draw_paragraph
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, percent, tr

EXAMPLE = "HHTHTTTHHTTTTTHTHHHT"
# So many real sheets outside the usual range, by luck less often than this, suggest slips in counting.
_SUSPICIOUS = 0.01


def write(run: LessonRun) -> Slide:
    tasks = {
        tr("Real"): tr("Toss a coin 100 times. Write down just what it shows, even if it looks odd."),
        tr("Fake"): tr("Make up 100 tosses, with no coin. Try to make them look real."),
    }
    return Slide(tr("Your teacher tells you in secret which to do. Keep it to yourself!"), task_cards(tasks))


def count(run: LessonRun) -> Slide:
    figures, has_sheets = figures_of(EXAMPLE), any(TOSSES_KEY in each.work for each in run.entries)
    example = tr(
        "Here there are {switches} switches, and the longest run is {run}.",
        switches=figures.switches,
        run=figures.longest_run,
    )
    caption = f"{terms_text()}\n{example}"

    def draw(painter: QPainter, time: float) -> None:
        draw_sequence(painter, QRectF(60, 40, 760, 240), EXAMPLE)
        draw_paragraph(painter, QRectF(0, 300, STAGE.width(), 130), caption, 28, colors().text)

    says = tr("Count your switches and your longest run. Both go on across lines.")
    return Slide(says, Picture(draw, f"{coin_letters(EXAMPLE)}. {caption}"), takes_sheets=True, done=has_sheets)


def _rows(counts: ClassCounts, ask: NumberAsk) -> list[DotRow]:
    rows = [DotRow(answer_text(truth), counts.values(ask, truth)) for truth in (True, False, None)]
    return rows if rows[-1].values else rows[:-1]


def _axis(counts: ClassCounts, ask: NumberAsk) -> range:
    usual, margin = counts.usual(ask), 5 if ask is SWITCHES else 3
    return range(max(ask.allowed.start, usual.start - margin), usual.stop + margin)


def _title(counts: ClassCounts, ask: NumberAsk) -> str:
    return tr("{what} in {length} tosses", what=ask.label(), length=counts.length)


def _left_out_text(counts: ClassCounts) -> str:
    return tr("{n} sheets are left out: too short, or miscounted.", "", counts.left_out) if counts.left_out else ""


def call_out(group: str, run: LessonRun) -> Slide:
    counts = counts_of(run.entries)
    title = f"{_title(counts, SWITCHES)}. {_left_out_text(counts)}".strip(". ")
    plot = DotPlot(STAGE, _rows(counts, SWITCHES), _axis(counts, SWITCHES), title)
    picture = plot.picture(row=int(group == FAKE))
    sheets = sum(TOSSES_KEY in each.work for each in run.entries)
    if sheets > ROUND and sheets == len(run.entries):
        says = tr(
            "Our sheets are counted already. Call out only if yours is {truth} and on paper.",
            truth=answer_text(group == REAL).lower(),
        )
    elif group == REAL:
        says = tr("Unfold your sheets. If yours is real, call out your switches, then your longest run.")
    else:
        says = tr("If yours is fake, call out your switches, then your longest run.")
    if 0 < sheets <= ROUND or 0 < sheets < len(run.entries):
        says += " " + tr("Not if it is in the computer already.")
    return Slide(says, picture, collects=[SWITCHES, LONGEST], group={TRUTH_KEY: group})


def _outside(counts: ClassCounts, ask: NumberAsk, truth: bool | None) -> tuple[list[int], float]:
    """The group's values outside the usual range, and the chance that coins give at least so many."""
    values = counts.values(ask, truth)
    outside = [each for each in values if each not in counts.usual(ask)]
    return outside, at_least(len(outside), len(values), counts.chance_outside(ask))


def _shift_text(counts: ClassCounts, ask: NumberAsk) -> str:
    """Fakes can differ from the real sheets as a group, though each lies within the usual range."""
    fake, real = (tuple(counts.values(ask, truth)) for truth in (False, True))
    if not (fake and real and len(fake + real) <= MOST_PUPILS):
        return ""
    lower, higher = shuffle_tails(fake, real)
    if Significance.of(2 * min(lower, higher)) is not Significance.CLEAR:
        return ""
    if ask is SWITCHES:
        more, less = (
            tr("Yet as a group, our fakes switch more than our coins."),
            tr("Yet as a group, our fakes switch less than our coins."),
        )
    else:
        more, less = (
            tr("Yet as a group, our fakes have longer runs than our coins."),
            tr("Yet as a group, our fakes have shorter runs than our coins."),
        )
    return more if higher < lower else less


def _verdict(counts: ClassCounts, ask: NumberAsk) -> str:
    """On the fakes. If none is known, on the sheets whose truth is not known; else on the real ones."""
    truth = next(each for each in (False, None, True) if counts.values(ask, each))
    (outside, p_value), size = _outside(counts, ask, truth), len(counts.values(ask, truth))
    facts = {"count": len(outside), "all": size, "luck": round(size * counts.chance_outside(ask))}
    if truth is False:
        found = tr("Fakes outside the usual range: {count} of {all}. Coins would give about {luck}.", **facts)
    else:
        found = tr("Outside the usual range: {count} of {all}. Coins would give about {luck}.", **facts)
    significance, above = Significance.of(p_value), sum(each > counts.usual(ask)[-1] for each in outside)
    if significance is not Significance.CLEAR and (shift := _shift_text(counts, ask)):
        meaning = shift
    elif not outside:
        return found
    elif significance is Significance.NONE:
        meaning = tr("Luck alone could put that many outside.")
    elif significance.is_borderline:
        meaning = borderline_text(significance)
    elif truth is not False:
        meaning = tr("Luck seldom does that. Some were miscounted, or made up.")
    elif above >= 0.75 * len(outside):
        meaning = tr("Our fakers switch too often.") if ask is SWITCHES else tr("Our fakers’ runs are too long.")
    elif above <= 0.25 * len(outside):
        meaning = tr("Our fakers switch too seldom.") if ask is SWITCHES else tr("Our fakers’ runs are too short.")
    else:
        meaning = tr("Our fakers miss on both sides.")
    return f"{found} {meaning}"


def _plot(counts: ClassCounts, ask: NumberAsk) -> Picture:
    rows, usual = list(map(with_median, _rows(counts, ask))), counts.usual(ask)
    plot = DotPlot(STAGE, rows, _axis(counts, ask), _title(counts, ask), lambda value: value not in usual)
    return plot.picture(falling=0)


def _usual_text(counts: ClassCounts, ask: NumberAsk) -> str:
    ends = {"low": counts.usual(ask)[0], "high": counts.usual(ask)[-1]}
    if ask is SWITCHES:
        return tr("Coins usually make {low} to {high} switches.", **ends)
    return tr("A coin’s longest run is usually {low} to {high}.", **ends)


def compare(ask: NumberAsk, run: LessonRun) -> Slide:
    counts = counts_of(run.entries)
    fact, picture = _usual_text(counts, ask), _plot(counts, ask)
    if not counts.sheets:
        return Slide(fact, picture)
    if run.kept(ask.key, False):
        return Slide(_verdict(counts, ask), picture)
    question = tr("How many of each row are outside? Could that be luck?")
    return Slide(f"{fact} {question}", picture, [reveal(run, **{ask.key: True})])


def findings(run: LessonRun) -> list[str]:
    counts = counts_of(run.entries)
    if not counts.sheets:
        return [tr("No counts are in yet.")]
    lines = [f"{_usual_text(counts, ask)} {_verdict(counts, ask)}" for ask in (SWITCHES, LONGEST)]
    honest = [own for truth, own in counts.sheets if truth]
    unusual = sum(any(own[ask.key] not in counts.usual(ask) for ask in (SWITCHES, LONGEST)) for own in honest)
    if any(_outside(counts, ask, True)[1] < _SUSPICIOUS for ask in (SWITCHES, LONGEST)):
        example = tr("More of our real sheets are outside than luck explains, so check their counts.")
    elif unusual:
        example = tr("Real sheets outside a usual range: {count} of {all}.", count=unusual, all=len(honest))
    else:
        example = tr(
            "Even {share} of honest coins have unusual switches.", share=percent(counts.chance_outside(SWITCHES))
        )
    return [*lines, " ".join((tr("No. An unusual count is evidence, not proof."), example))]


def _question() -> str:
    return tr("If a sheet has an unusual count, does that prove that it is fake?")


def conclude(run: LessonRun) -> Slide:
    counts = counts_of(run.entries)
    # The plot with more unusual real sheets makes the point better.
    ask = max((SWITCHES, LONGEST), key=lambda each: len(_outside(counts, each, True)[0]))
    return conclusion(run, _question(), partial(_plot, counts, ask), partial(findings, run))


def summary(run: LessonRun) -> list[str]:
    *lines, answer = findings(run)
    return [*lines, f"{_question()} {answer}" if lines else answer, _left_out_text(counts_of(run.entries))]


def results(entries: Sequence[ClassEntry]) -> Results:
    counts = counts_of(entries)
    real, fake, unknown = (counts.values(SWITCHES, truth) for truth in (True, False, None))
    if real and fake:
        figure = tr("Real {real}, fake {fake}", real=median_text(real), fake=median_text(fake))
        compared = DotRow(tr("(dots are fake, rings real; with medians)"), fake, real)
    else:
        compared = DotRow("", real + fake + unknown)
        figure = with_median(compared).note
    rows = list(map(with_median, _rows(counts, SWITCHES)))
    return Results(_title(counts, SWITCHES), _axis(counts, SWITCHES), rows, compared, figure)


STEPS: Sequence[ClassStep] = (
    write,
    count,
    vote_step,
    *(partial(call_out, group) for group in (REAL, FAKE)),
    *(partial(compare, ask) for ask in (SWITCHES, LONGEST)),
    conclude,
)
