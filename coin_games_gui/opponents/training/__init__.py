"""Trains the Oracles. It is left out of the wheel and the packaged app."""
