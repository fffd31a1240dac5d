"""The teacher's classes, and the files that keep them."""
