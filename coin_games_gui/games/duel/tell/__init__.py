"""A player's one lasting tell: keeping watch, announcing it, and the drill that breaks it."""
