from itertools import cycle
from types import SimpleNamespace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from coin_games_gui.games.duel.review import view
from coin_games_gui.games.duel.review.findings import Progress, Replay, Story, find, follow_up
from coin_games_gui.games.penney import review as penney_review
from coin_games_gui.match import review_card
from coin_games_gui.rules.duel import MIND_READER
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.rules.tells import Count, Habit, Occasion, Response
from coin_games_gui.storage.records import ENDED, LOST
from tests.drivers import losing_move, winning_move
from tests.games.duel.random_players import random_reviews
from tests.helpers import press
from tests.storage.entries import entry


def settled(review):
    card = review.card
    (card.model.looking_back if hasattr(card, "model") else card.reading).finish()
    assert not card.grab().isNull()
    return card


def review_of(game, written):
    game.model.sitting.store.tabs.write(written)
    review = game.tab.spec.build_review(game.tab.spec, written.match, game.tab.context)
    review.setParent(game.window)
    return settled(review)


def stored_review(game, name, moves, status=LOST):
    """A match without plans, as format 1 has, in which every move was guessed."""
    written = entry(name, "classic", (0, len(moves), 0), status)
    rounds = tuple(each._replace(move=m, reply=m, plan=None) for each, m in zip(written.rounds, moves, strict=True))
    return review_of(game, written._replace(rounds=rounds))


def test_a_loser_sees_their_tell_and_steps_through_it_by_key_and_mouse(play):
    game, moves = play("mind-reader", Randomness(1)), cycle("HT")
    game.model.set_opponent("classic")
    game.play_out(lambda _: next(moves))
    card, played = settled(game.see_result().review), len(game.model.rounds)
    assert f"You switched {played - 1} times out of {played - 1}." in card.accessibleName()
    assert card.lit == set(range(1, played))
    before = card.grab().toImage()
    press(game.window, Qt.Key.Key_Left)
    assert f"Round {played}: you lost" in card.accessibleName() and "you had picked" in card.accessibleName()
    assert card.grab().toImage() != before
    point = card.to_widget.map(card.columns()[played - 4].center()).toPoint()
    QTest.mouseClick(card, Qt.MouseButton.LeftButton, pos=point)
    assert f"Round {played - 3}:" in card.accessibleName()


def test_a_winner_is_praised(play):
    game = play("mind-reader")
    game.play_out(winning_move)
    assert "What you did well" in settled(game.see_result().review).accessibleName()


def test_a_loss_to_the_random_opponent_is_never_blamed_on_a_habit(play):
    game = play("rps")
    game.model.set_opponent("random")
    game.play_out(losing_move)
    words = settled(game.see_result().review).accessibleName()
    assert "luck decided" in words and "Your tell" not in words


def test_between_two_people_the_loser_is_told_their_tell(play):
    written = entry("a", "friend", (10, 0, 0), ENDED)
    rounds = tuple(each._replace(move="P", reply="R", plan=None) for each in written.rounds)
    game = play("rps")
    card = review_of(game, written._replace(rounds=rounds))
    loser = game.tab.spec.names_in(written.match, game.model.sitting.store)[1]
    assert card.summary[:2] == (f"Your tell, {loser}", "You picked rock 10 times out of 10.")
    assert (card.summary.seat, card.summary.firmness) == (1, "A strong hint")
    assert card.summary.notes[1].text == "You picked paper 10 times out of 10."


def test_a_hint_becomes_established_and_then_the_tip_works(play):
    game = play("mind-reader")
    assert "Could be luck" in stored_review(game, "a", "HTHTHTHT").accessibleName()
    words = stored_review(game, "b", "HT" * 12).accessibleName()
    assert "Established over 2 matches" in words and "needs more practice" in words
    assert "Your last tip worked" in stored_review(game, "c", "HHTT" * 6).accessibleName()


def test_very_short_and_very_long_matches_are_reviewed(play):
    game = play("mind-reader")
    assert "Too few rounds" in stored_review(game, "a", "H").accessibleName()
    card = stored_review(game, "b", "HHT" * 4000, ENDED)
    assert "last 300 rounds" in card.accessibleName()
    card.move_by(-1)
    assert "Round 12000:" in card.accessibleName().replace(",0", "0")
    card.move_by(1)
    assert card.step == 0 and 0 in card.columns()


def test_penneys_review_shows_the_better_reply(play):
    game, written = play("penney"), entry("a", "computer", (0, 1, 0), LOST)
    for opener, verdict in ((1, "Against HHT, THH wins 75% of games. Your HTT wins 33.3%."), (0, "No first pick can")):
        setup = f'{{"sequences": ["HTT", "HHT"], "heads_percent": 50, "opener": {opener}}}'
        card = review_of(game, written._replace(game=written.game._replace(id=f"g{opener}", setup=setup), rounds=()))
        card.go_to(card.steps - 1)
        assert verdict in card.accessibleName()


def test_a_count_that_luck_often_gives_is_not_called_a_tell(play):
    summary = stored_review(play("mind-reader"), "a", "HTHTHTHT").summary
    assert (summary.label, summary.firmness) == ("What cost you the most", "Could be luck")
    assert summary.notes[0].text == "Repeat your move about half the time."


def test_a_tip_is_judged_only_when_the_numbers_carry_it():
    def progress(times, cases, moves):
        then = Count(Habit(Occasion.ANY, Response.PICK, "H"), tuple(range(times)), cases, 0.5)
        return follow_up(then, Replay(MIND_READER, list(map(MIND_READER.judge, moves, moves)), [], -1)).progress

    assert progress(22, 25, "HHHHTT") is progress(8, 11, "HTTTTTTTTT") is Progress.UNCLEAR
    assert progress(28, 30, "HT" * 15) is Progress.WORKED
    assert progress(28, 30, "HHT" * 10) is Progress.BETTER
    assert progress(28, 30, "T" * 12) is Progress.OVERDONE


def test_random_players_seldom_get_a_firm_grade_or_a_verdict():
    tally = random_reviews(MIND_READER, 30, 8)
    assert tally["COULD_BE_LUCK"] > 50
    assert sum(tally[each] for each in ("STRONG_HINT", "ESTABLISHED", "WORKED", "BETTER", "OVERDONE")) <= 12


def test_every_round_has_its_mark_and_the_headline_is_spoken(play, monkeypatch, qtbot):
    marks, spoken = [], []
    monkeypatch.setattr(review_card, "announce", lambda _, text: spoken.append(text))
    game = play("rps", Randomness(1))
    moves = cycle("RPS")
    game.play_out(lambda _: next(moves))
    card = settled(game.see_result().review)
    qtbot.waitUntil(lambda: bool(spoken))
    assert card.summary.headline in spoken[0]
    monkeypatch.setattr(view, "draw_mark", lambda painter, center, outcome, two_players: marks.append(outcome))
    card.grab()
    assert marks[:-3] == [game.model.rounds[place].outcome for place in card.columns()]
    assert len(set(marks[-3:])) == 3


def test_all_the_rounds_where_it_was_surest_are_shaded():
    rounds = list(map(MIND_READER.judge, "HHTTHHTTHHTT", "TTHHTTHHHHTT"))
    reason = SimpleNamespace(kind=None)
    plans = [SimpleNamespace(expected="H", confidence=0.6 + place / 100, reason=reason) for place in range(12)]
    assert find(Replay(MIND_READER, rounds, plans, 4))[:3] == (Story.BEAT_SUREST, tuple(range(2, 12)), 10)


def test_penneys_better_choice_is_compared_with_yours_alone(play, monkeypatch):
    drawn, written = [], entry("a", "computer", (0, 1, 0), LOST)
    monkeypatch.setattr(penney_review, "_draw_pattern", lambda painter, box, *row: drawn.append(row[:2]))
    setup = '{"sequences": ["HTT", "HHT"], "heads_percent": 50, "opener": 1}'
    review_of(play("penney"), written._replace(game=written.game._replace(setup=setup), rounds=()))
    assert set(drawn) == {("You", "HTT"), ("Better", "THH")}
