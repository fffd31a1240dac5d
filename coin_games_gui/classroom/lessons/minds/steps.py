"""Predict, choose or toss, pool, find the gap, shuffle the labels, and conclude."""

from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean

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
from coin_games_gui.classroom.lessons.minds.answers import (
    CALLED,
    COIN,
    FREE,
    PREDICTION,
    ROW,
    group_names,
    groups_of,
    instructions,
)
from coin_games_gui.classroom.lessons.minds.experiment import (
    GUESSES,
    MOST_SHUFFLES,
    SHUFFLES,
    Groups,
    pocket_score,
    shuffled_leads,
)
from coin_games_gui.classroom.lessons.minds.pictures import (
    AXIS,
    axis_title,
    draw_scoring,
    gap_plot,
    group_rows,
    shuffle_picture,
    with_mean,
)
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.spec import STAGE, ClassStep, Results, reveal, task_cards
from coin_games_gui.rules.binomial import at_most
from coin_games_gui.rules.permutation import shuffle_tails
from coin_games_gui.slides.slide import Choice, Picture, Slide
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.painting import LEFT, RIGHT, draw_line, draw_paragraph, draw_text
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, number, percent, tr

EXAMPLE = "HTTHTHHHTH"
_ORACLE = ("characters/oracle/body", "characters/oracle/smug")


def _picture(rows: Sequence[DotRow], falling_row: int = -1) -> Picture:
    return DotPlot(STAGE, rows, AXIS, axis_title()).picture(row=falling_row)


def _predictions(run: LessonRun) -> DotRow:
    return DotRow(tr("We predicted"), rings=run.numbers(PREDICTION))


def predict(run: LessonRun) -> Slide:
    plot = _picture([_predictions(run)])

    def draw(painter: QPainter, time: float) -> None:
        draw_art(painter, _ORACLE, QRectF(0, 60, 145, 145))
        plot.draw(painter, time)

    return Slide(PREDICTION.prompt(), plot._replace(draw=draw), collects=[PREDICTION])


def choose(run: LessonRun) -> Slide:
    says = tr("Draw lots for two groups. The coin group is our control: it shows what luck alone scores.")
    return Slide(says, task_cards({name: instructions()[group] for group, name in group_names().items()}))


def pocket_rule() -> str:
    return tr("The Oracle’s pocket rule: skip the first choice, then always guess the opposite of the choice before.")


def _has_hand_ins(run: LessonRun) -> bool:
    return any(ROW.key in each.work for each in run.entries)


def score(run: LessonRun) -> Slide:
    example = {"right": pocket_score(EXAMPLE), "count": len(EXAMPLE) - 1}
    if _has_hand_ins(run):
        caption = tr("The computer scores the hand-ins by this rule. Here the score is {right} of {count}.", **example)
    else:
        caption = tr("Swap sheets and tick each right guess. Here the score is {right} of {count}.", **example)

    def draw(painter: QPainter, time: float) -> None:
        draw_scoring(painter, EXAMPLE)
        draw_paragraph(painter, QRectF(0, 300, STAGE.width(), 100), caption, 28, colors().text)

    return Slide(pocket_rule(), Picture(draw, f"{coin_letters(EXAMPLE)}. {caption}"))


def pool(group: str, run: LessonRun) -> Slide:
    name = group_names()[group]
    if _has_hand_ins(run):
        says = tr(
            "{group}: your hand-ins are scored already. Call out your score only if you worked on paper.", group=name
        )
    else:
        says = tr("{group}: call out how many of the 49 guesses were right.", group=name)
    return Slide(says, _picture(group_rows(groups_of(run.entries)), int(group == COIN)), collects=[CALLED[group]])


def _needs_both_groups(step: Callable[[LessonRun, Groups], Slide]) -> ClassStep:
    def checked(run: LessonRun) -> Slide:
        if all(groups := groups_of(run.entries)):
            return step(run, groups)
        return Slide(tr("We need scores from both groups. Step back to add them."), _picture(group_rows(groups)))

    return checked


def _predictions_text(run: LessonRun, groups: Groups) -> str:
    if not (predictions := run.numbers(PREDICTION)):
        return ""
    medians = {"predicted": median_text(predictions), "scored": median_text(groups.free)}
    return tr(
        "Our median prediction was {predicted}. Against the free group, the Oracle’s median was {scored}.", **medians
    )


@_needs_both_groups
def revisit(run: LessonRun, groups: Groups) -> Slide:
    rows, answer = [_predictions(run), group_rows(groups)[0]], _predictions_text(run, groups)
    if answer and run.kept("medians", False):
        return Slide(answer, _picture(list(map(with_median, rows))))
    says = tr("Back to our predictions. Did the Oracle do better than we expected, or worse?")
    return Slide(says, _picture(rows), [reveal(run, medians=True)] if answer else [])


def _gap(groups: Groups) -> str:
    """From the means as they are shown, so that it agrees with the pupils' subtraction."""
    return number(round(fmean(groups.free), 2) - round(fmean(groups.coin), 2), 2)


@_needs_both_groups
def find_the_gap(run: LessonRun, groups: Groups) -> Slide:
    rows = group_rows(groups)
    if run.kept("gap", False):
        says = tr("Our gap is {gap} right guesses. Could luck alone do that?", gap=_gap(groups))
        if groups.gap < 0:
            says = tr(
                "Our gap is {gap}: the Oracle did worse against people than against coins. Could luck do that?",
                gap=_gap(groups),
            )
        return Slide(says, _picture(list(map(with_mean, rows))))
    rows = [row._replace(note=tr("Total: {total}", total=sum(row.dots))) for row in rows]
    says = tr("Work out each group’s mean. Then find the gap: free mean minus coin mean.")
    return Slide(says, _picture(rows), [reveal(run, gap=True)])


@_needs_both_groups
def shuffle_once(run: LessonRun, groups: Groups) -> Slide:
    done, order = max(0, run.kept("shuffled", 0)), list(range(len(groups.free + groups.coin)))
    if done:
        run.chance(f"shuffle {done}").shuffle(order)
        says = tr(
            "The same scores, dealt out by luck. This gap is {shuffled}. Our real gap was {gap}.",
            shuffled=_gap(groups.dealt(order)),
            gap=_gap(groups),
        )
    else:
        says = tr("If the groups make no difference, any score could have been in either. Let’s shuffle the labels.")
    label, key = (tr("Shuffle again"), "1") if done else (tr("Shuffle the labels"), ENTER)
    action = Choice(label, key, run.keeper(shuffled=done + 1), cue=Cue.SHAKE)
    return Slide(says, shuffle_picture(groups, order), [action], suspense_ms=1400, done=True)


def _shuffles(run: LessonRun, groups: Groups, thousands: int) -> Picture:
    seeds = (run.chance(f"shuffles {each}").getrandbits(64) for each in range(max(1, thousands)))
    leads = [lead for seed in seeds for lead in shuffled_leads(groups, seed)]
    plot = gap_plot(STAGE.adjusted(0, 40, 0, 0), groups, leads, thousands * SHUFFLES)
    ours, reaching = tr("Our gap: {gap}", gap=_gap(groups)), sum(lead >= 0 for lead in leads)
    tally = tr("Shaded: {count} of {total}", count=reaching, total=len(leads)) if thousands else ""

    def draw(painter: QPainter, time: float) -> None:
        palette, edge = colors(), plot.x_of(-0.5)
        plot.draw(painter, time, SHUFFLES)
        draw_line(painter, QPointF(edge, 36), QPointF(edge, plot.frames[0].bottom()), palette.opponent, 3)
        left = max(0, min(edge - 110, STAGE.width() - 220))
        draw_text(painter, QRectF(left, 0, 220, 34), ours, 24, palette.opponent, bold=True)
        if time == 1:
            corner = QRectF(0 if left > 330 else 560, 0, 320, 34)
            draw_text(painter, corner, tally, 28, palette.text, LEFT if left > 330 else RIGHT, True)

    return Picture(draw, f"{ours}. {tally}")


def _thousands(run: LessonRun) -> int:
    return max(0, min(MOST_SHUFFLES // SHUFFLES, run.kept("thousands", 0)))


@_needs_both_groups
def shuffle_many(run: LessonRun, groups: Groups) -> Slide:
    thousands = _thousands(run)
    if thousands:
        says = tr(
            "We test whether people are easier to guess, so we shade from our gap to the right. "
            "What percentage is shaded?"
        )
        label, key = tr("1,000 more"), "1"
    else:
        says = tr("Each shuffle makes one dot. How often will luck reach our gap?")
        label, key = tr("Shuffle 1,000 times"), ENTER
    more = Choice(label, key, run.keeper(thousands=thousands + 1), cue=Cue.SHAKE)
    choices = [more] if thousands * SHUFFLES < MOST_SHUFFLES else []
    return Slide(says, _shuffles(run, groups, thousands), choices, suspense_ms=1200, done=True)


def _findings(groups: Groups) -> list[str]:
    reverse, p_value = shuffle_tails(*groups)
    significance, share = Significance.of(p_value), percent(p_value, 1)
    exact = tr(
        "Of all possible shuffles, {share} land at our gap or to its right. That is our exact p-value. "
        "Under 5% is called significant.",
        share=share,
    )
    if significance is Significance.CLEAR:
        verdict = tr(
            "Luck seldom does that. It is evidence, not proof, that free choices are easier to guess than coins."
        )
        habit = tr("It bets on a habit: our free group switched sides more often than the coins did.")
    elif significance.is_borderline:
        verdict = " ".join((borderline_text(significance), tr("That is weak evidence. More pupils could settle it.")))
        habit = tr("It bets on a habit, switching sides too often, which our free group may have.")
    # Nobody predicted a gap this way, so it has to pass half of the usual line.
    elif reverse < 0.025:
        verdict = tr(
            "Our gap goes the other way, and only {share} of shuffles go that low. Luck seldom does that.",
            share=percent(reverse, 1),
        )
        if at_most(sum(groups.free), GUESSES * len(groups.free), 0.5) < 0.05:
            habit = tr("It bet on switching, and our free group switched too seldom. Overcorrecting is a habit too.")
        else:
            habit = tr("Our coin group scored more than our free group, which no rule can arrange. Check their scores.")
    elif groups.gap < 0:
        verdict = tr(
            "Our gap goes the other way. {share} of shuffles go that low, so luck could have made it.",
            share=percent(reverse, 1),
        )
        habit = tr(
            "It bets on switching, and our free group switched less than our coins, by luck or by overcorrecting."
        )
    else:
        verdict = tr("Luck could have made our gap. That does not prove that the groups are alike.")
        habit = tr("It bets that people switch sides too often, and we have not shown that our free group did.")
    return [exact, verdict, " ".join((tr("The Oracle reads no minds."), habit))]


@_needs_both_groups
def conclude(run: LessonRun, groups: Groups) -> Slide:
    question = tr("Could luck alone have made our gap? And can the Oracle read minds?")
    return conclusion(run, question, lambda: _shuffles(run, groups, max(1, _thousands(run))), lambda: _findings(groups))


def summary(run: LessonRun) -> list[str]:
    if not all(groups := groups_of(run.entries)):
        return []
    return [_predictions_text(run, groups), tr("Our gap: {gap}", gap=_gap(groups)), *_findings(groups)]


def results(entries: Sequence[ClassEntry]) -> Results:
    groups = groups_of(entries)
    compared = DotRow(tr("(dots chose freely, rings tossed)"), groups.free, groups.coin)
    figure = tr("Gap: {gap}", gap=_gap(groups)) if all(groups) else ""
    return Results(axis_title(), AXIS, list(map(with_mean, group_rows(groups))), compared, figure)


STEPS = (
    predict,
    choose,
    score,
    partial(pool, FREE),
    partial(pool, COIN),
    revisit,
    find_the_gap,
    shuffle_once,
    shuffle_many,
    conclude,
)
