"""What every game's model builds on: saving, settings and long jobs. QtCore only."""
