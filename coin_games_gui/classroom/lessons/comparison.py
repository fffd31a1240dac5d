"""The classes that have done one lesson, side by side and pooled."""

from functools import partial
from itertools import combinations
from math import sqrt
from statistics import fmean, variance

from coin_games_gui.classroom.classes.class_bar import short_name
from coin_games_gui.classroom.classes.pupils import SchoolClass
from coin_games_gui.classroom.lessons.dot_plot import DotPlot, DotRow
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.spec import STAGE, ClassLesson, ClassStep, Results
from coin_games_gui.slides.slide import Slide
from coin_games_gui.ui.words import tr

_MOST_ROWS, _FEWEST_COMPARED = 4, 5
# Luck sets two classes further apart than this many standard errors about once in a hundred times.
_FURTHEST_BY_LUCK = 2.7


def _differ_beyond_luck(one: DotRow, other: DotRow) -> bool:
    """In the mean of their dots or, if both have rings, in how far that is above the mean of their rings."""
    groups = [(1, one.values), (-1, other.values)]
    groups += [(-1, one.rings), (1, other.rings)] if one.rings and other.rings else []
    if min(len(each) for _, each in groups) < _FEWEST_COMPARED:
        return False
    squares = sum(variance(each) * (len(each) - 1) for _, each in groups)
    error = sqrt(squares / sum(len(each) - 1 for _, each in groups) * sum(1 / len(each) for _, each in groups))
    return abs(sum(sign * fmean(each) for sign, each in groups)) > _FURTHEST_BY_LUCK * error


def comparable_classes(lesson: ClassLesson, run: LessonRun) -> list[tuple[SchoolClass, Results]]:
    """The open class first, or none if it has no results. A sample class, or a copy of a class, never counts."""
    own, found = run.room.content, dict[str, tuple[SchoolClass, Results]]()
    if own.is_sample or not (ours := lesson.results(run.entries)).figure:
        return []
    for content in (own, *(each.content for each in run.room.folder.own_classes)):
        theirs = ours if content is own else lesson.results(content.entries_in(lesson.key))
        if theirs.figure and theirs.title == ours.title:
            found.setdefault(content.id, (content, theirs))
    return list(found.values())


def compare_classes(lesson: ClassLesson, run: LessonRun) -> Slide:
    classes = comparable_classes(lesson, run)
    if len(classes) < 2:
        return Slide(tr("It takes two classes with results to compare."))
    pooled = lesson.results([entry for content, _ in classes for entry in content.entries_in(lesson.key)])
    named = [(short_name(content.name), results) for content, results in classes[:_MOST_ROWS]]
    named.append((tr("{n} classes pooled", "", len(classes)), pooled))
    rows = [results.compared._replace(name=name, note=results.figure) for name, results in named]
    plot = DotPlot(STAGE, rows, pooled.axis, f"{pooled.title} {pooled.compared.name}".strip())
    if any(_differ_beyond_luck(*pair) for pair in combinations(rows[:-1], 2)):
        says = tr(
            "Samples vary, but luck seldom sets classes this far apart. Before trusting the pool, ask what differed."
        )
    elif len({results.figure for _, results in classes}) > 1:
        says = tr("The same experiment gave different results: samples vary. Pooled, the dots are a better guide.")
    else:
        says = tr("The summaries agree, though luck places each class’s dots. Pooled, the dots are a better guide.")
    return Slide(says, plot.picture())


def steps_of(lesson: ClassLesson, run: LessonRun) -> list[ClassStep]:
    """The comparison is a last step once there is something to compare."""
    has_rival = len(comparable_classes(lesson, run)) > 1
    return [*lesson.steps, *([partial(compare_classes, lesson)] if has_rival else [])]
