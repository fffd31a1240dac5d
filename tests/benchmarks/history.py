"""How long the window freezes with a million rounds stored, beside a thousand; and how soon the Oracle is ready.

A freeze is the longest stretch for which the event loop does not get a turn. The clock also counts waiting for
the disk and for other programs, so the processor's time is given too.
"""

import os
import shutil
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from itertools import chain, islice
from pathlib import Path
from random import Random

from PySide6.QtWidgets import QApplication

from coin_games_gui.app.desktop import build_window
from coin_games_gui.app.folders import locate_files
from coin_games_gui.games.duel.tell.watcher import tell_news
from coin_games_gui.play.export import Export
from coin_games_gui.play.job import Job
from coin_games_gui.players.export import export_rows
from coin_games_gui.players.your_page import Section
from coin_games_gui.rules.duel import MIND_READER
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.storage.database import Database
from coin_games_gui.storage.history import History
from coin_games_gui.storage.records import ENDED, FIRST_PLAYER, LOST, WON, Entry, GameRow, MatchRow, RoundRow, TabRow
from coin_games_gui.storage.spreadsheet import csv_lines

SMALL, LARGE = 1000, 1_000_000
ORACLE_ROUNDS, ROWS_EXPORTED = 100_000, 50_000
PLAN = '[[0.3,0.7],{"kind":"tactic"},"H",0.66]'


def matches(rng, game, opponent, rounds, length, goal):
    sides = "RPS" if game == "rps" else "HT"
    for number in range(rounds // length):
        name, now = f"{rng.getrandbits(128):032x}", 1.7e9 + number
        standing = (rng.choice((WON, LOST)) if goal else ENDED, goal or length, 0, 0)
        setup = '{"sequences": ["THH", "HHT"], "heads_percent": 50}' if game == "penney" else "{}"
        played = [
            RoundRow(place + 1, rng.choice(sides), "" if game == "penney" else rng.choice(sides), now, PLAN)
            for place in range(length)
        ]
        yield Entry(
            TabRow(game, game, "{}", None, now, opponent),
            GameRow(name, game, opponent, now, *standing, length, setup, name),
            tuple(played),
            MatchRow(name, game, opponent, FIRST_PLAYER, None, goal, now, *standing),
        )


def fill(folder, *kinds):
    with closing(History(Database(locate_files(folder).history, on_network=False).connect())) as history:
        for kind in kinds:
            history.write(matches(Random(kind[0]), *kind))


def thirds(rounds):
    """Penney's in matches of one game, as format 1 left them; Mind Reader; and one endless rock-paper-scissors."""
    third = rounds // 3
    return (
        ("penney", "computer", third, 7, 1),
        ("mind-reader", "oracle", third, 45, 25),
        ("rps", "oracle", third, third, None),
    )


def short_matches(rounds):
    """Nearly all Penney's, which makes the most matches of so many rounds."""
    return ("penney", "computer", rounds, 7, 1), ("rps", "oracle", 100, 100, None)


def freeze(action, busy=lambda: False):
    """By the clock, and in the processor's time."""
    worst, turns = (0, 0), 0
    while turns < 5 or busy():
        before = time.perf_counter(), time.thread_time()
        (QApplication.processEvents if turns else action)()
        worst = max(worst[0], time.perf_counter() - before[0]), max(worst[1], time.thread_time() - before[1])
        turns += 1
        time.sleep(0.0005)
    return worst


def open_window(folder):
    window = build_window(locate_files(folder), Randomness(), "penney")
    window.context.settings.set_sound(False)
    window.show()
    freeze(lambda: None)
    return window


def browse(folder):
    window = open_window(folder)
    store, tab = window.context.store, window.tab.home
    yield "opponent cards", freeze(tab.open_opponents)
    window.tab.pop_all()
    for letter in "HHHTF":
        tab.press(letter)
    freeze(lambda: None)
    tab.model.give_up()
    yield "result screen", freeze(lambda: None, lambda: tab.result is None)
    yield "opening Your page", freeze(window.show_your_page, lambda: window.tab.top.loading.running)
    page = window.tab.top
    yield "readability", freeze(partial(page.show_section, Section.READABILITY))
    yield "past matches", freeze(partial(page.show_section, Section.MATCHES))
    endless = next(row for row in store.read(lambda history: history.matches_in(FIRST_PLAYER, "rps", 1)))
    yield "replay of the endless match", freeze(partial(page.open_match, page.matches.describe(endless)))
    window.tab.pop(window.tab.top)
    export, endings = (
        Export(folder / "all.csv", csv_lines(islice(export_rows(store, {}, FIRST_PLAYER), ROWS_EXPORTED))),
        [],
    )
    export.ended.connect(lambda: endings.append(export.ending))
    yield "start of an export", freeze(lambda: None, lambda: not endings)
    assert endings[0].name == "SAVED"
    rebuilding = partial(tell_news, MIND_READER, window.context)
    yield "rebuilding the tell", freeze(rebuilding, lambda: any(job.running for job in store.findChildren(Job)))
    yield "forget me", freeze(partial(store.remover.forget, FIRST_PLAYER))
    yield "delete all", freeze(partial(store.remover.delete, None), lambda: store.remover.erasing.isActive())
    assert not store.read(History.games)
    window.close()


def delete_player(folder):
    window = open_window(folder)
    yield (
        "deleting the player",
        freeze(window.players.delete_player, lambda: window.context.store.remover.erasing.isActive()),
    )
    window.close()


def oracle_ready(folder):
    """From choosing it to its first sealed move."""
    window = open_window(folder)
    model = next(spec for spec in window.games if spec.key == "mind-reader").build_model(window.context)
    start = time.perf_counter(), time.thread_time()
    model.start()
    model.set_opponent("oracle")
    model.thinking.finish()
    spent = time.perf_counter() - start[0], time.thread_time() - start[1]
    assert model.fingerprint and model.opponent.remembered_rounds
    window.close()
    return spent


def milliseconds(spent):
    return f"{spent[0] * 1000:4.0f} ms ({spent[1] * 1000:3.0f} of processor)"


def main():
    application = QApplication([sys.argv[0], "-platform", "offscreen", "-style", "fusion"])
    with tempfile.TemporaryDirectory() as scratch:
        smallest = {}
        for number, (title, kinds) in enumerate(
            {
                f"{SMALL:,} rounds": thirds(SMALL),
                f"{LARGE:,} rounds": thirds(LARGE),
                f"{LARGE:,} rounds in short matches": short_matches(LARGE),
            }.items()
        ):
            fill(folder := Path(scratch, str(number)), *kinds)
            copy = shutil.copytree(folder, Path(scratch, f"copy{number}"))
            # Or the first write to wait for the disk would pay for the copy.
            os.sync()
            print(f"Longest freeze with {title}, and its ratio to the first history's")
            for name, spent in chain(browse(folder), delete_player(copy)):
                ratio = spent[1] / smallest.setdefault(name, spent[1])
                print(f"  {name:28} {milliseconds(spent)} {ratio:5.1f}", flush=True)
        fill(folder := Path(scratch, "oracle"), ("mind-reader", "oracle", ORACLE_ROUNDS, 40, 25))
        for case in ("without a saved state", "with one"):
            print(f"The Oracle is ready for {ORACLE_ROUNDS:,} rounds, {case}: {milliseconds(oracle_ready(folder))}")
    application.shutdown()


if __name__ == "__main__":
    main()
