"""What is written to and read from files, in plain Python."""
