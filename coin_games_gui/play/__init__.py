"""What every game's model is made of: matches, jobs and settings. QtCore only."""
