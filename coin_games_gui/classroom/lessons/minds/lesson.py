"""The lesson, with its worksheet, plan and export."""

from collections.abc import Iterator, Sequence
from random import Random

from coin_games_gui.classroom.classes.entries import ClassEntry, Work
from coin_games_gui.classroom.lessons.minds.answers import (
    CALLED,
    COIN,
    FREE,
    GROUP,
    PREDICTION,
    ROW,
    group_names,
    instructions,
    score_of,
)
from coin_games_gui.classroom.lessons.minds.experiment import (
    CHOICES,
    FOUND_BY_POCKET_RULE,
    GUESSES,
    pocket_score,
)
from coin_games_gui.classroom.lessons.minds.steps import EXAMPLE, STEPS, pocket_rule, results, summary
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.spec import ClassLesson
from coin_games_gui.classroom.printing.handout import (
    Handout,
    blanks,
    boxes,
    fold,
    heading,
    paragraph,
    tick_boxes,
    timings,
)
from coin_games_gui.rules.binomial import at_least, at_most
from coin_games_gui.storage.spreadsheet import Cell
from coin_games_gui.ui.words import coin_letters, percent, tr

_SAMPLE_GROUP, _SAMPLE_SWITCHING = 15, {FREE: 0.6, COIN: 0.5}


def _title() -> str:
    return tr("Can it read minds?")


def _sample(rng: Random) -> list[Work]:
    return [
        {PREDICTION.key: rng.randint(20, 38), CALLED[group].key: sum(rng.random() < chance for _ in range(GUESSES))}
        for group, chance in _SAMPLE_SWITCHING.items()
        for _ in range(_SAMPLE_GROUP)
    ]


def _worksheet() -> Handout:
    scoring = tr(
        "So tick every box that differs from the box before it, also from one line to the next. "
        "{example} gets {count} ticks.",
        example=coin_letters(EXAMPLE),
        count=pocket_score(EXAMPLE),
    )
    blocks = [
        heading(tr("1. Predict")),
        paragraph(PREDICTION.prompt()),
        blanks(PREDICTION.label()),
        heading(tr("2. Tick your group, and fill the boxes")),
        tick_boxes(*group_names().values()),
        *(paragraph(f"{name}: {instructions()[group]}") for group, name in group_names().items()),
        boxes(CHOICES, 27),
        fold(),
        heading(tr("3. Swap sheets, and be the Oracle")),
        paragraph(f"{pocket_rule()} {scoring}"),
        blanks(tr("Right guesses, out of 49"), tr("Scored by")),
        heading(tr("4. Compare the groups")),
        blanks(tr("Free mean"), tr("Coin mean"), tr("Gap: free minus coin")),
        blanks(tr("Shuffles that reached our gap"), tr("As a percentage")),
        paragraph(tr("Could luck alone have made our gap? And can the Oracle read minds?")),
        blanks(""),
        blanks(""),
    ]
    return Handout(_title(), blocks)


def _plan() -> Handout:
    parts = [
        (
            5,
            1,
            tr("Hand out the worksheet. Pupils predict, and call out their predictions. Type each number, and Enter."),
        ),
        (9, 1, tr("Draw lots for two equal groups. One chooses freely, and one tosses. Do not discuss the rule yet.")),
        (5, 1, tr("Partners score each other by the pocket rule. In a computer room, the app does that for them.")),
        (4, 2, tr("Type the free group’s scores, then the coin group’s. Hand-ins are there already.")),
        (8, 2, tr("Look back at the predictions. Then pupils work out both means and the gap before you reveal them.")),
        (
            7,
            2,
            tr("Shuffle the labels a few times, then 1,000 times or more. Pupils turn the count into a percentage."),
        ),
        (7, 1, tr("Pupils write their conclusion. Reveal the exact p-value, and ask why we needed the coin group.")),
    ]
    answers = [
        tr(
            "Against a coin, any rule averages 24.5 of 49, and {share} of coins score from 18 to 31. "
            "That is why the coin group is the control.",
            share=percent(1 - at_most(17, GUESSES, 0.5) - at_least(32, GUESSES, 0.5)),
        ),
        tr(
            "The p-value is the share of shuffles with a gap at least as big as the class’s. Under 5% is evidence "
            "that free choices are easier to guess. A larger one does not show that they are not."
        ),
        tr(
            "What to expect: in simulated classes of 15 recorded people and 15 coins, {pocket} got under 5%. "
            "The people were not school pupils. Be ready for a result that luck could explain. A class that has "
            "done “Fake or real?” may overcorrect, and get a gap below zero.",
            pocket=percent(FOUND_BY_POCKET_RULE),
        ),
    ]
    needs = tr(
        "You need coins for half of the class, and a worksheet for each pupil. Fold it back to hide the pocket rule."
    )
    blocks = [paragraph(needs), timings(parts), heading(tr("Answers")), *map(paragraph, answers)]
    return Handout(_title(), blocks, tr("Control groups and significance, in 45 minutes"))


def _cells(run: LessonRun, entries: Sequence[ClassEntry]) -> Iterator[list[Cell]]:
    for work in (each.work for each in entries):
        scored = [*score, "pocket_rule"] if (score := score_of(work)) else ["", "", ""]
        yield [work.get(PREDICTION.key, ""), *scored, work.get(ROW.key, "")]


LESSON = ClassLesson(
    "minds",
    _title,
    lambda: tr("Half of you choose and half toss. Is the Oracle better than luck?"),
    "lessons/minds",
    (PREDICTION, GROUP, ROW),
    _sample,
    _worksheet,
    _plan,
    STEPS,
    results,
    summary,
    ("predicted_right_guesses", "group", "right_guesses", "scored_by", "choices"),
    _cells,
)
