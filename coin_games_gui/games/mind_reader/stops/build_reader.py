"""The player chooses the clues that a mind reader counts. With too many, it fits the rounds seen and no others."""

from coin_games_gui.games.duel.pip import PIP
from coin_games_gui.games.mind_reader.stops.reader import (
    GOAL,
    Clue,
    clues_after,
    deal_pip,
    filed,
    right_in_100,
)
from coin_games_gui.games.mind_reader.stops.reader_picture import ReaderScore, clue_box, clue_name, reader_picture
from coin_games_gui.slides.slide import Choice, Slide, reaction
from coin_games_gui.slides.stop_model import Solving
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.words import percent, tr

TRY_OUT = "!"
# For each puzzle: the sets of clues that Pip may go by, by their keys, and the rounds that are seen.
_PUZZLES = (
    (("2", "3", "6", "7"), 16),
    (("5",), 24),
    (("16", "26", "17", "13", "36", "27"), 24),
    (("67", "23", "37", "12", "56"), 32),
    (("56", "126", "57", "127"), 48),
)
_FILL_MS = 500


def _advice(number: int, rounds: int) -> str:
    return (
        tr(
            "I’m Pip, and one clue gives me away. Switch clues on to sort my last {count} choices into boxes: "
            "you want each box to lean one way.",
            count=rounds,
        ),
        tr("One clue again, but a new habit. A box with only a coin or two in it proves little!"),
        tr("A new habit, and this one takes two clues together. More clues may fit better, but do they guess better?"),
        tr("Again my habit takes two clues together. Mind that the boxes don’t get too many, or too empty."),
        tr(
            "My trickiest habit takes two clues, or three. Build well: "
            "you’ll meet this reader again at the end of the Path."
        ),
    )[number]


def build(solving: Solving) -> Slide:
    habits, count = _PUZZLES[solving.number]
    (seen, fresh), clues = deal_pip(solving.seed, habits, count), clues_after(solving.moves)
    is_tried, rounds = solving.moves.endswith(TRY_OUT), list(filed(clues, seen))
    fit, guessed = right_in_100(clues, seen, seen), right_in_100(clues, seen, fresh) if is_tried else None
    scores = [
        ReaderScore(tr("Fits these rounds: {share}", share=percent(fit / 100)), fit / 100),
        ReaderScore(tr("Fresh rounds: goal {share}", share=percent(GOAL / 100)), None, GOAL / 100)
        if guessed is None
        else ReaderScore(tr("Guesses fresh ones: {share}", share=percent(guessed / 100)), guessed / 100, GOAL / 100),
    ]
    picture = reader_picture(clues, rounds, scores, has_keys=True, fills=not is_tried)
    choices = [Choice(clue_name(clue), clue, solving.move(clue), spot=clue_box(clue)) for clue in Clue]
    choices.append(Choice(tr("Try it on fresh rounds"), ENTER, solving.move(TRY_OUT), cue=Cue.SHAKE))
    if guessed is None:
        return Slide(_advice(solving.number, count), picture, choices, suspense_ms=_FILL_MS)
    facts = {"fit": percent(fit / 100), "fresh": percent(guessed / 100), "goal": percent(GOAL / 100)}
    has_spare = any(
        right_in_100([each for each in clues if each is not spare], seen, fresh) >= guessed for spare in clues
    )
    if guessed >= GOAL and has_spare:
        says = tr(
            "{fresh} reaches the flag, but one of your clues is no help at all. Which can you switch off?", **facts
        )
        return Slide(says, picture, choices, cue=Cue.LAND, suspense_ms=_FILL_MS)
    if guessed >= GOAL:
        says = tr("It guessed {fresh} of choices that it had never seen. You’ve built a mind reader!", **facts)
        return Slide(says, picture, suspense_ms=_FILL_MS, done=True, **reaction(True))
    if fit >= GOAL:
        says = tr(
            "It fits {fit} of the rounds it saw, but guesses only {fresh} of fresh ones. "
            "With so few rounds in a box, it learnt my flukes!",
            **facts,
        )
    else:
        says = tr("Only {fresh}, and you need {goal}. Those boxes are too mixed to tell what I’ll choose.", **facts)
    return Slide(says, picture, choices, suspense_ms=_FILL_MS, **reaction(False))


STOP = Stop(
    "build-a-reader",
    lambda: tr("Build a mind reader"),
    lambda: tr("With too many clues, a reader fits the past and fails on what comes next."),
    PIP,
    build,
    (3, 1, 1),
)
