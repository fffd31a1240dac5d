"""The window that explains the odds of Penney's game."""
