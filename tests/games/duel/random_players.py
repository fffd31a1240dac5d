"""What the review says to players who really are random."""

from collections import Counter
from random import Random

from coin_games_gui.games.duel.review.findings import Replay, find, firmness, follow_up
from coin_games_gui.rules.score import Outcome
from coin_games_gui.rules.tells import MATCHES_WEIGHED, Evidence, first_weighed, habits_of


def random_player(duel, matches, seed):
    """Whether their play ever passed for more than chance. No habit is established unless it does."""
    rng, habit, weighing = Random(seed), habits_of(duel)[0], {}
    for place in range(matches):
        rounds = [duel.judge(*rng.choices(duel.moves, k=2)) for _ in range(rng.randrange(25, 50))]
        for start in {first_weighed(later) for later in range(place, place + MATCHES_WEIGHED)}:
            if start <= place:
                weighing.setdefault(start, Evidence(duel, habit, start)).add(rounds)
        if weighing[first_weighed(place)].beyond_chance:
            return True
    return False


def random_reviews(duel, players, matches):
    """How many reviews of random play, in matches to 10, have each grade and each verdict on a tip. At most 20 each."""
    rng, tally = Random(0), Counter()
    for _ in range(players):
        played, tip = [], None
        for _ in range(matches):
            rounds, points = [], Counter()
            while max(points[Outcome.WIN], points[Outcome.LOSS]) < 10:
                rounds.append(duel.judge(*rng.choices(duel.moves, k=2)))
                points[rounds[-1].outcome] += 1
            played.append(rounds)
            replay = Replay(duel, rounds, [None] * len(rounds), points[Outcome.WIN] - points[Outcome.LOSS])
            if tip:
                tally[follow_up(tip, replay).progress.name] += 1
            if tip := find(replay).to_mend:
                evidence = Evidence(duel, tip.habit, 0)
                for each in played:
                    evidence.add(each)
                tally[firmness(duel, tip, evidence).name] += 1
    return tally
