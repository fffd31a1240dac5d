"""The tab for Penney's game."""
