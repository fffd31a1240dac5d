"""Commands in any order leave every model in a state that the rules allow."""

from dataclasses import replace

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from coin_games_gui.games.penney.position import Phase
from coin_games_gui.rules.penney.options import PenneyOptions
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.rules.score import Outcome
from tests.models import new_model

letters = st.sampled_from(["H", "T", "R", "P", "S", "", "HT"])


class Games(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        randomness = Randomness(0)
        self.penney, self.mind, self.rps = (
            new_model(game, None, randomness) for game in ("penney", "mind-reader", "rps")
        )

    def state(self):
        return replace(self.penney.position(), refusal=None), self.mind.position(), self.rps.position()

    def send(self, command, *arguments):
        before = self.state()
        if command(*arguments) is False:
            assert self.state() == before

    @rule(
        game=st.sampled_from(["penney", "mind", "rps"]),
        name=st.sampled_from(["play_again", "give_up", "leave"]),
    )
    def shared_command(self, game, name):
        self.send(getattr(getattr(self, game), name))

    @rule(name=st.sampled_from(["take_back", "pause", "run", "step", "skip", "next_game"]))
    def penney_command(self, name):
        self.send(getattr(self.penney, name))

    @rule(sides=st.text("HTx", max_size=6))
    def penney_letters(self, sides):
        for side in sides:
            self.send(self.penney.add, side)

    @rule(
        length=st.sampled_from([1, 2, 3, 4]),
        heads=st.sampled_from([0, 30, 50, 80]),
        opener=st.sampled_from([None, 0, 1]),
    )
    def penney_options(self, length, heads, opener):
        self.send(self.penney.set_options, PenneyOptions(length, heads, opener))

    @rule()
    def tick(self):
        if self.penney.timer.isActive():
            self.penney.timer.timeout.emit()

    @rule(side=letters, times=st.sampled_from([1, 2, 30]))
    def mind_choice(self, side, times):
        for _ in range(times):
            self.send(self.mind.choose, side)

    @rule(move=letters, seat=st.sampled_from([None, 0, 1]))
    def rps_choice(self, move, seat):
        self.send(*((self.rps.choose,) if seat is None else (self.rps.choose_for, seat)), move)

    @rule(name=st.sampled_from(["hand_over", "play_again"]))
    def rps_command(self, name):
        self.send(getattr(self.rps, name))

    @rule(place=st.integers(-1, 4))
    def penney_turn_over(self, place):
        self.send(self.penney.turn_over, place)

    @rule(game=st.sampled_from(["penney", "mind", "rps"]), data=st.data())
    def change_opponent(self, game, data):
        model = getattr(self, game)
        self.send(model.set_opponent, data.draw(st.sampled_from([*model.offer.opponents, "nobody"])))

    @rule(game=st.sampled_from(["penney", "mind", "rps"]), goal=st.sampled_from([0, 1, 3, 10, None]))
    def change_goal(self, game, goal):
        self.send(getattr(self, game).set_goal, goal)

    @invariant()
    def penney_is_sound(self):
        model = self.penney
        assert model.timer.isActive() == (model.phase is Phase.TOSSING)
        assert model.games_at_chance.total() == model.match.points.played
        if model.phase is Phase.CHOOSING:
            assert model.tosses == ""
            return
        if model.match.stopped_by is not None:
            assert model.phase is Phase.OVER
            return
        first, second = model.patterns
        assert first != second and len(first) == len(second) == model.options.length
        assert first not in model.tosses[:-1] and second not in model.tosses[:-1]
        assert model.tosses.endswith((first, second)) == (model.phase is Phase.OVER)

    @invariant()
    def points_add_up(self):
        for model in (self.mind, self.rps):
            outcomes = [played.outcome for played in model.rounds]
            assert model.match.points == tuple(map(outcomes.count, (Outcome.WIN, Outcome.LOSS, Outcome.TIE)))
        for goal, points, _ in (self.penney.match, self.mind.match, self.rps.match):
            assert goal is None or max(points[:2]) <= goal > min(points[:2])

    def teardown(self):
        self.penney.leave()


def test_commands_in_any_order(qapp):
    run_state_machine_as_test(Games)
