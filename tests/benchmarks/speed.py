"""The packaged app beside an empty window, then clicks, frames and memory in play. Build first."""

import argparse
import gc
import os
import subprocess
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtCore import QAbstractAnimation, QEvent, QEventLoop, QObject
from PySide6.QtWidgets import QApplication

from coin_games_gui.app.games import GAMES
from coin_games_gui.games.penney.model import Phase
from tests.benchmarks.screen import (
    PROGRAM,
    click_to_paint,
    compare_launches,
    desktop,
    launch,
    open_window,
    resident_mb,
    spread,
)
from tests.drivers import DuelDriver, PenneyDriver, winning_move
from tests.helpers import ROOT
from tests.path.learner import WindowLearner

EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow, QTabWidget, QWidget
application, window, tabs = QApplication([]), QMainWindow(), QTabWidget()
for title in ("One", "Two", "Three"):
    tabs.addTab(QWidget(), title)
window.setCentralWidget(tabs)
window.resize(1100, 680)
window.show()
application.exec()
"""
FULL_HD = (1920, 1080)


def empty_window():
    folder = ROOT / "build/empty-window"
    if not (folder / "dist").exists():
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "empty.py").write_text(EMPTY_WINDOW)
        build = [ROOT / ".venv-build/bin/python", "-m", "PyInstaller", "--windowed", "--log-level=ERROR", "empty.py"]
        subprocess.run(build, cwd=folder, check=True)
    return folder / "dist/empty/empty"


class PaintCounter(QObject):
    def __init__(self):
        super().__init__()
        self.paints = 0

    def eventFilter(self, watched, event):
        self.paints += event.type() == QEvent.Type.Paint
        return False


def frames_of(start_animation, repeats):
    """Frames a second, and the CPU's time for each. `start_animation` returns the moving widget and its motion."""
    counter, seconds, cpu = PaintCounter(), 0, 0
    for _ in range(repeats):
        widget, motion = start_animation()
        QApplication.sendPostedEvents()
        # Counted from the first frame on, which belongs to the click.
        start, cpu_before = time.perf_counter(), time.thread_time()
        widget.installEventFilter(counter)
        while motion.state() == QAbstractAnimation.State.Running:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        seconds += time.perf_counter() - start
        cpu += time.thread_time() - cpu_before
        widget.removeEventFilter(counter)
    return counter.paints / seconds, cpu / counter.paints * 1000


def report_frames(name, start_animation, repeats=10):
    rate, cpu = frames_of(start_animation, repeats)
    print(f"{name}: {rate:.0f} frames a second, {cpu:.1f} ms of CPU each", flush=True)


def beat_of(game, key):
    game.tab.press(key)
    return game.scene, game.scene.beat


def clicks(game, count, rng):
    buttons = list(game.tab.stage.buttons.values())
    return [click_to_paint(rng.choice(buttons)) for _ in range(count)]


def clicks_at_rest(game, count, rng):
    times = []
    for _ in range(count):
        game.model.thinking.finish()
        game.land()
        times += clicks(game, 1, rng)
    return times


def duel(folder, key, count, rng):
    game = DuelDriver(open_window(folder, key, FULL_HD))
    game.model.set_opponent("oracle")
    game.model.set_goal(None)
    for view in ("the stage", "how it knows"):
        print(f"Click to paint, {key}, {view}: {spread(clicks_at_rest(game, count, rng))}")
        print(f"The same, cutting the last round short: {spread(clicks(game, count, rng))}")
        report_frames(f"A round, {key}, {view}", lambda: beat_of(game, rng.choice(game.model.duel.moves)))
        game.tab.stage.toggle_explanation()
    memory = []
    for more in (count, count, 0):
        gc.collect()
        memory.append(f"{resident_mb(os.getpid()):.1f} MB at round {game.points.played:,}")
        clicks(game, more, rng)
    print("Memory:", ", ".join(memory))
    game.window.close()


def pause_in_a_race(game):
    model = game.model
    while model.phase is not Phase.PAUSED:
        model.next_game()
        while model.add("H") or model.add("T"):
            pass
        model.step()
    game.land()
    QApplication.processEvents()
    return game


def penney(folder, length, count):
    game = PenneyDriver(open_window(folder, "penney", FULL_HD))
    game.model.set_goal(None)
    game.model.set_options(game.model.options._replace(length=length))
    times = [click_to_paint(pause_in_a_race(game).tab.stage.step) for _ in range(count)]
    print(f"Click to paint, patterns of {length}: {spread(times)}")
    report_frames(f"A toss, patterns of {length}", lambda: beat_of(pause_in_a_race(game), "S"))
    game.window.close()


def confetti(folder):
    game = DuelDriver(open_window(folder, "mind-reader", FULL_HD))
    game.play_out(winning_move)
    falling = game.see_result().confetti

    def burst():
        falling.burst()
        return falling, falling.motion

    report_frames("Confetti", burst, repeats=3)
    game.window.close()


def lessons(folder):
    """Each step's picture as it ends up, which is its fullest."""
    window = open_window(folder, "classroom", FULL_HD)
    room, settings = DuelDriver(window), window.context.settings

    def replay(widget, motion):
        motion.run()
        return widget, motion

    room.click("Fake or real?")
    room.click("Try a sample class")
    room.click("Start the lesson")
    report_frames("Dealing a sequence", partial(replay, room.page.scene, room.page.scene.beat))
    for spec in GAMES:
        learner, rng, rates = WindowLearner(window, spec.key), Random(1), []
        for _ in learner.model.steps:
            learner.finish_step(rng)
            settings.set_animations(True)
            rates.append(frames_of(partial(replay, learner.page.board, learner.page.board.reaction), 3)[0])
            settings.set_animations(False)
            learner.key("Enter")
        print(f"The lesson on {spec.key}: {min(rates):.0f} to {max(rates):.0f} frames a second", flush=True)
    window.close()


def beside_an_empty_window(folder):
    ours = [PROGRAM, "--data-dir", folder]
    (seconds, memory), (base_seconds, base_memory) = compare_launches([ours, [empty_window()]])
    print(f"Start: {seconds:.2f} s against {base_seconds:.2f} s, {seconds / base_seconds:.2f} times")
    print(f"Memory: {memory:.0f} MB against {base_memory:.0f} MB, {memory / base_memory:.2f} times")
    print(f"CPU time in 5 idle seconds: {launch(ours, idle_seconds=5)[2] * 1000:.1f} ms", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("start", "play"), help="play needs no build")
    parser.add_argument("--clicks", type=int, default=1000, help="how many to time in each view")
    flags = parser.parse_args()
    with desktop("1960x1160"), tempfile.TemporaryDirectory() as folder:
        if flags.only != "play":
            beside_an_empty_window(Path(folder, "start"))
        if flags.only != "start":
            application, rng = QApplication(["speed", "-style", "fusion"]), Random(0)
            for key in ("mind-reader", "rps"):
                duel(Path(folder, key), key, flags.clicks, rng)
            for length in (3, 10):
                penney(Path(folder, str(length)), length, flags.clicks)
            confetti(Path(folder, "confetti"))
            lessons(Path(folder, "lessons"))
            application.shutdown()


if __name__ == "__main__":
    main()
