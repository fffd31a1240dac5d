"""Players who know an opponent's chances, though not its dice."""

from coin_games_gui import create_opponent
from coin_games_gui.rules.duel import MIND_READER
from coin_games_gui.rules.score import Outcome, Score


def expected_gain(opponent, move):
    """What the opponent can expect from this round if the person plays `move`."""
    duel = opponent.duel
    chances = zip(duel.moves, opponent.plan().chances, strict=True)
    return sum(-chance * duel.judge(move, reply).outcome.value for reply, chance in chances)


def informed_move(opponent):
    return min(opponent.duel.moves, key=lambda move: expected_gain(opponent, move))


def against_informed_player(opponent, rounds, bait=0):
    """The opponent's expected and actual gain. With `bait`, the player feeds it that many rounds in 20."""
    expected = actual = 0
    for number in range(rounds):
        move = opponent.duel.moves[0] if number % 20 < bait else informed_move(opponent)
        expected += expected_gain(opponent, move)
        actual -= opponent.duel.judge(move, opponent.move()).outcome.value
        opponent.observe(move, opponent.move())
    return expected, actual


def wins_match(seed, choose):
    """Whether `choose(opponent, round number)` beats the Oracle to 25."""
    opponent, points = create_opponent("mind-reader", "oracle", seed), Score()
    while MIND_READER.result(points) is None:
        move = choose(opponent, points.played)
        points = points.after(MIND_READER.judge(move, opponent.move()).outcome)
        opponent.observe(move, opponent.move())
    return MIND_READER.result(points) is Outcome.WIN
