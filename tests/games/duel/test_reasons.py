"""Each reason's sentences are read back, and what they claim is counted again in the rounds."""

import re
from itertools import pairwise, product
from random import Random

import pytest

from coin_games_gui import create_opponent
from coin_games_gui.games.duel.reasons import boast, explain
from coin_games_gui.opponents.base import plan_from_json
from coin_games_gui.opponents.reason import OUTCOME_LETTERS, Kind, Reason
from coin_games_gui.rules.duel import MIND_READER, RPS

BEATEN_BY = {"R": "P", "P": "S", "S": "R"}
OLD_PLAN = '[[1.0,0.0,0.0],{"kind":"earlier","times":4,"cases":5,"step":2,"rounds":8},"S",0.338]'
PHRASES = {
    "stay": lambda old, new: new == old,
    "switch": lambda old, new: new != old,
    "what beats your": lambda old, new: new == BEATEN_BY[old],
    "loses to your|move beats": lambda old, new: old == BEATEN_BY[new],
}


def result_of(move, reply):
    if move in BEATEN_BY:
        return "tie" if move == reply else "loss" if reply == BEATEN_BY[move] else "win"
    return "loss" if move == reply else "win"


def stated(sentence):
    return tuple(map(int, re.search(r"(\d+) (?:times? )?out of (\d+)", sentence).groups()))


def recounted(sentence, rounds):
    (fits,) = (check for words, check in PHRASES.items() if re.search(words, sentence))
    after = re.match(r"After a (\w+)", sentence)
    cases = [fits(old.move, new.move) for old, new in pairwise(rounds) if not after or result_of(*old[:2]) == after[1]]
    return sum(cases), len(cases)


def step_habits(duel):
    for step in range(len(duel.moves)):
        yield Reason(Kind.STEP, step=step)
        for outcome in duel.outcomes:
            yield Reason(Kind.STEP_AFTER_OUTCOME, step=step, outcomes=OUTCOME_LETTERS[outcome])


@pytest.mark.parametrize("duel", [MIND_READER, RPS], ids=lambda duel: duel.key)
def test_a_habit_of_staying_or_changing_is_true_of_the_rounds(duel):
    rng = Random(1)
    played = [duel.judge(*rng.choices(duel.moves, k=2)) for _ in range(400)]
    for habit in step_habits(duel):
        kept_to = {
            place: duel.step(played[place - 1].move, played[place].move) == habit.step
            for place in range(1, len(played))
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
        (MIND_READER, Reason(Kind.NEW_PATTERN, pattern="HTTT"), "not yet seen what you do after HTTT"),
        (MIND_READER, Reason(Kind.EVEN_COUNTS, 2, 4, pattern="HTTT"), "After HTTT you had picked each side equally"),
    ],
)
def test_the_other_reasons_keep_their_facts(duel, reason, words):
    assert words in explain(duel, reason)


def test_shannon_names_the_last_two_rounds_and_what_followed_them_twice():
    rng, shannon, stories, said = Random(0), create_opponent("mind-reader", "shannon", 0), [], set()
    words = []
    for number in range(200):
        sentence, move, reply = explain(MIND_READER, shannon.plan().reason), rng.choice("HT"), shannon.move()
        shannon.observe(move, reply)
        step = "stayed" if number and move == words[-1][0] else "switched"
        if number >= 2:
            (_, _, first), (_, between, second) = words[-2:]
            story = f"You had {first}, {between} and {second}"
            followed = [then for each, then in stories if each == story][-2:]
            settled = len(followed) == 2 and followed[0] == followed[1]
            assert sentence.startswith(story)
            assert sentence.endswith(f"two times, you {followed[0]} next." if settled else "so it guessed.")
            stories.append((story, step))
            said.add(sentence)
        words.append((move, step, "lost" if move == reply else "won"))
    assert len(said) == 8 * 3


def test_a_stored_reason_about_a_distant_round_is_worded_without_it():
    reason = plan_from_json(OLD_PLAN).reason
    assert (reason.kind, reason.rounds) == (Kind.STEP_FROM_EARLIER, 8)
    assert explain(RPS, reason) == "It went by a rhythm in your earlier moves." and boast(RPS, reason) is None
