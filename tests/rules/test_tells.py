from coin_games_gui.rules.duel import MIND_READER, RPS
from coin_games_gui.rules.tells import Habit, Occasion, Response, count


def rounds(moves, replies=None, duel=MIND_READER):
    return list(map(duel.judge, moves, replies or moves))


def test_a_count_names_the_rounds_that_kept_to_the_habit():
    found = count(MIND_READER, Habit(Occasion.WIN, Response.SWITCH), rounds("HTTHHT", "THTTTH"))
    assert (found.places, found.cases) == ((1, 5), 4)
    found = count(RPS, Habit(Occasion.TIE, Response.TO_WINNER), rounds("RPSP", duel=RPS))
    assert (found.places, found.cases, found.chance) == ((1, 2), 3, 1 / 3)
