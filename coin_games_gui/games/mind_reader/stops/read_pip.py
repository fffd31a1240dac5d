"""Read Pip: he has one habit, so wait for the moment at which it shows."""

from functools import lru_cache
from random import Random

from coin_games_gui.games.duel.pip import PIP
from coin_games_gui.games.mind_reader.lesson.steps import side_choices
from coin_games_gui.games.mind_reader.stops.habits import followers
from coin_games_gui.games.mind_reader.stops.pictures import traced
from coin_games_gui.match.spec import Stop
from coin_games_gui.path.notes import Notes
from coin_games_gui.path.steps import Choice, Slide, reaction
from coin_games_gui.rules.coin import SIDES, toss
from coin_games_gui.rules.runs import fair_tosses
from coin_games_gui.ui.words import coin_letters, tr

# How many choices set the habit off, and whether the picture marks where they came before.
LEVELS = ((1, True), (2, True), (2, True), (3, True), (2, False), (2, False))
SEEN, WAITS, LEAST_CASES = 32, 7, 5


@lru_cache(maxsize=8)
def _deal(seed: float, depth: int) -> tuple[str, str]:
    """Pip's choices and their cue. It comes up after a wait, and at any other moment the past shows both sides."""
    rng = Random(seed)
    while True:
        cue, habit, choices = fair_tosses(rng, depth), toss(rng), ""
        while len(choices) <= SEEN + WAITS:
            choices += habit if choices.endswith(cue) else toss(rng)
        moments = [choices[end - depth : end] for end in range(SEEN, SEEN + WAITS + 1)]
        past = {moment: followers(moment, choices[:SEEN]) for moment in moments}
        mixed = all(len(set(past[moment])) == len(SIDES) for moment in moments if moment != cue)
        if mixed and moments[0] != cue != moments[-1] and len(past.get(cue, "")) >= LEAST_CASES:
            return choices, cue


def pounce(notes: Notes) -> Slide:
    (depth, marked), waited = LEVELS[notes.number], notes.get("waited", 0)
    choices, cue = _deal(notes.chance("pip").random(), depth)
    seen, actual = choices[: SEEN + waited], choices[SEEN + waited]
    if "guess" not in notes and waited < WAITS:
        wait = Choice(tr("Wait"), "1", notes.setter(waited=waited + 1))
        says = (
            tr(
                "The arrows show what I chose after {pattern} before. Guess if they all agree, or else wait.",
                pattern=coin_letters(seen[-depth:]),
            )
            if marked
            else tr("No arrows now! Look up my last two choices yourself, then guess or wait.")
        )
        return Slide(says, traced(seen, depth, marked), [*side_choices(notes, "guess", None), wait])
    if "guess" not in notes:
        missed = choices.rindex(cue, 0, len(seen)) + depth
        says = tr("You waited too long! Your moment was here, after {pattern}.", pattern=coin_letters(cue))
        return Slide(says, traced(choices[:missed], depth, pick=choices[missed]), done=True, **reaction(False))
    hit, sure = notes["guess"] == actual, seen.endswith(cue)
    if sure and hit:
        says = tr("You read me! After {pattern} I always choose the same.", pattern=coin_letters(cue))
    elif sure:
        says = tr("The right moment, but the wrong side. Look where the arrows point.")
    elif hit:
        says = tr(
            "A lucky guess, so no point: here I go both ways. My habit comes after {pattern}.",
            pattern=coin_letters(cue),
        )
    else:
        says = tr("Missed: here I go both ways. My habit comes after {pattern}.", pattern=coin_letters(cue))
    return Slide(
        says, traced(seen, depth, pick=actual, right=hit), done=True, points=sure and hit, **reaction(sure and hit)
    )


STOP = Stop(
    "read-pip",
    lambda: tr("Read Pip"),
    lambda: tr("Each time I have one habit, and the rest is chance. You get one guess, so wait for your moment!"),
    lambda: tr("To find a habit, look at what followed the same choices before."),
    PIP,
    [pounce] * len(LEVELS),
    (3, 5, 6),
    lambda count: tr("Catch {count} of Pip’s 6 habits", count=count),
)
