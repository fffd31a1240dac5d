"""A puzzle's model, and what is kept of it."""

import json
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pytest

from coin_games_gui.machines.diary import Diary, DiaryEntry
from coin_games_gui.machines.engine.attempt import Attempt
from coin_games_gui.machines.engine.dealing import deal, first_puzzle
from coin_games_gui.machines.engine.grades import Grade
from coin_games_gui.machines.engine.guesses import Mark
from coin_games_gui.machines.engine.hints import HintKind, next_step
from coin_games_gui.machines.engine.rule import PIECES, Question
from coin_games_gui.machines.engine.toolbox import simplest
from coin_games_gui.machines.model import PuzzleModel
from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.saving.unsaved import DataKind
from coin_games_gui.storage.history import History
from coin_games_gui.storage.players import Players
from coin_games_gui.storage.records import Player
from tests.machines.cracking import begun, call, crack, model_of, throw
from tests.saving.records import store_text, texts_under
from tests.storage.mishaps import HistoryMishaps

# The records that the release with the first machines wrote, with what it showed for each.
RELEASED = json.loads(Path(__file__).with_name("first-release.json").read_text(encoding="utf-8"))
pytestmark = pytest.mark.usefixtures("qapp")
PUZZLE = deal(Grade.EXCEPTION, "model")


class TestPuzzles(HistoryMishaps):
    kind = DataKind.PROGRESS

    def begin(self, copy):
        model = model_of(PUZZLE, copy)
        return lambda _: model.throw("R")

    def count(self, copy):
        return model_of(PUZZLE, copy).position.attempt.throws


def marked(model, line, piece, mark=Mark.PENCILLED):
    assert model.pencil(model.position.guesses.with_mark(line, PIECES[piece], mark))
    return model.position.guesses


def test_it_resumes_for_each_player_with_marks_hints_and_calls_and_feeds_nothing_else(start):
    context = PlayContext(Randomness(), start())
    model = model_of(PUZZLE, context)
    throw(model, "RP")
    call(model, PUZZLE.machine.toolbox.rule(0))
    model.hint()
    model.pencil(model.position.guesses._replace(question=Question.ITS_THROW, lies=frozenset({3})))
    marked(model, 1, 4, Mark.CROSSED)
    later = PlayContext(Randomness(), start())
    assert model_of(PUZZLE, later).position == model.position and model.position.attempt.stars_in_reach == 1
    later.store.roster.save(Player("ann", "Ann"))
    assert model_of(PUZZLE, replace(later, player="ann")).position.attempt == begun(PUZZLE)
    assert later.store.read(History.games) == [] == later.store.read(History.tabs)


def test_an_answer_is_paid_for_once_but_a_rule_that_fitted_is_asked_about_anew_after_a_throw():
    model, wrong = model_of(PUZZLE), PUZZLE.machine.toolbox.rule(0)

    def failures():
        return len(model.position.attempt.failed_calls)

    assert not model.call() and call(model, wrong) and call(model, wrong) and failures() == 1
    assert call(model) and call(model) and model.position.answer.rival and failures() == 2
    throw(model, "R")
    assert call(model, wrong) and model.position.answer.misfits and failures() == 2
    assert call(model) and failures() == 3


def test_a_hint_is_paid_for_once_until_the_next_throw(start):
    model = model_of(PUZZLE, context := PlayContext(Randomness(), start()))
    while (step := next_step(*model.position[:2])).kind is not HintKind.STEER:
        model.pencil(step.guesses)
    assert model.hint()
    model.pencil(model.position.guesses._replace(lies=frozenset({1})))
    again = model_of(PUZZLE, context)
    assert again.hint() and again.position.answer.throws and again.position.attempt.hints == 1
    throw(again, step.throws[0])
    assert again.hint() and again.position.attempt.hints == 2


def test_undo_takes_back_marks_one_by_one_and_never_a_throw():
    model = model_of(PUZZLE)
    steps = [model.position.guesses, marked(model, 0, 1), marked(model, 0, 2, Mark.CROSSED)]
    marked(model, 1, 0)
    throw(model, "R")
    model.pencil(model.position.guesses._replace(question=Question.ITS_THROW))
    assert [model.undo() and model.position.guesses for _ in range(4)] == [*reversed(steps), False]
    assert model.position.attempt.throws == 1


def test_nothing_moves_after_the_end():
    model = model_of(PUZZLE)
    before = marked(model, 0, 1)
    assert model.give_up() and not any((model.throw("R"), model.hint(), model.call(), model.undo(), model.give_up()))
    assert model.position.guesses == before


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_attempt_opens_as_it_was_played_with_its_stars_and_can_be_finished(start, name):
    context, was = PlayContext(Randomness(), start()), RELEASED[name]
    store_text(context.store, f"machine/{name}", was["text"])
    entry = DiaryEntry(first_puzzle(), name) if name == "first" else Diary(context).entry_named(name)
    model = PuzzleModel(entry, context)
    attempt, guesses, _ = model.position
    assert (attempt.stars if attempt.ending else attempt.stars_in_reach) == was["stars"]
    assert bool(attempt.ending) == (json.loads(was["text"])["stars"] is not None)
    if attempt.actions:
        assert " ".join(each.move + each.reply for each in attempt.rounds) == was["rounds"]
        assert attempt.opening.par == was["par"]
    else:
        assert attempt == begun(entry.puzzle)
    if not attempt.ending:
        pencilled = [[] if each is None else [PIECES[each]] for each in was["lines"]]
        assert guesses.question == was["question"]
        for line, pieces in enumerate(pencilled):
            assert guesses.pieces(line) == [simplest(guesses.question, line, each) for each in pieces]
        crack(model)
    later = PlayContext(Randomness(), start())
    assert PuzzleModel(entry, later).position[:2] == model.position[:2] and not texts_under(later.store, "damaged/")
    assert json.loads(texts_under(later.store, "machine/")[f"machine/{name}"])["stars"] == model.position.attempt.stars


@pytest.mark.parametrize(
    "text",
    [
        "{",
        "[]",
        '{"deeds": ["X"]}',
        '{"deeds": 3}',
        '{"pencil": {"who won/0": 11}}',
        '{"marks": {"who won/0/1": "?"}}',
        '{"opening": "RX", "par": 3}',
    ],
)
def test_a_damaged_record_is_set_aside(start, text):
    context = PlayContext(Randomness(), start())
    store_text(context.store, f"machine/{PUZZLE.code}", text)
    assert Diary(context).played == []
    throw(model_of(PUZZLE, context), "R")
    assert text in texts_under(context.store, "damaged/").values()
    assert Diary(context).played[0][:3] == (Grade.EXCEPTION, True, None)


def test_a_throw_replays_nothing_and_reads_the_table_once(start):
    model = model_of(PUZZLE, PlayContext(Randomness(), start()))
    throw(model, "RP" * 10)
    with (
        patch.object(Attempt, "after", autospec=True, side_effect=Attempt.after) as after,
        patch.object(Players, "progress", autospec=True, side_effect=Players.progress) as read,
    ):
        throw(model, "S")
    assert (after.call_count, read.call_count, model.position.attempt.throws) == (1, 1, 21)


def test_two_copies_play_one_game_and_each_is_shown_it_in_one_move(start):
    here, there = (model_of(PUZZLE, PlayContext(Randomness(), start())) for _ in range(2))
    moves = []
    here.moved.connect(lambda _, after: moves.append("".join(after.attempt.actions)))
    throw(there, "RP")
    throw(here, "S")
    throw(there, "R")
    throw(here, "P")
    assert moves == ["RPS", "RPSRP"]


def test_two_copies_keep_each_others_marks_and_rubbings_out(start):
    here = model_of(PUZZLE, PlayContext(Randomness(), start()))
    marked(here, 0, 0)
    there = model_of(PUZZLE, PlayContext(Randomness(), start()))
    marked(here, 1, 1)
    assert [marked(there, 0, 0, None).pieces(0), there.position.guesses.pieces(1)] == [[], [PIECES[1]]]


def test_a_call_that_meets_another_copys_throw_still_gets_its_answer(start):
    here, there = (model_of(PUZZLE, PlayContext(Randomness(), start())) for _ in range(2))
    here.pencil(here.position.guesses.with_rule(PUZZLE.machine.toolbox.rule(0)))
    throw(there, "R")
    assert here.call() and here.position.answer == here.position.attempt.failed_calls[0]
