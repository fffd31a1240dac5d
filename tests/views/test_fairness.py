import hashlib

import pytest
from coin_games_gui.games.duel.fairness_window import FairnessWindow
from PySide6.QtGui import QGuiApplication

from coin_games_gui.rules.randomness import Randomness
from tests.helpers import click, pick, type_keys, visible_text


@pytest.mark.parametrize(("game", "move"), [("mind-reader", "H"), ("rps", "R")])
def test_the_opened_envelope_matches_the_fingerprint_shown_before_the_round(open_window, game, move):
    window = open_window(game)
    tab, seen = window.tab, set()
    pick(tab.rival, "Oracle")
    click(tab.sealed)
    proof = window.findChild(FairnessWindow)
    for _ in range(5):
        promised = tab.sealed.fingerprint
        assert promised == proof.next_fingerprint.field.text() and promised not in seen
        seen.add(promised)
        click(tab.buttons[move])
        click(proof.text.copy)
        text = QGuiApplication.clipboard().text()
        assert hashlib.sha256(text.encode()).hexdigest() == promised == tab.opened.fingerprint
        assert text.startswith(tab.model.duel.names[tab.model.rounds[-1].reply])


def test_the_result_comes_first_and_the_next_move_is_then_sealed_unasked(open_window, qtbot):
    tab = open_window("rps").tab
    click(tab.buttons["R"])
    assert tab.strip.rounds and tab.sealed.isVisible() and not tab.sealed.fingerprint
    qtbot.waitUntil(lambda: len(tab.sealed.fingerprint) == 64)


def test_secrets_do_not_come_from_the_seed(open_window):
    assert (
        open_window("rps", Randomness(1)).tab.sealed.fingerprint
        != open_window("rps", Randomness(1)).tab.sealed.fingerprint
    )


def test_two_people_need_no_envelope(open_window):
    tab = open_window("rps").tab
    pick(tab.rival, "A friend")
    assert not tab.sealed.isVisible()


def test_the_end_of_a_match_invites_you_to_the_oracle_which_gives_reasons(open_window):
    window = open_window("mind-reader", Randomness(1))
    type_keys(window, "H" * 40)
    click(window.tab.invitation)
    click(window.panel_button)
    type_keys(window, "T" * 8)
    assert window.tab.rival.currentText() == "Oracle"
    assert "It expected tails" in visible_text(window) and "You had picked tails 7 times out of 7." in visible_text(
        window
    )
