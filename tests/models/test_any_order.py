"""Commands in any order leave every model in a state that the rules allow."""

from coin_games_gui.games.mind_reader.model import MindReaderModel
from coin_games_gui.games.rps.model import RpsModel
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from coin_games_gui.games.penney.model import PenneyModel, Phase
from coin_games_gui.rules.penney_options import PenneyOptions
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.rules.score import Outcome

letters = st.sampled_from(["H", "T", "R", "P", "S", "", "HT"])


class Games(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        randomness = Randomness(0)
        self.penney, self.mind, self.rps = PenneyModel(randomness), MindReaderModel(randomness), RpsModel(randomness)

    def state(self):
        penney, duels = self.penney, (self.mind, self.rps)
        return repr([penney.phase, penney.sequences, penney.tosses, penney.score, self.rps.turn]) + repr(
            [(duel.rounds, duel.score, duel.rival) for duel in duels]
        )

    def send(self, command, *arguments):
        before = self.state()
        if command(*arguments) is False:
            assert self.state() == before

    @rule(
        game=st.sampled_from(["penney", "mind", "rps"]),
        name=st.sampled_from(["new_game", "reset_score", "leave"]),
    )
    def shared_command(self, game, name):
        self.send(getattr(getattr(self, game), name))

    @rule(name=st.sampled_from(["take_back", "pause", "resume", "step", "finish"]))
    def penney_command(self, name):
        self.send(getattr(self.penney, name))

    @rule(sides=st.text("HTx", max_size=6))
    def penney_letters(self, sides):
        for side in sides:
            self.send(self.penney.add_letter, side)

    @rule(
        length=st.sampled_from([1, 2, 3, 4]),
        heads=st.sampled_from([0, 30, 50, 80]),
        two=st.booleans(),
        opener=st.sampled_from([None, 0, 1]),
    )
    def penney_options(self, length, heads, two, opener):
        self.send(self.penney.set_options, PenneyOptions(length, heads, two, opener))

    @rule(sequence=st.text("HT", min_size=2, max_size=3), rival=st.text("HT", min_size=2, max_size=3))
    def penney_set_up(self, sequence, rival):
        self.send(self.penney.set_up, sequence, rival)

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

    @rule(game=st.sampled_from(["mind", "rps"]), data=st.data())
    def change_rival(self, game, data):
        model = getattr(self, game)
        self.send(model.set_rival, data.draw(st.sampled_from([*model.rivals, "nobody"])))

    @invariant()
    def penney_is_sound(self):
        model = self.penney
        assert model.timer.isActive() == (model.phase is Phase.TOSSING)
        assert model.games_at_chance.total() == model.score.played
        if model.phase is Phase.CHOOSING:
            assert model.tosses == ""
            return
        first, second = model.sequences
        assert first != second and len(first) == len(second) == model.length
        assert first not in model.tosses[:-1] and second not in model.tosses[:-1]
        assert model.tosses.endswith((first, second)) == (model.phase is Phase.OVER)

    @invariant()
    def points_add_up(self):
        for model in (self.mind, self.rps):
            outcomes = [played.outcome for played in model.rounds]
            assert model.points == tuple(map(outcomes.count, (Outcome.WIN, Outcome.LOSS, Outcome.TIE)))
        assert max(self.mind.points) <= 25 and self.mind.points.played <= 49
        assert self.rps.score == self.rps.points

    def teardown(self):
        self.penney.leave()


def test_commands_in_any_order(qapp):
    run_state_machine_as_test(Games)
