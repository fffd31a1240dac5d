"""Penney's game."""
