"""The packaged app beside an empty window, then clicks, frames and memory in play. Build first."""

import argparse
import gc
import os
import subprocess
import tempfile
import time
from datetime import date
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtCore import QAbstractAnimation, QEvent, QEventLoop, QObject
from PySide6.QtWidgets import QApplication

from coin_games_gui.app.games import GAMES
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.offered import LESSONS
from coin_games_gui.classroom.lessons.projector import ProjectorPage
from coin_games_gui.games.penney.position import Phase
from coin_games_gui.machines.engine.dealing import of_day
from coin_games_gui.machines.screens.page import PuzzlePage
from coin_games_gui.match.places import Place
from coin_games_gui.ui.pages import Destination
from tests.benchmarks.screen import (
    PROGRAM,
    click_to_paint,
    compare_launches,
    desktop,
    launch,
    open_window,
    resident_mb,
    spread,
    until_painted,
)
from tests.classroom.teaching import new_room, take
from tests.drivers import DuelDriver, PenneyDriver, winning_move
from tests.helpers import ROOT
from tests.machines.cracking import crack, model_of
from tests.path.learner import WindowLearner
from tests.path.stop_players import ABLE
from tests.path.stop_players import play as play_stop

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
# The size of the window in play, and the scale.
SCREENS = {"dense": ((1440, 860), 2), "full-hd": ((1920, 1080), 1)}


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


def report_frames(name, start_animation, repeats=5):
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


def duel(window, count, rng):
    game = DuelDriver(window)
    key = game.tab.spec.key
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


def penney(window, length, count):
    game = PenneyDriver(window)
    game.model.set_goal(None)
    game.model.set_options(game.model.options._replace(length=length))
    times = [click_to_paint(pause_in_a_race(game).tab.stage.step) for _ in range(count)]
    print(f"Click to paint, patterns of {length}: {spread(times)}")
    report_frames(f"A toss, patterns of {length}", lambda: beat_of(pause_in_a_race(game), "S"))
    game.window.close()


def confetti(window):
    game = DuelDriver(window)
    game.play_out(winning_move)
    falling = game.see_result().confetti

    def burst():
        falling.burst()
        return falling, falling.motion

    report_frames("Confetti", burst, repeats=3)
    game.window.close()


def replay(widget, motion):
    motion.run()
    return widget, motion


def replayed(window, board, *motions):
    """The frames of each motion, in a window that is otherwise played without them."""
    window.context.settings.set_animations(True)
    found = [frames_of(partial(replay, board, motion), 1) for motion in motions]
    window.context.settings.set_animations(False)
    return found


def report_slowest(name, found):
    rates, cpu = zip(*found, strict=True)
    print(f"{name}: {min(rates):.0f} to {max(rates):.0f} frames a second, at most {max(cpu):.1f} ms of CPU", flush=True)


def finished_step(learner):
    """A step's picture as it ends up, which is its fullest."""
    learner.page.setUpdatesEnabled(False)
    learner.finish_step(Random(1))
    learner.page.setUpdatesEnabled(True)
    board = learner.page.board
    found = replayed(learner.window, board, board.suspense, board.reaction)
    learner.key("Enter")
    return found


def path(window, count, rng):
    window.tab.home.show_map()
    spots = list(window.tab.home.spots.values())
    print(f"Focus to paint, the Path: {spread([until_painted(spots[n % len(spots)].setFocus) for n in range(count)])}")
    for spec in GAMES:
        learner, found, times = WindowLearner(window, spec.key), [], []
        report_slowest(
            f"The lesson on {spec.key}", [each for _ in learner.model.steps for each in finished_step(learner)]
        )
        for stop in spec.stops:
            window.go_to(Destination(Place.STOP, spec.key, stop.key))
            play_stop(learner.model, ABLE[stop.key], until=len(learner.model.steps) - 2)
            play_stop(learner.model, ABLE[stop.key], 4)
            found += replayed(window, learner.page.board, learner.page.board.suspense, learner.page.board.reaction)
            times += [click_in_a_stop(learner, rng) for _ in range(count // len(spec.stops))]
        report_slowest(f"The stops on {spec.key}", found)
        print(f"Click to paint, the stops on {spec.key}: {spread(times)}")
        window.go_to(Destination(Place.FINALE, spec.key))
        window.context.settings.set_animations(True)
        report_frames(f"The ending on {spec.key}", partial(celebrate, learner.page, learner.page.board.motion), 1)
        learner.key("Escape")
    window.close()


def click_in_a_stop(learner, rng):
    page = learner.page
    while not (choices := page.slide.choices):
        page.start_again() if page.model.at_last_step else learner.key("Enter")
    QApplication.processEvents()
    return until_painted(partial(page.press, rng.choice([each.key for each in choices if each.key])))


def celebrate(page, motion):
    motion.run(2000)
    page.confetti.burst()
    return page.confetti, page.confetti.motion


def machine(window, count, rng):
    def next_throw():
        page = window.tab.top
        if not (isinstance(page, PuzzlePage) and page.model.position.attempt.throws < 8):
            model = model_of(of_day(date(2027, 1, 10)))
            window.tab.push(page := PuzzlePage(model, window.context, ("", window.close)))
        page.board.beat.skip()
        QApplication.processEvents()
        return rng.choice(list(page.throws.values()))

    def throw():
        next_throw().click()
        return window.tab.top.board, window.tab.top.board.beat

    print(f"Click to paint, a machine: {spread([click_to_paint(next_throw()) for _ in range(count)])}")
    report_frames("A throw at a machine", throw)
    next_throw()
    crack((page := window.tab.top).model)
    report_frames("Cracking a machine", partial(celebrate, page, page.card.turning), 1)
    window.close()


def classroom(window):
    window.context.settings.set_animations(False)
    for lesson in LESSONS:
        room, found = new_room(window.classes), []
        take(LessonRun(lesson.key, room), [("", each) for each in lesson.sample(Random(0))])
        window.tab.push(page := ProjectorPage(lesson, room, window.context))
        while not page.model.at_last_step:
            found += replayed(window, page.board, page.board.suspense)
            page.press("PageDown")
        report_slowest(f"The class's plots, {lesson.key}", found)
    window.close()


def play(folder, size, count):
    def window(tab):
        return open_window(tempfile.mkdtemp(dir=folder), tab, size)

    application, rng = QApplication(["speed", "-style", "fusion"]), Random(0)
    # As the app does once it has started.
    gc.freeze()
    for key in ("mind-reader", "rps"):
        duel(window(key), count, rng)
    for length in (3, 10):
        penney(window("penney"), length, count)
    confetti(window("mind-reader"))
    path(window("path"), count, rng)
    machine(window("rps"), count, rng)
    classroom(window("classroom"))
    application.shutdown()


def beside_an_empty_window(folder, starts):
    ours = [PROGRAM, "--data-dir", folder]
    (seconds, memory), (base_seconds, base_memory) = compare_launches([ours, [empty_window()]], starts)
    print(f"Start: {seconds:.2f} s against {base_seconds:.2f} s, {seconds / base_seconds:.2f} times")
    print(f"Memory: {memory:.0f} MB against {base_memory:.0f} MB, {memory / base_memory:.2f} times")
    print(f"CPU time in 5 idle seconds: {launch(ours, idle_seconds=5)[2] * 1000:.1f} ms", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("start", "play"), help="play needs no build")
    parser.add_argument("--clicks", type=int, default=1000, help="how many to time in each view")
    parser.add_argument("--starts", type=int, default=61, help="how many to time")
    parser.add_argument("--screen", choices=SCREENS, default="dense")
    flags = parser.parse_args()
    (width, height), scale = SCREENS[flags.screen]
    os.environ["QT_SCALE_FACTOR"] = str(scale)
    with desktop(f"{(width + 40) * scale}x{(height + 80) * scale}"), tempfile.TemporaryDirectory() as folder:
        if flags.only != "play":
            beside_an_empty_window(Path(folder, "start"), flags.starts)
        if flags.only != "start":
            play(folder, (width, height), flags.clicks)


if __name__ == "__main__":
    main()
