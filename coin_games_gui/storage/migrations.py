"""The numbered steps from an empty file to today's format. A released step never changes, and a new one only adds."""

import sqlite3

from coin_games_gui.storage.format_1 import assign_matches
from coin_games_gui.storage.records import FIRST_PLAYER

_FORMAT_1 = """
CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    opponent TEXT NOT NULL,
    started_at REAL NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('open', 'won', 'lost', 'ended', 'abandoned')),
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    ties INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    setup TEXT NOT NULL
);
CREATE TABLE rounds (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    reply TEXT NOT NULL,
    played_at REAL NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
CREATE TABLE tabs (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    state TEXT NOT NULL,
    current_game TEXT,
    updated_at REAL NOT NULL
) WITHOUT ROWID
"""
_FORMAT_2 = f"""
CREATE TABLE matches (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    opponent TEXT NOT NULL,
    player TEXT NOT NULL,
    second_player TEXT,
    goal INTEGER,
    started_at REAL NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('open', 'won', 'lost', 'ended', 'abandoned')),
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    ties INTEGER NOT NULL,
    given_up INTEGER NOT NULL,
    carried_wins INTEGER NOT NULL DEFAULT 0,
    carried_losses INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX matches_by_player ON matches (player, started_at);
CREATE INDEX matches_by_second_player ON matches (second_player, started_at) WHERE second_player IS NOT NULL;
CREATE INDEX matches_for_records ON matches (player, game, opponent, status, second_player);
ALTER TABLE games ADD COLUMN match TEXT NOT NULL DEFAULT '';
CREATE INDEX games_by_match ON games (match);
ALTER TABLE rounds ADD COLUMN plan TEXT;
ALTER TABLE tabs ADD COLUMN opponent TEXT NOT NULL DEFAULT '';
ALTER TABLE tabs ADD COLUMN player TEXT NOT NULL DEFAULT '{FIRST_PLAYER}';
ALTER TABLE tabs ADD COLUMN current_match TEXT;
ALTER TABLE tabs ADD COLUMN second_player TEXT;
CREATE TABLE deleted_matches (number INTEGER PRIMARY KEY);
CREATE VIEW kept_matches AS SELECT * FROM matches WHERE number NOT IN (SELECT number FROM deleted_matches);
CREATE TABLE players (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL DEFAULT '',
    forgotten TEXT,
    edition TEXT NOT NULL DEFAULT (hex(randomblob(8)))
);
INSERT INTO players (id, edition) VALUES ('{FIRST_PLAYER}', '');
CREATE TABLE memories (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    opponent TEXT NOT NULL,
    state BLOB,
    learned TEXT NOT NULL,
    PRIMARY KEY (player, game, opponent)
);
CREATE TABLE progress (player TEXT NOT NULL, key TEXT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (player, key))
"""


def _run(sql: sqlite3.Connection, script: str) -> None:
    # `executescript` would commit the transaction that the step runs in.
    for statement in script.split(";"):
        sql.execute(statement)


def _to_format_1(sql: sqlite3.Connection) -> None:
    _run(sql, _FORMAT_1)


def _to_format_2(sql: sqlite3.Connection) -> None:
    _run(sql, _FORMAT_2)
    assign_matches(sql)


_STEPS = (_to_format_1, _to_format_2)
FORMAT_VERSION = len(_STEPS)
_FIRST_TABLES = {"games", "rounds", "tabs"}
TABLES_OF_FORMAT = {
    0: set(),
    1: _FIRST_TABLES,
    2: _FIRST_TABLES | {"matches", "deleted_matches", "players", "memories", "progress"},
}


def migrate(sql: sqlite3.Connection, up_to: int = FORMAT_VERSION) -> None:
    """Each step is one transaction, so a kill leaves the file whole, in one format or the next."""
    for version, step in enumerate(_STEPS[:up_to], 1):
        sql.execute("BEGIN IMMEDIATE")
        with sql:
            # Read under the lock, since another copy may just have taken this step.
            if sql.execute("PRAGMA user_version").fetchone()[0] < version:
                step(sql)
                sql.execute(f"PRAGMA user_version = {version}")
