"""What games in which both sides choose at once have in common."""
