"""The rules and mathematics of Penney's game."""
