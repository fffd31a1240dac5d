"""What the benchmarks of the window share. They need Linux, Xvfb, openbox and xprop."""

import runpy
import subprocess
import time
from pathlib import Path
from statistics import median, quantiles

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from coin_games_gui.app.desktop import build_window
from coin_games_gui.app.folders import locate_files
from coin_games_gui.rules.randomness import Randomness
from tests.helpers import ROOT

PROGRAM = ROOT / "dist/coin-games/coin-games"
desktop = runpy.run_path(str(ROOT / "packaging/private_desktop.py"))["desktop"]
_SETTLED_SECONDS = 0.04


def cpu_seconds(pid):
    return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def resident_mb(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * 4096 / 1e6


def launch(command, idle_seconds=0):
    """Seconds until the window is up and the program first rests; its memory; its CPU time while idle."""
    with subprocess.Popen(["xprop", "-root", "-spy", "_NET_CLIENT_LIST"], stdout=subprocess.PIPE, text=True) as spy:
        spy.stdout.readline()
        start = time.perf_counter()
        with subprocess.Popen(command) as app:
            while "0x" not in spy.stdout.readline():
                pass
            busy_until, used = time.perf_counter(), 0
            while time.perf_counter() - busy_until < _SETTLED_SECONDS:
                time.sleep(0.002)
                if used != (used := cpu_seconds(app.pid)):
                    busy_until = time.perf_counter()
            time.sleep(2 * bool(idle_seconds))
            used = cpu_seconds(app.pid)
            time.sleep(idle_seconds)
            result = busy_until - start, resident_mb(app.pid), cpu_seconds(app.pid) - used
            app.kill()
        spy.kill()
    time.sleep(0.1)
    return result


def compare_launches(commands, repeats=61):
    """The median time and memory of each, taken in turns."""
    runs = [[launch(command) for command in commands] for _ in range(repeats)]
    return [[median(run[place][field] for run in runs) for field in (0, 1)] for place in range(len(commands))]


def open_window(folder, game, size):
    window = build_window(locate_files(Path(folder)), Randomness(), game)
    window.resize(*size)
    window.show()
    assert QTest.qWaitForWindowActive(window)
    QTest.qWait(600)
    return window


def click_to_paint(button):
    """Timed from the release, which completes a click."""
    QTest.mousePress(button, Qt.MouseButton.LeftButton)
    QApplication.processEvents()
    return until_painted(lambda: QTest.mouseRelease(button, Qt.MouseButton.LeftButton))


def until_painted(act):
    """Milliseconds until the result is painted and sent to the display: by the clock, and of the CPU's time."""
    start, cpu_start = time.perf_counter(), time.thread_time()
    act()
    # The first pass may only lay out, and leave the painting to the second.
    for _ in range(2):
        QApplication.sendPostedEvents()
    elapsed = (time.perf_counter() - start) * 1000, (time.thread_time() - cpu_start) * 1000
    QApplication.processEvents()
    return elapsed


def spread(times):
    clock, cpu = (
        f"{median(each):.1f} / {quantiles(each, n=100, method='inclusive')[-1]:.1f} ms"
        for each in zip(*times, strict=True)
    )
    return f"median / 99th percentile {clock}, of CPU {cpu}"
