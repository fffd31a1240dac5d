"""The lesson of Penney's game."""
