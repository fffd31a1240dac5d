"""The one place that wires things up: flags, the log, the list of games and the main window."""
