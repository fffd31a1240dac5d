"""Fake or real?, the classroom exercise."""
