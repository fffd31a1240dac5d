"""The offer of a lesson after a lost match."""

from PySide6.QtWidgets import QLabel

from coin_games_gui.path.pages import LessonPage
from coin_games_gui.saving.path_records import LessonProgress
from coin_games_gui.storage.records import Player
from tests.drivers import losing_move, winning_move
from tests.saving.records import save_progress

OFFER = "Learn the trick"


def finish(game, choose=losing_move, settled=True):
    game.model.play_again()
    game.model.set_goal(min(filter(None, game.model.offer.goals)))
    game.play_out(choose)
    return game.see_result(settled)


def test_a_loss_brings_the_games_lesson_once_even_after_a_restart(play):
    game = play("rps")
    assert not game.buttons(OFFER)
    finish(game, winning_move)
    assert not game.buttons(OFFER)
    finish(game)
    game.click(OFFER)
    assert isinstance(game.page, LessonPage) and "The unbeatable throw" in game.text
    game.window.close()
    game = play("rps")
    finish(game)
    assert not game.buttons(OFFER)


def test_each_player_gets_an_offer_of_their_own(play):
    game = play("rps")
    finish(game)
    game.window.context.store.roster.save(Player("ann", "Ann"))
    game.window.switch_player("ann")
    finish(game)
    assert game.buttons(OFFER)


def test_a_finished_lesson_is_not_offered(play):
    game = play("rps")
    save_progress(game.model.context, "rps", LessonProgress(finished=True))
    finish(game)
    assert not game.buttons(OFFER)


def test_losing_to_a_friend_brings_no_offer(play):
    game = play("rps")
    game.model.set_opponent("friend")
    game.model.set_goal(1)
    game.type("18")
    assert game.points.losses == 1 and game.see_result() and not game.buttons(OFFER)


def test_the_offer_fits_the_smallest_window_and_ignores_a_hurried_click(play):
    game = play("mind-reader")
    game.window.resize(760, 440)
    result = finish(game, settled=False)
    game.click(OFFER)
    assert game.page is game.tab and game.window.size().toTuple() == (760, 440)
    assert result.minimumSizeHint().boundedTo(result.size()) == result.minimumSizeHint()
    assert all(label.height() >= label.heightForWidth(label.width()) for label in result.offer.findChildren(QLabel))
