"""Redraws every picture in the manual by playing the real app: python3 tasks.py screenshots"""

import os
import tempfile
from pathlib import Path
from random import Random

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from coin_games_gui.__main__ import build_window
from coin_games_gui.app.folders import locate_files
from coin_games_gui.app.main_window import MainWindow
from coin_games_gui.rules.randomness import Randomness
from tests.helpers import PenneyScript, click

# A made-up player who, like most people, switches too often.
MOVES = "HTHTTHTHHTHTHTTHTHTHHTHTTHTHTHHTHTHTTHTHHTHTHTTHT"


def save(widget: QWidget, name: str) -> None:
    for _ in range(3):
        QApplication.processEvents()
    widget.grab().save(str(Path(__file__).with_name(f"{name}.png")))


def save_dialog(window: MainWindow, name: str) -> None:
    dialog = window.findChild(QDialog)
    dialog.resize(920, 660)
    save(dialog, name)
    dialog.close()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def play(
    folder: Path, game: str, randomness: Randomness, moves: str, theme: str = "light", rival: str = ""
) -> MainWindow:
    window = build_window(locate_files(folder), randomness, game)
    window.settings.set_animations(False)
    window.settings.set_theme(theme)
    window.resize(1000, 660)
    window.show()
    window.tab.model.reset_score()
    if rival:
        window.tab.model.set_rival(rival)
    click(window.panel_button)
    for move in moves:
        window.tab.buttons[move].click()
    return window


def main(folder: Path) -> None:
    for name, randomness, moves in (
        ("penney-you-first", PenneyScript("THHTHHTT"), "TTH"),
        ("penney-computer-first", PenneyScript("HTHTHTTTHTTTTTTHH", opening="HHT"), "THH"),
    ):
        window = play(folder, "penney", randomness, moves)
        click(window.tab.finish)
        save(window, name)
        window.explore()
        save_dialog(window, "explore")
        window.close()

    window = play(folder, "mind-reader", Randomness(3), MOVES)
    save(window, "mind-reader")
    window.tab.show_habits()
    save_dialog(window, "habits")
    window.show_classroom()
    room, rng = window.findChild(QDialog), Random(2)
    lines = [f"Coin {number}: {''.join(rng.choices('HT', k=49))}" for number in range(1, 5)]
    room.editor.setPlainText("\n".join([*lines, f"Made up: {MOVES}"]))
    room.classroom.job.finish()
    save_dialog(window, "fake-or-real")
    window.close()

    window = play(folder, "rps", Randomness(1), "RPSRPPSRSRPSRRPS", "dark", "oracle")
    save(window, "rock-paper-scissors")
    window.close()


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication([])
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
