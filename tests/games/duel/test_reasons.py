"""Each reason's sentences are read back, and what they claim is counted again in the rounds."""

import re
from itertools import product
from random import Random

import pytest

from coin_games_gui.games.duel.reasons import boast, explain
from coin_games_gui.opponents.reason import OUTCOME_LETTERS, Kind, Reason
from coin_games_gui.rules.duel import MIND_READER, RPS

BEATEN_BY = {"R": "P", "P": "S", "S": "R"}
PHRASES = {
    "stay|repeat": lambda old, new: new == old,
    "switch|opposite|flip": lambda old, new: new != old,
    "what beats your|You beat your": lambda old, new: new == BEATEN_BY[old],
    "loses? to your|move beats": lambda old, new: old == BEATEN_BY[new],
}


def result_of(move, reply):
    if move in BEATEN_BY:
        return "tie" if move == reply else "loss" if reply == BEATEN_BY[move] else "win"
    return "loss" if move == reply else "win"


def stated(sentence):
    return tuple(map(int, re.search(r"(\d+) (?:times? )?out of (\d+)", sentence).groups()))


def recounted(sentence, rounds):
    (fits,) = (check for words, check in PHRASES.items() if re.search(words, sentence))
    after, back = re.match(r"After a (\w+)", sentence), re.search(r"(\d+) rounds", sentence)
    pairs = zip(rounds, rounds[int(back[1]) if back else 1 :], strict=False)
    cases = [fits(old.move, new.move) for old, new in pairs if not after or result_of(*old[:2]) == after[1]]
    return sum(cases), len(cases)


def step_habits(duel):
    for step in range(len(duel.moves)):
        yield Reason(Kind.STEP, step=step)
        yield Reason(Kind.STEP_FROM_EARLIER, step=step, rounds=3)
        for outcome in duel.outcomes:
            yield Reason(Kind.STEP_AFTER_OUTCOME, step=step, outcomes=OUTCOME_LETTERS[outcome])


@pytest.mark.parametrize("duel", [MIND_READER, RPS], ids=lambda duel: duel.key)
def test_a_habit_of_staying_or_changing_is_true_of_the_rounds(duel):
    rng = Random(1)
    played = [duel.judge(*rng.choices(duel.moves, k=2)) for _ in range(400)]
    for habit in step_habits(duel):
        back = habit.rounds or 1
        kept_to = {
            place: duel.step(played[place - back].move, played[place].move) == habit.step
            for place in range(back, len(played))
            if habit.outcomes in ("", OUTCOME_LETTERS[played[place - 1].outcome])
        }
        now = max(filter(kept_to.get, kept_to))
        before = [kept for place, kept in kept_to.items() if place < now]
        reason = habit._replace(times=sum(before), cases=len(before))
        for sentence, rounds in ((explain(duel, reason), played[:now]), (boast(duel, reason), played[: now + 1])):
            assert stated(sentence) == recounted(sentence, rounds), sentence


@pytest.mark.parametrize(
    ("duel", "names"),
    [(MIND_READER, ["heads", "tails"]), (RPS, ["rock", "paper", "scissors"])],
    ids=["mind-reader", "rps"],
)
def test_a_habit_of_picking_names_its_moves_in_their_places(duel, names):
    for before, then in product(names, repeat=2):
        reason = Reason(Kind.MOVE_AFTER_PATTERN, 5, 7, then[0].upper(), before[0].upper())
        assert explain(duel, reason) == f"After {before} you had picked {then} 5 times out of 7."
        assert boast(duel, reason) == f"After {before} you pick {then}. 6 times out of 8."
        reason = reason._replace(kind=Kind.FAVOURITE_MOVE)
        assert explain(duel, reason) == f"You had picked {then} 5 times out of 7."
        assert boast(duel, reason) == f"You like {then}. 6 times out of 8."


@pytest.mark.parametrize(
    ("duel", "reason", "words"),
    [
        (MIND_READER, Reason(Kind.CYCLE, pattern="T", rounds=6), "last 6 moves had all been tails"),
        (MIND_READER, Reason(Kind.CYCLE, pattern="HHT", rounds=9), "last 9 moves had kept repeating HHT"),
        (RPS, Reason(Kind.CYCLE, pattern="RS", rounds=8), "last 8 moves had kept repeating rock–scissors"),
        (RPS, Reason(Kind.REPEATED_LINE, rounds=7), "your last 7 moves before"),
        (MIND_READER, Reason(Kind.STEP_IN_SITUATION, 2, 2, step=0, earlier_step=1), "you had stayed next"),
        (MIND_READER, Reason(Kind.STEP_IN_SITUATION, 2, 2, step=1, earlier_step=0), "you had switched next"),
        (MIND_READER, Reason(Kind.NEW_PATTERN, pattern="HTTT"), "not yet seen what you do after HTTT"),
        (MIND_READER, Reason(Kind.EVEN_COUNTS, 2, 4, pattern="HTTT"), "After HTTT you had picked each side equally"),
    ],
)
def test_the_other_reasons_keep_their_facts(duel, reason, words):
    assert words in explain(duel, reason)
