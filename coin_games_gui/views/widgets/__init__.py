"""The parts that the games share."""
