"""The Path is the app's guided course, with a chapter for each game: a lesson, then puzzles called stops."""
