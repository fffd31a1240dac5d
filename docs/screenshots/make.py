"""Redraws every picture in the manual by playing the real app: python3 tasks.py screenshots [FOLDER]"""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from random import Random
from unittest.mock import patch

from PIL import Image
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from coin_games_gui.app.desktop import build_window
from coin_games_gui.app.folders import locate_files
from coin_games_gui.app.language import use_language
from coin_games_gui.games.duel.tell.upkeep import kept_watch
from coin_games_gui.machines import diary
from coin_games_gui.machines.engine.hints import HintKind, next_step
from coin_games_gui.match.places import Place
from coin_games_gui.rules.duel import MIND_READER
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.ui.motion import BEAT_MS
from coin_games_gui.ui.pages import Destination
from coin_games_gui.ui.theme import FIRST_WINDOW
from tests.drivers import DRIVERS, Driver, DuelDriver
from tests.helpers import PenneyScript, RecordedRandomness
from tests.machines.cracking import crack
from tests.machines.solver import dealt
from tests.saving.records import award_stars

# A made-up player who, like most people, switches too often.
MOVES = "HTHTTHTHHTHTHTTHTHTHHTHTTHTHTHHTHTHTTHTHHTHTHTTHT"
# A Monday long past, so that no picture gives away a machine that is still to come.
DAY = date(2024, 1, 8)
MATCHES_TO_FIND_A_TELL = 5
FILM_SIZE, FRAMES_IN_A_BEAT = (880, 540), 8
Pictures = Iterator[tuple[str, QWidget]]


@contextmanager
def playing(key: str, randomness: Randomness | None = None, theme: str = "dark") -> Iterator[Driver]:
    with tempfile.TemporaryDirectory() as folder:
        window = build_window(locate_files(Path(folder)), randomness or RecordedRandomness(Random(3)), key)
        settings = window.context.settings
        settings.set_animations(False)
        window.context.sound.play = lambda *_: None
        settings.set_theme(theme)
        window.resize(*FIRST_WINDOW)
        window.show()
        yield DRIVERS.get(key, DuelDriver)(window)
        window.close()


def machine() -> Pictures:
    with playing("rps") as game:
        game.window.open_daily()
        crack(dealt(game.window).model)
        game.window.open_daily()
        model = dealt(game.window).model
        while (step := next_step(*model.position[:2])).kind is HintKind.LINE:
            model.pencil(step.guesses)
        game.page.notebook.select(model.position.guesses.unsettled_line())
        model.throw(step.throws[:1] or "R")
        yield "machine", game.window
        model.throw("S")
        crack(model)
        game.page.later.click()
        game.page.later.click()
        yield "reasoning", game.window


def the_path() -> Pictures:
    with playing("path") as game:
        for chapter, earned in zip(game.tab.map.chapters, [(3, 3, 2, 1), (3, 2), (1,)], strict=True):
            for station, stars in zip(chapter.stations[1:], earned, strict=False):
                award_stars(game.window.context, f"{chapter.spec.key}/{station.stop.key}", stars)
        game.window.go_to(Destination(Place.STOP, "mind-reader", "open-book"))
        yield "stop", game.window
        game.window.tab.pop_all()
        yield "path", game.window


def penney() -> Pictures:
    with playing("penney", PenneyScript("HTHTTTHTHH", opening="HHT")) as game:
        game.type("THHF" + "NTHH" + "S" * 9)
        yield "penney", game.window
        game.tab.stage.open_sandbox()
        yield "sandbox", game.window


def mind_reader() -> Pictures:
    with playing("mind-reader") as game:
        game.face("The Oracle")
        game.type(MOVES[:27])
        game.model.thinking.finish()
        yield "mind-reader", game.window
        for _ in range(MATCHES_TO_FIND_A_TELL):
            game.play_out(lambda model: MOVES[model.match.points.played])
            game.see_result()
            QTest.qWait(600)
            if kept_watch(MIND_READER, game.model.context).watch.tell:
                break
            game.type("N")
        yield "result", game.window
        game.enter()
        yield "tell", game.window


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
        room.click("Fake or real?")
        room.click("Try a sample class")
        room.click("Start the lesson")
        for _ in range(2):
            room.enter()
        for key in "FRF":
            room.type(key)
            room.click("Show the truth")
            room.click("Next sequence")
        room.type("R")
        yield "fake-or-real", room.window


def dot_plot() -> Pictures:
    with playing("classroom", theme="light") as room:
        room.click("How unusual is unusual?")
        room.click("Try a sample class")
        room.click("Start the lesson")
        for _ in range(3):
            room.click("Next")
        room.click("Reveal")
        yield "dot-plot", room.window


def _frame(window: QWidget) -> Image.Image:
    QApplication.processEvents()
    image = window.grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
    return Image.frombytes("RGB", image.size().toTuple(), bytes(image.constBits()), "raw", "RGB", image.bytesPerLine())


def animate_a_match(path: Path) -> None:
    """Each frame is taken with the round's animation stopped, so that a slow machine gives the same film."""
    frames, durations = [], []

    def take(milliseconds: int) -> None:
        frames.append(_frame(game.window))
        durations.append(milliseconds)

    with playing("mind-reader") as game:
        game.window.resize(*FILM_SIZE)
        game.face("The Oracle")
        game.set_goal("First to 10")
        game.window.context.settings.set_animations(True)
        game.model.thinking.finish()
        take(1800)
        while game.model.match.result is None:
            game.tab.press(MOVES[game.points.played])
            game.model.thinking.finish()
            for step in range(1, FRAMES_IN_A_BEAT):
                game.hold(step / FRAMES_IN_A_BEAT)
                take(BEAT_MS // FRAMES_IN_A_BEAT)
            game.land()
            QTest.qWait(300 * (game.model.match.result is None))
            take(1100 if game.scene.speech else 450)
        game.see_result()
        QTest.qWait(2000)
        take(5000)
    # One palette for all, so that what stands still is stored once.
    samples = frames[::FRAMES_IN_A_BEAT] + frames[-1:]
    sheet = Image.new("RGB", (FILM_SIZE[0], FILM_SIZE[1] * len(samples)))
    for place, frame in enumerate(samples):
        sheet.paste(frame, (0, place * FILM_SIZE[1]))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)


def main(folder: Path) -> None:
    for pictures in (machine, the_path, penney, mind_reader, rock_paper_scissors, fake_or_real, dot_plot):
        for name, widget in pictures():
            for _ in range(3):
                QApplication.processEvents()
            if not widget.grab().save(str(folder / f"{name}.png")):
                sys.exit(f"Could not write {name}.png in {folder}.")
    animate_a_match(folder / "match.gif")


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication(["screenshots", "-style", "fusion"])
    use_language("en")
    with patch.object(diary, "today", lambda: DAY):
        main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent)
