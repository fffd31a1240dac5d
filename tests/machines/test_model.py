"""A puzzle's model, and what is kept of it."""

from dataclasses import replace
from datetime import date, timedelta
from unittest.mock import patch

import pytest

from coin_games_gui.machines import record
from coin_games_gui.machines.engine.attempt import Attempt
from coin_games_gui.machines.engine.dealing import deal, of_day
from coin_games_gui.machines.engine.grades import DAILY_GRADES, Grade
from coin_games_gui.machines.engine.rule import PIECES, Question
from coin_games_gui.machines.record import run_of_days, standings
from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.saving.unsaved import DataKind
from coin_games_gui.storage.history import History
from coin_games_gui.storage.players import Players
from coin_games_gui.storage.records import Player
from tests.machines.cracking import call, model_of, throw, winning_throw
from tests.saving.records import store_text, texts_under
from tests.storage.mishaps import HistoryMishaps

pytestmark = pytest.mark.usefixtures("qapp")
PUZZLE = deal(Grade.EXCEPTION, "model")


class TestPuzzles(HistoryMishaps):
    kind = DataKind.PROGRESS

    def begin(self, copy):
        model = model_of(PUZZLE, copy)
        return lambda _: model.throw("R")

    def count(self, copy):
        return len(model_of(PUZZLE, copy).position.rounds)


def test_it_resumes_for_each_player_with_pencil_hints_and_calls_and_feeds_nothing_else(start):
    context = PlayContext(Randomness(), start())
    model = model_of(PUZZLE, context)
    throw(model, "RPSS")
    call(model, PUZZLE.machine.toolbox.rule(0))
    model.pencil(model.position.guesses.with_action(Question.ITS_THROW, 1, PIECES[4]))
    model.hint()
    later = PlayContext(Randomness(), start())
    assert model_of(PUZZLE, later).position == model.position and model.position.attempt.score == 14
    later.store.roster.save(Player("ann", "Ann"))
    assert not model_of(PUZZLE, replace(later, player="ann")).position.rounds
    assert later.store.read(History.games) == [] == later.store.read(History.tabs)


def test_a_rule_with_a_gap_or_called_before_costs_nothing():
    model = model_of(PUZZLE)
    wrong = PUZZLE.machine.toolbox.rule(0)
    assert not model.call() and call(model, wrong) and not call(model, wrong)
    assert model.position.attempt.score == 5


@pytest.mark.parametrize("grade", DAILY_GRADES)
def test_a_cracked_machine_can_be_beaten_at_will_and_that_changes_no_score(grade):
    model = model_of(deal(grade, "lap"))
    throw(model, "RPS")
    assert call(model)
    for wins in (1, 2, 3):
        model.throw(winning_throw(model))
        assert model.position.lap_wins == wins
    assert not model.throw("R") and not model.hint() and not model.give_up()
    assert (model.position.attempt.score, model.position.attempt.stars) == (3, 3)


def test_giving_up_lays_the_rule_over_the_rounds():
    model = model_of(PUZZLE)
    throw(model, "RP")
    assert model.give_up() and not model.throw("R")
    assert model.position.guesses.rule(PUZZLE.machine.toolbox) == PUZZLE.machine.rule


@pytest.mark.parametrize("text", ["{", "[]", '{"deeds": ["X"]}', '{"deeds": 3}', '{"pencil": {"who won/0": 11}}'])
def test_a_damaged_record_is_set_aside(start, text):
    context = PlayContext(Randomness(), start())
    store_text(context.store, f"machine/{PUZZLE.code}", text)
    assert standings(context) == {}
    throw(model_of(PUZZLE, context), "R")
    assert text in texts_under(context.store, "damaged/").values()
    assert standings(context)[PUZZLE.code][:3] == (Grade.EXCEPTION, True, None)


def test_a_run_counts_the_days_that_were_begun_on_time_and_cracked(start, monkeypatch):
    context, friday = PlayContext(Randomness(), start()), date(2027, 1, 8)

    def finish(days_ago, days_late=0, cracks=True):
        day = friday - timedelta(days_ago)
        monkeypatch.setattr(record, "today", lambda: day + timedelta(days_late))
        throw(model := model_of(of_day(day), context, day.isoformat()), "R")
        monkeypatch.setattr(record, "today", lambda: friday)
        call(model) if cracks else model.give_up()
        return run_of_days(standings(context), friday)

    assert [finish(1), finish(3), finish(2), finish(4, days_late=1)] == [1, 1, 3, 3]
    assert record.todays_is_waiting(context) and finish(0) == 4 and not record.todays_is_waiting(context)
    assert [finish(-1, cracks=False), run_of_days(standings(context), friday + timedelta(2))] == [4, 0]


def test_a_throw_replays_nothing_and_reads_the_table_once(start):
    model = model_of(PUZZLE, PlayContext(Randomness(), start()))
    throw(model, "RP" * 10)
    with (
        patch.object(Attempt, "after", autospec=True, side_effect=Attempt.after) as after,
        patch.object(Players, "progress", autospec=True, side_effect=Players.progress) as read,
    ):
        throw(model, "S")
    assert (after.call_count, read.call_count, len(model.position.rounds)) == (1, 1, 21)


def test_two_copies_play_one_game_and_each_is_shown_it_in_one_move(start):
    here, there = (model_of(PUZZLE, PlayContext(Randomness(), start())) for _ in range(2))
    moves = []
    here.moved.connect(lambda _, after: moves.append("".join(each.move for each in after.rounds)))
    throw(there, "RP")
    throw(here, "S")
    throw(there, "R")
    throw(here, "P")
    assert moves == ["RPS", "RPSRP"]
