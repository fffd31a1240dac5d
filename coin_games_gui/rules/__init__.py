"""The rules and mathematics of each game, in plain Python."""
