"""The player chooses the clues that a mind reader counts. With too many, it fits the rounds seen and no others."""

from coin_games_gui.games.duel.pip import PIP
from coin_games_gui.games.mind_reader.stops.pips_habits import GOAL, PipsHabit, deal_pip
from coin_games_gui.games.mind_reader.stops.reader import Clue, clues_after, filed, right_in_100
from coin_games_gui.games.mind_reader.stops.reader_picture import ReaderScore, ReaderView, clue_box, clue_name
from coin_games_gui.slides.slide import Choice, Retry, Slide, reaction
from coin_games_gui.slides.stop_model import Solving
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.words import percent, tr

_TRY_OUT, _TRIES, _FILL_MS = "!", 3, 500
# For each puzzle, the rounds that are sorted into boxes.
_ROUNDS = (20, 24, 24, 44)
# This puzzle begins with every clue switched on.
_OVERBUILT = 1


def _advice(puzzle: int, habit: PipsHabit) -> str:
    return (
        tr(
            "I’m Pip, and these are my choices, ticked where a guess missed me. "
            "Find the clue that sorts them into boxes of nearly all heads or all tails!"
        ),
        tr(
            "New habit, and your reader starts with every clue switched on. Try it out, and mend it if it fails: "
            "watch my runs!"
        ),
        tr(
            "{habit} That’s my habit, nine times in ten: which clues does a reader need, to see it coming?",
            habit=habit.words(),
        ),
        tr(
            "No confession now, but winning matters to me, and so does something else. "
            "You’ll meet this reader again at the end of the Path!"
        ),
    )[puzzle]


def _clues(puzzle: int, moves: str) -> list[Clue]:
    """In the first puzzle, each clue takes the place of the one before."""
    if puzzle == 0:
        return clues_after(moves.rstrip(_TRY_OUT)[-1:])
    return clues_after("".join(Clue) * (puzzle == _OVERBUILT) + moves)


def build(solving: Solving) -> Slide:
    habit, seen, fresh = deal_pip(solving.seed, solving.number, _ROUNDS[solving.number])
    moves = solving.moves
    clues, is_tried = _clues(solving.number, moves), moves.endswith(_TRY_OUT)
    fit, guessed = right_in_100(clues, seen, seen), right_in_100(clues, seen, fresh) if is_tried else 0
    facts = {"fit": percent(fit / 100), "fresh": percent(guessed / 100), "goal": percent(GOAL / 100)}
    # A try is spent only on a new reader that has a clue and misses the goal.
    tried = {tuple(_clues(solving.number, moves[:place])) for place, move in enumerate(moves) if move == _TRY_OUT}
    left = _TRIES - sum(right_in_100(each, seen, fresh) < GOAL for each in tried if each)
    scores = [
        ReaderScore(tr("Fits these rounds: {fit}", **facts), fit / 100)
        if is_tried
        else ReaderScore(tr("Tries left: {count}", count=left), None),
        ReaderScore(
            tr("Guesses fresh ones: {fresh}", **facts) if is_tried else tr("Fresh rounds: goal {goal}", **facts),
            guessed / 100,
            GOAL / 100,
        ),
    ]
    picture = ReaderView(seen, clues, list(filed(clues, seen)), scores, fills=not is_tried).picture()
    choices = [Choice(clue_name(clue), clue, solving.move(clue), spot=clue_box(clue)) for clue in Clue]
    choices.append(Choice(tr("Try it on fresh rounds"), ENTER, solving.move(_TRY_OUT), cue=Cue.SHAKE))
    if not is_tried:
        return Slide(_advice(solving.number, habit), picture, choices, suspense_ms=_FILL_MS)
    has_too_many = len(clues) > len(habit.keys) or Clue.LAST_FOUR in clues
    if guessed < GOAL and (set(habit.keys) <= set(clues) or (has_too_many and fit >= GOAL)):
        says = tr(
            "It fits {fit} of the rounds it saw, but guesses only {fresh} of fresh ones. "
            "It learnt too many of my flukes!",
            **facts,
        )
    elif guessed < GOAL:
        says = tr("Only {fresh}, and you need {goal}. I go by a clue that is switched off.", **facts)
    elif any(right_in_100([each for each in clues if each is not spare], seen, fresh) >= guessed for spare in clues):
        says = tr(
            "{fresh} reaches the flag, but one of your clues is no help at all. Which can you switch off?", **facts
        )
    else:
        says = tr(
            "It guessed {fresh} of fresh choices! My habit, nine times in ten: {habit}", habit=habit.words(), **facts
        )
        return Slide(says, picture, suspense_ms=_FILL_MS, done=True, **reaction(True))
    if not left:
        says = tr("That was your last try, so here is my habit. {habit}", habit=habit.words())
        return Slide(says, picture, suspense_ms=_FILL_MS, retry=Retry.AFRESH, **reaction(False))
    return Slide(says, picture, choices, suspense_ms=_FILL_MS, **reaction(False))


STOP = Stop(
    "build-a-reader",
    lambda: tr("Build a mind reader"),
    lambda: tr("With too many clues, a reader fits the past and fails on what comes next."),
    PIP,
    build,
    (2, 1, 1),
    undoable=False,
)
