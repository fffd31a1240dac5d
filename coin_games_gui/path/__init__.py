"""The Path: its map, and the ending of each chapter."""
