"""The packaged app beside an empty window, then clicks, frames and memory in play. Build first."""

import gc
import os
import subprocess
import tempfile
import time
from pathlib import Path
from random import Random

from PySide6.QtCore import QAbstractAnimation, QEvent, QEventLoop, QObject
from PySide6.QtWidgets import QApplication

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
from tests.helpers import ROOT

EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow, QTabWidget, QWidget
application, window, tabs = QApplication([]), QMainWindow(), QTabWidget()
for title in ("One", "Two", "Three"):
    tabs.addTab(QWidget(), title)
window.setCentralWidget(tabs)
window.resize(1000, 700)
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
    paints = 0

    def eventFilter(self, watched, event):
        self.paints += event.type() == QEvent.Type.Paint
        return False


def frames_a_second(scene, start_animation):
    counter, seconds = PaintCounter(), 0
    for _ in range(30):
        start_animation()
        QApplication.sendPostedEvents()
        # Counted from the first frame on, which belongs to the click.
        start = time.perf_counter()
        scene.installEventFilter(counter)
        while scene.flip.state() == QAbstractAnimation.State.Running:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        seconds += time.perf_counter() - start
        scene.removeEventFilter(counter)
    return counter.paints / seconds


def clicks(tab, count, rng):
    times = []
    for _ in range(count):
        if tab.model.result is not None:
            tab.model.new_game()
            QApplication.processEvents()
        times.append(click_to_paint(rng.choice(list(tab.buttons.values()))))
    return times


def in_play(folder):
    rng = Random(0)
    for size in ((1000, 700), FULL_HD):
        for game in ("mind-reader", "rps"):
            window = open_window(folder, game, size)
            window.tab.model.set_rival("oracle")
            window.panel_button.click()
            print(f"Click to paint, {game} at {size[0]}×{size[1]}: {spread(clicks(window.tab, 1000, rng))}")
            if (game, size) != ("rps", FULL_HD):
                window.close()
    tab = window.tab
    print(f"The reveal at full HD: {frames_a_second(tab.scene, tab.buttons['R'].click):.0f} frames a second")
    memory = []
    for _ in range(3):
        gc.collect()
        memory.append(f"{resident_mb(os.getpid()):.1f} MB at round {tab.model.points.played:,}")
        clicks(tab, 5000 * (len(memory) < 3), rng)
    print("Memory:", ", ".join(memory))
    window.tabs.setCurrentIndex(0)
    window.panel_button.click()
    model = window.tab.model
    model.set_options(model.options._replace(length=10, heads_percent=30))
    model.set_up("HHHHHHHHHT", "THHHHHHHHH")
    print(f"The coin flip at full HD: {frames_a_second(window.tab.scene, model.step):.0f} frames a second")
    model.finish()
    bar, times = window.tab.strip.bar, []
    for _ in range(200):
        start = time.perf_counter()
        bar.setValue(rng.randint(0, bar.maximum()))
        window.tab.strip.repaint()
        times.append((time.perf_counter() - start) * 1000)
    print(f"Scrolling a strip of {len(model.tosses):,} tosses: {spread(times)}")
    window.close()


def main():
    with desktop("1920x1130"), tempfile.TemporaryDirectory() as folder:
        ours = [PROGRAM, "--data-dir", Path(folder, "start")]
        (seconds, memory), (base_seconds, base_memory) = compare_launches([ours, [empty_window()]])
        print(f"Start: {seconds:.2f} s against {base_seconds:.2f} s, {seconds / base_seconds:.2f} times")
        print(f"Memory: {memory:.0f} MB against {base_memory:.0f} MB, {memory / base_memory:.2f} times")
        print(f"CPU time in 5 idle seconds: {launch(ours, idle_seconds=5)[2] * 1000:.1f} ms", flush=True)
        application = QApplication([])
        in_play(folder)
        application.shutdown()


if __name__ == "__main__":
    main()
