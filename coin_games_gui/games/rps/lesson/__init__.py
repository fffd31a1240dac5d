"""The lesson of rock-paper-scissors."""
