"""Starts the app and wires its parts together: flags, the log, the list of games and the main window."""
