"""An opponent's face and lines follow the play."""

import re
from itertools import accumulate
from random import Random

import pytest

from coin_games_gui.rules.drama import Moment
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.rules.score import Outcome
from tests.drivers import losing_move, winning_move
from tests.helpers import FixedDraw
from tests.models import COMPUTERS, SPECS
from tests.pictures import art_in


def true_moments(position):
    """Worked out afresh, and not by the code that chooses the lines."""
    (goal, (wins, losses, _), _), outcomes = position.match, position.outcomes
    leads = list(accumulate(outcome.value for outcome in outcomes))
    holds = {
        Moment.GREETING: not outcomes,
        Moment.MY_POINT: outcomes[-1:] == (Outcome.LOSS,),
        Moment.YOUR_POINT: outcomes[-1:] == (Outcome.WIN,),
        Moment.MY_STREAK: outcomes[-3:] == (Outcome.LOSS,) * 3,
        Moment.YOUR_STREAK: outcomes[-3:] == (Outcome.WIN,) * 3,
        Moment.MY_COMEBACK: wins == losses and max(leads, default=0) >= 3,
        Moment.YOUR_COMEBACK: wins == losses and min(leads, default=0) <= -3,
        Moment.MY_MATCH_POINT: losses == goal - 1,
        Moment.YOUR_MATCH_POINT: wins == goal - 1,
        Moment.I_WON: losses == goal,
        Moment.YOU_WON: wins == goal,
    }
    return [moment for moment, true in holds.items() if true]


def play_point(model, win):
    if model.offer.key == "penney":
        model.next_game()
        for side in "HTHT":
            model.add(side)
        model.skip()
    else:
        model.thinking.finish()
        model.choose((winning_move if win else losing_move)(model))


@pytest.mark.parametrize(("key", "opponent"), COMPUTERS)
def test_a_voice_never_repeats_in_a_match_and_what_stands_in_its_bubble_is_true(play, key, opponent):
    game, rng = play(key, Randomness(1)), Random(1)
    game.window.hide()
    game.model.set_opponent(opponent)
    game.model.set_goal(10)
    lines = SPECS[key].cast[opponent].lines()
    assert all(lines[moment] for moment in Moment)
    scripted = {line for each in lines.values() for line in each}
    for plan in ("WWWLLLLLLWWWWW", "LLLLWWWWWLW", "", ""):
        wins, said = iter(plan), [game.scene.speech]
        while game.model.match.result is None:
            play_point(game.model, next(wins, rng.choice("WL")) == "W")
            game.scene.beat.skip()
            speech, position = game.scene.speech, game.scene.position
            if speech in scripted:
                assert any(speech in lines[moment] for moment in true_moments(position)), (speech, position.match)
            elif speech:
                assert position.outcomes[-1] is Outcome.LOSS, "it boasts of a habit only when that has paid"
            said += [speech] * (speech != said[-1])
        said = list(filter(None, said))
        assert len(set(said)) == len(said) >= 4
        game.model.play_again()


def test_it_boasts_of_a_habit_with_the_true_count(play):
    game = play("mind-reader", FixedDraw("T"))
    while "HHHH" not in game.scene.speech and game.model.match.result is None:
        game.type("H")
    assert re.findall(r"\d+", game.scene.speech) == [str(game.points.played - 4)] * 2


def test_the_face_follows_the_match(play):
    game = play("rps", FixedDraw("R"))
    for moves, mood in (("", "waiting"), ("SS", "smug"), ("R", "waiting"), ("PPP", "rattled"), ("P" * 7, "beaten")):
        game.type(moves)
        assert [name for name in art_in(game.scene) if "characters" in name] == [f"characters/random/{mood}"]


def test_coming_back_to_a_match_does_not_repeat_a_line(play):
    game, said = play("rps", FixedDraw("R")), []
    for _ in range(4):
        game.type("P")
        said.append(game.scene.speech)
        game.face("The Oracle")
        game.face("Tumble")
        game.model.thinking.finish()
        said.append(game.scene.speech)
    said = list(filter(None, said))
    assert game.points.wins == 4 and len(set(said)) == len(said) >= 3
