"""Able players of the stops, by key."""

ABLE = {}
