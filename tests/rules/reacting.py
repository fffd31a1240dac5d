"""Players whose habit is known, and their matches against the app's opponents."""

from coin_games_gui.opponents import OPPONENTS
from coin_games_gui.opponents.random_opponent import RandomOpponent
from coin_games_gui.rules.duel import MATCH_POINTS
from coin_games_gui.rules.score import Outcome

MATCH = 50
# For each result that a player reacts to, whether they then stay.
REACTIONS = {
    "switches after a loss": {Outcome.LOSS: False},
    "stays after a loss": {Outcome.LOSS: True},
    "win-stay, lose-shift": {Outcome.WIN: True, Outcome.LOSS: False},
}


def opponent_of(duel, name, rng, goal=MATCH_POINTS):
    """Random replies are also given in Mind Reader, which offers no such opponent."""
    return {"random": RandomOpponent, **OPPONENTS[duel.key]}[name](duel, rng, goal)


def play(opponent, choose, most=MATCH):
    """One match as `find_tell` takes it: to the opponent's goal, or `most` rounds. `choose` sees the rounds so far."""
    rounds, points = [], dict.fromkeys(Outcome, 0)
    while len(rounds) < most and opponent.goal not in (points[Outcome.WIN], points[Outcome.LOSS]):
        rounds.append(played := opponent.duel.judge(choose(rounds), opponent.move()))
        opponent.observe(played.move, played.reply)
        points[played.outcome] += 1
    opponent.new_match()
    return "".join(each.move for each in rounds), "".join(each.reply for each in rounds)


def typed_blind(opponent, moves):
    return play(opponent, lambda rounds: moves[len(rounds)], len(moves))


def reacting(opponent, reaction, strength, rng):
    """The match of a player who reacts in the share `strength` of the cases, and otherwise picks at random."""
    moves, stays = opponent.duel.moves, REACTIONS[reaction]

    def choose(rounds):
        if not rounds or rounds[-1].outcome not in stays or rng.random() >= strength:
            return rng.choice(moves)
        return rounds[-1].move if stays[rounds[-1].outcome] else rng.choice(moves.replace(rounds[-1].move, ""))

    return play(opponent, choose, most=2 * MATCH)
