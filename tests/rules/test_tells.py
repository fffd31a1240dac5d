from random import Random

from coin_games_gui.rules.duel import MIND_READER, RPS
from coin_games_gui.rules.tells import MATCHES_WEIGHED, Evidence, Habit, Occasion, Response, count, first_weighed

SWITCHING = Habit(Occasion.ANY, Response.SWITCH)


def rounds(moves, replies=None, duel=MIND_READER):
    return list(map(duel.judge, moves, replies or moves))


def test_a_count_names_the_rounds_that_kept_to_the_habit():
    found = count(MIND_READER, Habit(Occasion.WIN, Response.SWITCH), rounds("HTTHHT", "THTTTH"))
    assert (found.places, found.cases) == ((1, 5), 4)
    found = count(RPS, Habit(Occasion.TIE, Response.TO_WINNER), rounds("RPSP", duel=RPS))
    assert (found.places, found.cases, found.chance) == ((1, 2), 3, 1 / 3)


def test_every_match_is_among_those_weighed_for_it():
    assert all(0 <= place - first_weighed(place) < MATCHES_WEIGHED for place in range(200))


def test_a_later_start_needs_more_evidence():
    def rounds_needed(start):
        for length in range(2, 60):
            evidence = Evidence(MIND_READER, SWITCHING, start)
            evidence.add(rounds(("HT" * 30)[:length]))
            if evidence.established:
                return length
        return None

    assert rounds_needed(0) < rounds_needed(100) < rounds_needed(10_000)


def test_a_coin_establishes_nothing_and_another_habit_does_not_establish_this_one():
    for moves in ("".join(Random(1).choices("HT", k=200)), "HHTT" * 50):
        evidence = Evidence(MIND_READER, SWITCHING, 0)
        evidence.add(rounds(moves))
        assert not evidence.established
