"""The map, and the runner of the lessons and stops that games offer. It knows no game."""
