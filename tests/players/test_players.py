import pytest

from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.saving.roster import LONGEST_NAME
from tests.helpers import all_text, read_csv
from tests.players.people import add_player, from_picker, give_name, locked, playing_as, query, your_page
from tests.saving.records import store_text, stored_text


def test_each_player_keeps_their_match_and_the_last_one_returns(play):
    game = play("rps")
    game.type("RPS")
    assert playing_as(game) == "You"
    add_player(game, "Ann")
    assert playing_as(game) == "Ann" and not game.model.rounds
    game.type("P")
    from_picker(game, "You")
    assert [each.move for each in game.model.rounds] == ["R", "P", "S"]
    from_picker(game, "Ann")
    game.window.close()
    game = play("rps")
    assert playing_as(game) == "Ann" and [each.move for each in game.model.rounds] == ["P"]


def test_a_seeded_run_is_played_by_you_and_changes_nobody(play):
    game = play("rps")
    add_player(game, "Ann")
    game.window.close()
    game = play("rps", Randomness(1))
    assert playing_as(game) == "You"
    add_player(game, "Bob")
    game.window.close()
    assert playing_as(play("rps")) == "Ann"


@pytest.mark.parametrize("name", ["<b>Al</b>", "R&D", 'O\'Neil "x";--', "{name} {0}", "=1+1", "👩‍👩‍👧 Zoë", "שרה"])
def test_a_name_stays_text(play, save, name):
    game = play("rps")
    from_picker(game, "Change your name…")
    give_name(game, f"  {name}\t")
    assert name in playing_as(game)
    game.face("A friend")
    game.type("19")
    assert name in game.scene.names[0] and name in game.text and game.scene.names[1] == "Guest"
    assert not game.window.grab().isNull()
    page = your_page(game)
    game.click("Past matches")
    header, first = read_csv(save(page.saving.csv))
    assert first[header.index("player")] == ("'=1+1" if name == "=1+1" else name)


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        (" \u200b ", "Type a name"),
        ("x" * (LONGEST_NAME + 1), "the most is 24"),
        ("YOU", "already"),
        ("guest", "already"),
    ],
)
def test_a_bad_name_is_refused_with_its_reason(play, files, name, reason):
    game = play("rps")
    add_player(game, name)
    assert reason in game.text and game.page.field.text() == name
    assert query(files, "SELECT id FROM players") == [("you",)]


def test_two_players_see_their_record_from_either_side(play):
    game = play("rps")
    add_player(game, "Ann")
    game.face("A friend")
    game.click("Add a player…")
    give_name(game, "Bob")
    assert game.scene.names == ("Ann", "Bob")
    game.type("19" * 10)
    assert game.see_result().headline.text() == "Ann wins, 10–0"
    from_picker(game, "Bob")
    game.face("A friend")
    assert game.buttons("Ann")[0].words.detail == "Won 0, lost 1"
    page = your_page(game)
    game.click("Record")
    assert "Friends, Ann, Won 0, lost 1" in game.text
    assert [(row.label, row.words.seat) for row in page.matches.rows] == [("Ann wins, 10–0", 1)]


def test_each_friend_has_a_match_of_their_own(play):
    game = play("rps")
    game.face("A friend")
    game.type("19")
    game.face("Add a friend’s name…")
    give_name(game, "Bob")
    game.click("‹ Back")
    assert game.model.match.points == (0, 0, 0)
    game.type("1818")
    game.window.close()
    game = play("rps")
    assert (game.scene.names, game.model.match.points) == (("Player 1", "Bob"), (0, 2, 0))
    game.face("A friend")
    game.click("Guest")
    assert game.model.match.points == (1, 0, 0)


def test_deleting_a_player_asks_and_leaves_nothing_of_theirs(play, files):
    game = play("rps")
    game.type("R")
    add_player(game, "Annabel")
    store, player = game.model.context.store, game.model.context.player
    store_text(store, "learn", "3", player)
    game.face("The Oracle")
    game.type("PPP")
    game.model.give_up()
    from_picker(game, "Delete this player…")
    game.click("Keep")
    assert playing_as(game) == "Annabel" and stored_text(store, "learn", player) == "3"
    from_picker(game, "Delete this player…")
    game.click("Delete")
    assert playing_as(game) == "You" and len(game.model.rounds) == 1
    stored = b"".join(path.read_bytes() for path in files.history.parent.glob("history.*"))
    assert b"Annabel" not in stored and player.encode() not in stored
    assert query(files, "SELECT move FROM rounds") == [("R",)]


def test_deleting_the_only_player_starts_over_as_you(play):
    game = play("rps")
    from_picker(game, "Change your name…")
    give_name(game, "Ann")
    game.type("R")
    from_picker(game, "Delete this player…")
    game.click("Delete")
    assert playing_as(game) == "You" and not game.model.rounds


def test_a_player_who_is_playing_in_another_window_is_kept(play):
    there = play("rps")
    add_player(there, "Ann")
    there.type("R")
    here = play("mind-reader")
    here.type("H")
    from_picker(here, "Delete this player…")
    here.click("Delete")
    assert "playing in another window" in here.text and playing_as(here) == "Ann" and len(here.model.rounds) == 1


def test_a_player_who_was_deleted_elsewhere_comes_back_by_playing(play, start):
    game = play("rps")
    add_player(game, "Ann")
    other = start()
    other.remover.delete_player(game.model.context.player)
    assert [each.name for each in other.roster.all()] == [""]
    game.face("The Oracle")
    game.type("R")
    assert [each.name for each in other.roster.all()] == ["", "Ann"]


def test_a_locked_history_loses_nothing(play, files, qtbot):
    game = play("rps")
    add_player(game, "Ann")
    store = game.model.context.store
    with locked(files):
        game.type("RP")
        store_text(store, "learn", "2")
        from_picker(game, "You")
        add_player(game, "Bob")
        assert (
            playing_as(game) == "Bob"
            and "Not saved yet" in all_text(game.window)
            and stored_text(store, "learn") == "2"
        )
        from_picker(game, "Ann")
        assert len(game.model.rounds) == 2
    qtbot.waitUntil(lambda: not store.unsaved.waiting)
    assert query(files, "SELECT * FROM progress") == [("you", "learn", "2")]
    assert query(files, "SELECT name, rounds FROM players JOIN matches ON player = players.id JOIN games") == [
        ("Ann", 2)
    ]


def test_adding_a_friend_asks_for_the_first_players_name(play):
    game = play("rps")
    game.face("Add a friend’s name…")
    give_name(game, "Bob")
    assert "first player’s name" in game.text
    give_name(game, "Ann")
    assert game.scene.names == ("Ann", "Bob")


def test_you_is_never_offered_as_the_other_seat(play):
    game = play("rps")
    add_player(game, "Ann")
    game.face("A friend")
    assert [each.label for each in game.page.rows.values()] == ["Guest", "The player without a name"]


def test_a_name_being_changed_over_the_classroom_closes_with_its_player(play):
    game = play("classroom")
    add_player(game, "Ann")
    game.window.tab.pop_all()
    from_picker(game, "Change your name…")
    assert game.window.tab.pages
    game.window.players.delete_player()
    assert not game.window.tab.pages and game.window.banner.isHidden()
