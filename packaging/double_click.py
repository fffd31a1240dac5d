"""Runs a command that has the system open a saved class, and checks that the installed app takes the class in."""

import argparse
import subprocess
from pathlib import Path

from driven_app import TITLE
from private_desktop import active_title, desktop, press, wait_for


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("saves_under", type=Path, help="a folder that holds the app's data folder")
    parser.add_argument("command", nargs=argparse.REMAINDER)
    flags = parser.parse_args()

    def classes() -> int:
        return len(list(flags.saves_under.rglob("classes/*.json")))

    before = classes()
    with desktop():
        subprocess.run(flags.command, check=True)
        wait_for("the class to open", lambda: active_title() == TITLE and classes() == before + 1)
        wait_for("the app to quit", lambda: active_title() != TITLE, lambda: press("ctrl+q"))
        # Its files are closed a moment after its window.
        press("sleep 2")


if __name__ == "__main__":
    main()
