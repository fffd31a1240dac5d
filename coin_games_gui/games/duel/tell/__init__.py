"""A tell is a habit that shows across a player's matches. This tracks it, announces it and drills it away."""
