"""Painting, art and plots."""
