"""The pages that explain the odds of Penney's game."""
