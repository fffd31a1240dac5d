"""A win is cheered and kept in the record, and brings no prize."""

import sqlite3
from contextlib import closing

import pytest

from coin_games_gui.players import record_board
from coin_games_gui.players.standing import Standing
from coin_games_gui.rules.score import Score
from coin_games_gui.storage.records import ENDED, LOST, WON, Player, Record
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.characters import Mood
from coin_games_gui.ui.drawing.confetti import Confetti
from tests.drivers import losing_move, winning_move
from tests.models import SPECS
from tests.pictures import words_in
from tests.players.people import your_page
from tests.storage.entries import entry, write_history


@pytest.mark.parametrize(
    ("record", "mood", "words"),
    [
        (None, Mood.WAITING, ["Not played yet"]),
        (Record(0, 0, None, Score(3, 4)), Mood.WAITING, ["No match finished yet", "Points 3–4"]),
        (Record(0, 2, None, Score(9, 50)), Mood.SMUG, ["Won 0, lost 2", "Points 9–50"]),
        (Record(1, 3, Score(25, 21)), Mood.RATTLED, ["Won 1, lost 3", "Beaten, best 25–21"]),
        (Record(1, 1, Score(25, 2)), Mood.RATTLED, ["Won 1, lost 1", "Beaten, best 25–2"]),
        (Record(2, 1, Score(25, 0)), Mood.BEATEN, ["Won 2, lost 1", "Beaten, best 25–0"]),
        (Record(1, 0, Score(0, 0)), Mood.BEATEN, ["Won 1, lost 0", "Beaten"]),
    ],
)
def test_a_record_is_drawn_with_its_face(qtbot, monkeypatch, record, mood, words):
    moods, spec = {}, SPECS["mind-reader"]
    monkeypatch.setattr(
        record_board, "draw_character", lambda *_, character, mood: moods.update({character.name(): mood})
    )
    qtbot.addWidget(board := record_board.RecordBoard())
    board.resize(900, 200)
    board.show_groups(record_board.groups_of(Standing({(spec.key, "classic"): record}), [spec], []))
    drawn = words_in(board)
    assert drawn[drawn.index("Classic") + 1 :][: len(words)] == words and moods["Classic"] is mood
    assert ", ".join(["Classic", *words]) in board.accessibleName()


def test_the_friends_played_most_are_in_the_record(qapp):
    records = {"a": Record(1, 0), "b": Record(0, 5), "c": Record(2, 1), "d": Record(4, 0)}
    (group,) = record_board.groups_of(Standing(friends=records), [], [Player(key, key.upper()) for key in records])
    assert [(place.name, place.record) for place in group.rivals] == [
        ("B", "Won 0, lost 5"),
        ("D", "Won 4, lost 0"),
        ("C", "Won 2, lost 1"),
    ]


def test_only_a_computer_that_lost_a_match_with_a_goal_is_called_beaten(play, files):
    results = [("classic", LOST), ("classic", WON), ("classic", LOST), ("shannon", WON), ("oracle", LOST)]
    results += [("oracle", ENDED), ("friend", WON)]
    write_history(files.history, [entry(f"m{n}", key, status=status) for n, (key, status) in enumerate(results)])
    game = play("mind-reader")
    lines = your_page(game).record.accessibleName().splitlines()
    assert {line.split(", ")[1] for line in lines if "Beaten" in line} == {"Classic", "Shannon"}


@pytest.fixture
def ending(cues, monkeypatch):
    """Shows a finished match's result, and returns its headline, its sound, and what came with them."""
    bursts = []
    monkeypatch.setattr(Confetti, "burst", lambda _: bursts.append("confetti"))

    def seen(game):
        bursts.clear()
        result = game.see_result()
        shown = result.headline.text(), cues[-1][0], *bursts
        game.model.play_again()
        return shown

    return seen


def play_rounds(game, choose, rounds):
    for _ in range(rounds):
        game.model.thinking.finish()
        assert game.model.choose(choose(game.model))


def test_every_win_is_cheered(play, ending):
    game = play("rps")
    play_rounds(game, losing_move, 10)
    assert ending(game) == ("Tumble wins, 10–0", Cue.LOSS)
    for _ in range(2):
        play_rounds(game, losing_move, 2)
        play_rounds(game, winning_move, 10)
        assert ending(game) == ("You win, 10–2", Cue.WIN, "confetti")
    play_rounds(game, winning_move, 1)
    game.model.give_up()
    assert ending(game) == ("You gave up", Cue.LOSS)


def test_a_win_that_waits_to_be_saved_is_cheered(play, ending, files):
    game = play("rps")
    play_rounds(game, winning_move, 9)
    with closing(sqlite3.connect(files.history, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        play_rounds(game, winning_move, 1)
        assert ending(game) == ("You win, 10–0", Cue.WIN, "confetti")


def test_an_endless_match_is_cheered_unless_it_is_level(play, ending):
    game = play("rps")
    game.model.set_goal(None)
    for losses, expected in ((1, ("You led, 2–1", Cue.WIN, "confetti")), (2, ("Level at 2–2", Cue.TIE))):
        play_rounds(game, winning_move, 2)
        play_rounds(game, losing_move, losses)
        game.model.give_up()
        assert ending(game) == expected


def test_an_endless_match_names_the_opponent_who_led(play, ending):
    game = play("rps")
    game.model.set_goal(None)
    play_rounds(game, winning_move, 1)
    play_rounds(game, losing_move, 3)
    game.model.give_up()
    assert ending(game)[0] == "Tumble led, 3–1"


@pytest.mark.parametrize("loser", [0, 1])
def test_between_friends_either_winner_is_cheered(play, ending, loser):
    game = play("rps")
    game.model.set_opponent("friend")
    game.model.choose_for(0, "R")
    game.model.choose_for(1, "R")
    name = game.scene.names[loser]
    assert game.model.give_up(loser)
    assert ending(game) == (f"{name} gave up", Cue.WIN, "confetti")
