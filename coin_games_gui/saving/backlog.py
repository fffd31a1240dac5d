"""Play that could not be written to the history yet. It is kept in side files, so that it survives a quit or kill."""

import json
from contextlib import closing, suppress
from pathlib import Path

from coin_games_gui.saving.tab_locks import TabLocks, file_stem
from coin_games_gui.storage.database import in_memory
from coin_games_gui.storage.history import History
from coin_games_gui.storage.records import Entry, SavedTab


class Backlog:
    """There is one file for each saved tab. Only the copy of the app that holds the tab's lock may touch it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.entries: list[Entry] = []
        self._on_disk = 0

    @property
    def tab_ids(self) -> set[str]:
        return {entry.tab.id for entry in self.entries}

    @property
    def all_on_disk(self) -> bool:
        return self._on_disk == len(self.entries)

    def adopt_orphans(self, locks: TabLocks) -> None:
        """Load the files that were left by copies of the app that are no longer running."""
        for path in sorted(self._folder.glob("*.waiting")):
            if not locks.holds(path.stem) and locks.take(path.stem):
                # The previous owner may have written the entries and removed the file just before releasing the lock.
                with suppress(FileNotFoundError):
                    for line in path.read_bytes().splitlines():
                        # A kill can cut the last line short.
                        with suppress(ValueError, TypeError):
                            self.entries.insert(self._on_disk, Entry.from_lists(json.loads(line)))
                            self._on_disk += 1

    def applied_to(self, tab_id: str, stored: SavedTab | None, latest_rounds: int | None) -> SavedTab | None:
        """The tab as it will be once everything that waits has been written."""
        waiting = [entry for entry in self.entries if entry.tab.id == tab_id]
        if not waiting:
            return stored
        before = [Entry(stored.tab, stored.game, tuple(stored.rounds), stored.match)] if stored else []
        with closing(History(in_memory())) as history:
            history.write(before + waiting)
            return history.saved_tab(tab_id, latest_rounds)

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
