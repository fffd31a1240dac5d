"""The pupils' worksheet and the teacher's plan. The sheet's foot, which says real or fake, folds out of sight."""

from coin_games_gui.classroom.lessons.fake_or_real.facts import LENGTH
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
from coin_games_gui.rules.fake_or_real import usual_longest_runs, usual_switches
from coin_games_gui.ui.words import coin_letters, tr


def worksheet() -> Handout:
    task = tr(
        "Your teacher will tell you in secret which to do: toss a real coin, or make the tosses up so that they look "
        "real. Write {heads} for heads and {tails} for tails, along each line from left to right.",
        heads=coin_letters("H"),
        tails=coin_letters("T"),
    )
    terms = tr(
        "A switch is a change of side. A run is a streak of one side. "
        "{example} has 2 switches, and its longest run is 3.",
        example=coin_letters("HHTTTH"),
    )
    across = tr(
        "Read all the lines as one: runs and switches go on across lines. "
        "If a line ends {end} and the next starts {start}, that is a run of 5.",
        end=coin_letters("THH"),
        start=coin_letters("HHHT"),
    )
    blocks = [
        heading(tr("1. Fill in 100 tosses")),
        paragraph(task),
        boxes(LENGTH),
        heading(tr("2. Count")),
        paragraph(terms),
        paragraph(across),
        blanks(tr("Switches"), tr("Longest run")),
        fold(),
        heading(tr("3. Tick one, then fold it back along the dashes")),
        tick_boxes(tr("Real: I tossed a coin"), tr("Fake: I made them up")),
    ]
    return Handout(tr("Fake or real?"), blocks)


def plan() -> Handout:
    switches, runs = usual_switches(LENGTH), usual_longest_runs(LENGTH)
    parts = [
        (14, 1, tr("Tell half the class, in secret, to toss a coin, and the rest to invent. Pupils write 100 tosses.")),
        (
            7,
            1,
            tr(
                "Pupils count, tick their answer and fold it back. Meanwhile borrow two to four sheets: “Type a sheet”."
            ),
        ),
        (8, 1, tr("For each sequence take a show of hands, press its key, hear the Oracle, and ask for the truth.")),
        (6, 2, tr("Those who tossed call out switches and longest run, as in 48 7. Then those who invented.")),
        (6, 2, tr("Pupils count each row’s dots outside the usual range. Ask if that could be luck, then reveal.")),
        (4, 1, tr("Ask: would it be fair to punish somebody for an unusual count? Then reveal the findings.")),
    ]
    answers = tr(
        "In 100 tosses, at least 9 coins in 10 make {low} to {high} switches. "
        "At least 9 in 10 have a longest run of {shortest} to {longest}.",
        low=switches[0],
        high=switches[-1],
        shortest=runs[0],
        longest=runs[-1],
    )
    blocks = [
        paragraph(tr("Pupils learn that chance makes longer runs than people expect, and that evidence is not proof.")),
        paragraph(tr("You need a projector, a worksheet for each pupil, and coins for half the class.")),
        paragraph(
            tr("In a computer room, pupils hand in their tosses instead. Paste those, and nobody needs to call out.")
        ),
        timings(parts),
        heading(tr("Answers")),
        paragraph(answers),
        paragraph(
            tr("People who invent tosses tend to switch more often, and to stop their runs sooner. Yours may not.")
        ),
        paragraph(tr("Some honest coins land outside the usual range. An unusual count is evidence, not proof.")),
    ]
    return Handout(tr("Fake or real?"), blocks, tr("A plan for 45 minutes"))
