"""Plays a round of each game in a packaged app, and checks its history. Needs Xvfb, openbox and xdotool.

The command starts in an empty folder, with no environment but a display and that folder as its home.
"""

import argparse
import os
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

# If the computer has taken HHH the third H is refused, and T completes HHT instead.
ROUNDS = {"penney": "ctrl+1 h h h t f", "mind-reader": "ctrl+2 h", "rps": "ctrl+3 r"}


@contextmanager
def running(command: list[str], **options: object) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def desktop(size: str = "1280x900") -> Iterator[str]:
    """A private X server with a window manager, without which shortcuts do not fire."""
    server = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
    with running(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        display = os.environ["DISPLAY"] = f":{xvfb.stdout.readline().strip()}"
        with running(
            ["openbox", "--startup", "echo ready"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as manager:
            manager.stdout.readline()
            yield display


def xdotool(*arguments: str) -> str:
    return subprocess.run(["xdotool", *arguments], check=True, stdout=subprocess.PIPE, text=True, timeout=120).stdout


def play(app: subprocess.Popen[str]) -> None:
    while (
        app.poll() is None
        and subprocess.run(
            ["xdotool", "search", "--onlyvisible", "--name", "^Coin Games"], stdout=subprocess.DEVNULL
        ).returncode
    ):
        time.sleep(0.2)
    time.sleep(2)
    for keys in ROUNDS.values():
        tab, *moves = keys.split()
        xdotool("key", tab, "sleep", "1", "key", "--delay", "200", *moves, "sleep", "0.5")
    xdotool("key", "ctrl+q")
    app.wait(30)


def problems(folder: Path, harmless: str | None) -> list[str]:
    logged = [line for log in folder.rglob("coin-games.log") for line in log.read_text().splitlines()]
    found = [f"it logged: {line}" for line in logged if not (harmless and harmless in line)]
    played = set()
    for path in folder.rglob("history.sqlite3"):
        with closing(sqlite3.connect(path)) as history:
            played |= {game for (game,) in history.execute("SELECT game FROM games WHERE wins + losses + ties = 1")}
    return found + [f"no round of {game} was saved" for game in ROUNDS if game not in played]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--saves-under", type=Path, help="where the app keeps its files, if not in its home")
    parser.add_argument("--harmless", help="words that mark a line of the log as expected")
    parser.add_argument("command", nargs=argparse.REMAINDER, help="the program, by its full path, and its arguments")
    flags = parser.parse_args()
    # An exception, unlike the signal itself, also stops the display and the app.
    signal.signal(signal.SIGALRM, lambda *_: sys.exit("The smoke test timed out."))
    signal.alarm(180)
    with desktop() as display, tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile("w+") as errors:
        with running(flags.command, cwd=home, env={"DISPLAY": display, "HOME": home}, stderr=errors) as app:
            play(app)
        errors.seek(0)
        found = problems(flags.saves_under or Path(home), flags.harmless)
        found += [f"it printed: {line}" for line in errors]
        found += [f"it exited with {app.returncode}"] if app.returncode else []
    if found:
        sys.exit("The smoke test failed:\n" + "\n".join(found))
    print(f"Played and saved a round of each game in {flags.command[-1]}.")


if __name__ == "__main__":
    main()
