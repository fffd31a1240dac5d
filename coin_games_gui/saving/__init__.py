"""The store: everything that is saved goes through it. QtCore only.

The "history" is the SQLite file of players, matches and progress. A "copy" is one running process of the app: several
may share the history. A change that cannot be written "waits" in `Unsaved`, which retries it.
"""
