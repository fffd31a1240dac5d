"""The Learn tab, and the runner of the lessons that games offer. It knows no game."""
