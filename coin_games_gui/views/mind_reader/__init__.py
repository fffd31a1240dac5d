"""The Mind Reader tab."""
