"""The part of the smoke test that opens a data folder of each earlier release, and plays on in it."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from driven_app import App, require
from private_desktop import press, wait_for

FOLDERS = Path(__file__).resolve().parent.parent / "tests/storage/data-folders"
_RPS_ROUNDS = "SELECT rounds FROM games WHERE game = 'rps'"
# The round that is played here changes the rows of rock-paper-scissors, and opening a tab may save it.
_LASTING_ROWS = {
    "rounds": "",
    "games": "WHERE game != 'rps'",
    "matches": "WHERE game != 'rps'",
    "players": "",
    "progress": "",
}


def _rows(history: Path, like: dict[str, str] | None = None) -> tuple[dict[str, str], set[tuple[object, ...]]]:
    """The columns of each table, and all rows. With `like`, only the columns that an older history had."""
    with closing(sqlite3.connect(history)) as sql:
        names = "SELECT group_concat(name) FROM pragma_table_info(?)"
        columns = like or {table: sql.execute(names, [table]).fetchone()[0] for table in _LASTING_ROWS}
        queries = (
            f"SELECT '{table}', {own} FROM {table} {_LASTING_ROWS[table]}" for table, own in columns.items() if own
        )
        return columns, {row for query in queries for row in sql.execute(query)}


def _open(app: App, original: Path) -> None:
    folder = Path(shutil.copytree(original, app.home / original.name))
    # The program may run as another user.
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o777)
    app, history = app.keeping_data_in(folder), folder / "history.sqlite3"
    (columns, rows), (played,) = _rows(history), app.query(_RPS_ROUNDS)
    with app.started():
        for number, tab in enumerate(("penney", "mind-reader", "rps", "path", "classroom"), 1):
            # Under Wine a new window can miss the first keys.
            app.open_tab(f"ctrl+{number}", tab, repeating=True)
        # P is a throw in every language.
        press("ctrl+3 p")
        wait_for(f"the open match of {original.name} to go on", lambda: app.query(_RPS_ROUNDS) == [played + 1])
    lost = rows - _rows(history, columns)[1]
    require(rows and not lost, f"These rows of {original.name} were lost or changed: {lost}")
    for path in original.glob("classes/*"):
        require((folder / "classes" / path.name).read_bytes() == path.read_bytes(), f"{path} was changed.")


def open_old_data(app: App) -> None:
    for original in sorted(FOLDERS.glob("release-*")):
        _open(app, original)
