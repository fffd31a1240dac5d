"""Mind Reader."""
