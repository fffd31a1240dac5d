"""A program under test: starts it, works its file dialogs, and reads what it has stored."""

import argparse
import json
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from private_desktop import activate, active_title, press, running, wait_for, write

TITLE = "Coin Games"


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise AssertionError(otherwise)


class App:
    def __init__(self, flags: argparse.Namespace, home: Path, environment: dict[str, str]) -> None:
        self._flags, self._environment = flags, environment | {"HOME": str(home)}
        self.home, self._saves = home, flags.saves_under or home

    @contextmanager
    def started(self, *arguments: str) -> Iterator[None]:
        with tempfile.TemporaryFile("w+") as errors:
            try:
                command = [*self._flags.command, *arguments]
                with running(command, cwd=self.home, env=self._environment, stderr=errors) as process:
                    wait_for("the window", lambda: active_title() == TITLE or process.poll() is not None)
                    require(process.poll() is None, "It stopped at the start.")
                    yield
                    wait_for("it to quit", lambda: process.poll() is not None, lambda: press("ctrl+q"))
            finally:
                errors.seek(0)
                logged = [line for log in self.stored("coin-games.log") for line in log.read_text().splitlines()]
                harmless = self._flags.harmless
                said = [line for line in (*errors, *logged) if not (harmless and harmless in line)]
                require(not said, "It printed or logged:\n" + "\n".join(said))
        require(process.returncode == 0, f"It exited with {process.returncode}.")

    def stored(self, pattern: str) -> list[Path]:
        return list(self._saves.rglob(pattern))

    def spelled(self, path: Path) -> str:
        """The path as the program has to be given it."""
        drive = self._flags.drive
        return drive + str(path).replace("/", "\\") if drive else str(path)

    def keeping_data_in(self, folder: Path) -> "App":
        flags = vars(self._flags) | {"saves_under": folder}
        flags["command"] = [*self._flags.command, "--data-dir", self.spelled(folder)]
        return App(argparse.Namespace(**flags), self.home, self._environment)

    def open_tab(self, keys: str, tab: str, repeating: bool = False) -> None:
        def is_open() -> bool:
            return any(f"={tab}\n" in each.read_text() for each in self.stored("settings.ini"))

        press(keys)
        wait_for(f"the tab {tab}", is_open, lambda: repeating and press(keys))

    def choose_file(self, keys: str, path: Path) -> None:
        press(keys)
        wait_for(f"a file dialog after {keys}", lambda: active_title() not in ("", TITLE))
        press("End shift+Home")
        write(self.spelled(path))
        press("Return")
        # Under Wine the window does not get the keyboard back by itself.
        wait_for("the file dialog to close", lambda: active_title() == TITLE, lambda: activate(TITLE))

    def save(self, keys: str, name: str) -> Path:
        self.choose_file(keys, path := self.home / name)
        wait_for(name, path.exists)
        return path

    def query(self, sql: str, *values: str) -> list[str]:
        with closing(sqlite3.connect(*self.stored("history.sqlite3"))) as history:
            return [found for (found,) in history.execute(sql, values)]

    def progress(self, key: str) -> str:
        return "".join(self.query("SELECT text FROM progress WHERE key = ?", key))

    def the_class(self) -> dict:
        return next((json.loads(path.read_bytes()) for path in self.stored("classes/*.json")), {"sequences": []})
