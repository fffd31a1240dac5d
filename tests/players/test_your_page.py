import shutil
from dataclasses import replace

from PySide6.QtCore import Qt

from coin_games_gui.app.games import GAMES
from coin_games_gui.players.match_list import PAGE_LENGTH
from coin_games_gui.storage.records import FIRST_PLAYER, LOST, WON
from coin_games_gui.ui.controls.basic import Text
from tests.drivers import winning_move
from tests.helpers import ROOT, press, read_csv
from tests.pictures import words_in
from tests.players.people import query, your_page
from tests.storage.entries import entry, write_history

RELEASED_COLUMNS = (
    "game_number game opponent status sequence rival_sequence heads_percent round played_at move reply result"
)


def titles(page):
    return [row.label for row in page.matches.rows]


def test_a_win_is_in_the_record(play):
    game = play("rps")
    game.play_out(winning_move)
    your_page(game)
    game.click("Record")
    assert "Tumble, Won 1, lost 0, Beaten, best 10–0" in game.text and game.text.count("Beaten") == 1


def test_records_add_up_over_a_history_that_is_read_in_parts(play, files, monkeypatch):
    monkeypatch.setattr("coin_games_gui.players.standing._MATCHES_AT_A_TIME", 2)
    results = [((25, 9, 0), WON), ((1, 25, 0), LOST), ((25, 2, 0), WON), ((25, 20, 0), WON), ((25, 7, 0), WON)]
    write_history(files.history, [entry(f"m{n}", "classic", *result) for n, result in enumerate(results)])
    game = play("rps")
    your_page(game)
    game.click("Record")
    assert "Classic, Won 4, lost 1, Beaten, best 25–2" in game.text


def test_readability_stands_beside_chance(play, files):
    write_history(files.history, [entry("a", points=(100, 0, 0), status=WON), entry("b", points=(3, 0, 0))])
    game = play("rps")
    page = your_page(game)
    game.click("How readable")
    assert [share for _, share in page.readability.chart.plot.dots] == [0, 0]
    assert "guessed 0 of your latest 100 moves" in game.text and "Pure chance 50%" in game.text
    assert not game.window.grab().isNull()


def test_a_past_match_opens_with_or_without_a_replay(play, files):
    def review(spec, match, context):
        return Text("Replay of a") if match.id == "a" else None

    write_history(files.history, [entry("a", points=(3, 25, 0), status=LOST), entry("b", "oracle", (25, 9, 0), WON)])
    game = play("rps", games=[replace(spec, build_review=review) for spec in GAMES])
    page = your_page(game)
    game.click("Past matches")
    assert titles(page) == ["You win, 25–9", "Classic wins, 25–3"]
    for title, words in zip(titles(page), ("no replay", "Replay of a"), strict=True):
        game.click(title)
        assert title in game.text and words in game.text
        press(game.window, Qt.Key.Key_Escape)


def test_older_matches_are_a_click_away(play, files):
    write_history(files.history, [entry(f"m{n}", points=(25, n, 0), status=WON) for n in range(PAGE_LENGTH + 1)])
    game = play("rps")
    page = your_page(game)
    game.click("Past matches")
    game.click("Older ›")
    assert titles(page) == ["You win, 25–0"] and not game.buttons("Older ›")


def test_deleting_asks_first_and_spares_other_players(play, files):
    own = [entry(name, points=(25, losses, 0), status=WON) for losses, name in enumerate("ab")]
    write_history(files.history, [*own, entry("c", player="ann")])
    game = play("rps")
    game.type("R")
    page = your_page(game)
    game.click("Past matches")
    for clicks, left in (
        (("You win, 25–1", "Delete…", "Keep", "‹ Back"), 3),
        (("You win, 25–1", "Delete…", "Delete"), 2),
        (("Delete all…", "Delete"), 0),
    ):
        for label in clicks:
            game.click(label)
        page.loading.finish()
        assert len(page.matches.rows) == left
    assert query(files, "SELECT id FROM matches") == [("c",)] and not game.model.rounds


def test_a_large_deletion_is_hidden_at_once_and_finished_by_the_next_start(start, files):
    write_history(files.history, [entry("a", points=(20_000, 0, 0), status=WON)])
    store = start()
    store.remover.delete(None)
    assert store.read(lambda history: (history.matches(FIRST_PLAYER), history.records(FIRST_PLAYER))) == ([], {})
    store.close()
    assert query(files, "SELECT count(*) FROM rounds") != [(0,)]
    store = start()
    store.tabs.write(entry("b"))
    while store.remover.erasing.isActive():
        store.remover.erasing.erase_some()
    assert query(files, "SELECT count(*) FROM rounds") == [(1,)] and query(files, "SELECT id FROM matches") == [("b",)]


def test_you_inherit_format_1_and_export_every_round_of_it(play, files, save):
    files.history.parent.mkdir()
    shutil.copy(ROOT / "tests/storage/format-1.sqlite3", files.history)
    game = play("rps")
    page = your_page(game)
    game.click("Past matches")
    header, *rows = read_csv(save(page.saving.csv))
    assert header[:12] == RELEASED_COLUMNS.split() and {row[header.index("player")] for row in rows} == {"You"}
    assert [(len(rows),)] == query(files, "SELECT sum(length(move)) FROM rounds")
    assert len(page.matches.rows) == 7


def test_an_export_is_whole_across_the_parts_that_it_reads(play, files, save, monkeypatch):
    monkeypatch.setattr("coin_games_gui.players.export._AT_A_TIME", 2)
    matches = [entry(f"m{n}", points=(5, 0, 0), status=WON) for n in range(5)]
    at_one_time = [each._replace(match=each.match._replace(started_at=1)) for each in matches]
    write_history(files.history, [*at_one_time, entry("other", player="ann")])
    game = play("rps")
    page = your_page(game)
    game.click("Past matches")
    _, *rows = read_csv(save(page.saving.csv))
    assert [(int(row[0]), int(row[7])) for row in rows] == [(game, n) for game in range(1, 6) for n in range(1, 6)]


def test_a_history_that_cannot_be_read_is_not_shown_as_empty(play, files, qtbot):
    game = play("rps")
    game.type("R")
    query(files, "DROP VIEW kept_matches")
    game.window.show_your_page()
    qtbot.waitUntil(lambda: "cannot be read" in game.text)
    assert not game.page.stars.spots and not words_in(game.page.stars)


def test_a_match_that_was_given_up_is_listed_with_its_score(play):
    game = play("rps")
    game.type("RPS")
    wins, losses, _ = game.model.match.points
    game.model.give_up()
    assert your_page(game).matches.rows[0].label == f"You gave up ({wins}–{losses})"


def test_a_click_on_the_tab_beneath_leaves_it(play, qtbot):
    game = play("rps")
    game.window.show_your_page()
    bar = game.window.tabs.tabBar()
    qtbot.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.tabRect(bar.currentIndex()).center())
    assert game.page is game.tab
