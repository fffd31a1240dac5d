from coin_games_gui.players.history_window import GameWindow, HistoryWindow, Question
from coin_games_gui.ui.habits_window import HabitsWindow
from tests.helpers import click, read_csv, type_keys, visible_text


def cells(model):
    return [
        [model.index(row, column).data() for column in range(model.columnCount())] for row in range(model.rowCount())
    ]


def history_after_some_play(open_window):
    window = open_window("mind-reader")
    model = window.tab.home.model
    while model.choose("H"):
        pass
    assert model.play_again() and model.choose("H") and model.choose("T") and model.give_up()
    window.tabs.setCurrentIndex(2)
    type_keys(window, "RPS")
    window.show_history()
    return window, window.findChild(HistoryWindow)


def answer(history, button):
    question = [each for each in history.findChildren(Question) if each.isVisible()][-1]
    click(next(each for each in (question.delete, question.close_button) if each.text() == button))


def test_it_lists_games_and_records_and_opens_a_game(open_window):
    _, history = history_after_some_play(open_window)
    assert [row[4].split(":")[0] for row in cells(history.past.games)] == ["Unfinished", "Lost", "Lost"]
    assert cells(history.past.records)[1] == ["Mind Reader", "Classic", "0–2 games", "0"]
    history.records.selectRow(1)
    assert history.chart.plot.lines[0].points and "lately" in history.trend.text()
    click(history.open_button)
    assert [row[1] for row in cells(history.findChild(GameWindow).rounds)] == ["R", "P", "S"]


def test_the_export_has_a_row_for_every_round(open_window, save):
    window, history = history_after_some_play(open_window)
    header, *rows = read_csv(save(history.saving.csv))
    assert len(rows) == sum(game.rounds for game in history.past.games.rows)
    last, played = dict(zip(header, rows[-1], strict=True)), window.tab.home.model.rounds[-1]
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
    assert window.tab.home.model.match.points.played == 0


def test_what_gave_you_away(play):
    game = play("mind-reader")
    game.play_out(lambda _: "H")
    game.see_result()
    game.click("What gave you away")
    for words in ("habits beyond what luck allows", "A habit. Choose heads less often.", "luck allows"):
        assert words in visible_text(game.window.findChild(HabitsWindow))
