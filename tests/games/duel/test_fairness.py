import hashlib

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from coin_games_gui.games.duel.seal_page import Copyable
from coin_games_gui.rules.randomness import Randomness
from tests.helpers import click, run_out, type_keys


def copied_from_seal_page(game):
    """What each Copy button gives: the last move's fingerprint and text come first, the next fingerprint last."""
    click(game.tab.stage.sealed_card)
    copied = []
    if game.buttons("Check it yourself"):
        game.click("Check it yourself")
    for each in game.page.findChildren(Copyable):
        click(each.copy)
        copied.append(QGuiApplication.clipboard().text())
    words = game.text
    click(game.page.back)
    return copied, words


@pytest.mark.parametrize(("key", "move"), [("mind-reader", "H"), ("rps", "R")])
def test_the_opened_seal_matches_the_fingerprint_shown_before_the_round(play, key, move):
    game, seen = play(key), set()
    game.face("The Oracle")
    (promised,), words = copied_from_seal_page(game)
    assert "Verified" not in words
    for _ in range(4):
        assert promised not in seen and promised[:8] not in game.text
        seen.add(promised)
        game.type(move)
        (fingerprint, text, *_, coming), words = copied_from_seal_page(game)
        assert hashlib.sha256(text.encode()).hexdigest() == promised == fingerprint
        assert text.startswith(game.model.rounds[-1].reply) and "Verified" in words
        promised = coming


def test_a_move_changed_after_sealing_is_not_verified(play):
    game = play("rps")
    game.model.thinking.finish()
    game.model.fingerprint = hashlib.sha256(b"another move").hexdigest()
    game.type("R")
    assert "Verified" not in copied_from_seal_page(game)[1]


def test_the_round_comes_first_and_the_next_move_is_then_sealed_unasked(play, qtbot):
    model = play("rps").model
    model.choose("R")
    assert model.rounds and not model.fingerprint
    qtbot.waitUntil(lambda: len(model.fingerprint) == 64, timeout=60_000)


def test_secrets_do_not_come_from_the_seed(play):
    first, second = (copied_from_seal_page(play("rps", Randomness(1)))[0] for _ in range(2))
    assert first != second


def test_two_people_need_no_seal(play):
    game = play("rps")
    game.face("A friend")
    assert not game.tab.stage.sealed_card.isVisible()


def test_hurried_keys_after_resuming_all_count_and_each_waits_for_its_seal_to_be_painted(play, monkeypatch):
    monkeypatch.setattr("coin_games_gui.games.duel.stage._SEAL_SHOWN_MS", 3_600_000)
    monkeypatch.setattr("coin_games_gui.games.duel.model._RECALL_DELAY_MS", 3_600_000)
    game = play("rps")
    game.face("The Oracle")
    game.type("RPS")
    game.window.close()
    game, painted = play("rps"), []
    assert game.model.thinking.running and not game.scene.drawn_seal
    game.model.played.connect(lambda _: painted.append(game.scene.drawn_seal == game.model.opened.promised))
    type_keys(game.window, "PSR")
    game.model.thinking.finish()
    QApplication.processEvents()
    assert len(game.model.rounds) == 3 and game.scene.drawn_seal == game.model.fingerprint
    assert game.tab.stage.holding.isActive()
    run_out(game.tab.stage.holding)
    assert "".join(each.move for each in game.model.rounds) == "RPSPSR" and painted == [True] * 3


def test_after_a_restart_the_seal_says_that_it_is_new(play):
    game = play("rps")
    game.type("R")
    assert "is new" not in copied_from_seal_page(game)[1]
    game.window.close()
    game = play("rps")
    assert "is new" in copied_from_seal_page(game)[1]
    game.type("R")
    assert "is new" not in copied_from_seal_page(game)[1]
