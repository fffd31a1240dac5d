"""Players who know an opponent's chances, though not how chance will fall."""

from coin_games_gui.rules.match import Match
from coin_games_gui.rules.score import Outcome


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


def play_match(opponent, goal, line=None):
    """Whether the player won, and their moves: those of `line`, over and over, or else the informed ones."""
    opponent.begin_match(goal)
    match, moves = Match(goal), ""
    while match.result is None:
        moves += line[len(moves) % len(line)] if line else informed_move(opponent)
        match = match.after(opponent.duel.judge(moves[-1], opponent.move()).outcome)
        opponent.observe(moves[-1], opponent.move())
    return match.result is Outcome.WIN, moves
