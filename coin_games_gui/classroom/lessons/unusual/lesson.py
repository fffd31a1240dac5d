"""The lesson, with its worksheet, plan and export."""

from random import Random

from coin_games_gui.classroom.classes.entries import Work
from coin_games_gui.classroom.lessons.spec import ClassLesson
from coin_games_gui.classroom.lessons.unusual.facts import GUESS, RUN, TOSSES, chance_in_class, chance_of_run
from coin_games_gui.classroom.lessons.unusual.steps import STEPS, results, summary
from coin_games_gui.classroom.printing.handout import Handout, blanks, boxes, heading, paragraph, timings
from coin_games_gui.rules.runs import fair_tosses, longest_run
from coin_games_gui.ui.words import coin_letters, percent, tr

_SAMPLE_PUPILS = 28


def _title() -> str:
    return tr("How unusual is unusual?")


def _sample(rng: Random) -> list[Work]:
    guesses = rng.choices(range(2, 8), (2, 8, 9, 5, 2, 1), k=_SAMPLE_PUPILS)
    return [{GUESS.key: guess, RUN.key: longest_run(fair_tosses(rng, TOSSES))} for guess in guesses]


def _worksheet() -> Handout:
    terms = tr(
        "A run is a streak of one side, and it goes on from the end of one line to the start of the next. "
        "In {example} the longest run is 3.",
        example=coin_letters("HHTTTH"),
    )
    blocks = [
        heading(tr("1. Predict")),
        paragraph(terms),
        blanks(tr("My longest run in 50 tosses will be")),
        heading(tr("2. Toss 50 times, and ring your longest run")),
        boxes(TOSSES),
        blanks(RUN.label(), tr("The class’s median prediction"), tr("The class’s median run")),
        heading(tr("3. Compare with 1,000 fair coins")),
        blanks(tr("The class’s longest run"), tr("Dots that far or further"), tr("As a percentage")),
        heading(tr("4. Conclude")),
        paragraph(tr("Is the class’s longest run good evidence of a trick coin? Why, or why not?")),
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
        (10, 1, tr("Each pupil tosses 50 times and rings the longest run. Check that runs are counted across lines.")),
        (7, 2, tr("Type the longest runs. Pupils find the median of each row before you reveal it.")),
        (8, 1, tr("Simulate one go, then ten, then 1,000. Before each, ask where the dots will fall. Open a few.")),
        (
            8,
            1,
            tr(
                "Pupils turn the count in the tail into a percentage. "
                "Reveal it, and drag the line to find where 5% begins. Then show whole classes."
            ),
        ),
        (7, 1, tr("Pupils write their conclusion. Reveal the p-value, and why a whole class changes the question.")),
    ]
    shares = {f"of_{length}": percent(chance_of_run(length)) for length in (5, 6, 9, 10)}
    answers = [
        tr("The median longest run of a fair coin is 6."),
        tr(
            "A fair coin makes a run of 5 or more {of_5} of the time, 6 or more {of_6}, "
            "9 or more {of_9}, and 10 or more {of_10}.",
            **shares,
        ),
        tr(
            "So one coin, picked beforehand, needs a run of 10 for a p-value under 5%. "
            "Yet in a class of 30, the chance that somebody gets one is {share}.",
            share=percent(chance_in_class(10, 30)),
        ),
        tr(
            "So for almost every class the answer is No: its longest run is not good evidence of a trick coin. "
            "A class of 30 needs a run of {length} or more for a p-value under 5%.",
            length=next(each for each in RUN.allowed if chance_in_class(each, 30) < 0.05),
        ),
    ]
    blocks = [paragraph(tr("You need a coin and a worksheet for each pupil.")), timings(parts), heading(tr("Answers"))]
    return Handout(
        _title(), [*blocks, *map(paragraph, answers)], tr("Sampling distributions and p-values, in 45 minutes")
    )


LESSON = ClassLesson(
    "unusual",
    _title,
    lambda: tr("Predict your longest run, toss, and find out what luck can do."),
    "lessons/unusual",
    (GUESS, RUN),
    _sample,
    _worksheet,
    _plan,
    STEPS,
    results,
    summary,
    ("predicted_longest_run", "longest_run"),
    lambda run, entries: ([each.work.get(ask.key, "") for ask in (GUESS, RUN)] for each in entries),
)
