"""The people who play, and their past matches."""
