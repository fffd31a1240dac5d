"""Kills the real window at random moments, in all three games, and checks that no round that was shown is lost."""

import argparse
import os
import shutil
import signal
import sqlite3
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from coin_games_gui.app.desktop import build_window
from coin_games_gui.app.folders import locate_files
from coin_games_gui.rules.randomness import Randomness

KEYS = {"penney": "HHTTSSSSFN", "mind-reader": "HT", "rps": "RPS"}


def play_until_killed(folder, rng, pipe):
    """Writes a line for each round as it reaches the stage, before any of it is painted."""
    application = QApplication(["kills", "-platform", "offscreen"])
    game = rng.choice(list(KEYS))
    window = build_window(locate_files(folder), Randomness(), game)
    window.context.settings.set_sound(False)
    window.show()
    model = window.tab.home.model

    def report(step):
        moves = step.after.tosses[len(step.before.tosses) :] if game == "penney" else step.after.rounds[-1].move
        reply = "" if game == "penney" else step.after.rounds[-1].reply
        os.write(pipe, f"{model.match_id} {moves}/{reply}\n".encode())

    model.played.connect(report)
    while True:
        model.play_again()
        if rng.random() < 0.02:
            model.set_opponent(rng.choice([each for each in model.offer.opponents if each != "friend"]))
        QTest.keyClick(window.windowHandle(), Qt.Key(ord(rng.choice(KEYS[game]))))
        application.processEvents()


def stored_rounds(folder):
    """From a copy, so that it is the next start that has to recover the file."""
    with tempfile.TemporaryDirectory() as copy:
        for part in folder.glob("history.sqlite3*"):
            shutil.copy(part, copy)
        with closing(sqlite3.connect(Path(copy, "history.sqlite3"))) as history:
            assert history.execute("PRAGMA quick_check").fetchone() == ("ok",)
            query = "SELECT match || ' ' || move || '/' || reply FROM rounds JOIN games ON rounds.game = games.number"
            return Counter(line for (line,) in history.execute(query))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    rng, shown, lost, in_play = Random(0), Counter(), Counter(), 0
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for number in range(kills := parser.parse_args().kills):
            reading, writing = os.pipe()
            if not (child := os.fork()):
                try:
                    play_until_killed(folder, Random(number), writing)
                finally:
                    os._exit(1)
            os.close(writing)
            with os.fdopen(reading) as lines:
                # One kill in five falls during the start, and the others after play has begun.
                first = [lines.readline()] if rng.random() < 0.8 else []
                time.sleep(rng.random() * 0.12)
                os.kill(child, signal.SIGKILL)
                assert os.WIFSIGNALED(os.waitpid(child, 0)[1]), "it stopped before it was killed"
                rounds = [line.strip() for line in (*first, *lines)]
            shown.update(rounds)
            in_play += bool(rounds)
            if rounds:
                lost |= shown - stored_rounds(folder)
        set_aside = len(list(folder.glob("*damaged*")))
    print(f"{kills:,} kills, {in_play:,} of them in play: {lost.total()} of {shown.total():,} shown rounds lost")
    print(f"Histories set aside as damaged: {set_aside}")


if __name__ == "__main__":
    main()
