"""One of two rules steers Tock. The player must find the only throw after which they disagree, then name the rule."""

from itertools import product
from random import Random

from coin_games_gui.games.rps.lesson.matches import throw_choices
from coin_games_gui.games.rps.stops.habits import FIXED, FROM_YOURS
from coin_games_gui.games.rps.stops.line_up import CELLS, line_up, suspect_name
from coin_games_gui.games.rps.stops.pictures import SHAKE_MS
from coin_games_gui.machines.engine.rule import THROWS, Case, MachineRule, Question
from coin_games_gui.machines.screens.cast import TOCK
from coin_games_gui.machines.screens.wording import throw_word
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Choice, Slide, reaction
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.words import tr

# What each suspect's rule depends on; None means one habit throughout. One of each pair depends on the result, so that
# Tock's throw matters too.
_THROW, _RESULT = Question.YOUR_THROW, Question.WHO_WON
_PAIRS = ((_RESULT, _RESULT), (_THROW, _RESULT), (_RESULT, _THROW), (None, _RESULT), (_RESULT, None))


def _rule(question: Question | None, rng: Random) -> MachineRule:
    if question is None:
        return MachineRule(_THROW, (rng.choice(FROM_YOURS),) * 3)
    # A robot with one answer to everything would need no reading.
    return MachineRule(question, rng.choice([each for each in product(FIXED, repeat=3) if len(set(each)) > 1]))


def _separating_throws(rules: list[MachineRule], its: str) -> list[str]:
    return [yours for yours in THROWS if len({rule.throw(Case(yours, its, "", 1)) for rule in rules}) > 1]


def _deal(number: int, rng: Random) -> tuple[list[MachineRule], str, str]:
    """Two rules, Tock's first throw, and the only throw of the player's that tells the rules apart."""
    while True:
        rules = [_rule(question, rng) for question in _PAIRS[number]]
        its = rng.choice(THROWS)
        telling = _separating_throws(rules, its)
        if len(telling) == 1 and any(_separating_throws(rules, other) != telling for other in THROWS):
            return rules, its, telling[0]


def question_them(notes: Notes) -> Slide:
    rng = notes.chance("suspects")
    rules, its, telling = _deal(notes.number, rng)
    guilty = rng.randrange(len(rules))
    if "throw" not in notes:
        says = tr(
            "Which throw would these two robots answer differently? Play it against my {throw}!",
            throw=throw_word(its),
        )
        return Slide(says, line_up(rules, its), throw_choices(lambda throw: notes.set(throw=throw), Cue.SHAKE))
    yours = notes["throw"]
    then = rules[guilty].throw(Case(yours, its, "", 1))
    if yours != telling:
        says = tr(
            "Both suspects answer that with {then}, so you learn nothing. Only {throw} would have told them apart.",
            then=throw_word(then),
            throw=throw_word(telling),
        )
        shown = line_up(rules, its, yours, then, answered=True)
        return Slide(says, shown, suspense_ms=SHAKE_MS, done=True, **reaction(False))
    if "accused" not in notes:
        accuse = [notes.setter(accused=place) for place in range(len(rules))]
        choices = [Choice(suspect_name(place), str(place + 1), action) for place, action in enumerate(accuse)]
        choices += [Choice(suspect_name(place), "", accuse[place], spot=cell) for place, cell in enumerate(CELLS)]
        says = tr(
            "Good test! The guilty robot made me answer with {throw}, so which one is it?", throw=throw_word(then)
        )
        return Slide(says, line_up(rules, its, yours, then), choices, cue=Cue.LAND, suspense_ms=SHAKE_MS)
    right = notes["accused"] == guilty
    says = (
        tr("Caught, with a single throw.")
        if right
        else tr("That one is innocent. The guilty robot holds up the throw that I made.")
    )
    shown = line_up(rules, its, yours, then, answered=True, guilty=guilty)
    return Slide(says, shown, done=True, points=right, **reaction(right))


STOP = Stop(
    "two-suspects",
    lambda: tr("Two suspects"),
    lambda: tr("One of two robots is secretly steering me. You get one throw to find out which, and it need not win."),
    lambda: tr("The best test is the throw after which your suspects disagree, even if it loses the round."),
    TOCK,
    [question_them] * len(_PAIRS),
    (3, 4, 5),
    lambda count: tr("Catch the right suspect in {count} of 5 cases", count=count),
)
