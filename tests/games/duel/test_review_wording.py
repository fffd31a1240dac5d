"""The review's sentences, against a recount of the rounds."""

from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from coin_games_gui.games.duel.review.findings import Replay, Story, find
from coin_games_gui.games.duel.review.habit_words import habit_sentence
from coin_games_gui.games.duel.review.wording import Wording
from coin_games_gui.opponents.base import Plan
from coin_games_gui.opponents.reason import Kind, Reason
from coin_games_gui.rules.duel import MIND_READER, RPS
from coin_games_gui.rules.score import Outcome
from coin_games_gui.rules.tells import count, habits_of

pytestmark = pytest.mark.usefixtures("qapp")
NAMES = {"H": "heads", "T": "tails", "R": "rock", "P": "paper", "S": "scissors"}
WINS = {"HT", "TH", "RS", "SP", "PR"}


def result_of(move, reply):
    return "win" if move + reply in WINS else "tie" if move == reply and move in "RPS" else "loss"


def worded(duel, moves, replies, plans, first_number=1, seat=0, two_players=False):
    results = Counter(map(result_of, moves, replies))
    rounds = list(map(duel.judge, moves, replies))
    replay = Replay(duel, rounds, plans, results["win"] - results["loss"], first_number=first_number)
    model = SimpleNamespace(replay=replay, finding=find(replay), seat=seat, two_players=two_players)
    return Wording(SimpleNamespace(duel=duel), model, ("Ann", "Bo")), model.finding.story


def expecting(move, confidence):
    return Plan((), Reason(Kind.PEOPLE_IN_GENERAL), move, confidence)


@pytest.mark.parametrize(("duel", "moves", "replies"), [(MIND_READER, "HHTT", "HTHT"), (RPS, "RRRPPPSSS", "RPS" * 3)])
def test_each_round_names_both_moves_its_result_and_what_was_expected(duel, moves, replies):
    plans = [expecting(move, 0.6 + place / 100) for place, move in enumerate(reversed(moves))]
    wording, _ = worded(duel, moves, replies, plans, first_number=41)
    for place, (move, reply) in enumerate(zip(moves, replies, strict=True)):
        both = f"with {NAMES[move]} against {NAMES[reply]}"
        told = {"win": f"you won, {both}", "loss": f"you lost, {both}", "tie": f"a tie, with {NAMES[move]} each"}
        sure = f"It was {60 + place}% sure of {NAMES[moves[-1 - place]]}."
        assert wording.round(place).startswith(f"Round {41 + place}: {told[result_of(move, reply)]}. {sure}")


@pytest.mark.parametrize(("seat", "names"), [(0, ["Ann", "Bo"]), (1, ["Bo", "Ann"])])
def test_between_two_people_the_marks_and_the_line_belong_to_the_one_reviewed(seat, names):
    wording, _ = worded(RPS, "R", "P", [None], seat=seat, two_players=True)
    assert [wording.marks()[each] for each in (Outcome.WIN, Outcome.LOSS)] == names
    assert wording.overview(False, False) == f"The line is how far ahead {names[0]} was."


def test_every_headline_counts_the_rounds_that_it_speaks_of():
    rng, told = Random(0), set()
    for match in range(300):
        moves, replies = (rng.choices("HT", k=12) for _ in range(2))
        plans = [
            [None, expecting(reply, None), expecting(reply, 0.6 + n / 99)][match % 3] for n, reply in enumerate(replies)
        ]
        if match % 2:
            plans[0] = None
        wording, story = worded(MIND_READER, moves, replies, plans)
        won = "".join("W" if move != reply else "-" for move, reply in zip(moves, replies, strict=True))
        guessed, lost = won[match % 2 :], won.count("-")
        headlines = {
            Story.OUTSCORED: f"Bo took {lost} of these 12 rounds.",
            Story.HELD_ON: f"You took {12 - lost} of these 12 rounds.",
            Story.STREAK: f"You won {max(map(len, won.split('-')))} rounds in a row.",
            Story.BEAT_SUREST: f"You won {won[2:].count('W')} of the 10 rounds where it was surest.",
            Story.DODGED: f"It thought it knew your move {len(guessed)} times. You won {guessed.count('W')} of them.",
            Story.FORESEEN: "It saw your move coming in every round you lost."
            if guessed.count("-") == lost
            else f"It saw your move coming in {lost - 1} of the {lost} rounds you lost.",
        }
        if story in headlines:
            assert wording._headline() == headlines[story]
            told.add(story)
    assert told == set(headlines)


OCCASIONS = {
    "After a win": lambda moves, result: result == "win",
    "After a loss": lambda moves, result: result == "loss",
    "After a tie": lambda moves, result: result == "tie",
    "After a switch": lambda moves, _: len(moves) > 1 and moves[-1] != moves[-2],
    "After two the same": lambda moves, _: moves.endswith(moves[-1] * 2),
    "After three the same": lambda moves, _: moves.endswith(moves[-1] * 3),
    "You": lambda *_: True,
}
DEEDS = {
    ("stayed", "repeated"): lambda last, move: move == last,
    ("switched",): lambda last, move: move != last,
    ("what beats",): lambda last, move: move + last in WINS,
    ("what loses to", "what your move beats"): lambda last, move: last + move in WINS,
}


@pytest.mark.parametrize("duel", [MIND_READER, RPS])
def test_every_habit_is_counted_as_its_sentence_reads(duel):
    rng = Random(0)
    moves, replies = ("".join(rng.choices(duel.moves, k=400)) for _ in range(2))
    for habit in habits_of(duel):
        said = habit_sentence(count(duel, habit, list(map(duel.judge, moves, replies))), NAMES.get(habit.move))
        if habit.move:
            assert said == f"You picked {NAMES[habit.move]} {moves.count(habit.move)} times out of 400."
            continue
        (arose,) = (rule for words, rule in OCCASIONS.items() if said.startswith(words))
        (did,) = (rule for words, rule in DEEDS.items() if any(each in said for each in words))
        cases = [n for n in range(1, 400) if arose(moves[:n], result_of(moves[n - 1], replies[n - 1]))]
        assert said.endswith(f" {sum(did(moves[n - 1], moves[n]) for n in cases)} times out of {len(cases)}.")
