"""Start-up, clicks and your page with 0, 10,000 and 100,000 rounds stored. Build first."""

import tempfile
import time
from pathlib import Path
from random import Random

from PySide6.QtWidgets import QApplication

from coin_games_gui.play.store import Store
from tests.benchmarks.screen import PROGRAM, click_to_paint, compare_launches, desktop, open_window, spread
from tests.models import endless_rps, new_model

SIZES = (0, 10_000, 100_000)


def fill(folder, rounds):
    """A third each of Penney's tosses, Mind Reader rounds, and one unfinished run of rock-paper-scissors."""
    rng, store = Random(0), Store(folder / "history.sqlite3")
    store.open()
    penney, mind, rps = new_model("penney", store), new_model("mind-reader", store), endless_rps(store)
    for _ in range(rounds // 3):
        while not penney.step():
            if not (penney.next_game() or penney.play_again() or penney.add("H")):
                penney.add("T")
        while not mind.choose(rng.choice("HT")):
            mind.play_again()
    for _ in range(rounds - rounds // 3 * 2):
        rps.choose(rng.choice("RPS"))
    store.close()


def main():
    with desktop(), tempfile.TemporaryDirectory() as scratch:
        application, folders = QApplication([]), [Path(scratch, str(size)) for size in SIZES]
        for folder, size in zip(folders, SIZES, strict=True):
            fill(folder, size)
        starts = compare_launches([[PROGRAM, "--data-dir", folder, "--game", "rps"] for folder in folders])
        for folder, size, (seconds, _) in zip(folders, SIZES, starts, strict=True):
            window = open_window(folder, "rps", (1000, 700))
            clicks = [click_to_paint(window.tab.home.stage.buttons["R"]) for _ in range(1000)]
            start = time.perf_counter()
            window.show_your_page()
            application.processEvents()
            opened = time.perf_counter() - start
            ratio = seconds / starts[0][0]
            print(f"{size:,} rounds: start {ratio:.2f} times; click {spread(clicks)}; your page {opened:.2f} s")
            window.close()
        application.shutdown()


if __name__ == "__main__":
    main()
