from coin_games_gui.players.history_window import GameWindow, HistoryWindow, Question
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.ui.habits_window import HabitsWindow
from tests.helpers import click, read_csv, type_keys, visible_text


def cells(model):
    return [
        [model.index(row, column).data() for column in range(model.columnCount())] for row in range(model.rowCount())
    ]


def history_after_some_play(open_window):
    window = open_window("mind-reader")
    type_keys(window, "H" * 35 + "N" + "HT")
    window.tab.model.new_game()
    window.tabs.setCurrentIndex(2)
    type_keys(window, "RPS")
    window.show_history()
    return window, window.findChild(HistoryWindow)


def answer(history, button):
    question = [each for each in history.findChildren(Question) if each.isVisible()][-1]
    click(next(each for each in (question.delete, question.close_button) if each.text() == button))


def test_it_lists_games_and_records_and_opens_a_game(open_window):
    _, history = history_after_some_play(open_window)
    assert [row[4].split(":")[0] for row in cells(history.past.games)] == ["Unfinished", "Abandoned", "Lost"]
    assert cells(history.past.records)[1] == ["Mind Reader", "Classic", "0–1 games", "1"]
    history.records.selectRow(1)
    assert history.chart.plot.lines[0].points and "lately" in history.trend.text()
    click(history.open_button)
    assert [row[1] for row in cells(history.findChild(GameWindow).rounds)] == ["rock", "paper", "scissors"]


def test_the_export_has_a_row_for_every_round(open_window, save):
    window, history = history_after_some_play(open_window)
    header, *rows = read_csv(save(history.saving.csv))
    assert len(rows) == sum(game.rounds for game in history.past.games.rows)
    last, played = dict(zip(header, rows[-1], strict=True)), window.tab.model.rounds[-1]
    assert (last["game"], last["round"], last["move"], last["reply"]) == ("rps", "3", "S", played.reply)


def test_deleting_asks_first(open_window):
    window, history = history_after_some_play(open_window)
    history.games.selectRow(1)
    for button, reply, left in (
        (history.delete, "Keep", 3),
        (history.delete, "Delete", 2),
        (history.delete_all, "Delete", 0),
    ):
        click(button)
        answer(history, reply)
        assert len(history.past.games.rows) == left
    assert window.tab.model.score.played == 0


def test_starting_afresh_is_one_click(open_window):
    window = open_window("mind-reader")
    type_keys(window, "HTH")
    window.close()
    window = open_window()
    assert "where you left off" in visible_text(window) and len(window.tab.model.rounds) == 3
    click(window.tab.afresh)
    assert not window.tab.model.rounds and not window.tab.afresh.isVisible()


def test_a_seeded_run_starts_fresh_and_stays_out_of_the_records(open_window, files):
    window = open_window("rps")
    type_keys(window, "R")
    window.close()
    before = files.history.read_bytes()
    window = open_window("rps", Randomness(1))
    type_keys(window, "PP")
    assert window.tab.model.score.played == 2
    window.close()
    assert files.history.read_bytes() == before


def test_what_gave_you_away(open_window):
    window = open_window("rps")
    type_keys(window, "RRR")
    click(window.tab.habits)
    assert "Too few to tell" in visible_text(window.findChild(HabitsWindow))
    window.tabs.setCurrentIndex(1)
    while window.tab.model.choose("H"):
        pass
    click(window.tab.habits)
    for words in (
        "habits beyond what luck allows",
        "A habit. Choose heads less often.",
        "luck allows",
        "under 1 in 100",
    ):
        assert words in visible_text(window)
