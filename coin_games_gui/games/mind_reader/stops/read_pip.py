"""Pip always picks the same side after one pattern, the cue. The player must wait for the cue, then guess that side."""

from functools import lru_cache, partial
from random import Random

from coin_games_gui.games.duel.pip import PIP
from coin_games_gui.games.mind_reader.stops.habits import followers
from coin_games_gui.games.mind_reader.stops.pictures import marked_row
from coin_games_gui.rules.coin import SIDES, toss
from coin_games_gui.rules.runs import fair_tosses
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Choice, Slide, reaction, side_choices
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.words import coin_letters, tr

# For each problem: the length of the cue, and whether the picture marks where the latest choices came before.
LEVELS = ((1, True), (2, True), (2, True), (3, True), (2, False), (2, False))
SEEN, WAITS, LEAST_CASES = 32, 7, 5


@lru_cache(maxsize=8)
def _deal(seed: float, depth: int) -> tuple[str, str]:
    """Pip's choices, and the cue.

    The cue comes up only after some waiting. Every other pattern that comes up has been followed by both sides.
    """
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
    now, habit = seen[-depth:], coin_letters(followers(cue, choices)[0])
    if "guess" not in notes and waited < WAITS:
        wait = Choice(tr("Wait"), "1", notes.setter(waited=waited + 1))
        says = (
            tr(
                "The arrows show what I chose after {pattern}. If it was always the same side, guess it; if not, wait.",
                pattern=coin_letters(now),
            )
            if marked
            else tr("No arrows now! Look up my last two choices yourself, then guess or wait.")
        )
        title = tr("Chances left: {count}", count=WAITS - waited)
        return Slide(
            says, marked_row(seen, now, title, marked), [*side_choices(partial(notes.adder, "guess"), None), wait]
        )
    title = tr("My habit: {side} after {pattern}", side=habit, pattern=coin_letters(cue))
    if "guess" not in notes:
        says = tr("You waited too long! Your moment was here, after {pattern}.", pattern=coin_letters(cue))
        missed = choices[: choices.rindex(cue, 0, len(seen)) + depth]
        return Slide(says, marked_row(missed, cue, title), done=True, **reaction(False))
    if now != cue:
        says = tr(
            "After {pattern} I go both ways, so that was only a gamble. The arrows now show the habit that you missed.",
            pattern=coin_letters(now),
        )
        return Slide(says, marked_row(seen, cue, title), cue=Cue.POINT_OPPONENT, done=True)
    if hit := notes["guess"] == actual:
        says = tr("You read me! After {pattern} I always choose the same.", pattern=coin_letters(cue))
    else:
        says = tr("The right moment, but the wrong side. Look where the arrows point.")
    return Slide(says, marked_row(seen, cue, title, pick=actual, right=hit), done=True, points=hit, **reaction(hit))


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
