"""The lesson of Mind Reader."""
