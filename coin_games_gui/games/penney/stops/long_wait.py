"""The player picks the pattern with the shortest or longest average wait. Overlapping itself makes a pattern slow."""

from coin_games_gui.games.penney.stops import waiting
from coin_games_gui.games.penney.stops.coach import COACH
from coin_games_gui.games.penney.stops.waiting import overlap
from coin_games_gui.rules.coin import SIDES
from coin_games_gui.rules.penney.game import all_sequences
from coin_games_gui.rules.penney.odds import expected_tosses
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Choice, Slide, reaction
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.drawing.art import COIN_ART
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.words import coin_letters, side_name, tr

# For each line-up: whether the slowest is wanted, the length, and each pattern's overlap, the answer's first.
_LINE_UPS = (
    (False, 3, (0, 1, 2)),
    (True, 4, (2, 1, 0)),
    (False, 4, (0, 1, 1, 2)),
    (True, 5, (2, 1, 1, 0)),
    (False, 5, (0, 1, 2, 2)),
)
_BUILT = 5
_TOSS_MS, _LONGEST_MS = 250, 2800


def _pick_pattern(notes: Notes) -> Slide:
    (slowest, length, overlaps), rng = _LINE_UPS[notes.number], notes.chance("lanes")
    lanes: list[str] = []
    for size in overlaps:
        lanes.append(
            rng.choice([each for each in all_sequences(length) if overlap(each) == size and each not in lanes])
        )
    answer = lanes[0]
    rng.shuffle(lanes)
    if "backed" in notes:
        return _race(notes, lanes, notes["backed"], answer, slowest)
    choices = [
        Choice(coin_letters(each), str(lane + 1), notes.setter(backed=each), spot=waiting.lane_box(lane, len(lanes)))
        for lane, each in enumerate(lanes)
    ]
    quick = tr("Each pattern gets a coin of its own. Back the one that comes soonest, on average.")
    slow = tr("Now a snail race! Back the pattern that takes longest, on average.")
    return Slide(slow if slowest else quick, waiting.line_up(lanes), choices)


def _build_pattern(notes: Notes) -> Slide:
    yours = notes.get("built", "")
    if len(yours) < _BUILT:
        choices = [
            Choice(side_name(side), coin_letters(side), notes.adder("built", side), COIN_ART[side])
            for side in SIDES
            if yours + side != side * _BUILT
        ]
        if yours and "cleared" not in notes:
            choices.append(
                Choice(tr("Pick again"), tr("A", "the key for Pick again"), notes.setter(built="", cleared=True))
            )
        says = tr("Now build the slowest pattern you can. It must use both sides of the coin.")
        return Slide(says, waiting.half_built(yours, _BUILT), choices)
    mixed = [each for each in all_sequences(_BUILT) if len(set(each)) > 1]
    answer = max([yours, *mixed], key=expected_tosses)
    others = [each for each in mixed if each != yours and overlap(each) < overlap(answer)]
    lanes = list(dict.fromkeys([yours, answer, *notes.chance("lanes").sample(others, 2)]))[:3]
    return _race(notes, lanes, yours, answer, slowest=True)


def _commentary(lanes: list[str], yours: str, answer: str, took: int) -> str:
    if len(yours) > 3:
        return tr(
            "Your {pattern} took {tosses} tosses, but one race is mostly luck. What happens on average?",
            pattern=coin_letters(yours),
            tosses=took,
        )
    if yours == answer:
        return tr(
            "Miss the last coin, and your {quick} keeps some progress, while {slow} is back at zero.",
            quick=coin_letters(yours),
            slow=coin_letters(max(lanes, key=overlap)),
        )
    return tr(
        "Miss the last coin, and your {slow} is back at zero, while {quick} keeps some progress.",
        slow=coin_letters(yours),
        quick=coin_letters(answer),
    )


def _race(notes: Notes, lanes: list[str], yours: str, answer: str, slowest: bool) -> Slide:
    runs = {each: waiting.tossed_until(each, notes.chance(f"coin/{each}")) for each in lanes}
    took = [len(each) for each in runs.values()]
    if "averaged" not in notes:
        says = _commentary(lanes, yours, answer, len(runs[yours]))
        show = Choice(tr("Show the averages"), ENTER, notes.setter(averaged=True))
        return Slide(says, waiting.live_lanes(runs, yours), [show], suspense_ms=min(_LONGEST_MS, _TOSS_MS * max(took)))
    right, won = yours == answer, len(runs[yours]) == (max if slowest else min)(took)
    if right and won:
        verdict = tr("Well chosen!")
    elif right and slowest:
        verdict = tr("Right pick: only luck made it come early this time.")
    elif right:
        verdict = tr("Right pick: only bad luck held it up this time.")
    else:
        verdict = tr("You won that race, but only by luck.") if won else tr("Not that one.")
    pattern, ends = coin_letters(answer), coin_letters(answer[: overlap(answer)])
    reason = (
        tr(
            "{pattern} is slowest: it starts and ends with {ends}, the longest overlap here.",
            pattern=pattern,
            ends=ends,
        )
        if slowest
        else tr("{pattern} does not end the way it begins, so it is quickest.", pattern=pattern)
    )
    picture = waiting.average_waits(lanes, yours, answer)
    return Slide(f"{verdict} {reason}", picture, suspense_ms=900, done=True, points=right, **reaction(right))


_PROBLEMS = [*[_pick_pattern] * len(_LINE_UPS), _build_pattern]
STOP = Stop(
    "long-wait",
    lambda: tr("The long wait"),
    lambda: tr("Some patterns keep you waiting longer than others. Back one, and watch what a miss does to it!"),
    lambda: tr("The more a pattern overlaps itself, the longer you wait for it."),
    COACH,
    _PROBLEMS,
    (4, 5, 6),
    lambda count: tr("Choose the right pattern in {count} of {all} races", count=count, all=len(_PROBLEMS)),
)
