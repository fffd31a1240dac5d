"""Predict, choose or toss, pool, find the gap, shuffle the labels, and conclude."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from statistics import fmean

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.lessons.dot_plot import DotPlot
from coin_games_gui.classroom.lessons.minds.answers import (
    CALLED,
    COIN,
    FREE,
    PREDICTION,
    group_names,
    groups_of,
    instructions,
    mixing_note,
)
from coin_games_gui.classroom.lessons.minds.experiment import SHUFFLES, Groups, Shuffles, pocket_score, shuffle_labels
from coin_games_gui.classroom.lessons.minds.pictures import GapPlot, GroupPlots, draw_scoring
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.spec import STAGE, reveal
from coin_games_gui.slides.slide import Choice, Picture, Slide
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.painting import LEFT, RIGHT, draw_box, draw_paragraph, draw_text
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, number, percent, tr

EXAMPLE = "HTTHTHHHTH"
_ORACLE = ("characters/oracle/body", "characters/oracle/smug")
_PICTURE, _FOOT = QRectF(0, 0, 880, 262), QRectF(0, 262, 880, 28)
Step = Callable[[LessonRun], Slide]


def predict(run: LessonRun) -> Slide:
    plot = DotPlot(STAGE.adjusted(170, 0, 0, 0), run.numbers(PREDICTION), range(15, 41), PREDICTION.label())

    def draw(painter: QPainter, time: float) -> None:
        draw_art(painter, _ORACLE, QRectF(0, 80, 165, 165))
        plot.draw(painter, time)

    return Slide(PREDICTION.prompt(), Picture(draw, plot.description), collects=[PREDICTION])


def choose(run: LessonRun) -> Slide:
    cards = [(name, instructions()[group]) for group, name in group_names().items()]

    def draw(painter: QPainter, time: float) -> None:
        for place, (name, task) in enumerate(cards):
            draw_box(painter, box := QRectF(place * 450, 22, 430, 262), 16, colors().surface, colors().line, 1)
            draw_text(painter, box.adjusted(0, 20, 0, -200), name, 38, colors().you, bold=True)
            draw_paragraph(painter, box.adjusted(26, 80, -26, -20), task, 30, colors().text)

    says = tr("Draw lots for two groups. The coin group is our control: it shows what luck alone scores.")
    return Slide(says, Picture(draw, " ".join(f"{name}: {task}" for name, task in cards)))


def pocket_rule() -> str:
    return tr("The Oracle’s pocket rule: skip the first choice, then always guess the opposite of the choice before.")


def score(run: LessonRun) -> Slide:
    caption = tr(
        "Swap sheets and tick each right guess. Here the score is {right} of {count}.",
        right=pocket_score(EXAMPLE),
        count=len(EXAMPLE) - 1,
    )

    def draw(painter: QPainter, time: float) -> None:
        draw_scoring(painter, EXAMPLE)
        draw_paragraph(painter, QRectF(0, 210, STAGE.width(), 76), caption, 26, colors().text)

    return Slide(pocket_rule(), Picture(draw, f"{coin_letters(EXAMPLE)}. {caption}"))


def _with_mixing_note(step: Step) -> Step:
    def noted(run: LessonRun) -> Slide:
        slide, note = step(run), mixing_note(run)
        assert slide.picture is not None
        draw_plots, description, _ = slide.picture

        def draw(painter: QPainter, time: float) -> None:
            draw_plots(painter, time)
            draw_text(painter, _FOOT, note, 20, colors().opponent, bold=True)

        return replace(slide, picture=Picture(draw, f"{description} {note}".strip()))

    return noted


def _needs_both_groups(step: Callable[[LessonRun, Groups], Slide]) -> Step:

    def checked(run: LessonRun) -> Slide:
        if all(groups := groups_of(run)):
            return step(run, groups)
        plots = GroupPlots(_PICTURE, groups)
        return Slide(
            tr("We need scores from both groups. Step back to add them."), Picture(plots.draw, plots.description)
        )

    return _with_mixing_note(checked)


def _pool(group: str, run: LessonRun) -> Slide:
    plots = GroupPlots(_PICTURE, groups_of(run))
    says = tr("{group}: call out how many of the 49 guesses were right.", group=group_names()[group])
    return Slide(says, Picture(plots.draw, plots.description), collects=[CALLED[group]])


pool_free, pool_coin = (_with_mixing_note(partial(_pool, group)) for group in (FREE, COIN))


def _means(groups: Groups) -> list[str]:
    return [tr("Mean: {mean}", mean=number(round(fmean(scores), 2), 2)) for scores in groups]


def _gap(groups: Groups) -> str:
    """From the means as they are shown, so that it agrees with the pupils' subtraction."""
    return number(round(fmean(groups.free), 2) - round(fmean(groups.coin), 2), 2)


@_needs_both_groups
def find_the_gap(run: LessonRun, groups: Groups) -> Slide:
    plots, shown = GroupPlots(_PICTURE, groups), run.kept("gap", False)
    if shown:
        notes = _means(groups)
        says = tr("Our gap is {gap} right guesses. Could luck alone do that?", gap=_gap(groups))
    else:
        notes = [tr("Total: {total}\nPupils: {count}", total=sum(each), count=len(each)) for each in groups]
        says = tr("Work out each group’s mean. Then find the gap: free mean minus coin mean.")
    draw = partial(plots.draw, notes=notes, means=shown)
    return Slide(says, Picture(draw, " ".join([plots.description, *notes])), [] if shown else [reveal(run, gap=True)])


def shuffles_of(run: LessonRun, groups: Groups) -> Shuffles:
    return shuffle_labels(groups, run.chance("shuffles").getrandbits(64))


@_needs_both_groups
def shuffle_once(run: LessonRun, groups: Groups) -> Slide:
    done = max(0, run.kept("shuffled", 0))
    plots = GroupPlots(_PICTURE, groups, shuffles_of(run, groups).orders[(done - 1) % SHUFFLES] if done else None)
    if done:
        says = tr(
            "The same scores, dealt out by luck. This gap is {shuffled}. Our real gap was {gap}.",
            shuffled=_gap(plots.shown),
            gap=_gap(groups),
        )
    else:
        says = tr("If the groups make no difference, any score could have been in either. Let’s shuffle the labels.")
    label, key = (tr("Shuffle again"), "1") if done else (tr("Shuffle the labels"), ENTER)
    notes, action = _means(plots.shown), Choice(label, key, run.keeper(shuffled=done + 1), cue=Cue.SHAKE)
    draw = partial(plots.draw, notes=notes, means=True)
    return Slide(says, Picture(draw, " ".join([plots.description, *notes])), [action], suspense_ms=1400)


@_needs_both_groups
def shuffle_many(run: LessonRun, groups: Groups) -> Slide:
    shuffles, done = shuffles_of(run, groups), run.kept("many", False)
    plot = GapPlot(_PICTURE.adjusted(0, 36, 0, 0), groups, shuffles.leads)
    ours = tr("Our gap: {gap}", gap=_gap(groups))
    tally = tr("Squares: {count} of {total}", count=shuffles.reaching, total=SHUFFLES) if done else ""

    def draw(painter: QPainter, time: float) -> None:
        plot.draw(painter, time if done else 0)
        left = max(0, min(plot.dots.x_of(-0.5) - 130, STAGE.width() - 260))
        draw_text(painter, QRectF(left, 0, 260, 34), ours, 24, colors().opponent, bold=True)
        if time == 1:
            draw_text(
                painter, QRectF(0, 0, STAGE.width(), 34), tally, 30, colors().text, LEFT if left > 360 else RIGHT, True
            )

    if done:
        says = tr("The squares are shuffles with a gap as big as ours, or bigger. What percentage is that?")
        return Slide(says, Picture(draw, f"{ours}. {tally}"), suspense_ms=1600)
    action = Choice(tr("Shuffle 1,000 times"), ENTER, run.keeper(many=True), cue=Cue.SHAKE)
    return Slide(tr("Each shuffle makes one dot. How often will luck reach our gap?"), Picture(draw, ours), [action])


def _findings(groups: Groups, shuffles: Shuffles) -> list[str]:
    # Even if no shuffle reached the gap, the chance is not zero: have it shown as "under 0.1%".
    share = percent(max(shuffles.reaching, 0.1) / SHUFFLES, 1)
    if shuffles.is_unusual:
        verdict = tr(
            "Luck seldom does that. It is evidence, not proof, that free choices are easier to guess than coins."
        )
    elif groups.gap > 0:
        verdict = tr("Luck could have made our gap. People may still be easier to guess, but we have not shown it.")
    else:
        verdict = tr("Our free group was no easier to guess than our coins. Another class might find otherwise.")
    return [
        tr(
            "Our p-value is {share}: the share of shuffles that reached our gap. Under 5% is "
            "called significant, which means hard to explain by luck.",
            share=share,
        ),
        verdict,
        tr(
            "The Oracle reads no minds. It bets on a habit: people tend to switch between heads "
            "and tails too often. A coin has no habits."
        ),
    ]


@_needs_both_groups
def conclude(run: LessonRun, groups: Groups) -> Slide:
    shuffles, shown = shuffles_of(run, groups), run.kept("concluded", False)
    lines = _findings(groups, shuffles)
    tally = tr("Shuffles that reached our gap: {count} of {total}", count=shuffles.reaching, total=SHUFFLES)

    def draw(painter: QPainter, time: float) -> None:
        if not shown:
            draw_art(painter, _ORACLE, QRectF(40, 10, 240, 240))
            draw_paragraph(painter, QRectF(310, 10, 540, 240), tally, 44, colors().text, bold=True)
        for place, line in enumerate(lines if shown else ()):
            box = QRectF(0, 16 + place * 83, STAGE.width(), 78)
            draw_box(painter, box, 16, colors().surface, colors().line, 1)
            draw_paragraph(painter, box.adjusted(22, 4, -22, -4), line, 24, colors().text, LEFT, place > 0)

    says = tr("Could luck alone have made our gap? And can the Oracle read minds?")
    return Slide(
        says, Picture(draw, " ".join(lines) if shown else tally), [] if shown else [reveal(run, concluded=True)]
    )


STEPS = (predict, choose, score, pool_free, pool_coin, find_the_gap, shuffle_once, shuffle_many, conclude)
