"""Redraws every picture in the manual by playing the real app: python3 tasks.py screenshots [FOLDER]"""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from PySide6.QtWidgets import QApplication, QDialog, QWidget

from coin_games_gui.app.desktop import build_window
from coin_games_gui.app.folders import locate_files
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.ui.theme import FIRST_WINDOW
from tests.drivers import DRIVERS, Driver, DuelDriver, winning_move
from tests.helpers import PenneyScript, RecordedRandomness

# A made-up player who, like most people, switches too often.
MOVES = "HTHTTHTHHTHTHTTHTHTHHTHTTHTHTHHTHTHTTHTHHTHTHTTHT"
Pictures = Iterator[tuple[str, QWidget]]


@contextmanager
def playing(key: str, randomness: Randomness | None = None, theme: str = "dark") -> Iterator[Driver]:
    with tempfile.TemporaryDirectory() as folder:
        window = build_window(locate_files(Path(folder)), randomness or RecordedRandomness(Random(3)), key)
        settings = window.context.settings
        settings.set_animations(False)
        settings.set_sound(False)
        settings.set_theme(theme)
        window.resize(*FIRST_WINDOW)
        window.show()
        yield DRIVERS.get(key, DuelDriver)(window)
        window.close()


def open_dialog(game: Driver) -> QDialog:
    dialog = [each for each in game.window.findChildren(QDialog) if each.isVisible()][-1]
    dialog.resize(920, 660)
    return dialog


def penney() -> Pictures:
    with playing("penney", PenneyScript("HTHTTTHTHH", opening="HHT")) as game:
        game.type("THHF" + "NTHH" + "S" * 9)
        yield "penney", game.window
        game.tab.stage.open_sandbox()
        yield "sandbox", game.window


def mind_reader() -> Pictures:
    with playing("mind-reader") as game:
        game.play_out(winning_move)
        game.see_result()
        game.face("The Oracle")
        game.type(MOVES[:27])
        game.model.thinking.finish()
        yield "mind-reader", game.window
        game.tab.open_opponents()
        yield "opponents", game.window
        game.click("The Oracle")
        game.play_out(lambda model: MOVES[model.match.points.played])
        game.see_result()
        yield "result", game.window


def rock_paper_scissors() -> Pictures:
    with playing("rps", theme="light") as game:
        game.type("RPSRPPSR")
        while game.model.rounds[-1][:2] != ("S", "P"):
            game.model.play_again()
            game.type("S")
        game.model.thinking.finish()
        yield "rock-paper-scissors", game.window


def fake_or_real() -> Pictures:
    with playing("classroom") as room:
        room.click("Try a sample class")
        room.click("Start the lesson")
        for key in "FRF":
            room.type(key)
            room.click("Show the truth")
            room.click("Next sequence")
        room.type("R")
        yield "fake-or-real", room.window


def main(folder: Path) -> None:
    for pictures in (penney, mind_reader, rock_paper_scissors, fake_or_real):
        for name, widget in pictures():
            for _ in range(3):
                QApplication.processEvents()
            if not widget.grab().save(str(folder / f"{name}.png")):
                sys.exit(f"Could not write {name}.png in {folder}.")


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication(["screenshots", "-style", "fusion"])
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent)
