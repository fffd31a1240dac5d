"""Changes that wait for a locked history, kept on disk so that closing or a kill loses none."""

import json
from contextlib import suppress
from pathlib import Path

from coin_games_gui.storage.claims import Claims, file_stem
from coin_games_gui.storage.records import Entry


class Backlog:
    """One file for each saved tab, which belongs to whichever copy holds that tab's claim."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.entries: list[Entry] = []
        self._on_disk = 0

    def adopt_orphans(self, claims: Claims) -> None:
        """Take over what an earlier run could not write."""
        self.keep_on_disk()
        for path in sorted(self._folder.glob("*.waiting")):
            if not claims.holds(path.stem) and claims.take(path.stem):
                for line in path.read_bytes().splitlines():
                    # A kill can cut the last line short.
                    with suppress(ValueError, TypeError):
                        self.entries.append(Entry.from_lists(json.loads(line)))
                self._on_disk = len(self.entries)

    def keep_on_disk(self) -> None:
        for entry in self.entries[self._on_disk :]:
            with self._path(entry.tab.id).open("a", encoding="utf-8") as file:
                file.write(f"\n{json.dumps(entry)}")
            self._on_disk += 1

    def mark_written(self) -> None:
        for tab_id in {entry.tab.id for entry in self.entries[: self._on_disk]}:
            self._path(tab_id).unlink(missing_ok=True)
        self.forget()

    def forget(self) -> None:
        self.entries, self._on_disk = [], 0

    def _path(self, tab_id: str) -> Path:
        return self._folder / f"{file_stem(tab_id)}.waiting"
