"""A folder for each game, and one for what the duels share."""
