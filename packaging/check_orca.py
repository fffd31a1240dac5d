"""Uses the app by keyboard while the screen reader Orca runs, prints what it says, and checks the main sentences.

Run it in a D-Bus session of its own: dbus-run-session python3 packaging/check_orca.py /usr/bin/coin-games
Needs orca, at-spi2-core, Xvfb, openbox and xdotool. No loudspeaker is needed.
"""

import os
import re
import sys
import tempfile
from subprocess import DEVNULL
from threading import Thread

from driven_app import TITLE
from private_desktop import active_title, desktop, press, running, wait_for

# Each step has its keys, and a pattern that Orca's words must then match.
STEPS = [
    ("Tab", "button"),
    ("Tab space", "Path"),
    ("ctrl+1 h h h t f", "came first"),
    ("ctrl+2 h", "Heads"),
    ("h " * 60, r"wins?, \d+"),
    ("ctrl+3 r", "Rock"),
    ("ctrl+h", "Your page"),
    ("Escape ctrl+d", "First machine.*Tock"),
    ("3", "Which piece"),
    ("1 1 4 p r 1 c", "star"),
    ("Escape Escape Right Right", "Be the coin"),
    ("space", "You decide every toss"),
    ("h", "Tosses left"),
    ("ctrl+k", "Classroom"),
    ("2", "How unusual"),
    ("Return", "Predicted run.*longest run"),
    ("Right", "Now toss"),
    ("Escape Escape", "Classroom"),
]


def listen(terminal: int, spoken: list[str]) -> None:
    with open(terminal, errors="replace") as log:
        for line in log:
            spoken += re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=)", line)


def main() -> None:
    spoken: list[str] = []
    missed = []
    # Orca writes its log line by line only to a terminal.
    reading, writing = os.openpty()
    Thread(target=listen, args=(reading, spoken), daemon=True).start()
    with desktop(), tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(HOME=home, XDG_RUNTIME_DIR=home, LANG="C.UTF-8", QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1")
        with running(["orca", "--debug-file", os.ttyname(writing)], stdout=DEVNULL, stderr=DEVNULL) as orca:
            try:
                wait_for("Orca", lambda: spoken)
                with running(sys.argv[1:], stderr=DEVNULL):
                    wait_for("the window", lambda: active_title() == TITLE)
                    for keys, expected in STEPS:
                        press(f"{keys} sleep 3")
                        print(f"{keys[:40]}: {(words := ' | '.join(spoken))}", flush=True)
                        missed += [] if re.search(expected, words) else [expected]
                        spoken.clear()
            finally:
                # It answers a polite signal only when something next happens on the desktop.
                orca.kill()
    sys.exit(f"Orca did not say: {missed}" if missed else 0)


if __name__ == "__main__":
    main()
