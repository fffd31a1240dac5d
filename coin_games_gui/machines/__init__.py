"""The daily puzzle: a machine follows a secret rule, and the player works it out."""
